/* The state of Compare, shared by its files. Start with compare.c. */
#pragma once

#include "boxcars/core/odds/contest.h"
#include "boxcars/engine/run.h"

enum { COMPARE_MOST_SETS = 4, COMPARE_MOST_DUELS = 6 };

typedef struct {
    size_t a;
    size_t b;
    contest_type contest;
    counter_type outcomes[OUTCOME_KINDS];
} duel_type;

typedef struct {
    struct {
        const char *dice[COMPARE_MOST_SETS]; /* NULL where there are none */
        uint64_t rolls;
        int depth;
    } parameters;
    counted_rolls_type sets[COMPARE_MOST_SETS];
    size_t count;
    duel_type duels[COMPARE_MOST_DUELS];
    size_t duel_count;
} compare_type;

extern const view_type view_duels;
extern const view_type view_faces;

/* A win, tie and lose bar for each duel. The sets have the names that they have in `totals`. */
void compare_chart_duels(const run_type *run, report_type *report, chart_type totals);

/* The selected duel, face against face. False if its dice are not small enough. */
bool compare_chart_faces(const run_type *run, report_type *report);

void compare_report(const run_type *run, report_type *report);
void compare_json(const run_type *run, document_type *document);
void compare_figures(const run_type *run, json_t *figures);
