#include "boxcars/tui/screens/run_figures.h"

#include "boxcars/charts/charts.h"
#include "boxcars/drawing/figures/figure_cells.h"
#include "boxcars/tui/screens/run_frame.h"

/* Tells a chart where the rows of the table are, if they are all in sight beside it. */
static room_type room_for(const user_interface_type *ui, area_type area) {
    const table_view_type *view = &ui->opened->table_view;
    area_type table = ui->frame.panels[PANEL_TABLE];
    room_type room = figure_cells_room(area);
    bool is_beside = table.width > 0 && table.y > area.y && table.x + table.width <= area.x;
    if (is_beside && view->blocks == 1 && !view->is_folded &&
        run_frame_table_height(ui, SIZE_MAX) <= table.height) {
        room.first_row = table.y + 1;
        room.row_height = view->row_height;
    }
    return room;
}

static void add_figure(user_interface_type *ui, size_t chart, area_type area) {
    run_frame_type *frame = &ui->frame;
    figure_type *figure = &frame->figures[frame->figure_count];
    *figure = charts_figure(&frame->charts.items[chart], room_for(ui, area));
    figure_hold_scale(figure, &ui->opened->scales[chart]);
    frame->figure_areas[frame->figure_count] = area;
    frame->figure_count++;
}

/* The columns that a chart is to have of this many: enough for a bar for each result, if it can. */
static int columns_for(const chart_type *chart, int columns) {
    int wanted = charts_columns_wanted(chart);
    return wanted <= columns ? wanted : charts_columns_needed(chart);
}

/* Two charts go side by side or one above the other. Where neither fits, this cuts nothing. */
static area_type cut_first_figure(const chart_type *first, const chart_type *second,
                                  area_type *area) {
    int wanted = charts_lines_wanted(first);
    int rows = wanted > 0 ? LARGER(wanted, area->height * 2 / 5) : area->height / 2;
    bool can_stack = area->height - rows >= RUN_FIGURES_SHORTEST;
    int first_columns = columns_for(first, area->width);
    int both_columns = first_columns + columns_for(second, area->width - 1 - first_columns);
    bool can_stand_beside = both_columns + 1 <= area->width;
    /* In a tall area they are better stacked, unless the second is a grid, which is square. */
    bool is_tall = area->width < 4 * area->height;
    bool prefers_stack = is_tall && charts_outline(second).kind != OUTLINE_GRID;
    if (can_stack && (prefers_stack || !can_stand_beside)) {
        return area_cut_top(area, rows);
    }
    if (!can_stand_beside) {
        return (area_type){0};
    }
    area_type left = area_cut_left(area, (area->width - 1) * first_columns / both_columns);
    area_cut_left(area, 1);
    return left;
}

void run_figures_arrange(user_interface_type *ui, area_type area) {
    const chart_list_type *charts = &ui->frame.charts;
    area.y--;
    area.height++;
    if (charts->count == 1) {
        add_figure(ui, 0, area);
    } else if (charts->count == 2) {
        area_type first = cut_first_figure(&charts->items[0], &charts->items[1], &area);
        if (first.width > 0) {
            add_figure(ui, 0, first);
            add_figure(ui, 1, area);
        } else {
            add_figure(ui, ui->frame.report.screen.foremost_chart, area);
        }
    }
}
