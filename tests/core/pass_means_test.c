/* The mean of a name after each pass: against known figures, brute force and real goes. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/odds/rules/pass_means.h"
#include "boxcars/core/rolling/trails.h"
#include "little_rules.h"
#include "testing.h"

#include <math.h>
#include <stdlib.h>

static pass_means_type means_of(const char *rules, const char *name) {
    expression_type expression;
    followed_type followed;
    pass_means_type means;
    problem_type problem;
    ck_assert_msg(parser_read(rules, 1, &expression, &problem) &&
                      followed_name_find(&expression, name, &followed, &problem) &&
                      pass_means_calculate(&means, &expression, followed, true, NULL, &problem),
                  "%s: %s", rules, problem.message);
    expression_free(&expression);
    return means;
}

static const char *text_of(const mpq_t fraction) {
    return testing_keep(chance_fraction(mpq_numref(fraction), mpq_denref(fraction)));
}

static const struct {
    const char *rules;
    size_t passes;
    bool has_more;
    size_t pass;
    const char *mean;
} KNOWN[] = {
    /* 100 * (5/6)^4 */
    {"let x = 100; repeat until x = 0; let x = x - count(x of d6, 6); end", 100, true, 4,
     "15625/324"},
    {"let x = 100; repeat 9 times; let r = x d6; let x = size(only(r, < 6)); end", 9, false, 4,
     "15625/324"},
    /* A gene drifts with no mean change; with mutation, it goes a tenth of the way to 0. */
    {"let x = 15; repeat until x in {0, 60}; let x = count(60 of d60, <= x); end; x", 100, true,
     100, "15/1"},
    {"let x = 10; repeat 3 times; let x = count(20 of d200, <= 9 * x); end", 3, false, 3,
     "729/100"},
    /* A walk that must end at 4 gets there at an even rate. */
    {"let x = 0; repeat 10 times; let x = x + d{-1, 1}; end; given x = 4", 10, false, 3, "6/5"},
    /* A gambler who will reach 10 steps up from 3 with a chance of 4/6. */
    {"let x = 3; repeat until x in {0, 10}; let x = x + d{-1, 1}; end; given x = 10", 100, true, 1,
     "10/3"},
    {"let x = d6; given x > 4; repeat 2 times; let x = x + d4; end", 2, false, 2, "21/2"},
    {"let x = 0; repeat; let x = x + d6; end", 100, true, 100, "350/1"},
    {"let x = 0; repeat 5000 times; let x = x + d2; end; 1", 5000, false, 5000, "7500/1"},
    {"let x = 0; repeat 10001 times; let x = x + 1; end; 1", 10000, true, 10000, "10000/1"},
    {"let x = 7; repeat 0 times; let x = x + 1; end; 1", 0, false, 0, "7/1"},
    {"let x = 0; repeat until x = 100; let x = x + 1; end", 100, false, 100, "100/1"},
    {"let x = 0; repeat until x = 101; let x = x + 1; end", 100, true, 100, "100/1"},
    /* The rules only test this count, but it is followed past what they can tell apart. */
    {"let x = 0; repeat 9 times; let x = x + d2; end; x > 2", 9, false, 9, "27/2"},
    {"let x = 1; repeat 2 times; let x = x * d{1.5, 0.6}; end", 2, false, 2, "441/400"},
    {"let x = d6 = 6; repeat 3 times; let x = x or d6 = 6; end", 3, false, 3, "671/1296"},
    {"let x = 1 to 6; repeat 2 times; let x = x without d6; end", 2, false, 2, "175/12"},
    /* The higher of two dice, and then the lower too. */
    {"let x = 0; for each n in 2d6; let x = x + n; end", 2, false, 1, "161/36"},
    {"let x = 0; repeat d3 times; let x = x + 1; end", 3, false, 2, "5/3"},
    {"let y = 0; repeat 2 times; let y = y + d2; end; let x = y; repeat 3 times; repeat 2 times; "
     "let x = x + d2; end; end; let x = 0 if y > 0; x",
     3, false, 3, "12/1"},
};

