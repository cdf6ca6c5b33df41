/* Mystery: the seed picks a fair die or a loaded one. Roll it, then vote. */
#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/engine/sentences.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>

/* A fair die has the plain weight on every face. docs/manual.md gives how often each bias shows. */
enum { PLAIN_WEIGHT = 20 };
static const int FAVOURED_WEIGHTS[] = {23, 30, 50};
static const char *const BIAS_NAMES[] = {"slight", "medium", "strong", NULL};

typedef struct {
    counted_rolls_type secret; /* the die that is really rolled */
    counted_rolls_type fair;   /* what is shown: the same counts, beside a fair die's odds */
    bool is_loaded;
    int favoured_face;
    vote_kind vote;
} mystery_type;

static const setting_type setting_die_sides = {
    SETTING_COUNT(sides, PAIR_FEWEST_SIDES, PAIR_MOST_SIDES, "a number of sides"),
    .flags = SETTING_USUAL | SETTING_REQUIRED,
    .label = "Sides on the die",
    .initial = "6",
    .parse = setting_parse_count,
};

static const setting_type setting_rolls = {
    SETTING_COUNT(rolls, 1, TALLY_MOST_ROLLS, "a number of rolls"),
    .flags = SETTING_USUAL,
    .label = "Number of rolls",
    .hint = "1 to 10^12",
    .initial = "120",
    .parse = setting_parse_count,
};

static const setting_type setting_bias = {
    .name = "bias",
    .flags = SETTING_USUAL,
    .placeholder = "NAME",
    .label = "Bias, if loaded",
    .initial = "medium",
    .parse = setting_parse_choice,
    .place = offsetof(plan_type, bias),
    .what = "a strength of bias",
    .choices = BIAS_NAMES,
    .choice_hints =
        (const char *const[]){"one face 1.15 times as likely", "one face 1.5 times as likely",
                              "one face 2.5 times as likely"},
};

static int weight_of(const run_type *run, int face) {
    const mystery_type *mystery = run->state;
    return mystery->is_loaded && face == mystery->favoured_face ? FAVOURED_WEIGHTS[run->plan.bias]
                                                                : PLAIN_WEIGHT;
}

static bool mystery_start(run_type *run, progress_type *progress, problem_type *problem) {
    mystery_type *mystery = run->state;
    plan_type *plan = &run->plan;
    generator_type chooser =
        generator_make(GENERATOR_XOSHIRO, (uint32_t)plan->seed, GENERATOR_LANE_MYSTERY);
    dice_type coin = dice_make(2);
    dice_type faces = dice_make((uint32_t)plan->sides);
    mystery->is_loaded = dice_roll(&coin, &chooser) == 2;
    mystery->favoured_face = dice_roll(&faces, &chooser);
    text_type notation = {0};
    for (int face = 1; face <= (int)plan->sides; face++) {
        text_add(&notation, "%s%d:%d", face == 1 ? "d{" : ",", face, weight_of(run, face));
    }
    text_add(&notation, "}");
    plan->keeps_snapshots = false;
    run->awaiting = plan->is_interactive ? AWAITING_VOTE : AWAITING_NOTHING;
    run->expected_rolls = plan->rolls;
    run_set_progress(run, 0, plan->rolls);
    return counted_rolls_open(&mystery->secret, arena_keep(&plan->memory, notation.bytes), plan,
                              progress, problem) &&
           counted_rolls_open(&mystery->fair, text_phrase("d%" PRIu64, plan->sides).text, plan,
                              progress, problem);
}

/* Copies what has been seen, and nothing of the die itself. */
static void show_rolls(mystery_type *mystery) {
    counted_rolls_type *fair = &mystery->fair;
    const counted_rolls_type *secret = &mystery->secret;
    for (size_t row = 0; row < fair->tally.length; row++) {
        fair->tally.counters[row] = secret->tally.counters[row];
    }
    fair->tally.rolls = secret->tally.rolls;
    fair->last.total = fair->last.dice[0].face = secret->last.dice[0].face;
    fair->recent_count = secret->recent_count;
    for (size_t i = 0; i < secret->recent_count; i++) {
        fair->recent[i] = secret->recent[i];
    }
}

static void mystery_vote(run_type *run, vote_kind vote) {
    mystery_type *mystery = run->state;
    score_type *score = &run->score;
    mystery->vote = vote;
    run->awaiting = AWAITING_NOTHING;
    if (score->rounds == 0 || score->last_seed != run->plan.seed) {
        score->rounds++;
        score->right += (vote == VOTE_LOADED) == mystery->is_loaded;
        score->last_seed = run->plan.seed;
    }
    run_set_progress(run, run->done, run->done > 0 ? run->done : run->goal);
}

