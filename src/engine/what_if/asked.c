#include "boxcars/engine/what_if/asked.h"

#include "boxcars/core/notation/first_word.h"
#include "boxcars/core/statistics/statistics.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

static void ask_answer(asked_type *asked, const labels_type *labels, int64_t total) {
    *asked = (asked_type){ASKED_TOTALS, .totals = {{{total, total}}, 1},
                          .spelling = text_phrase(total == 1 ? "yes" : "no"),
                          .name = labels_text(labels, total)};
}

static void ask_label(asked_type *asked, const counted_rolls_type *counted, int64_t total) {
    const labels_type *labels = &counted->distribution.labels;
    *asked = (asked_type){ASKED_WORD, .size = counted->expression.result.size,
                          .spelling = labels_spelling(labels, total),
                          .name = labels_text(labels, total)};
}

static void ask_word(asked_type *asked, const char *word) {
    *asked = (asked_type){ASKED_WORD, .size = 1, .spelling = text_phrase("%s", word),
                          .name = text_excerpt(word)};
}

static void ask_first_word(asked_type *asked, const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    if (expression->result.size == 1) {
        ask_word(asked, first_word_of_result(expression));
    } else {
        ask_label(asked, counted, counted->distribution.totals[0]);
    }
}

/* A word of the rules may be one that only other values of a try can give. */
static bool read_word(asked_type *asked, const char *text, const counted_rolls_type *const *sets,
                      size_t set_count, problem_type *problem) {
    for (size_t i = 0; i < set_count; i++) {
        const expression_type *expression = &sets[i]->expression;
        size_t place = 0;
        if (expression->result.size == 1 && labels_find_among(expression->words, text, &place)) {
            ask_word(asked, expression->words.items[place]);
            return true;
        }
    }
    const distribution_type *distribution = &sets[0]->distribution;
    int64_t total = 0;
    if (!labels_find(&distribution->labels, text, &total)) {
        return problem_input(problem, "\"%s\" is not a result of these rules, which give %s.",
                             text_excerpt(text).text, distribution_range(distribution).text);
    }
    ask_label(asked, sets[0], total);
    return true;
}

static bool read_answer(asked_type *asked, const char *text, const labels_type *labels,
                        problem_type *problem) {
    int64_t total = strcmp(text, "0") == 0 ? 0 : 1;
    if (strcmp(text, "0") != 0 && strcmp(text, "1") != 0 && !labels_find(labels, text, &total)) {
        return problem_input(problem, "\"%s\" is not an answer to this test. Choose yes or no.",
                             text_excerpt(text).text);
    }
    ask_answer(asked, labels, total);
    return true;
}

static bool read_numbers(asked_type *asked, const char *text, problem_type *problem) {
    const char *at = text;
    int64_t value = 0;
    if (tries_read_value(&at, &value) && *at == '\0' && strchr(text, '.') != NULL) {
        *asked = (asked_type){ASKED_DECIMAL, .decimal = (double)value / (double)TRIES_ONE,
                              .spelling = tries_value_text(value), .name = tries_value_text(value)};
        return true;
    }
    if (!targets_parse(text, &asked->totals, problem)) {
        return false;
    }
    char *name = targets_text(&asked->totals, true);
    char *spelling = targets_text(&asked->totals, false);
    asked->kind = ASKED_TOTALS;
    asked->spelling = text_phrase("%s", spelling);
    asked->name = text_excerpt(name);
    free(spelling);
    free(name);
    return true;
}

bool asked_read(asked_type *asked, const char *text, const counted_rolls_type *const *sets,
                size_t set_count, problem_type *problem) {
    const labels_type *labels = &sets[0]->distribution.labels;
    bool are_tests = true;
    for (size_t i = 0; i < set_count; i++) {
        are_tests = are_tests && sets[i]->distribution.labels.kind == RESULT_TEST;
    }
    *asked = (asked_type){.kind = ASKED_MEAN};
    if (are_tests) {
        return read_answer(asked, text != NULL ? text : "yes", labels, problem);
    }
    if (labels->kind != RESULT_WORD) {
        return text == NULL || read_numbers(asked, text, problem);
    }
    if (text == NULL) {
        ask_first_word(asked, sets[0]);
        return true;
    }
    return read_word(asked, text, sets, set_count, problem);
}

bool asked_check(const asked_type *asked, const counted_rolls_type *counted,
                 problem_type *problem) {
    int size = counted->expression.result.size;
    if (asked->kind != ASKED_WORD || size == asked->size || size == SIZE_VARIES ||
        asked->size == SIZE_VARIES) {
        return true;
    }
    return problem_input(problem,
                         "\"%s\" is a result for just %s. For other numbers, ask about a count, "
                         "such as count(3 coins, heads) >= 1.",
                         asked->name.text, number_of((uint64_t)asked->size, "thing").text);
}

static bool is_in_ranges(const targets_type *totals, double number) {
    for (size_t i = 0; i < totals->count; i++) {
        if (number >= (double)totals->ranges[i].from && number <= (double)totals->ranges[i].to) {
            return true;
        }
    }
    return false;
}

static bool is_asked(const asked_type *asked, const distribution_type *distribution, size_t row) {
    const labels_type *labels = &distribution->labels;
    int64_t total = distribution->totals[row];
    if (asked->kind == ASKED_WORD) {
        return strcmp(labels_spelling(labels, total).text, asked->spelling.text) == 0;
    }
    if (asked->kind == ASKED_DECIMAL) {
        return labels_number(labels, total) == asked->decimal;
    }
    if (labels->kind == RESULT_FRACTION) {
        return is_in_ranges(&asked->totals, labels_number(labels, total));
    }
    return targets_include(&asked->totals, total);
}

void asked_exact(const asked_type *asked, const counted_rolls_type *counted, mpq_t exact) {
    const distribution_type *distribution = &counted->distribution;
    if (asked_is_chance(asked)) {
        mpz_set_ui(mpq_numref(exact), 0);
        for (size_t row = 0; row < distribution->length; row++) {
            if (is_asked(asked, distribution, row)) {
                mpz_add(mpq_numref(exact), mpq_numref(exact), distribution->weights.ways[row]);
            }
        }
        mpz_set(mpq_denref(exact), distribution->all);
    } else {
        mpz_set(mpq_numref(exact), distribution->mean_ways);
        mpz_set(mpq_denref(exact), distribution->mean_all);
    }
    mpq_canonicalize(exact);
}

actual_type asked_actual(const asked_type *asked, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    actual_type actual = {.trials = counted->tally.rolls};
    if (!asked_is_chance(asked)) {
        actual.average = statistics_average(distribution, &counted->tally);
        return actual;
    }
    for (size_t row = 0; row < distribution->length; row++) {
        if (is_asked(asked, distribution, row)) {
            actual.count += tally_count(&counted->tally, row);
        }
    }
    actual.average =
        mixed_number_of_double((double)actual.count / (double)LARGER(actual.trials, 1));
    return actual;
}
