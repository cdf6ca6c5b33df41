#include "boxcars/tui/screens/run_column.h"

#include "boxcars/charts/charts.h"
#include "boxcars/tui/screens/run_frame.h"

/* Widths and heights, frame and all. */
enum {
    USUAL_TABLE = 30,
    NARROWEST_TABLE = 25,
    NARROWEST_CHART = 38,
    NARROWEST_DICE = 12,
    LARGE_DICE = 14,
    ROOMY_DICE = 11,
    CRAMPED_DICE = 7,
};

/* What a frame takes of a width or a height. A table also keeps a column clear of it. */
enum { FRAME = 2, AROUND_TABLE = FRAME + 1 };

/* The fewest rows that the dice can do with, inside a frame. */
enum { SHORTEST_DICE = 5 };

/* The lines that a table has in the smallest column, and the most that one of its rows gets. */
enum { MOST_BORROWED_LINES = 12, TALLEST_ROW = 3 };

/* The width in which the chart has a bar for each result. */
static int chart_width(const run_frame_type *frame) {
    return frame->charts.count > 0 ? charts_columns_wanted(&frame->charts.items[0]) + FRAME : 0;
}

/* The rows of the table, if the chart has a row for each to be level with; or else 0. */
static int level_rows(const run_frame_type *frame) {
    if (frame->charts.count != 1) {
        return 0;
    }
    outline_type outline = charts_outline(&frame->charts.items[0]);
    return outline.kind == OUTLINE_ROWS ? (int)outline.down : 0;
}

/* The table has extra columns only out of width that the chart does not want. */
static int fit_usual(user_interface_type *ui, area_type area) {
    int most = area.width - NARROWEST_CHART - (area.width - RUN_FRAME_FULL_COLUMNS) / 2;
    int needed = run_frame_fit_table(ui, most - AROUND_TABLE, 1) + AROUND_TABLE;
    if (area.width - needed < chart_width(&ui->frame)) {
        needed = table_view_fit(&ui->opened->table_view, ui->frame.report.tables, MEDIUM_SCREEN,
                                most - AROUND_TABLE, 1) +
                 AROUND_TABLE;
    }
    int width = LARGER(needed, run_frame_widened(USUAL_TABLE, area));
    return SMALLER(width, area.width - USUAL_TABLE);
}

/* The table gives up its spare width too, or folds, if that is enough for the chart. */
static int fit_beside_chart(user_interface_type *ui, area_type area) {
    int usual = fit_usual(ui, area);
    int spare = area.width - chart_width(&ui->frame);
    if (spare >= usual || spare < NARROWEST_TABLE) {
        return usual;
    }
    bool fits = run_frame_fit_table(ui, spare - AROUND_TABLE, 1) + AROUND_TABLE <= spare;
    return fits ? spare : fit_usual(ui, area);
}

/* Bars can spare width once each result has one, or if they must share anyway. A grid or a curve
 * has a use for all of it. */
static int kept_for_chart(const run_frame_type *frame, area_type area, int usual) {
    if (frame->charts.count == 0 || charts_outline(frame->charts.items).kind != OUTLINE_BARS) {
        return area.width - usual;
    }
    int wanted = chart_width(frame);
    return LARGER(area.width * 2 / 5, wanted <= area.width - usual ? wanted : 0);
}

/* Fits the whole table under dice of this height, in blocks side by side. Returns the width of the
 * column, or 0 if the chart cannot spare it. */
static int fit_whole_table(user_interface_type *ui, area_type area, int usual, int dice_height) {
    int lines =
        area.height - dice_height - FRAME - run_frame_test_height(&ui->frame, usual - FRAME);
    int blocks = run_frame_blocks_for(ui, lines);
    if (blocks == 1) {
        return fit_beside_chart(ui, area);
    }
    int kept = kept_for_chart(&ui->frame, area, usual);
    int width = run_frame_fit_table(ui, area.width - kept - AROUND_TABLE, blocks) + AROUND_TABLE;
    const table_view_type *view = &ui->opened->table_view;
    if (view->blocks < blocks || view->is_folded) {
        return 0;
    }
    return LARGER(width, usual);
}

/* Returns the width of the column, and gives the lines that the table should have. */
static int fit_table(user_interface_type *ui, area_type area, int *lines) {
    static const int dice_heights[] = {ROOMY_DICE, CRAMPED_DICE};
    int usual = fit_beside_chart(ui, area);
    bool is_of_results = ui->frame.report.tables->positions != NULL;
    bool is_large = run_frame_is_wide(ui) && run_frame_is_tall(ui);
    for (size_t i = 0; i < LENGTH_OF(dice_heights) && is_large && is_of_results; i++) {
        int width = fit_whole_table(ui, area, usual, dice_heights[i]);
        *lines = run_frame_table_height(ui, SIZE_MAX);
        if (width > 0 && *lines + FRAME + dice_heights[i] <= area.height) {
            return width;
        }
    }
    fit_beside_chart(ui, area);
    int roomy = SMALLER(run_frame_table_height(ui, SIZE_MAX), area.height - FRAME - LARGE_DICE);
    *lines = LARGER(run_frame_table_height(ui, RUN_FRAME_USUAL_ROWS), roomy);
    return usual;
}

