/* Odds: the calculated odds of every total, beside what really came up. */
#include "boxcars/engine/settings/follow_setting.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_facts.h"
#include "boxcars/views/totals_json.h"

typedef struct {
    struct {
        const char *dice;
        uint64_t rolls;
        int depth;
        try_parameters_type tries;
        const char *follow;
    } parameters;
} odds_type;

static void odds_loop(run_type *run, uint64_t last) {
    dice_type *dice = run->counted.roller.dice;
    counter_type *counters = run->counted.tally.counters;
    pair_of_dice_type pair = pair_of_dice_make(dice);

    for (; run->rolls < last; run->rolls++) {
        int total = pair_of_dice_roll(&pair, &run->counted.roller.generator);
        counter_increment(&counters[total - PAIR_LOWEST_TOTAL]);
        counted_rolls_show_pair(&run->counted, &pair);
    }
}

/* Dice such as 4d6kh3 are no pair, and follow their notation. */
static void odds_roll(run_type *run, uint64_t last) {
    const expression_type *dice = &run->counted.expression;
    if (dice->node_count == 1 && expression_fixed_dice(dice) == 2 && term_is_plain(dice->terms)) {
        odds_loop(run, last);
    } else {
        run_roll_dice(run, last);
    }
}

static bool odds_start(run_type *run, problem_type *problem) {
    const odds_type *odds = run->state;
    run->trials.goal = odds->parameters.rolls;
    if (!run_open_dice(run, odds->parameters.dice, odds->parameters.depth, problem)) {
        return false;
    }
    run->trials.unit = run->counted.unit;
    run->trials.kept_share = chance_as_double(run->counted.distribution.kept_chance);
    return true;
}

static const char *question_of(const run_type *run, report_type *report) {
    if (report->about.test != NULL) {
        return report->about.test;
    }
    if (run->rolls > 0) {
        return report_text(report, "Do the %s land where the odds say they should?",
                           sentences_trials(&run->counted).text);
    }
    return report_text(report, "What are the odds of each %s?",
                       labels_noun(&run->counted.distribution.labels));
}

static void odds_report(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    const distribution_type *distribution = &counted->distribution;
    const char *noun = labels_noun(&distribution->labels);
    phrase_type rolling =
        text_phrase(", then counted the %s in %s", labels_name(&distribution->labels).plural,
                    number_of(run->rolls, run->trials.unit).text);
    sentences_test(report, counted);
    report->about.question = question_of(run, report);
    report->about.method =
        report_text(report, "For %s, Boxcars calculated the exact odds of each %s%s.",
                    counted->subject, noun, run->rolls > 0 ? rolling.text : "");

    sentences_kept(report, counted, NULL);
    sentences_fit(report, counted, &counted->expression);
    sentences_average(report, counted);
    sentences_notation(report, counted, true);
}

static void odds_json(const run_type *run, document_type *document) {
    totals_json_odds(document, document->root, &run->counted);
}

static const parameter_type PARAMETERS[] = {
    PARAMETER(odds_type, dice, setting_dice),
    PARAMETER(odds_type, rolls, setting_long_rolls),
    PARAMETER(odds_type, depth, setting_depth),
    TRY_PARAMETERS(odds_type),
    PARAMETER(odds_type, tries.chance, setting_chance),
    PARAMETER(odds_type, follow, setting_follow),
    {0},
};

/* clang-format off */
#define EVERY_VIEW(ROW) \
    ROW(exactly) \
    ROW(venn) \
    ROW(two_way) \
    ROW(ways) \
    ROW(long_run) \
    ROW(gaps) \
    ROW(at_least) \
    ROW(at_most) \
    ROW(tree) \
    ROW(average) \
    ROW(what_if) \
    ROW(list) \
    ROW(steps) \
    /* the end of the list */
/* clang-format on */

VIEW_LIST(EVERY_VIEW);

static const view_type *const SECRET_VIEWS[] = {
    &view_exactly, &view_long_run, &view_at_least, &view_at_most, &view_average, &view_list, NULL};

const experiment_type experiment_odds = {
    .name = "odds",
    .title = "Odds",
    .summary = "Do 36,000 rolls land where the odds say they should?",
    .group = "Start here",
    .form_title = "The odds, beside what really comes up",
    .purpose = "Odds works out how likely each result is, then tries it to see.",
    .examples = "boxcars odds --sides 20\nboxcars odds 4d6kh3 --rolls 0 --fractions\n"
                "boxcars odds 'count(10 coins, heads) >= 7'\nboxcars odds --rules craps\n"
                "boxcars odds '2 from bag{red:3, blue:2}' --view tree\n"
                "boxcars odds birthdays --view what-if --set people=30\n"
                "boxcars odds d20+5 --view at-least --output poster.svg\n",
    .parameters = PARAMETERS,
    .views = VIEWS,
    .secret_views = SECRET_VIEWS,
    .state_size = sizeof(odds_type),
    .start = odds_start,
    .roll = odds_roll,
    .roll_in_bulk = run_roll_dice_in_bulk,
    .report = odds_report,
    .json = odds_json,
    .facts = totals_facts,
};
