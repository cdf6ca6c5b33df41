#include "boxcars/tui/widgets/file_page_view.h"

#include "boxcars/support/number.h"

enum {
    WORD_WIDTH = 5,
    SIGNS_WIDTH = 2, /* one on each side of a cell */
    USUAL_WIDEST = 10,
    WIDEST = 40,
    FEWEST_ROWS_TO_LOOK_AHEAD = 4,
};

static int number_room(const file_page_type *page) {
    return LARGER(number_width((int64_t)page->line_count), 2);
}

/* The cursor's sign, a line's number, and a word for what becomes of it. */
static int margin_width(const file_page_type *page) {
    return 1 + number_room(page) + 1 + WORD_WIDTH;
}

static int column_width(const file_page_type *page, size_t column, area_type area) {
    const page_column_type *own = file_page_column(page, column);
    size_t share = (size_t)LARGER(area.width - margin_width(page), 0) / page->column_count;
    int widest = CLAMPED((int)share - SIGNS_WIDTH, USUAL_WIDEST, WIDEST);
    int width = number_width((int64_t)column + 1);
    if (own != NULL) {
        width = LARGER(width, own->width > 0 ? own->width : own->other_width);
        width = LARGER(width, own->role != NULL ? text_width(own->role) : 0);
    }
    return SMALLER(width, widest) + SIGNS_WIDTH;
}

static bool pins_header(const file_page_view_type *view, const file_page_type *page) {
    return page->header.number > 0 && page->header.number < view->top;
}

void file_page_view_move(file_page_view_type *view, const file_page_type *page,
                         action_type action) {
    int64_t line = (int64_t)view->cursor.line;
    int64_t column = (int64_t)view->cursor.column;
    if (action.kind == ACTION_MOVE) {
        line += action.value;
    } else if (action.kind == ACTION_SCROLL) {
        line += action.value * KEYS_WHEEL_ROWS;
    } else if (action.kind == ACTION_PAGE) {
        line += action.value * LARGER(view->rows, 1);
    } else if (action.kind == ACTION_EDGE) {
        line += action.value * (int64_t)page->line_count;
    } else if (action.kind == ACTION_ACROSS) {
        column += action.value;
    } else if (action.kind == ACTION_PICK_CELL) {
        int64_t picked_line = action.value / FILE_PAGE_VIEW_STRIDE;
        int64_t picked_column = action.value % FILE_PAGE_VIEW_STRIDE;
        line = picked_line > 0 ? picked_line : line;
        column = picked_column > 0 ? picked_column - 1 : column;
    }
    view->cursor.line = (uint64_t)CLAMPED(line, 1, (int64_t)page->line_count);
    view->cursor.column = (size_t)CLAMPED(column, 0, (int64_t)page->column_count - 1);
}

/* Scrolls as little as it can. Where there is room, a line shows beyond the cursor. */
static uint64_t find_top(const file_page_view_type *view, const file_page_type *page, int rows) {
    int64_t line = (int64_t)view->cursor.line;
    int64_t beyond = rows > FEWEST_ROWS_TO_LOOK_AHEAD ? 1 : 0;
    int64_t top = CLAMPED((int64_t)view->top, line + beyond + 1 - rows, line - beyond);
    return (uint64_t)CLAMPED(top, 1, (int64_t)page->line_count + 1 - rows);
}

static void fit_lines(file_page_view_type *view, const file_page_type *page, int height) {
    bool is_past_header =
        page->header.number > 0 && page->header.number < find_top(view, page, height);
    view->rows = LARGER(height - (is_past_header ? 1 : 0), 1);
    view->top = find_top(view, page, view->rows);
}

/* How many whole columns fit, from this one on. */
static size_t count_columns(const file_page_type *page, size_t left, area_type area) {
    int room = area.width - margin_width(page) - 1;
    size_t end = left;
    while (end < page->column_count && (room -= column_width(page, end, area)) >= 0) {
        end++;
    }
    return LARGER(end - left, 1);
}

void file_page_view_fit(file_page_view_type *view, const file_page_type *page, area_type area) {
    size_t column = view->cursor.column;
    fit_lines(view, page, area.height - (page->has_roles ? 2 : 1));
    view->left = CLAMPED(view->left, column - SMALLER(column, (size_t)area.width), column);
    while (view->left + count_columns(page, view->left, area) <= column) {
        view->left++;
    }
    while (view->left > 0 &&
           view->left - 1 + count_columns(page, view->left - 1, area) >= page->column_count) {
        view->left--;
    }
    view->columns = count_columns(page, view->left, area);
}

