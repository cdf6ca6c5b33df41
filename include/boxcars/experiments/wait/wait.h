/* The state of Wait, shared by wait.c, which rolls, and wait_report.c. */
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

extern const view_type view_due;

void wait_report(const run_type *run, report_type *report);
void wait_json(const run_type *run, document_type *document);
void wait_figures(const run_type *run, json_t *figures);
