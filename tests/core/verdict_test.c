#include "boxcars/core/statistics/bias.h"
#include "boxcars/core/statistics/evidence.h"
#include "boxcars/core/statistics/verdict.h"
#include "testing.h"

#include <math.h>

static run_type *open_dice(const char *dice, int seed) {
    return testing_start("odds", testing_text("sides=%s;rolls=1e9;seed=%d", dice, seed), 1);
}

/* The next rolls of a run, by themselves. */
static tally_type roll_more(run_type *run, uint64_t rolls) {
    tally_type tally;
    tally_init(&tally, run->counted.distribution.length, false);
    for (uint64_t i = 0; i < rolls; i++) {
        tally_add(&tally, counted_rolls_roll(&run->counted), 1);
    }
    return tally;
}

static const struct {
    const char *dice;
    int runs; /* how many runs there are of each length */
} FAIR[] = {{"d2", 300}, {"d6", 300}, {"d20", 150}, {"3d6", 150}, {"d100", 80}};

TEST_EACH(about_one_fair_run_in_twenty_raises_a_false_alarm, LENGTH_OF(FAIR)) {
    static const uint64_t lengths[] = {20, 60, 400, 2000};
    run_type *run = open_dice(FAIR[_i].dice, 1);
    int runs = FAIR[_i].runs * (int)LENGTH_OF(lengths);
    int alarms = 0;
    int strong = 0;
    for (int i = 0; i < runs; i++) {
        tally_type tally = roll_more(run, lengths[(size_t)i % LENGTH_OF(lengths)]);
        verdict_kind kind = verdict_reach(&run->counted.distribution, &tally, true).kind;
        if (kind == VERDICT_HINT || kind == VERDICT_STRONG) {
            alarms++;
        }
        if (kind == VERDICT_STRONG) {
            strong++;
        }
        tally_free(&tally);
    }
    ck_assert_double_eq_tol(alarms, 0.05 * runs, 3 * sqrt(0.05 * 0.95 * runs));
    ck_assert_double_lt(strong, 0.005 * runs + 3 * sqrt(0.005 * runs));
    run_free(run);
}

/* A coin leaves the three measures nothing to differ on, so the answer is the binomial test's. */
TEST(a_coins_p_value_is_the_exact_binomial_one) {
    static const double ways[] = {1, 20, 190, 1140, 4845, 15504, 38760, 77520, 125970, 167960};
    run_type *run = open_dice("d2", 1);
    double exact = 0;
    for (uint64_t heads = 0; heads < LENGTH_OF(ways); heads++) {
        exact += 2 * ways[heads] / (1 << 20);
        tally_type tally;
        tally_init(&tally, 2, false);
        tally_add(&tally, 0, heads);
        tally_add(&tally, 1, 20 - heads);
        double runs = exact > EVIDENCE_ROUGH ? 1000 : 10000;
        ck_assert_double_eq_tol(evidence_p_value(&run->counted.distribution, &tally), exact,
                                3 * sqrt(exact / runs) + 1 / runs);
        tally_free(&tally);
    }
    run_free(run);
}

static const struct {
    const char *dice;
    const char *rolls; /* a command that prints them */
    const char *verdict;
    const char *words;
} CASES[] = {
    {"d100", "for i in {1..8}; do seq 2 2 100; done", "strong",
     "50 of the 100 results never came up"},
    {"3d6", "yes 18 | head -n 6; for i in {1..7}; do printf '%s\\n' {6..15} 10; done | head -n 74",
     "strong", "18 came up 7.50%"},
    {"d20cs>=20", "yes 1 | head -n 99", "strong", "under 1 in a billion"},
    {"d20", "yes 20 | head -n 99", "strong", "20 came up 100"},
    {"d20", "for i in {1..9}; do seq 6; done", "strong", "use --dice d6"},
    {"d5000", "seq 2 2 5000; seq 2 2 5000", "strong", "never came up"},
    {"d5000", "seq 5000", "no_sign", "nearly every run"},
    {"d2", "echo face,count; echo 1,400000100000; echo 2,399999900000", "no_sign",
     "50.00014% of the time, not 50.00000%"},
    {"d2", "echo face,count; echo 1,400002000000; echo 2,399998000000", "strong",
     "The bias is small"},
    {"d6", "echo 6 6 6", "too_early", "too early"},
    {"d6", "echo 6 6 6 6 6 6 6", "strong", "Strong signs"},
    {"d6", "echo face,count; printf '%s\\n' 1,7 2,6 3,9 4,8 5,11 6,19", "hint", "A hint of bias"},
};

TEST_EACH(bias_shows_however_the_totals_are_grouped, LENGTH_OF(CASES)) {
    testing_shell("{ %s; } >rolls", CASES[_i].rolls);
    ck_assert_str_eq(STRING_AT(testing_json("check rolls --dice '%s'", CASES[_i].dice), "verdict"),
                     CASES[_i].verdict);
    ASSERT_HAS(testing_shell("boxcars check rolls --dice '%s'", CASES[_i].dice).out,
               CASES[_i].words);
}

