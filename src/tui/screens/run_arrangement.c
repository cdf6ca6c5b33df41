#include "boxcars/tui/screens/run_arrangement.h"

#include "boxcars/charts/charts.h"
#include "boxcars/drawing/figures/figure_cells.h"
#include "boxcars/engine/runs/result.h"
#include "boxcars/tui/screens/findings.h"
#include "boxcars/tui/screens/lesson_panel.h"
#include "boxcars/tui/screens/question.h"

enum {
    FULL_COLUMNS = 80,
    FULL_ROWS = 24,
    LARGE_COLUMNS = 110,
    LARGE_ROWS = 32,
    NARROWEST_TABLE = 30, /* these three with their frames */
    NARROWEST_CHART = 38,
    NARROWEST_DICE = 19,
    SMALL_DICE_WIDTH = 10,
    SMALLEST_DICE_WIDTH = 7,
    SHORTEST_DICE = 5,
    USUAL_TABLE_ROWS = 11,
    SHORTEST_FIGURE = 13,
    SHORTEST_CHART = 8, /* these two with their frames */
    SHORTEST_GRID = 6,
    SHORTEST_UNDER_TEST = 9,
    FOOT_ROWS = 3,
    USUAL_PANEL_ROWS = FULL_ROWS - 2 - FOOT_ROWS,
    MOST_TEST_ROWS = 2, /* above a panel that is shown alone */
};

static bool is_small(const user_interface_type *ui) {
    return ui->whole.width < FULL_COLUMNS || ui->whole.height < FULL_ROWS;
}

static bool is_wide(const user_interface_type *ui) {
    return ui->whole.width >= LARGE_COLUMNS;
}

bool run_arrangement_is_one_panel(const user_interface_type *ui) {
    return ui->is_big || ui->opened->is_reading ||
           (is_small(ui) && !(question_where(ui) & IN_GRID));
}

panel_kind run_arrangement_panel(const user_interface_type *ui) {
    const open_experiment_type *opened = ui->opened;
    if (opened->is_reading) {
        return PANEL_FINDINGS;
    }
    if (opened->panel != PANEL_KINDS) {
        return opened->panel;
    }
    /* Big starts on the dice while they are rolling, unless the chart shows what they do. */
    const run_type *run = opened->run;
    bool is_acted_out = run->slow_rolls > 0 ||
                        (opened->pace.is_following && run->counted.expression.rule_count > 1);
    return ui->is_big && !run->is_finished && !is_acted_out ? PANEL_DICE : PANEL_CHART;
}

static area_type give_frame(run_frame_type *frame, panel_kind panel, area_type area) {
    frame->frames[panel] = area;
    return frame->panels[panel] = area_inset(area, 1, 1);
}

static void add_figure(user_interface_type *ui, size_t chart, area_type area) {
    run_frame_type *frame = &ui->frame;
    figure_type *figure = &frame->figures[frame->figure_count];
    *figure = charts_figure(&frame->report.screen.charts[chart], figure_cells_room(area));
    figure_hold_scale(figure, &ui->opened->scales[chart]);
    frame->figure_areas[frame->figure_count++] = area;
}

/* Two charts go side by side or one above the other. Where neither fits, this cuts nothing. */
static area_type cut_first_figure(const chart_type charts[2], area_type *area) {
    int wanted = charts_lines_wanted(&charts[0]);
    int needed[] = {charts_columns_needed(&charts[0]), charts_columns_needed(&charts[1])};
    bool is_tall = area->width < 4 * area->height;
    int rows = wanted > 0 ? LARGER(wanted, area->height * 2 / 5) : area->height / 2;
    bool can_stack = area->height - rows >= SHORTEST_FIGURE;
    if (needed[0] + 1 + needed[1] <= area->width &&
        !(is_tall && can_stack && charts[1].kind != CHART_FACES)) {
        area_type first =
            area_cut_left(area, (area->width - 1) * needed[0] / (needed[0] + needed[1]));
        area_cut_left(area, 1);
        return first;
    }
    return can_stack ? area_cut_top(area, rows) : (area_type){0};
}

