/* Words such as "undo" and "done", typed where rolls or counts are. */
#include "console.h"

#include <string.h>

#define SHEET "# dice: d2\nGroup,1,2\n"

static void start_rolls(const char *dice, const char *rolls) {
    testing_write("rolls.txt", testing_text("# dice: %s\n%s", dice, rolls));
    console_start("check -i rolls.txt");
    console_expect(" 4:");
}

static void finish_rolls(const char *rolls) {
    console_quit();
    ck_assert_str_eq(strchr(testing_read("rolls.txt"), '\n') + 1, rolls);
    ASSERT_LACKS(console_output(), "cannot come up");
}

static const char *const UNDOS[] = {"u", "undo", "undo\r", "Undo\r", "UNDO\r"};

TEST_EACH(undo_takes_back_one_roll_and_says_so, LENGTH_OF(UNDOS)) {
    start_rolls("d6", "1\n2\n3\n");
    console_type(UNDOS[_i]);
    console_settle();
    console_expect("Took back the last roll.");
    console_type("5\r");
    finish_rolls("1\n2\n5\n");
}

static const struct {
    const char *dice;
    const char *before;
    const char *keys;
    const char *after;
} TYPED[] = {
    {"d9", "1\n2\n3\n", "undoundo\runine\r", "9\n"},
    {"doubles", "yes\nyes\nyes\n", "un\rundo\runo\r", "yes\nno\n"},
    {"spinner{up,down}", "up\nup\nup\n", "d\ru\rundo\rundo\rundo\rdo\r", "up\nup\ndown\n"},
    {"spinner{north,odd}", "odd\nodd\nodd\n", "undo\run\r", "odd\nnorth\n"},
    {"spinner{save,helper}", "save\nsave\nsave\n", "uuuhelp\rsave\r", "helper\nsave\n"},
    {"spinner{red,green}", "red\nred\nred\n", "big\r", "red\nred\nred\n"},
    {"spinner{red,white}", "red\nred\nred\n", "view\rinfo\r", "red\nred\nred\n"},
};

TEST_EACH(no_word_loses_or_invents_a_roll, LENGTH_OF(TYPED)) {
    console_hold("clock");
    start_rolls(TYPED[_i].dice, TYPED[_i].before);
    console_type(TYPED[_i].keys);
    finish_rolls(TYPED[_i].after);
}

static const struct {
    const char *keys;
    const char *shown;
    const char *way_back;
} WORDS[] = {
    {"done\r", "Esc back", KEY_ESCAPE},   {"info\r", "Esc back", KEY_ESCAPE},
    {"Help\r", "close help", KEY_ESCAPE}, {"save\r", "Save this result", KEY_ESCAPE},
    {"edit\r", "Your dice", "\r"},
};

TEST_EACH(a_word_does_what_its_key_does, LENGTH_OF(WORDS)) {
    console_hold("clock");
    start_rolls("d6", "1\n2\n3\n");
    console_type(WORDS[_i].keys);
    console_expect(WORDS[_i].shown);
    console_type(testing_text("%s4\r", WORDS[_i].way_back));
    console_expect("Roll 5:");
    finish_rolls("1\n2\n3\n4\n");
}

static void fill_sheet(void) {
    console_hold("clock");
    console_start("check -i class.csv --dice d2 --groups 1");
    console_type("5\r7\r");
    console_expect("That was the last group");
}

TEST_EACH(a_word_leaves_a_sheet_as_it_was, LENGTH_OF(WORDS)) {
    fill_sheet();
    console_type(WORDS[_i].keys);
    console_expect(WORDS[_i].shown);
    ck_assert_str_eq(testing_read("class.csv"), SHEET "Group 1,5,7\n");
    console_type(WORDS[_i].way_back);
    console_expect("next cell");
    console_quit();
}

TEST_EACH(undo_takes_back_one_count_and_renames_no_group, LENGTH_OF(UNDOS)) {
    fill_sheet();
    console_type(testing_text("%s9", UNDOS[_i]));
    console_expect("14 rolls");
    console_type("uu");
    console_expect(" 0 rolls");
    console_quit();
    ck_assert_str_eq(testing_read("class.csv"), SHEET "Group 1,,\n");
}

TEST(a_group_may_be_added_by_its_word_and_named_as_any) {
    fill_sheet();
    console_type("add\r3\rnhelp\r");
    console_expect("15 rolls");
    console_type("view\r");
    console_quit();
    ck_assert_str_eq(testing_read("class.csv"), SHEET "Group 1,5,7\nhelp,3,\n");
}

static const char *const FAREWELLS[] = {"quit\r", "Quit\r", "exit\r"};

TEST_EACH(a_word_for_leaving_ends_the_program, LENGTH_OF(FAREWELLS)) {
    start_rolls("d6", "1\n2\n3\n");
    console_type(FAREWELLS[_i]);
    ck_assert_int_eq(console_finish(), 0);
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6\n1\n2\n3\n");
}
