/* The things that one trial can give, and how often each has: what a class bets on, and tallies. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"

enum { RESULT_COUNTS_MOST_LISTED = 32 };

/* Either those of some counted rolls, which it borrows, or a short list of its own. */
typedef struct {
    const char *heading; /* "total", "horse" */
    size_t length;
    bool are_wins;
    const counted_rolls_type *counted;
    phrase_type names[RESULT_COUNTS_MOST_LISTED];
    uint64_t counts[RESULT_COUNTS_MOST_LISTED];
} result_counts_type;

result_counts_type result_counts_of(const counted_rolls_type *counted);
void result_counts_add(result_counts_type *results, const char *name, uint64_t count);

phrase_type result_counts_name(const result_counts_type *results, size_t row);
uint64_t result_counts_count(const result_counts_type *results, size_t row);
