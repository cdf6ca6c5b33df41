#include "boxcars/roll_files/layout.h"

#include "boxcars/core/rolling/one_roll.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *const layout_names[] = {"rolls", "sum", "tally", "wide", NULL};

typedef struct {
    const layout_type *layout;
    const file_options_type *options;
    const row_type *row;
    listener_type *listener;
} visit_type;

static bool refuse(const visit_type *visit, size_t column, const char *fault) {
    visit->listener->refusals++;
    if (visit->listener->refuse == NULL) {
        return true;
    }
    cell_type cell = cell_at(visit->row, column);
    char *reason = cell.kind == CELL_EMPTY
                       ? text_format("an empty cell %s", fault)
                       : text_format("\"%s\" %s", text_excerpt(cell.text).text, fault);
    bool goes_on = visit->listener->refuse(visit->listener->context, visit->row, column, reason);
    free(reason);
    return goes_on;
}

static bool refuse_result(const visit_type *visit, size_t column, const char *lead) {
    char *fault = text_format("%s cannot come up with %s, only %s", lead,
                              text_excerpt(visit->options->expression->text).text,
                              distribution_range(visit->options->distribution).text);
    bool goes_on = refuse(visit, column, fault + (fault[0] == ' '));
    free(fault);
    return goes_on;
}

static bool find_result(const visit_type *visit, cell_type cell, size_t *total_row) {
    return cell.kind == CELL_WHOLE &&
           distribution_find(visit->options->distribution, cell.value, total_row);
}

static bool count(const visit_type *visit, size_t total_row, uint64_t times) {
    const listener_type *listener = visit->listener;
    return listener->count == NULL || listener->count(listener->context, total_row, times);
}

static bool read_result(const visit_type *visit, size_t column) {
    cell_type cell = cell_at(visit->row, column);
    size_t total_row = 0;
    const row_type *header = visit->layout->data.header;
    if (cell.kind != CELL_EMPTY && visit->layout->is_watched != NULL && header != NULL &&
        column >= header->count) {
        return refuse(visit, column, "lies beyond the last heading");
    }
    return cell.kind == CELL_EMPTY ||
           (find_result(visit, cell, &total_row) ? count(visit, total_row, 1)
                                                 : refuse_result(visit, column, ""));
}

static bool read_rolls(const visit_type *visit) {
    const layout_type *layout = visit->layout;
    const row_type *row = visit->row;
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
        goes_on = layout->kind == LAYOUT_ROLLS
                      ? read_result(visit, i)
                      : refuse(visit, i, "has no result above it in the header");
    }
    return goes_on;
}

static bool read_sum(const visit_type *visit, int64_t *faces) {
    const layout_type *layout = visit->layout;
    const expression_type *expression = visit->options->expression;
    size_t empty = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        empty += cell_at(visit->row, layout->columns[i]).kind == CELL_EMPTY;
    }
    one_roll_type roll;
    roll.total = 0;
    for (size_t i = 0; i < layout->column_count && empty < layout->column_count; i++) {
        cell_type cell = cell_at(visit->row, layout->columns[i]);
        faces[i] = cell.value;
        if (cell.kind != CELL_WHOLE ||
            __builtin_add_overflow(roll.total, cell.value, &roll.total)) {
            return refuse(visit, layout->columns[i], "is not the face of a die");
        }
    }
    if (empty > 0) {
        return true;
    }
    /* With a column for each die, the notation applies: 4d6kh3 drops the lowest of the four. */
    if (expression_fixed_dice(expression) == (int)layout->column_count) {
        size_t good = (size_t)one_roll_from_faces(&roll, expression, faces);
        if (good < layout->column_count) {
            return refuse(
                visit, layout->columns[good],
                text_phrase("is not a face of %s", text_excerpt(expression->text).text).text);
        }
    }
    size_t total_row = 0;
    return distribution_find(visit->options->distribution, roll.total, &total_row)
               ? count(visit, total_row, 1)
               : refuse_result(
                     visit, layout->columns[0],
                     text_phrase("and the rest make %" PRId64 ", which", roll.total).text);
}

/* `result_row` is the row itself in a tally, and the header in a wide table. */
static bool read_count(const visit_type *visit, const row_type *result_row, size_t result_column,
                       size_t column) {
    cell_type times = cell_at(visit->row, column);
    cell_type next = cell_at(visit->row, column + 1);
    if (times.kind == CELL_EMPTY || (times.kind == CELL_WHOLE && times.value == 0)) {
        return true;
    }
    size_t total_row = 0;
    if (!find_result(visit, cell_at(result_row, result_column), &total_row)) {
        visit_type at_result = *visit;
        at_result.row = result_row;
        return refuse_result(&at_result, result_column, "");
    }
    if (times.kind != CELL_WHOLE || times.value < 0) {
        return refuse(visit, column, "is not a count, which is a whole number from 0 up");
    }
    if (times.is_ambiguous) {
        return refuse(visit, column, "may or may not mean thousands; write the digits alone");
    }
    if (visit->row->count > visit->layout->data.usual_width && next.kind == CELL_WHOLE &&
        strlen(next.text) == 3) {
        return refuse(visit, column,
                      "looks like part of a count split at its comma; remove the comma");
    }
    return count(visit, total_row, (uint64_t)times.value);
}

bool layout_read_row(const layout_type *layout, const file_options_type *options,
                     const row_type *row, listener_type *listener) {
    visit_type visit = {layout, options, row, listener};
    bool goes_on = true;
    if (layout->kind == LAYOUT_ROLLS) {
        goes_on = read_rolls(&visit);
    } else if (layout->kind == LAYOUT_SUM) {
        int64_t *faces = memory_allocate(layout->column_count, sizeof *faces);
        goes_on = read_sum(&visit, faces);
        free(faces);
    } else {
        bool is_tally = layout->kind == LAYOUT_TALLY;
        for (size_t i = is_tally; i < layout->column_count && goes_on; i++) {
            goes_on = read_count(&visit, is_tally ? row : layout->data.header,
                                 layout->columns[is_tally ? 0 : i], layout->columns[i]);
        }
    }
    return goes_on && read_watched(&visit);
}
