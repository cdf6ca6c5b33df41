#include "boxcars/lessons/worksheet_tries.h"

#include "boxcars/drawing/figures/axis.h"
#include "boxcars/report/report.h"

#include <math.h>

enum { MOST_ROWS = 12, MOST_RECORDED_ROWS = 21 };

static void copy_column(report_type *scratch, const table_type *table, size_t column,
                        const size_t *rows) {
    bool is_hidden = table->hides_odds && (table->columns[column].flags & ITEM_ODDS);
    value_type *values =
        report_column(scratch, scratch->tables, table->columns[column].heading, NULL, ITEM_MAIN);
    for (size_t i = 0; i < scratch->tables[0].row_count; i++) {
        char *text = table_text(table, rows[i], column);
        arena_keep(&scratch->memory, text);
        values[i] = value_numeral(is_hidden ? "" : text);
    }
}

void worksheet_tries_table(markup_type markup, const table_type *table, outline_type outline) {
    int64_t every = (int64_t)axis_round_step(ceil((double)table->row_count / MOST_ROWS));
    size_t rows[MOST_RECORDED_ROWS] = {0};
    size_t count = 0;
    for (size_t row = 0; row < table->row_count && count < MOST_RECORDED_ROWS; row++) {
        if (outline.is_record || (outline.first_step + (int64_t)row) % every == 0) {
            rows[count++] = row;
        }
    }
    report_type scratch = {0};
    report_table(&scratch, count);
    for (size_t column = 0; column < table->column_count; column++) {
        if (table_heading(table, column, MEDIUM_PRINT) != NULL) {
            copy_column(&scratch, table, column, rows);
        }
    }
    markup_open(markup, "tally");
    markup_table(markup, scratch.tables,
                 outline.curves == 1 ? markup_rows_in_thirds(scratch.tables) : SIZE_MAX);
    markup_close(markup);
    report_free(&scratch);
}
