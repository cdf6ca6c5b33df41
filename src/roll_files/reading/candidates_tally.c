/* Tallies: a column of results, and beside it their counts. */
#include "boxcars/roll_files/reading/candidates.h"

#include <string.h>

enum { MOST_COUNTS_OFFERED = 3, FEWEST_ROWS_OF_ROLLS = 5 };

static bool is_any(const candidates_type *candidates, size_t column) {
    (void)candidates;
    (void)column;
    return true;
}

/* From 0, for a column that cannot be the results of a tally. */
static int promise_of(const file_column_type *column) {
    bool is_headed = column->heading != HEADING_UNKNOWN;
    if (!column->is_open || column->heading == HEADING_COUNT || column->filled == 0) {
        return 0;
    }
    if (column->lists_results) {
        return is_headed ? 4 : 3;
    }
    if (column->heading == HEADING_RESULT || (is_headed && !column->is_row_numbers)) {
        return 2;
    }
    return column_survey_is_most(column->results, column) ? 1 : 0;
}

static size_t find_results(const candidates_type *candidates) {
    const file_column_type *columns = candidates->columns;
    size_t best = 0;
    for (size_t c = 1; c < candidates->table->width; c++) {
        best = promise_of(&columns[c]) > promise_of(&columns[best]) ? c : best;
    }
    return promise_of(&columns[best]) > 0 ? best : NO_COLUMN;
}

static bool holds_counts(const file_column_type *column, bool is_before_results) {
    bool is_one_and_two = column->wholes == 2 && column->sum == 3;
    return column->is_open && column->wholes > 0 && 2 * column->wholes >= column->filled &&
           !(is_before_results && (column->is_row_numbers || is_one_and_two));
}

static layout_type make_tally(const candidates_type *candidates, size_t results, size_t counts) {
    layout_type layout = candidates_begin(candidates, LAYOUT_TALLY);
    candidates_take_column(&layout, results);
    candidates_take_column(&layout, counts);
    return layout;
}

/* The results, and the columns that a heading or else their numbers show to be counts. */
static layout_type select_counts(const candidates_type *candidates, size_t results,
                                 bool is_headed) {
    layout_type layout = candidates_begin(candidates, LAYOUT_TALLY);
    const char *heading = file_table_heading(candidates->table, results);
    candidates_take_column(&layout, results);
    for (size_t c = 0; c < candidates->table->width; c++) {
        const file_column_type *own = &candidates->columns[c];
        bool is_results_again = c > results && own->is_open && heading[0] != '\0' &&
                                strcmp(heading, file_table_heading(candidates->table, c)) == 0;
        bool is_counts = holds_counts(own, c < results) &&
                         own->wholes <= candidates->columns[results].filled + 1 &&
                         (is_headed ? own->heading == HEADING_COUNT : !own->is_total);
        if (c != results && (is_results_again || is_counts)) {
            candidates_take_column(&layout, c);
        }
    }
    return layout;
}

/* Rolls listed one by one may have their tally beside them. */
static bool is_beside_a_list(const candidates_type *candidates, size_t results) {
    bool is_beside = false;
    for (size_t c = 0; c < candidates->table->width; c++) {
        const file_column_type *own = &candidates->columns[c];
        is_beside = is_beside || (own->is_open && !own->is_row_numbers &&
                                  own->results > candidates->columns[results].filled + 1);
    }
    return is_beside;
}

/* False for a list of the results that may instead be row numbers, or rolls, or names. */
static bool is_surely_a_list(const candidates_type *candidates, const file_column_type *listed) {
    if (listed->wholes == 0) {
        return results_have_dice(candidates->results) || listed->filled < FEWEST_ROWS_OF_ROLLS;
    }
    return listed->filled > 2 && !listed->is_row_numbers && !listed->is_shuffled;
}

/* "1,3" above "2,5" and so on may be a tally, or rolls that are numbered. */
static match_kind match_of_pair(const candidates_type *candidates, size_t results, size_t counts) {
    const file_column_type *listed = &candidates->columns[results];
    const file_column_type *counted = &candidates->columns[counts];
    bool has_counts = column_survey_are_counts(counted->results, counted->filled);
    bool is_headed = listed->heading == HEADING_RESULT || listed->heading == HEADING_TOTAL;
    if (counted->heading == HEADING_COUNT) {
        bool is_plain = listed->lists_results || is_headed || has_counts || !listed->is_row_numbers;
        return is_plain ? MATCH_SURE : MATCH_POSSIBLE;
    }
    if (!listed->lists_results || (listed->is_shuffled && counts < results)) {
        return MATCH_POSSIBLE;
    }
    if (is_headed || !column_survey_is_most(counted->results, counted)) {
        return MATCH_SURE;
    }
    if (counted->heading == HEADING_RESULT || counted->heading == HEADING_ROLL) {
        return MATCH_POSSIBLE;
    }
    return has_counts || is_surely_a_list(candidates, listed) ? MATCH_SURE : MATCH_PLAIN;
}

