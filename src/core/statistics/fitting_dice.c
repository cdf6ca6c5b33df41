#include "boxcars/core/statistics/fitting_dice.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/core/statistics/statistics.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_OFFERED = 3,
    MOST_COINS = 10,
    FEWEST_SECTORS = 3,
    FEWEST_ROLLS = 24,
    ROLLS_FOR_A_RESULT = 3,
    MOST_RESULTS_COUNTED = 20,
};

/* Dice are ruled out by anything that they would do less often than this. */
static const double UNLIKELY = 0.002;

/* Dice are not offered beside others that make the counts this many times as likely. */
static const double FAR_LIKELIER = 20;

/* No two of these have the same odds. */
/* clang-format off */
static const char *const ORDINARY_DICE[] = {
    "d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100", "d10-1", "d100-1", "d{0,1}",
    "2d4", "2d6", "2d8", "2d10", "2d12", "2d20", "3d6", "4d6", "5d6", "dF", "4dF",
    "4d6kh3", "2d6kh1", "2d6kl1", "2d20kh1", "2d20kl1", "abs(d6-d6)", "d6-d6", "d6*d6",
    "count(2 coins, heads)", "count(3 coins, heads)", "count(4 coins, heads)",
    "count(5 coins, heads)", "count(6 coins, heads)", "count(8 coins, heads)",
    "count(10 coins, heads)",
};
/* clang-format on */

/* The counts, with each result as a total of the dice that are to be tried. */
typedef struct {
    found_counts_type found;
    int64_t *totals;
} sample_type;

typedef struct {
    const char *notation;
    double surprise;
} candidate_type;

/* The logarithm of how much likelier the counts are under their own shares than under the odds. */
static double surprise_of(const distribution_type *distribution, const tally_type *tally) {
    double surprise = 0;
    for (size_t row = 0; row < tally->length; row++) {
        double count = (double)tally_count(tally, row);
        if (count > 0) {
            surprise += count * log(count / ((double)tally->rolls * distribution->chances[row]));
        }
    }
    return fmax(surprise, 0);
}

/* How often every roll stays between the lowest and the highest that came up. */
static double how_often_so_narrow(const distribution_type *distribution, const tally_type *tally) {
    size_t first = 0;
    size_t last = tally->length - 1;
    double outside = 0;
    while (tally_count(tally, first) == 0) {
        outside += distribution->chances[first++];
    }
    while (tally_count(tally, last) == 0) {
        outside += distribution->chances[last--];
    }
    return pow(1 - outside, (double)tally->rolls);
}

/* The usual fit joins neighbouring totals, so it can miss gaps among them and ends that never come
 * up. The other two tests look for those. */
static bool is_likely(const distribution_type *distribution, const tally_type *tally) {
    size_t enough = ROLLS_FOR_A_RESULT * SMALLER(tally->length, MOST_RESULTS_COUNTED);
    return tally->rolls >= LARGER(enough, FEWEST_ROLLS) &&
           statistics_fit(distribution, tally).p_value >= UNLIKELY &&
           statistics_chi_square_tail(2 * surprise_of(distribution, tally), tally->length - 1) >=
               UNLIKELY / 2 &&
           how_often_so_narrow(distribution, tally) >= UNLIKELY;
}

/* False if the dice cannot make some result that came up. */
static bool count_sample(sample_type sample, const distribution_type *distribution,
                         tally_type *tally) {
    for (size_t i = 0; i < sample.found.results.count; i++) {
        size_t row = 0;
        if (sample.found.counts[i] == 0) {
            continue;
        }
        if (!distribution_find(distribution, sample.totals[i], &row)) {
            return false;
        }
        tally_add(tally, row, sample.found.counts[i]);
    }
    return true;
}

/* How surprising the sample is from these dice, or INFINITY if they do not fit it. */
static double try_dice(sample_type sample, const char *notation) {
    expression_type expression;
    distribution_type distribution;
    problem_type problem;
    if (!parser_read(notation, 0, &expression, &problem)) {
        return INFINITY;
    }
    double surprise = INFINITY;
    if (distribution_calculate(&distribution, &expression, NULL, &problem)) {
        tally_type tally;
        tally_init(&tally, distribution.length, false);
        if (count_sample(sample, &distribution, &tally) && is_likely(&distribution, &tally)) {
            surprise = surprise_of(&distribution, &tally);
        }
        tally_free(&tally);
        distribution_free(&distribution);
    }
    expression_free(&expression);
    return surprise;
}

