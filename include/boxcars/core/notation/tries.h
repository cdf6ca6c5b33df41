/* A try is a number in some rules that the user may change: try people = 23 from 2 to 80. It is
 * fixed for a whole run, so the parser reads each mention as the number itself. */
#pragma once

#include "boxcars/core/notation/fraction.h"
#include "boxcars/support/problem.h"

enum { TRIES_MOST = 4, TRIES_MOST_DECIMALS = 6 };

/* Every value of a try is held in millionths, so that steps of 0.1 add up exactly. */
#define TRIES_ONE INT64_C(1000000)

/* No value is further from 0 than this many whole ones. */
#define TRIES_LARGEST INT64_C(1000000000000)

typedef struct {
    phrase_type name;
    int64_t value;
    int64_t low;
    int64_t high;
    int64_t step;
    bool is_implied; /* no line declares it: it is the 2 or the 6 of plain dice such as 2d6 */
    bool is_set;     /* the value is the user's, and not the one that is written in the rules */
    bool is_uneven;  /* sets of dice share it, and still have values of their own */
    size_t start;    /* the part of the source to rewrite for another value */
    size_t end;
} try_type;

typedef struct {
    try_type items[TRIES_MOST];
    size_t count;
} tries_type;

/* The try with this name, in any letter case; or NULL. */
const try_type *tries_find(const tries_type *tries, const char *name);
try_type *tries_find_to_change(tries_type *tries, const char *name);

/* True if there are some, and they are written in "try" lines. */
bool tries_are_declared(const tries_type *tries);

bool tries_is_any_set(const tries_type *tries);

/* "dice and sides" */
phrase_type tries_names(const tries_type *tries);

/* "people = 30, days = 7" */
phrase_type tries_values(const tries_type *tries);

/* The same for those whose values differ from the same tries in `others`. It may be empty. */
phrase_type tries_differences(const tries_type *tries, const tries_type *others);

/* How many values there are from its low to its high, and the value at a place among them. */
uint64_t tries_value_count(const try_type *own);
int64_t tries_value_at(const try_type *own, size_t place);

/* The place of a value among them. False if it is none of them. */
bool tries_place_of(const try_type *own, int64_t value, size_t *place);

/* The next value up from the present one, or down. False if its range has no more that way. The
 * range of an implied try follows its value, and so never ends upwards. */
bool tries_next_value(const try_type *own, bool is_up, int64_t *value);

/* Reads 30, -2 or 0.25 at *text, and steps past it. False, without stepping, if there is no number,
 * or it has more digits than a try can. */
bool tries_read_value(const char **text, int64_t *value);

/* Reads a whole answer, such as " 1,000", for the try of this name. */
bool tries_parse_value(const char *name, const char *text, int64_t *value, problem_type *problem);

/* A value as it would be written, "30" or "0.25"; and that as a fraction over a power of ten. */
phrase_type tries_value_text(int64_t value);
fraction_type tries_value_fraction(int64_t value);

/* "2 to 80", or "0 to 1 by 0.1". */
phrase_type tries_range_text(const try_type *own);

/* A title with each {name} replaced. The caller frees it. */
char *tries_quote(const char *title, const char *name, const char *replacement);
