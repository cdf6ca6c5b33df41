/* The state of Compare, shared by its files. Start with compare.c. */
#pragma once

#include "boxcars/core/odds/contest.h"
#include "boxcars/engine/runs/run.h"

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
    const int64_t *totals; /* that any of them can make, ascending */
    size_t total_count;
    const char *tags[COMPARE_MOST_SETS]; /* A, B and so on, unless they are named */
    bool are_named;
    bool are_averages; /* all of them: then their spreads matter more than who wins */
    duel_type duels[COMPARE_MOST_DUELS];
    size_t duel_count; /* 0 for words, of which none is higher */
} compare_type;

/* True if some set has words or averages, so that compare_share_labels changes their odds. */
bool compare_relabels(const compare_type *compare);

/* Gives all the sets one list of words, or one scale for averages. Words and numbers do not mix. */
bool compare_share_labels(compare_type *compare, problem_type *problem);

void compare_list_totals(compare_type *compare, arena_type *memory);

/* A set whose labels suit them all: Yes and No do only if every set is a test. */
const counted_rolls_type *compare_labelled_set(const compare_type *compare);

/* True if no set needs rules. */
bool compare_is_plain(const compare_type *compare);

extern const view_type view_duels;
extern const view_type view_faces;

/* A win, tie and lose bar for each duel. The sets have the names that they have in `totals`. */
void compare_chart_duels(const run_type *run, report_type *report, chart_type totals);

/* The selected duel, face against face. False if its dice are not small enough. */
bool compare_chart_faces(const run_type *run, report_type *report);

/* Sets that all have short titles, with different initials, go by those. */
void compare_choose_tags(compare_type *compare);

/* The name, tag and colour of each set. */
series_type *compare_series(const compare_type *compare, report_type *report);

/* For averages: how far each set strays from its mean. */
void compare_say_spreads(const compare_type *compare, report_type *report);

/* The sets themselves: in the chart, as they last fell, and in a table of their own. */
void compare_report_sets(const run_type *run, report_type *report, chart_type *chart);

/* For tests and words, which have no mean: each set's chance of Yes, or of the first word. */
void compare_say_chances(const compare_type *compare, report_type *report);

void compare_report(const run_type *run, report_type *report);
void compare_json(const run_type *run, document_type *document);
void compare_count_results(const run_type *run, result_counts_type *results);
void compare_facts(const run_type *run, json_t *facts);
