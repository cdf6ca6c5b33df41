/* The charts that have a bar for each bin: histograms, gaps and stacks of dots. */
#include "boxcars/charts/bins.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/tui/widgets/plot.h"

#include <math.h>

enum { WIDEST_BAR = 16, TALL_ENOUGH_FOR_TITLE = 8 };

/* With several series, the fill tells them apart without colour. */
static const char *const FILLS[CHART_MOST_SERIES] = {"█", "▒", "▓", "░"};

typedef struct {
    const chart_type *chart;
    bins_type bins;
    plot_type plot;
    int left;      /* of the first bin */
    int slot;      /* columns for each bin */
    int bar;       /* and for each bar in it */
    size_t chosen; /* the selected bin, or SIZE_MAX */
    int per_cell;  /* repeats in each cell of a stack of dots */
} bars_type;

static int style_of(const bars_type *bars, size_t bin, size_t series) {
    return bin == bars->chosen && bars->chart->series_count == 1 ? STYLE_CHOSEN
                                                                 : STYLE_SERIES + (int)series;
}

static void draw_bar(const bars_type *bars, int x, size_t index, size_t series) {
    static const char *const tops[] = {"", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    const plot_type *plot = &bars->plot;
    const bin_type *bin = &bars->bins.series[series][index];
    int style = style_of(bars, index, series);
    /* The bar stands on the top of the axis row, half a row above zero. */
    int eighths = (int)lround(bin->actual * plot->rows_per_unit * 8) - 4;
    eighths = bin->actual > 0 ? LARGER(eighths, 1) : 0;
    for (int row = 0; row * 8 < eighths; row++) {
        int left = eighths - row * 8;
        canvas_repeat(plot->area, x, plot->zero_row - 1 - row, bars->bar, style,
                      left >= 8 ? FILLS[series] : tops[left]);
    }
    int y = plot_row(plot, bin->odds);
    int covered = eighths - (plot->zero_row - 1 - y) * 8;
    bool would_hide_bar = bars->bar == 1 && y == plot->zero_row - 1 && eighths > 0 && eighths < 7;
    bool is_clutter = bars->bar == 1 && y == plot->zero_row;
    if (bars->chart->odds_name != NULL && bin->is_possible && !would_hide_bar && !is_clutter) {
        bool is_on_bar = y < plot->zero_row && covered >= 7 && !canvas_is_ascii();
        canvas_text(plot->area, x + bars->bar / 2, y,
                    is_on_bar ? style | STYLE_INVERSE : STYLE_ODDS, "◆");
    }
}

static void draw_gap(const bars_type *bars, int x, size_t index) {
    const plot_type *plot = &bars->plot;
    const bin_type *bin = &bars->bins.series[0][index];
    int top = plot_row(plot, bin->high);
    int bottom = plot_row(plot, bin->low);
    int end = plot_row(plot, bin->actual);
    /* Rounding to rows must not change whether a bar pokes out. */
    bool pokes_out = bin->actual > bin->high || bin->actual < bin->low;
    if (pokes_out) {
        end = bin->actual > bin->high ? SMALLER(end, top - 1) : LARGER(end, bottom + 1);
    }
    for (int y = LARGER(top, 0); y <= bottom && y < plot->area.height && bin->is_possible; y++) {
        canvas_repeat(plot->area, x, y, bars->bar, STYLE_FAINT, y == plot->zero_row ? "─" : "░");
    }
    int inset = bars->bar >= 3 ? LARGER(bars->bar / 4, 1) : 0;
    int style = pokes_out ? STYLE_ERROR : style_of(bars, index, 0);
    for (int y = SMALLER(end, plot->zero_row); y <= LARGER(end, plot->zero_row) && bin->actual != 0;
         y++) {
        const char *half = bin->actual > 0 ? "▀" : "▄";
        canvas_repeat(plot->area, x + inset, y, bars->bar - 2 * inset, style,
                      y == plot->zero_row ? half : "█");
    }
}

static void draw_dots(const bars_type *bars, int x, size_t index) {
    const plot_type *plot = &bars->plot;
    int count = (int)bars->bins.series[0][index].actual;
    int per_row = bars->per_cell * bars->bar;
    for (int placed = 0; placed < count; placed += bars->per_cell) {
        const char *pair = count - placed > bars->per_cell / 2 ? ":" : ".";
        canvas_text(plot->area, x + placed % per_row / bars->per_cell,
                    plot->zero_row - 1 - placed / per_row, style_of(bars, index, 0),
                    bars->per_cell == 1 ? "●" : pair);
    }
}

/* Dots are counted, not measured, so they get a base line and no scale. */
static void lay_out_dots(bars_type *bars, area_type area) {
    double tallest = 1;
    for (size_t bin = 0; bin < bars->bins.count; bin++) {
        tallest = fmax(tallest, bars->bins.series[0][bin].actual);
    }
    int per_cell = (int)ceil(tallest / LARGER(area.height - 1, 1) / bars->bar);
    bars->per_cell = per_cell == 1 ? 1 : 2 * (int)axis_round_step(per_cell / 2.0);
    bars->plot = (plot_type){area, area.height - 1, 1};
    canvas_repeat(area, 0, area.height - 1, area.width, STYLE_FAINT, "─");
}

static void draw_markers(const bars_type *bars, area_type line) {
    text_type key = {0};
    for (size_t i = 0; i < bars->chart->marker_count; i++) {
        const marker_type *marker = &bars->chart->markers[i];
        size_t bin = 0;
        bins_find(&bars->bins, llround(marker->position), &bin);
        canvas_text(bars->plot.area, bars->left + (int)bin * bars->slot + bars->bar / 2,
                    bars->plot.zero_row, STYLE_ODDS, "▲");
        bool is_whole = marker->position == round(marker->position);
        text_add(&key, "%s%s %s", i > 0 ? "  " : "▲ ", marker->name,
                 number_decimal(marker->position, !is_whole).text);
    }
    canvas_text_centred(line, 0, STYLE_STRONG, text_take_phrase(&key).text);
}

static void draw_legend(const bars_type *bars, area_type line) {
    const chart_type *chart = bars->chart;
    phrase_type title = chart->is_in_counts && chart->kind == CHART_HISTOGRAM
                            ? text_phrase("%s: %s", chart->title, chart->up)
                            : text_phrase("%s", chart->title);
    int legend_width = chart->series_count > 1 ? 8 + 5 * (int)chart->series_count : 18;
    if (text_width(title.text) + legend_width > line.width) {
        title = text_phrase("%s", chart->series_count > 1 ? "" : chart->title);
    }
    area_cut_left(&line, canvas_text(line, 0, 0, STYLE_STRONG, title.text) + 2);
    if (chart->kind == CHART_DOTS) {
        plot_legend(&line, STYLE_SERIES, bars->per_cell == 1 ? "●" : ".",
                    number_of((uint64_t)LARGER(bars->per_cell / 2, 1), "repeat").text);
        return;
    }
    if (chart->odds_name != NULL) {
        plot_legend(&line, chart->kind == CHART_GAPS ? STYLE_FAINT : STYLE_ODDS,
                    chart->kind == CHART_GAPS ? "░" : "◆", chart->odds_name);
    }
    int needed = 0;
    for (size_t s = 0; s < chart->series_count; s++) {
        needed += text_width(chart->series[s].name) + 4;
    }
    bool is_brief = chart->series_count > 1 && needed > line.width;
    for (size_t s = chart->series_count; s-- > 0;) {
        plot_legend(&line, STYLE_SERIES + (int)s, FILLS[s],
                    is_brief ? text_phrase("%.1s", chart->series[s].name).text
                             : chart->series[s].name);
    }
}

static void draw_labels(const bars_type *bars, area_type line) {
    const bins_type *bins = &bars->bins;
    int digits = LARGER(text_width(bins_label(bins, 0).text),
                        text_width(bins_label(bins, bins->count - 1).text));
    size_t every = (size_t)((digits + bars->slot + (digits > 3)) / bars->slot);
    int middle = bars->bar * (int)bars->chart->series_count / 2;
    int free_from = 0;
    for (size_t bin = 0; bin < bins->count; bin++) {
        phrase_type label = bins_label(bins, bin);
        int centre = bars->plot.area.x - line.x + bars->left + (int)bin * bars->slot + middle;
        int x = LARGER(
            SMALLER(centre - text_width(label.text) / 2, line.width - text_width(label.text)), 0);
        if (bins_is_labelled(bins, bin, every) && x >= free_from) {
            free_from = canvas_text(line, x, 0, bin == bars->chosen ? STYLE_CHOSEN : STYLE_PLAIN,
                                    label.text) +
                        1;
        }
    }
    if (bars->chosen != SIZE_MAX && bars->chart->kind == CHART_HISTOGRAM) {
        canvas_text(bars->plot.area, bars->left + (int)bars->chosen * bars->slot + middle,
                    bars->plot.zero_row, STYLE_CHOSEN, "▲");
    }
}

/* Bars side by side want a gap between totals, but not at the price of joining totals together. */
static bins_type choose_bins(const chart_type *chart, int width) {
    size_t columns = (size_t)LARGER(width, 1);
    bins_type bins = bins_make(chart, columns / chart->series_count);
    if (bins.is_grouped && (chart->series_count > 1 || chart->kind == CHART_DOTS)) {
        bins_free(&bins);
        return bins_make(chart, columns / (chart->series_count + 1));
    }
    return bins;
}

void plot_bars(area_type area, const chart_type *chart) {
    bool has_dots = chart->kind == CHART_DOTS;
    int series = (int)chart->series_count;
    int width = area.width - (has_dots ? 0 : plot_axis_width(chart));
    bars_type bars = {.chart = chart, .bins = choose_bins(chart, width)};
    area_type legend = area_cut_top(&area, 1);
    bool needs_title = has_dots || bars.bins.is_grouped || bars.bins.is_trimmed ||
                       area.height > TALL_ENOUGH_FOR_TITLE + 5;
    area_type footer =
        area_cut_bottom(&area, needs_title && area.height >= TALL_ENOUGH_FOR_TITLE - 2);
    area_type labels = area_cut_bottom(&area, 1);
    bars.slot = CLAMPED(width / (int)bars.bins.count, 1, WIDEST_BAR * series);
    bars.bar = LARGER((bars.slot - (bars.slot > 1 + has_dots) - bars.slot / 8) / series, 1);
    bars.left = (width - bars.slot * (int)bars.bins.count + bars.slot - bars.bar * series + 1) / 2;
    if (!chart->has_selection || !bins_find(&bars.bins, chart->selection, &bars.chosen)) {
        bars.chosen = SIZE_MAX;
    }
    if (has_dots) {
        lay_out_dots(&bars, area);
    } else {
        bars.plot = plot_draw_axis(area, chart, bars.bins.top);
    }
    draw_labels(&bars, labels);
    for (size_t bin = 0; bin < bars.bins.count; bin++) {
        int x = bars.left + (int)bin * bars.slot;
        canvas_hotspot((area_type){bars.plot.area.x + x, area.y, bars.slot, area.height + 1},
                       ACTION_PICK_BAR, bins_start(&bars.bins, bin));
        for (size_t s = 0; s < chart->series_count && chart->kind == CHART_HISTOGRAM; s++) {
            draw_bar(&bars, x + (int)s * bars.bar, bin, s);
        }
        if (chart->kind != CHART_HISTOGRAM) {
            (has_dots ? draw_dots : draw_gap)(&bars, x, bin);
        }
    }
    draw_legend(&bars, legend);
    if (has_dots) {
        draw_markers(&bars, footer);
    } else {
        canvas_text_centred(footer, 0, STYLE_FAINT, bins_axis_title(&bars.bins).text);
    }
    bins_free(&bars.bins);
}