TEST_EACH(each_has_its_known_mean, LENGTH_OF(KNOWN)) {
    pass_means_type means = means_of(KNOWN[_i].rules, "x");
    ck_assert_uint_eq(means.passes, KNOWN[_i].passes);
    ck_assert_uint_eq(means.count, means.passes + 1);
    ck_assert(means.has_more == KNOWN[_i].has_more);
    ck_assert_str_eq(text_of(means.items[KNOWN[_i].pass].exact), KNOWN[_i].mean);
    pass_means_free(&means);
}

enum { MOST_PASSES = 5, NEVER = 99 };

/* A small game, which the test can play by itself. A test against NEVER never holds. */
typedef struct {
    int sides;
    int passes;
    bool has_bound; /* if not, it counts its own passes */
    int factor;
    int floor;
    int stop;    /* it leaves before a pass, from this value up */
    int quit;    /* this face gives a result, between the two changes of a pass */
    int barred;  /* "given" throws away this value, before the loop and inside it */
    int unlucky; /* and this one after it */
} game_type;

typedef struct {
    mpq_t sums[MOST_PASSES + 1];
    mpq_t kept;
} totals_of_game_type;

static const char *rules_of(game_type game) {
    const char *loop =
        game.has_bound
            ? testing_text("repeat %d times; result 0 if x >= %d", game.passes, game.stop)
            : testing_text("repeat until n = %d or x >= %d", game.passes, game.stop);
    bool has_given = game.barred != NEVER || game.unlucky != NEVER;
    return testing_text("let x = d3; let n = 0; given x <> %d; %s; let roll = d%d; "
                        "let x = max(%d * x + roll - 2, %d); result 5 if roll = %d; let x = x + 1; "
                        "let n = n + 1; %s end; %s n",
                        game.barred, loop, game.sides, game.factor, game.floor, game.quit,
                        has_given ? testing_text("given x <> %d;", game.barred) : "",
                        has_given ? testing_text("given x <> %d;", game.unlucky) : "");
}

static void count_go(totals_of_game_type *totals, const int *values, int last, unsigned ways) {
    mpq_t share;
    mpq_init(share);
    for (int pass = 0; pass <= MOST_PASSES; pass++) {
        mpq_set_si(share, values[SMALLER(pass, last)], ways);
        mpq_canonicalize(share);
        mpq_add(totals->sums[pass], totals->sums[pass], share);
    }
    mpq_set_ui(share, 1, ways);
    mpq_add(totals->kept, totals->kept, share);
    mpq_clear(share);
}

static void play_on(totals_of_game_type *totals, game_type game, int *values, int pass,
                    unsigned ways) {
    int value = values[pass];
    if (value == game.barred) {
        return;
    }
    if (pass == game.passes || value >= game.stop) {
        bool has_result = game.has_bound && pass < game.passes;
        if (has_result || value != game.unlucky) {
            count_go(totals, values, pass, ways);
        }
        return;
    }
    for (int roll = 1; roll <= game.sides; roll++) {
        values[pass + 1] = LARGER(game.factor * value + roll - 2, game.floor);
        if (roll == game.quit) {
            count_go(totals, values, pass + 1, ways * (unsigned)game.sides);
        } else {
            values[pass + 1]++;
            play_on(totals, game, values, pass + 1, ways * (unsigned)game.sides);
        }
    }
}

static int now_and_then(int value) {
    return testing_random(2) == 0 ? value : NEVER;
}

static game_type random_game(void) {
    game_type game = {.sides = 3 + testing_random(2)};
    game.passes = 1 + testing_random(MOST_PASSES);
    game.has_bound = testing_random(2) == 0;
    game.factor = testing_random(3) - 1;
    game.floor = -now_and_then(testing_random(2));
    game.stop = now_and_then(3 + testing_random(4));
    game.quit = now_and_then(1 + testing_random(3));
    game.barred = now_and_then(2);
    game.unlucky = now_and_then(4);
    return game;
}