/* Their titles go in the frame above the area. */
static void arrange_figures(user_interface_type *ui, area_type area) {
    const contents_type *contents = &ui->frame.report.screen;
    area.y--;
    area.height++;
    if (contents->chart_count > 1) {
        area_type first = cut_first_figure(contents->charts, &area);
        if (first.width > 0) {
            add_figure(ui, 0, first);
        }
    }
    if (contents->chart_count > 0) {
        size_t last = contents->chart_count - 1;
        add_figure(ui, ui->frame.figure_count > 0 || contents->charts[last].is_foremost ? last : 0,
                   area);
    }
}

static int fit_table(user_interface_type *ui, int width) {
    const report_type *report = &ui->frame.report;
    return table_view_fit(&ui->opened->table_view, report->tables, report->selected,
                          is_wide(ui) ? MEDIUM_LARGE_SCREEN : MEDIUM_SCREEN, width);
}

static int table_height(const user_interface_type *ui, size_t most_rows) {
    const table_type *table = ui->frame.report.tables;
    return table_view_height(&ui->opened->table_view,
                             SMALLER(LARGER(table->row_count, table->planned_rows), most_rows));
}

static int extra_rows(const user_interface_type *ui) {
    const table_type *table = ui->frame.report.tables;
    return table->is_whole && table->row_count == USUAL_TABLE_ROWS + 1;
}

/* Where rows are short, the heading goes in the top of the frame. */
static void frame_table(user_interface_type *ui, area_type area) {
    area_type inside = give_frame(&ui->frame, PANEL_TABLE, area);
    if (inside.height < table_height(ui, USUAL_TABLE_ROWS)) {
        ui->frame.panels[PANEL_TABLE].y--;
        ui->frame.panels[PANEL_TABLE].height++;
    }
}

/* The left side gets two in five of a large terminal's extra columns, and the chart the rest. */
static int widened(int narrowest, area_type area) {
    return narrowest + (area.width - FULL_COLUMNS) * 2 / 5;
}

/* A short, wide table goes across the top, and the dice beside the charts. */
static void arrange_summary(user_interface_type *ui, area_type *area) {
    fit_table(ui, area->width - 2);
    frame_table(ui, area_cut_top(area, SMALLER(table_height(ui, SIZE_MAX) + 1 +
                                                   (ui->whole.height >= LARGE_ROWS),
                                               area->height / 2)));
    give_frame(&ui->frame, PANEL_DICE, area_cut_left(area, widened(NARROWEST_DICE, *area)));
}

static int test_height(const run_frame_type *frame, int width) {
    return frame->report.test != NULL ? canvas_paragraph_height(width - 2, frame->report.test) : 0;
}

/* Takes rows for a test's question, if the area can spare enough for all of it. */
static void place_test(run_frame_type *frame, area_type *area, int spare_rows) {
    int rows = test_height(frame, area->width);
    frame->test = area_inset(area_cut_top(area, rows <= spare_rows ? rows : 0), 1, 0);
}

/* The dice sit above the table, so that the chart has the full height. */
static void arrange_column(user_interface_type *ui, area_type *area) {
    run_frame_type *frame = &ui->frame;
    int most = area->width - NARROWEST_CHART - (area->width - FULL_COLUMNS) / 2;
    int width = LARGER(fit_table(ui, most - 3) + 3, widened(NARROWEST_TABLE, *area));
    area_type column = area_cut_left(area, SMALLER(width, area->width - NARROWEST_TABLE));
    int spare = column.height - 2 - table_height(ui, USUAL_TABLE_ROWS) - extra_rows(ui) -
                test_height(frame, column.width - 2);
    int shortest = SHORTEST_DICE + (frame->report.status[1] != NULL) - extra_rows(ui);
    if (spare >= shortest + 2 && column.height > FULL_ROWS - 3) {
        give_frame(frame, PANEL_DICE, area_cut_top(&column, SMALLER(spare, column.height * 3 / 5)));
        column = give_frame(frame, PANEL_TABLE, column);
    } else {
        column = give_frame(frame, PANEL_DICE, column);
        frame->panels[PANEL_DICE] =
            area_cut_top(&column, CLAMPED(spare, shortest, column.height * 3 / 5));
    }
    place_test(frame, &column, column.height - table_height(ui, USUAL_TABLE_ROWS));
    frame->panels[PANEL_TABLE] = column;
}

static bool needs_room(const user_interface_type *ui) {
    const contents_type *contents = &ui->frame.report.screen;
    return contents->chart_count == 1 && contents->charts->needs_room;
}

