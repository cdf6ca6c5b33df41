#include "boxcars/views/sentences.h"

#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_FRACTION = 25 };

/* A fraction in its lowest terms. Empty if that is too long to read. */
static phrase_type reduced(const mpz_t numerator, const mpz_t denominator) {
    char *fraction = chance_fraction(numerator, denominator);
    phrase_type phrase = text_phrase("%s", strlen(fraction) <= LONGEST_FRACTION ? fraction : "");
    free(fraction);
    return phrase;
}

phrase_type sentences_exactly(phrase_type rounded, const mpz_t numerator, const mpz_t denominator) {
    phrase_type fraction = reduced(numerator, denominator);
    if (fraction.text[0] == '\0') {
        return rounded;
    }
    if (mpz_divisible_p(numerator, denominator) && strchr(rounded.text, '%') == NULL) {
        return text_phrase("exactly %s",
                           mixed_number_text(mixed_number_of(numerator, denominator), 0).text);
    }
    return text_phrase("%s (exactly %s)", rounded.text, fraction.text);
}

static phrase_type describe_ways(const counted_rolls_type *counted, mpz_srcptr ways) {
    return text_phrase("%s of %s", number_decimal(mpz_get_d(ways), 0).text,
                       number_of((uint64_t)mpz_get_d(counted->distribution.all), "way").text);
}

static phrase_type describe_odds(const counted_rolls_type *counted, mpz_srcptr ways) {
    chance_type chance = chance_of(ways, counted->distribution.all);
    phrase_type goes =
        text_phrase("%s%ss", counted->expression.has_given ? "kept " : "", counted->unit);
    return chance_as_double(chance) < 0.01
               ? text_phrase("%s %s", chance_one_in(chance).text, goes.text)
               : text_phrase("in %s of %s", chance_percent(chance, 2).text, goes.text);
}

phrase_type sentences_expected(double expected) {
    if (expected > 0 && expected < 0.05) {
        return text_phrase("under 0.1");
    }
    bool is_whole = fabs(expected - round(expected)) <= 1e-9;
    return number_decimal(expected, is_whole || expected >= 100 ? 0 : 1);
}

phrase_type sentences_total(const report_type *report, const labels_type *labels, int64_t total) {
    static const char *const extents[] = {"", " or more", " or less"};
    return text_phrase("%s%s", labels_quoted(labels, total).text,
                       extents[report->viewing.view->accumulate]);
}

void sentences_selection(report_type *report, const counted_rolls_type *counted) {
    totals_type *totals = totals_table_source(&report->memory, report->viewing.view, counted, NULL);
    size_t row = report->selected;
    uint64_t rolls = counted->tally.rolls;
    uint64_t count = totals_table_count(totals, row);
    phrase_type total =
        sentences_total(report, &counted->distribution.labels, totals->positions[row]);
    if (report->viewing.hides_odds) {
        report_say_selection(report, "%s has come up %s in %s.", total.text,
                             number_of(count, "time").text, number_of(rolls, counted->unit).text);
        return;
    }
    mpz_srcptr ways = totals_table_ways(totals, row);
    double expected = chance_as_double(chance_of(ways, counted->distribution.all)) * (double)rolls;
    phrase_type odds = totals_table_has_ways(counted)
                           ? text_phrase("can be made in %s", describe_ways(counted, ways).text)
                           : text_phrase("comes up %s", describe_odds(counted, ways).text);
    phrase_type times = sentences_expected(expected);
    phrase_type counts =
        text_phrase(": expected %s time%s, came up %s", times.text,
                    strcmp(times.text, "1") == 0 ? "" : "s", number_grouped(count).text);
    report_say_selection(report, "%s %s%s.", total.text, odds.text, rolls > 0 ? counts.text : "");
}

/* Large numbers give up what decimals they can, to fit under a table. */
static int decimals_to_fit(mixed_number_type number) {
    double size = fabs(number.nearest);
    if (size < 100) {
        return 2;
    }
    return size < 1000 || number.part != 0 ? 1 : 0;
}

void sentences_footnote(report_type *report, mixed_number_type average, mixed_number_type mean) {
    bool hides_odds = report->viewing.hides_odds;
    int decimals = decimals_to_fit(hides_odds ? average : mean);
    report_say_footnote(report, "average %s, exact %s", mixed_number_text(average, decimals).text,
                        hides_odds ? "?" : mixed_number_text(mean, decimals).text);
}