TEST_EACH(small_games_agree_with_brute_force, 150) {
    testing_seed(_i);
    game_type game = random_game();
    totals_of_game_type totals;
    mpq_init(totals.kept);
    for (int pass = 0; pass <= MOST_PASSES; pass++) {
        mpq_init(totals.sums[pass]);
    }
    for (int start = 1; start <= 3; start++) {
        play_on(&totals, game, (int[MOST_PASSES + 1]){start}, 0, 3);
    }
    const char *rules = rules_of(game);
    pass_means_type means = means_of(rules, "x");
    for (size_t pass = 0; pass <= MOST_PASSES; pass++) {
        mpq_div(totals.sums[pass], totals.sums[pass], totals.kept);
        mpq_srcptr mean = means.items[SMALLER(pass, means.passes)].exact;
        ck_assert_msg(mpq_equal(mean, totals.sums[pass]), "%s: pass %zu has %s, and not %s", rules,
                      pass, text_of(mean), text_of(totals.sums[pass]));
        mpq_clear(totals.sums[pass]);
    }
    mpq_clear(totals.kept);
    pass_means_free(&means);
}

/* No value is further from the mean than the spread of them all, which bounds the error. */
static void compare_with_goes(const expression_type *expression, const distribution_type *odds,
                              const char *name) {
    enum { GOES = 3000, FEWEST_KEPT = 500 };
    followed_type followed;
    pass_means_type means;
    problem_type problem;
    ck_assert(followed_name_find(expression, name, &followed, &problem));
    if (!pass_means_calculate(&means, expression, followed, false, NULL, &problem)) {
        return;
    }
    roller_type lender = {.expression = expression, .distribution = odds};
    trails_type *trails = trails_make(&lender, generator_make(GENERATOR_XOSHIRO, 1, 0), followed);
    double spread = 0;
    for (int go = 0; go < GOES; go++) {
        const trail_type *next = trails_next(trails);
        for (size_t pass = 0; pass < SMALLER(next->count, means.count); pass++) {
            spread = fmax(spread, fabs(next->values[pass] - means.items[pass].number.nearest));
        }
        ck_assert(trails_play(trails, 1, 1));
    }
    mixed_number_type *averages = memory_allocate(means.count + 1, sizeof *averages);
    double kept = (double)trails_kept_goes(trails);
    if (kept >= FEWEST_KEPT && means.count > 0) {
        trails_average(trails, means.count - 1, averages);
    }
    for (size_t pass = 0; pass < means.count && kept >= FEWEST_KEPT; pass++) {
        double gap = fabs(mixed_number_difference(averages[pass], means.items[pass].number));
        ck_assert_msg(gap <= 4 * spread / sqrt(kept) + 1e-9, "%s: %s is out by %g at pass %zu",
                      expression->text, name, gap, pass);
    }
    free(averages);
    trails_free(trails);
    pass_means_free(&means);
}

TEST_EACH(random_rules_are_played_close_to_their_means, 8) {
    testing_seed(_i);
    for (int followed = 0; followed < 6;) {
        expression_type expression;
        distribution_type odds;
        problem_type problem;
        arena_type memory = {0};
        ck_assert(parser_read(little_rules_make().text, LITTLE_EXTRA_ROLLS, &expression, &problem));
        text_list_type names = followed_name_list(&expression, &memory);
        if (names.count > 0 && distribution_calculate(&odds, &expression, NULL, &problem)) {
            for (size_t i = 0; i < names.count; i++, followed++) {
                compare_with_goes(&expression, &odds, names.items[i]);
            }
            distribution_free(&odds);
        }
        arena_free(&memory);
        expression_free(&expression);
    }
}