static void report_answer(const run_type *run, report_type *report, fit_type fit) {
    mystery_type *mystery = run->state;
    const char *outcome =
        (mystery->vote == VOTE_LOADED) == mystery->is_loaded ? "Right! " : "Not this time. ";
    outcome = mystery->vote == VOTE_NONE ? "Here is the answer. " : outcome;
    if (mystery->is_loaded) {
        report_note(report, NOTE_ALWAYS,
                    "%sThe die is loaded: %d is %g times as likely as each other face.", outcome,
                    mystery->favoured_face,
                    (double)FAVOURED_WEIGHTS[run->plan.bias] / PLAIN_WEIGHT);
    } else {
        report_note(report, NOTE_ALWAYS, "%sThe die is fair: every face is equally likely.",
                    outcome);
    }
    if (fit.degrees == 0) {
        report_note(report, NOTE_ALWAYS, "There were too few rolls for the fit to say anything.");
    } else {
        report_note(report, NOTE_ALWAYS, "The fit %s: fair dice stray this far %s.",
                    fit.p_value < 0.05 ? "says loaded" : "sees no bias",
                    sentences_how_often(fit.p_value).text);
    }
    sentences_fit_figures(report, fit);
}

static void reveal_weights(const run_type *run, report_type *report) {
    mystery_type *mystery = run->state;
    totals_type *truth = totals_make(report, &mystery->secret, NULL);
    table_add(&report->tables[0],
              (column_type){"True", "true_odds", totals_odds_cell, truth, true});
    if (!report->viewing.hides_odds) {
        report->charts[0].series[0].chances = mystery->secret.distribution.chances;
        report->charts[0].odds_name = "true odds";
        report->caption = "Bars show how often each face came up; marks show the die's true odds.";
    }
    json_t *weights = json_array();
    for (int face = 1; face <= (int)run->plan.sides; face++) {
        json_array_append_new(weights, json_integer(weight_of(run, face)));
    }
    json_object_set_new(report->json, "loaded", json_boolean(mystery->is_loaded));
    json_object_set_new(report->json, "weights", weights);
}

static void mystery_report(run_type *run, report_type *report) {
    mystery_type *mystery = run->state;
    counted_rolls_type *fair = &mystery->fair;
    bool is_revealed = run->awaiting != AWAITING_VOTE;
    show_rolls(mystery);
    sentences_stage(report, fair);
    report->subject = report_text(report, "a %" PRIu64 "-sided mystery die", run->plan.sides);
    report->question = "Is this die fair or loaded?";
    report->method = report_text(
        report,
        "Boxcars picked a fair die or one with a %s bias, with even chances, and made %s with it.",
        BIAS_NAMES[run->plan.bias], report->extent);
    totals_report_table(report, fair, !is_revealed || !report->viewing.is_for_screen);
    totals_report_json(report, fair, report->json);
    table_rename(&report->tables[0], "total", "Face");
    table_rename(&report->tables[0], "odds", "If fair");
    fit_type fit = is_revealed ? statistics_fit(&fair->distribution, &fair->tally) : (fit_type){0};
    json_object_set_new(report->json, "fit", sentences_fit_json(fit));
    if (is_revealed) {
        report_answer(run, report, fit);
    } else {
        report_note(
            report, NOTE_ALWAYS,
            "Is it fair or loaded? Look at the rolls, ask for more if you like, then vote.");
        json_object_set_new(report->json, "loaded", json_null());
        json_object_set_new(report->json, "weights", json_null());
    }
    if (run->score.rounds > 0) {
        report_note(report, NOTE_ALWAYS, "Score: %u right out of %u.", run->score.right,
                    run->score.rounds);
    }
    bool has_chosen = report->viewing.selected != NO_ROW;
    size_t note_count = report->note_count;
    views_report(report, fair, run->goal);
    report->note_count = note_count; /* the sentence on one face would speak of a fair die's odds */
    chart_type *chart = &report->charts[0];
    chart->has_selection = has_chosen; /* a bar in another colour would look like a hint */
    chart->across = "face";
    chart->title = "Each face";
    if (chart->odds_name != NULL) {
        chart->odds_name = "if fair";
        report->caption = "Bars show how often each face came up; marks show a fair die's odds.";
    }
    if (is_revealed) {
        reveal_weights(run, report);
    }
    report_count_option(report, "sides", run->plan.sides);
    report_count_option(report, "rolls", run->rolls);
    report_option(report, "bias", BIAS_NAMES[run->plan.bias]);
}

static void mystery_free(run_type *run) {
    mystery_type *mystery = run->state;
    counted_rolls_free(&mystery->secret);
    counted_rolls_free(&mystery->fair);
}

const experiment_type experiment_mystery = {
    .name = "mystery",
    .title = "Mystery",
    .summary = "Is this die loaded? Roll it and decide",
    .form_title = "A die that may be fair, or may be loaded",
    .examples = "boxcars mystery -i --bias strong\nboxcars mystery --bias slight --rolls 5000\n",
    .settings = (const setting_type *const[]){&setting_die_sides, &setting_rolls, &setting_bias,
                                              &setting_seed, &setting_generator, NULL},
    .views = (const view_kind[]){VIEW_EXACTLY, VIEW_KINDS},
    .state_size = sizeof(mystery_type),
    .start = mystery_start,
    .advance = counted_rolls_advance_run,
    .report = mystery_report,
    .free = mystery_free,
    .extend = counted_rolls_extend_run,
    .vote = mystery_vote,
};