/* Yes and No, or two words, are better summed up by one exact chance than by a mean. */
static void say_chance(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    size_t row = labels_asked_row(&distribution->labels, distribution->length);
    if (distribution->labels.kind == RESULT_TEST && distribution->length == 1) {
        report_say(report, ITEM_ODDS, "The odds give Yes a chance of %s.",
                   distribution->totals[0] != 0 ? "100%: the answer is never No"
                                                : "0%: the answer is always No");
    } else if (distribution->length <= 2) {
        report_say(report, ITEM_ODDS, "The odds give %s a chance of %s.",
                   labels_quoted(&distribution->labels, distribution->totals[row]).text,
                   sentences_exactly(chance_percent(distribution_chance(distribution, row), 2),
                                     distribution->weights.ways[row], distribution->all)
                       .text);
    }
}

void sentences_average(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    if (distribution->labels.kind == RESULT_TEST || distribution->labels.kind == RESULT_WORD) {
        say_chance(report, counted);
        return;
    }
    phrase_type mean = sentences_exactly(mixed_number_text(distribution->mean, 4),
                                         distribution->mean_ways, distribution->mean_all);
    if (counted->tally.rolls == 0) {
        report_say(report, ITEM_ODDS, "The odds give a mean of %s.", mean.text);
        return;
    }
    bool hides_odds = report->viewing.hides_odds;
    mixed_number_type average = statistics_average(distribution, &counted->tally);
    report_say(report, ITEM_MAIN, "The average of the %ss is %s%s%s.", counted->unit,
               mixed_number_text(average, 2).text,
               hides_odds ? "" : ", and the odds give a mean of ", hides_odds ? "" : mean.text);
    sentences_footnote(report, average, distribution->mean);
}

const char *sentences_list(report_type *report, text_list_type texts, size_t most,
                           const char *quote) {
    text_type list = {0};
    arena_join_texts(&list, texts, most, quote);
    return report_take(report, &list);
}

phrase_type sentences_how_often(double p_value) {
    if (p_value < 1e-9) {
        return text_phrase("in under 1 in a billion runs");
    }
    if (p_value < 0.01) {
        return text_phrase("in %s runs", chance_one_in(chance_between(p_value)).text);
    }
    /* One decimal near 5%, where the wording changes. */
    return text_phrase("in %s of runs",
                       chance_percent(chance_between(p_value), p_value < 0.1 ? 1 : 0).text);
}

void sentences_chi_square(report_type *report, fit_type fit) {
    if (fit.degrees > 0) {
        phrase_type p_value = text_phrase("= %.4g", fit.p_value);
        report_say(report, ITEM_ODDS | ITEM_DETAIL | ITEM_STATISTIC,
                   "Chi-square is %s with %s of freedom, p %s.",
                   number_decimal(fit.chi_square, 2).text, number_of(fit.degrees, "degree").text,
                   fit.p_value > 1e-300 ? p_value.text : "< 1e-300");
    }
}

static const char *quality_of(fit_type fit) {
    if (fit.p_value < 0.001) {
        return "bad";
    }
    if (fit.p_value < 0.05) {
        return "loose";
    }
    return fit.p_value < 0.1 ? "passable" : "good";
}

void sentences_fit(report_type *report, const counted_rolls_type *counted) {
    fit_type fit = statistics_fit(&counted->distribution, &counted->tally);
    if (counted->tally.rolls == 0 || counted->distribution.length == 1) {
        return;
    }
    if (statistics_is_too_early(&counted->distribution, &counted->tally, fit)) {
        report_say(report, ITEM_ODDS, "There are too few %ss to say how well they fit the odds.",
                   counted->unit);
        return;
    }
    report_say(report, ITEM_ODDS, "A %s fit: fair %s stray this far or further %s.",
               quality_of(fit), expression_noun(&counted->expression),
               sentences_how_often(fit.p_value).text);
    sentences_chi_square(report, fit);
}

void sentences_kept(report_type *report, const counted_rolls_type *counted, const char *whose) {
    phrase_type start = text_phrase("%s%s", whose != NULL ? whose : "", whose != NULL ? ": " : "");
    phrase_type odds = chance_percent(counted->distribution.kept_chance, 2);
    if (counted->expression.has_given && counted->goes == 0) {
        report_say(report, ITEM_ODDS, "%s\"given\" keeps %s of the %ss, and the odds are of those.",
                   start.text, odds.text, counted->unit);
    } else if (counted->expression.has_given) {
        bool has_odds = !report->viewing.hides_odds && !counted->expression.is_for_passes;
        report_say(report, ITEM_MAIN, "%s\"given\" kept %s of %s%s.", start.text,
                   number_grouped(counted->tally.rolls).text,
                   number_of(counted->goes, counted->unit).text,
                   has_odds ? text_phrase("; the odds say %s", odds.text).text : "");
    }
}
