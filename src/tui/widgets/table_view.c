#include "boxcars/tui/widgets/table_view.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>

enum { MARGIN = 2, USUAL_GAP = 2, WIDEST_COLUMN = 40, NO_RULE_BELOW = 13 };

static int header_rows(const table_type *table, int height) {
    return height >= NO_RULE_BELOW || (size_t)height >= table->row_count + 2 ? 2 : 1;
}

static int width_with_gap(const table_view_type *view, const table_type *table, int gap) {
    int width = MARGIN - gap;
    for (size_t column = 0; column < table->column_count; column++) {
        width += view->widths[column] > 0 ? view->widths[column] + gap : 0;
    }
    return width;
}

int table_view_fit(table_view_type *view, const table_type *table, size_t selected, int height) {
    view->page = LARGER(height - header_rows(table, height), 1);
    size_t page = (size_t)view->page;
    if (selected != NO_ROW && (selected < view->top || selected >= view->top + page)) {
        bool is_far = selected + 1 < view->top || selected > view->top + page;
        size_t above = selected < view->top ? 0 : page - 1;
        above = is_far ? page / 2 : above;
        view->top = selected - SMALLER(above, selected);
    }
    view->top = SMALLER(view->top, table->row_count - SMALLER(page, table->row_count));
    for (size_t column = 0; column < table->column_count; column++) {
        int width = table_column_width(table, column, MEDIUM_SCREEN, view->top, page);
        /* Room for "100.00%" from the start. */
        if (width > 0 && table->row_count > 0 && !table->is_summary &&
            table_value(table, 0, column).kind != VALUE_TOTAL) {
            width = LARGER(width, table->columns[column].flags & ITEM_ODDS ? 6 : 5);
        }
        view->widths[column] = width == 0 ? 0 : CLAMPED(width, view->widths[column], WIDEST_COLUMN);
    }
    return width_with_gap(view, table, USUAL_GAP);
}

/* The heading is row NO_ROW. */
static void draw_row(const table_view_type *view, const table_type *table, size_t row,
                     area_type line, int gap, int style) {
    area_cut_left(&line, MARGIN);
    for (size_t column = 0; column < table->column_count; column++) {
        int width = view->widths[column];
        bool is_left = width > 0 && table_is_left_aligned(table, column);
        if (width > line.width && !is_left) {
            return; /* half a number would mislead */
        }
        if (width > 0) {
            char *text = table_text(table, row, column);
            area_type cell = area_cut_left(&line, width);
            canvas_text_within(cell, is_left ? 0 : LARGER(width - text_width(text), 0), 0,
                               cell.width, style, text);
            area_cut_left(&line, gap);
            free(text);
        }
    }
}

void table_view_draw(const table_view_type *view, const table_type *table, size_t selected,
                     area_type area) {
    int gap = 5;
    while (gap > 1 && width_with_gap(view, table, gap) > area.width) {
        gap--;
    }
    int width = SMALLER(width_with_gap(view, table, gap), area.width);
    int header = header_rows(table, area.height);
    area_type rows = area;
    draw_row(view, table, NO_ROW, area_cut_top(&rows, 1), gap, STYLE_STRONG);
    canvas_repeat(area_cut_top(&rows, header - 1), MARGIN, 0, width - MARGIN, STYLE_FAINT, "─");
    size_t end = SMALLER(view->top + (size_t)view->page, table->row_count);
    for (size_t row = view->top; row < end; row++) {
        area_type line = area_cut_top(&rows, 1);
        bool has_more = (row == view->top && row > 0) || (row + 1 == end && end < table->row_count);
        if (row == selected) {
            canvas_text(line, 0, 0, STYLE_CHOSEN, "▸");
        } else if (has_more) {
            canvas_text(line, 0, 0, STYLE_FAINT, row == view->top ? "↑" : "↓");
        }
        draw_row(view, table, row, line, gap, row == selected ? STYLE_CHOSEN : STYLE_PLAIN);
        canvas_hotspot(line, ACTION_PICK, (int64_t)row);
    }
}
