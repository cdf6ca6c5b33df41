#include "boxcars/charts/svg_chart.h"

#include "boxcars/charts/bins.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <math.h>

enum { PLOT_LEFT = 120, PLOT_WIDTH = SVG_WIDTH - SVG_MARGIN - PLOT_LEFT, PLOT_HEIGHT = 350 };
enum { MOST_BARS = 200, LABEL_SIZE = 15, DIGIT_WIDTH = 10 };

static const char CENTRED[] = "text-anchor=\"middle\"";
static const char BAND_GREY[] = "#ddd";
static const char *const FILLS[CHART_MOST_SERIES] = {"#aaa", "white", "#555", "#e0e0e0"};

typedef struct {
    FILE *stream;
    const chart_type *chart;
    double top; /* of the plot, in pixels */
    double low; /* the values at its bottom and top */
    double high;
    double legend_x;
} svg_plot_type;

static double y_of(const svg_plot_type *plot, double value) {
    double share = (CLAMPED(value, plot->low, plot->high) - plot->low) / (plot->high - plot->low);
    return plot->top + PLOT_HEIGHT * (1 - share);
}

static void draw_box(const svg_plot_type *plot, double x, double y, double width, double other_y,
                     const char *fill, bool is_outlined) {
    fprintf(plot->stream,
            "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"%s\"%s/>\n", x,
            fmin(y, other_y), width, fabs(y - other_y), fill,
            is_outlined ? " stroke=\"black\" stroke-width=\"0.8\"" : "");
}

static void draw_level(const svg_plot_type *plot, double value, const char *attributes) {
    fprintf(plot->stream, "<path d=\"M%d %.2fh%d\" %s/>\n", PLOT_LEFT, y_of(plot, value),
            PLOT_WIDTH, attributes);
}

static void draw_diamond(const svg_plot_type *plot, double x, double y, double size) {
    fprintf(plot->stream,
            "<path d=\"M%.2f %.2fl%.1f %.1fl-%.1f %.1fl-%.1f -%.1fz\" stroke=\"white\" "
            "stroke-width=\"0.7\"/>\n",
            x, y - size, size, size, size, size, size, size);
}

/* A swatch of this fill, or a diamond if there is none. */
static void add_legend(svg_plot_type *plot, const char *fill, const char *name) {
    double y = plot->top - 24;
    if (fill != NULL) {
        draw_box(plot, plot->legend_x, y - 8, 16, y + 8, fill, true);
    } else {
        draw_diamond(plot, plot->legend_x + 8, y, 8);
    }
    int length = (int)text_fit(name, plot->chart->series_count > 2 ? 17 : 40);
    phrase_type brief = text_phrase("%.*s%s", length, name, name[length] != '\0' ? "..." : "");
    svg_text(plot->stream, plot->legend_x + 22, y + 5, LABEL_SIZE, "", brief.text);
    plot->legend_x += 40 + text_width(brief.text) * 8;
}

static void draw_axis_titles(const svg_plot_type *plot, const char *across, const char *up) {
    svg_text(plot->stream, PLOT_LEFT + PLOT_WIDTH / 2.0, plot->top + PLOT_HEIGHT + 52, 17, CENTRED,
             across);
    svg_text(plot->stream, -(plot->top + PLOT_HEIGHT / 2.0), SVG_MARGIN + 12, 17,
             "text-anchor=\"middle\" transform=\"rotate(-90)\"", up);
}

static void draw_scale(svg_plot_type *plot, double most, bool is_signed, bool is_in_counts) {
    double step = axis_round_step(most / (is_signed ? 4 : 7));
    step = is_in_counts ? fmax(step, 1) : step;
    int steps = (int)ceil(most / step - 1e-9);
    plot->high = steps * step;
    plot->low = is_signed ? -plot->high : 0;
    for (int tick = is_signed ? -steps : 0; tick <= steps; tick++) {
        draw_level(plot, tick * step, tick == 0 ? "stroke=\"black\"" : "stroke=\"#ccc\"");
        svg_text(plot->stream, PLOT_LEFT - 8, y_of(plot, tick * step) + 5, LABEL_SIZE,
                 "text-anchor=\"end\"", axis_label(tick * step, is_in_counts).text);
    }
}

