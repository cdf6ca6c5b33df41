#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/tui/widgets/plot.h"

#include <inttypes.h>

static int widest(const int64_t *numbers, size_t count) {
    int64_t lowest = 0;
    int64_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        lowest = SMALLER(lowest, numbers[i]);
        highest = LARGER(highest, numbers[i]);
    }
    return LARGER(text_width(number_plain(lowest).text), text_width(number_plain(highest).text));
}

static void draw_numerals(area_type area, const chart_type *chart, int margin, int cell_width,
                          int cell_height) {
    const ways_type *ways = &chart->ways;
    int columns = (int)ways->sides[1];
    area = area_centre(area, margin + columns * cell_width, 1 + (int)ways->sides[0] * cell_height);
    for (int column = 0; column < columns; column++) {
        area_type cell = {area.x + margin + column * cell_width, area.y, cell_width, 1};
        canvas_text_centred(cell, 0, STYLE_SERIES_B, number_plain(ways->faces[1][column]).text);
    }
    for (size_t i = 0; i < ways->sides[0] * ways->sides[1]; i++) {
        size_t row = i / ways->sides[1];
        size_t column = i % ways->sides[1];
        area_type cell = {area.x + margin + (int)column * cell_width,
                          area.y + 1 + (int)row * cell_height, cell_width, cell_height};
        int middle = (cell_height - 1) / 2;
        bool is_chosen = ways->totals[i] == chart->selection;
        int style = is_chosen ? STYLE_CHOSEN | STYLE_INVERSE : STYLE_PLAIN;
        for (int y = 0; y < cell_height && is_chosen; y++) {
            canvas_repeat(cell, 0, y, cell_width, style, " ");
        }
        bool is_last = ways->has_last && ways->last[0] == row && ways->last[1] == column;
        const char *pattern = is_chosen ? "*%s*" : "%s";
        canvas_text_centred(
            cell, middle, style,
            text_phrase(is_last ? "[%s]" : pattern, number_plain(ways->totals[i]).text).text);
        canvas_hotspot(cell, ACTION_PICK_BAR, ways->totals[i]);
        if (column == 0) {
            canvas_text_right((area_type){area.x, cell.y, margin - 2, cell_height}, middle,
                              STYLE_SERIES, number_plain(ways->faces[0][row]).text);
            for (int y = 0; y < cell_height; y++) {
                canvas_text(area, margin - 1, cell.y - area.y + y, STYLE_FAINT, "│");
            }
        }
    }
}

/* The faces that fall in one of `cells` equal parts; at least one. */
static void faces_in(size_t sides, int cell, int cells, size_t range[2]) {
    range[0] = sides * (size_t)cell / (size_t)cells;
    range[1] = LARGER(sides * (size_t)(cell + 1) / (size_t)cells, range[0] + 1);
}

static void draw_patch(area_type area, const chart_type *chart, int x, int y) {
    const ways_type *ways = &chart->ways;
    size_t rows[2];
    size_t columns[2];
    faces_in(ways->sides[0], y, area.height, rows);
    faces_in(ways->sides[1], x, area.width, columns);
    bool is_chosen = false;
    bool is_last = false;
    for (size_t row = rows[0]; row < rows[1]; row++) {
        for (size_t column = columns[0]; column < columns[1]; column++) {
            is_chosen =
                is_chosen || ways->totals[row * ways->sides[1] + column] == chart->selection;
            is_last =
                is_last || (ways->has_last && ways->last[0] == row && ways->last[1] == column);
        }
    }
    canvas_text(area, x, y, is_chosen ? STYLE_CHOSEN : STYLE_FAINT, is_chosen ? "█" : "░");
    canvas_text(area, x, y, STYLE_STRONG, is_last ? "●" : "");
    canvas_hotspot((area_type){area.x + x, area.y + y, 1, 1}, ACTION_PICK_BAR,
                   ways->totals[rows[0] * ways->sides[1] + columns[0]]);
}

static void draw_shaded(area_type area, const chart_type *chart, int margin) {
    const ways_type *ways = &chart->ways;
    int height = SMALLER(area.height - 1, (int)ways->sides[0]);
    int sides = (int)ways->sides[1];
    int width = SMALLER(area.width - margin, LARGER(3 * height, sides));
    width -= width > sides ? width % sides : 0;
    area = area_centre(area, margin + width, height + 1);
    area_type labels = area_cut_left(&area, margin);
    area_type header = area_cut_top(&area, 1);
    labels.width--;
    canvas_text(header, 0, 0, STYLE_SERIES_B, number_plain(ways->faces[1][0]).text);
    canvas_text_right(header, 0, STYLE_SERIES_B, number_plain(ways->faces[1][sides - 1]).text);
    canvas_text_right(labels, 1, STYLE_SERIES, number_plain(ways->faces[0][0]).text);
    canvas_text_right(labels, height, STYLE_SERIES,
                      number_plain(ways->faces[0][ways->sides[0] - 1]).text);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            draw_patch(area, chart, x, y);
        }
    }
}

void plot_ways(area_type area, const chart_type *chart) {
    const ways_type *ways = &chart->ways;
    area_type legend = area_cut_top(&area, 1);
    area_cut_left(&legend, canvas_text(legend, 0, 0, STYLE_STRONG, chart->title) + 2);
    canvas_text_centred(area_cut_bottom(&area, area.height > 8), 0, STYLE_FAINT,
                        "first die down, second die across");
    int margin = widest(ways->faces[0], ways->sides[0]) + 2;
    int digits = LARGER(widest(ways->totals, ways->sides[0] * ways->sides[1]),
                        widest(ways->faces[1], ways->sides[1]));
    int cell_width = (area.width - margin) / (int)ways->sides[1];
    int cell_height = (area.height - 1) / (int)ways->sides[0];
    bool has_numerals = cell_width >= digits + 2 && cell_height >= 1;
    plot_legend(&legend, STYLE_STRONG, has_numerals ? "[ ]" : "●", "last roll");
    plot_legend(&legend, STYLE_CHOSEN, has_numerals ? "* *" : "█",
                text_phrase("makes %" PRId64, chart->selection).text);
    if (has_numerals) {
        draw_numerals(area, chart, margin, SMALLER(cell_width, LARGER(digits + 4, 3 * cell_height)),
                      cell_height);
    } else {
        draw_shaded(area, chart, margin);
    }
}
