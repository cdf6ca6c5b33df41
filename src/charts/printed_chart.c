#include "boxcars/charts/printed_chart.h"

#include "boxcars/charts/charts.h"
#include "boxcars/drawing/figures/figure_cells.h"

#include <stdlib.h>

enum { FEWEST_COLUMNS = 30, MOST_COLUMNS = 110, USUAL_LINES = 23 };

/* Many lanes make a chart taller. Its titles and labels have the other lines. */
enum { LANE_LINES = 5, OTHER_LINES = 3 };

text_list_type printed_chart_lines(const chart_type *chart, int columns, bool is_ascii,
                                   arena_type *memory) {
    int lines = charts_lines_wanted(chart);
    int usual = LARGER(USUAL_LINES, LANE_LINES * (int)charts_outline(chart).lanes + OTHER_LINES);
    grid_type grid = {.palette = PALETTE_TEXT, .is_ascii = is_ascii};
    area_type area = grid_clear(&grid, CLAMPED(columns - 1, FEWEST_COLUMNS, MOST_COLUMNS),
                                lines > 0 ? lines : usual);
    figure_type figure = charts_figure(chart, figure_cells_room(area));
    figure_cells_draw(&grid, &figure, area);
    /* A page has no frame to fill, so one empty line will do for many. */
    bool follows_gap = true;
    text_list_type rows = {0};
    for (int y = 0; y < grid.height; y++) {
        char *row = grid_row_text(&grid, y);
        bool is_gap = row[0] == '\0' && !figure_has_scale(&figure);
        if (!is_gap || !follows_gap) {
            arena_add_text(memory, &rows, row);
        }
        follows_gap = is_gap;
        free(row);
    }
    figure_free(&figure);
    grid_free(&grid);
    return rows;
}

void printed_chart_write(FILE *stream, const chart_type *chart, const page_type *page) {
    arena_type memory = {0};
    text_list_type rows = printed_chart_lines(chart, page->columns, page->is_ascii, &memory);
    fputc('\n', stream);
    for (size_t i = 0; i < rows.count; i++) {
        fprintf(stream, "%s\n", rows.items[i]);
    }
    arena_free(&memory);
}
