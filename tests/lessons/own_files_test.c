/* A teacher's own lessons and rules, in the menus. */
#include "boxcars/lessons/catalogue.h"
#include "console.h"

#include <stdlib.h>
#include <string.h>

static const char LESSON[] = "title: Zoë’s coins\nages: 7-9\nask: Heads?\nrun: odds coin\n";
static const char RULES[] = "# Snake eyes in {tries}\n# Roll two dice {tries} times.\n"
                            "# Hope for two ones.\ntry tries = 3 from 1 to 9\n"
                            "count(tries of 2d6, 2) >= 1\n";

/* "name: title" or "name! fault" for each of the teacher's own. */
static const char *listed(catalogue_kind kind) {
    catalogue_type catalogue = catalogue_make(kind);
    text_type text = {0};
    for (int i = 0; i < catalogue.own_count; i++) {
        const catalogue_item_type *item = &catalogue.items[i];
        text_add(&text, item->fault != NULL ? "%s! %s\n" : "%s: %s\n", item->name,
                 item->fault != NULL ? item->fault : item->title);
    }
    catalogue_free(&catalogue);
    return testing_keep(text_take(&text));
}

TEST(both_folders_are_listed_and_a_file_goes_to_its_own_menu) {
    testing_shell("mkdir -p .local/share/boxcars elsewhere/boxcars");
    testing_write("b.txt", LESSON);
    testing_write("a.TXT", RULES);
    testing_write(".local/share/boxcars/a.lesson", "ask: Well?\n");
    testing_write("elsewhere/boxcars/c.rules", "4d6kh3\n");
    ck_assert_str_eq(listed(CATALOGUE_LESSONS), "b.txt: Zoë’s coins\na.lesson: a.lesson\n");
    ck_assert_str_eq(listed(CATALOGUE_GAMES), "a.TXT: Snake eyes in 3\n");
    setenv("XDG_DATA_HOME", testing_text("%s/elsewhere", getenv("HOME")), 1);
    ck_assert_str_eq(listed(CATALOGUE_LESSONS), "b.txt: Zoë’s coins\n");
    ck_assert_str_eq(listed(CATALOGUE_GAMES), "a.TXT: Snake eyes in 3\nc.rules: c.rules\n");
}

TEST(commands_find_a_file_in_the_data_folder_unless_the_current_one_has_that_name) {
    testing_shell("mkdir -p .local/share/boxcars");
    testing_write(".local/share/boxcars/a.txt", LESSON);
    testing_write(".local/share/boxcars/b.txt", RULES);
    ASSERT_HAS(testing_shell("boxcars lessons a.txt").out, "Zoë’s coins");
    ASSERT_HAS(testing_shell("boxcars odds --rules b.txt").out, "Snake eyes in 3");
    testing_write("a.txt", "title: Nearer\nask: A\n");
    ASSERT_HAS(testing_shell("boxcars lessons a.txt").out, "Nearer");
}

TEST(a_name_or_a_folder_can_say_what_a_file_is_meant_to_be) {
    testing_shell("mkdir -p .local/share/boxcars; head -c 99 /dev/zero >c.lesson");
    testing_write("a.rules", "two coins please\n");
    testing_write(".local/share/boxcars/b.txt", "two coins please\n");
    ASSERT_HAS(listed(CATALOGUE_GAMES), "a.rules! ");
    ASSERT_HAS(listed(CATALOGUE_GAMES), "b.txt! ");
    ASSERT_HAS(listed(CATALOGUE_LESSONS), "c.lesson! c.lesson is not plain text");
}

TEST(the_data_folder_is_listed_once_when_it_is_the_current_one) {
    testing_shell("mkdir data && ln -s .. data/boxcars");
    setenv("XDG_DATA_HOME", testing_text("%s/data", getenv("HOME")), 1);
    testing_write("b.txt", LESSON);
    ck_assert_str_eq(listed(CATALOGUE_LESSONS), "b.txt: Zoë’s coins\n");
}

static const char *const OTHER_FILES[] = {
    "printf '3\\n4\\n5\\n' >other.txt",
    "echo 7 >other.txt",
    "printf '# dice: 2d6\\n7\\n9\\n' >other.txt",
    "printf 'd20: 17\\nd20: 3\\n' >other.txt",
    "printf 'Title: Me\\n\\nLet me tell you about my d20.\\nIt is red.\\nI like it.\\n' >other.txt",
    "boxcars odds --output other.txt",
    "boxcars odds craps --output other.txt",
    "echo 'let x = 1;' >other.js",
    "head -c 5000 /dev/zero >other.txt",
    "touch other.txt",
    "mkfifo other.txt",
    "mkdir other.txt",
    "ln -s nowhere other.txt",
};

TEST_EACH(other_files_are_passed_over, LENGTH_OF(OTHER_FILES)) {
    ck_assert_int_eq(testing_shell("%s", OTHER_FILES[_i]).status, 0);
    ck_assert_str_eq(listed(CATALOGUE_LESSONS), "");
    ck_assert_str_eq(listed(CATALOGUE_GAMES), "");
}

static const char *const SAVINGS[] = {"sed 's/$/\\r/'",
                                      "tr '\\n' '\\r'",
                                      "printf '\\357\\273\\277'; cat",
                                      "printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE",
                                      "iconv -f UTF-8 -t WINDOWS-1252",
                                      "head -c -1"};

