/* The steps of a slow go, held to the go that is then rolled. */
#include "little_rules.h"
#include "worked_out.h"

#include "boxcars/core/notation/parser.h"

#include <string.h>

static const char *const WITH_POOLS[] = {
    "yahtzee",
    "risk",
    "let a = d3; let b = d3; let c = 1 from (({1, 2, 3} without a) without b); a = b",
    "let a = d3; let b = 1 from ({1, 2, 3} without a); {1, 2, 3} without {a, b}",
    "size(8d6 without 5d6)",
    "wins(3 of 2d4, 2d8) + ties(2d6, 3d6)",
    "highest 2 of (4d4kh3 with 2d3r1)",
    "let a = 4d4; let b = only(a, >= 3) with (4 - count(a, >= 3))d4; size(matching(b))",
    "let a = 3d4; total(if d2 = 1 then lowest 2 of a else a without highest(a))",
    "commonest(3d{0.5, 1.5} with 2d2)",
    "let a = d4; let b = d4; wins({a, b, d6, 3}, 2 of (d2 + 1))",
    "let t = 0; for each x in 2d3 with 2d4!; let t = t + d2 if x = 3; end; t",
    "bag deck = {a:3, b:3}; let h = 2 from deck; let h = h with 1 from deck; count(h, a)",
    "bag u = {1:(d3), 2:2}; bag v = {3, 4, 5}; wins(2 from v, 2 from u) + 1 of u",
    "bag u = {a:3, b}; let n = 0; repeat until 1 from u = b; let n = n + d2; end; n",
    "let p = 4d4; given size(matching(p)) > 0; 2 from p",
    "d(d4 + 1) + d(d2)"};

static bool is_on_table(const tableau_type *tableau, size_t die) {
    for (const table_place_type *place = tableau->places; place < tableau->places + tableau->count;
         place++) {
        if ((place->first.kind != PIECE_ABSENT && place->first.origin.die == die) ||
            (place->second.kind != PIECE_ABSENT && place->second.origin.die == die)) {
            return true;
        }
    }
    return false;
}

/* Every member that is said to be a die has the value that the die shows. */
static void check_pool(const story_type *story, const story_step_type *step,
                       const origin_pool_type *pool) {
    for (size_t i = 0; i < pool->count; i++) {
        const origin_type *member = &pool->members[i];
        if (member->die != NO_DIE) {
            rolled_die_type die = story->dice[member->die];
            ck_assert_uint_lt(member->die, step->shown);
            ck_assert(is_on_table(step->tableau, member->die));
            ck_assert(die.status != DIE_DROPPED && die.status != DIE_REROLLED);
            ck_assert_str_eq(
                term_face_text(die.term, die.face).text,
                origins_value_text(story->expression, member->kind, member->value).text);
        }
    }
}

static void check_tableau(const story_type *story, const story_step_type *step) {
    const tableau_type *tableau = step->tableau;
    for (size_t die = step->settled; die < step->shown; die++) {
        ck_assert(is_on_table(tableau, die));
    }
    for (size_t i = 0; i < tableau->count; i++) {
        table_piece_type piece = tableau->places[i].first;
        if (piece.kind == PIECE_HELD && piece.origin.die != NO_DIE) {
            ck_assert_uint_lt(piece.origin.die, step->first);
        }
        if (piece.kind == PIECE_HELD && tableau->carries_on) {
            ck_assert(origins_are_same(piece.origin, step[-1].tableau->places[i].first.origin));
            ck_assert_uint_eq(tableau->count, step[-1].tableau->count);
        }
    }
    if (step->deed != NULL) {
        check_pool(story, step, &step->deed->first);
        check_pool(story, step, &step->deed->second);
    }
}

static void check_story(const story_type *story, const one_roll_type *roll) {
    size_t seen = 0;
    for (size_t place = 0; place < story->step_count; place++) {
        const story_step_type *step = &story->steps[place];
        ck_assert_uint_eq(step->settled, seen);
        for (; seen < step->shown; seen++) {
            ck_assert(seen >= ONE_ROLL_MOST_SHOWN ||
                      story->dice[seen].face == roll->dice[seen].face);
        }
        if (step->tableau != NULL) {
            check_tableau(story, step);
        }
    }
    ck_assert(story->step_count == 0 || seen == roll->count);
}

TEST_EACH(the_table_has_the_very_dice_that_are_then_rolled, LENGTH_OF(WITH_POOLS)) {
    run_type *run = testing_odds(WITH_POOLS[_i], 0, 1);
    for (int go = 0; go < 60; go++) {
        const story_type *story = counted_rolls_next_story(&run->counted);
        counted_rolls_roll(&run->counted);
        ck_assert(story != NULL && story->steps->tableau != NULL);
        check_story(story, &run->counted.last);
    }
    run_free(run);
}

static void check_goes(const expression_type *expression, const distribution_type *odds) {
    roller_type roller;
    roller_init(&roller, expression, odds, generator_make(GENERATOR_XOSHIRO, 1, 0));
    story_type story = {0};
    for (int go = 0; go < 5 && !expression->is_plain; go++) {
        one_roll_type roll;
        story_tell(&story, &roller);
        roller_roll_once(&roller, &roll);
        check_story(&story, &roll);
    }
    story_free(&story);
    roller_free(&roller);
}

TEST_EACH(so_has_the_story_of_any_rules, 4) {
    testing_seed(_i);
    int told = 0;
    for (int i = 0; i < 60; i++) {
        expression_type expression = {0};
        distribution_type odds = {0};
        problem_type problem = {0};
        if (!parser_read(little_rules_make().text, LITTLE_EXTRA_ROLLS, &expression, &problem)) {
            continue;
        }
        if (distribution_calculate(&odds, &expression, NULL, &problem)) {
            check_goes(&expression, &odds);
            distribution_free(&odds);
            told++;
        }
        expression_free(&expression);
    }
    ck_assert_int_gt(told, 10);
}

