#include "boxcars/tui/screens/run_layout.h"

#include "boxcars/engine/result.h"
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

/* Draws from row y, and returns the row after. With `is_whole`, a sentence that would be cut off is
 * left out; without it, each has a blank line below. */
static int draw_sentence(area_type area, int y, int style, const char *text, bool is_whole) {
    if (text == NULL ||
        (is_whole && y > 0 && y + canvas_paragraph_height(area.width, text) > area.height)) {
        return y;
    }
    return canvas_paragraph(area, y, style, text) + !is_whole;
}

/* With a caption, a chart says how it is to be read. */
static int draw_sentences(const user_interface_type *ui, area_type area, int y, bool has_caption,
                          bool is_whole) {
    const contents_type *contents = &ui->frame.report.screen;
    size_t count = contents->sentences.count;
    /* Under a short table, the sentences matter more than how to read the bars. */
    size_t caption_place = ui->frame.report.tables[0].is_summary ? count : 0;
    y = draw_sentence(area, y, STYLE_CHOSEN, ui->lesson.notice, is_whole);
    for (size_t i = 0; i <= count; i++) {
        y = draw_sentence(area, y, STYLE_ACCENT,
                          has_caption && i == caption_place ? contents->charts[0].caption : NULL,
                          is_whole);
        y = draw_sentence(area, y, STYLE_PLAIN, i < count ? contents->sentences.items[i] : NULL,
                          is_whole);
    }
    return y;
}

/* With a blank line after each. */
static int sentences_height(const user_interface_type *ui, int width, bool has_caption) {
    return draw_sentences(ui, (area_type){.width = width}, 0, has_caption, false);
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

static void draw_charts(const contents_type *contents, area_type area) {
    size_t count = area.width >= 2 * NARROWEST_CHART + 2 ? contents->chart_count
                                                         : SMALLER(contents->chart_count, 1);
    canvas_hotspot(area, ACTION_PICK_PANEL, PANEL_CHART);
    for (size_t i = 0; i < count; i++) {
        draw_chart(area_cut_left(&area, (area.width - 2 * (int)(count - i - 1)) / (int)(count - i)),
                   &contents->charts[i]);
        area_cut_left(&area, 2);
    }
}

static int fit_table(user_interface_type *ui, int height) {
    const report_type *report = &ui->frame.report;
    return table_view_fit(&ui->opened->table_view, &report->tables[0], report->selected, height);
}

static void arrange_all(user_interface_type *ui, area_type area) {
    const report_type *report = &ui->frame.report;
    const table_type *table = &report->tables[0];
    area_type *panels = ui->frame.panels;
    int extra = area.height + 2 - FULL_ROWS;
    area_cut_top(&area, extra >= 6);
    panels[PANEL_DICE] =
        area_cut_top(&area, 5 + extra / 8 * 2 + (report->shown_rolls[0].label != NULL));
    area_cut_top(&area, extra >= 2);
    int rows = 4 + extra / 8;
    if (table->is_summary) {
        int needed =
            sentences_height(ui, area.width, true) - (int)report->screen.sentences.count - 1;
        rows = CLAMPED(needed, 2, rows - (ui->lesson.notice == NULL));
    }
    panels[PANEL_SENTENCES] = area_cut_bottom(&area, rows);
    area_cut_bottom(&area, extra >= 4);
    if (table->is_summary) {
        rows = (int)table->row_count + 1 + (extra >= 2);
        panels[PANEL_TABLE] = area_cut_top(&area, SMALLER(rows, area.height - SHORTEST_CHART));
        fit_table(ui, panels[PANEL_TABLE].height);
        area_cut_top(&area, area.height > SHORTEST_CHART + 2);
    } else {
        int width = fit_table(ui, area.height) + (area.width - FULL_COLUMNS) / 20;
        panels[PANEL_TABLE] = area_cut_left(&area, SMALLER(width, area.width - NARROWEST_CHART));
        area_cut_left(&area, 2);
    }
    panels[PANEL_CHART] = area;
}

static void arrange_one(user_interface_type *ui, area_type area) {
    const table_type *table = &ui->frame.report.tables[0];
    panel_kind panel = run_layout_panel(ui);
    area_type *panels = ui->frame.panels;
    ui->frame.line = area_cut_top(&area, 1);
    if (panel == PANEL_SENTENCES) {
        panels[panel] = area_centre(area, 76, area.height);
        int spare = sentences_height(ui, panels[panel].width, false) - area.height;
        ui->opened->sentences_top = CLAMPED(ui->opened->sentences_top, 0, LARGER(spare, 0));
        return;
    }
    const char *notice = ui->lesson.notice;
    int rows = notice != NULL ? canvas_paragraph_height(area.width, notice) : 0;
    if (panel == PANEL_CHART) {
        rows = LARGER(rows, 2);
    } else if (panel == PANEL_TABLE) {
        rows = LARGER(rows, area.height - 3 - (int)SMALLER(table->row_count, (size_t)area.height));
    }
    panels[PANEL_SENTENCES] = area_cut_bottom(&area, rows);
    int width = panel == PANEL_TABLE ? fit_table(ui, area.height) : area.width;
    for (size_t column = 0; column < table->column_count; column++) {
        width += table->columns[column].flags & ITEM_DETAIL ? 0 : 3;
    }
    panels[panel] = area_centre(area, width, area.height);
}

void run_layout_arrange(user_interface_type *ui, area_type area) {
    report_free(&ui->frame.report);
    result_report(ui->opened->run, open_experiment_viewing(ui->opened, ui->viewing),
                  &ui->frame.report);
    ui->frame.number++;
    (run_layout_is_one_panel(ui) ? arrange_one : arrange_all)(ui, area_inset(area, 1, 0));
}

void run_layout_draw(const user_interface_type *ui, area_type area) {
    (void)area; /* it has been shared out already */
    const open_experiment_type *opened = ui->opened;
    const report_type *report = &ui->frame.report;
    const area_type *panels = ui->frame.panels;
    bool shows_all = !run_layout_is_one_panel(ui);
    panel_kind panel = run_layout_panel(ui);
    if (shows_all) {
        canvas_hotspot(panels[PANEL_DICE], ACTION_PICK_PANEL, PANEL_DICE);
        canvas_hotspot(panels[PANEL_SENTENCES], ACTION_PICK_PANEL, PANEL_SENTENCES);
        dice_panel_draw(ui, panels[PANEL_DICE]);
    } else {
        dice_panel_draw_line(ui, ui->frame.line);
    }
    bool is_page = !shows_all && panel == PANEL_SENTENCES;
    bool is_unfamiliar =
        opened->view != opened->experiment->views[0] || report->screen.sentences.count == 0;
    draw_sentences(ui, panels[PANEL_SENTENCES], is_page ? 1 - opened->sentences_top : 0,
                   shows_all || (panel == PANEL_CHART && is_unfamiliar), !is_page);
    if (shows_all || panel == PANEL_TABLE) {
        table_view_draw(&opened->table_view, &report->tables[0], report->selected,
                        panels[PANEL_TABLE]);
    }
    if (shows_all || panel == PANEL_CHART) {
        draw_charts(&report->screen, panels[PANEL_CHART]);
    } else if (panel == PANEL_DICE) {
        dice_panel_draw_dice(ui, panels[PANEL_DICE]);
    }
}