bool file_page_view_is_on_page(const file_page_view_type *view, const file_page_type *page) {
    /* A page always reaches further from its middle than this. */
    uint64_t rows = (uint64_t)SMALLER(view->rows, FILE_PAGE_LINES / 3);
    size_t columns = SMALLER(view->columns, FILE_PAGE_COLUMNS / 3);
    uint64_t line = view->cursor.line;
    size_t column = view->cursor.column;
    return page->line_count == 0 ||
           (file_page_line(page, line > rows ? line - rows : 1) != NULL &&
            file_page_line(page, SMALLER(line + rows, page->line_count)) != NULL &&
            file_page_column(page, column - SMALLER(column, columns)) != NULL &&
            file_page_column(page, column + columns) != NULL);
}

/* How far a column starts from the margin. */
static int offset_of(const file_page_view_type *view, const file_page_type *page, size_t column,
                     area_type area) {
    int offset = 0;
    for (size_t before = view->left; before < column; before++) {
        offset += column_width(page, before, area);
    }
    return offset;
}

/* Columns are narrow, so a single sign marks the cut. */
static phrase_type fit(const char *text, int width) {
    if (text_width(text) <= width) {
        return text_phrase("%s", text);
    }
    return text_phrase("%.*s›", (int)text_fit(text, width - 1), text);
}

static void add_hotspot(area_type area, uint64_t line, size_t column) {
    canvas_hotspot(area, ACTION_PICK_CELL, (int64_t)line * FILE_PAGE_VIEW_STRIDE + (int64_t)column);
}

static void draw_numbers(const file_page_view_type *view, const file_page_type *page,
                         const selection_type *selection, area_type area, area_type rows) {
    area_type margin = area_cut_left(&rows, margin_width(page));
    canvas_text(margin, 1, 0, STYLE_FAINT, "column");
    canvas_text_right(margin, 0, STYLE_ACCENT, view->left > 0 ? "←" : "");
    for (size_t column = view->left; column < view->left + view->columns; column++) {
        area_type place = area_cut_left(&rows, column_width(page, column, area));
        const page_column_type *own = file_page_column(page, column);
        bool is_in = revision_has_column(selection, column) ||
                     (selection->has_more_columns &&
                      column > selection->columns[selection->column_count - 1]);
        int style = is_in ? STYLE_ACCENT : STYLE_FAINT;
        canvas_text(place, 1, 0, style, text_phrase("%zu%s", column + 1, is_in ? "✓" : "").text);
        if (own != NULL && own->role != NULL) {
            canvas_text(place, 1, 1, style,
                        fit(text_excerpt(own->role).text, place.width - 1).text);
        }
        add_hotspot(place, 0, column + 1);
    }
    if (view->left + view->columns < page->column_count) {
        canvas_text_right(rows, 0, STYLE_ACCENT, "→");
    }
}

static void draw_margin(const file_page_type *page, const page_line_type *line, area_type margin) {
    static const char *const words[LINE_KINDS] = {
        [LINE_ROLLS] = "✓",       [LINE_HEADING] = "head", [LINE_SKIPPED] = "bad",
        [LINE_SUMMARY] = "total", [LINE_NO_ROLL] = "",     [LINE_FILTERED] = "out",
        [LINE_UNCHOSEN] = "out",  [LINE_TITLE] = "title",  [LINE_COMMENT] = "note",
        [LINE_BLANK] = "",        [LINE_RULE] = ""};
    static const int styles[LINE_KINDS] = {
        [LINE_ROLLS] = STYLE_ACCENT, [LINE_HEADING] = STYLE_STRONG, [LINE_SKIPPED] = STYLE_ERROR};
    int x = 1 + number_room(page) + 1;
    if (line->is_doubted) {
        canvas_text(margin, x, 0, STYLE_CHOSEN, "doubt");
    } else {
        canvas_text(margin, x, 0,
                    styles[line->kind] != STYLE_NONE ? styles[line->kind] : STYLE_FAINT,
                    words[line->kind]);
    }
}

