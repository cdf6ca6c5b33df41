/* Check must know a file's dice when they are spelled another way, and no others. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/notation/sameness.h"
#include "testing.h"

static bool are_same(const char *rules, int depth, const char *other_rules, int other_depth) {
    expression_type one;
    expression_type other;
    problem_type problem;
    ck_assert_msg(parser_read(rules, depth, &one, &problem), "%s", rules);
    ck_assert_msg(parser_read(other_rules, other_depth, &other, &problem), "%s", other_rules);
    bool is_same = sameness_of_rules(&one, &other);
    expression_free(&one);
    expression_free(&other);
    return is_same;
}

/* The two in a row are the same, and differ from those of every other row. */
static const char *const SPELLINGS[][2] = {
    {"2d6", "2 of D6 # mine"},
    {"d6 + d6", "(d6) + 1d6"},
    {"d6 - d6", "d6-d6"},
    {"d6", "d{6, 5, 4, 3, 2, 1}"},
    {"spinner{1, 2, 3, 4, 5, 6}", "spinner{6, 1, 2, 3, 4, 5}"},
    {"d{1, 2, 3, 4, 5, 6:2}", "d{1, 2, 3, 4, 5, 6, 6}"},
    {"d{0, 2, 3, 4, 5, 6}", "d{2, 3, 4, 5, 6, 0}"},
    {"4d6kh3", "4d6dl1"},
    {"4d6kl3", "4d6dh1"},
    {"(d4)d6kh2", "(d4)d6k2"},
    {"(d4)d6kl2", "(1d4)d6kl2"},
    {"d6r1", "d6rr=1"},
    {"d6ro1", "d6ro=1"},
    {"d6r2", "d6rr2"},
    {"d6!", "d6!6"},
    {"d6!!", "d6!!6"},
    {"d6!5", "1d6!5"},
    {"3d6cs>=5", "3d6cs≥5"},
    {"3d6cs>5", "3D6CS>5"},
    {"doubles", "alike(2d6) == 2"},
    {"alike(2d6) = 1", "result alike(2d6) = 1"},
    {"different(2d6) = 1", "different(2 of d6) = 1"},
    {"{d4, d8}kh1", "{d4,d8}dl1"},
    {"{d4, d8}kl1", "{d4,d8}dh1"},
    {"coin = heads", "1 coin = heads"},
    {"coin = tails", "coin = \"tails\""},
    {"bag{red:3, blue:2}", "1 from bag{red:3, blue:2}"},
    {"bag{red:3, green:2}", "bag{red, red, red, green:2}"},
    {"2 from bag{red:3, blue:2}", "2 from bag{red:3,blue:2}"},
    {"2 of bag{red:3, blue:2}", "2 of bag{red:3,blue:2}"},
    {"let a = d6; let b = d4; a", "let x = d6\nlet y = d4\nresult x"},
    {"let a = d6; let b = d4; b", "# Mine; let b = d6; let a = d4; a"},
    {"let a = d6; given a > 1; a", "let b = d6; given b>1; b"},
    {"let a = d6; given a > 2; a", "let b = d6; given b>2; b"}};

TEST_EACH(rules_are_the_same_however_they_are_spelled, LENGTH_OF(SPELLINGS)) {
    for (int other = 0; other < (int)LENGTH_OF(SPELLINGS); other++) {
        ck_assert_msg(are_same(SPELLINGS[_i][0], 9, SPELLINGS[other][1], 9) == (other == _i),
                      "%s and %s", SPELLINGS[_i][0], SPELLINGS[other][1]);
    }
}

TEST(depth_matters_only_to_dice_that_explode) {
    ck_assert(are_same("d6", 2, "d6", 9));
    ck_assert(!are_same("d6!", 2, "d6!", 9));
}

TEST(check_takes_another_spelling_and_refuses_other_dice) {
    testing_write("rolls.csv", "# dice: (d6 > 3) + 1\n1\n2\n");
    ck_assert_int_eq(testing_shell("boxcars check rolls.csv --dice '(1d6>3)+1'").status, 0);
    ASSERT_HAS(testing_shell("boxcars check rolls.csv --dice d2").err,
               "holds rolls of (d6 > 3) + 1, not d2 (one 2-sided die).");
}
