#include "boxcars/charts/bins.h"

#include "boxcars/charts/bin_edges.h"
#include "boxcars/core/odds/totals.h"
#include "boxcars/drawing/colours.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <string.h>

enum { WIDEST_LABEL = 20 };

static int64_t start_of(const bins_type *bins, int bin) {
    return totals_step(bins->first, (uint64_t)bin * bins->width);
}

/* The bin that holds a position, or -1 if that is off the chart. */
static int bin_of(const bins_type *bins, int64_t position) {
    uint64_t index = totals_distance(bins->first, position) / bins->width;
    index = bins->is_open_ended ? SMALLER(index, (uint64_t)bins->count - 1) : index;
    return position >= bins->first && index < (uint64_t)bins->count ? (int)index : -1;
}

static void add_into(bin_type *bin, const bin_type *neighbour) {
    bin->count += neighbour->count;
    bin->chance = SMALLER(bin->chance + neighbour->chance, 1);
}

static void accumulate(bin_type *series, int count, accumulate_kind kind) {
    if (kind == ACCUMULATE_AT_MOST) {
        for (int i = 1; i < count; i++) {
            add_into(&series[i], &series[i - 1]);
        }
    } else if (kind == ACCUMULATE_AT_LEAST) {
        for (int i = count - 2; i >= 0; i--) {
            add_into(&series[i], &series[i + 1]);
        }
    }
}

static void fill_bin(bin_type *bin, const series_type *series, size_t first, size_t end) {
    bin_type sum = {.trials = series->trials_at == NULL ? series->trials : 0};
    for (size_t row = first; row < end; row++) {
        sum.count += counter_value(&series->counters[row]);
        if (series->trials_at == NULL) {
            sum.chance += series->chances[row];
        } else {
            sum.chance = series->chances[row];
            sum.trials += series->trials_at[row];
        }
    }
    sum.chance = SMALLER(sum.chance, 1);
    *bin = sum;
}

/* The first row past a bin. */
static size_t end_of(const bins_type *bins, const series_type *series, int bin) {
    bool is_open = bins->is_open_ended && bin + 1 == bins->count;
    return is_open || totals_distance(start_of(bins, bin), INT64_MAX) < bins->width
               ? series->length
               : totals_search(series->positions, series->length, start_of(bins, bin + 1));
}

static void fill(const bins_type *bins, const series_type *series, bin_type *filled) {
    size_t first = totals_search(series->positions, series->length, bins->first);
    for (int bin = 0; bin < bins->count; bin++) {
        size_t end = end_of(bins, series, bin);
        fill_bin(&filled[bin], series, first, end);
        first = end;
    }
    accumulate(filled, bins->count, bins->bars->accumulate);
}

static phrase_type text_of(const bins_type *bins, int64_t position) {
    return labels_within(bins->bars->labels, position, bins->label_width);
}

/* A mixture such as "2r 1b" that is too wide for its bar gets a line for each part. */
static phrase_type stacked(phrase_type label, int width) {
    enum { MOST_LINES = 3 };
    phrase_type lines = label;
    int count = 1;
    for (char *space = strchr(lines.text, ' '); space != NULL; space = strchr(space, ' ')) {
        *space = '\n';
        count++;
    }
    return text_width(label.text) > width && count <= MOST_LINES ? lines : label;
}

static const char *label_of(figure_type *figure, const bins_type *bins, int bin) {
    int64_t value = start_of(bins, bin);
    bool is_open = bins->is_open_ended && bin + 1 == bins->count;
    if (is_open && bins->bars->accumulate == ACCUMULATE_AT_MOST) {
        return "any";
    }
    /* "At most" takes in the whole bin, so its last value is the one that the height is true of. */
    if (bins->is_grouped && bins->bars->accumulate == ACCUMULATE_AT_MOST &&
        __builtin_add_overflow(value, bins->width - 1, &value)) {
        value = INT64_MAX;
    }
    phrase_type text = text_of(bins, value);
    return figure_text(figure, "%s%s",
                       bins->is_grouped ? text.text : stacked(text, bins->label_width).text,
                       is_open ? "+" : "");
}

/* A marked group is named in full, or it would pass for the one total that is selected. */
static const char *range_of(figure_type *figure, const bins_type *bins, int bin) {
    const series_type *series = bins->bars->series;
    int64_t last = series->positions[series->length - 1];
    if (bin + 1 < bins->count || bins->is_trimmed || bins->bars->ends == ENDS_CUT ||
        bins->bars->series_count > 1) {
        last =
            totals_step(start_of(bins, bin),
                        SMALLER(bins->width - 1, totals_distance(start_of(bins, bin), INT64_MAX)));
    }
    if (bars_result_kind(bins->bars) == RESULT_WORD) {
        last = SMALLER(last, LABELS_FIRST_WORD + (int64_t)bins->bars->labels->words.count - 1);
    }
    return figure_text(figure, "%s to %s", text_of(bins, start_of(bins, bin)).text,
                       text_of(bins, last).text);
}

