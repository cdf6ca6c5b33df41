/* The two-way view: a cell for each pair of two results, with the totals in the margins. */
#include "boxcars/charts/two_way.h"
#include "boxcars/support/number.h"
#include "boxcars/views/pair_shares.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_views.h"

#include <stdlib.h>

static const char *lack_of_table(const run_type *run) {
    const pair_side_type *sides = run->counted.distribution.labels.sides;
    if (LARGER(sides[0].words.count, sides[1].words.count) > TWO_WAY_MOST_VALUES) {
        return "at most 12 values of each result, and one has more. Ask a question of that one, "
               "as in d20 >= 15";
    }
    return pair_shares_lack(run);
}

_Static_assert(TWO_WAY_MOST_VALUES == 12, "the reason names the limit");

static size_t or_any(const pair_side_type *side, size_t place) {
    return place < side->words.count ? place : PAIR_SHARES_ANY;
}

static two_way_type *fill_cells(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    const pair_side_type *sides = distribution->labels.sides;
    two_way_type *table = report_allocate(report, 1, sizeof *table);
    table->sides = sides;
    for (size_t down = 0; down <= sides[0].words.count; down++) {
        for (size_t across = 0; across <= sides[1].words.count; across++) {
            pair_share_type share = pair_shares_find(counted, or_any(&sides[0], down),
                                                     or_any(&sides[1], across), &report->memory);
            table->cells[down][across].texts = share_texts_make(
                report, pair_shares_odds(counted, share), share.count, counted->tally.rolls);
        }
    }
    for (size_t row = 0; row < distribution->length; row++) {
        const size_t *places = distribution->labels.places[row];
        two_way_cell_type *cell = &table->cells[places[0]][places[1]];
        cell->is_possible = true;
        cell->total = distribution->totals[row];
        cell->is_lit = row == report->screen.lit;
    }
    return table;
}

/* A page has the cells as a grid, in place of the list of pairs. */
static void add_printed_grid(report_type *report, const two_way_type *cells) {
    const pair_side_type *sides = cells->sides;
    size_t width = sides[1].words.count + 1;
    table_type *table = report_table(report, (sides[0].words.count + 1) * width);
    table->caption = "Two-way table";
    table->grid_width = width;
    value_type *downs = report_column(report, table, sides[0].heading, NULL, ITEM_MAIN);
    value_type *acrosses = report_column(report, table, sides[1].heading, NULL, ITEM_MAIN);
    const char *key = report_text(report, "%s", text_capitalised(share_texts_key(report)).text);
    value_type *shares = report_column(report, table, key, NULL, ITEM_MAIN);
    for (size_t row = 0; row < table->row_count; row++) {
        downs[row] = value_words(two_way_label(&sides[0], row / width));
        acrosses[row] = value_words(two_way_label(&sides[1], row % width));
        shares[row] = value_numeral(share_texts_joined(
            &cells->cells[row / width][row % width].texts, SHARE_TEXTS_FULL, &report->memory));
    }
}

static void two_way_report(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    const pair_side_type *sides = counted->distribution.labels.sides;
    totals_views_add_table(run, report);
    report->tables[0].is_off_paper = true;
    two_way_type *cells = fill_cells(report, counted);
    add_printed_grid(report, cells);

    chart_type chart = two_way_chart(cells);
    chart.title = report_text(report, "Two-way table: %s", share_texts_key(report));
    chart.brief_title = report->tables[1].columns[2].heading;
    chart.caption =
        report_is_blank(report)
            ? "Write the chance of each pair in its cell, then add up each row and column."
            : "Each cell is one pair of results. The totals add up a row or a column.";
    chart.has_selection = true;
    chart.selection = counted->distribution.totals[report->selected];
    report_chart(report, ITEM_MAIN, chart);
    pair_shares_say_independence(report, counted, sides[0].heading, sides[1].heading, NULL);
}

/* It opens on the first cell, so that the table starts at its corner. */
static rows_type two_way_rows(const run_type *run, const viewing_type *viewing) {
    (void)viewing;
    return (rows_type){.count = run->counted.distribution.length};
}

/* A pair that cannot come up has no row, so this takes the nearest that can. */
static size_t two_way_row_below(const run_type *run, size_t row, int64_t lines) {
    const distribution_type *distribution = &run->counted.distribution;
    size_t(*places)[2] = distribution->labels.places;
    size_t nearest = row;
    int64_t least_gap = INT64_MAX;
    for (size_t other = 0; other < distribution->length; other++) {
        int64_t gap = llabs((int64_t)places[other][1] - (int64_t)places[row][1]);
        if ((int64_t)places[other][0] == (int64_t)places[row][0] + lines && gap < least_gap) {
            nearest = other;
            least_gap = gap;
        }
    }
    return nearest;
}

const view_type view_two_way = {
    .name = "two-way",
    .title = "Two-way table",
    .purpose = "One result goes down and the other across, so each cell is one pair of them.",
    .arrangement = ARRANGEMENT_CHART_ALONE,
    .report = two_way_report,
    .rows = two_way_rows,
    .row_below = two_way_row_below,
    .json = pair_shares_json,
    .lack = lack_of_table,
};
