/* Odds: the calculated odds of every total, beside what really came up. */
#include "boxcars/engine/sentences.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/support/number.h"

static bool odds_start(run_type *run, progress_type *progress, problem_type *problem) {
    run->expected_rolls = run->plan.rolls;
    run_set_progress(run, 0, run->plan.rolls);
    return counted_rolls_open(run->state, run->plan.dice[0], &run->plan, progress, problem);
}

static void odds_report(run_type *run, report_type *report) {
    counted_rolls_type *counted = run->state;
    const distribution_type *distribution = &counted->distribution;
    sentences_stage(report, counted);
    report->question = run->rolls > 0 ? "Do the rolls land where the odds say they should?"
                                      : "What are the odds of each total?";
    report->method =
        report_text(report, "Boxcars calculated the exact odds of %s%s.", report->subject,
                    run->rolls > 0 ? report_text(report, ", then made %s and counted each total",
                                                 report->extent)
                                   : "");
    totals_report_table(report, counted, false);
    if (run->goal == 0) {
        table_rename(&report->tables[0], "actual", NULL);
    }
    views_report(report, counted, run->goal);
    if (run->goal == 0 && report->charts[0].kind == CHART_HISTOGRAM) {
        report->caption = "Nothing was rolled, so the chart has only marks for the odds.";
    }
    sentences_fit(report, statistics_fit(distribution, &counted->tally), counted);
    report_note(report, NOTE_ODDS, "Mean total %s, standard deviation %s.",
                sentences_exactly(number_decimal(distribution->mean, 4), distribution->mean_ways,
                                  distribution->all)
                    .text,
                number_decimal(distribution->standard_deviation, 2).text);
    sentences_notation(report, counted);
    sentences_odds_json(report, counted, report->json);
    report_count_option(report, "rolls", run->rolls);
    sentences_command_dice(report, &run->plan);
}

const experiment_type experiment_odds = {
    .name = "odds",
    .title = "Odds",
    .summary = "Do 36,000 rolls land where the odds say they should?",
    .form_title = "The odds, beside what really comes up",
    .examples = "boxcars odds --sides 20\nboxcars odds 4d6kh3 --rolls 0 --fractions\n"
                "boxcars odds d20+5 --view at-least --output poster.svg\n",
    .settings = (const setting_type *const[]){&setting_dice, &setting_long_rolls, &setting_depth,
                                              &setting_seed, &setting_generator, NULL},
    .views = (const view_kind[]){VIEW_EXACTLY, VIEW_WAYS, VIEW_LONG_RUN, VIEW_GAPS, VIEW_AT_LEAST,
                                 VIEW_AT_MOST, VIEW_KINDS},
    .state_size = sizeof(counted_rolls_type),
    .start = odds_start,
    .advance = counted_rolls_advance_run,
    .report = odds_report,
    .free = counted_rolls_free_run,
    .extend = counted_rolls_extend_run,
    .has_view = views_are_possible,
};
