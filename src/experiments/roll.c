/* Roll: two dice, a set number of times or until a chosen total. */
#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/engine/sentences.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/support/number.h"

#include <inttypes.h>

enum { MOST_ROLLS = 1000 };

typedef enum { STOP_AFTER_ROLLS, STOP_ON_TOTAL } stop_kind;

typedef struct {
    counted_rolls_type counted;
    generator_type generator;
    pair_of_dice_type pair;
    int sequence[MOST_ROLLS][2];
    bool has_hit_total;
} roll_type;

static const setting_type setting_stop = {
    .name = "stop",
    .flags = SETTING_FIELD | SETTING_LIST,
    .label = "Stop",
    .initial = "rolls",
    .parse = setting_parse_choice,
    .place = offsetof(plan_type, stop),
    .what = "a way to stop",
    .choices = (const char *const[]){"rolls", "total", NULL},
    .choice_hints = (const char *const[]){"after a number of rolls", "when a total comes up"},
};

static bool stops_on_total(const answers_type *answers) {
    return text_find(answers_text(answers, &setting_stop), setting_stop.choices) == STOP_ON_TOTAL;
}

static bool stops_after_rolls(const answers_type *answers) {
    return !stops_on_total(answers);
}

static const setting_type setting_rolls = {
    SETTING_COUNT(rolls, 1, MOST_ROLLS, "a number of rolls"),
    .flags = SETTING_USUAL,
    .label = "Number of rolls",
    .initial = "1,000",
    .parse = setting_parse_count,
    .applies = stops_after_rolls,
};

static const setting_type setting_until = {
    .name = "until",
    .flags = SETTING_USUAL,
    .placeholder = "TOTALS",
    .label = "Totals to stop on",
    .hint = "such as 7, 11 or 10-12",
    .initial = "7, 11",
    .parse = setting_parse_until,
    .applies = stops_on_total,
    .switches = &setting_stop,
};

static bool roll_start(run_type *run, progress_type *progress, problem_type *problem) {
    roll_type *roll = run->state;
    const plan_type *plan = &run->plan;
    phrase_type dice = text_phrase("2d%" PRIu64, plan->sides);
    roll->generator = plan_generator(plan, 0);
    roll->pair = pair_of_dice_make((int)plan->sides);
    run->expected_rolls = plan->rolls > 0 ? plan->rolls : MOST_ROLLS;
    run_set_progress(run, 0, run->expected_rolls);
    return counted_rolls_open(&roll->counted, dice.text, plan, progress, problem) &&
           (targets_check(&plan->until, &roll->counted.distribution,
                          text_phrase("two %" PRIu64 "-sided dice", plan->sides).text, problem) ||
            problem_blame(problem, "until"));
}

static void roll_advance(run_type *run, uint64_t rolls) {
    (void)rolls; /* one at a time, since any roll may be the last */
    roll_type *roll = run->state;
    one_roll_type *last = &roll->counted.last;
    last->total = pair_of_dice_roll(&roll->pair, &roll->generator);
    for (int die = 0; die < 2; die++) {
        last->dice[die].face = roll->sequence[run->rolls][die] = roll->pair.faces[die];
    }
    counted_rolls_count_last(&roll->counted);
    roll->has_hit_total = targets_include(&run->plan.until, last->total);
    run_set_progress(run, ++run->rolls, run->goal);
    run->is_finished = run->is_finished || roll->has_hit_total;
}

static bool roll_extend(run_type *run, problem_type *problem) {
    return ((const roll_type *)run->state)->has_hit_total
               ? problem_input(problem, "This run has found its total. Start another to see more.")
               : run_double_goal(run, MOST_ROLLS, problem);
}

