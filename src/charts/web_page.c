#include "boxcars/charts/web_page.h"

#include "boxcars/charts/charts.h"
#include "boxcars/drawing/figures/figure_svg.h"
#include "boxcars/report/writers/markup.h"

#include <stdlib.h>

/* Two charts share the height that one has alone, and a little more. */
enum { ONE_CHART_HEIGHT = 380, SHARED_CHART_HEIGHT = 250, LANE_HEIGHT = 110, LINE_HEIGHT = 26 };
enum { RIGHT_MARGIN = 12, SIDE_CHART_WIDTH = 290, SIDE_CHART_COLUMNS = 24, CHART_GAP = 20 };
enum { SIDE_CHART_BARS = 12, FEW_LINES = 9, MOST_TABLE_ROWS = 12 };

static const double PAGE_MILLIMETRES = 180;

void web_page_chart(FILE *stream, const chart_type *chart, int width, int height) {
    markup_type markup = {stream, .is_html = true};
    int lines = charts_lines_wanted(chart);
    if (lines == 0) {
        height = LARGER(height, LANE_HEIGHT * (int)charts_outline(chart).lanes);
    } else if (lines < FEW_LINES) {
        height = (lines + 1) * LINE_HEIGHT;
    } else {
        height = lines * LINE_HEIGHT;
    }
    area_type area = {0, 6, width - RIGHT_MARGIN, height};
    figure_type figure = charts_figure(chart, figure_svg_room(area));
    figure.across.is_title_needed = true;
    markup_open(markup, "chart");
    fprintf(stream, "<svg role=\"img\" style=\"width:%.1fmm\" viewBox=\"0 0 %d %d\"><title>",
            PAGE_MILLIMETRES * width / WEB_PAGE_WIDTH, width, height + 2 * area.y);
    markup_text(markup, figure.title);
    fputs("</title>\n", stream);
    figure_svg_draw(stream, &figure, area, PAINT_COLOUR);
    fputs("</svg>\n", stream);
    markup_block(markup, BLOCK_CAPTION, chart->caption);
    markup_close(markup);
    figure_free(&figure);
}

static void write_paragraphs(markup_type markup, text_list_type texts) {
    for (size_t i = 0; i < texts.count; i++) {
        markup_block(markup, BLOCK_PARAGRAPH, texts.items[i]);
    }
}

static void write_introduction(markup_type markup, const report_type *report) {
    markup_block(markup, BLOCK_TITLE, report_heading(report));
    char *summary = report_summary(report, report->viewing.author);
    markup_block(markup, BLOCK_PARAGRAPH, summary);
    free(summary);
    if (report->viewing.title != NULL) {
        markup_block(markup, BLOCK_HEADING, "Question");
        markup_block(markup, BLOCK_PARAGRAPH, report->about.question);
    }
    markup_block(markup, BLOCK_HEADING, "Method");
    markup_block(markup, BLOCK_PARAGRAPH, report->about.method);
    markup_code(markup, report->about.listing);
    write_paragraphs(markup, report->about.hints);
}

/* A narrow second chart goes beside the first, as do a few bars beside a tall one. */
static bool fit_side_by_side(const chart_type *charts) {
    outline_type second = charts_outline(&charts[1]);
    bool has_few_bars = second.kind == OUTLINE_BARS && second.across <= SIDE_CHART_BARS &&
                        second.lanes <= CHARTS_FEW_SETS;
    return charts_columns_needed(&charts[1]) <= SIDE_CHART_COLUMNS ||
           (has_few_bars && charts_lines_wanted(&charts[0]) > FEW_LINES);
}

static void write_charts(markup_type markup, const chart_list_type *list) {
    const chart_type *charts = list->items;
    FILE *stream = markup.stream;
    if (list->count == 2 && fit_side_by_side(charts)) {
        markup_open(markup, "pair");
        web_page_chart(stream, &charts[0], WEB_PAGE_WIDTH - SIDE_CHART_WIDTH - CHART_GAP,
                       SHARED_CHART_HEIGHT);
        web_page_chart(stream, &charts[1], SIDE_CHART_WIDTH, SHARED_CHART_HEIGHT);
    } else {
        markup_open(markup, "charts");
        int height = list->count > 1 ? SHARED_CHART_HEIGHT : ONE_CHART_HEIGHT;
        for (size_t i = 0; i < list->count; i++) {
            web_page_chart(stream, &charts[i], WEB_PAGE_WIDTH, height);
        }
    }
    markup_close(markup);
}

static void write_tables(markup_type markup, const report_type *report) {
    markup_open(markup, "tables");
    markup_block(markup, BLOCK_HEADING, "Results");
    for (size_t i = 0; i < report->table_count; i++) {
        markup_table(markup, &report->tables[i], MOST_TABLE_ROWS);
    }
    markup_close(markup);
}

static void write_finding(markup_type markup, const report_type *report) {
    markup_open(markup, "wide");
    markup_block(markup, BLOCK_HEADING, "Finding");
    write_paragraphs(markup, report->print.findings);
    markup_ruled_lines(markup, report->print.findings.count == 0 ? 4 : 0);
    markup_close(markup);
}

/* The finding stands beside a narrow table, under a wide one, and above one that may run on to
 * another sheet. */
static void write_results(markup_type markup, const report_type *report) {
    if (report->table_count > 0 && report->tables[0].row_count > MOST_TABLE_ROWS) {
        write_finding(markup, report);
        write_tables(markup, report);
        return;
    }
    markup_open(markup, "beside");
    write_tables(markup, report);
    write_finding(markup, report);
    markup_close(markup);
}

void web_page_write(FILE *stream, const report_type *report) {
    markup_type markup = {stream, .is_html = true};
    markup_start(markup, report_heading(report));
    write_introduction(markup, report);
    write_charts(markup, &report->print.charts);
    write_results(markup, report);
    markup_open(markup, "foot");
    write_paragraphs(markup, report->print.statistics);
    markup_block(markup, BLOCK_PARAGRAPH, report->about.origin);
    if (report->about.command != NULL) {
        markup_block(markup, BLOCK_PARAGRAPH, "To run it again:");
        markup_code(markup, (text_list_type){(const char *[]){report->about.command}, 1});
    }
    markup_close(markup);
    markup_finish(markup);
}
