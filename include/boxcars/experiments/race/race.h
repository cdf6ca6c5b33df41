/* The state of Race, shared by its files. Start with race.c. */
#pragma once

#include "boxcars/engine/runs/run.h"

enum { RACE_MOST_HORSES = 32, RACE_MOST_STEPS = 50 };

/* One race, under way or over. Starts zeroed. */
typedef struct {
    int steps[RACE_MOST_HORSES];
    uint64_t goes;
    bool is_over;
    size_t winner;
} heat_type;

typedef struct {
    struct {
        const char *dice;
        int length;
        uint64_t repeats;
        int depth;
    } parameters;
    size_t idle;             /* the first so many horses have numbers that the dice cannot make */
    counted_rolls_type wins; /* a row for each horse: its chance of winning, and its wins */
    bool is_exact;           /* otherwise those chances are right to about 70 digits */
    heat_type first;
    heat_type latest;
} race_type;

/* Each horse moves with a chance in proportion to its weight. Sets `wins`, which are in proportion
 * to the chances of being first to `length` steps. False if they have had to be rounded. */
bool race_odds_calculate(const weights_type *horses, int length, mpz_t *wins);

bool race_odds_are_even(const weights_type *horses);

/* What a chart of the track shows. */
typedef struct {
    const race_type *race;
    const heat_type *heat;
    const term_type *prop; /* as in a chart */
    size_t moved;          /* the horse to light up, or NO_ROW */
} track_type;

extern const struct chart_drawer race_track;

extern const view_type view_wins;
extern const view_type view_track;

void race_report(const run_type *run, report_type *report);
void race_count_results(const run_type *run, result_counts_type *results);
void race_facts(const run_type *run, json_t *facts);
void race_json(const run_type *run, document_type *document);