/* Its text may run on beyond its place, as far as `room` goes. */
static void draw_cell(page_cell_type cell, int style, area_type place, area_type room) {
    static const char *const signs[][2] = {[USE_NONE] = {" ", ""},
                                           [USE_COUNTED] = {"[", "]"},
                                           [USE_DOUBTED] = {"?", ""},
                                           [USE_BAD] = {"!", ""}};
    const char *const *own = signs[cell.use];
    phrase_type text = fit(file_page_cell_text(cell).text, room.width - 1 - text_width(own[1]));
    canvas_repeat(place, 0, 0, place.width, style, " ");
    canvas_text(room, 0, 0, style, text_phrase("%s%s%s", own[0], text.text, own[1]).text);
}

/* From right to left, so that each cell knows how many empty ones follow it. */
static void draw_cells(const file_page_view_type *view, const file_page_type *page,
                       const page_line_type *line, area_type area, area_type row) {
    static const int styles[] = {[USE_NONE] = STYLE_FAINT,
                                 [USE_COUNTED] = STYLE_ACCENT,
                                 [USE_DOUBTED] = STYLE_CHOSEN,
                                 [USE_BAD] = STYLE_ERROR};
    int x = row.x + offset_of(view, page, view->left + view->columns, area);
    int end = row.x + row.width;
    for (size_t column = view->left + view->columns; column-- > view->left;) {
        page_cell_type cell = file_page_cell(page, line, column);
        area_type place = {.y = row.y, .width = column_width(page, column, area), .height = 1};
        x -= place.width;
        place.x = x;
        if (cell.text[0] != '\0' || cell.use == USE_BAD) {
            draw_cell(cell, line->kind == LINE_HEADING ? STYLE_STRONG : styles[cell.use], place,
                      (area_type){x, row.y, end - x, 1});
            end = x;
        }
    }
}

/* Prose runs across the columns, and the cursor shows through it. */
static void draw_prose(const char *prose, area_type row, area_type cursor) {
    phrase_type text = text_shortened(prose, SMALLER(row.width - 1, 2 * WIDEST));
    canvas_text(row, 1, 0, STYLE_FAINT, text.text);
    canvas_repeat(cursor, 0, 0, cursor.width, STYLE_STRONG | STYLE_INVERSE, " ");
    canvas_text(cursor, row.x + 1 - cursor.x, 0, STYLE_STRONG | STYLE_INVERSE, text.text);
}

/* The line is NULL while its page is being fetched. */
static void draw_line(const file_page_view_type *view, const file_page_type *page, uint64_t number,
                      area_type area, area_type row) {
    const page_line_type *line =
        number == page->header.number ? &page->header : file_page_line(page, number);
    bool is_current = number == view->cursor.line;
    area_type margin = area_cut_left(&row, margin_width(page));
    canvas_text(margin, 0, 0, STYLE_ACCENT, is_current ? "▸" : "");
    canvas_text(margin, 1 + number_room(page) - number_width((int64_t)number), 0,
                is_current ? STYLE_STRONG : STYLE_FAINT, number_plain((int64_t)number).text);
    add_hotspot(margin, number, 0);
    if (line == NULL) {
        canvas_text(row, 1, 0, STYLE_FAINT, "...");
        return;
    }
    draw_margin(page, line, margin);
    area_type rest = row;
    for (size_t column = view->left; column < view->left + view->columns; column++) {
        add_hotspot(area_cut_left(&rest, column_width(page, column, area)), number, column + 1);
    }
    rest = row;
    area_cut_left(&rest, offset_of(view, page, view->cursor.column, area));
    area_type cursor = rest;
    cursor.width =
        is_current ? SMALLER(column_width(page, view->cursor.column, area), rest.width) : 0;
    if (line->prose != NULL) {
        draw_prose(line->prose, row, cursor);
        return;
    }
    draw_cells(view, page, line, area, row);
    if (is_current) {
        draw_cell(file_page_cell(page, line, view->cursor.column), STYLE_STRONG | STYLE_INVERSE,
                  cursor, rest);
    }
}

void file_page_view_draw(const file_page_view_type *view, const file_page_type *page,
                         const selection_type *selection, area_type area) {
    area_type rest = area;
    draw_numbers(view, page, selection, area, area_cut_top(&rest, page->has_roles ? 2 : 1));
    if (pins_header(view, page)) {
        draw_line(view, page, page->header.number, area, area_cut_top(&rest, 1));
    }
    for (uint64_t number = view->top; number <= page->line_count && rest.height > 0; number++) {
        draw_line(view, page, number, area, area_cut_top(&rest, 1));
    }
}
