/* Odds: the calculated odds of every total, beside what really came up. */
#include "boxcars/experiments/findings.h"
#include "boxcars/experiments/totals.h"
#include "boxcars/experiments/views.h"
#include "boxcars/support/number.h"

static bool odds_start(run_type *run, watch_type *watch, problem_type *problem) {
    run->expected_rolls = run->plan.rolls;
    run_set_progress(run, 0, run->plan.rolls);
    return ledger_open(run->state, run->plan.dice[0], &run->plan, watch, problem);
}

static void odds_report(run_type *run, report_type *report) {
    ledger_type *ledger = run->state;
    const distribution_type *distribution = &ledger->distribution;
    findings_stage(report, ledger);
    report->question = run->rolls > 0 ? "Do the rolls land where the odds say they should?"
                                      : "What are the odds of each total?";
    report->method =
        report_text(report, "Boxcars calculated the exact odds of %s%s.", report->subject,
                    run->rolls > 0 ? report_text(report, ", then made %s and counted each total",
                                                 report->extent)
                                   : "");
    totals_report_table(report, ledger, false);
    if (run->goal == 0) {
        table_rename(&report->tables[0], "actual", NULL);
    }
    views_report(report, ledger, run->goal);
    if (run->goal == 0 && report->charts[0].kind == CHART_HISTOGRAM) {
        report->caption = "Nothing was rolled, so the chart has only marks for the odds.";
    }
    findings_fit(report, statistics_fit(distribution, &ledger->tally), ledger);
    report_note(report, NOTE_ODDS, "Mean total %s, standard deviation %s.",
                findings_exactly(number_decimal(distribution->mean, 4), distribution->mean_ways,
                                 distribution->all)
                    .text,
                number_decimal(distribution->standard_deviation, 2).text);
    findings_notation(report, ledger);
    findings_odds_json(report, ledger, report->json);
    report_count_option(report, "rolls", run->rolls);
    findings_command_dice(report, &run->plan);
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
    .state_size = sizeof(ledger_type),
    .start = odds_start,
    .advance = ledger_advance_run,
    .report = odds_report,
    .free = ledger_free_run,
    .extend = ledger_extend_run,
    .has_view = views_are_possible,
};