static void draw_bin(const svg_plot_type *plot, const bins_type *bins, size_t index, double x,
                     double slot) {
    const chart_type *chart = plot->chart;
    double width = slot * 0.8 / (double)chart->series_count;
    for (size_t s = 0; s < chart->series_count; s++) {
        const bin_type *bin = &bins->series[s][index];
        double left = x + slot * 0.1 + width * (double)s;
        if (chart->kind == CHART_GAPS) {
            draw_box(plot, x, y_of(plot, bin->low), slot, y_of(plot, bin->high), BAND_GREY, false);
        }
        if (bin->actual != 0) {
            draw_box(plot, left, y_of(plot, 0), width, y_of(plot, bin->actual),
                     chart->kind == CHART_GAPS ? FILLS[2] : FILLS[s], width > 5);
        }
        if (chart->kind != CHART_GAPS && chart->odds_name != NULL && bin->is_possible) {
            draw_diamond(plot, left + width / 2, y_of(plot, bin->odds), CLAMPED(width / 2, 3, 8));
        }
    }
}

static void draw_bars(svg_plot_type *plot) {
    const chart_type *chart = plot->chart;
    bool is_gaps = chart->kind == CHART_GAPS;
    bins_type bins = bins_make(chart, MOST_BARS / chart->series_count);
    draw_scale(plot, bins.top, is_gaps, chart->is_in_counts);
    double slot = (double)PLOT_WIDTH / (double)bins.count;
    int digits = LARGER(text_width(bins_label(&bins, 0).text),
                        text_width(bins_label(&bins, bins.count - 1).text));
    size_t every = (size_t)ceil((digits + 1) * DIGIT_WIDTH / slot);
    for (size_t bin = 0; bin < bins.count; bin++) {
        double x = PLOT_LEFT + slot * (double)bin;
        draw_bin(plot, &bins, bin, x, slot);
        if (bins_is_labelled(&bins, bin, every)) {
            svg_text(plot->stream, x + slot / 2, plot->top + PLOT_HEIGHT + 22, LABEL_SIZE, CENTRED,
                     bins_label(&bins, bin).text);
        }
    }
    draw_level(plot, 0, "stroke=\"black\"");
    for (size_t s = 0; s < chart->series_count; s++) {
        add_legend(plot, is_gaps ? FILLS[2] : FILLS[s], chart->series[s].name);
    }
    if (chart->odds_name != NULL) {
        add_legend(plot, is_gaps ? BAND_GREY : NULL, chart->odds_name);
    }
    draw_axis_titles(plot, bins_axis_title(&bins).text, chart->up);
    bins_free(&bins);
}

static double x_of_rolls(const long_run_type *run, double rolls) {
    return PLOT_LEFT + PLOT_WIDTH * log10(rolls) / log10(run->last_roll);
}

