#include "boxcars/engine/sentences.h"
#include "boxcars/experiments/check/check.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <math.h>

enum { STRAYS_NAMED = 3 };

static double stray_of(const counted_rolls_type *counted, size_t row) {
    return fabs(statistics_stray(tally_count(&counted->tally, row), counted->tally.rolls,
                                 counted->distribution.chances[row]));
}

/* The rows furthest from what is expected, for their size. Returns how many there are. */
static size_t find_strays(const counted_rolls_type *counted, size_t strays[STRAYS_NAMED]) {
    size_t count = 0;
    for (size_t row = 0; row < counted->distribution.length; row++) {
        size_t place = count;
        for (; place > 0 && stray_of(counted, row) > stray_of(counted, strays[place - 1]);
             place--) {
            if (place < STRAYS_NAMED) {
                strays[place] = strays[place - 1];
            }
        }
        if (place < STRAYS_NAMED) {
            strays[place] = row;
            count = SMALLER(count + 1, STRAYS_NAMED);
        }
    }
    return count;
}

static void report_strays(report_type *report, const counted_rolls_type *counted,
                          const size_t *strays, size_t count) {
    text_type list = {0};
    for (size_t i = 0; i < count; i++) {
        double expected = counted->distribution.chances[strays[i]] * (double)counted->tally.rolls;
        text_add_separator(&list, i, count, "and");
        text_add(&list, "%" PRId64 " (%s, %s expected)", counted->distribution.totals[strays[i]],
                 number_of(tally_count(&counted->tally, strays[i]), "time").text,
                 number_decimal(expected, expected < 100).text);
    }
    report_say(report, ITEM_ODDS, "Straying most: %s.", report_take(report, &list));
}

static void report_size(report_type *report, const counted_rolls_type *counted, size_t row) {
    chance_type odds = distribution_chance(&counted->distribution, row);
    chance_type actual = chance_of_counts(tally_count(&counted->tally, row), counted->tally.rolls);
    double gap = actual.value - chance_as_double(odds);
    bool is_small = fabs(gap) < 0.01 && fabs(gap) < 0.1 * chance_as_double(odds);
    report_say(report, ITEM_ODDS,
               "%s%" PRId64 " came up %s of the time, not %s: one %s in about %s rolls.",
               is_small ? "The bias is small. " : "", counted->distribution.totals[row],
               chance_percent(actual, 2).text, chance_percent(odds, 2).text,
               gap > 0 ? "extra" : "missing", number_decimal(1 / fmax(fabs(gap), 1e-15), 0).text);
}

static void report_what_could_hide(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    size_t widest = 0;
    double furthest = distribution->chances[0];
    for (size_t row = 0; row < distribution->length; row++) {
        band_type band = statistics_true_chance(tally_count(&counted->tally, row),
                                                counted->tally.rolls, distribution->length);
        double chance = distribution->chances[row];
        double end = band.high - chance > chance - band.low ? band.high : band.low;
        if (fabs(end - chance) > fabs(furthest - distribution->chances[widest])) {
            widest = row;
            furthest = end;
        }
    }
    int decimals = fabs(furthest - distribution->chances[widest]) < 0.005 ? 3 : 1;
    report_say(report, ITEM_ODDS,
               "A bias could still hide: %" PRId64 " might really come up %s of the time, not %s.",
               distribution->totals[widest],
               chance_percent(chance_between(furthest), decimals).text,
               chance_percent(distribution_chance(distribution, widest), decimals).text);
}

void check_verdict(report_type *report, const counted_rolls_type *counted) {
    fit_type fit = statistics_fit(&counted->distribution, &counted->tally);
    uint64_t rolls = counted->tally.rolls;
    uint64_t enough = statistics_enough_rolls(&counted->distribution);
    if (counted->distribution.length == 1) {
        report_say(report, ITEM_MAIN,
                   "These dice have only one total, so there is nothing to test.");
        return;
    }
    if (statistics_is_too_early(&counted->distribution, &counted->tally, fit)) {
        report_say(report, ITEM_MAIN, "It is too early to tell: %s so far. Make %s.",
                   number_of(rolls, "roll").text,
                   rolls < enough ? text_phrase("at least %" PRIu64, enough).text : "many more");
        sentences_chi_square(report, fit);
        return;
    }
    size_t strays[STRAYS_NAMED] = {0};
    size_t stray_count = find_strays(counted, strays);
    const char *verdict = fit.p_value < 0.05 ? "A hint of bias" : "No sign of bias";
    report_say(report, ITEM_ODDS, "%s: fair dice stray this far %s.",
               fit.p_value < 0.005 ? "Strong signs of bias" : verdict,
               sentences_how_often(fit.p_value).text);
    if (fit.p_value < 0.05) {
        report_size(report, counted, strays[0]);
    } else {
        report_what_could_hide(report, counted);
    }
    report_strays(report, counted, strays, stray_count);
    sentences_chi_square(report, fit);
}
