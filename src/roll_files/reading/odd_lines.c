#include "boxcars/roll_files/reading/odd_lines.h"

#include "boxcars/roll_files/reading/header_search.h"
#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_FOOTER = 6, FEWEST_ROWS_ABOVE_A_FOOTER = 5 };

static bool is_numbered(const file_table_type *table) {
    size_t numbered = 0;
    for (size_t r = 0; r < table->row_count; r++) {
        numbered += text_is_digit(table->rows[r]->cells[0].text) ? 1 : 0;
    }
    return numbered > 1 && 2 * numbered > table->row_count;
}

void odd_lines_start(odd_lines_type *odd, const layout_type *layout, const survey_type *survey) {
    const file_table_type *table = layout->table;
    const file_column_type *columns = survey->columns;
    *odd = (odd_lines_type){
        layout, .is_read = sheet_allocate(table->sheet, table->width, sizeof(bool)),
        .is_watched = sheet_allocate(table->sheet, table->width, sizeof(bool)),
        .sums = sheet_allocate(table->sheet, layout->column_count, sizeof(double)),
        .subtotals = sheet_allocate(table->sheet, layout->column_count, sizeof(double))};
    for (size_t i = 0; i < layout->column_count; i++) {
        odd->is_read[layout->columns[i]] = true;
    }
    for (size_t c = 0; c < table->width; c++) {
        bool is_sparse = 2 * columns[c].filled <= table->row_count;
        bool is_unheaded = file_table_heading(table, c)[0] == '\0';
        odd->is_watched[c] = column_survey_has(survey, c, TRAIT_OPEN) && !odd->is_read[c] &&
                             c > layout->columns[0] &&
                             (columns[c].filled == 0 || (is_sparse && is_unheaded));
    }
    odd->is_numbered = !odd->is_read[0] && !table->is_class_sheet && is_numbered(table);
}

static void mark(odd_lines_type *odd, const row_type *row, size_t column, const char *why) {
    doubt_raise(&odd->lines, DOUBT_LINES, row->line, ", line %" PRIu64 ": \"%s\" %s.", row->line,
                text_excerpt(cell_at(row, column).text).text, why);
    line_ranges_add(&odd->lines.rows, row->line, row->line + row->line_count - 1);
}

static void doubt_title(odd_lines_type *odd) {
    doubt_raise(&odd->lines, DOUBT_LINES, odd->title_line,
                ", line %" PRIu64 ": another table seems to start here.", odd->title_line);
}

/* No choice of lines or columns can get at rolls that a quotation mark hides. */
static void doubt_quotes(odd_lines_type *odd, const row_type *row) {
    doubt_raise(&odd->lines, DOUBT_LINES, row->line,
                ", line %" PRIu64 ": a quotation mark hides some rolls. Remove it, or if it means "
                "ditto, write out what it stands for.",
                row->line);
    odd->lines.may_be_right = false;
    odd->lines.is_for_editing = true;
}

static void close_tail(odd_lines_type *odd) {
    uint64_t first = odd->tail.first_line;
    if (first > 0 && odd->tail.is_telling) {
        doubt_raise(&odd->lines, DOUBT_LINES, first,
                    ", line %" PRIu64
                    ": the table's end is unlike the rows above, and may not be rolls.",
                    first);
        line_ranges_add(&odd->lines.rows, first, odd->next_line - 1);
    }
    memset(&odd->tail, 0, sizeof odd->tail);
}

/* What the row's first word claims. A row with a gap where the others have a label may be a total
 * too. */
static label_kind label_of(const odd_lines_type *odd, const row_type *row) {
    const layout_type *layout = odd->layout;
    size_t column = cell_first_filled(row);
    cell_type label = row->cells[column];
    bool is_of_results = odd->is_read[SMALLER(column, layout->table->width - 1)];
    if (label.kind == CELL_TEXT ||
        (label.kind == CELL_WORD && !results_have_dice(&layout->table->sheet->pass.results))) {
        label_kind kind = heading_label(label.text, layout->table->is_class_sheet);
        return kind == LABEL_COUNT && layout->kind == LAYOUT_WIDE ? LABEL_NAME : kind;
    }
    bool lacks_label = column > 0 && is_of_results && layout->table->row_count > 0 &&
                       cell_first_filled(layout->table->rows[0]) < column;
    return lacks_label && !layout->table->is_class_sheet ? LABEL_MAYBE_TOTAL : LABEL_NAME;
}

