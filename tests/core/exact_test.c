#include "boxcars/core/notation/parser.h"
#include "boxcars/core/odds/combine.h"
#include "boxcars/core/odds/cost.h"
#include "worked_out.h"

#include <stdlib.h>

static distribution_type odds_of(const char *dice, int depth) {
    worked_out_type found = worked_out_make(dice, depth);
    expression_free(&found.expression);
    return found.odds;
}

/* Figures calculated with icepool 2.2.2. */
static const struct {
    const char *dice;
    int depth;
    int64_t lowest;
    int64_t highest;
    const char *mean;
    int64_t total;
    const char *chance;
} REFERENCE[] = {
    {"d1", 9, 1, 1, "1/1", 1, "1/1"},
    {"2d6", 9, 2, 12, "7/1", 7, "1/6"},
    {"2d100", 9, 2, 200, "101/1", 101, "1/100"},
    {"25d6", 9, 25, 150, "175/2", 87, "329399435510805475/7107572007482425344"},
    {"100d6", 9, 100, 600, "350/1", 350,
     "211626289699720876779325110056760077261291341544525363062928447069862398743/"
     "9073869770834318140231809266084136396349218201013262104764888421798571409408"},
    {"2d6+1d4+3", 9, 6, 19, "25/2", 12, "5/36"},
    {"d6-d6", 9, -5, 5, "0/1", 0, "1/6"},
    {"d4-10", 9, -9, -6, "-15/2", -7, "1/4"},
    {"10-d4-d4", 9, 2, 8, "5/1", 5, "1/4"},
    {"5", 9, 5, 5, "5/1", 5, "1/1"},
    {"d20+5", 9, 6, 25, "31/2", 25, "1/20"},
    {"d6*d6", 9, 1, 36, "49/4", 12, "1/9"},
    {"d6*10+d6", 9, 11, 66, "77/2", 35, "1/36"},
    {"floor(3d6/2)", 9, 1, 9, "5/1", 5, "1/4"},
    {"4d6kh3", 9, 3, 18, "15869/1296", 18, "7/432"},
    {"4d6dl1", 9, 3, 18, "15869/1296", 3, "1/1296"},
    {"4d6kl3", 9, 3, 18, "11347/1296", 3, "7/432"},
    {"2d20kh1", 9, 1, 20, "553/40", 20, "39/400"},
    {"3d20kh1+5", 9, 6, 25, "1639/80", 25, "1141/8000"},
    {"3d6kh3", 9, 3, 18, "21/2", 10, "1/8"},
    {"d6ro1", 9, 1, 6, "47/12", 1, "1/36"},
    {"d20ro1", 9, 1, 20, "439/40", 20, "21/400"},
    {"2d6r<=2", 9, 6, 12, "9/1", 9, "1/4"},
    {"4d6r1kh3", 9, 6, 18, "8396/625", 18, "17/625"},
    {"dF", 9, -1, 1, "0/1", -1, "1/3"},
    {"4dF+2", 9, -2, 6, "2/1", -2, "1/81"},
    {"d%", 9, 1, 100, "101/2", 100, "1/100"},
    {"d{1,1,2,3}", 9, 1, 3, "7/4", 1, "1/2"},
    {"2d{-2,0,5}", 9, -4, 10, "2/1", 3, "2/9"},
    {"5d10cs>=8", 9, 0, 5, "3/2", 2, "3087/10000"},
    {"6d6cs=6", 9, 0, 6, "1/1", 0, "15625/46656"},
    {"3d6>=10", 9, 0, 1, "5/8", 1, "5/8"},
    {"2d6>d12", 9, 0, 1, "1/2", 1, "1/2"},
    {"d6<d8", 9, 0, 1, "9/16", 1, "9/16"},
    {"d{2,2,4,4,9,9}>d{1,1,6,6,8,8}", 9, 0, 1, "5/9", 1, "5/9"},
    {"d6!", 2, 1, 18, "301/72", 18, "1/216"},
    {"d6!", 9, 1, 60, "84652645/20155392", 6, "0/1"},
    {"d2!", 9, 1, 20, "3069/1024", 19, "1/1024"},
    {"3d6!", 9, 3, 180, "84652645/6718464", 18, "5/162"},
    {"d10!+3", 2, 4, 33, "1821/200", 14, "1/100"},
    {"d6!-d6!", 2, -17, 17, "0/1", 0, "1111/7776"},
    {"4d6!!kh3", 2, 3, 54, "32576560877/2176782336", 18, "283/5832"},
    {"3d10!cs>=8", 2, 0, 9, "999/1000", 2, "9639/50000"},
};