static bool has_many_lanes(const user_interface_type *ui) {
    return needs_room(ui) && ui->frame.report.screen.charts->series_count > 2;
}

/* The dice give up columns that the chart needs. With fewer than `least`, one must give way. */
static int dice_width(const user_interface_type *ui, int wanted, int least, int width) {
    const contents_type *contents = &ui->frame.report.screen;
    int spare = width - (contents->chart_count == 1 ? charts_columns_needed(contents->charts) : 0);
    if (spare >= least) {
        return SMALLER(wanted, spare);
    }
    return needs_room(ui) ? 0 : wanted;
}

/* The chart takes the place of the table, and the dice stand beside it. */
static void arrange_without_table(user_interface_type *ui, area_type *area) {
    place_test(&ui->frame, area, MOST_TEST_ROWS);
    int width =
        dice_width(ui, widened(NARROWEST_DICE, *area), SMALL_DICE_WIDTH + 2, area->width - 2);
    give_frame(&ui->frame, PANEL_DICE, area_cut_left(area, width));
}

static void arrange_foot(user_interface_type *ui, area_type *area, int rows) {
    ui->frame.panels[PANEL_FINDINGS] = area_inset(area_cut_bottom(area, rows), 1, 0);
}

/* A lesson's words take the place of the findings, and leave the panels at least `kept` rows. */
static void arrange_lesson(user_interface_type *ui, area_type *area, int least, int kept) {
    bool is_large = is_wide(ui) && ui->whole.height >= LARGE_ROWS;
    int most = is_large ? SMALLER(area->height - USUAL_PANEL_ROWS - 1, area->height * 2 / 5) : 0;
    /* A large screen has a row more, for the selection. */
    int rows = LARGER(lesson_panel_height(ui, area->width - 2, most) + is_large, least);
    ui->frame.lesson = area_inset(area_cut_bottom(area, SMALLER(rows, area->height - kept)), 1, 0);
    if (question_is_on_show(ui)) {
        ui->frame.question = area_cut_top(&ui->frame.lesson, 1);
    }
}

static void arrange_all(user_interface_type *ui, area_type area) {
    run_frame_type *frame = &ui->frame;
    if (ui->teaching.lesson != NULL) {
        arrange_lesson(ui, &area, FOOT_ROWS, SHORTEST_FIGURE);
    } else if (ui->whole.height >= LARGE_ROWS) {
        give_frame(frame, PANEL_FINDINGS, area_cut_bottom(&area, area.height > 40 ? 8 : 6));
        frame->panels[PANEL_FINDINGS] = area_inset(frame->panels[PANEL_FINDINGS], 1, 0);
    } else {
        /* Charts under a table, or in many lanes, are short of rows, and have short sentences. */
        bool is_short = frame->report.tables[0].is_summary || has_many_lanes(ui);
        arrange_foot(ui, &area, FOOT_ROWS - is_short);
    }
    (needs_room(ui)                       ? arrange_without_table
     : frame->report.tables[0].is_summary ? arrange_summary
                                          : arrange_column)(ui, &area);
    arrange_figures(ui, give_frame(frame, PANEL_CHART, area));
    frame->status = area_cut_bottom(&area, 1);
}

/* The grid goes across the top, over the class's chart and the chosen group's. */
static void arrange_grid(user_interface_type *ui, area_type area) {
    run_frame_type *frame = &ui->frame;
    const count_grid_type *grid = run_grid(ui->opened->run);
    bool is_large = ui->whole.height >= LARGE_ROWS;
    arrange_foot(ui, &area, is_large ? 2 * FOOT_ROWS - 1 : FOOT_ROWS - 1);
    int wanted = count_grid_view_height(grid) + 1 + is_large;
    bool has_chart = area.height - SHORTEST_CHART >= SMALLER(wanted, SHORTEST_GRID);
    int most = area.height - (has_chart ? LARGER(SHORTEST_CHART, area.height * 2 / 5) : 0);
    area_type top = area_cut_top(&area, has_chart ? SMALLER(wanted, most) : most);
    give_frame(frame, PANEL_TABLE, top);
    frame->panels[PANEL_TABLE].y -= !is_large;
    frame->panels[PANEL_TABLE].height += !is_large;
    count_grid_view_scroll(&ui->opened->counts.view, grid,
                           &ui->opened->run->counted.distribution.labels,
                           frame->panels[PANEL_TABLE]);
    if (has_chart) {
        arrange_figures(ui, give_frame(frame, PANEL_CHART, area));
    }
    frame->status = area_cut_bottom(has_chart ? &area : &top, 1);
}

