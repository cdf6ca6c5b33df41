#include "boxcars/charts/printed_chart.h"

#include "boxcars/charts/charts.h"
#include "boxcars/drawing/figure_cells.h"

#include <stdlib.h>

enum { FEWEST_COLUMNS = 30, MOST_COLUMNS = 110, USUAL_LINES = 23 };

void printed_chart_write(FILE *stream, const chart_type *chart, const page_type *page) {
    int lines = charts_lines_wanted(chart);
    grid_type grid = {.palette = PALETTE_TEXT, .is_ascii = page->is_ascii};
    area_type area = grid_clear(&grid, CLAMPED(page->columns - 1, FEWEST_COLUMNS, MOST_COLUMNS),
                                lines > 0 ? lines : USUAL_LINES);
    figure_type figure = charts_figure(chart, figure_cells_room(area));
    figure_cells_draw(&grid, &figure, area);
    /* A page has no frame to fill, so one empty line will do for many. */
    bool follows_gap = true;
    fputc('\n', stream);
    for (int y = 0; y < grid.height; y++) {
        char *row = grid_row_text(&grid, y);
        bool is_gap = row[0] == '\0' && !figure_has_scale(&figure);
        if (!is_gap || !follows_gap) {
            fprintf(stream, "%s\n", row);
        }
        follows_gap = is_gap;
        free(row);
    }
    figure_free(&figure);
    grid_free(&grid);
}
