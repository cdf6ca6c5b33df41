#include "boxcars/roll_files/reading/row_place.h"

#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/roll_files/reading/summary_label.h"

#include <string.h>

enum { FEWEST_NUMBERED = 5, FEWEST_IN_A_HEADER = 4, MOST_IN_A_TITLE = 5 };

/* Even "Sixes", which elsewhere is a number. */
static bool is_wordy(cell_type cell) {
    return (cell.kind >= CELL_TEXT && !text_is_digit(cell.text)) ||
           strspn(cell.text, TEXT_LETTERS) > 0;
}

row_place_type row_place_start(const sheet_type *sheet, const layout_type *layout,
                               const file_options_type *options) {
    row_place_type place = {layout, options,
                            .has_labels =
                                layout->kind <= LAYOUT_SUM &&
                                (layout->by_column == 0 || !layout_heeds_column(layout, 0))};
    size_t numbered = 0;
    size_t wordy = 0;
    for (const row_type *row = sheet->sample; row < sheet->sample + sheet->sample_count; row++) {
        if (data_rows_classify(&layout->data, row) != LINE_ROLLS) {
            continue;
        }
        /* Words count against it only once more numbers follow, since a footer may be long. */
        wordy += is_wordy(row->cells[0]);
        if (text_is_digit(row->cells[0].text)) {
            place.is_numbered = ++numbered >= FEWEST_NUMBERED && numbered >= 10 * wordy;
        }
    }
    place.is_numbered &= place.has_labels && numbered > wordy / 2;
    return place;
}

static bool is_set_off(const row_place_type *place, const row_type *row) {
    return place->next_line > 0 && row->line > place->next_line;
}

/* "Sixes", "Nat 20s", "Average" or "Period"; but not a name, a day or "Extra roll". */
static bool labels_a_statistic(cell_type label) {
    heading_kind meaning = heading_meaning(label.text);
    const char *digits = strpbrk(label.text, TEXT_DIGITS);
    return cell_has_value(label) || meaning >= HEADING_COUNT ||
           summary_label_read(label.text).is_plain ||
           (digits != NULL && strcmp(digits + strspn(digits, TEXT_DIGITS), "s") == 0);
}

bool row_place_may_be_footer(const row_place_type *place, const row_type *row,
                             bool follows_footer) {
    if (!place->has_labels || !is_set_off(place, row) || !is_wordy(row->cells[0])) {
        return false;
    }
    if (!place->is_numbered) {
        return heading_meaning(row->cells[0].text) == HEADING_COUNT;
    }
    listener_type listener = {0};
    layout_read_row(place->layout, place->options, row, &listener);
    return listener.values == 0 || follows_footer || labels_a_statistic(row->cells[0]);
}

static bool has_numbers_of_header(const row_place_type *place, const row_type *row) {
    const layout_type *layout = place->layout;
    return layout->kind == LAYOUT_WIDE && !layout->is_class_sheet &&
           (layout->column_count >= FEWEST_IN_A_HEADER || layout->data.has_words) &&
           data_rows_share_numbers(row, layout->data.header);
}

bool row_place_is_header(const row_place_type *place, const row_type *row) {
    return has_numbers_of_header(place, row) &&
           (is_set_off(place, row) || place->layout->data.has_words);
}

/* Numbers that neither count up, as a header's do, nor have a summary's label. */
static size_t count_statistics(const row_type *row) {
    size_t numbers = 0;
    size_t rises = 0;
    for (size_t c = 0; c < row->count; c++) {
        numbers += row->cells[c].kind == CELL_WHOLE;
        rises += c > 0 && row->cells[c].kind != CELL_WORD &&
                 row->cells[c].value - 1 == row->cells[c - 1].value;
    }
    return rises + 1 < numbers && summary_label_of_row(row).claim <= CLAIM_COUNT ? numbers : 0;
}

static bool is_odd_title(const row_place_type *place, const row_type *row) {
    return row->cells[row->count - 1].kind == CELL_TEXT &&
           (named_dice_title_others(row, place->options->expression,
                                    place->options->distribution) ||
            (row->count == 1 && summary_label_of_row(row).is_plain));
}

static bool refuse_heading(const row_place_type *place, const row_type *row,
                           refusal_type *refusal) {
    const data_rows_type *data = &place->layout->data;
    refusal->fault = place->has_odd_table ? FAULT_OTHER_TITLE : FAULT_OTHER_TABLE;
    return row->line >= data->first_line &&
           (place->has_odd_table ||
            (place->layout->kind == LAYOUT_WIDE &&
             !data_rows_share_numbers(row, data->lead != NULL ? data->lead : data->header)));
}

static bool refuse_ditto(const data_rows_type *data, const row_type *row, refusal_type *refusal) {
    for (size_t i = 0; i < data->filter_count; i++) {
        if (strcmp(cell_at(row, data->filters[i].column).text, "\"") == 0) {
            refusal->fault = FAULT_DITTO;
            refusal->column = data->filters[i].column;
            return true;
        }
    }
    return false;
}

bool row_place_refuse(row_place_type *place, const row_type *row, line_kind kind,
                      refusal_type *refusal) {
    place->has_odd_table |= kind == LINE_HEADING && place->follows_odd_title;
    place->follows_odd_title = kind != LINE_HEADING && is_odd_title(place, row);
    *refusal = (refusal_type){FAULT_ABOVE_HEADER, row,
                              .skipped = {1, .is_unbounded = place->layout->kind >= LAYOUT_TALLY}};
    if (kind == LINE_TITLE) {
        refusal->skipped.rolls = count_statistics(row);
        return refusal->skipped.rolls > MOST_IN_A_TITLE;
    }
    return (kind == LINE_HEADING && refuse_heading(place, row, refusal)) ||
           (kind == LINE_FILTERED && refuse_ditto(&place->layout->data, row, refusal));
}

doubt_kind row_place_doubt(const row_place_type *place, const row_type *row) {
    if (place->is_numbered && is_wordy(row->cells[0])) {
        return DOUBT_UNNUMBERED;
    }
    return has_numbers_of_header(place, row) ? DOUBT_HEADER : DOUBT_KINDS;
}