static void add_pair(candidates_type *candidates, layout_type layout) {
    size_t results = layout.columns[0];
    match_kind match = match_of_pair(candidates, results, layout.columns[1]);
    if (match != MATCH_POSSIBLE && is_beside_a_list(candidates, results)) {
        candidates_explain(candidates, &layout);
        match = MATCH_POSSIBLE;
    } else if (match == MATCH_PLAIN) {
        candidates->is_explained[results] = true;
    }
    const file_column_type *listed = &candidates->columns[results];
    const file_column_type *counted = &candidates->columns[layout.columns[1]];
    bool is_partial = !listed->has_repeats && !column_survey_is_most(counted->results, counted);
    if (match != MATCH_POSSIBLE || listed->lists_results || is_partial ||
        candidates->wanted == LAYOUT_TALLY) {
        candidates_add(candidates, layout, match);
    }
}

/* Faces 1 to 10 beside 11 to 20, under the same headings. */
static bool goes_on_beside(const layout_type *layout) {
    const row_type *first = layout->table->rows[0];
    return layout->column_count > 3 && layout_lists_results(layout, 2) &&
           !text_is_same(cell_at(first, layout->columns[0]).text,
                         cell_at(first, layout->columns[2]).text);
}

/* Several columns of counts may be of several groups, or one may be what was expected. */
static void add_several(candidates_type *candidates, layout_type layout) {
    const file_column_type *columns = candidates->columns;
    const file_column_type *listed = &columns[layout.columns[0]];
    size_t next = layout.columns[layout.column_count - 1] + 1;
    bool have_equal_sums = true;
    bool is_tally = listed->heading == HEADING_RESULT || is_surely_a_list(candidates, listed);
    for (size_t i = 1; i < layout.column_count; i++) {
        const file_column_type *own = &columns[layout.columns[i]];
        have_equal_sums = have_equal_sums && own->sum == columns[layout.columns[1]].sum;
        is_tally = is_tally ||
                   (column_survey_are_counts(own->results, own->filled) && !own->is_row_numbers);
    }
    is_tally = is_tally && !(listed->is_shuffled && listed->heading == HEADING_UNKNOWN);
    bool are_pooled = candidates->table->named_count > 0 ||
                      (have_equal_sums && candidates_are_a_set(&layout, 1)) ||
                      (next < candidates->table->width && columns[next].is_total);
    bool is_sure = goes_on_beside(&layout) || (listed->lists_results && is_tally && are_pooled &&
                                               results_have_dice(candidates->results) &&
                                               !is_beside_a_list(candidates, layout.columns[0]));
    bool may_be_tally = listed->lists_results && (is_tally || listed->filled > 2);
    if (!is_sure && !may_be_tally && columns[layout.columns[1]].heading != HEADING_COUNT &&
        candidates->wanted != LAYOUT_TALLY) {
        return;
    }
    if (is_tally || (have_equal_sums && listed->filled > 2)) {
        candidates_explain(candidates, &layout);
    }
    /* Counts with unlike sums, such as percentages, are unlikely to belong together. */
    if (is_sure || have_equal_sums) {
        candidates_add(candidates, layout, is_sure ? MATCH_SURE : MATCH_POSSIBLE);
    }
    for (size_t i = 1; i < layout.column_count && i <= MOST_COUNTS_OFFERED; i++) {
        if (!layout_lists_results(&layout, i)) {
            candidates_add(candidates, make_tally(candidates, layout.columns[0], layout.columns[i]),
                           MATCH_POSSIBLE);
        }
    }
    candidates_add(candidates, layout, MATCH_POSSIBLE);
}

/* A column that is headed as counts and has none is an empty tally, or a faulty one. */
static void add_without_numbers(candidates_type *candidates, size_t results) {
    for (size_t c = 0; c < candidates->table->width; c++) {
        const file_column_type *own = &candidates->columns[c];
        if (own->is_open && own->heading == HEADING_COUNT && !own->is_row_numbers) {
            candidates_add(candidates, make_tally(candidates, results, c), MATCH_SURE);
            return;
        }
    }
}

void candidates_add_tallies(candidates_type *candidates) {
    const file_table_type *table = candidates->table;
    if (table->named_count > 0 && candidates->wanted == LAYOUT_TALLY) {
        layout_type named = candidates_select(candidates, LAYOUT_TALLY, is_any);
        named.column_count = named.column_count > 1 ? named.column_count : 0;
        candidates_add(candidates, named, MATCH_SURE);
        return;
    }
    bool may_be_block =
        table->header == NULL && table->width >= FEWEST_ROWS_OF_ROLLS && table->named_count == 0;
    size_t results = table->row_count > 0 && !may_be_block ? find_results(candidates) : NO_COLUMN;
    if (results == NO_COLUMN) {
        return;
    }
    layout_type layout = select_counts(candidates, results, true);
    if (layout.column_count == 1 || table->named_count > 0) {
        layout = select_counts(candidates, results, false);
    }
    if (layout.column_count == 1) {
        add_without_numbers(candidates, results);
    } else if (layout.column_count > 2) {
        add_several(candidates, layout);
    } else if (!layout_lists_results(&layout, 1)) {
        add_pair(candidates, layout);
    }
}
