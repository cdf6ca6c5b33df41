#include "boxcars/charts/bin_edges.h"

#include "boxcars/support/memory.h"

#include <math.h>

/* What may be left off each end of a chart. */
typedef struct {
    double chance; /* of all its results together */
    double height; /* of any one of them, where the likeliest is 1 */
} tail_type;

/* Nobody would miss the first. The second is worth losing if the rest then need not share. */
static const tail_type INVISIBLE_TAIL = {1e-5, 1};
static const tail_type THIN_TAIL = {0.005, 0.02};

/* A tail stays on the chart if it came up this much more often than the odds expect. Fair dice
 * hardly ever do that, so their chart holds still. */
static const double SURPRISING_DEVIATIONS = 6;
static const double SURPRISING_MARGIN = 0.94;

enum {
    MOST_SHARED_BINS = 67, /* more would only be thinner */
    MOST_FACES_IN_PAGES = 100,
    SPARSEST_NUMBER_LINE = 8, /* places for each result; with more, most bins would be empty */
    MOST_TIERS_OF_NUMBERS = 3,
    ROUND_TIER = 5,
};

static size_t length_of(extent_type extent) {
    return extent.end - extent.first;
}

static size_t divide_up(size_t number, size_t divisor) {
    return (number + divisor - 1) / divisor;
}

/* The first row, from one end, that is not part of the tail. While the odds are hidden, that is the
 * first to have come up. */
static size_t tail_end(const chart_type *chart, const series_type *series, tail_type tail,
                       bool from_top) {
    double chance = 0;
    uint64_t count = 0;
    size_t row = 0;
    for (size_t i = 0; i < series->length; i++) {
        row = from_top ? series->length - 1 - i : i;
        double own = chart->shows_odds ? series->chances[row] : 0;
        chance += own;
        count += counter_value(&series->counters[row]);
        if (chance > tail.chance || own > tail.height) {
            break;
        }
        double expected = chance * (double)series->trials;
        if (count > 0 &&
            (double)count > expected + SURPRISING_DEVIATIONS * sqrt(expected) + SURPRISING_MARGIN) {
            break;
        }
    }
    return row;
}

static double greatest_chance(const series_type *series) {
    double greatest = 0;
    for (size_t row = 0; row < series->length; row++) {
        greatest = LARGER(greatest, series->chances[row]);
    }
    return greatest;
}

/* 1000d6 can total 1,000 to 6,000, but drawn that wide its bell is a single spike. Hidden odds must
 * not show through where the axis ends, so then only a finished run's own results can trim it. */
static extent_type without_tails(const chart_type *chart, const bars_type *bars,
                                 const places_type *places, tail_type tail) {
    bool is_finished = chart->stage.is_final && bars->series[0].trials > 0;
    if (bars->ends != ENDS_WHOLE || !(chart->shows_odds || is_finished)) {
        return (extent_type){0, places->count};
    }
    extent_type kept = {places->count, 0};
    for (size_t i = 0; i < bars->series_count; i++) {
        const series_type *series = &bars->series[i];
        tail_type own = {tail.chance, tail.height * greatest_chance(series)};
        size_t low = tail_end(chart, series, own, false);
        size_t high = tail_end(chart, series, own, true);
        size_t first = places_find(places, series->positions[SMALLER(low, high)]);
        size_t last = places_find(places, series->positions[LARGER(low, high)]);
        kept = (extent_type){SMALLER(kept.first, first), LARGER(kept.end, last + 1)};
    }
    return kept;
}

/* The row that half of the trials should reach, or the first if that would give the odds away. */
static extent_type median_row(const chart_type *chart, const series_type *series) {
    size_t row = 0;
    double chance = series->chances[0];
    while (chart->shows_odds && chance < 0.5 && row + 1 < series->length) {
        row++;
        chance += series->chances[row];
    }
    return (extent_type){row, row + 1};
}

/* Adds as many places on each side, until there are about `most`. What one side lacks, the other
 * gets. */
static extent_type widened(extent_type extent, size_t most, size_t place_count) {
    size_t each_side = (most - length_of(extent)) / 2;
    if (extent.first < each_side) {
        return (extent_type){0, most};
    }
    if (extent.end + each_side > place_count) {
        return (extent_type){place_count - most, place_count};
    }
    return (extent_type){extent.first - each_side, extent.end + each_side};
}

static bin_edges_type one_each(places_type places, extent_type charted) {
    int count = (int)length_of(charted);
    return (bin_edges_type){places,     charted,        SHARING_NONE,    .width = 1,
                            .tiers = 1, .count = count, .abreast = count};
}

/* The tiers are of one length, and a round one where there is room. */
static bin_edges_type in_tiers(places_type rows, bins_room_type room) {
    bin_edges_type edges = one_each(rows, (extent_type){0, rows.count});
    size_t tiers = divide_up(rows.count, (size_t)room.abreast);
    size_t abreast = divide_up(rows.count, tiers);
    size_t round = divide_up(abreast, ROUND_TIER) * ROUND_TIER;
    edges.abreast = (int)(round <= (size_t)room.abreast ? round : abreast);
    edges.tiers = SMALLER((int)tiers, room.tiers);
    return edges;
}

