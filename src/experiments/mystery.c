/* Mystery: the seed picks a fair die or a loaded one. Roll it, then vote. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/statistics/bias.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"

#include <math.h>

typedef enum { BIAS_SLIGHT, BIAS_MEDIUM, BIAS_STRONG } strength_kind;
typedef enum { VOTE_NONE, VOTE_FAIR, VOTE_LOADED } vote_kind;

/* A fair die has the plain weight on every face. */
enum { PLAIN_WEIGHT = 20 };
static const int FAVOURED_WEIGHTS[] = {23, 30, 50};
static const char *const BIAS_NAMES[] = {"slight", "medium", "strong", NULL};
static const char *const VOTE_NAMES[] = {"fair", "loaded", NULL};

/* How often a test should find a bias that is there, by the usual convention. */
enum { WANTED_PERCENT = 80 };

typedef struct {
    struct {
        int sides;
        uint64_t rolls;
        strength_kind bias;
    } parameters;
    counted_rolls_type secret; /* the true odds; the run's own are those of a fair die */
    bool is_loaded;
    int favoured_face; /* or the one that would be */
    vote_kind vote;
    hands_type hands; /* behind the vote, if there were any */
    struct {
        unsigned rounds;
        unsigned right;
        uint32_t last_seed; /* a die whose answer is known does not score again */
    } score;
} mystery_type;

static int weight_of(const mystery_type *mystery, int face) {
    bool is_favoured = mystery->is_loaded && face == mystery->favoured_face;
    return is_favoured ? FAVOURED_WEIGHTS[mystery->parameters.bias] : PLAIN_WEIGHT;
}

static bool mystery_start(run_type *run, problem_type *problem) {
    mystery_type *mystery = run->state;
    int sides = mystery->parameters.sides;
    generator_type chooser = generator_make(GENERATOR_XOSHIRO, run->seed, GENERATOR_LANE_MYSTERY);
    dice_type coin = dice_make(2);
    dice_type faces = dice_make((uint32_t)sides);
    mystery->is_loaded = dice_roll(&coin, &chooser) == 2;
    mystery->favoured_face = dice_roll(&faces, &chooser);
    text_type notation = {0};
    for (int face = 1; face <= sides; face++) {
        text_add(&notation, "%s%d:%d", face == 1 ? "d{" : ",", face, weight_of(mystery, face));
    }
    text_add(&notation, "}");
    run->goal = mystery->parameters.rolls;
    run->is_asking = run->conditions.is_interactive;
    if (!parser_read(arena_keep(&run->memory, notation.bytes), 0, &mystery->secret.expression,
                     problem) ||
        !counted_rolls_calculate(&mystery->secret, &run->held, true, &run->progress, problem) ||
        !run_open_dice(run, text_phrase("d%d", sides).text, 0, problem)) {
        return false;
    }
    counted_rolls_start(&mystery->secret, run_generator(run, 0), false);
    /* The two dice have the same faces, so the run can roll the secret one as its own. */
    roller_type fair = run->counted.roller;
    run->counted.roller = mystery->secret.roller;
    mystery->secret.roller = fair;
    return true;
}

static void reveal(run_type *run, const char *vote) {
    mystery_type *mystery = run->state;
    mystery->vote = vote == NULL ? VOTE_NONE : (vote_kind)(VOTE_FAIR + text_find(vote, VOTE_NAMES));
    if (vote != NULL && (mystery->score.rounds == 0 || mystery->score.last_seed != run->seed)) {
        mystery->score.rounds++;
        mystery->score.right += (mystery->vote == VOTE_LOADED) == mystery->is_loaded;
        mystery->score.last_seed = run->seed;
    }
    run->goal = run->done;
    run->is_finished = true;
    run->is_asking = false;
}

static bool take_vote(run_type *run, const char *text, problem_type *problem) {
    (void)problem;
    reveal(run, text);
    return true;
}

/* The majority is the vote. A tie is none, and does not score. */
static void take_hands(run_type *run, const hands_type *hands) {
    ((mystery_type *)run->state)->hands = *hands;
    reveal(run, hands_favourite(hands));
}

static void keep_score(run_type *run, const run_type *previous) {
    ((mystery_type *)run->state)->score = ((const mystery_type *)previous->state)->score;
}