/* What the bright members of the first row add up to, or how many pairs end in one way. */
static int64_t read_off(const story_type *story, meeting_kind meeting) {
    const tableau_type *tableau = story->steps[story->step_count - 1].tableau;
    int64_t total = 0;
    for (const table_place_type *place = tableau->places; place < tableau->places + tableau->count;
         place++) {
        if (meeting != MEETING_NONE) {
            total += place->meeting == meeting ? 1 : 0;
        } else if (place->first.kind == PIECE_PLAIN || place->first.kind == PIECE_HELD) {
            total += story->dice[place->first.origin.die].face;
        }
    }
    return total;
}

static const struct {
    const char *rules;
    meeting_kind counted;
} READ_OFF[] = {{"5d6 without 3d6", MEETING_NONE},
                {"only(5d6, {1, 4 to 5})", MEETING_NONE},
                {"lowest 3 of (highest 4 of 5d6)", MEETING_NONE},
                {"matching(5d6)", MEETING_NONE},
                {"commonest(2d6 with 3d4)", MEETING_NONE},
                {"let a = 5d6; a without (highest 2 of a)", MEETING_NONE},
                {"(highest 2 of 4d6) with 2d6", MEETING_NONE},
                {"let a = 4d6; let held = only(a, >= 5); held with d6", MEETING_NONE},
                {"wins(4d6, 3d8)", MEETING_FIRST_WINS},
                {"ties(3d4, 3d4)", MEETING_TIE}};

TEST_EACH(the_result_can_be_read_off_the_last_table, LENGTH_OF(READ_OFF)) {
    run_type *run = testing_odds(READ_OFF[_i].rules, 0, 1);
    for (int go = 0; go < 100; go++) {
        const story_type *story = counted_rolls_next_story(&run->counted);
        counted_rolls_roll(&run->counted);
        ck_assert_int_eq(read_off(story, READ_OFF[_i].counted), run->counted.last.total);
    }
    run_free(run);
}

/* Each step as the start of its line, how many dice it throws, and the name that it sets. */
static const char *tell(const char *rules) {
    run_type *run = testing_odds(rules, 0, 1);
    const story_type *story = counted_rolls_next_story(&run->counted);
    text_type text = {0};
    for (size_t place = 0; place < story->step_count; place++) {
        const story_step_type *step = &story->steps[place];
        const expression_type *expression = story->expression;
        text_add(&text, "%.3s %zu", expression->cut + expression->rules[step->rule].offset,
                 step->shown - step->settled);
        if (step->changed >= 0) {
            text_add(&text, " %s=%s", step->names[step->changed].spelling,
                     step->names[step->changed].value);
        }
        text_add(&text, "|");
    }
    run_free(run);
    return testing_keep(text_take(&text));
}

static const char *const TOLD[][2] = {
    {"bag b = {x:4}; count(2 from b, x)", "bag 0|cou 1|cou 1|"},
    {"bag b = {x:4}; let h = 1 from b; size(b)", "bag 0|let 1 h=x|siz 0|"},
    {"bag b = {1:4}; repeat until 1 from b = 1; end; 0", "bag 0|rep 1|0 0|"},
    {"bag b = {1:4}; if d1 = 2 then 1 from b else 7", "bag 0|if  1|"},
    {"for each x in {1, 3}; let y = x; end; 0", "for 0 x=3|let 0 y=3|for 0 x=1|let 0 y=1|0 0|"},
    {"for each n from 1 to 2; end; d1", "for 0 n=1|for 0 n=2|d1 1|"},
    {"die one = d1; let a = one + one; a", "let 2 a=2|a 0|"},
    {"let a = 3d1; let b = highest 2 of a; b", "let 3 a=1 1 1|let 0 b=1 1|b 0|"},
    {"let a = d1 out of 3; let b = 0.6; a + b", "let 1 a=1/3|let 0 b=0.6|a + 0|"},
    {"d(d1)", "d(d 1|d(d 1|"}};

TEST_EACH(only_what_was_written_has_a_step, LENGTH_OF(TOLD)) {
    ck_assert_str_eq(tell(TOLD[_i][0]), TOLD[_i][1]);
}

TEST(for_each_takes_every_die_once_from_the_highest_down) {
    run_type *run = testing_odds("let t = 0; for each x in 5d3; let t = t + x; end; t", 0, 1);
    for (int go = 0; go < 30; go++) {
        const story_type *story = counted_rolls_next_story(&run->counted);
        int turns = 0;
        for (size_t place = 0; place < story->step_count; place++) {
            const story_step_type *step = &story->steps[place];
            if (step->changed < 0 || strcmp(step->names[step->changed].spelling, "x") != 0) {
                continue;
            }
            int counts[PIECE_IN_TURN + 1] = {0};
            for (size_t i = 0; i < step->tableau->count; i++) {
                table_piece_type piece = step->tableau->places[i].first;
                rolled_die_type die = story->dice[piece.origin.die];
                int order = strcmp(term_face_text(die.term, die.face).text,
                                   step->names[step->changed].value);
                ck_assert(order <= 0 || piece.kind == PIECE_FADED);
                ck_assert(order >= 0 || piece.kind == PIECE_PLAIN);
                counts[piece.kind]++;
            }
            ck_assert_int_eq(counts[PIECE_IN_TURN], 1);
            ck_assert_int_eq(counts[PIECE_FADED], turns++);
        }
        ck_assert_int_eq(turns, 5);
        ck_assert_int_eq(story->steps[story->step_count - 1].name_count, 1);
        counted_rolls_roll(&run->counted);
    }
    run_free(run);
}
