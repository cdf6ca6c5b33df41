#include "boxcars/core/statistics/statistics.h"
#include "testing.h"

/* From SciPy's binom.ppf at 2.5% and 97.5%. */
static const double BANDS[][4] = {{36, 1.0 / 6, 2, 11},
                                  {1000, 1.0 / 36, 18, 38},
                                  {100, 0.5, 40, 60},
                                  {36000, 1.0 / 6, 5862, 6139},
                                  {10, 0.001, 0, 0}};

TEST_EACH(the_band_matches_the_binomial_quantiles, LENGTH_OF(BANDS)) {
    band_type band = statistics_band((uint64_t)BANDS[_i][0], BANDS[_i][1]);
    double allowed = BANDS[_i][0] > 10000 ? 1.5 : 0.5; /* the normal curve may be one roll out */
    ck_assert_double_eq_tol(band.low, BANDS[_i][2], allowed);
    ck_assert_double_eq_tol(band.high, BANDS[_i][3], allowed);
}

TEST(binomial_chances_match_scipy) {
    double chances[200];
    statistics_binomial(1000, 146.0 / 1296, 20, LENGTH_OF(chances), chances);
    ck_assert_double_eq_tol(chances[113 - 20], 0.039794660740254964, 1e-12);
}

TEST(weldons_dice_give_the_published_fit) {
    json_t *report = testing_json("check '%s'", testing_project_file("docs/examples/weldon.csv"));
    ck_assert_int_eq(INTEGER_AT(report, "rolls"), 26306);
    ck_assert_int_eq(INTEGER_AT(report, "fit.df"), 10);
    ck_assert_double_eq_tol(NUMBER_AT(report, "fit.chi_square"), 35.4943, 1e-4);
    ck_assert_double_eq_tol(NUMBER_AT(report, "fit.p_value"), 0.0001028, 1e-7);
}

TEST(a_group_closes_at_exactly_five_expected) {
    ck_assert_int_eq(INTEGER_AT(testing_json("odds d6 --rolls 30 --seed 1"), "fit.df"), 5);
    ck_assert_int_eq(INTEGER_AT(testing_json("odds d6 --rolls 29 --seed 1"), "fit.df"), 2);
    ck_assert_int_eq(INTEGER_AT(testing_json("odds d49 --rolls 245 --seed 1"), "fit.df"), 48);
    ck_assert(json_is_null(testing_at(testing_json("odds d6 --rolls 9 --seed 1"), "fit")));
}

TEST(the_rolls_for_a_chance_are_right_on_the_boundary) {
    static const unsigned cases[][4] = {{1, 2, 50, 1},  {9, 10, 90, 1}, {9, 10, 99, 2},
                                        {1, 1, 99, 1},  {2, 9, 50, 3},  {2, 9, 90, 10},
                                        {2, 9, 99, 19}, {1, 36, 50, 25}};
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        json_t *report = testing_json("wait 'd%u<=%u' --repeats 1", cases[i][1], cases[i][0]);
        ck_assert_int_eq(INTEGER_AT(report, testing_text("rolls_for_percent.%u", cases[i][2])),
                         cases[i][3]);
    }
}