/* Whether this many rolls could be expected to show the bias, had the die got it. */
static phrase_type describe_power(const run_type *run) {
    const mystery_type *mystery = run->state;
    const distribution_type *fair = &run->counted.distribution;
    double weight = FAVOURED_WEIGHTS[mystery->parameters.bias];
    bias_type bias = {(size_t)mystery->favoured_face - 1,
                      weight / (weight + PLAIN_WEIGHT * (mystery->parameters.sides - 1))};
    double percent = 100 * bias_how_often_shown(fair, bias, run->rolls);
    return text_phrase(
        "%s show%s %s bias %s%.0f%% of the time; %s are needed for %d%%.",
        number_of(run->rolls, "roll").text, run->rolls == 1 ? "s" : "",
        mystery->is_loaded ? "this"
                           : text_phrase("a %s", BIAS_NAMES[mystery->parameters.bias]).text,
        percent > 99 ? "over " : "", fmin(percent, 99),
        number_grouped(bias_rolls_needed(fair, bias, WANTED_PERCENT / 100.0)).text, WANTED_PERCENT);
}

static phrase_type describe_vote(const mystery_type *mystery) {
    unsigned hands = hands_total(&mystery->hands);
    unsigned right = mystery->hands.counts[mystery->is_loaded];
    if (hands > 0) {
        return text_phrase("%u of %s %s right. ", right, number_of(hands, "hand").text,
                           right == 1 ? "was" : "were");
    }
    if (mystery->vote == VOTE_NONE) {
        return text_phrase("Here is the answer. ");
    }
    return text_phrase((mystery->vote == VOTE_LOADED) == mystery->is_loaded ? "Right! "
                                                                            : "Not this time. ");
}

static void report_answer(const run_type *run, report_type *report) {
    fit_type fit = statistics_fit(&run->counted.distribution, &run->counted.tally);
    const mystery_type *mystery = run->state;
    phrase_type outcome = describe_vote(mystery);
    if (mystery->is_loaded) {
        report_say(report, ITEM_MAIN, "%sThe die is loaded: %d is %g times as likely as any other.",
                   outcome.text, mystery->favoured_face,
                   (double)FAVOURED_WEIGHTS[mystery->parameters.bias] / PLAIN_WEIGHT);
    } else {
        report_say(report, ITEM_MAIN, "%sThe die is fair: every face is equally likely.",
                   outcome.text);
    }
    phrase_type finding = fit.degrees == 0
                              ? text_phrase("There were too few rolls for the fit to say anything.")
                              : text_phrase("The fit %s: fair dice stray this far %s.",
                                            fit.p_value < 0.05 ? "says loaded" : "sees no bias",
                                            sentences_how_often(fit.p_value).text);
    /* One finding, so that a screen with room for the first half shows the second too. */
    report_say(report, ITEM_MAIN, "%s %s", finding.text, describe_power(run).text);
    sentences_chi_square(report, fit);
}

static void mystery_report(const run_type *run, report_type *report) {
    const mystery_type *mystery = run->state;
    const counted_rolls_type *counted = &run->counted;
    bool is_revealed = !run->is_asking;
    report->subject = report_text(report, "a %d-sided mystery die", mystery->parameters.sides);
    report->brief_subject = report_text(report, "d%d", mystery->parameters.sides);
    report->question = "Is this die fair or loaded?";
    report->method = report_text(
        report,
        "Boxcars picked a fair die or one with a %s bias, with even chances, and made %s with it.",
        BIAS_NAMES[mystery->parameters.bias], number_of(run->rolls, "roll").text);
    table_type *table =
        totals_table_add(report, counted,
                         (totals_headings_type){"Face", "Count", "If fair", "Actual",
                                                is_revealed ? ITEM_DETAIL : ITEM_MAIN});
    chart_type chart = totals_chart(report, counted, 0);
    chart.has_selection = report->viewing.selected != NO_ROW; /* it would look like a hint */
    chart.title = "How often each face came up";
    chart.counts_title = "Times each face came up";
    chart.brief_title = "Each face";
    chart.across = "face";
    chart.odds_name = is_revealed ? "true odds" : "if fair";
    chart.series[0].chances = (is_revealed ? &mystery->secret : counted)->distribution.chances;
    report_chart(report, ITEM_MAIN, chart);
    if (is_revealed) {
        table_add(
            table, "True", "true_odds", ITEM_ODDS, totals_table_odds,
            totals_table_source(&report->memory, report->viewing.view, &mystery->secret, NULL));
        report_answer(run, report);
        report->headline = mystery->is_loaded ? "It is LOADED" : "It is FAIR";
    } else {
        report_say(report, ITEM_MAIN,
                   "Is it fair or loaded? Look at the rolls, ask for more if you like, then vote.");
    }
    if (mystery->score.rounds > 0) {
        report_say(report, ITEM_MAIN, "Score: %u right out of %u.", mystery->score.right,
                   mystery->score.rounds);
        report->footnote =
            report_text(report, "%u right out of %u", mystery->score.right, mystery->score.rounds);
    }
}

