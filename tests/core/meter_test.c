/* The meter counts work without a clock, and all odds share one allowance of memory. */
#include "worked_out.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/core/odds/meter.h"
#include "boxcars/core/odds/waiting/waiting.h"

#include <math.h>

static void leave_only(double bytes) {
    meter_take_room((size_t)(meter_room_left() - bytes));
}

static problem_type refusal_of(const char *dice) {
    expression_type expression;
    distribution_type odds;
    problem_type problem = {.lacks_room = true};
    ck_assert(parser_read(dice, 0, &expression, &problem));
    ck_assert(!distribution_calculate(&odds, &expression, NULL, &problem));
    expression_free(&expression);
    return problem;
}

TEST(odds_hold_room_until_they_are_freed) {
    worked_out_type dice = worked_out_make("100d100", 0);
    /* 9,901 weights of up to 83 bytes, and 48 bytes around each. */
    ck_assert_double_eq_tol(METER_MOST_BYTES - meter_room_left(), 1.3e6, 0.2e6);
    worked_out_free(&dice);
    ck_assert_double_eq(meter_room_left(), METER_MOST_BYTES);
}

static const char *const NEEDS_A_MEGABYTE[] = {"100d100", "let a = 100d100; a + a"};

TEST_EACH(odds_that_fit_only_alone_lack_room, LENGTH_OF(NEEDS_A_MEGABYTE)) {
    leave_only(5e5);
    problem_type problem = refusal_of(NEEDS_A_MEGABYTE[_i]);
    ck_assert(problem.lacks_room);
    ASSERT_HAS(problem.message, "other odds already hold 850 MB");
    meter_give_back_room(100000000);
    worked_out_type dice = worked_out_make(NEEDS_A_MEGABYTE[_i], 0);
    worked_out_free(&dice);
}

static const char *const NEVER_FIT[] = {"1000d1000", "1000d100kh500", "1000d1000 mod 7", "d6/0"};

TEST_EACH(odds_that_would_be_refused_anyway_do_not_lack_room, LENGTH_OF(NEVER_FIT)) {
    leave_only(5e5);
    ck_assert(!refusal_of(NEVER_FIT[_i]).lacks_room);
}

TEST(a_wait_holds_room_and_needs_it) {
    worked_out_type coin = worked_out_make("coin", 0);
    const uint32_t ten_heads[] = {1023, 0};
    double before = meter_room_left();
    waiting_type waiting;
    problem_type problem;
    ck_assert(waiting_for_results(&waiting, &coin.odds, ten_heads, 10, NULL, &problem));
    ck_assert_double_lt(meter_room_left(), before);
    waiting_free(&waiting);
    ck_assert_double_eq(meter_room_left(), before);
    leave_only(1000);
    ck_assert(!waiting_for_results(&waiting, &coin.odds, ten_heads, 10, NULL, &problem));
    ck_assert(problem.lacks_room);
    waiting_free(&waiting);
    worked_out_free(&coin);
}

TEST(compare_counts_each_of_its_sets_once) {
    leave_only(3.5e6);
    run_type *run = testing_start("compare", "dice A=100d100;dice B=100d99;rolls=0", 1);
    ck_assert_double_lt(meter_room_left(), 1.2e6);
    run_free(run);
}

/* Works at an even pace on a job of so many seconds, until it is done or stopped. */
static meter_type after_even_job(double seconds) {
    enum { STEPS = 10000 };
    meter_type meter = meter_make_paced(NULL);
    for (size_t step = 0; meter_step(&meter, (portion_type){0, 1}, step, STEPS); step++) {
        meter_spend(&meter, seconds / STEPS);
    }
    return meter;
}

TEST(a_job_that_is_on_course_goes_on_and_one_that_is_not_stops_early) {
    ck_assert_int_eq(after_even_job(9.5).stop, STOP_NONE);
    meter_type meter = after_even_job(11);
    ck_assert_int_eq(meter.stop, STOP_WORK);
    ck_assert_double_lt(meter.seconds, 2.6);
    ASSERT_HAS(meter.excess.text, "within 10 seconds");
}

TEST(a_job_that_always_seems_nearly_done_stops_at_the_limit) {
    meter_type meter = meter_make_paced(NULL);
    while (meter_spend(&meter, 0.01)) {
        meter_narrow(&meter, (portion_type){0, 1}, 1 - exp(-meter.seconds / 2), 1);
    }
    ck_assert_int_eq(meter.stop, STOP_WORK);
    ck_assert_double_eq_tol(meter.seconds, METER_MOST_SECONDS, 2);
}

TEST(a_piece_is_charged_its_estimate_whatever_it_takes) {
    meter_type meter = meter_make_paced(NULL);
    piece_type piece = meter_begin_piece(&meter, (estimate_type){.seconds = 1});
    ck_assert(meter_spend(&meter, 5));
    meter_end_piece(&meter, piece);
    ck_assert_double_eq(meter.seconds, 1);
    meter_begin_piece(&meter, (estimate_type){.seconds = 20});
    ck_assert_int_eq(meter.stop, STOP_WORK);
}

TEST(a_growing_table_lacks_room_only_if_other_odds_hold_much) {
    meter_take_room(1000);
    meter_type meter = meter_make_paced(NULL);
    meter_hold(&meter, (METER_MOST_BYTES - 500) / METER_TABLE_GROWTH);
    ck_assert_int_eq(meter.stop, STOP_MEMORY);
    leave_only(1e8);
    meter = meter_make_paced(NULL);
    meter_hold(&meter, 1e8);
    ck_assert_int_eq(meter.stop, STOP_ROOM);
}

static double work_of(const char *dice) {
    expression_type expression;
    problem_type problem;
    weights_type weights = {0};
    meter_type meter = meter_make(NULL);
    ck_assert(parser_read(dice, EXPRESSION_USUAL_DEPTH, &expression, &problem));
    ck_assert(exact_term(&weights, expression.terms, &meter));
    weights_free(&weights);
    expression_free(&expression);
    return meter.seconds;
}

static const char *const ONE_OF_EACH_METHOD[] = {
    "100d100",     "20d{1,1000,1000000}", "d100!>50",    "50d20kh10",
    "30d20dl5dh5", "100d20dl2",           "100d1000kh1",
};

TEST_EACH(the_same_dice_are_always_the_same_work, LENGTH_OF(ONE_OF_EACH_METHOD)) {
    double seconds = work_of(ONE_OF_EACH_METHOD[_i]);
    ck_assert_double_gt(seconds, 0);
    ck_assert_double_eq(work_of(ONE_OF_EACH_METHOD[_i]), seconds);
}
