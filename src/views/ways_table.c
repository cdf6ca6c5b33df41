#include "boxcars/views/ways_table.h"

#include "boxcars/core/odds/equal_ways.h"
#include "boxcars/views/totals_table.h"

typedef struct {
    const distribution_type *distribution;
    uint64_t cells; /* that `given` keeps */
} grid_count_type;

static value_type cells_of_row(void *source, size_t row) {
    const grid_count_type *grid = source;
    return value_count(
        chance_out_of(distribution_chance(grid->distribution, row), grid->cells).part);
}

void ways_table_count_cells(report_type *report, table_type *table,
                            const counted_rolls_type *counted) {
    rolled_die_type pair[2];
    if (table->ways > 0 || !outcomes_are_pairs(&counted->outcomes, pair)) {
        return;
    }
    uint64_t across = pair[1].term->total_weight - (uint64_t)pair[1].kept_out;
    uint64_t cells = pair[0].term->total_weight * across;
    grid_count_type *grid = report_allocate(report, 1, sizeof *grid);
    *grid = (grid_count_type){&counted->distribution,
                              chance_out_of(counted->distribution.kept_chance, cells).part};
    table_add(table, "Ways", NULL, ITEM_ODDS | ITEM_EXTRA, cells_of_row, grid);
}

const char *ways_table_add(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    bool has_totals = run->experiment->count_results == NULL && counted->distribution.length > 0 &&
                      !counted->has_no_odds && !report->viewing.view->varies_tries;
    if (!has_totals || report->table_count == REPORT_MOST_TABLES) {
        return NULL;
    }
    if (totals_table_all_ways(counted) == 0) {
        return equal_ways_lack(&counted->expression);
    }
    totals_type *totals = totals_table_source(&report->memory, report->viewing.view, counted, NULL);
    table_type *table = totals_table_start(report, totals, counted->distribution.length, NULL);
    table_add(table, "Ways", NULL, ITEM_ODDS, totals_table_ways_cell, totals);
    totals_table_add_labels(table, totals);
    return NULL;
}
