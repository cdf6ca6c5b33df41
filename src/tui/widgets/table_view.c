#include "boxcars/tui/widgets/table_view.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>

/* Columns are measured over this many rows on each side of the selection. */
enum { MARGIN = 2, WIDEST_GAP = 5, WIDEST_COLUMN = 40, MEASURED_ROWS = 50 };

static bool is_shown(const table_view_type *view, const table_type *table, size_t column) {
    return column < table->column_count && table_heading(table, column, view->medium) != NULL;
}

static bool is_under(const table_view_type *view, const table_type *table, size_t column) {
    return view->is_folded && is_shown(view, table, column) &&
           (table->columns[column].flags & ITEM_FOLDS);
}

/* The width of a column and any that is folded under it; 0 if it has no place of its own. */
static int width_of(const table_view_type *view, const table_type *table, size_t column) {
    if (!is_shown(view, table, column) || is_under(view, table, column)) {
        return 0;
    }
    return LARGER(view->widths[column],
                  is_under(view, table, column + 1) ? view->widths[column + 1] : 0);
}

static int width_with_gap(const table_view_type *view, const table_type *table, int gap) {
    int width = SMALLER(gap, MARGIN) - gap;
    for (size_t column = 0; column < table->column_count; column++) {
        width += width_of(view, table, column) > 0 ? width_of(view, table, column) + gap : 0;
    }
    return width;
}

int table_view_fit(table_view_type *view, const table_type *table, size_t selected,
                   medium_kind medium, int width) {
    size_t first = selected == NO_ROW ? 0 : selected - SMALLER(selected, MEASURED_ROWS);
    bool can_fold = false;
    for (size_t column = 0; column < table->column_count; column++) {
        int wanted = table_column_width(table, column, medium, first, 2 * (size_t)MEASURED_ROWS);
        view->widths[column] = CLAMPED(wanted, view->widths[column], WIDEST_COLUMN);
        can_fold = can_fold || (wanted > 0 && (table->columns[column].flags & ITEM_FOLDS));
    }
    /* All that the medium has, if it fits; or else the fewest columns; or else those folded. */
    view->is_folded = false;
    view->medium = medium;
    view->medium = width_with_gap(view, table, 2) <= width ? medium : MEDIUM_SCREEN;
    view->is_folded = can_fold && width_with_gap(view, table, 1) > width;
    return width_with_gap(view, table, view->medium == MEDIUM_LARGE_SCREEN ? 2 : 1);
}

static int lines_for_each_row(const table_view_type *view) {
    return view->is_folded ? 2 : 1;
}

int table_view_height(const table_view_type *view, size_t rows) {
    return ((int)SMALLER(rows, INT16_MAX) + 1) * lines_for_each_row(view);
}

void table_view_scroll(table_view_type *view, const table_type *table, size_t selected,
                       int height) {
    view->page = LARGER(height / lines_for_each_row(view) - 1, 1);
    size_t page = (size_t)view->page;
    if (selected != NO_ROW && (selected < view->top || selected >= view->top + page)) {
        bool is_far = selected + 1 < view->top || selected > view->top + page;
        size_t above = selected < view->top ? 0 : page - 1;
        above = is_far ? page / 2 : above;
        view->top = selected - SMALLER(above, selected);
    }
    view->top = SMALLER(view->top, table->row_count - SMALLER(page, table->row_count));
}

static void draw_cell(const table_type *table, size_t row, size_t column, area_type cell, int y,
                      int style) {
    char *text = table_text(table, row, column);
    /* A folded cell lines up with the one above it. */
    int x = table_is_left_aligned(table, column - (size_t)y)
                ? 0
                : LARGER(cell.width - text_width(text), 0);
    canvas_text_within(cell, x, y, cell.width, style, text);
    free(text);
}

/* The heading is row NO_ROW. */
static void draw_row(const table_view_type *view, const table_type *table, size_t row,
                     area_type lines, int gap, int style) {
    for (int y = 0; y < lines.height; y++) {
        canvas_repeat(lines, 0, y, lines.width, style, " ");
    }
    area_cut_left(&lines, SMALLER(gap, MARGIN));
    for (size_t column = 0; column < table->column_count; column++) {
        int width = width_of(view, table, column);
        if (width > lines.width && !table_is_left_aligned(table, column)) {
            return; /* half a number would mislead */
        }
        if (width > 0) {
            area_type cell = area_cut_left(&lines, width);
            bool has_second = is_under(view, table, column + 1);
            draw_cell(table, row, column, cell, 0,
                      has_second && row == NO_ROW ? STYLE_PLAIN : style);
            if (has_second) {
                draw_cell(table, row, column + 1, cell, 1,
                          style == STYLE_PLAIN ? STYLE_STRONG : style);
            }
            area_cut_left(&lines, gap);
        }
    }
}

const char *table_view_marker(size_t row, size_t selected, size_t top, size_t end, size_t count) {
    if (row == selected) {
        return "▸";
    }
    if (row == top && row > 0) {
        return "↑";
    }
    if (row + 1 == end && end < count) {
        return "↓";
    }
    return "";
}

void table_view_draw(const table_view_type *view, const table_type *table, size_t selected,
                     size_t lit, area_type area) {
    int gap = WIDEST_GAP;
    while (gap > 1 && width_with_gap(view, table, gap) >= area.width) {
        gap--;
    }
    area = area_centre(area, width_with_gap(view, table, gap) + 1, area.height);
    int lines = lines_for_each_row(view);
    draw_row(view, table, NO_ROW, area_cut_top(&area, lines), gap, STYLE_STRONG);
    size_t end = SMALLER(view->top + (size_t)view->page, table->row_count);
    for (size_t row = view->top; row < end; row++) {
        area_type line = area_cut_top(&area, lines);
        int style = row == selected ? STYLE_CHOSEN : STYLE_PLAIN;
        style = row == lit ? STYLE_LIT | STYLE_INVERSE : style;
        draw_row(view, table, row, line, gap, style);
        canvas_text(line, 0, 0, style,
                    table_view_marker(row, selected, view->top, end, table->row_count));
        canvas_hotspot(line, ACTION_PICK, (int64_t)row);
    }
}
