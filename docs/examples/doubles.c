/* Doubles: how often do both dice show the same face? The smallest whole experiment, to copy. */
#include "boxcars/engine/runs/run_parts.h"
#include "boxcars/views/totals_chart.h"

typedef struct {
    struct {
        int sides;
        uint64_t rolls;
    } parameters;
    counter_type doubles;
} doubles_type;

static void doubles_loop(run_type *run, uint64_t last) {
    doubles_type *state = run->state;
    const rolled_die_type *dice = run->counted.last.dice;
    for (; run->rolls < last; run->rolls++) {
        counted_rolls_roll(&run->counted);
        if (dice[0].face == dice[1].face) {
            counter_increment(&state->doubles);
        }
    }
}

static bool doubles_start(run_type *run, problem_type *problem) {
    const doubles_type *state = run->state;
    run->trials.goal = state->parameters.rolls;
    return run_open_dice(run, text_phrase("2d%d", state->parameters.sides).text, 0, problem);
}

static void doubles_table_and_chart(const run_type *run, report_type *report) {
    const doubles_type *state = run->state;
    uint64_t doubles = counter_value(&state->doubles);
    table_type *table = report_table(report, 1);
    *report_column(report, table, "Doubles", "doubles", ITEM_MAIN) = value_count(doubles);
    *report_column(report, table, "Odds", "odds", ITEM_ODDS) =
        value_share(1, (uint64_t)state->parameters.sides);
    *report_column(report, table, "Actual", "actual", ITEM_MAIN) = value_share(doubles, run->rolls);
    histogram_type *histogram = totals_chart_histogram(report, &run->counted, NULL);
    report_chart(report, ITEM_MAIN, totals_chart(report, histogram));
}

static const view_type VIEW = {
    .name = "doubles",
    .title = "Doubles",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = doubles_table_and_chart,
};

static void doubles_report(const run_type *run, report_type *report) {
    const doubles_type *state = run->state;
    report->about.question = "How often do both dice show the same face?";
    report->about.method =
        report_text(report, "Boxcars rolled %s, and counted the doubles.", run->counted.words);
    report_say(report, ITEM_ODDS, "One roll in %d should be a double.", state->parameters.sides);
}

static void doubles_json(const run_type *run, document_type *document) {
    const doubles_type *state = run->state;
    document_count(document->root, "rolls", run->rolls);
    document_count(document->root, "doubles", counter_value(&state->doubles));
}

static const setting_type setting_rolls = {
    SETTING_COUNT("rolls", 1, TALLY_MOST_ROLLS, "a number of rolls"),
    .label = "Rolls to look at",
    .hint = "1 to 10^12",
    .initial = "600",
    .is_goal = true,
};

static const parameter_type PARAMETERS[] = {
    PARAMETER(doubles_type, sides, setting_sides),
    PARAMETER(doubles_type, rolls, setting_rolls),
    {0},
};

const experiment_type experiment_doubles = {
    .name = "doubles",
    .title = "Doubles",
    .summary = "How often do both dice show the same face?",
    .form_title = "Roll two dice, and count the doubles",
    .examples = "boxcars doubles --sides 20\n",
    .parameters = PARAMETERS,
    .views = (const view_type *const[]){&VIEW, NULL},
    .state_size = sizeof(doubles_type),
    .start = doubles_start,
    .roll = doubles_loop,
    .report = doubles_report,
    .json = doubles_json,
};
