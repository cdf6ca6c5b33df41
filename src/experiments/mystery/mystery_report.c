/* What Mystery says before the vote, and what it gives away afterwards. */
#include "boxcars/core/statistics/bias.h"
#include "boxcars/experiments/mystery/mystery.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_json.h"

/* A fair die has the plain weight on every face. */
enum { PLAIN_WEIGHT = 20 };
static const int FAVOURED_WEIGHTS[] = {[BIAS_SLIGHT] = 23, [BIAS_MEDIUM] = 30, [BIAS_STRONG] = 50};

/* How often a test should find a bias that is there, by the usual convention. */
static const double WANTED_SHARE = 0.8;

const char *const mystery_bias_names[] = {"slight", "medium", "strong", NULL};
const char *const mystery_vote_names[] = {"fair", "loaded", NULL};

int mystery_weight_of(const mystery_type *mystery, int face) {
    bool is_favoured = mystery->is_loaded && face == mystery->favoured_face;
    return is_favoured ? FAVOURED_WEIGHTS[mystery->parameters.bias] : PLAIN_WEIGHT;
}

static vote_kind right_vote(const mystery_type *mystery) {
    return mystery->is_loaded ? VOTE_LOADED : VOTE_FAIR;
}

bool mystery_is_vote_right(const mystery_type *mystery) {
    return mystery->vote == right_vote(mystery);
}

static bias_type bias_of(const mystery_type *mystery) {
    double weight = FAVOURED_WEIGHTS[mystery->parameters.bias];
    return (bias_type){(size_t)mystery->favoured_face - 1,
                       weight / (weight + PLAIN_WEIGHT * (mystery->parameters.sides - 1))};
}

/* Whether this many rolls could be expected to show the bias, had the die got it. */
static void say_power(const run_type *run, report_type *report, uint64_t needed) {
    const mystery_type *mystery = run->state;
    double share = bias_how_often_shown(&run->counted.distribution, bias_of(mystery), run->rolls);
    report_say(report, ITEM_STATISTIC,
               "With %s, a %s bias shows in %s. To show in %s, it needs %s.",
               number_of(run->rolls, "roll").text, mystery_bias_names[mystery->parameters.bias],
               sentences_of_runs(report, share, 0).text,
               sentences_of_runs(report, WANTED_SHARE, 0).text, number_grouped(needed).text);
}

static phrase_type describe_vote(const mystery_type *mystery) {
    unsigned hands = hands_total(&mystery->hands);
    unsigned right = mystery->hands.counts[right_vote(mystery) - VOTE_FAIR];
    if (hands > 0) {
        return text_phrase("%u of %s %s right. ", right, number_of(hands, "hand").text,
                           right == 1 ? "was" : "were");
    }
    if (mystery->vote == VOTE_NONE) {
        return text_phrase("Here is the answer. ");
    }
    return text_phrase(mystery_is_vote_right(mystery) ? "Right! " : "Not this time. ");
}

static void say_closeness(const run_type *run, report_type *report, fit_type fit, uint64_t needed) {
    const mystery_type *mystery = run->state;
    bool is_far = fit.p_value < 0.05;
    if (fit.degrees == 0) {
        report_say(report, ITEM_MAIN, "There were too few rolls to tell.");
    } else if (is_far && mystery->is_loaded) {
        report_say(report, ITEM_MAIN,
                   "The rolls gave it away: they are far from a fair die's odds.");
    } else if (is_far) {
        report_say(report, ITEM_MAIN, "The rolls are far from the odds, but that was only luck.");
    } else if (!mystery->is_loaded) {
        report_say(report, ITEM_MAIN, "The rolls looked fair too: they are close to the odds.");
    } else if (run->rolls < needed) {
        report_say(report, ITEM_MAIN,
                   "The rolls looked fair. It takes about %s to show a bias this small.",
                   number_grouped(needed).text);
    } else {
        report_say(report, ITEM_MAIN, "The rolls looked fair: this time, luck hid the bias.");
    }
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
    uint64_t needed = bias_rolls_needed(&run->counted.distribution, bias_of(mystery), WANTED_SHARE);
    say_closeness(run, report, fit, needed);
    if (fit.degrees > 0) {
        report_say(report, ITEM_STATISTIC, "Fair dice stray this far or further %s.",
                   sentences_how_often(report, fit.p_value).text);
    }
    say_power(run, report, needed);
    sentences_chi_square(report, fit);
}

void mystery_report(const run_type *run, report_type *report) {
    const mystery_type *mystery = run->state;
    about_type *about = &report->about;
    about->subject = report_text(report, "a %d-sided mystery die", mystery->parameters.sides);
    about->brief_subject = report_text(report, "d%d", mystery->parameters.sides);
    about->question = "Is this die fair or loaded?";
    about->method = report_text(
        report,
        "Boxcars picked a fair die or one with a %s bias, with even chances, and made %s with it.",
        mystery_bias_names[mystery->parameters.bias], number_of(run->rolls, "roll").text);
    if (run->asking.is_open) {
        report_say(report, ITEM_MAIN,
                   "Is it fair or loaded? Look at the rolls, ask for more if you like, then vote.");
    } else {
        report_answer(run, report);
    }
    if (mystery->score.rounds > 0) {
        report_say(report, ITEM_MAIN, "Score: %u right out of %u.", mystery->score.right,
                   mystery->score.rounds);
        report_say_footnote(report, "%u right out of %u", mystery->score.right,
                            mystery->score.rounds);
    }
}

void mystery_show(run_type *run, scene_type *scene) {
    const mystery_type *mystery = run->state;
    if (!run->asking.is_open) {
        scene->headline = mystery->is_loaded ? "It is LOADED" : "It is FAIR";
    }
}

void mystery_json(const run_type *run, document_type *document) {
    const mystery_type *mystery = run->state;
    json_t *root = document->root;
    totals_json_dice(document, root, &run->counted);
    if (run->asking.is_open) { /* a file that is saved before the vote gives nothing away */
        totals_json_fit(root, (fit_type){0});
        document_put(root, "loaded", json_null());
        document_put(root, "weights", json_null());
        return;
    }
    totals_json_fit(root, statistics_fit(&run->counted.distribution, &run->counted.tally));
    document_put(root, "loaded", json_boolean(mystery->is_loaded));
    json_t *weights = document_put(root, "weights", json_array());
    for (int face = 1; face <= mystery->parameters.sides; face++) {
        document_put(weights, NULL, json_integer(mystery_weight_of(mystery, face)));
    }
}

void mystery_facts(const run_type *run, numbers_kind numbers, json_t *facts) {
    (void)numbers;
    document_text(facts, "rolls", number_grouped(run->rolls).text);
    document_text(facts, "truth", mystery_vote_names[right_vote(run->state) - VOTE_FAIR]);
}