/* The first of the layout's columns in which the row has a number that is no total, or none. Under
 * single rolls, a total may also be of all the columns, or of how many rolls there were. */
static size_t find_wrong_total(const odd_lines_type *odd, const row_type *row) {
    const layout_type *layout = odd->layout;
    double all = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        all += odd->sums[i];
    }
    for (size_t i = 0; i < layout->column_count; i++) {
        cell_type cell = cell_at(row, layout->columns[i]);
        double value = (double)cell.value;
        bool is_right =
            value == odd->sums[i] || value == odd->sums[i] - odd->subtotals[i] ||
            (!layout_has_counts(layout->kind) && (value == all || value == (double)odd->rolls));
        if (cell_is_number(cell) && (cell.kind == CELL_DECIMAL || !is_right)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static bool is_summary(const odd_lines_type *odd, const row_type *row) {
    label_kind label = label_of(odd, row);
    if (label == LABEL_FIGURE) {
        listener_type trial = {0};
        layout_read_row(odd->layout, row, &trial);
        return trial.refusals > 0;
    }
    bool is_claimed = label == LABEL_TOTAL ||
                      (label == LABEL_MAYBE_TOTAL && odd->rows > 1 &&
                       header_search_count_values(row) > 0 && layout_has_counts(odd->layout->kind));
    /* In a tally that has had all its results, any word will do. */
    bool is_extra = odd->layout->kind == LAYOUT_TALLY &&
                    cell_is_wordy(cell_at(row, odd->layout->columns[0])) &&
                    cell_at(row, odd->layout->columns[1]).kind == CELL_WHOLE &&
                    odd->rows >= results_count(odd->layout->table->sheet->pass.results.rolled);
    return (is_claimed || is_extra) && find_wrong_total(odd, row) == NO_COLUMN;
}

bool odd_lines_take_summary(odd_lines_type *odd, const row_type *row) {
    if (odd->rows == 0 || !is_summary(odd, row)) {
        return false;
    }
    if (label_of(odd, row) != LABEL_FIGURE && header_search_count_values(row) > 0) {
        odd->tail.is_telling = false; /* the total includes those rows */
        memcpy(odd->subtotals, odd->sums, odd->layout->column_count * sizeof *odd->sums);
    }
    close_tail(odd);
    odd->is_after_summary = true;
    return true;
}

static void mark_summary(odd_lines_type *odd, const row_type *row, label_kind label) {
    size_t wrong = label == LABEL_TOTAL && odd->rows > 0 ? find_wrong_total(odd, row) : NO_COLUMN;
    phrase_type why = text_phrase("may label a summary, and not rolls");
    if (wrong != NO_COLUMN) {
        size_t column = odd->layout->columns[wrong];
        why = text_phrase("has %s in column %zu, but the rows above add up to %s",
                          text_excerpt(row->cells[column].text).text, column + 1,
                          number_decimal(odd->sums[wrong], 0).text);
    }
    close_tail(odd);
    mark(odd, row, cell_first_filled(row), why.text);
    odd->lines.may_be_right = odd->lines.may_be_right && !layout_has_counts(odd->layout->kind);
    odd->is_after_summary = odd->rows > 0;
}

/* Two stray quotation marks, such as ditto marks, make one cell of the rows between them. */
static bool has_swallowed_rows(const odd_lines_type *odd, cell_type cell) {
    const file_table_type *table = odd->layout->table;
    size_t lines = 0;
    size_t separators = 0;
    for (const char *at = cell.text; *at != '\0'; at++) {
        lines += *at == '\n' ? 1 : 0;
        separators += *at == table->sheet->pass.separator ? 1 : 0;
    }
    return separators > 0 && separators >= LARGER(lines, 1) * (table->usual_width - 1);
}

/* True for a cell, outside the columns that are read, that makes its row unlike the others. Under
 * a header, notes and figures often stand there. */
static bool is_stray(const odd_lines_type *odd, cell_type cell) {
    const file_table_type *table = odd->layout->table;
    const results_type *results = &table->sheet->pass.results;
    if (table->header == NULL) {
        return cell.kind != CELL_EMPTY;
    }
    return cell_has_value(cell) &&
           (odd->layout->kind == LAYOUT_WIDE || results->words.expression != NULL ||
            results_could_be(results, cell));
}

static void look_at_cells(odd_lines_type *odd, const row_type *row) {
    const file_table_type *table = odd->layout->table;
    for (size_t c = 0; c < row->count; c++) {
        cell_type cell = row->cells[c];
        bool is_watched = c < table->width ? odd->is_watched[c] : table->named_count == 0;
        if (row->line_count > 1 && cell.kind == CELL_TEXT && has_swallowed_rows(odd, cell)) {
            doubt_quotes(odd, row);
        } else if (is_watched && is_stray(odd, cell)) {
            odd->strays.column = odd->strays.kind == DOUBT_NONE ? c : odd->strays.column;
            doubt_raise(&odd->strays, DOUBT_COLUMNS, row->line,
                        ", line %" PRIu64 ", column %zu: \"%s\" makes this line unlike the others.",
                        row->line, c + 1, text_excerpt(cell.text).text);
            if (table->header == NULL || row->count > table->header->count) {
                line_ranges_add(&odd->strays.rows, row->line, row->line + row->line_count - 1);
            }
        }
    }
}

/* A few rows are odd only if the table ends with them: names that a blank line or a summary sets
 * off, a row with no number, or Min beside Max. */
static void look_at_tail(odd_lines_type *odd, const row_type *row, label_kind label) {
    bool is_after_gap = odd->rows > 0 && row->line > odd->next_line;
    bool is_set_off = odd->tail.is_set_off ||
                      (is_after_gap && !odd->has_gaps && odd->rows >= FEWEST_ROWS_ABOVE_A_FOOTER);
    odd->has_gaps = odd->has_gaps || is_after_gap;
    is_set_off = is_set_off && text_is_letter(row->cells[0].text) &&
                 !odd->layout->table->is_class_sheet && !odd->is_read[0] &&
                 !heading_are_alike(row->cells[0].text, odd->layout->table->rows[0]->cells[0].text);
    is_set_off = is_set_off || odd->is_after_summary;
    bool is_unnumbered = label == LABEL_MAYBE_TOTAL && odd->is_numbered;
    if ((!is_set_off && !is_unnumbered && label != LABEL_EXTREME) ||
        odd->tail.rows == LONGEST_FOOTER ||
        (odd->layout->table->is_class_sheet && !odd->is_after_summary)) {
        memset(&odd->tail, 0, sizeof odd->tail);
        odd->is_after_summary = false;
        return;
    }
    odd->tail.first_line = odd->tail.rows++ == 0 ? row->line : odd->tail.first_line;
    odd->tail.is_set_off = is_set_off;
    odd->tail.is_telling = is_set_off || is_unnumbered || odd->tail.rows > 1;
}

static bool is_like_the_header(const odd_lines_type *odd, const row_type *row) {
    const file_table_type *table = odd->layout->table;
    bool has_its_label = !odd->is_read[0] && row->cells[0].kind == CELL_TEXT &&
                         text_is_same(row->cells[0].text, file_table_heading(table, 0));
    bool has_its_numbers = odd->layout->kind == LAYOUT_WIDE && odd->rows > 0 &&
                           row->line > odd->next_line && !odd->has_gaps &&
                           header_search_counts_up(row, odd->layout->column_count);
    return !table->is_class_sheet &&
           (has_its_label || (has_its_numbers && odd->layout->column_count > 2));
}

/* A figure that no dice could give, such as an average in any language, may start a footer. */
static bool has_decimal(const row_type *row) {
    bool has = false;
    for (size_t c = 0; c < row->count; c++) {
        has = has || row->cells[c].kind == CELL_DECIMAL;
    }
    return has;
}

static void look_at_rolls(odd_lines_type *odd, const row_type *row, label_kind label) {
    const layout_type *layout = odd->layout;
    bool is_only_row = layout->table->sheet->pass.is_all_sampled && layout->table->row_count == 1 &&
                       row == layout->table->rows[0];
    if (label >= LABEL_COUNT && !is_only_row) {
        mark_summary(odd, row, label);
    } else if (is_like_the_header(odd, row)) {
        mark(odd, row, 0, "seems to start another table");
    } else if (odd->is_numbered && text_is_letter(row->cells[0].text)) {
        close_tail(odd);
        mark(odd, row, 0, "stands where the other rows have a number");
    } else {
        look_at_tail(odd, row, label);
    }
    if (layout->kind == LAYOUT_TALLY && odd->title_line > 0) {
        doubt_title(odd);
    }
    look_at_cells(odd, row);
    odd->title_line = 0;
}

/* The header or title of another table, whose rows must not be taken for more rolls. */
static bool starts_a_table(const odd_lines_type *odd, const row_type *row) {
    bool is_known = row->count > 1 && row->line > odd->next_line;
    for (size_t c = 0; c < row->count; c++) {
        is_known = is_known || named_dice_are_in(row->cells[c].text) ||
                   (row->count > 1 && heading_meaning(row->cells[c].text) != HEADING_UNKNOWN);
    }
    return is_known && odd->rows > 0 && header_search_count_values(row) == 0;
}

/* A row with no rolls is no gap. */
static void step_past(odd_lines_type *odd, const row_type *row) {
    if (odd->next_line == row->line) {
        odd->next_line += row->line_count;
    }
}

void odd_lines_take_row(odd_lines_type *odd, const row_type *row, const listener_type *found,
                        uint64_t rolls) {
    const layout_type *layout = odd->layout;
    label_kind label = label_of(odd, row);
    if (label == LABEL_MAYBE_TOTAL && layout_has_groups(layout->kind) && odd->rows > 1 &&
        5 * rolls >= 4 * odd->rolls) {
        label = LABEL_TOTAL; /* one that has been added up wrongly */
    }
    if (found->values == 0) {
        if (found->refusals > 0 && label >= LABEL_COUNT) {
            mark_summary(odd, row, label);
        } else if (found->refusals > 0 && starts_a_table(odd, row)) {
            mark(odd, row, cell_first_filled(row), "seems to start another table");
        } else if (odd->rows > 0 && header_search_count_values(row) == 0 &&
                   cell_first_filled(row) + 1 == row->count && found->blanks == 0) {
            odd->title_line = row->line;
        }
        if (found->refusals > 0 && odd->rows > 0 && text_is_letter(row->cells[0].text) &&
            has_decimal(row)) {
            close_tail(odd);
            odd->is_after_summary = true;
        }
        step_past(odd, row);
        return;
    }
    look_at_rolls(odd, row, label);
    for (size_t i = 0; i < layout->column_count; i++) {
        cell_type cell = cell_at(row, layout->columns[i]);
        odd->sums[i] += cell.kind == CELL_WHOLE ? (double)cell.value : 0;
    }
    odd->rolls += rolls;
    odd->rows++;
    odd->next_line = row->line + row->line_count;
}

static void take_heading(odd_lines_type *odd) {
    if (odd->title_line > 0) {
        doubt_title(odd);
    }
    close_tail(odd);
    odd->title_line = 0;
    odd->is_after_summary = false;
    odd->has_gaps = odd->rows > 0;
    memcpy(odd->subtotals, odd->sums, odd->layout->column_count * sizeof *odd->sums);
}

void odd_lines_pass_over(odd_lines_type *odd, const row_type *row, line_kind kind) {
    const file_table_type *table = odd->layout->table;
    if (kind == LINE_HEADING) {
        take_heading(odd);
    }
    for (size_t i = 0; i < table->filter_count && kind == LINE_FILTERED; i++) {
        if (strcmp(cell_at(row, table->filters[i].column).text, "\"") == 0) {
            doubt_quotes(odd, row);
        }
    }
    step_past(odd, row);
}

void odd_lines_finish(odd_lines_type *odd) {
    close_tail(odd);
}