/* The dice sit above the table, so that the chart has the full height. */
static void arrange_stacked(user_interface_type *ui, area_type *area) {
    run_frame_type *frame = &ui->frame;
    int lines = 0;
    area_type column = area_cut_left(area, fit_table(ui, *area, &lines));
    int unscrolled = (int)frame->report.tables->unscrolled_rows;
    int level = level_rows(frame);
    if (level > 0 && ui->opened->table_view.blocks == 1) {
        int row_height = CLAMPED(MOST_BORROWED_LINES / level, 1, TALLEST_ROW);
        ui->opened->table_view.row_height = row_height;
        unscrolled *= row_height;
    }
    /* Any rows that the table asks for beyond the usual are taken from the dice. */
    int shortest = SHORTEST_DICE - LARGER(unscrolled - RUN_FRAME_USUAL_ROWS, 0);
    if (frame->scene.status[1] != NULL) {
        shortest++;
    }
    lines = LARGER(lines, unscrolled + 1);
    int spare = column.height - FRAME - lines - run_frame_test_height(frame, column.width - FRAME);
    int tallest = column.height * 3 / 5;
    if (spare >= shortest + FRAME && column.height > RUN_FRAME_FULL_ROWS - 3) {
        run_frame_give(frame, PANEL_DICE, area_cut_top(&column, SMALLER(spare, tallest)));
        column = run_frame_give(frame, PANEL_TABLE, column);
    } else {
        column = run_frame_give(frame, PANEL_DICE, column);
        tallest = column.height * 3 / 5;
        frame->panels[PANEL_DICE] = area_cut_top(&column, CLAMPED(spare, shortest, tallest));
    }
    run_frame_place_test(frame, &column,
                         column.height - run_frame_table_height(ui, RUN_FRAME_USUAL_ROWS));
    frame->panels[PANEL_TABLE] = column;
}

/* The table has the full height, between the dice and the chart, where that lets it be level with
 * rows that are taller or more. False if it does not. */
static bool arrange_abreast(user_interface_type *ui, area_type *area) {
    run_frame_type *frame = &ui->frame;
    int rows = level_rows(frame);
    int lines = area->height - FRAME - 1 - run_frame_test_height(frame, area->width);
    int row_height = rows > 0 ? SMALLER(lines / rows, TALLEST_ROW) : 0;
    bool gains_height = row_height > 1 && run_frame_is_wide(ui) && run_frame_is_tall(ui);
    if (!gains_height && (row_height == 0 || rows <= MOST_BORROWED_LINES)) {
        return false;
    }
    int table = run_frame_fit_table(ui, area->width / 4, 1) + AROUND_TABLE;
    if (gains_height) {
        table = LARGER(table, USUAL_TABLE);
    }
    int dice =
        SMALLER(run_frame_widened(NARROWEST_DICE, *area), area->width - table - NARROWEST_CHART);
    if (dice < NARROWEST_DICE) {
        return false;
    }
    ui->opened->table_view.row_height = row_height;
    run_frame_place_test(frame, area, RUN_FRAME_MOST_TEST_ROWS);
    run_frame_give(frame, PANEL_DICE, area_cut_left(area, dice));
    area_type inside = run_frame_give(frame, PANEL_TABLE, area_cut_left(area, table));
    frame->panels[PANEL_TABLE] =
        area_centre(inside, inside.width, run_frame_table_height(ui, SIZE_MAX));
    return true;
}

void run_column_arrange(user_interface_type *ui, area_type *area) {
    if (!arrange_abreast(ui, area)) {
        arrange_stacked(ui, area);
    }
}

void run_column_arrange_table(user_interface_type *ui, area_type *area) {
    run_frame_type *frame = &ui->frame;
    int most = SMALLER(area->width - NARROWEST_CHART, area->width * 11 / 20);
    int needed = run_frame_fit_table(ui, most - AROUND_TABLE, 1) + AROUND_TABLE;
    int width = SMALLER(LARGER(needed, area->width / 3), area->width - USUAL_TABLE);
    area_type inside = run_frame_give(frame, PANEL_TABLE, area_cut_left(area, width));
    run_frame_place_test(frame, &inside, RUN_FRAME_MOST_TEST_ROWS);
    frame->panels[PANEL_TABLE] = inside;
}

void run_column_arrange_table_alone(user_interface_type *ui, area_type area, int dice_width) {
    run_frame_type *frame = &ui->frame;
    run_frame_place_test(frame, &area, RUN_FRAME_MOST_TEST_ROWS);
    run_frame_give(frame, PANEL_DICE, area_cut_left(&area, dice_width));
    run_frame_fit_table(ui, area.width - AROUND_TABLE,
                        run_frame_blocks_for(ui, area.height - FRAME));
    run_frame_give(frame, PANEL_TABLE, area);
    frame->status = area_cut_bottom(&area, 1);
}
