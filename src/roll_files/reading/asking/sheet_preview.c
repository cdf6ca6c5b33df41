#include "boxcars/roll_files/reading/asking/sheet_preview.h"

#include "boxcars/support/number.h"

enum {
    FIRST_ROWS = 5,
    MOST_COLUMNS = 24,
    WIDEST_CELL = 16,
    WIDEST_LONE_CELL = 60,
    PAGE_WIDTH = 72
};

typedef struct {
    const row_type *rows[FIRST_ROWS + 1];
    size_t row_count;
    int widths[MOST_COLUMNS];
    size_t column_count;
    bool is_cut; /* there are more columns than fit */
} shown_rows_type;

static void fit_columns(shown_rows_type *preview) {
    size_t all = 0;
    for (size_t r = 0; r < preview->row_count; r++) {
        all = LARGER(all, preview->rows[r]->count);
    }
    int widest = all == 1 ? WIDEST_LONE_CELL : WIDEST_CELL;
    int room = PAGE_WIDTH - (int)sizeof "line";
    for (size_t c = 0; c < SMALLER(all, MOST_COLUMNS); c++) {
        int width = number_width((int64_t)c + 1);
        for (size_t r = 0; r < preview->row_count; r++) {
            width = LARGER(
                width, text_width(text_shortened(cell_at(preview->rows[r], c).text, widest).text));
        }
        room -= width + 2;
        if (room < 0) {
            break;
        }
        preview->widths[preview->column_count++] = width;
    }
    preview->is_cut = preview->column_count < all;
}

/* A NULL row gives the numbers of the columns. */
static void add_row(const shown_rows_type *preview, const row_type *row, text_type *text) {
    text_add(text, "%6s |", row != NULL ? number_plain((int64_t)row->line).text : "column");
    size_t count = row != NULL ? SMALLER(row->count, preview->column_count) : preview->column_count;
    int padding = 1;
    for (size_t c = 0; c < count; c++) {
        phrase_type cell = row != NULL ? text_shortened(row->cells[c].text, preview->widths[c])
                                       : number_plain((int64_t)c + 1);
        text_add(text, "%*s%s", padding, "", cell.text);
        padding = preview->widths[c] - text_width(cell.text) + 2;
    }
    text_add(text, "%s\n", row == NULL && preview->is_cut ? "  ..." : "");
}

void sheet_preview_add(const sheet_type *sheet, uint64_t line, text_type *text) {
    const sheet_pass_type *pass = &sheet->pass;
    shown_rows_type preview = {0};
    for (size_t r = 0; r < pass->sample_count; r++) {
        if (r < FIRST_ROWS || pass->sample[r].line == line) {
            preview.rows[preview.row_count++] = &pass->sample[r];
        }
    }
    fit_columns(&preview);
    add_row(&preview, NULL, text);
    for (size_t r = 0; r < preview.row_count; r++) {
        add_row(&preview, preview.rows[r], text);
    }
}
