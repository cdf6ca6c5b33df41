/* A try is the number itself, wherever it stands. */
#include "testing.h"

#include "boxcars/core/notation/try_text.h"

/* Each @ is the try. Every value from 1 to 3 suits them all. */
static const char *const PLACES[] = {
    "@ d6",
    "(@)d6 + @",
    "2d(@ + 1)",
    "2d @",
    "@ of 2d4",
    "4d6kh @",
    "4d6dl(@)",
    "3d6r @",
    "d4!>@",
    "5d4cs>=@",
    "count(@ coins, heads)",
    "count(4d4, >= @) >= @",
    "highest @ of 4d6",
    "highest(4d6, @)",
    "@ from bag{red:@, blue:3}",
    "spinner{a:@/4, b:1}",
    "spinner{a:@%, b:(100 - @)%}",
    "d{@, 5, 5}",
    "d{0:2, @:1}",
    "d{@ to 6}",
    "d6 in @ to 4",
    "d6 in {@, 6}",
    "2d6 - @ * -@",
    "d6 / @",
    "d6 out of @",
    "die axe = d4 + @; axe + axe",
    "bag deck = {ace:@, other:4}; let first = 1 from deck; 1 from deck = ace",
    "let s = 0; repeat @ times; let s = s + d4; end; s",
    "let s = 0; for each x from 1 to @; let s = s + d(x + 1); end; s",
    "let r = 2d6; given r > @; r",
};

static const char *filled(const char *pattern, const char *with) {
    text_type text = {0};
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at == '@') {
            text_add(&text, "%s", with);
        } else {
            text_add_bytes(&text, at, 1);
        }
    }
    return testing_keep(text_take(&text));
}

static const char *totals_of(const char *arguments) {
    outcome_type outcome =
        testing_shell("boxcars odds --seed 7 --rolls 500 --fractions --format csv %s", arguments);
    ck_assert_msg(outcome.status == 0, "%s: %s", arguments, outcome.err);
    return outcome.out;
}

TEST_EACH(it_has_the_odds_and_the_rolls_of_the_number_written_out, LENGTH_OF(PLACES)) {
    for (int value = 1; value <= 3; value++) {
        ck_assert_str_eq(
            totals_of(testing_text("--set Many=%d 'try many from 2 to 3; %s'", value,
                                   filled(PLACES[_i], "many"))),
            totals_of(testing_text("'%s'", filled(PLACES[_i], testing_text("%d", value)))));
    }
}

static const char *const SAME[][2] = {
    {"try k = -2 from -3 to 3; d6 - k", "d6 + 2"},
    {"try k = -2 from -3 to 3; d6 * k", "d6 * -2"},
    {"try k from -3 to 3; d{k, 1}", "d{-3, 1}"},
    {"try p = 0.25 from 0 to 1 by .05; spinner{a:p, b:0.75}", "spinner{a:0.25, b:0.75}"},
    {"try p = -0.5 from -1 to 1 by 0.5; d2 + p", "d2 - 0.5"},
    {"try red = 2 from 1 to 5; 2 from bag{red:red, blue:3}", "2 from bag{red:2, blue:3}"},
    {"try blue = 2 from 1 to 5; 2 from bag{red:3, blue:(blue)}", "2 from bag{red:3, blue:2}"},
    {"try prize = 9 from 1 to 9; d{prize:1, 0:3}", "d{9:1, 0:3}"},
    {"try coins = 3 from 1 to 9; count(coins of coin, heads)", "count(3 coins, heads)"},
    {"try size = 3 from 1 to 9; size(matching(size d6))", "size(matching(3d6))"},
    {"try größe = 4 from 1 to 9; d(GRÖßE)", "d4"},
    /* The word is not reserved. */
    {"let try = 3; try + d2", "3 + d2"},
    {"try = d{try, go}", "a = d{a, b}"},
    {"try in 2d{try, go}", "a in 2d{a, b}"},
};

TEST_EACH(these_are_the_same, LENGTH_OF(SAME)) {
    ck_assert_str_eq(totals_of(testing_text("'%s'", SAME[_i][0])),
                     totals_of(testing_text("'%s'", SAME[_i][1])));
}