TEST_EACH(the_odds_match_another_calculator, LENGTH_OF(REFERENCE)) {
    distribution_type odds = odds_of(REFERENCE[_i].dice, REFERENCE[_i].depth);
    size_t row = 0;
    ck_assert_int_eq(odds.totals[0], REFERENCE[_i].lowest);
    ck_assert_int_eq(odds.totals[odds.length - 1], REFERENCE[_i].highest);
    ck_assert_str_eq(testing_keep(chance_fraction(odds.mean_ways, odds.all)), REFERENCE[_i].mean);
    ck_assert_str_eq(distribution_find(&odds, REFERENCE[_i].total, &row)
                         ? testing_keep(chance_fraction(odds.weights.ways[row], odds.all))
                         : "0/1",
                     REFERENCE[_i].chance);
    distribution_free(&odds);
}

TEST(two_dice_match_a_count_of_every_way_for_every_number_of_sides) {
    for (int sides = 2; sides <= 100; sides++) {
        unsigned long ways[201] = {0};
        for (int i = 0; i < sides * sides; i++) {
            ways[i / sides + 1 + i % sides + 1]++;
        }
        distribution_type odds = odds_of(testing_text("2d%d", sides), 0);
        ck_assert_uint_eq(odds.length, 2 * (size_t)sides - 1);
        ck_assert_int_eq(mpz_get_si(odds.all), (long)sides * sides);
        for (size_t row = 0; row < odds.length; row++) {
            ck_assert_uint_eq(mpz_get_ui(odds.weights.ways[row]), ways[odds.totals[row]]);
        }
        distribution_free(&odds);
    }
}

TEST(large_keeps_have_their_known_means) {
    distribution_type odds = odds_of("50d100kh25", 0);
    ck_assert_double_eq_tol(odds.mean.nearest, 1875.20343137, 1e-8);
    distribution_free(&odds);
    odds = odds_of("100d100kh50", 0);
    ck_assert_double_eq_tol(odds.mean.nearest, 3762.54042904, 1e-8);
    distribution_free(&odds);
}

static const char *const SAME_ODDS[][2] = {
    {"30d20+45d20", "75d20"},
    {"20d6!+20d6!", "40d6!"},
    {"-(30d8kl12)+108", "30d8kh12"},
    {"12d{0,5,1000000}", "6d{0,5,1000000}+6d{0,5,1000000}"},
    {"40d10cs>=8", "40d{0:7,1:3}"},
    {"9d12dl2dh3", "52-9d12dl3dh2"},
    {"40d6dl2dh3", "245-40d6dl3dh2"},
    {"40d6dl2cs>=5", "40d{0:4,1:2}dl2"},
    {"6d{1,1000,1000000}!", "3d{1,1000,1000000}!+2d{1,1000,1000000}!+d{1,1000,1000000}!"},
    {"max(d100,max(d100,d100))", "3d100kh1"}};

TEST_EACH(different_methods_agree_on_dice_too_large_to_enumerate, LENGTH_OF(SAME_ODDS)) {
    distribution_type a = odds_of(SAME_ODDS[_i][0], 4);
    distribution_type b = odds_of(SAME_ODDS[_i][1], 4);
    ck_assert_uint_eq(a.length, b.length);
    for (size_t row = 0; row < a.length; row++) {
        ck_assert_int_eq(a.totals[row], b.totals[row]);
        ck_assert(mpz_cmp(a.weights.ways[row], b.weights.ways[row]) == 0 &&
                  mpz_cmp(a.all, b.all) == 0);
    }
    distribution_free(&a);
    distribution_free(&b);
}

TEST(every_way_of_adding_agrees_with_trying_all_pairs) {
    static const char *const dice[] = {
        "d6", "3d6*7", "d200-300", "30d20", "d{1,1000000}", "25d6!", "4", "9d{1,50,7000,1000000}"};
    meter_type meter = meter_make(NULL);
    bool is_used[METHOD_RECURRENCE] = {false};
    for (size_t i = 0; i < LENGTH_OF(dice) * LENGTH_OF(dice); i++) {
        distribution_type a = odds_of(dice[i / LENGTH_OF(dice)], 2);
        distribution_type b = odds_of(dice[i % LENGTH_OF(dice)], 2);
        weights_type sums[2] = {{0}};
        is_used[cost_of_sum(bounds_of(&a.weights), bounds_of(&b.weights)).method] = true;
        ck_assert(combine_sum(&sums[0], &a.weights, &b.weights, &meter));
        ck_assert(combine_pairs(&sums[1], operations_find("+"), &a.weights, &b.weights, &meter));
        ck_assert_uint_eq(sums[0].length, sums[1].length);
        for (size_t row = 0; row < sums[0].length; row++) {
            ck_assert(sums[0].totals[row] == sums[1].totals[row] &&
                      mpz_cmp(sums[0].ways[row], sums[1].ways[row]) == 0);
        }
        weights_free(&sums[0]);
        weights_free(&sums[1]);
        distribution_free(&a);
        distribution_free(&b);
    }
    ck_assert(is_used[METHOD_PAIRS] && is_used[METHOD_SHIFTS] && is_used[METHOD_RUNS] &&
              is_used[METHOD_PACKED]);
}