static bool is_selected(const bins_type *bins, int bin) {
    return bins->chart->has_selection && bin_of(bins, bins->chart->selection) == bin;
}

static bool has_landed_in(const bins_type *bins, size_t series, int bin) {
    const series_type *own = &bins->bars->series[series];
    return own->has_landed && bin_of(bins, own->landed) == bin;
}

/* STYLE_NONE unless the bin is one result that has a colour. */
static int colour_of(const bins_type *bins, int bin) {
    const labels_type *labels = bins->bars->labels;
    return labels != NULL && labels->kind == RESULT_WORD && !bins->is_grouped
               ? colours_of_word(labels_text(labels, start_of(bins, bin)).text, bins->bars->prop)
               : STYLE_NONE;
}

static slot_type slot_of(figure_type *figure, const bins_type *bins, int bin) {
    int style = STYLE_PLAIN;
    if (bins->bars->series_count == 1 && has_landed_in(bins, 0, bin)) {
        style = STYLE_LIT;
    } else if (is_selected(bins, bin)) {
        style = STYLE_CHOSEN;
    }
    bool is_open = bins->is_open_ended && bin + 1 == bins->count;
    if (style != STYLE_PLAIN && figure->across.labels_edges && !is_open) {
        return (slot_type){range_of(figure, bins, bin), style};
    }
    return (slot_type){label_of(figure, bins, bin), style};
}

static const char *title_of(figure_type *figure, const bins_type *bins) {
    const bars_type *bars = bins->bars;
    phrase_type width = bars_result_kind(bars) == RESULT_AVERAGE
                            ? labels_text(bars->labels, (int64_t)bins->width)
                            : number_grouped(bins->width);
    phrase_type groups = text_phrase(", in groups of %s", width.text);
    const char *title =
        figure_text(figure, "%s%s%s", bars->across, bins->is_grouped ? groups.text : "",
                    bins->is_trimmed ? "; ends left off" : "");
    return title + strspn(title, ", "); /* the axis may have no name */
}

static void make_axis(figure_type *figure, const bins_type *bins) {
    const bars_type *bars = bins->bars;
    result_kind kind = bars_result_kind(bars);
    axis_type *across = &figure->across;
    *across = figure_slots(figure, bins->count);
    across->labels_edges = bins->is_grouped && bars->accumulate == ACCUMULATE_NONE;
    for (int bin = 0; bin < bins->count; bin++) {
        across->slots[bin] = slot_of(figure, bins, bin);
    }
    across->title = title_of(figure, bins);
    across->is_title_needed = bins->is_grouped || bins->is_trimmed;
    across->names_last = bins->is_open_ended;
    across->first_number = bins->width == 1 && kind != RESULT_WORD ? bins->first : 0;
    /* Averages are labelled at whole numbers, if the chart spans more than three. */
    uint64_t scale = kind == RESULT_AVERAGE ? (uint64_t)bars->labels->scale : 0;
    if (scale > 0 && scale % bins->width == 0 && scale / bins->width * 3 < (uint64_t)bins->count) {
        across->label_step = (int)(scale / bins->width);
        across->first_number = bins->first / (int64_t)bins->width;
    }
}

bins_type bins_make(figure_type *figure, const chart_type *chart, const bars_type *bars, int most,
                    int most_grouped) {
    bins_type bins = bin_edges_choose(chart, bars, LARGER(most, 3), most_grouped);
    /* Where `most` bins fit, each has two columns. */
    int narrowest = bins.is_grouped ? 6 : 2;
    bins.label_width = CLAMPED(2 * most / bins.count - 1, narrowest, WIDEST_LABEL);
    for (size_t s = 0; s < bars->series_count; s++) {
        bins.series[s] = arena_allocate(&figure->memory, (size_t)bins.count, sizeof(bin_type));
        fill(&bins, &bars->series[s], bins.series[s]);
    }
    for (int bin = 0; bin < bins.count && bars->series_count == 1; bin++) {
        bins.has_colours = bins.has_colours || colour_of(&bins, bin) != STYLE_NONE;
    }
    make_axis(figure, &bins);
    return bins;
}

mark_type bins_mark(const bins_type *bins, mark_kind kind, size_t series, int bin) {
    /* Among several sets, each keeps its colour, and the label alone shows the selection. */
    bool is_chosen = bins->bars->series_count == 1 && is_selected(bins, bin);
    int style = is_chosen ? STYLE_CHOSEN : bars_style(bins->bars, series);
    style = has_landed_in(bins, series, bin) ? STYLE_LIT : style;
    /* Where one bar's colour is its name, any other would be read as a name too. */
    if (bins->has_colours) {
        style = colour_of(bins, bin) != STYLE_NONE ? colour_of(bins, bin) : STYLE_NEUTRAL;
    }
    return (mark_type){kind,
                       style,
                       .lane = (int)series,
                       .x = bin,
                       .has_pick = bins->bars->is_pickable,
                       .pick = start_of(bins, bin)};
}
