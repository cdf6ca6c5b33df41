/* The one number that stands for a whole run in the what-if view: a mean, or a result's chance. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/engine/settings/answers.h"
#include "boxcars/engine/settings/targets.h"

typedef enum { ASKED_MEAN, ASKED_TOTALS, ASKED_DECIMAL, ASKED_WORD } asked_kind;

/* Zeroed, it asks for the mean. It points at nothing, so any thread can have a copy. */
typedef struct {
    asked_kind kind;
    targets_type totals; /* Yes is the total 1 */
    double decimal;
    int size;             /* for words: how many things the result is made of, as in shape_type */
    phrase_type spelling; /* of the result, for programs: "yes", "7,11" */
    phrase_type name;     /* of the result, for people: "Yes", "7 or 11" */
} asked_type;

static inline bool asked_is_chance(const asked_type *asked) {
    return asked->kind != ASKED_MEAN;
}

/* Reads the result that the user has named for these sets, which have been started. With NULL for
 * the text, it is Yes, the first word, or for numbers the mean. */
bool asked_read(asked_type *asked, const char *text, const counted_rolls_type *const *sets,
                size_t set_count, problem_type *problem);

/* "2 red" is a result of two counters only. For three, a chance of 0 would be misread. */
bool asked_check(const asked_type *asked, const counted_rolls_type *counted, problem_type *problem);

/* What the trials gave. */
typedef struct {
    uint64_t trials;           /* 0 if there were none, or `given` threw them all away */
    uint64_t count;            /* for a chance: how many of them gave the result */
    mixed_number_type average; /* for a chance, the share */
} actual_type;

/* A result that these dice cannot give has a chance of 0. */
void asked_exact(const asked_type *asked, const counted_rolls_type *counted, mpq_t exact);
actual_type asked_actual(const asked_type *asked, const counted_rolls_type *counted);
