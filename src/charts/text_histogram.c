#include "boxcars/charts/text_histogram.h"

#include "boxcars/charts/bins.h"

#include <math.h>

enum { MOST_BARS = 40, LONGEST_BAR = 60 };

static void write_bar(FILE *stream, const bin_type *bin, double scale, bool shows_odds,
                      bool is_ascii) {
    long length = LARGER(lround(bin->actual * scale), bin->actual > 0);
    long mark = shows_odds && bin->is_possible ? LARGER(lround(bin->odds * scale), 1) : 0;
    for (long cell = 1; cell <= LARGER(length, mark); cell++) {
        if (cell == mark && !(cell == 1 && length == 1)) {
            fputs(is_ascii ? "o" : "◆", stream);
        } else if (cell <= length) {
            fputs(is_ascii ? "#" : "█", stream);
        } else {
            fputc(' ', stream);
        }
    }
    fputc('\n', stream);
}

void text_histogram_draw(FILE *stream, const chart_type *original, const page_type *page) {
    chart_type chart = *original;
    chart.kind = CHART_HISTOGRAM;
    bins_type bins = bins_make(&chart, MOST_BARS / chart.series_count);
    int label_width = 0;
    double longest = 1e-9;
    for (size_t bin = 0; bin < bins.count; bin++) {
        label_width = LARGER(label_width, text_width(bins_label(&bins, bin).text));
        for (size_t s = 0; s < chart.series_count; s++) {
            longest = fmax(longest, fmax(bins.series[s][bin].actual, bins.series[s][bin].odds));
        }
    }
    fprintf(stream, "\n%s (%s)\n%s actual", chart.title, bins_axis_title(&bins).text,
            page->is_ascii ? "#" : "█");
    if (chart.odds_name != NULL) {
        fprintf(stream, "   %s %s", page->is_ascii ? "o" : "◆", chart.odds_name);
    }
    fputc('\n', stream);
    double scale = CLAMPED(page->columns - label_width - 8, 10, LONGEST_BAR) / longest;
    for (size_t bin = 0; bin < bins.count; bin++) {
        for (size_t s = 0; s < chart.series_count; s++) {
            fprintf(stream, "  %*s ", label_width, s == 0 ? bins_label(&bins, bin).text : "");
            if (chart.series_count > 1) {
                fprintf(stream, "%c ", (int)('A' + s));
            }
            fputs(page->is_ascii ? "|" : "│", stream);
            write_bar(stream, &bins.series[s][bin], scale, chart.odds_name != NULL, page->is_ascii);
        }
    }
    bins_free(&bins);
}
