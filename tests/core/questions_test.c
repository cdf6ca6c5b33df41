/* Questions that people really ask, with answers that were worked out elsewhere. */
#include "worked_out.h"

enum { GOES = 5000 };

static const struct {
    const char *rules;
    const char *result; /* the result whose chance is wanted; NULL for the mean */
    const char *answer;
} QUESTIONS[] = {
    {"odd(d6 * d6)", NULL, "1/4"},
    {"alike(2d6) = 2", NULL, "1/6"},
    {"average(10d6) > 4", NULL, "4731595/30233088"},
    {"alike(23d365) >= 2", NULL,
     "38093904702297390785243708291056390518886454060947061/750918832685153501254262074252231475"
     "63269805908203125"},
    {"straight(5d6) >= 4", NULL, "25/162"},
    {"different(3d6) >= 2", NULL, "35/36"},
    {"highest(6 of 4d6kh3, 2)", NULL, "67162896858829005509/4738381338321616896"},
    {"highest(24 of 4d6kh3, 8)", NULL,
     "2318671296685770657929309081854352376046944602314126193204338013453546182799/1680346253858"
     "20706300589060483039562895355892611356705643794230033306877952"},
    {"coin = heads and even(d6)", NULL, "1/4"},
    {"count(24 of 2d6, 12) >= 1", NULL,
     "11033126465283976852912127963392284191/22452257707354557240087211123792674816"},
    {"streak(20 coins, heads) >= 5", NULL, "32751/131072"},
    {"count(2 from bag{red:3, blue:2}, red) = 2", NULL, "3/10"},
    {"let n = count(3d6, 1); if n = 0 then -1 else n", NULL, "-17/216"},
    {"let action = d6 + 2; count(2d10, < action) = 1", NULL, "131/300"},
    {"count(2 of spinner{win:0.4, lose:0.6}, win) = 1", NULL, "12/25"},
    {"let roll = 2d20kh1; given roll >= 10; roll = 20", NULL, "39/319"},
    {"(2d6 of (if d6 >= 3 and d6 >= 4 and d6 < 5 then d3 else 0)) >= 6", NULL,
     "12371498971007/68630377364883"},
    {"let roll = 2d20kh1; if roll = 20 then 2d8 + 3 else if roll >= 10 then d8 + 3 else 0", NULL,
     "321/50"},
    {"let r = 6d6; count(r, 1) = 0 and count(r, 5) = 0 and alike(r) < 3 and sets(r, 2) < 3", NULL,
     "5/216"},
    {"let score = 0; repeat until score >= 20; let roll = d6; result 0 if roll = 1; let score = "
     "score + roll; end; score",
     NULL, "492303203/60466176"},
    {"let point = 2d6; result \"win\" if point in {7, 11}; result \"lose\" if point in {2, 3, 12}; "
     "repeat; let next = 2d6; result \"win\" if next = point; result \"lose\" if next = 7; end",
     "win", "244/495"},
};

TEST_EACH(a_question_has_its_known_answer_and_its_goes_fit, LENGTH_OF(QUESTIONS)) {
    worked_out_type found = worked_out_make(QUESTIONS[_i].rules, EXPRESSION_USUAL_DEPTH);
    ck_assert_str_eq(worked_out_answer(&found, QUESTIONS[_i].result), QUESTIONS[_i].answer);
    ck_assert(worked_out_has_fitting_goes(&found, 1, GOES));
    worked_out_free(&found);
}

static worked_out_type risk_battle(int armies) {
    return worked_out_make(
        testing_text("let a = %d; let b = a; repeat until a = 0 or b = 0; "
                     "let x = min(a, 3) of d6; let y = min(b, 2) of d6; let pairs = min(a, b, 2); "
                     "let wins = (highest(x) > highest(y)) + "
                     "(pairs = 2 and highest(x, 2) > highest(y, 2)); "
                     "let a = a - (pairs - wins); let b = b - wins; end; b = 0",
                     armies),
        0);
}

TEST(a_risk_battle_has_its_known_odds) {
    worked_out_type battle = risk_battle(10);
    ck_assert_str_eq(worked_out_answer(&battle, "Yes"),
                     "7340395068308443285781798760441527888695/"
                     "12932500439436224970290233607304580694016");
    ck_assert(worked_out_has_fitting_goes(&battle, 1, GOES));
    worked_out_free(&battle);
    battle = risk_battle(100);
    ck_assert_double_eq_tol(battle.odds.mean.nearest, 0.824362866125, 1e-12);
    ck_assert(worked_out_has_fitting_goes(&battle, 1, GOES / 10));
    worked_out_free(&battle);
}