static const struct {
    const char *rolls;
    const char *verdict;
} SKIPS[] = {
    {"for i in {1..16}; do seq 6; done | head -n 95; yes 7 | head -n 5", "no_sign"},
    {"for i in {1..16}; do seq 6; done | head -n 94; yes 7 | head -n 5", "unreliable"},
    {"echo face,count; printf '%s,100\\n' {1..6}; echo 7,2; echo cocked,3", "no_sign"},
    {"echo face,count; printf '%s,100\\n' {1..6}; echo 7,50", "unreliable"},
    {"echo face,count; printf '%s,100\\n' {1..5}; echo 6,1OO", "unreliable"},
};

TEST_EACH(there_is_no_verdict_once_over_one_value_in_twenty_is_skipped, LENGTH_OF(SKIPS)) {
    testing_shell("{ %s; } >rolls", SKIPS[_i].rolls);
    ck_assert_str_eq(STRING_AT(testing_json("check rolls --dice d6 --skip-bad"), "verdict"),
                     SKIPS[_i].verdict);
    bool is_withheld = text_is_same(SKIPS[_i].verdict, "unreliable");
    const char *report = testing_shell("boxcars check rolls --dice d6 --skip-bad").out;
    ASSERT_HAS(report, is_withheld ? "No verdict: " : "No sign of bias");
    ASSERT_LACKS(report, is_withheld ? "of bias" : "No verdict");
    testing_assert_has(testing_shell("boxcars check rolls --dice d6").err, "--skip-bad",
                       !is_withheld, __FILE__, __LINE__);
}

/* The first total's count, and the limit from SciPy's beta.ppf(1 - 0.025 / sides, k + 1, n - k). */
static const double LIMITS[][3] = {
    {6, 10, 0.32748893}, {100, 1, 0.10249203}, {6, 100000, 0.16793960}};

TEST_EACH(the_bias_that_could_hide_is_the_clopper_pearson_limit, LENGTH_OF(LIMITS)) {
    run_type *run = open_dice(testing_text("d%g", LIMITS[_i][0]), 1);
    tally_type *tally = &run->counted.tally;
    for (size_t row = 0; row < tally->length; row++) {
        tally_add(tally, row, (uint64_t)LIMITS[_i][1]);
    }
    ck_assert_double_eq_tol(bias_largest_hidden(&run->counted.distribution, tally).chance,
                            LIMITS[_i][2], 1e-6);
    run_free(run);
}

/* A die whose 1 is this likely is checked as a fair one. Its real bias must not be ruled out. */
TEST(the_bias_that_could_hide_keeps_its_word) {
    enum { RUNS = 400 };
    text_type faces = {0};
    for (int face = 2; face <= 100; face++) {
        text_add(&faces, ",%d:%d", face, 9);
    }
    run_type *loaded = open_dice(testing_text("d{1:99%s}", testing_keep(text_take(&faces))), 2);
    run_type *fair = open_dice("d100", 1);
    int kept = 0;
    for (int i = 0; i < RUNS; i++) {
        tally_type tally = roll_more(loaded, 100);
        if (bias_largest_hidden(&fair->counted.distribution, &tally).chance >= 0.1) {
            kept++;
        }
        tally_free(&tally);
    }
    ck_assert_int_ge(kept, RUNS * 95 / 100);
    run_free(loaded);
    run_free(fair);
}

/* Sides, how many times as likely one face is, rolls; and how often p < 0.05 in 100,000 runs of
 * NumPy's multinomial. */
static const double POWERS[][4] = {{6, 1.5, 120, 0.258},    {6, 2.5, 120, 0.953},
                                   {6, 1.15, 1000, 0.221},  {2, 1.5, 120, 0.610},
                                   {100, 2.5, 2000, 0.771}, {20, 1.5, 120, 0.084}};

TEST_EACH(how_often_a_bias_shows_matches_a_simulation, LENGTH_OF(POWERS)) {
    const double *own = POWERS[_i];
    run_type *run = open_dice(testing_text("d%g", own[0]), 1);
    const distribution_type *fair = &run->counted.distribution;
    bias_type bias = {1, own[1] / (own[1] + own[0] - 1)};
    ck_assert_double_eq_tol(bias_how_often_shown(fair, bias, (uint64_t)own[2]), own[3], 0.01);
    uint64_t needed = bias_rolls_needed(fair, bias, 0.8);
    ck_assert_double_ge(bias_how_often_shown(fair, bias, needed), 0.8);
    ck_assert_double_lt(bias_how_often_shown(fair, bias, needed * 8 / 10), 0.8);
    run_free(run);
}

TEST(mystery_says_how_many_rolls_its_bias_needs) {
    ASSERT_HAS(testing_shell("boxcars mystery --seed 4").out,
               "With 120 rolls, a medium bias shows in 26% of runs. To show in 80% of runs, it "
               "needs 470.");
    ASSERT_HAS(testing_shell("boxcars mystery --seed 4 --rolls 5").out,
               "a medium bias shows in under 1% of runs");
}
