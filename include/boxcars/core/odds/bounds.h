/* How large a set of weights can be, told without making it. */
#pragma once

#include "boxcars/core/notation/term.h"
#include "boxcars/core/odds/weights.h"

enum { BOUNDS_MOST_ADDENDS = 4 };

/* So many picks from one set of values, added up. */
typedef struct {
    uint64_t name; /* the same for equal sets; 0 if the values are not known */
    double values;
    double steps; /* from the lowest value to the highest, in their own stride */
    double picks;
} addend_type;

typedef struct {
    int64_t lowest;
    int64_t highest;
    uint64_t stride; /* every total is a multiple of this above the lowest */
    double count;    /* at most this many totals */
    double runs;     /* at most this many stretches of neighbours with equal weight */
    double bits;     /* the length of the largest weight */
    /* Every total is a sum of these, if there are any. They show how few totals dice with wide gaps
     * have: those of 10d{1,1000,1000000}! are 10 faces and up to 90 millions, so at most 66 * 91.
     */
    addend_type addends[BOUNDS_MOST_ADDENDS];
    size_t addend_count;
} bounds_type;

bounds_type bounds_of(const weights_type *weights);

/* The bounds of one member of a term, which is about to be repeated. */
bounds_type bounds_of_member(const term_type *term, const weights_type *member);

/* Gives the bounds of one member the addends that follow from its term's faces. */
void bounds_find_addends(bounds_type *member, const term_type *term);

/* How many totals there would be with no gaps. */
double bounds_slots(bounds_type bounds);
double bounds_bytes(bounds_type bounds);

/* The bounds of a + b, of `times` rolls added up, and of -a. The totals must fit in 64 bits. */
bounds_type bounds_of_sum(bounds_type a, bounds_type b);
bounds_type bounds_of_repeating(bounds_type bounds, int times);
bounds_type bounds_of_negative(bounds_type bounds);

/* Rough bounds of a stretch that has this share of the totals. */
bounds_type bounds_of_share(bounds_type bounds, double share);

/* True if `times` rolls added up stay inside 64 bits. */
bool bounds_times_fit(bounds_type bounds, int times);
