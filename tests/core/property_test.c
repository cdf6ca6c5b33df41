/* Makes random small dice, and works out their odds by listing every way that they can fall. This
 * shares no code with the parser or either evaluator. */
#include "boxcars/core/statistics/statistics.h"
#include "testing.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_OUTCOMES = 20000, MOST_DICE = 4, DEPTH = 2 };

typedef struct {
    int64_t *values;
    mpq_t *chances;
    size_t count;
} falls_type;

static falls_type make_outcomes(void) {
    return (falls_type){memory_allocate(MOST_OUTCOMES, sizeof(int64_t)),
                        memory_allocate(MOST_OUTCOMES, sizeof(mpq_t)), 0};
}

static void free_outcomes(falls_type outcomes) {
    for (size_t i = 0; i < outcomes.count; i++) {
        mpq_clear(outcomes.chances[i]);
    }
    free(outcomes.values);
    free(outcomes.chances);
}

static void add(falls_type *outcomes, int64_t value, const mpq_t chance) {
    size_t i = 0;
    while (i < outcomes->count && outcomes->values[i] != value) {
        i++;
    }
    if (i == outcomes->count) {
        ck_assert_uint_lt(outcomes->count++, MOST_OUTCOMES);
        outcomes->values[i] = value;
        mpq_init(outcomes->chances[i]);
    }
    mpq_add(outcomes->chances[i], outcomes->chances[i], chance);
}

static void add_product(falls_type *outcomes, int64_t value, const mpq_t a, const mpq_t b) {
    mpq_t product;
    mpq_init(product);
    mpq_mul(product, a, b);
    add(outcomes, value, product);
    mpq_clear(product);
}

static falls_type make_die(text_type *text) {
    falls_type die = make_outcomes();
    bool is_listed = testing_random(3) == 0;
    int faces = 2 + testing_random(3);
    int weights[4];
    int all = 0;
    for (int i = 0; i < faces; i++) {
        weights[i] = is_listed ? 1 + testing_random(3) : 1;
        all += weights[i];
    }
    mpq_t chance;
    mpq_init(chance);
    for (int i = 0; i < faces; i++) {
        int value = is_listed ? testing_random(12) - 4 : i + 1;
        mpq_set_si(chance, weights[i], (unsigned long)all);
        mpq_canonicalize(chance);
        add(&die, value, chance);
        if (is_listed) {
            text_add(text, "%s%d:%d", i == 0 ? "{" : ",", value, weights[i]);
        }
    }
    mpq_clear(chance);
    text_add(text, is_listed ? "}" : "%d", faces);
    return die;
}

static falls_type reroll(falls_type die, text_type *text) {
    size_t unwanted = (size_t)testing_random((int)die.count);
    bool is_once = die.count == 1 || testing_random(2);
    falls_type result = make_outcomes();
    mpq_t scale;
    mpq_init(scale);
    mpq_set_ui(scale, 1, 1);
    if (!is_once) {
        mpq_sub(scale, scale, die.chances[unwanted]);
        mpq_inv(scale, scale);
    }
    for (size_t i = 0; i < die.count; i++) {
        if (i != unwanted) {
            add_product(&result, die.values[i], die.chances[i], scale);
        }
        if (is_once) {
            add_product(&result, die.values[i], die.chances[i], die.chances[unwanted]);
        }
    }
    text_add(text, "%s=%" PRId64, is_once ? "ro" : "r", die.values[unwanted]);
    mpq_clear(scale);
    free_outcomes(die);
    return result;
}

/* A face scores its value; or with `counted`, 1 if it is at least that, and otherwise 0. */
static int64_t score_of(int64_t face, const int64_t *counted) {
    if (counted == NULL) {
        return face;
    }
    return face >= *counted ? 1 : 0;
}

/* The score of a whole chain, in which each face of at least `from` explodes. */
static falls_type explode(const falls_type *die, int64_t from, const int64_t *counted, int depth) {
    falls_type result = make_outcomes();
    falls_type rest = depth > 0 ? explode(die, from, counted, depth - 1) : make_outcomes();
    for (size_t i = 0; i < die->count; i++) {
        int64_t score = score_of(die->values[i], counted);
        if (die->values[i] < from || depth == 0) {
            add(&result, score, die->chances[i]);
        }
        for (size_t j = 0; j < rest.count && die->values[i] >= from; j++) {
            add_product(&result, score + rest.values[j], die->chances[i], rest.chances[j]);
        }
    }
    free_outcomes(rest);
    return result;
}