static void draw_long_run(svg_plot_type *plot) {
    const long_run_type *run = &plot->chart->long_run;
    FILE *stream = plot->stream;
    draw_scale(plot, run->top, false, false);
    add_legend(plot, "black", "actual so far");
    if (plot->chart->odds_name != NULL) {
        fprintf(stream, "<polygon fill=\"%s\" fill-opacity=\"0.8\" points=\"", BAND_GREY);
        for (size_t i = 0; i < 2 * run->count; i++) {
            const milestone_type *at = &run->milestones[SMALLER(i, 2 * run->count - 1 - i)];
            fprintf(stream, "%.1f,%.1f ", x_of_rolls(run, at->rolls),
                    y_of(plot, i < run->count ? at->high : at->low));
        }
        fputs("\"/>\n", stream);
        draw_level(plot, run->chance, "stroke=\"black\" stroke-dasharray=\"8 6\"");
        add_legend(plot, BAND_GREY, "95% of runs, around the dashed odds");
    }
    /* The first few rolls may run off the top, and must not look as if they levelled out there. */
    fprintf(stream,
            "<clipPath id=\"plot\"><rect y=\"%.0f\" width=\"%d\" height=\"%d\"/></clipPath>\n"
            "<polyline clip-path=\"url(#plot)\" fill=\"none\" stroke=\"black\" "
            "stroke-width=\"2.5\" points=\"",
            plot->top - 2, SVG_WIDTH, PLOT_HEIGHT + 4);
    for (size_t i = 0; i < run->count; i++) {
        fprintf(stream, "%.1f,%.1f ", x_of_rolls(run, run->milestones[i].rolls),
                plot->top + PLOT_HEIGHT * (1 - fmin(run->milestones[i].share / plot->high, 100)));
    }
    fputs("\"/>\n", stream);
    for (int power = 0; pow(10, power) <= run->last_roll; power++) {
        svg_text(stream, x_of_rolls(run, pow(10, power)), plot->top + PLOT_HEIGHT + 22, LABEL_SIZE,
                 CENTRED, number_brief(pow(10, power)).text);
    }
    draw_axis_titles(plot, plot->chart->across, plot->chart->up);
}

static void draw_number(const svg_plot_type *plot, double x, double y, double height,
                        int64_t number) {
    int size = (int)fmin(height * 0.7, 20);
    svg_text(plot->stream, x, y + size * 0.35, size, CENTRED, number_plain(number).text);
}

static void draw_ways(svg_plot_type *plot) {
    const chart_type *chart = plot->chart;
    const ways_type *ways = &chart->ways;
    double height = (double)PLOT_HEIGHT / (double)ways->sides[0];
    double width = (double)PLOT_WIDTH / (double)ways->sides[1];
    bool has_numerals = height >= 14 && width >= 28;
    for (size_t i = 0; i < ways->sides[0] * ways->sides[1]; i++) {
        size_t row = i / ways->sides[1];
        size_t column = i % ways->sides[1];
        double x = PLOT_LEFT + width * (double)column;
        double y = plot->top + height * (double)row;
        bool is_selected = chart->has_selection && ways->totals[i] == chart->selection;
        if (is_selected || has_numerals) {
            draw_box(plot, x, y, width, y + height, is_selected ? FILLS[0] : "white", true);
        }
        if (has_numerals) {
            draw_number(plot, x + width / 2, y + height / 2, height, ways->totals[i]);
        }
        if (column == 0 && (has_numerals || row % 10 == 9)) {
            draw_number(plot, x - 20, y + height / 2, 20, ways->faces[0][row]);
        }
        if (row == 0 && (has_numerals || column % 10 == 9)) {
            draw_number(plot, x + width / 2, y + PLOT_HEIGHT + 16, 20, ways->faces[1][column]);
        }
    }
    draw_box(plot, PLOT_LEFT, plot->top, PLOT_WIDTH, plot->top + PLOT_HEIGHT, "none", true);
    add_legend(plot, FILLS[0], text_phrase("makes %" PRId64, chart->selection).text);
    draw_axis_titles(plot, chart->across, chart->up);
}

void svg_chart_draw(FILE *stream, const chart_type *chart, double top) {
    svg_plot_type plot = {.stream = stream, .chart = chart, .top = top + 76, .legend_x = PLOT_LEFT};
    svg_text(stream, PLOT_LEFT, top + 26, 19, "font-weight=\"bold\"", chart->title);
    if (chart->kind == CHART_LONG_RUN) {
        draw_long_run(&plot);
    } else if (chart->kind == CHART_WAYS) {
        draw_ways(&plot);
    } else {
        draw_bars(&plot);
    }
}
