/* What the files of Match share. Start with match.c. */
#pragma once

#include "boxcars/engine/runs/run.h"

typedef enum { SAME_TOTAL, SAME_ROLL, SAME_ORDER, SAME_KINDS } same_kind;

typedef struct {
    struct {
        int sides;
        uint64_t rolls; /* in each repeat */
        size_t repeats;
    } parameters;
    generator_type generator;
    dice_type dice; /* the players take turns with them */
    pair_of_dice_type george;
    pair_of_dice_type sally;
    counter_type *same[SAME_KINDS]; /* one for each repeat */
    mpz_t ways[SAME_KINDS];         /* to agree, among all the ways that four dice can fall */
    mpz_t all;
    uint64_t *agreements;   /* in bulk, for small dice: what each set of four faces adds */
    uint16_t *sorted_pairs; /* and for large dice: each pair's total and lower face */
} match_type;

void match_prepare_bulk(run_type *run);
void match_roll_in_bulk(run_type *run, uint64_t last);

/* How one kind of match is spread over the finished repeats. */
typedef struct {
    const counter_type *counts;
    size_t repeats;
    uint64_t trials; /* in each repeat */
    double chance;   /* of each trial */
    double expected;
    uint64_t lowest; /* these three are 0 until a repeat has finished */
    uint64_t highest;
    double average;
} spread_type;

spread_type match_spread(const run_type *run, same_kind kind);

/* A histogram of the repeats beside the binomial odds, or a dot for each. */
chart_type match_spread_chart(report_type *report, const spread_type *spread, chart_kind kind);

extern const view_type view_repeats;

void match_report(const run_type *run, report_type *report);
void match_json(const run_type *run, document_type *document);
void match_count_results(const run_type *run, result_counts_type *results);
void match_facts(const run_type *run, json_t *facts);