/* Words have no average, and an average of faces would hide a loaded one. */
static bool must_keep_apart(const bars_type *bars, size_t count, bins_room_type room) {
    if (bars_result_kind(bars) == RESULT_WORD) {
        return true;
    }
    return bars->rows_are == ROWS_OF_FACES && bars->accumulate == ACCUMULATE_NONE &&
           (count <= MOST_FACES_IN_PAGES || count <= (size_t)room.abreast * (size_t)room.tiers);
}

/* The two ends fall short by the same number of places, so that symmetric odds look symmetric. With
 * an odd width, that takes an odd number of bins for an odd number of places. */
static void divide_evenly(bin_edges_type *edges, size_t most) {
    size_t length = length_of(edges->charted);
    most -= (most + length) % 2;
    edges->width = divide_up(length, most) / 2 * 2 + 1;
    size_t count = divide_up(length, edges->width);
    count += (count + length) % 2;
    edges->overhang = (count * edges->width - length) / 2;
    edges->count = edges->abreast = (int)count;
}

static sharing_kind sharing_for(const bars_type *bars) {
    if (bars->rows_are == ROWS_OF_TALLIES) {
        return SHARING_SUM;
    }
    return bars->accumulate == ACCUMULATE_NONE ? SHARING_AVERAGE : SHARING_SAMPLE;
}

static bin_edges_type shared(const chart_type *chart, const bars_type *bars, places_type places,
                             bins_room_type room) {
    extent_type charted = without_tails(chart, bars, &places, INVISIBLE_TAIL);
    if (length_of(charted) > places.count - places.count / 4) {
        charted = (extent_type){0, places.count};
    }
    bin_edges_type edges = {places, charted, .tiers = 1};
    /* Dots that share a bin are many, and need the room to stand two abreast. */
    int most = room.use == BINS_FOR_DOTS ? room.spaced_abreast * 2 / 3 : room.spaced_abreast;
    divide_evenly(&edges, (size_t)CLAMPED(most, BIN_EDGES_FEWEST, MOST_SHARED_BINS));
    edges.sharing = edges.width > 1 ? sharing_for(bars) : SHARING_NONE;
    return edges;
}

/* Results that are far apart, as products are, are often far from alike in their odds too. */
static bool has_wide_gaps(const bars_type *bars, places_type rows, places_type line) {
    return bars->series_count == 1 && line.count - line.count / 3 > rows.count;
}

bin_edges_type bin_edges_choose(const chart_type *chart, const bars_type *bars,
                                bins_room_type room) {
    places_type rows = places_of_rows(bars);
    places_type line = places_of_number_line(bars);
    size_t most = (size_t)room.abreast;
    if (line.count <= (size_t)room.spaced_abreast) {
        return one_each(line, (extent_type){0, line.count});
    }
    if (rows.count <= most) {
        return one_each(rows, (extent_type){0, rows.count});
    }
    bool are_ranges = bars->rows_are == ROWS_OF_RANGES && bars->accumulate == ACCUMULATE_NONE;
    extent_type core =
        are_ranges ? median_row(chart, bars->series) : without_tails(chart, bars, &rows, THIN_TAIL);
    if (length_of(core) <= most) {
        return one_each(rows, widened(core, most, rows.count));
    }
    if (must_keep_apart(bars, rows.count, room)) {
        return in_tiers(rows, room);
    }
    if (has_wide_gaps(bars, rows, line)) {
        bool fits_in_tiers =
            rows.count <= most * (size_t)SMALLER(room.tiers, MOST_TIERS_OF_NUMBERS);
        return fits_in_tiers && bars->accumulate == ACCUMULATE_NONE
                   ? in_tiers(rows, room)
                   : shared(chart, bars, rows, room);
    }
    return shared(chart, bars, line.count / SPARSEST_NUMBER_LINE <= rows.count ? line : rows, room);
}

extent_type bin_edges_extent(const bin_edges_type *edges, int bin) {
    size_t start = (size_t)bin * edges->width;
    size_t first = edges->charted.first + LARGER(start, edges->overhang) - edges->overhang;
    size_t end = edges->charted.first + start + edges->width - edges->overhang;
    return (extent_type){first, SMALLER(end, edges->charted.end)};
}

int bin_edges_find(const bin_edges_type *edges, int64_t position) {
    size_t place = places_find(&edges->places, position);
    place = CLAMPED(place, edges->charted.first, edges->charted.end - 1);
    return (int)((place - edges->charted.first + edges->overhang) / edges->width);
}

bool bin_edges_are_trimmed(const bin_edges_type *edges) {
    return length_of(edges->charted) < edges->places.count;
}
