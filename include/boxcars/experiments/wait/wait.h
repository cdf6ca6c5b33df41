/* The state of Wait, shared by its files. Start with wait.c. */
#pragma once

#include "boxcars/engine/run.h"
#include "boxcars/engine/targets.h"

enum { WAIT_MOST_GROUPS = 32, WAIT_USUAL_GROUPS = 30, WAIT_FINE_GROUPS = 1024 };

typedef struct {
    struct {
        const char *dice;
        targets_type until;
        uint64_t repeats;
        int depth;
    } parameters;
    mpz_srcptr all;  /* the ways that the dice can fall */
    bool *is_target; /* for each row */
    mpz_t ways;      /* of stopping on one roll */
    double chance;
    double log_miss; /* the logarithm of the chance of not stopping */
    uint64_t width;  /* waits are counted in groups of this many lengths; the last has no end */
    size_t group_count;
    counter_type groups[WAIT_MOST_GROUPS];
    /* Those groups are sized from the odds, and would give hidden odds away. These are as narrow as
     * the longest wait allows: 2 to the power `fine_bits` lengths each. */
    counter_type fine_groups[WAIT_FINE_GROUPS];
    int fine_bits;
    uint64_t length; /* of the wait in progress */
    uint64_t last_length;
    uint64_t longest;
    mpz_t numerator; /* scratch for the report's fractions */
    mpz_t denominator;
} wait_type;

/* Waits longer than `after` rolls and, unless it is open, no longer than `until`. */
typedef struct {
    uint64_t after;
    uint64_t until;
    bool is_open;
    uint64_t count;
} lengths_type;

typedef struct {
    wait_type *wait;
    accumulate_kind accumulate;
    uint64_t waits;
    uint64_t width;
    size_t count;
    const counter_type *counters;
} wait_groups_type;

/* The usual groups, which reach to where the odds say that 99 waits in 100 have ended. */
wait_groups_type *wait_groups_make(const run_type *run, const view_type *view, arena_type *memory);

/* Makes them reach to where 99 in 100 of the real waits ended. */
void wait_groups_hide_odds(wait_groups_type *groups, arena_type *memory);

lengths_type wait_groups_lengths(const wait_groups_type *groups, size_t row,
                                 accumulate_kind accumulate);
chance_type wait_groups_chance(const wait_type *wait, lengths_type lengths);

extern const view_type view_due;

void wait_report(const run_type *run, report_type *report);
void wait_json(const run_type *run, document_type *document);
void wait_figures(const run_type *run, json_t *figures);
