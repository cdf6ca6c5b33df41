#include "boxcars/roll_files/reading/data_rows.h"

#include "boxcars/roll_files/reading/named_dice.h"

#include <string.h>

bool data_rows_are_alike(const char *text, const char *other) {
    while (*text != '\0' && (*text == *other || (text_is_digit(text) && text_is_digit(other)))) {
        text += LARGER(strspn(text, TEXT_DIGITS), 1);
        other += LARGER(strspn(other, TEXT_DIGITS), 1);
    }
    return *text == '\0' && *other == '\0';
}

bool data_rows_follow_on(const row_type *heading, const row_type *row) {
    size_t words = 0;
    size_t numbers = 0;
    for (size_t c = 0; c < row->count; c++) {
        cell_type cell = row->cells[c];
        cell_type above = cell_at(heading, c);
        named_dice_type named;
        if (cell.kind != above.kind || !data_rows_are_alike(cell.text, above.text) ||
            (named_dice_in_heading(cell, &named) && !text_is_same(cell.text, above.text)) ||
            (cell.kind == CELL_WHOLE && numbers++ > 0 &&
             cell.value - 1 != row->cells[c - 1].value)) {
            return false;
        }
        words += cell.kind == CELL_TEXT;
    }
    /* The last block of numbered rolls may be short. */
    return words > 0 && (row->count == heading->count || numbers > 2);
}

bool data_rows_share_numbers(const row_type *row, const row_type *other) {
    for (size_t c = 0; c < LARGER(row->count, other->count); c++) {
        cell_type cell = cell_at(row, c);
        cell_type beside = cell_at(other, c);
        if ((cell_has_value(cell) || cell_has_value(beside)) &&
            (cell.kind != beside.kind || cell.value != beside.value)) {
            return false;
        }
    }
    return true;
}

static bool repeats_header(const data_rows_type *data, const row_type *row) {
    if (data->header == NULL || row->count != data->header->count) {
        return false;
    }
    bool has_text = false;
    for (size_t i = 0; i < row->count; i++) {
        if (row->cells[i].kind != data->header->cells[i].kind ||
            !text_is_same(row->cells[i].text, data->header->cells[i].text)) {
            return false;
        }
        has_text = has_text || row->cells[i].kind >= CELL_TEXT;
    }
    return has_text;
}

static bool passes(filter_type filter, const row_type *row) {
    cell_type cell = cell_at(row, filter.column);
    cell_type wanted = filter.value;
    return cell.kind == CELL_WHOLE && wanted.kind == CELL_WHOLE
               ? cell.value == wanted.value
               : text_is_same(cell_name(cell), cell_name(wanted));
}

line_kind data_rows_classify(const data_rows_type *data, const row_type *row) {
    if (row->line < data->first_line) {
        return data->header != NULL && row->line == data->header->line ? LINE_HEADING : LINE_TITLE;
    }
    if (repeats_header(data, row) || (data->lead != NULL && data_rows_follow_on(data->lead, row))) {
        return LINE_HEADING;
    }
    /* Filters on one column are alternatives; filters on different columns must all hold. */
    for (size_t i = 0; i < data->filter_count; i++) {
        bool is_met = false;
        for (size_t j = 0; j < data->filter_count && !is_met; j++) {
            is_met =
                data->filters[j].column == data->filters[i].column && passes(data->filters[j], row);
        }
        if (!is_met) {
            return LINE_FILTERED;
        }
    }
    return LINE_ROLLS;
}

phrase_type data_rows_column_name(const data_rows_type *data, size_t column) {
    cell_type heading = cell_at(data->header, column);
    return heading.kind == CELL_EMPTY ? text_phrase("%zu", column + 1) : text_excerpt(heading.text);
}
