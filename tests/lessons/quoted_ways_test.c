/* {ways of ...} in a lesson: counted where the ways are equally likely, and refused with a reason.
 */
#include "testing.h"

typedef struct {
    const char *run;
    const char *result;
    const char *wanted;
} quoting_type;

static outcome_type quote(quoting_type quoting) {
    testing_write("ways.txt", testing_text("title: Ways\nask: How many?\nrun: odds %s --rolls 10\n"
                                           "say: There are {ways of %s} ways.\n",
                                           quoting.run, quoting.result));
    return testing_shell("boxcars lessons ./ways.txt --answers --format markdown --seed 1");
}

static const quoting_type COUNTED[] = {
    {"'coin = heads and d6 = 6' --view ways", "Yes", "1"},
    {"'coin = heads or even(d6)' --view tree", "Yes", "9"},
    {"'coin = heads and even(d6)' --view list", "Yes", "3"},
    {"'if coin = heads then d6 > 4 else no' --view ways", "Yes", "2"},
    {"'if coin = heads then d6 > 4 else no' --view ways", "No", "10"},
    {"'let c = coin; let n = if c = heads then d6 else 0; given n < 6; n' --view ways", "0", "6"},
    {"'coin = coin' --view ways", "Yes", "2"},
    {"'coin = heads or spinner{red:50%, blue:50%} = red'", "Yes", "3"},
    {"'d4 > d6' --view ways", "Yes", "6"},
    {"'count(2 from bag{a, b, c, d}, a) = 1' --view ways", "Yes", "6"},
    {"'coin = heads and suit(1 from cards) = hearts'", "Yes", "13"},
    {"'coin = heads, even(d6)' --view venn", "yes, no", "3"},
    {"'coin, d6' --view two-way", "heads, 6", "1"}};

TEST_EACH(equally_likely_ways_can_be_quoted_in_any_view, LENGTH_OF(COUNTED)) {
    outcome_type outcome = quote(COUNTED[_i]);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_HAS(outcome.out, testing_text("There are %s ways.", COUNTED[_i].wanted));
}

static const quoting_type REFUSED[] = {
    {"'spinner{a:0.4, b:0.6} = a'", "Yes", "unequal shares"},
    {"'d6! > 4'", "Yes", "depends on what comes up"},
    {"'if coin = heads then d6 > 4 else no' --view tree", "Yes", "depends on what comes up"},
    {"'let x = 0; repeat 2 times; let x = x + d6; end; x'", "7", "a loop"},
    {"'30d6 > 100'", "Yes", "too many"}};

TEST_EACH(other_ways_are_refused_with_the_reason, LENGTH_OF(REFUSED)) {
    outcome_type outcome = quote(REFUSED[_i]);
    ck_assert_int_ne(outcome.status, 0);
    ASSERT_HAS(outcome.err, "cannot be counted");
    ASSERT_HAS(outcome.err, REFUSED[_i].wanted);
}
