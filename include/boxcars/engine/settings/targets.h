/* The totals that end a run or a wait. */
#pragma once

#include "boxcars/core/odds/distribution.h"

enum { TARGETS_MOST_RANGES = 100 };

typedef struct {
    struct {
        int64_t from;
        int64_t to;
    } ranges[TARGETS_MOST_RANGES];
    size_t count;
} targets_type;

/* Reads "7,11", "7 or 11", "7 11" or "10-12". */
bool targets_parse(const char *text, targets_type *targets, problem_type *problem);

/* Refuses a total, or the end of a range, that the dice cannot make. */
bool targets_check(const targets_type *targets, const distribution_type *distribution,
                   const char *dice, problem_type *problem);

bool targets_include(const targets_type *targets, int64_t total);

/* Writes the targets: "7 or 11" for people, or "7,11" for a command. The caller frees the text. */
char *targets_text(const targets_type *targets, bool is_for_people);