static int compare_values(const void *a, const void *b) {
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

static falls_type roll_all(const falls_type *die, int count, int low, int high,
                           const int64_t *counted) {
    falls_type result = make_outcomes();
    size_t ways = 1;
    for (int i = 0; i < count; i++) {
        ways *= die->count;
    }
    mpq_t chance;
    mpq_init(chance);
    for (size_t way = 0; way < ways; way++) {
        int64_t values[MOST_DICE];
        int64_t total = 0;
        size_t rest = way;
        mpq_set_ui(chance, 1, 1);
        for (int i = 0; i < count; i++, rest /= die->count) {
            values[i] = die->values[rest % die->count];
            mpq_mul(chance, chance, die->chances[rest % die->count]);
        }
        qsort(values, (size_t)count, sizeof(int64_t), compare_values);
        for (int i = low; i < count - high; i++) {
            total += score_of(values[i], counted);
        }
        add(&result, total, chance);
    }
    mpq_clear(chance);
    return result;
}

static falls_type make_term(text_type *text) {
    int explosion = LARGER(testing_random(5) - 2, 0);
    int count = 1 + testing_random(explosion > 0 ? 3 : MOST_DICE);
    text_add(text, "%dd", count);
    falls_type die = make_die(text);
    for (int rerolls = testing_random(5) - 2; rerolls > 0; rerolls--) {
        die = reroll(die, text);
    }
    int64_t threshold = testing_random(5);
    const int64_t *counted = testing_random(4) == 0 ? &threshold : NULL;
    if (explosion > 0) {
        int64_t from = die.values[testing_random((int)die.count)];
        text_add(text, "%s>=%" PRId64, explosion == 1 ? "!" : "!!", from);
        falls_type chain = explode(&die, from, explosion == 1 ? counted : NULL, DEPTH);
        free_outcomes(die);
        die = chain;
    }
    int low = explosion == 1 ? 0 : testing_random(count);
    int high = explosion == 1 ? 0 : testing_random(count - low);
    if (low > 0) {
        text_add(text, low % 2 ? "kh%d" : "dl%d", low % 2 ? count - low : low);
    }
    if (high > 0) {
        text_add(text, count % 2 ? "kl%d" : "dh%d", count % 2 ? count - low - high : high);
    }
    if (counted != NULL) {
        text_add(text, "cs>=%" PRId64, threshold);
    }
    falls_type result = roll_all(&die, count, low, high, explosion == 1 ? NULL : counted);
    free_outcomes(die);
    return result;
}

static const char *const FORMS[][3] = {
    {"(", ")+(", ")"},  {"(", ")-(", ")"},  {"(", ")*(", ")"},     {"(", ")/(2*(", ")+1)"},
    {"min(", ",", ")"}, {"max(", ",", ")"}, {"abs(", ")+-(", ")"}, {"(", ")>=(", ")"},
    {"(", ")<(", ")"},  {"(", ")<>(", ")"}};

static int64_t apply(size_t form, int64_t a, int64_t b) {
    int64_t odd = 2 * b + 1;
    int64_t quotient = (a - (a % odd + odd) % odd) / odd;
    const int64_t results[LENGTH_OF(FORMS)] = {
        a + b,        a - b,        a * b,          quotient,      SMALLER(a, b),
        LARGER(a, b), llabs(a) - b, a >= b ? 1 : 0, a < b ? 1 : 0, a != b ? 1 : 0};
    return results[form];
}

static falls_type make_expression(text_type *text, int levels) {
    if (levels == 0) {
        return make_term(text);
    }
    size_t form = (size_t)testing_random(LENGTH_OF(FORMS));
    text_add(text, "%s", FORMS[form][0]);
    falls_type a = make_expression(text, testing_random(levels));
    text_add(text, "%s", FORMS[form][1]);
    falls_type b = make_term(text);
    text_add(text, "%s", FORMS[form][2]);
    falls_type result = make_outcomes();
    for (size_t i = 0; i < a.count * b.count; i++) {
        add_product(&result, apply(form, a.values[i / b.count], b.values[i % b.count]),
                    a.chances[i / b.count], b.chances[i % b.count]);
    }
    free_outcomes(a);
    free_outcomes(b);
    return result;
}

static void check_dice(const char *dice, const falls_type *expected, int seed) {
    run_type *run = testing_start(
        "odds", testing_text("sides=%s;depth=%d;rolls=4000;seed=%d", dice, DEPTH, seed), 1);
    const counted_rolls_type *counted = &run->counted;
    const distribution_type *odds = &counted->distribution;
    mpq_t chance;
    mpq_t sum;
    mpq_inits(chance, sum, NULL);
    bool agrees = odds->length == expected->count;
    for (size_t i = 0; i < expected->count && agrees; i++) {
        size_t row = 0;
        agrees = distribution_find(odds, expected->values[i], &row);
        mpq_set_num(chance, odds->weights.ways[agrees ? row : 0]);
        mpq_set_den(chance, odds->all);
        mpq_canonicalize(chance);
        mpq_add(sum, sum, chance);
        agrees = agrees && mpq_equal(chance, expected->chances[i]);
    }
    bool adds_up_to_one = mpz_cmp(mpq_numref(sum), mpq_denref(sum)) == 0;
    ck_assert_msg(agrees && adds_up_to_one, "wrong odds for %s", dice);
    run_advance(run, UINT64_MAX);
    fit_type fit = statistics_fit(odds, &counted->tally);
    ck_assert_msg(fit.degrees == 0 || fit.p_value > 1e-5, "the rolls of %s do not fit", dice);
    mpq_clears(chance, sum, NULL);
    run_free(run);
}

TEST_EACH(random_dice_match_enumeration_and_their_rolls_fit, 10) {
    testing_seed(_i);
    for (int trial = 0; trial < 60; trial++) {
        text_type text = {0};
        falls_type expected = make_expression(&text, trial % 3);
        check_dice(testing_keep(text.bytes), &expected, trial);
        free_outcomes(expected);
    }
}
