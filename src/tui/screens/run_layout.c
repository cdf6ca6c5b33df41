#include "boxcars/tui/screens/run_layout.h"

#include "boxcars/tui/screens/dice_panel.h"
#include "boxcars/tui/widgets/plot.h"

enum { FULL_COLUMNS = 80, FULL_ROWS = 24, NARROWEST_CHART = 35, SHORTEST_CHART = 8 };

bool run_layout_is_one_panel(const user_interface_type *ui) {
    return ui->is_big || ui->whole.width < FULL_COLUMNS || ui->whole.height < FULL_ROWS;
}

panel_kind run_layout_panel(const user_interface_type *ui) {
    const open_experiment_type *opened = ui->opened;
    if (opened->panel != PANEL_KINDS) {
        return opened->panel;
    }
    /* Big starts on the dice while they are rolling, and on the chart once there is a result. */
    if (ui->is_big) {
        return opened->run->is_finished ? PANEL_CHART : PANEL_DICE;
    }
    return PANEL_TABLE;
}

static const char *notice_of(const user_interface_type *ui) {
    return ui->opened == &ui->lesson_experiment ? ui->lesson.notice : NULL;
}

/* Draws from row y, and returns the row after. With `is_whole`, a sentence that would be cut off is
 * left out; without it, each has a blank line below. */
static int draw_note(area_type area, int y, int style, const char *text, bool is_whole) {
    if (text == NULL ||
        (is_whole && y > 0 && y + canvas_paragraph_height(area.width, text) > area.height)) {
        return y;
    }
    return canvas_paragraph(area, y, style, text) + !is_whole;
}

static int draw_notes(const user_interface_type *ui, const report_type *report, area_type area,
                      int y, bool has_caption, bool is_whole) {
    /* Under a table of duels or matches, the findings matter more than how to read the bars. */
    size_t caption_place = report->tables[0].is_summary ? report->note_count : 0;
    y = draw_note(area, y, STYLE_CHOSEN, notice_of(ui), is_whole);
    for (size_t i = 0; i <= report->note_count; i++) {
        y = draw_note(area, y, STYLE_ACCENT,
                      has_caption && i == caption_place ? report->caption : NULL, is_whole);
        y = draw_note(area, y, STYLE_PLAIN, i < report->note_count ? report->notes[i] : NULL,
                      is_whole);
    }
    return y;
}

static void draw_chart(area_type area, const chart_type *chart) {
    if (chart->kind == CHART_LONG_RUN) {
        plot_long_run(area, chart);
    } else if (chart->kind == CHART_WAYS) {
        plot_ways(area, chart);
    } else {
        plot_bars(area, chart);
    }
}

static void draw_charts(const report_type *report, area_type area) {
    size_t count = area.width >= 2 * NARROWEST_CHART + 2 ? report->chart_count : 1;
    canvas_hotspot(area, ACTION_PICK_PANEL, PANEL_CHART);
    for (size_t i = 0; i < count; i++) {
        draw_chart(area_cut_left(&area, (area.width - 2 * (int)(count - i - 1)) / (int)(count - i)),
                   &report->charts[i]);
        area_cut_left(&area, 2);
    }
}

static void draw_table(open_experiment_type *opened, const report_type *report, area_type area) {
    table_view_fit(&opened->table_view, &report->tables[0], report->viewing.selected, area.height);
    table_view_draw(&opened->table_view, &report->tables[0], report->viewing.selected, area);
}

static void draw_all(user_interface_type *ui, const report_type *report, area_type area) {
    const table_type *table = &report->tables[0];
    int extra = area.height + 2 - FULL_ROWS;
    area_cut_top(&area, extra >= 6);
    area_type dice =
        area_cut_top(&area, (5 + extra / 8 * 2) + (report->shown_rolls[0].label != NULL));
    canvas_hotspot(dice, ACTION_PICK_PANEL, PANEL_DICE);
    dice_panel_draw(ui, report, dice);
    area_cut_top(&area, extra >= 2);
    int needed = draw_notes(ui, report, (area_type){.width = area.width}, 0, true, false) -
                 (int)report->note_count - 1;
    int note_rows = 4 + extra / 8;
    area_type notes = area_cut_bottom(
        &area, table->is_summary ? CLAMPED(needed, 2, note_rows - (ui->lesson.notice == NULL))
                                 : note_rows);
    area_cut_bottom(&area, extra >= 4);
    canvas_hotspot(notes, ACTION_PICK_PANEL, PANEL_NOTES);
    draw_notes(ui, report, notes, 0, true, true);
    if (table->is_summary) {
        draw_table(ui->opened, report,
                   area_cut_top(&area, SMALLER((int)table->row_count + 1 + (extra >= 2),
                                               area.height - SHORTEST_CHART)));
        area_cut_top(&area, area.height > SHORTEST_CHART + 2);
    } else {
        int width =
            table_view_fit(&ui->opened->table_view, table, report->viewing.selected, area.height);
        draw_table(ui->opened, report,
                   area_cut_left(&area, SMALLER(width + (area.width - FULL_COLUMNS) / 20,
                                                area.width - NARROWEST_CHART)));
        area_cut_left(&area, 2);
    }
    draw_charts(report, area);
}

static void draw_one(user_interface_type *ui, const report_type *report, area_type area) {
    open_experiment_type *opened = ui->opened;
    panel_kind panel = run_layout_panel(ui);
    dice_panel_draw_line(ui, report, area_cut_top(&area, 1));
    if (panel == PANEL_NOTES) {
        area_type page = area_centre(area, 76, area.height);
        int height = draw_notes(ui, report, (area_type){.width = page.width}, 0, false, false);
        opened->notes_top = CLAMPED(opened->notes_top, 0, LARGER(height - page.height, 0));
        draw_notes(ui, report, page, 1 - opened->notes_top, false, false);
        return;
    }
    const char *notice = notice_of(ui);
    int rows = notice != NULL ? canvas_paragraph_height(area.width, notice) : 0;
    if (panel == PANEL_CHART) {
        rows = LARGER(rows, 2);
    } else if (panel == PANEL_TABLE) {
        rows = LARGER(rows, area.height - 3 -
                                (int)SMALLER(report->tables[0].row_count, (size_t)area.height));
    }
    bool has_caption = panel == PANEL_CHART &&
                       (opened->view != opened->experiment->views[0] || report->note_count == 0);
    draw_notes(ui, report, area_cut_bottom(&area, rows), 0, has_caption, true);
    if (panel == PANEL_CHART) {
        draw_charts(report, area);
    } else if (panel == PANEL_TABLE) {
        int width = table_view_fit(&opened->table_view, &report->tables[0],
                                   report->viewing.selected, area.height);
        draw_table(opened, report,
                   area_centre(area, width + 3 * (int)report->tables[0].column_count, area.height));
    } else {
        dice_panel_draw_dice(ui, report, area);
    }
}

void run_layout_draw(user_interface_type *ui, area_type area) {
    report_type report;
    open_experiment_report(ui->opened, ui->viewing, &report);
    (run_layout_is_one_panel(ui) ? draw_one : draw_all)(ui, &report, area_inset(area, 1, 0));
    report_free(&report);
}