static void mystery_json(const run_type *run, document_type *document) {
    const mystery_type *mystery = run->state;
    json_t *root = document->root;
    bool is_secret = run->is_asking;
    totals_table_json(document, root, &run->counted);
    totals_table_fit_json(
        root, is_secret ? (fit_type){0}
                        : statistics_fit(&run->counted.distribution, &run->counted.tally));
    document_put(root, "loaded", is_secret ? json_null() : json_boolean(mystery->is_loaded));
    json_t *weights = document_put(root, "weights", is_secret ? json_null() : json_array());
    for (int face = 1; face <= mystery->parameters.sides && !is_secret; face++) {
        document_put(weights, NULL, json_integer(weight_of(mystery, face)));
    }
}

static void mystery_facts(const run_type *run, json_t *facts) {
    document_text(facts, "rolls", number_grouped(run->rolls).text);
    document_text(facts, "truth", VOTE_NAMES[((const mystery_type *)run->state)->is_loaded]);
}

static void mystery_free(run_type *run) {
    counted_rolls_free(&((mystery_type *)run->state)->secret);
}

static const setting_type setting_die_sides = {
    SETTING_COUNT("sides", PAIR_FEWEST_SIDES, PAIR_MOST_SIDES, "a number of sides"),
    .label = "Sides on the die",
    .initial = "6",
    .is_required = true,
};

static const setting_type setting_rolls = {
    SETTING_COUNT("rolls", 1, TALLY_MOST_ROLLS, "a number of rolls"),
    .is_goal = true,
    .label = "Number of rolls",
    .hint = "1 to 10^12",
    .initial = "120",
};

static const setting_type setting_bias = {
    SETTING_CHOICE("bias", "a strength of bias", BIAS_NAMES),
    .label = "Bias, if loaded",
    .initial = "medium",
    .choice_hints =
        (const char *const[]){"one face 1.15 times as likely", "one face 1.5 times as likely",
                              "one face 2.5 times as likely"},
};

static const question_type QUESTION = {.noun = "vote",
                                       .action = "vote",
                                       .choices = VOTE_NAMES,
                                       .next_round = "next die",
                                       .reply = take_vote,
                                       .take_hands = take_hands};

static const parameter_type PARAMETERS[] = {
    PARAMETER(mystery_type, sides, setting_die_sides),
    PARAMETER(mystery_type, rolls, setting_rolls),
    PARAMETER(mystery_type, bias, setting_bias),
    {0},
};

const experiment_type experiment_mystery = {
    .name = "mystery",
    .title = "Mystery",
    .summary = "Is this die loaded? Roll it and decide",
    .group = "Fair or not?",
    .form_title = "A die that may be fair, or may be loaded",
    .examples = "boxcars mystery -i --bias strong\nboxcars mystery --bias slight --rolls 5000\n",
    .parameters = PARAMETERS,
    .views = (const view_type *const[]){&view_exactly, NULL},
    .state_size = sizeof(mystery_type),
    .start = mystery_start,
    .roll = run_roll_dice,
    .roll_in_bulk = run_roll_dice_in_bulk,
    .report = mystery_report,
    .json = mystery_json,
    .facts = mystery_facts,
    .follow = keep_score,
    .free = mystery_free,
    .question = &QUESTION,
};