static const char *const REFUSED[][2] = {
    {"try n from 1 to 3", "Add a line that uses it"},
    {"try n = 3; n d6", "Add \"from\""},
    {"try n from 1; n d6", "Add \"to\""},
    {"try n from 5 to 1; n d6", "5 to 1 runs backwards"},
    {"try n from 1 to 5 by 0; n d6", "A step of 0"},
    {"try n from 1 to 5 by -1; n d6", "A step of -1"},
    {"try n from 1 to 5 step 2; n d6", "\"by\" and a step"},
    {"try n = 9 from 1 to 5; n d6", "9 lies outside 1 to 5"},
    {"try n from 1 to d6; n d6", "Use a number such as"},
    {"try n from 0 to 0.0000001; d6", "6 decimals at most"},
    {"try n from 1 to 99999999999999999999; d6", "up to 10^12"},
    {"try d6 from 1 to 2; d6", "is a die"},
    {"try end = 1 from 1 to 2; d6", "a word of the rules"},
    {"d6; try n from 1 to 3", "Move it to the top"},
    {"die a = d6; try n from 1 to 3; a", "Move it to the top"},
    {"try n from 1 to 3; try N from 1 to 3; d6", "is a try already"},
    {"try n from 1 to 3; let n = n + 1; n", "is a try already"},
    {"try n from 1 to 3; die n = d6; n", "is a try already"},
    {"try n from 1 to 3; for each n in 2d6; end; 1", "is a try already"},
    {"try a from 1 to 2; try b from 1 to 2; try c from 1 to 2; try e from 1 to 2; "
     "try f from 1 to 2; d6",
     "may have 4 at most"},
    {"try n from 1 to 3; nd6", "(n)d6"},
    {"try sides from 2 to 3; 2dsides", "2d(sides)"},
    {"try n from -1 to 3; bag{a:n, b:1}", "A weight cannot be -1"},
};

TEST_EACH(these_are_refused, LENGTH_OF(REFUSED)) {
    outcome_type outcome = testing_shell("boxcars odds '%s'", REFUSED[_i][0]);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, REFUSED[_i][1]);
}

TEST(a_title_quotes_its_tries_and_leaves_other_braces_alone) {
    json_t *report = testing_json("odds --set b=0.5 --rolls 0 '# {a} of d{1,2}, {B} and {c}\n"
                                  "try a from 2 to 3\ntry b from 1 to 2\na of d{1,2} + b'");
    ck_assert_str_eq(STRING_AT(report, "title"), "2 of d{1,2}, 0.5 and {c}");
}

/* Some dice, a value for dice or coins, one for sides, and what they become. */
static const struct {
    const char *dice;
    int count;
    int sides;
    const char *rewritten;
} IMPLIED[] = {
    {"d6", 2, 0, "2d6"},
    {"2d6", 1, 20, "d20"},
    {"D20 + 5", 12, 100, "12D100 + 5"},
    {"4d6kh3", 5, 8, "5d8kh3"},
    {"count(4d6, 6) >= 1", 10, 12, "count(10d12, 6) >= 1"},
    {"-(3 of d4)", 1, 2, "-(1 of d2)"},
    {"2d{1,2,9}", 3, 0, "3d{1,2,9}"},
    {"coin", 2, 0, "2 coins"},
    {"count(10 coins, heads)", 1, 0, "count(1 coin, heads)"},
};

TEST_EACH(plain_dice_have_their_number_and_their_sides, LENGTH_OF(IMPLIED)) {
    tries_type tries = try_text_find(IMPLIED[_i].dice);
    const int values[] = {IMPLIED[_i].count, IMPLIED[_i].sides};
    for (size_t i = 0; i < LENGTH_OF(values) && values[i] > 0; i++) {
        ck_assert(i < tries.count && tries.items[i].is_implied);
        tries.items[i].value = values[i] * TRIES_ONE;
        tries.items[i].is_set = true;
    }
    ck_assert_str_eq(testing_keep(try_text_rewrite(IMPLIED[_i].dice, &tries)),
                     IMPLIED[_i].rewritten);
}

static const char *const NONE_IMPLIED[] = {
    "d6 + d8", "doubles", "(d4)d6", "# Three dice; 3d6", "2 from bag{a, b}", "7", "2d",
};

TEST_EACH(other_dice_imply_none, LENGTH_OF(NONE_IMPLIED)) {
    ck_assert_uint_eq(try_text_find(NONE_IMPLIED[_i]).count, 0);
}

TEST(stepping_visits_each_value_once_from_anywhere) {
    testing_seed(1);
    for (int round = 0; round < 500; round++) {
        try_type own = {.low = (testing_random(21) - 10) * TRIES_ONE / 4,
                        .step = (1 + testing_random(6)) * TRIES_ONE / 10};
        own.high = own.low + testing_random(30) * TRIES_ONE / 10;
        int64_t start = (testing_random(161) - 80) * TRIES_ONE / 20;
        for (int way = 0; way < 2; way++) {
            uint64_t expected = 0;
            for (int64_t value = own.low; value <= own.high; value += own.step) {
                if ((way == 0 && value < start) || (way == 1 && value > start)) {
                    expected++;
                }
            }
            uint64_t visited = 0;
            size_t place = 0;
            int64_t next = 0;
            for (own.value = start; tries_next_value(&own, way == 1, &next); own.value = next) {
                ck_assert(tries_place_of(&own, next, &place));
                ck_assert(next != own.value && (next > own.value) == (way == 1));
                visited++;
            }
            ck_assert_uint_eq(visited, expected);
        }
    }
}

TEST(a_value_is_read_back_as_it_was_written) {
    testing_seed(2);
    for (int round = 0; round < 500; round++) {
        int64_t value = (int64_t)(testing_random(2000001) - 1000000) * (1 + testing_random(2000));
        int64_t again = 0;
        problem_type problem;
        ck_assert(tries_parse_value("n", tries_value_text(value).text, &again, &problem));
        ck_assert_int_eq(again, value);
    }
}
