#include "boxcars/tui/screens/run_frame.h"

/* The smallest screen that counts as large. */
enum { LARGE_COLUMNS = 110, LARGE_ROWS = 32 };

bool run_frame_is_wide(const user_interface_type *ui) {
    return ui->whole.width >= LARGE_COLUMNS;
}

bool run_frame_is_tall(const user_interface_type *ui) {
    return ui->whole.height >= LARGE_ROWS;
}

area_type run_frame_give(run_frame_type *frame, panel_kind panel, area_type area) {
    frame->frames[panel] = area;
    frame->panels[panel] = area_inset(area, 1, 1);
    return frame->panels[panel];
}

int run_frame_widened(int narrowest, area_type area) {
    return narrowest + (area.width - RUN_FRAME_FULL_COLUMNS) * 2 / 5;
}

int run_frame_fit_table(user_interface_type *ui, int width, int blocks) {
    const report_type *report = &ui->frame.report;
    medium_kind medium = run_frame_is_wide(ui) ? MEDIUM_LARGE_SCREEN : MEDIUM_SCREEN;
    return table_view_fit(&ui->opened->table_view, report->tables, medium, width, blocks);
}

int run_frame_blocks_for(const user_interface_type *ui, int lines) {
    int rows = table_view_planned_rows(ui->frame.report.tables);
    int each = LARGER(lines - 1, 1);
    return rows > RUN_FRAME_USUAL_ROWS ? (rows + each - 1) / each : 1;
}

int run_frame_table_height(const user_interface_type *ui, size_t most_rows) {
    return table_view_height(&ui->opened->table_view, ui->frame.report.tables, most_rows);
}

int run_frame_test_height(const run_frame_type *frame, int width) {
    const char *test = frame->report.about.test;
    return test != NULL ? canvas_paragraph_height(width - 2, test) : 0;
}

void run_frame_place_test(run_frame_type *frame, area_type *area, int spare_rows) {
    int rows = run_frame_test_height(frame, area->width);
    frame->test = area_inset(area_cut_top(area, rows <= spare_rows ? rows : 0), 1, 0);
}