static void report_stop(const run_type *run, report_type *report, const char *until) {
    const roll_type *roll = run->state;
    phrase_type rolls = number_of(run->rolls, "roll");
    if (roll->has_hit_total) {
        report_note(report, NOTE_ALWAYS, "Stopped because %" PRId64 " came up, on roll %s.",
                    roll->counted.last.total, number_grouped(run->rolls).text);
    } else if (!run->is_finished) {
        report_note(report, NOTE_PAPER, "Saved after %s, before the end.", rolls.text);
    } else if (until[0] != '\0') {
        report_note(report, NOTE_ALWAYS, "Stopped after %s, the limit: %s never came up.",
                    rolls.text, until);
    } else {
        report_note(report, NOTE_ALWAYS, "Stopped after %s, as asked.", rolls.text);
    }
    if (!run->is_finished && until[0] != '\0') {
        report_note(report, NOTE_SCREEN, "Rolling until %s comes up.", until);
    }
}

static void report_json(run_type *run, report_type *report) {
    roll_type *roll = run->state;
    json_t *sequence = json_array();
    for (uint64_t i = 0; i < run->rolls && !report->viewing.is_for_screen; i++) {
        json_array_append_new(sequence,
                              json_pack("[ii]", roll->sequence[i][0], roll->sequence[i][1]));
    }
    totals_report_json(report, &roll->counted, report->json);
    json_object_set_new(report->json, "stopped",
                        json_string(roll->has_hit_total ? "total" : "rolls"));
    json_object_set_new(report->json, "sequence", sequence);
}

static void roll_report(run_type *run, report_type *report) {
    roll_type *roll = run->state;
    counted_rolls_type *counted = &roll->counted;
    const targets_type *targets = &run->plan.until;
    const char *until = report_keep(report, targets_text(targets, true));
    sentences_stage(report, counted);
    report->question = "Which totals come up when you roll two dice?";
    report->method =
        report_text(report, "Boxcars rolled %s %s and counted each total.%s", report->subject,
                    number_of(run->rolls, "time").text,
                    targets->count > 0 ? report_text(report, " It was to stop on %s.", until) : "");
    totals_report_table(report, counted, true);
    report_stop(run, report, until);
    if (roll->has_hit_total && report->viewing.selected == NO_ROW) {
        distribution_find(&counted->distribution, counted->last.total, &report->viewing.selected);
    }
    views_report(report, counted, run->goal);
    report->charts[0].is_in_counts = true;
    report->charts[0].planned_trials = targets->count > 0 ? 0 : run->goal;
    if (report->charts[0].kind == CHART_HISTOGRAM) {
        report->charts[0].up = "number of rolls";
    }
    /* Stopping on a total skews the counts, so such a run gets no fit. */
    fit_type fit = {0};
    if (targets->count == 0) {
        fit = statistics_fit(&counted->distribution, &counted->tally);
        sentences_fit(report, fit, counted);
    }
    report_json(run, report);
    json_object_set_new(report->json, "fit", sentences_fit_json(fit));
    report_count_option(report, "sides", run->plan.sides);
    report_count_option(report, "rolls", run->is_finished ? run->goal : run->rolls);
    if (targets->count > 0) {
        report_option(report, "until", report_keep(report, targets_text(targets, false)));
    }
}

const experiment_type experiment_roll = {
    .name = "roll",
    .title = "Roll",
    .summary = "Roll two dice a set number of times, or until a total",
    .form_title = "Roll two dice",
    .examples = "boxcars roll --rolls 100\nboxcars roll --until 7,11\n",
    .settings =
        (const setting_type *const[]){&setting_sides, &setting_stop, &setting_rolls, &setting_until,
                                      &setting_seed, &setting_generator, NULL},
    .views = (const view_kind[]){VIEW_EXACTLY, VIEW_WAYS, VIEW_LONG_RUN, VIEW_KINDS},
    .state_size = sizeof(roll_type),
    .start = roll_start,
    .advance = roll_advance,
    .report = roll_report,
    .free = counted_rolls_free_run,
    .extend = roll_extend,
};
