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

bool compare_add_faces_chart(const compare_type *compare, report_type *report) {
    const duel_type *duel = &compare->duels[report->selected];
    const term_type *down = small_die(&compare->sets[duel->a]);
    const term_type *across = small_die(&compare->sets[duel->b]);
    if (down == NULL || across == NULL) {
        return false;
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
    chart_type chart = winners_chart(winners);
    chart.title = "Face against face";
    if (report_is_blank(report)) {
        chart.caption = "Write in each cell whose face is higher.";
    } else if (report->viewing.hides_odds) {
        chart = hidden_chart(chart.title);
    } else {
        chart.caption = "Every cell is equally likely, and shows whose face is higher.";
    }
    report_chart(report, ITEM_MAIN, chart);
    return true;
}

static void faces_report(const run_type *run, report_type *report) {
    compare_add_duels(run, report);
    compare_say_selected_duel(run->state, report);
    compare_add_faces_chart(run->state, report);
}

const view_type view_compare_faces = {
    .name = "ways",
    .title = "Face against face",
    .purpose = "Each square is one face against another, and shows which wins.",
    .arrangement = ARRANGEMENT_SUMMARY,
    .report = faces_report,
    .rows = compare_duel_rows,
    .rows_name = "duels",
    .lack = lack_of_small_dice,
};
