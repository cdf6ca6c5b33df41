#include "boxcars/chooser/chooser.h"
#include "boxcars/engine/runs/run.h"
#include "boxcars/engine/settings/shared_settings.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"

enum { MOST_LISTED = 6 };

typedef struct {
    struct {
        const char *dice;
    } parameters;
} preview_type;

static bool preview_start(run_type *run, problem_type *problem) {
    const preview_type *preview = run->state;
    return run_open_dice(run, preview->parameters.dice, 0, problem);
}

/* A few words have no mean, and can each be given their odds. */
static void say_odds(report_type *report, const distribution_type *distribution) {
    if (distribution->labels.kind != RESULT_WORD || distribution->length > MOST_LISTED) {
        return;
    }
    text_type list = {0};
    for (size_t row = 0; row < distribution->length; row++) {
        text_add(&list, "%s%s: %s", row > 0 ? "; " : "",
                 labels_text(&distribution->labels, distribution->totals[row]).text,
                 chance_percent(distribution_chance(distribution, row), 2).text);
    }
    report_say(report, ITEM_ODDS, "%s", report_take(report, &list));
}

static void preview_report(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    sentences_test(report, counted);
    totals_table_add(report, counted, (totals_headings_type){.odds = "Odds"});
    chart_type chart = totals_chart(report, counted, 0);
    chart.title = chart.brief_title = "The odds";
    chart.across = "";
    chart.has_selection = chart.is_pickable = false;
    report_chart(report, ITEM_MAIN,
                 report->viewing.hides_odds ? totals_chart_hidden(chart.title) : chart);
    say_odds(report, &counted->distribution);
    sentences_average(report, counted);
}

static void preview_json(const run_type *run, document_type *document) {
    totals_table_odds_json(document, document->root, &run->counted);
}

const experiment_type chooser_preview = {
    .name = "preview",
    .title = "",
    .summary = "",
    .form_title = "",
    .examples = "",
    .parameters = (const parameter_type[]){PARAMETER(preview_type, dice, setting_dice), {0}},
    .views = (const view_type *const[]){&view_exactly, NULL},
    .state_size = sizeof(preview_type),
    .start = preview_start,
    .roll = run_roll_dice,
    .report = preview_report,
    .json = preview_json,
};
