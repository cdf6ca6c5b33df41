#include "boxcars/roll_files/reading/layout.h"

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/roll_files/reading/named_dice.h"

#include <string.h>

const char *const layout_names[] = {"rolls", "sum", "tally", "wide", NULL};

typedef struct {
    const layout_type *layout;
    const file_options_type *options;
    const row_type *row;
    listener_type *listener;
} visit_type;

static bool tell_refusal(const visit_type *visit, refusal_type refusal) {
    listener_type *listener = visit->listener;
    listener->refusals++;
    return listener->refuse == NULL || listener->refuse(listener->context, refusal);
}

static bool refuse(const visit_type *visit, size_t column, fault_kind fault) {
    skipped_type skipped = {1, .is_unbounded = visit->layout->kind >= LAYOUT_TALLY &&
                                               fault != FAULT_OTHER_DICE};
    return tell_refusal(visit, (refusal_type){fault, visit->row, column, .skipped = skipped});
}

static bool find_result(const visit_type *visit, cell_type cell, size_t *total_row) {
    return result_words_find_row(visit->options->distribution, cell, total_row);
}

static bool count(const visit_type *visit, size_t column, size_t total_row, uint64_t times) {
    listener_type *listener = visit->listener;
    listener->values++;
    return listener->count == NULL || listener->count(listener->context, column, total_row, times);
}

static bool read_run(const visit_type *visit, size_t column) {
    const file_options_type *options = visit->options;
    const char *run = visit->row->cells[column].text;
    cell_type result = {.kind = CELL_WORD};
    size_t total_row = 0;
    bool goes_on = true;
    while (goes_on && result_words_next_in_run(options->expression, options->distribution, &run,
                                               &result.value)) {
        goes_on = find_result(visit, result, &total_row) ? count(visit, column, total_row, 1)
                                                         : refuse(visit, column, FAULT_RESULT);
    }
    return goes_on;
}

static bool read_result(const visit_type *visit, size_t column) {
    cell_type cell = cell_at(visit->row, column);
    size_t total_row = 0;
    const row_type *header = visit->layout->data.header;
    if (cell.kind != CELL_EMPTY && visit->layout->is_watched != NULL && header != NULL &&
        column >= header->count) {
        return refuse(visit, column, FAULT_NO_HEADING);
    }
    if (cell.kind == CELL_WORD && cell.value == CELL_RUN) {
        return read_run(visit, column);
    }
    return cell.kind == CELL_EMPTY ||
           (find_result(visit, cell, &total_row) ? count(visit, column, total_row, 1)
                                                 : refuse(visit, column, FAULT_RESULT));
}

static bool read_rolls(const visit_type *visit) {
    const layout_type *layout = visit->layout;
    const row_type *row = visit->row;
    /* Where "March 8" heads the rolls, the 2 of "April 2" must be skipped with its word. */
    const row_type *lead = layout->data.lead;
    if (row->count == 2 && row->cells[0].kind == CELL_TEXT && layout->columns[0] == 0 &&
        lead != NULL && lead->count == 2 && lead->cells[1].kind == CELL_WHOLE) {
        return read_result(visit, 0);
    }
    bool goes_on = true;
    /* The columns are in ascending order, so a short row ends the loop early. */
    for (size_t i = 0; i < layout->column_count && layout->columns[i] < row->count && goes_on;
         i++) {
        goes_on = read_result(visit, layout->columns[i]);
    }
    return goes_on;
}

static bool read_watched(const visit_type *visit) {
    const layout_type *layout = visit->layout;
    bool goes_on = true;
    for (size_t i = 0; layout->is_watched != NULL && i < visit->row->count && goes_on; i++) {
        cell_kind kind = visit->row->cells[i].kind;
        if ((i < layout->data.width && !layout->is_watched[i]) || kind == CELL_EMPTY ||
            kind == CELL_TEXT) {
            continue;
        }
        goes_on = layout->kind == LAYOUT_ROLLS ? read_result(visit, i)
                                               : refuse(visit, i, FAULT_NO_RESULT);
    }
    return goes_on;
}