enum { MOST_BRUTE_TOTAL = 100 };

/* Lays the dice out in every way, and counts each total of those that are kept. */
static void count_every_way(const term_type *term, unsigned long *ways) {
    uint64_t all = 1;
    for (int die = 0; die < term->count; die++) {
        all *= term->total_weight;
    }
    for (uint64_t way = 0; way < all; way++) {
        int64_t faces[MOST_BRUTE_TOTAL];
        uint64_t rest = way;
        for (int die = 0; die < term->count; die++, rest /= term->total_weight) {
            faces[die] = term_face(term, (uint32_t)(rest % term->total_weight));
        }
        qsort(faces, (size_t)term->count, sizeof *faces, totals_compare);
        int64_t total = 0;
        for (int die = term->drop_lowest; die < term->count - term->drop_highest; die++) {
            total += faces[die];
        }
        ways[MOST_BRUTE_TOTAL + total]++;
    }
}

static void assert_has_ways(const weights_type *weights, const unsigned long *ways) {
    size_t row = 0;
    for (int total = -MOST_BRUTE_TOTAL; total <= MOST_BRUTE_TOTAL; total++) {
        if (ways[MOST_BRUTE_TOTAL + total] > 0) {
            ck_assert(row < weights->length && weights->totals[row] == total &&
                      mpz_cmp_ui(weights->ways[row++], ways[MOST_BRUTE_TOTAL + total]) == 0);
        }
    }
    ck_assert_uint_eq(row, weights->length);
}

/* Only the first five dice have their faces evenly spaced and equally likely. */
static const char *const END_DICE[] = {"d1",           "d2",           "d6",           "dF",
                                       "d{-4,-1,2,5}", "d{1:3,2,7:2}", "d{-9,0:2,1,8}"};
static const char *const END_KEEPS[] = {"dl1dh1", "dl1", "dh1",    "kh1",    "kl1",
                                        "dl2",    "dh3", "dl2dh1", "dl2dh2", "dl1dh3"};
static const int END_FEWEST[] = {3, 2, 2, 2, 2, 3, 4, 4, 5, 5};

/* The method for ends is chosen only for many dice, so it is also called here by name. */
TEST_EACH(dropping_or_keeping_an_end_matches_brute_force, LENGTH_OF(END_DICE)) {
    for (size_t keep = 0; keep < LENGTH_OF(END_KEEPS); keep++) {
        for (int count = END_FEWEST[keep]; count <= 6; count++) {
            worked_out_type found =
                worked_out_make(testing_text("%d%s%s", count, END_DICE[_i], END_KEEPS[keep]), 0);
            const term_type *term = found.expression.terms;
            unsigned long ways[2 * MOST_BRUTE_TOTAL + 1] = {0};
            count_every_way(term, ways);
            assert_has_ways(&found.odds.weights, ways);
            if (END_KEEPS[keep][0] == 'd') {
                meter_type meter = meter_make(NULL);
                weights_type die = exact_die(term);
                ck_assert(combine_all_but_ends(&found.odds.weights, term, &die, &meter));
                assert_has_ways(&found.odds.weights, ways);
                weights_free(&die);
            }
            worked_out_free(&found);
        }
    }
}

TEST(a_tiny_chance_is_never_shown_as_zero) {
    distribution_type odds = odds_of("1000d6", 0);
    chance_type chance = distribution_chance(&odds, 0);
    ck_assert_str_eq(testing_text("%s %s %.5s %ld", chance_percent(chance, 2).text,
                                  chance_one_in(chance).text, chance_number(chance).text,
                                  chance.exponent),
                     "<0.01% about 1 in 10^778 7.059 -779");
    ck_assert_str_eq(testing_text("%s", chance_percent(chance_between(1), 2).text), ">99.99%");
    ck_assert_double_eq_tol(odds.standard_deviation, 54.0061724867, 1e-9);
    distribution_free(&odds);
}

TEST(the_chance_of_reaching_the_cap_covers_every_die) {
    distribution_type odds = odds_of("2d6!+d4", 2);
    ck_assert_double_eq_tol(odds.cap_chance.value, 1 - 35.0 * 35 / (36 * 36), 1e-15);
    distribution_free(&odds);
}

TEST(a_cancelled_calculation_stops) {
    expression_type expression;
    distribution_type odds;
    problem_type problem;
    progress_type progress = {.is_cancelled = true};
    ck_assert(parser_read("200d100kh100", 0, &expression, &problem));
    ck_assert(!distribution_calculate(&odds, &expression, &progress, &problem));
    ASSERT_HAS(problem.message, "cancelled");
    expression_free(&expression);
}