TEST_EACH(a_file_as_people_save_it_is_listed_the_same, LENGTH_OF(SAVINGS)) {
    testing_write("lesson", LESSON);
    testing_write("rules", RULES);
    testing_shell("(%s) <lesson >a.txt; (%s) <rules >b.txt", SAVINGS[_i], SAVINGS[_i]);
    ck_assert_str_eq(listed(CATALOGUE_LESSONS), "a.txt: Zoë’s coins\n");
    ck_assert_str_eq(listed(CATALOGUE_GAMES), "b.txt: Snake eyes in 3\n");
}

static const struct {
    const char *key;
    const char *text;
    const char *fault;
} FAULTS[] = {
    {"8", "ask: A\nrn: odds\n", "mine.txt, line 2: \"rn\" is not a key"},
    {"8", "title: T\naks: A\nrun: odds\nsay: B\n", "mine.txt, line 2: \"aks\" is not a key"},
    {"8", "ask: A\nrun: odds 2dd6\n", "mine.txt, line 2: "},
    {"8", "ask: A\nrun: odds\nsay: {odds of 13}\n", "line 3: This step's table has no row \"13\""},
    {"g", "# Mine\nlet a = d6\na +\n", "mine.txt: Line 3: "},
    {"g", "# Mine\ncount(3 coins, head) = 3\n", "mine.txt: "},
    {"g", "spiner{win:1, lose:3}\n", "mine.txt: "},
    {"g", "# Mine\n2d6 +\n", "mine.txt: Line 2: "},
    {"g", "let a = d6\ngiven a > 6\na\n", "mine.txt: "},
};

TEST_EACH(a_faulty_one_is_listed_with_its_error_and_opens_once_it_is_mended, LENGTH_OF(FAULTS)) {
    testing_write("mine.txt", FAULTS[_i].text);
    console_start("--name Sam");
    console_expect("Welcome");
    console_type(FAULTS[_i].key);
    console_expect("▸ ");
    console_expect("✗");
    console_expect(FAULTS[_i].fault);
    console_type("\r" KEY_DOWN "\r");
    console_expect("s skip");
    testing_write("mine.txt", FAULTS[_i].key[0] == 'g' ? RULES : LESSON);
    console_type(KEY_ESCAPE KEY_UP "\r");
    console_expect(FAULTS[_i].key[0] == 'g' ? "Roll two dice 3 times. Hope for two ones."
                                            : "Heads?");
    console_type("\003");
    console_finish();
}

TEST(the_built_in_lessons_keep_their_numbers) {
    testing_write("mine.txt", LESSON);
    console_start("--name Sam");
    console_expect("Welcome");
    console_type("83");
    console_expect("longest wait");
    console_type("\003");
    console_finish();
    const char *said = testing_shell("printf '8\\n15\\nq\\n' | boxcars --plain --name Sam").out;
    ASSERT_HAS(said, "\n1. Which total wins?");
    ASSERT_HAS(said, "\n15. Zoë’s coins (ages 7-9)\n");
    ASSERT_HAS(said, "Step 1 of 1\nHeads?\n");
}

/* The question, and then the last line, for rules with each kind of result. */
static const char *const GAMES[][3] = {
    {"# Is {it} a six?\nd6 = 6", "Is {it} a six? What is the chance", "are 16.67%."},
    {"d6 = 6", "6? What is the chance that the answer is Yes?", "The odds of Yes are 16.67%."},
    {"spinner{red:3, blue:1}", "Which result is the likeliest?", "Likeliest by the odds: red."},
    {"2d4", "go is two 4-sided dice.\nWhat will the result be, on average?",
     "By the odds, the average is 5.00."},
    {"repeat until d6 = 6\nend", "How many passes", "By the odds, the average is 5.00."},
    {"# {x}\n# It's \"{y}\" $(here)\n2d4", "It's \"{y}\" $(here)\nWhat will", "is 5.00."},
    {"d20, d20", "What do you think will happen?", "To run it again"},
    {"let a = d6\nrepeat\nlet a = d6\nend\na", "What do you think will happen?", "Exact mean"},
    {"d6 = 7", "What do you think will happen?", "To run it again"},
};

TEST_EACH(any_rules_are_played_as_a_game, LENGTH_OF(GAMES)) {
    testing_write("it's mine.txt", GAMES[_i][0]);
    const char *said = testing_shell("printf 'g\\n17\\nq\\n' | boxcars --plain --name Sam").out;
    ASSERT_HAS(said, GAMES[_i][1]);
    ASSERT_HAS(strstr(said, GAMES[_i][1]), GAMES[_i][2]);
}

static const char *const OPENINGS[][2] = {{"--name Sam", "81"}, {"lessons mine.txt", ""}};

TEST_EACH(opening_shows_progress_and_can_be_cancelled, LENGTH_OF(OPENINGS)) {
    testing_write("mine.txt", LESSON);
    console_hold("odds");
    console_start("%s", OPENINGS[_i][0]);
    console_expect("q quit");
    console_type(OPENINGS[_i][1]);
    console_expect("Opening the lesson...");
    console_expect("0%");
    console_type(KEY_ESCAPE);
    console_expect("Cancelled.");
    console_expect("Zoë’s coins");
    /* A key that is typed during the wait is kept for the lesson. */
    console_type("17");
    console_expect("Opening the lesson...");
    console_release("odds");
    console_expect("7 hands so far");
    console_type("qy");
    ck_assert_int_eq(console_finish(), 0);
}
