#include "boxcars/engine/sentences.h"

#include "boxcars/core/notation/describe.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DICE_ADDED = 6, LONGEST_SUM = 19, MOST_FRACTION_BITS = 40, SHORT_READING = 32 };

static const char *describe_last_roll(report_type *report, const counted_rolls_type *counted) {
    const one_roll_type *roll = &counted->last;
    text_type text = {0};
    uint64_t sum = 0;
    size_t added = 0;
    for (size_t i = 0; i < roll->count && roll->count <= MOST_DICE_ADDED; i++) {
        int64_t face = roll->dice[i].face;
        if (roll->dice[i].status != DIE_DROPPED && roll->dice[i].status != DIE_REROLLED) {
            const char *sign = face < 0 ? " - " : " + ";
            text_add(&text, "%s%" PRId64, added > 0 ? sign : "",
                     added > 0 && face < 0 ? -face : face);
            sum += (uint64_t)face;
            added++;
        }
    }
    const expression_type *expression = &counted->expression;
    bool is_sum = added > 1 && sum == (uint64_t)roll->total;
    for (size_t i = 0; i < expression->node_count; i++) {
        const node_type *node = &expression->nodes[i];
        is_sum = is_sum && (node->operation == operations_find("+") ||
                            (node->kind == NODE_DICE && !expression->terms[node->term].is_counted));
    }
    text_add(&text, " = %" PRId64, roll->total);
    const char *working = report_keep(report, text.bytes);
    /* A long sum would push its own total off a narrow screen. */
    return is_sum && text.length <= LONGEST_SUM
               ? working
               : report_text(report, "Total %" PRId64, roll->total);
}

void sentences_stage(report_type *report, const counted_rolls_type *counted) {
    report->subject = report_keep(report, describe_dice(&counted->expression));
    report->extent = counted->tally.rolls == 0 && !report->viewing.is_for_screen
                         ? "no rolls"
                         : report_text(report, "%s", number_of(counted->tally.rolls, "roll").text);
    report->shown_rolls[report->shown_roll_count++] = (shown_roll_type){NULL, &counted->last};
    if (counted->recent_count > 0) {
        report->headline = describe_last_roll(report, counted);
    }
    text_type recent = {0};
    for (size_t i = 1; i < counted->recent_count; i++) {
        text_add(&recent, "%s %" PRId64, i == 1 ? "before that:" : "", counted->recent[i]);
    }
    report->recent = report_keep(report, text_take(&recent));
}

static bool is_readable(const mpz_t number) {
    return mpz_sizeinbase(number, 2) <= MOST_FRACTION_BITS;
}

static phrase_type reduced(const mpz_t numerator, const mpz_t denominator) {
    char *fraction = chance_fraction(numerator, denominator);
    phrase_type phrase = text_phrase("%s", strlen(fraction) <= 25 ? fraction : "");
    free(fraction);
    return phrase;
}

phrase_type sentences_exactly(phrase_type rounded, const mpz_t numerator, const mpz_t denominator) {
    phrase_type fraction = reduced(numerator, denominator);
    if (fraction.text[0] == '\0') {
        return rounded;
    }
    if (mpz_divisible_p(numerator, denominator) && strchr(rounded.text, '%') == NULL) {
        return text_phrase("exactly %.*s", (int)strcspn(fraction.text, "/"), fraction.text);
    }
    return text_phrase("%s (exactly %s)", rounded.text, fraction.text);
}

static phrase_type describe_odds(const counted_rolls_type *counted, mpz_srcptr ways) {
    const distribution_type *distribution = &counted->distribution;
    chance_type chance = chance_of(ways, distribution->all);
    if (is_readable(distribution->all) && expression_fixed_dice(&counted->expression) >= 0) {
        return text_phrase("in %s of %s ways (%s)", number_decimal(mpz_get_d(ways), 0).text,
                           number_decimal(mpz_get_d(distribution->all), 0).text,
                           reduced(ways, distribution->all).text);
    }
    return chance_as_double(chance) < 0.01
               ? text_phrase("%s rolls", chance_one_in(chance).text)
               : text_phrase("in %s of rolls", chance_percent(chance, 2).text);
}

static phrase_type describe_expected(double expected) {
    if (expected > 0 && expected < 0.05) {
        return text_phrase("under 0.1");
    }
    return number_decimal(expected, expected < 100 && fabs(expected - round(expected)) > 1e-9);
}

static void add_figures(report_type *report, const counted_rolls_type *counted) {
    double rolls = (double)counted->tally.rolls;
    double widest = 0;
    size_t missing = 0;
    for (size_t row = 0; row < counted->distribution.length; row++) {
        double count = (double)tally_count(&counted->tally, row);
        widest = fmax(widest, fabs(count - counted->distribution.chances[row] * rolls));
        missing += count == 0;
    }
    report_figure(report, "rolls", number_grouped(counted->tally.rolls));
    report_figure(report, "widest gap", number_decimal(widest, widest < 100));
    report_figure(report, "widest points",
                  number_decimal(100 * widest / fmax(rolls, 1), rolls <= 1000 ? 1 : 3));
    report_figure(report, "missing", number_grouped(missing));
    report_figure(report, "totals", number_grouped(counted->distribution.length));
}

