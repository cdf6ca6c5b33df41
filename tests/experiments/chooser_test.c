/* The rules that the chooser writes, against counting what its choices mean. */
#include "boxcars/chooser/chooser_rules.h"
#include "boxcars/chooser/chooser_tries.h"
#include "boxcars/core/notation/parser.h"
#include "fit_words.h"
#include "testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_THINGS = 4, MOST_VALUES = 2000 };

/* Averages are counted as totals. */
static int look_at(const choices_type *choices, const int *faces) {
    int total = 0, product = 1, highest = 0, lowest = MOST_VALUES, matches = 0, pairs = 0;
    for (int i = 0; i < choices->count; i++) {
        total += faces[i];
        product *= faces[i];
        highest = LARGER(highest, faces[i]);
        lowest = SMALLER(lowest, faces[i]);
        if (faces[i] == choices->face) {
            matches++;
        }
        for (int other = 0; other < i; other++) {
            if (faces[other] == faces[i]) {
                pairs++;
            }
        }
    }
    const int values[LOOK_KINDS] = {[LOOK_TOTAL] = total,
                                    [LOOK_DIFFERENCE] = highest - lowest,
                                    [LOOK_PRODUCT] = product,
                                    [LOOK_HIGHEST] = highest,
                                    [LOOK_LOWEST] = lowest,
                                    [LOOK_AVERAGE] = total,
                                    [LOOK_DOUBLES] = pairs > 0 ? 1 : 0,
                                    [LOOK_HOW_MANY] = matches,
                                    [LOOK_AT_LEAST_ONE] = matches > 0 ? 1 : 0};
    int value = values[choices->look];
    int number = choices->number * (choices->look == LOOK_AVERAGE ? choices->count : 1);
    const int answers[ASK_KINDS] = {value,
                                    value % 2,
                                    1 - value % 2,
                                    value == number ? 1 : 0,
                                    value >= number ? 1 : 0,
                                    value <= number ? 1 : 0};
    return answers[choices->ask];
}

/* `left` has the weight of each face. */
static void fall(const choices_type *choices, int *left, int *faces, int thrown, double chance,
                 double *chances) {
    if (thrown == choices->count) {
        chances[look_at(choices, faces)] += chance;
        return;
    }
    int all = 0;
    for (int face = 0; face < CHOOSER_MOST_PARTS; face++) {
        all += left[face];
    }
    int kept_out = choices->thing == THING_BAG && !choices->puts_back ? 1 : 0;
    for (int face = 0; face < CHOOSER_MOST_PARTS; face++) {
        double share = (double)left[face] / all;
        faces[thrown] = face;
        left[face] -= kept_out;
        if (share > 0) {
            fall(choices, left, faces, thrown + 1, chance * share, chances);
        }
        left[face] += kept_out;
    }
}

TEST_EACH(the_rules_ask_what_was_chosen, 300) {
    testing_seed(_i);
    int thing = testing_random(6) - 2; /* dice have the most choices */
    choices_type choices = chooser_usual((thing_kind)LARGER(thing, 0));
    choices.count = 1 + testing_random(MOST_THINGS);
    choices.sides = 2 + testing_random(5);
    choices.puts_back = testing_random(2);
    choices.look = (look_kind)testing_random(LOOK_KINDS);
    choices.face = testing_random(4);
    choices.ask = (ask_kind)testing_random(ASK_KINDS);
    choices.number = testing_random(7);
    if (choices.thing >= THING_SPINNER) {
        choices.parts[3] = (part_type){{"sky blue"}, testing_random(3)};
    }
    chooser_settle(&choices);
    choices.look = choices.look == LOOK_RESULT ? LOOK_HOW_MANY : choices.look;
    int left[CHOOSER_MOST_PARTS];
    for (int face = 0; face < CHOOSER_MOST_PARTS; face++) {
        int on_die = face >= 1 && face <= choices.sides ? 1 : 0;
        left[face] = choices.thing == THING_DIE ? on_die : choices.parts[face].amount;
    }
    problem_type unused;
    for (int i = 0; i < _i % 2 * SLOT_KINDS / 2; i++) { /* a try changes no chance */
        chooser_tries_toggle(&choices, (slot_kind)testing_random(SLOT_KINDS), &unused);
    }
    static double chances[MOST_VALUES];
    memset(chances, 0, sizeof chances);
    fall(&choices, left, (int[MOST_THINGS]){0}, 0, 1, chances);
    const char *rules = testing_keep(chooser_rules_write(&choices));
    run_type *run = testing_odds(rules, 0, 1);
    const distribution_type *odds = &run->counted.distribution;
    for (size_t row = 0; row < odds->length; row++) {
        int64_t value = odds->labels.kind == RESULT_FRACTION
                            ? odds->totals[row] * choices.count / odds->labels.scale
                            : odds->totals[row];
        ck_assert_msg(fabs(odds->chances[row] - chances[value]) < 1e-12, "%s", rules);
    }
    run_free(run);
}

static const char *const NAMES[] = {"end",     "coin",   "coins", "d",     "dF",  "doubles", "bag",
                                    "if",      "of",     "odd",   "count", "赤",  "Zoë",     "it's",
                                    "a-b",     "x ",     "kh",    "not",   "mod", "max",     "from",
                                    "spinner", "result", "draws", "target"};

