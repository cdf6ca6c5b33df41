/* All odds share one allowance of memory. */
#include "worked_out.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/core/odds/meter.h"
#include "boxcars/core/odds/waiting/waiting.h"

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
