#include "boxcars/charts/poster.h"

#include "boxcars/charts/charts.h"
#include "boxcars/charts/poster_table.h"
#include "boxcars/drawing/figures/figure_svg.h"
#include "boxcars/drawing/svg.h"

#include <stdlib.h>

enum { SVG_WIDTH = 1000, SVG_MARGIN = 40, CHART_HEIGHT = 480, CHART_LINE_HEIGHT = 34 };
enum { LANE_HEIGHT = 120 };

/* The widest common sans-serif averages this much of its size for each character. */
static const double CHARACTER_WIDTH = 0.56;
static const double LINE_HEIGHT = 1.4;

/* Each write_ function returns the new bottom of the page. With no stream, it only measures. */

static double write_wrapped(FILE *stream, double y, int size, const char *attributes,
                            const char *text) {
    int width = (int)((SVG_WIDTH - 2 * SVG_MARGIN) / (size * CHARACTER_WIDTH));
    while (text != NULL && *text != '\0') {
        const char *rest = NULL;
        char *line = text_format("%.*s", (int)text_wrap(text, width, &rest), text);
        y += size * LINE_HEIGHT;
        if (stream != NULL) {
            svg_text(stream, SVG_MARGIN, y, size, attributes, line);
        }
        free(line);
        text = rest;
    }
    return y;
}

static double write_chart(FILE *stream, double y, const chart_type *chart) {
    int lines = charts_lines_wanted(chart);
    int usual = LARGER(CHART_HEIGHT, LANE_HEIGHT * (int)charts_outline(chart).lanes);
    area_type area = {SVG_MARGIN, (int)y + 8, SVG_WIDTH - 2 * SVG_MARGIN,
                      lines > 0 ? lines * CHART_LINE_HEIGHT : usual};
    if (stream != NULL) {
        figure_type figure = charts_figure(chart, figure_svg_room(area));
        figure_svg_draw(stream, &figure, area, PAINT_GREY);
        figure_free(&figure);
    }
    return write_wrapped(stream, area.y + area.height + 6, 16, "font-style=\"italic\"",
                         chart->caption) +
           12;
}

static double write_page(FILE *stream, const report_type *report) {
    char *subtitle = report_summary(report, report->viewing.author);
    double y = write_wrapped(stream, 16, 26, "font-weight=\"bold\"", report_heading(report));
    y = write_wrapped(stream, y, 18, "",
                      report->viewing.title != NULL ? report->about.question : NULL);
    y = write_wrapped(stream, y + 4, 18, "", subtitle) + 16;
    free(subtitle);
    for (size_t i = 0; i < report->about.listing.count; i++) {
        y = write_wrapped(stream, y, 14, "font-family=\"monospace\" xml:space=\"preserve\"",
                          report->about.listing.items[i]);
        y += i + 1 == report->about.listing.count ? 16 : 0;
    }
    for (size_t i = 0; i < report->about.hints.count; i++) {
        y = write_wrapped(stream, y, 16, "", report->about.hints.items[i]) + 16;
    }
    for (size_t i = 0; i < report->print.charts.count; i++) {
        y = write_chart(stream, y, &report->print.charts.items[i]);
    }
    if (report->print.charts.count == 0 && report->table_count > 0) {
        y = poster_table_write(stream, report->tables,
                               (area_type){SVG_MARGIN, (int)y, SVG_WIDTH - 2 * SVG_MARGIN, 0});
    }
    for (size_t i = 0; i < report->print.sentences.count; i++) {
        y = write_wrapped(stream, y + 4, 16, "", report->print.sentences.items[i]);
    }
    y = write_wrapped(stream, y + 12, 13, "", report->about.origin);
    if (report->about.command != NULL) {
        char *command = text_format("To run it again: %s", report->about.command);
        y = write_wrapped(stream, y, 13, "xml:space=\"preserve\"", command);
        free(command);
    }
    return y + SVG_MARGIN / 2.0;
}

void poster_write(FILE *stream, const report_type *report) {
    double height = write_page(NULL, report);
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%.0f\" "
            "viewBox=\"0 0 %d %.0f\" font-family=\"Helvetica, Arial, sans-serif\">\n<title>",
            SVG_WIDTH, height, SVG_WIDTH, height);
    svg_escaped(stream, report_heading(report));
    fputs("</title>\n<desc>", stream);
    svg_escaped(stream,
                report->about.command != NULL ? report->about.command : report->about.subject);
    fputs("</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n", stream);
    write_page(stream, report);
    fputs("</svg>\n", stream);
}