static void arrange_one(user_interface_type *ui, area_type area) {
    run_frame_type *frame = &ui->frame;
    panel_kind panel = run_arrangement_panel(ui);
    bool has_question = ui->opened->run->question != NULL && run_grid(ui->opened->run) == NULL;
    if (panel == PANEL_FINDINGS) {
        frame->question = area_inset(area_cut_bottom(&area, has_question), 1, 0);
        area_type page = area_centre(area_inset(give_frame(frame, panel, area), 1, 0), FULL_COLUMNS,
                                     area.height);
        ui->opened->findings_top =
            CLAMPED(ui->opened->findings_top, 0,
                    LARGER(findings_page_height(ui, page.width) - page.height, 0));
        frame->panels[panel] = page;
    } else {
        int rows = panel == PANEL_CHART ? 2 - has_many_lanes(ui) : 0;
        if (ui->teaching.lesson != NULL) {
            arrange_lesson(ui, &area, 1 + has_question, SHORTEST_CHART);
        }
        place_test(frame, &area, SMALLER(MOST_TEST_ROWS, area.height - SHORTEST_UNDER_TEST));
        if (panel == PANEL_TABLE) {
            fit_table(ui, area.width - 2);
            rows =
                CLAMPED(area.height - 2 - table_height(ui, SIZE_MAX) - has_question, 0, FOOT_ROWS);
        }
        arrange_foot(ui, &area, ui->teaching.lesson == NULL ? rows + has_question : 0);
        area_type inside = give_frame(frame, panel, area);
        if (panel == PANEL_TABLE) {
            frame_table(ui, area);
        } else if (panel == PANEL_CHART) {
            int wanted = ui->is_big ? 0 : SMALL_DICE_WIDTH + (area.width - 50) / 3;
            frame->panels[PANEL_DICE] =
                area_cut_left(&inside, dice_width(ui, wanted, SMALLEST_DICE_WIDTH, inside.width));
            arrange_figures(ui, inside);
        }
    }
    frame->status = area_cut_bottom(&area, 1);
}

void run_arrangement_arrange(user_interface_type *ui, area_type area) {
    open_experiment_type *opened = ui->opened;
    run_frame_type *frame = &ui->frame;
    run_arrangement_free(frame);
    frame->phase = pace_phase(&opened->pace, opened->run);
    viewing_type viewing = open_experiment_viewing(opened, ui->viewing);
    viewing.moment = frame->phase.moment;
    viewing.following = frame->phase.following;
    result_report(opened->run, viewing, &frame->report);
    open_experiment_note_rows(opened, &frame->report);
    frame->has_grid = question_where(ui) & IN_GRID;
    (frame->has_grid                    ? arrange_grid
     : run_arrangement_is_one_panel(ui) ? arrange_one
                                        : arrange_all)(ui, area);
    if (frame->question.width == 0 && question_is_on_show(ui)) {
        frame->question = area_cut_top(&frame->panels[PANEL_FINDINGS], 1);
    }
    /* A message covers the last rows, and the question and the findings must not be under it. */
    int covered = ui->message != NULL ? canvas_paragraph_height(area.width - 2, ui->message) : 0;
    frame->question.y = SMALLER(frame->question.y, area.y + area.height - covered - 1);
    if (frame->frames[PANEL_FINDINGS].width == 0) {
        area_cut_bottom(&frame->panels[PANEL_FINDINGS], covered);
    }
    if (frame->panels[PANEL_TABLE].width > 0 && !frame->has_grid) {
        table_view_scroll(&opened->table_view, frame->report.tables, frame->report.selected,
                          frame->panels[PANEL_TABLE].height);
    }
}

void run_arrangement_free(run_frame_type *frame) {
    for (size_t i = 0; i < frame->figure_count; i++) {
        figure_free(&frame->figures[i]);
    }
    report_free(&frame->report);
    *frame = (run_frame_type){0};
}
