#include "boxcars/roll_files/reading/layout_choice.h"

#include <string.h>

static void add_class_sheet(candidates_type *candidates) {
    layout_type layout = candidates_begin(candidates, LAYOUT_WIDE);
    for (size_t column = 1; column <= results_count(candidates->results->rolled); column++) {
        layout.results[layout.column_count] = candidates->table->header->cells[column];
        candidates_take_column(&layout, column);
    }
    candidates_add(candidates, layout, MATCH_SURE);
}

void layout_choice_list(candidates_type *candidates, const file_table_type *table,
                        layout_kind wanted) {
    *candidates =
        (candidates_type){table, &table->sheet->pass.results, wanted, column_survey_make(table),
                          .is_explained = sheet_allocate(table->sheet, table->width, sizeof(bool))};
    if (table->is_class_sheet && table->named_count == 0) {
        add_class_sheet(candidates);
        return;
    }
    candidates_add_parts(candidates);
    candidates_add_wide(candidates);
    candidates_add_tallies(candidates);
    candidates_add_sums(candidates);
    candidates_add_rolls(candidates);
    for (size_t i = 1; i < candidates->count; i++) {
        candidate_type moved = candidates->items[i];
        size_t place = i;
        for (; place > 0 && candidates->items[place - 1].match < moved.match; place--) {
            candidates->items[place] = candidates->items[place - 1];
        }
        candidates->items[place] = moved;
    }
}

static void add_to_counts(void *counts, size_t column, size_t result_row, uint64_t times) {
    (void)column;
    ((uint64_t *)counts)[result_row] += times;
}

/* NULL if the sample has a bad value. */
static const uint64_t *count_sample(const layout_type *layout, size_t length) {
    const file_table_type *table = layout->table;
    listener_type listener = {add_to_counts,
                              .context = sheet_allocate(table->sheet, length, sizeof(uint64_t))};
    for (size_t r = 0; r < table->row_count; r++) {
        layout_read_row(layout, table->rows[r], &listener);
    }
    return listener.refusals == 0 ? listener.context : NULL;
}

/* A column for each die and a column of their results are one reading, if they agree. */
static bool give_same_counts(const candidates_type *candidates, size_t place) {
    size_t length = results_count(candidates->results->rolled);
    if (!results_have_dice(candidates->results)) {
        return false;
    }
    const uint64_t *first = count_sample(&candidates->items[0].layout, length);
    const uint64_t *other = count_sample(&candidates->items[place].layout, length);
    return first != NULL && other != NULL && memcmp(first, other, length * sizeof *first) == 0;
}

const layout_type *layout_choice_make(const candidates_type *candidates) {
    if (candidates->count == 0) {
        return NULL;
    }
    const candidate_type *best = &candidates->items[0];
    if (best->match == MATCH_POSSIBLE) {
        bool is_settled =
            candidates->wanted != LAYOUT_UNKNOWN || candidates->table->named_count > 0;
        return is_settled && candidates->count == 1 ? &best->layout : NULL;
    }
    for (size_t i = 1; i < candidates->count && candidates->items[i].match == best->match; i++) {
        if (!give_same_counts(candidates, i)) {
            return NULL;
        }
    }
    return &best->layout;
}
