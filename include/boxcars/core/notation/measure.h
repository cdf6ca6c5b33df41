/* The ways to look at a pool. This is only their names: the exact odds and the rolls each work them
 * out in their own way. */
#pragma once

#include <stdbool.h>

typedef enum {
    MEASURE_COUNT,
    MEASURE_HIGHEST,
    MEASURE_LOWEST,
    MEASURE_NTH,
    MEASURE_ALIKE,
    MEASURE_SETS,
    MEASURE_DIFFERENT,
    MEASURE_STRAIGHT,
    MEASURE_STREAK,
    MEASURE_RUN, /* the longest streak of any face */
    MEASURE_AVERAGE,
    MEASURE_SIZE,
    MEASURE_TOTAL,
    MEASURE_HAS,   /* x in p */
    MEASURE_AMONG, /* x in a set that has ranges */
    /* The measures below have no spelling. Each gives a list of members. */
    MEASURE_COMMONEST,
    MEASURE_SORTED,  /* every member, ascending */
    MEASURE_ORDERED, /* every member, in the order rolled */
} measure_kind;

/* What comes after the pool. */
typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_MATCH,  /* 6, heads or >= 5 */
    ARGUMENT_NUMBER, /* a number from 1 up */
    ARGUMENT_RANK,   /* a number from 1 up, which is 1 if it is left out */
    ARGUMENT_POOL,
} argument_kind;

typedef struct {
    const char *spelling;
    measure_kind kind;
    argument_kind argument;
    int fixed_argument; /* the argument that stands in, with ARGUMENT_NONE */
    bool needs_numbers;
    const char *example;
} measure_spelling_type;

/* The table of measures ends with one that has no spelling. */
extern const measure_spelling_type measure_spellings[];

/* This is what "streak" means when no face is named. */
extern const measure_spelling_type measure_run;

/* These are not written as functions. */
extern const measure_spelling_type measure_has;
extern const measure_spelling_type measure_among;
extern const measure_spelling_type measure_next; /* the member that "for each" takes next */

/* The measure with this spelling, which must be in the table. */
const measure_spelling_type *measure_find(const char *spelling);

/* True if it matters in which order the members were rolled. */
bool measure_needs_order(measure_kind kind);

/* True if the measure gives one of the members, which a small pool may lack. */
bool measure_picks_member(measure_kind kind);
