#include "boxcars/charts/poster_table.h"

#include "boxcars/drawing/svg.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>

enum { MOST_ROWS = 100, MOST_ROWS_IN_BLOCK = 50, FEWEST_ROWS_IN_BLOCK = 10 };

/* These are in the poster's units. */
enum { TEXT_SIZE = 16, CHARACTER = 9, ROW_HEIGHT = 24, BLANK_ROW_HEIGHT = 36 };

/* These are in characters. */
enum { COLUMN_GAP = 2, BLOCK_GAP = 2, BLANK_WIDTH = 11, NARROWEST_CUT = 10 };

typedef struct {
    const table_type *table;
    int widths[TABLE_MOST_COLUMNS]; /* in characters; 0 for a column that is not printed */
    int block_width;                /* likewise, with a gap for each column */
    size_t rows;                    /* in all the blocks */
    size_t rows_in_block;
    int row_height;
} poster_plan_type;

/* If one block is too wide, its widest column is cut short. */
static void plan_columns(poster_plan_type *plan, int room) {
    const table_type *table = plan->table;
    size_t widest = 0;
    for (size_t column = 0; column < table->column_count; column++) {
        int width = table_column_width(table, column, MEDIUM_PRINT, 0, MOST_ROWS);
        if (width > 0 && table->is_blank && table_is_left_aligned(table, column)) {
            width = LARGER(width, BLANK_WIDTH);
        }
        plan->widths[column] = width;
        plan->block_width += width > 0 ? width + COLUMN_GAP : 0;
        widest = width > plan->widths[widest] ? column : widest;
    }
    int cut = CLAMPED(plan->block_width - room, 0, plan->widths[widest] - NARROWEST_CUT);
    plan->widths[widest] -= cut;
    plan->block_width -= cut;
}

static poster_plan_type make_plan(const table_type *table, int room) {
    poster_plan_type plan = {table, .row_height = table->is_blank ? BLANK_ROW_HEIGHT : ROW_HEIGHT};
    plan_columns(&plan, room);
    size_t blocks = (size_t)LARGER((room + BLOCK_GAP) / (plan.block_width + BLOCK_GAP), 1);
    plan.rows = SMALLER(table->row_count, SMALLER(blocks * MOST_ROWS_IN_BLOCK, MOST_ROWS));
    plan.rows_in_block =
        LARGER((plan.rows + blocks - 1) / blocks, SMALLER(plan.rows, FEWEST_ROWS_IN_BLOCK));
    return plan;
}

static void write_cell(FILE *stream, const poster_plan_type *plan, size_t row, size_t column, int x,
                       int y) {
    int width = plan->widths[column];
    bool is_left = table_is_left_aligned(plan->table, column);
    char *text = table_text(plan->table, row, column);
    phrase_type attributes =
        text_phrase("class=\"cell\"%s%s", is_left ? "" : " text-anchor=\"end\"",
                    row == NO_ROW ? " font-weight=\"bold\"" : "");
    svg_text(stream, is_left ? x : x + width * CHARACTER, y, TEXT_SIZE, attributes.text,
             text_shortened(text, width).text);
    free(text);
}

/* Given NO_ROW, it writes the headings. The row stands on a line at `y`. */
static void write_row(FILE *stream, const poster_plan_type *plan, size_t row, int x, int y) {
    const char *ink = row == NO_ROW || plan->table->is_blank ? "black" : "#ccc";
    fprintf(stream, "<path d=\"M%d %dh%d\" stroke=\"%s\"/>\n", x, y, plan->block_width * CHARACTER,
            ink);
    for (size_t column = 0; column < plan->table->column_count; column++) {
        if (plan->widths[column] == 0) {
            continue;
        }
        if (plan->table->is_blank && column > 0) {
            fprintf(stream, "<path d=\"M%d %dv-%d\" stroke=\"black\"/>\n", x, y, plan->row_height);
        }
        write_cell(stream, plan, row, column, x + CHARACTER, y - TEXT_SIZE / 2 + 1);
        x += (plan->widths[column] + COLUMN_GAP) * CHARACTER;
    }
}

static void write_blocks(FILE *stream, const poster_plan_type *plan, int x, int top) {
    for (size_t first = 0; first < plan->rows; first += plan->rows_in_block) {
        int y = top + plan->row_height;
        write_row(stream, plan, NO_ROW, x, y);
        for (size_t row = first; row < SMALLER(first + plan->rows_in_block, plan->rows); row++) {
            y += plan->row_height;
            write_row(stream, plan, row, x, y);
        }
        x += (plan->block_width + BLOCK_GAP) * CHARACTER;
    }
}

static int write_note(FILE *stream, int x, int y, const char *note) {
    if (stream != NULL) {
        svg_text(stream, x, y + ROW_HEIGHT, TEXT_SIZE, "font-style=\"italic\"", note);
    }
    return y + ROW_HEIGHT;
}

double poster_table_write(FILE *stream, const table_type *table, area_type area) {
    poster_plan_type plan = make_plan(table, area.width / CHARACTER);
    if (stream != NULL) {
        write_blocks(stream, &plan, area.x, area.y);
    }
    int y = area.y + (plan.rows > 0 ? ((int)plan.rows_in_block + 1) * plan.row_height : 0);
    if (table->caption != NULL) {
        y = write_note(stream, area.x, y, table->caption);
    }
    if (plan.rows < table->row_count) {
        y = write_note(
            stream, area.x, y,
            text_phrase("These are the first %zu of %s. Every other format has them all.",
                        plan.rows, number_of(table->row_count, "row").text)
                .text);
    }
    return y + ROW_HEIGHT / 2.0;
}