void sentences_selection(report_type *report, counted_rolls_type *counted, size_t row) {
    static const char *const extents[] = {"", " or more", " or less"};
    totals_type *totals = totals_make(report, counted, NULL);
    uint64_t rolls = counted->tally.rolls;
    uint64_t count = totals_count(totals, row);
    phrase_type total =
        text_phrase("%" PRId64 "%s", totals->positions[row], extents[totals->accumulate]);
    chance_type chance = chance_of(totals_ways(totals, row), counted->distribution.all);
    phrase_type odds = describe_odds(counted, totals_ways(totals, row));
    phrase_type expected = describe_expected(chance_as_double(chance) * (double)rolls);
    if (report->viewing.hides_odds) {
        report_note(report, NOTE_SCREEN, "%s has come up %s in %s.", total.text,
                    number_of(count, "time").text, number_of(rolls, "roll").text);
    } else if (rolls == 0) {
        report_note(report, NOTE_SCREEN, "%s comes up %s.", total.text, odds.text);
    } else {
        report_note(report, NOTE_SCREEN, "%s comes up %s: %s so far, %s expected.", total.text,
                    odds.text, number_of(count, "time").text, expected.text);
    }
    report_figure(report, "ways", odds);
    report_figure(report, "odds", chance_percent(chance, 2));
    report_figure(report, "actual", chance_percent(chance_of_counts(count, rolls), 2));
    report_figure(report, "count", number_grouped(count));
    report_figure(report, "expected", expected);
    add_figures(report, counted);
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
                       chance_percent(chance_between(p_value), p_value < 0.1).text);
}

void sentences_fit_figures(report_type *report, fit_type fit) {
    if (fit.degrees > 0) {
        phrase_type p_value = text_phrase("= %.4g", fit.p_value);
        report_note(report, NOTE_ODDS | NOTE_PAPER, "Chi-square is %s with %s of freedom, p %s.",
                    number_decimal(fit.chi_square, 2).text, number_of(fit.degrees, "degree").text,
                    fit.p_value > 1e-300 ? p_value.text : "< 1e-300");
    }
}

void sentences_fit(report_type *report, fit_type fit, const counted_rolls_type *counted) {
    if (counted->tally.rolls == 0 || counted->distribution.length == 1) {
        return;
    }
    if (fit.degrees == 0) {
        report_note(report, NOTE_ODDS,
                    "There are too few rolls to say how well they fit the odds.");
        return;
    }
    const char *verdict = fit.p_value < 0.1 ? "A passable fit" : "A good fit";
    verdict = fit.p_value < 0.05 ? "A loose fit" : verdict;
    report_note(report, NOTE_ODDS, "%s: fair dice stray this far or further %s.",
                fit.p_value < 0.001 ? "A bad fit" : verdict, sentences_how_often(fit.p_value).text);
    sentences_fit_figures(report, fit);
}

json_t *sentences_fit_json(fit_type fit) {
    return fit.degrees == 0 ? json_null()
                            : json_pack("{sfsIsf}", "chi_square", fit.chi_square, "df",
                                        (json_int_t)fit.degrees, "p_value", fit.p_value);
}

void sentences_notation(report_type *report, const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    chance_type cap = counted->distribution.cap_chance;
    if (report->shown_roll_count == 1 && text_width(report->subject) > SHORT_READING) {
        report_note(report, NOTE_SCREEN, "The dice: %s.", report->subject);
    }
    if (expression_explodes(expression)) {
        report_note(report, NOTE_ODDS, "In %s, a die reaches the cap of %s in %s rolls.",
                    text_excerpt(expression->text).text,
                    number_of((uint64_t)expression->terms[0].depth, "extra roll").text,
                    chance_as_double(cap) < 0.01
                        ? chance_one_in(cap).text
                        : text_phrase("%s of", chance_percent(cap, 2).text).text);
    }
    char *hint = describe_hint(expression);
    if (hint != NULL) {
        report_note(report, NOTE_ALWAYS, "%s", report_keep(report, hint));
    }
}

void sentences_odds_json(report_type *report, counted_rolls_type *counted, json_t *object) {
    const distribution_type *distribution = &counted->distribution;
    if (report->viewing.is_for_screen) {
        return;
    }
    json_object_set_new(object, "reading",
                        json_string(report_keep(report, describe_dice(&counted->expression))));
    json_object_set_new(object, "mean",
                        report_json_fraction(distribution->mean_ways, distribution->all));
    json_object_set_new(object, "standard_deviation", json_real(distribution->standard_deviation));
    if (expression_explodes(&counted->expression)) {
        json_object_set_new(object, "depth", json_integer(counted->expression.terms[0].depth));
        json_object_set_new(object, "cap_probability",
                            json_real(chance_as_double(distribution->cap_chance)));
    }
    char *hint = describe_hint(&counted->expression);
    if (hint != NULL) {
        json_object_set_new(object, "hint", report_json_text(report_keep(report, hint)));
    }
    totals_report_json(report, counted, object);
    json_object_set_new(object, "fit",
                        sentences_fit_json(statistics_fit(distribution, &counted->tally)));
}

void sentences_command_dice(report_type *report, const plan_type *plan) {
    if (plan->depth != EXPRESSION_USUAL_DEPTH) {
        report_count_option(report, "depth", plan->depth);
    }
    report_operands(report, plan->dice, PLAN_MOST_DICE);
}
