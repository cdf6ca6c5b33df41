/* The ways view of Compare: the two dice of the selected duel, face against face. */
#include "boxcars/charts/hidden.h"
#include "boxcars/charts/winners.h"
#include "boxcars/experiments/compare/compare.h"

enum { MOST_FACES = 20 };

/* NULL unless the set is one small die, and its total is its face. */
static const term_type *small_die(const counted_rolls_type *set) {
    const term_type *die = set->expression.terms;
    bool is_small =
        counted_rolls_is_one_die(set) && !term_has_words(die) && die->total_weight <= MOST_FACES;
    return is_small ? die : NULL;
}

static const char *lack_of_small_dice(const run_type *run) {
    const compare_type *compare = run->state;
    for (size_t i = 0; i < compare->count; i++) {
        if (small_die(&compare->sets[i]) == NULL) {
            return "single dice of up to 20 sides, with numbers";
        }
    }
    return NULL;
}

/* NULL unless both sets of the selected duel are small dice. */
static winners_type *make_winners(const compare_type *compare, report_type *report) {
    const duel_type *duel = &compare->duels[report->selected];
    const term_type *down = small_die(&compare->sets[duel->a]);
    const term_type *across = small_die(&compare->sets[duel->b]);
    if (down == NULL || across == NULL) {
        return NULL;
    }
    const named_set_type *names = compare_name_sets(compare, &report->viewing, &report->memory);
    winners_type *winners = report_allocate(report, 1, sizeof *winners);
    winners->down = names[duel->a];
    winners->across = names[duel->b];
    winners->grid.down = face_grid_edge(down, STYLE_STRONG, &report->memory);
    winners->grid.across = face_grid_edge(across, STYLE_STRONG, &report->memory);
    winners->grid.legend =
        report_text(report, compare->are_named ? "%s ↓, %s →" : "%s down, %s across",
                    winners->down.tag, winners->across.tag);
    winners->grid.covers = covers_make(report, face_grid_cell_count(&winners->grid));
    return winners;
}

static chart_type make_chart(const report_type *report, const winners_type *winners) {
    chart_type chart = winners_chart(winners);
    chart.title = "Face against face";
    chart.caption = report_is_blank(report) && covers_remain(winners->grid.covers)
                        ? "Write in each cell whose face is higher."
                        : "Every cell is equally likely, and shows whose face is higher.";
    return chart;
}

bool compare_add_faces_chart(const compare_type *compare, report_type *report) {
    const winners_type *winners = make_winners(compare, report);
    if (winners == NULL) {
        return false;
    }
    chart_type chart = make_chart(report, winners);
    bool would_tell = report->viewing.hides_odds && !report_is_blank(report);
    report_chart(report, ITEM_MAIN, would_tell ? hidden_chart(chart.title) : chart);
    return true;
}

static void faces_report(const run_type *run, report_type *report) {
    compare_add_duels(run, report);
    compare_say_selected_duel(run->state, report);
    const winners_type *winners = make_winners(run->state, report);
    const face_grid_type *grid = &winners->grid;
    chart_type chart = make_chart(report, winners);
    chart.has_selection = true;
    report_chart(report, ITEM_MAIN, chart);
    if (covers_remain(grid->covers)) {
        report_say_selection(report, "Who wins with %s?",
                             face_grid_name_cell(grid, grid->covers.uncovered).text);
    }
}

static pieces_type faces_pieces(const run_type *run, const viewing_type *viewing) {
    const compare_type *compare = run->state;
    size_t selected = viewing->selected != NO_ROW ? viewing->selected : 0;
    const duel_type *duel = &compare->duels[SMALLER(selected, compare->duel_count - 1)];
    size_t row = small_die(&compare->sets[duel->b])->total_weight;
    return (pieces_type){small_die(&compare->sets[duel->a])->total_weight * row,
                         (viewing->uncovered / row + 1) * row, PIECES_OF_SELECTION};
}

const view_type view_compare_faces = {
    .name = "ways",
    .title = "Face against face",
    .purpose = "Each square is one face against another, and shows which wins.",
    .arrangement = ARRANGEMENT_SUMMARY,
    .report = faces_report,
    .rows = compare_duel_rows,
    .rows_name = "duels",
    .pieces = faces_pieces,
    .lack = lack_of_small_dice,
};