static bool read_sum(const visit_type *visit) {
    int64_t faces[TERM_MOST_DICE];
    const layout_type *layout = visit->layout;
    const expression_type *expression = visit->options->expression;
    size_t empty = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        empty += cell_at(visit->row, layout->columns[i]).kind == CELL_EMPTY;
    }
    one_roll_type roll;
    roll.total = 0;
    bool has_words = false;
    for (size_t i = 0; i < layout->column_count && empty < layout->column_count; i++) {
        cell_type cell = cell_at(visit->row, layout->columns[i]);
        bool is_word = cell.kind == CELL_WORD && cell.word >= 0;
        has_words |= is_word;
        /* Any more are only added up. */
        faces[SMALLER(i, TERM_MOST_DICE - 1)] = is_word ? TERM_FIRST_WORD + cell.word : cell.value;
        if (!is_word && (cell.kind != CELL_WHOLE ||
                         __builtin_add_overflow(roll.total, cell.value, &roll.total))) {
            return refuse(visit, layout->columns[i], FAULT_FACE);
        }
    }
    if (empty > 0) {
        return true;
    }
    /* With a column for each die, the notation applies: 4d6kh3 drops the lowest of the four. */
    if (expression_fixed_dice(expression) == (int)layout->column_count) {
        size_t good = (size_t)one_roll_from_faces(&roll, expression,
                                                  &visit->options->distribution->index, faces);
        if (good < layout->column_count) {
            return refuse(visit, layout->columns[good], FAULT_FACE);
        }
    } else if (has_words &&
               !result_words_mix(visit->options->distribution, faces,
                                 SMALLER(layout->column_count, TERM_MOST_DICE), &roll.total)) {
        return refuse(visit, layout->columns[0], FAULT_MIXTURE);
    }
    size_t total_row = 0;
    return distribution_find(visit->options->distribution, roll.total, &total_row)
               ? count(visit, layout->columns[0], total_row, 1)
               : tell_refusal(
                     visit,
                     (refusal_type){
                         FAULT_SUM, visit->row, layout->columns[0], roll.total, {.rolls = 1}});
}

/* `result_row` is the row itself in a tally, and the header in a wide table. */
static bool read_count(const visit_type *visit, const row_type *result_row, size_t result_column,
                       size_t column) {
    cell_type times = cell_at(visit->row, column);
    cell_type next = cell_at(visit->row, column + 1);
    if (times.kind == CELL_EMPTY || (times.kind == CELL_WHOLE && times.value == 0)) {
        visit->listener->values += times.kind == CELL_WHOLE;
        return true;
    }
    size_t total_row = 0;
    cell_type result = cell_at(result_row, result_column);
    if (!find_result(visit, result, &total_row)) {
        /* A mistyped result, unlike "cocked", leaves one total with none of its rolls. */
        skipped_type skipped = {
            times.kind == CELL_WHOLE && times.value > 0 ? (uint64_t)times.value : 1,
            .is_unbounded =
                times.kind == CELL_WHOLE && !cell_has_value(result) &&
                (result.kind == CELL_EMPTY || strpbrk(result.text, TEXT_DIGITS) != NULL)};
        return tell_refusal(
            visit, (refusal_type){FAULT_RESULT, result_row, result_column, .skipped = skipped});
    }
    if (times.kind != CELL_WHOLE || times.value < 0) {
        return refuse(visit, column, FAULT_COUNT);
    }
    if (times.is_ambiguous) {
        return refuse(visit, column, FAULT_THOUSANDS);
    }
    if (visit->row->count > visit->layout->data.usual_width && next.kind == CELL_WHOLE &&
        strlen(next.text) == 3) {
        return refuse(visit, column, FAULT_SPLIT_COUNT);
    }
    return count(visit, column, total_row, (uint64_t)times.value);
}

bool layout_read_row(const layout_type *layout, const file_options_type *options,
                     const row_type *row, listener_type *listener) {
    visit_type visit = {layout, options, row, listener};
    if (layout->dice_column != NO_COLUMN &&
        named_dice_differ(cell_at(row, layout->dice_column), options->expression,
                          options->distribution, layout->kind == LAYOUT_SUM)) {
        return refuse(&visit, layout->dice_column, FAULT_OTHER_DICE);
    }
    bool goes_on = true;
    if (layout->kind == LAYOUT_ROLLS) {
        goes_on = read_rolls(&visit);
    } else if (layout->kind == LAYOUT_SUM) {
        goes_on = read_sum(&visit);
    } else {
        bool is_tally = layout->kind == LAYOUT_TALLY;
        for (size_t i = is_tally; i < layout->column_count && goes_on; i++) {
            goes_on = read_count(&visit, is_tally ? row : layout->data.header,
                                 is_tally ? layout_results_for(layout, i) : layout->columns[i],
                                 layout->columns[i]);
        }
    }
    return goes_on && read_watched(&visit);
}

bool layout_heeds_column(const layout_type *layout, size_t column) {
    bool is_heeded = column == layout->by_column || column == layout->dice_column ||
                     (layout->is_watched != NULL && layout->is_watched[column]);
    for (size_t i = 0; i < layout->data.filter_count; i++) {
        is_heeded = is_heeded || layout->data.filters[i].column == column;
    }
    for (size_t i = 0; i < layout->column_count; i++) {
        is_heeded = is_heeded || layout->columns[i] == column ||
                    (i > 0 && layout_results_for(layout, i) == column);
    }
    return is_heeded;
}