/* False unless every result is a number. */
static bool read_numbers(sample_type sample) {
    for (size_t i = 0; i < sample.found.results.count; i++) {
        const char *text = sample.found.results.items[i];
        if (!number_read_whole(&text, &sample.totals[i]) || *text != '\0') {
            return false;
        }
    }
    return true;
}

static int compare_candidates(const void *one, const void *other) {
    double gap =
        ((const candidate_type *)one)->surprise - ((const candidate_type *)other)->surprise;
    if (gap < 0) {
        return -1;
    }
    return gap > 0 ? 1 : 0;
}

static void offer_dice(sample_type sample, arena_type *memory, text_list_type *offers) {
    candidate_type candidates[LENGTH_OF(ORDINARY_DICE)];
    size_t count = 0;
    for (size_t i = 0; i < LENGTH_OF(ORDINARY_DICE); i++) {
        double surprise = try_dice(sample, ORDINARY_DICE[i]);
        if (isfinite(surprise)) {
            candidates[count++] = (candidate_type){ORDINARY_DICE[i], surprise};
        }
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    for (size_t i = 0; i < SMALLER(count, MOST_OFFERED); i++) {
        if (candidates[i].surprise - candidates[0].surprise < log(FAR_LIKELIER)) {
            arena_add_text(memory, offers, candidates[i].notation);
        }
    }
}

/* Steps past one side of a coin, written in full or as its initial. */
static bool skip_side(const char **text, const char *plural, const char *singular) {
    return text_skip(text, plural) || text_skip(text, singular) ||
           text_skip(text, text_initial(singular).text);
}

/* Reads "Heads", "HTH" or "2 heads, 1 tail". Returns how many coins that is, or 0 if it is none. */
static int64_t read_coins(const char *text, int64_t *heads) {
    int64_t coins = 0;
    *heads = 0;
    while (*text != '\0') {
        int64_t times = 1;
        if (text_is_digit(text) && (!number_read_whole(&text, &times) || times > MOST_COINS)) {
            return 0;
        }
        text_skip_spaces(&text);
        if (skip_side(&text, "heads", "head")) {
            *heads += times;
        } else if (!skip_side(&text, "tails", "tail")) {
            return 0;
        }
        coins += times;
        text += strspn(text, " ,");
    }
    return coins;
}

/* Makes each total a number of heads. Returns how many coins every result has, or 0. */
static int64_t read_tosses(sample_type sample) {
    int64_t coins = 0;
    for (size_t i = 0; i < sample.found.results.count; i++) {
        int64_t these = read_coins(sample.found.results.items[i], &sample.totals[i]);
        if (these == 0 || these > MOST_COINS || (i > 0 && these != coins)) {
            return 0;
        }
        coins = these;
    }
    return coins;
}

static void offer_coins(sample_type sample, int coins, arena_type *memory, text_list_type *offers) {
    if (isfinite(try_dice(sample, text_phrase("%dd{0,1}", coins).text))) {
        arena_add_text(memory, offers, coins == 1 ? "coin" : text_phrase("%d coins", coins).text);
    }
}

static bool is_notation(const char *text) {
    expression_type expression;
    problem_type problem;
    if (!parser_read(text, 0, &expression, &problem)) {
        return false;
    }
    expression_free(&expression);
    return true;
}

/* An even spinner has the odds of a die with a side for each of its words. */
static void offer_spinner(sample_type sample, arena_type *memory, text_list_type *offers) {
    text_list_type words = sample.found.results;
    text_type spinner = {0};
    text_add(&spinner, "spinner{");
    for (size_t i = 0; i < words.count; i++) {
        sample.totals[i] = (int64_t)i + 1;
        text_add(&spinner, "%s\"%s\"", i == 0 ? "" : ",", words.items[i]);
    }
    text_add(&spinner, "}");
    if (is_notation(spinner.bytes) &&
        isfinite(try_dice(sample, text_phrase("d%zu", words.count).text))) {
        arena_add_text(memory, offers, spinner.bytes);
    }
    free(spinner.bytes);
}

static void offer_for_words(sample_type sample, arena_type *memory, text_list_type *offers) {
    int64_t coins = read_tosses(sample);
    if (coins > 0) {
        offer_coins(sample, (int)coins, memory, offers);
    } else if (sample.found.results.count >= FEWEST_SECTORS) {
        offer_spinner(sample, memory, offers);
    }
}

text_list_type fitting_dice_find(found_counts_type found, arena_type *memory) {
    text_list_type offers = {0};
    sample_type sample = {found, memory_allocate(found.results.count, sizeof *sample.totals)};
    if (read_numbers(sample)) {
        offer_dice(sample, memory, &offers);
    } else {
        offer_for_words(sample, memory, &offers);
    }
    free(sample.totals);
    return offers;
}
