/* The stated limits: what is past one is refused by name and in little memory. */
#include "testing.h"

#include "boxcars/core/notation/parser.h"

static const char *const BEYOND_LIMITS[][2] = {
    {"odds $(printf '1+%.0s' {1..500})1", "1,000 at most"},
    {"odds $(printf '(%.0s' {1..51})1$(printf ')%.0s' {1..51})", "50 levels"},
    {"odds 1000d1000", "GiB"},
    {"odds 'd10000!>=2' --depth 100", "too many possible totals"},
    {"odds d10000! --depth 100", "too many possible totals"},
    {"odds 1000d100kh500", "seconds"},
    {"odds 1000d100*1000d100", "GiB"},
    {"odds d6! --depth 101", "0 to 100"},
    {"compare 700d500 700d500 700d500 700d500", "GiB"},
    {"odds --rolls 1000000000001", "1,000,000,000,000"},
    {"match --rolls 1e9 --repeats 1001", "1,001,000,000,000"},
    {"wait 20d6 --until 120 --repeats 1", "3.66 x 10^15"},
    {"wait 1000d6 --until 6000 --repeats 1", "10^778"},
    {"check --dice d6 <(yes 1 | tr -d '\\n')", "1,000,000 bytes"},
    {"odds \"$(printf 'let a = 1\\n%.0s' {1..1001})\"", "10,000"},
    {"odds \"$(printf 'repeat 1 times;%.0s' {1..11})$(printf 'end;%.0s' {1..11})1\"", "10 levels"},
    {"odds \"d{$(printf 'w%.0s' {1..41})}\"", "40 "},
    {"odds \"$(echo w{1..1001} | xargs -n 99 | tr ' ' , | sed 's/.*/let a = d{&}/');a\"",
     "too many words. The most is 1,000"},
    {"odds 'repeat 100001 times; end; 1'", "100,000"},
    {"odds 'repeat until 7d6 = 42; end; 1'", "The most is 1,000,000"},
    {"odds 'let a = d10000; let b = d10000; a mod b'", "cases of a and b"},
    {"odds 'let s = 0; repeat 100000 times; let s = s + d6; end; s'", "cases of s"},
    {"odds 'straight(1000d1000)'", "seconds"},
    {"odds '(d1000)d1000'", "must stay inside 1 GiB"},
    {"odds '11 of d{a,b,c,e,f,g,h,i,j,k}'", "100,000"},
    {"wait coin --until \"$(printf 'heads then %.0s' {1..30})tails\"", "30"},
    {"wait d1001 --until every", "1,000"},
};

TEST_EACH(input_past_a_limit_is_refused_without_taking_the_memory, LENGTH_OF(BEYOND_LIMITS)) {
    /* A sanitizer reserves terabytes of address space, so only a plain build can be limited. */
    bool is_sanitized = testing_shell("grep -qE '__(a|t)san_init' \"$BOXCARS\"").status == 0;
    outcome_type outcome = testing_shell(
        "ulimit -v %s; boxcars %s", is_sanitized ? "unlimited" : "300000", BEYOND_LIMITS[_i][0]);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, BEYOND_LIMITS[_i][1]);
}

TEST(input_at_a_limit_is_accepted) {
    ck_assert_str_eq(STRING_AT(testing_json("odds $(printf '1+%%.0s' {1..499})11"), "mean"),
                     "510/1");
    ck_assert_str_eq(
        STRING_AT(testing_json("odds $(printf '(%%.0s' {1..50})d2$(printf ')%%.0s' {1..50})"),
                  "mean"),
        "3/2");
    ck_assert_str_eq(
        STRING_AT(
            testing_json(
                "odds \"$(printf 'repeat 1 times;%%.0s' {1..10})$(printf 'end;%%.0s' {1..10})d2\""),
            "mean"),
        "3/2");
    ck_assert_str_eq(
        STRING_AT(testing_json("odds 'repeat 100000 times; end; d2' --rolls 1"), "mean"), "3/2");
    ck_assert_str_eq(STRING_AT(testing_json("odds d10000"), "mean"), "10001/2");
    ck_assert_str_eq(
        STRING_AT(testing_json("odds 'd{-9223372036854775807,9223372036854775807}'"), "mean"),
        "0/1");
}

/* Its first steps are by far the slowest, and must not make the whole seem out of reach. */
TEST(with_more_people_than_days_a_shared_birthday_is_certain) {
    ck_assert_str_eq(STRING_AT(testing_json("odds birthdays --set people=366 --rolls 0"), "mean"),
                     "1/1");
}

static const char *const LONG_JOBS[] = {
    "streak(500 coins, heads)",
    "different(365d365)",
    "let s = 0; repeat 1000 times; let s = s + d6; end; s",
    "let m = 500; repeat until m in {0, 1000}; let m = m + d{-1:19, 1:18}; end; m",
};

TEST_EACH(long_rules_stop_when_they_are_cancelled, LENGTH_OF(LONG_JOBS)) {
    expression_type expression;
    distribution_type distribution;
    problem_type problem;
    progress_type progress = {.is_cancelled = true};
    ck_assert(parser_read(LONG_JOBS[_i], 0, &expression, &problem));
    ck_assert(!distribution_calculate(&distribution, &expression, &progress, &problem));
    ASSERT_HAS(problem.message, "was cancelled");
    expression_free(&expression);
}
