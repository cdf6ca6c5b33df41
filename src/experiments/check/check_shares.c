/* What Check finds when nobody has named the dice. The dice that the rolls were counted with only
 * stand in for the results, and nothing may show them or their odds. */
#include "boxcars/core/statistics/fitting_dice.h"
#include "boxcars/engine/runs/counted_words.h"
#include "boxcars/experiments/check/check.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/shares.h"

void check_shares_prepare(run_type *run) {
    check_type *check = run->state;
    counted_rolls_type *counted = &run->counted;
    const distribution_type *distribution = &counted->distribution;
    counted_words_forget_dice(counted);
    uint64_t *counts = arena_allocate(&run->memory, distribution->length, sizeof *counts);
    found_counts_type found = {.counts = counts};
    for (size_t row = 0; row < distribution->length; row++) {
        arena_add_text(&run->memory, &found.results,
                       labels_spelling(&distribution->labels, distribution->totals[row]).text);
        counts[row] = tally_count(&counted->tally, row);
    }
    if (check->why_no_dice == NULL) {
        check->fitting_dice = fitting_dice_find(found, &run->memory);
    }
}

size_t check_shares_opening_row(const run_type *run) {
    return run->counted.has_no_odds ? shares_commonest(&run->counted.tally) : NO_ROW;
}

static void say_fitting_dice(report_type *report, text_list_type dice) {
    text_type list = {0};
    for (size_t i = 0; i < dice.count; i++) {
        text_add_separator(&list, i, dice.count, "or");
        text_add(&list, "%s", dice.items[i]);
    }
    const char *names = report_take(report, &list);
    const char *which = dice.count == 1 ? "that" : "the first";
    text_type option = {0};
    text_add_shell_word(&option, dice.items[0]);
    report_say(report, ITEM_DETAIL, "These counts could come from %s. To test %s, add --dice %s",
               names, which, report_take(report, &option));
    report_say(report, ITEM_LIVE, "These counts fit %s. To test them, press e and name the dice.",
               names);
}

static void say_no_verdict(report_type *report, int flags) {
    report_say(report, flags,
               "There is no verdict: no dice were named, so there are no odds to test.");
}

static void say_what_next(report_type *report, const check_type *check) {
    if (check->why_no_dice != NULL) {
        arena_add_text(&report->memory, &report->about.hints, check->why_no_dice);
        report_say(report, ITEM_DETAIL, "For a verdict, spell the dice anew after --dice.");
        report_say(report, ITEM_LIVE, "For a verdict, press e and spell the dice anew.");
        return;
    }
    say_no_verdict(report, ITEM_DETAIL);
    /* A screen may have room for only one of these, and then the next step matters more. */
    if (check->fitting_dice.count > 0) {
        say_fitting_dice(report, check->fitting_dice);
    }
    say_no_verdict(report, ITEM_LIVE);
}

void check_shares_report(const run_type *run, report_type *report) {
    const check_type *check = run->state;
    const counted_rolls_type *counted = &run->counted;
    phrase_type trials = sentences_trials(counted);
    report->about.question = "How often does each result come up?";
    report->about.method = report_text(
        report,
        "Boxcars counted %s, and worked out each result's share and its 95%% range, by Clopper and "
        "Pearson's method.",
        number_of(run->rolls, text_phrase("real %s", counted->unit).text).text);
    if (run->rolls > 0) {
        shares_say(report, ITEM_DETAIL, counted, shares_commonest(&counted->tally));
    }
    say_what_next(report, check);
    report_say(report, ITEM_MAIN,
               "More %s narrow a range: four times as many make it about half as wide.",
               trials.text);
    report_say(
        report, ITEM_MAIN,
        "A 95%% range is worked out so that it holds the real chance at least 19 times in 20.");
}
