/* The charts that show who wins. */
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/views/totals_chart.h"
#include "boxcars/views/ways_view.h"

enum { MOST_FACES = 20 };

/* NULL unless the set is one small die, and its total is its face. */
static const term_type *small_die(const counted_rolls_type *set) {
    const term_type *die = set->expression.terms;
    return counted_rolls_is_one_die(set) && !term_has_words(die) && die->total_weight <= MOST_FACES
               ? die
               : NULL;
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

/* Tests are better seen as Yes and No side by side. But the CSV columns of plain ones, such as
 * d6>4, are a promise. */
static const char *lack_of_numbers(const run_type *run) {
    const compare_type *compare = run->state;
    bool are_tests = compare_labelled_set(compare)->distribution.labels.kind == RESULT_TEST;
    return run->has_words || (are_tests && !compare_is_plain(compare)) ? "numbers" : NULL;
}

const view_type view_duels = {.name = "duels", .own_rows = "duels", .lack = lack_of_numbers};
const view_type view_faces = {.name = "ways", .own_rows = "duels", .lack = lack_of_small_dice};

void compare_chart_duels(const run_type *run, report_type *report, chart_type totals) {
    const compare_type *compare = run->state;
    duel_result_type *results = report_allocate(report, compare->duel_count, sizeof *results);
    for (size_t d = 0; d < compare->duel_count; d++) {
        const duel_type *duel = &compare->duels[d];
        results[d] = (duel_result_type){{(int)duel->a, (int)duel->b}, .counters = duel->outcomes};
        for (int i = 0; i < OUTCOME_KINDS; i++) {
            results[d].chances[i] =
                chance_as_double(chance_of(duel->contest.ways[i], duel->contest.all));
        }
    }
    chart_type chart = totals;
    chart.kind = CHART_DUELS;
    chart.title = chart.brief_title = "Who wins";
    chart.caption = "Each bar is split into one set's wins, the ties, and the other set's wins.";
    chart.duels = results;
    chart.duel_count = compare->duel_count;
    chart.selection = (int64_t)report->selected;
    report_chart(report, ITEM_MAIN,
                 report_is_blank(report) ? totals_chart_hidden(chart.title) : chart);
}

bool compare_chart_faces(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    const duel_type *duel = &compare->duels[report->selected];
    const counted_rolls_type *sets[] = {&compare->sets[duel->a], &compare->sets[duel->b]};
    if (small_die(sets[0]) == NULL || small_die(sets[1]) == NULL) {
        return false;
    }
    const series_type *series = compare_series(compare, report);
    chart_type chart = {
        CHART_FACES, "Face against face",
        .caption = report_is_blank(report)
                       ? "Write in each cell whose face is higher."
                       : "Every cell is equally likely, and shows whose face is higher.",
        .across = report_text(report, compare->are_named ? "%s ↓, %s →" : "%s down, %s across",
                              series[duel->a].tag, series[duel->b].tag),
        .ways = {.styles = {series[duel->a].style, series[duel->b].style},
                 .tags = {series[duel->a].tag, series[duel->b].tag}}};
    for (int side = 0; side < 2; side++) {
        ways_view_faces(report, &chart.ways, side, small_die(sets[side]));
    }
    report_chart(report, ITEM_MAIN,
                 report->viewing.hides_odds && !report_is_blank(report)
                     ? totals_chart_hidden(chart.title)
                     : chart);
    return true;
}
