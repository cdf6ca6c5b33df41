/* The chart of shares and their ranges, read off the cells, over seeded random counts and sizes. */
#include "boxcars/charts/ranges.h"
#include "boxcars/core/statistics/share_range.h"
#include "reading.h"

#include <math.h>

enum { MOST_RESULTS = 8, EIGHTHS = 8 };

typedef struct {
    int64_t results[MOST_RESULTS];
    double chances[MOST_RESULTS];
    counter_type counters[MOST_RESULTS];
    histogram_type histogram;
} sample_type;

/* The results are the even numbers, so that there are gaps between them. */
static chart_type make_chart(sample_type *sample) {
    series_type series = {.length = 1 + (size_t)testing_random(MOST_RESULTS),
                          .positions = sample->results,
                          .chances = sample->chances,
                          .counters = sample->counters};
    int size = (int)pow(10, 1 + testing_random(4));
    for (size_t i = 0; i < series.length; i++) {
        sample->results[i] = 2 * (int64_t)i;
        sample->counters[i].count = (uint64_t)testing_random(size) + (i == 0 ? 1 : 0);
        series.trials += sample->counters[i].count;
    }
    sample->histogram = (histogram_type){
        .bars = {.series = {series}, .series_count = 1, .across = "result", .is_pickable = true},
        .trials_name = "throws"};
    chart_type chart = ranges_chart(&sample->histogram);
    chart.title = "Title";
    chart.stage.is_final = true;
    return chart;
}

/* The part of a cell that is inked, in eighths from its foot. */
static band_type ink_in(const grid_cell_type *cell) {
    static const wchar_t blocks[] = L"▁▂▃▄▅▆▇";
    wchar_t character = cell->characters[0];
    const wchar_t *block = wcschr(blocks, character);
    if (block != NULL) {
        double edge = (double)(block - blocks) + 1;
        return cell->ink & STYLE_INVERSE ? (band_type){edge, EIGHTHS} : (band_type){0, edge};
    }
    switch (character) {
    case L'█':
    case L'▒':
        return (band_type){0, EIGHTHS};
    case L'▀':
        return (band_type){4, EIGHTHS};
    case L'▔':
        return (band_type){7, EIGHTHS};
    case L'━':
        return (band_type){3.5, 4.5};
    default:
        return (band_type){0};
    }
}

/* Where a result's bar or its range starts and ends, in eighths of a row. It must have no gap. */
static band_type read_mark(const grid_type *grid, ruler_type ruler, int64_t result, bool is_range) {
    band_type mark = {0};
    for (int x = ruler.left; x < grid->width && mark.high == 0; x++) {
        for (int row = 0; row < ruler.zero; row++) {
            const grid_cell_type *cell = reading_cell(grid, x, ruler.zero - 1 - row);
            band_type ink = ink_in(cell);
            bool is_plain = (cell->ink & ~STYLE_INVERSE) == STYLE_PLAIN;
            if (!cell->has_pick || cell->pick != result || is_plain != is_range || ink.high == 0) {
                continue;
            }
            double start = row * EIGHTHS + ink.low;
            ck_assert_msg(mark.high == 0 || mark.high == start, "a gap in:\n%.3000s",
                          reading_text(grid));
            mark = (band_type){mark.high == 0 ? start : mark.low, row * EIGHTHS + ink.high};
        }
    }
    return mark;
}

static void assert_mark(const grid_type *grid, band_type drawn, band_type wanted, double allowed) {
    if (fabs(drawn.low - wanted.low) > allowed || fabs(drawn.high - wanted.high) > allowed) {
        ck_abort_msg("%g to %g is drawn from %g to %g:\n%.3000s", wanted.low, wanted.high,
                     drawn.low, drawn.high, reading_text(grid));
    }
}

/* An end is right to an eighth of a row. Print has fewer blocks to hang a foot from, and a range
 * within one cell can only be a line. */
static double error_allowed(const grid_type *grid, band_type range) {
    if (floor(range.low / EIGHTHS + 0.1) >= floor(range.high / EIGHTHS - 0.1)) {
        return 4;
    }
    return grid->palette == PALETTE_TEXT ? 2.5 : 1;
}

TEST_EACH(each_bar_and_both_ends_of_its_range_are_where_the_scale_says, 20) {
    testing_seed(_i);
    for (int round = 0; round < 25; round++) {
        sample_type sample = {0};
        chart_type chart = make_chart(&sample);
        const series_type *series = sample.histogram.bars.series;
        int columns = 40 + testing_random(100);
        int rows = 10 + testing_random(40);
        grid_type grid = reading_draw(&chart, columns, rows, (palette_kind)testing_random(4), NULL);
        ruler_type ruler = reading_ruler(&grid);
        double scale = EIGHTHS * ruler.rows_per_unit;
        for (size_t i = 0; i < series->length; i++) {
            uint64_t count = sample.counters[i].count;
            band_type share = {0, scale * (double)count / (double)series->trials};
            band_type range = share_range(count, series->trials);
            range = (band_type){scale * range.low, scale * range.high};
            band_type drawn = read_mark(&grid, ruler, sample.results[i], true);
            ck_assert(drawn.high > 0);
            assert_mark(&grid, drawn, range, error_allowed(&grid, range));
            assert_mark(&grid, read_mark(&grid, ruler, sample.results[i], false), share, 1);
            ck_assert(read_mark(&grid, ruler, sample.results[i] + 1, true).high == 0);
        }
        ASSERT_HAS(reading_text(&grid), "range");
    }
}