TEST_EACH(any_name_is_a_face_and_nothing_else, 2 * LENGTH_OF(NAMES)) {
    choices_type choices = chooser_usual(THING_BAG);
    choices.parts[0].name = text_phrase("%s", NAMES[_i / 2]);
    choices.is_try[SLOT_COUNT] = choices.is_try[SLOT_FIRST_PART] = _i % 2 == 1;
    choices.look = LOOK_AT_LEAST_ONE;
    run_type *run = testing_odds(testing_keep(chooser_rules_write(&choices)), 0, 1);
    ck_assert_double_eq_tol(run->counted.distribution.chances[1], 0.9, 1e-12);
    run_free(run);
}

TEST(the_usual_choices_are_the_plainest_notation) {
    static const char *const written[] = {"2d6", "2 coins", "spinner{red:1, blue:3}",
                                          "2 from bag{red:3, blue:2}"};
    for (thing_kind thing = 0; thing <= THING_BAG; thing++) {
        choices_type choices = chooser_usual(thing);
        ck_assert_str_eq(testing_keep(chooser_rules_write(&choices)), written[thing]);
    }
}

static const struct {
    thing_kind thing;
    look_kind look;
    slot_kind slot;
    const char *rules;
} TRIED[] = {
    {THING_DIE, LOOK_TOTAL, SLOT_SIDES, "try sides = 6 from 2 to 20; 2d(sides)"},
    {THING_DIE, LOOK_DOUBLES, SLOT_COUNT, "try dice = 2 from 2 to 10; alike(dice of d6) >= 2"},
    {THING_DIE, LOOK_HOW_MANY, SLOT_FACE, "try face = 6 from 1 to 6; count(2d6, face)"},
    {THING_COIN, LOOK_HOW_MANY, SLOT_COUNT,
     "try tosses = 2 from 1 to 10; count(tosses coins, heads)"},
    {THING_BAG, LOOK_RESULT, SLOT_COUNT,
     "try draws = 2 from 1 to 5; draws from bag{red:3, blue:2}"},
    {THING_SPINNER, LOOK_RESULT, SLOT_FIRST_PART,
     "try red_size = 1 from 1 to 10; spinner{red:red_size, blue:3}"},
};

TEST_EACH(a_try_has_a_name_and_a_range_that_suit_it, LENGTH_OF(TRIED)) {
    choices_type choices = chooser_usual(TRIED[_i].thing);
    problem_type problem;
    choices.look = TRIED[_i].look;
    ck_assert(chooser_tries_toggle(&choices, TRIED[_i].slot, &problem));
    ck_assert_str_eq(testing_keep(chooser_rules_write(&choices)), TRIED[_i].rules);
}

TEST(two_tries_of_large_numbers_still_fit_in_a_what_if) {
    choices_type choices = {
        THING_DIE, 90, .sides = 100, .look = LOOK_TOTAL, .ask = ASK_AT_LEAST, .number = 4000};
    choices.is_try[SLOT_COUNT] = choices.is_try[SLOT_NUMBER] = true;
    ck_assert_str_eq(testing_keep(chooser_rules_write(&choices)),
                     "try dice = 90 from 51 to 100; try target = 4000 from 3975 to 4024; "
                     "dice of d100 >= target");
}

static void check_has_words(choices_type choices) {
    expression_type expression;
    problem_type problem;
    chooser_settle(&choices);
    if (!chooser_check(&choices, &problem)) {
        return;
    }
    const char *rules = testing_keep(chooser_rules_write(&choices));
    if (!parser_read(rules, 0, &expression, &problem) ||
        fit_words_reading(rules, &expression) == NULL) {
        ck_abort_msg("%s has no words", rules);
    }
    expression_free(&expression);
}

TEST_EACH(everything_that_the_chooser_writes_has_words, THING_BAG + 1) {
    static const int counts[] = {1, 2, 3, 6, 13, CHOOSER_MOST_THINGS};
    static const int numbers[] = {0, 1, 2, 3, 7, 999};
    static const char *const colours[CHOOSER_MOST_PARTS] = {"red",    "sky blue", "green", "yellow",
                                                            "orange", "purple",   "black", "white"};
    choices_type choices = chooser_usual((thing_kind)_i);
    for (int part = 0; part < CHOOSER_MOST_PARTS && choices.thing >= THING_SPINNER; part++) {
        choices.parts[part] = (part_type){text_phrase("%s", colours[part]), CHOOSER_MOST_AMOUNT};
    }
    for (size_t count = 0; count < LENGTH_OF(counts); count++) {
        for (choices.look = 0; choices.look < LOOK_KINDS; choices.look++) {
            for (choices.ask = 0; choices.ask < ASK_KINDS; choices.ask++) {
                for (size_t number = 0; number < LENGTH_OF(numbers); number++) {
                    choices.count = counts[count];
                    choices.number = numbers[number];
                    choices.face = testing_random(2);
                    choices.puts_back = testing_random(2) == 0;
                    check_has_words(choices);
                }
            }
        }
    }
}
