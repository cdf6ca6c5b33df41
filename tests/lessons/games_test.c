/* The built-in games: what each says is true, and none shows its odds before the prediction. */
#include "boxcars/lessons/lesson_check.h"
#include "boxcars/lessons/lesson_shelf.h"
#include "boxcars/lessons/step.h"
#include "console.h"

#include <string.h>

/* The figures are published ones, or short sums: 1 - (5/6)^4, 100 × (5/6)^4, 27/52. */
static const struct {
    const char *name;
    const char *answer;
    const char *odds; /* as the game says them at its end */
} GAMES[] = {
    {"monty-hall", "switching", "66.67%"},
    {"birthdays", "50.73%", "50.73%"},
    {"yahtzee", "4.60%", "4.60%"},
    {"craps", "49.29%", "49.29%"},
    {"heads-streak", "24.99%", "24.99%"},
    {"pig", "8.14", "62.45"},
    {"risk", "the attacker", "56.76%"},
    {"every-face", "14.70", "14.70"},
    {"chuck-a-luck", "the bank", "57.87%"},
    {"ruin", "50.00%", "50.00%"},
    {"decay", "4", "48.23"},
    {"two-sixes", "42.00", "42.00"},
    {"attack", "5.85", "5.85"},
    {"de-mere-1", "51.77%", "51.77%"},
    {"de-mere-2", "no", "49.14%"},
    {"galileo", "10", "51.92%"},
};

TEST(every_built_in_rules_file_has_a_game_but_the_two_halves_of_monty_hall) {
    ck_assert_int_eq(lesson_shelf_count(built_in_games), (int)LENGTH_OF(GAMES));
    ck_assert_str_eq(
        testing_shell("cd '%s'; comm -3 <(ls games) <(ls rules) | xargs", testing_project_file("."))
            .out,
        "monty-stay.txt monty-switch.txt\n");
}

TEST_EACH(a_game_has_the_right_answer_for_any_seed, LENGTH_OF(GAMES)) {
    lesson_type game = lesson_shelf_game(_i);
    problem_type problem;
    ck_assert_str_eq(game.name, GAMES[_i].name);
    ck_assert_msg(lesson_check(&game, NULL, &problem), "%s", problem.message);
    ck_assert_str_eq(answers_text(&game.steps->answers, &setting_dice), game.name);
    ck_assert(game.steps->viewing.hides_odds && !game.steps->is_luck);
    ck_assert(game.steps->wants_guesses || game.steps->choices.count > 0);
    for (uint32_t seed = 1; seed <= 3; seed++) {
        run_type *run = step_start(game.steps, seed, 1, &problem);
        run_advance(run, 500);
        conclusion_type ending = step_conclude(game.steps, run, NULL);
        ck_assert_str_eq(ending.answers.items[0], GAMES[_i].answer);
        ASSERT_HAS(ending.say, GAMES[_i].odds);
        ASSERT_LACKS(ending.say, "?");
        step_free_conclusion(&ending);
        run_free(run);
    }
    lesson_free(&game);
}

static void open_game(int place) {
    console_expect("Welcome");
    console_type("g");
    for (int i = 0; i < place; i++) {
        console_type(KEY_DOWN);
    }
    console_type("\r");
    console_expect("s skip");
}

static const char *last_word(const char *text) {
    return strrchr(text, ' ') + 1;
}

TEST_EACH(a_game_tells_its_story_and_plays_before_it_shows_its_odds, LENGTH_OF(GAMES)) {
    lesson_type game = lesson_shelf_game(_i);
    console_open(_i % 2 == 0 ? 80 : 50, _i % 2 == 0 ? 24 : 15, "exec boxcars --name Sam --seed 1");
    open_game(_i);
    ASSERT_HAS(console_screen(), last_word(game.entries[ENTRY_STORY].text));
    ASSERT_HAS(console_screen(), last_word(game.steps->entries[ENTRY_ASK].text));
    console_type("s ");
    console_expect("paused");
    ASSERT_LACKS(console_output(), GAMES[_i].odds);
    ASSERT_LACKS(console_output(), "let ");
    console_quit();
    lesson_free(&game);
}

TEST(a_game_ends_on_its_odds_and_goes_back_to_the_list) {
    console_start("--name Sam --seed 1");
    open_game(13);
    console_type("60\r\rf");
    console_expect("The odds are 51.77%");
    console_expect("█ odds");
    console_expect("The guess was 60%. The answer is 51.77%.");
    console_type("q");
    console_expect("throw away what was predicted");
    console_type("\r\r");
    console_expect("▸ De Méré's first bet");
    console_quit();
}

TEST(the_rules_are_one_key_away_without_their_comments) {
    console_hold("clock");
    console_start("--name Sam --seed 1");
    open_game(11);
    console_type("30h");
    console_expect("repeat until sixes = 2");
    ASSERT_LACKS(console_screen(), "36");
    console_type("h");
    console_expect("[30 ");
    console_type("sfh");
    console_expect("repeat until sixes = 2");
    console_type(KEY_ESCAPE);
    console_expect("It takes 42.00 rolls");
    console_type("qy");
    ck_assert_int_eq(console_finish(), 0);
}

TEST(during_a_slow_go_the_same_key_shows_the_line_in_play) {
    console_hold("clock");
    console_start("--name Sam --seed 2");
    open_game(3);
    console_type("s");
    console_expect("Space pause");
    console_type("h");
    console_expect("▸ let point = 2d6");
    console_type("h");
    console_expect_gone("let point");
    console_quit();
}

TEST(a_game_can_be_chosen_at_the_prompts) {
    const char *said =
        testing_shell("printf 'g\\n17\\ncraps\\nq\\n' | boxcars --plain --name Sam").out;
    ASSERT_HAS(said, "\n4. Craps: who has the edge?\n");
    ASSERT_HAS(said, "\"17\" is not a game. Enter a number from 1 to 16.");
    ASSERT_HAS(said, "Roll two dice. 7 or 11 wins");
    ASSERT_HAS(strstr(said, "What is the chance that you win?"), "The odds of winning are 49.29%");
}
