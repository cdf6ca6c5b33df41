#include "console.h"

#include <signal.h>
#include <unistd.h>

#define HEAD "# dice: d3\nGroup,1,2,3\n"

static void start_sheet(int groups) {
    console_start("check -i class.csv --dice d3 --groups %d", groups);
    console_expect("How many times did Group 1 get 1?");
}

static void check_file(const char *rows) {
    console_settle();
    ck_assert_str_eq(testing_read("class.csv"), testing_text("%s%s", HEAD, rows));
}

static outcome_type type_lines(const char *lines, const char *options) {
    testing_write("lines", lines);
    return testing_shell("boxcars check --plain class.csv %s <lines", options);
}

TEST(counts_are_typed_corrected_and_undone) {
    start_sheet(2);
    check_file("Group 1,,,\nGroup 2,,,\n");
    console_type("5\r14\t6 7\r8\r9");
    console_expect("49 rolls");
    check_file("Group 1,5,14,6\nGroup 2,7,8,9\n");
    console_type(KEY_UP KEY_LEFT "4\r" KEY_DOWN "\177");
    console_expect("30 rolls");
    check_file("Group 1,5,4,6\nGroup 2,7,8,\n");
    console_type("uu");
    console_expect("49 rolls");
    console_type("nWindow table, left\r");
    console_expect("Share of 1s: Window table,... 20.00%, the class 24.49%, the odds 33.33%.");
    console_type("a1\r");
    console_expect("50 rolls");
    check_file("\"Window table, left\",5,14,6\nGroup 2,7,8,9\nGroup 3,1,,\n");
    console_click("14");
    console_type("2");
    console_expect("38 rolls");
    console_quit();
}

TEST(counts_past_the_last_cell_start_a_new_group) {
    start_sheet(1);
    console_type("5\r4\r6\r");
    console_expect("That was the last group");
    console_type("7 8 9 ");
    console_expect("39 rolls");
    console_type("\033[200~Ann\t1\t1\t1\r\033[201~");
    console_expect("42 rolls");
    check_file("Group 1,5,4,6\nGroup 2,7,8,9\nAnn,1,1,1\n");
    console_type(KEY_UP "1");
    console_expect("34 rolls");
    console_quit();
}

TEST(undoing_a_name_leaves_the_keys_as_shortcuts) {
    start_sheet(1);
    console_type("5\rnRed\r" KEY_RIGHT "4\ruuuu");
    console_expect("nothing to undo");
    check_file("Group 1,,,\n");
    console_quit();
}

TEST(a_count_typed_in_another_view_is_not_lost_in_silence) {
    start_sheet(1);
    console_type("v5");
    console_expect("That was not counted. Press v");
    check_file("Group 1,,,\n");
    console_quit();
}

TEST(a_row_that_adds_up_the_class_does_not_double_it) {
    testing_write("class.csv", HEAD "A,1,2,3\nB,3,1,2\nClass,4,3,5\n");
    ck_assert_str_eq(testing_counts(testing_json("check class.csv")), "1:4 2:3 3:5");
    ASSERT_HAS(type_lines("1 1 1\n", "").err, "Cannot add rolls");
}

TEST(plain_says_when_it_replaces_a_groups_counts) {
    ASSERT_LACKS(type_lines("Ann: 1 2 3\n", "--dice d3 --groups 2").out, "replace");
    ASSERT_HAS(type_lines("ann: 2 2 3\n", "").out,
               "ann: 7 rolls. These replace its earlier counts");
}

TEST(a_cell_keeps_its_count_while_what_is_typed_will_not_do) {
    start_sheet(1);
    console_type("5\r" KEY_LEFT "1.5\r");
    console_expect("\"1.5\" is not a whole number");
    check_file("Group 1,5,,\n");
    console_type("six\r");
    console_expect("\"six\" is not a whole number");
    console_type("9\r");
    console_expect("get 2?");
    check_file("Group 1,9,,\n");
    console_quit();
}

TEST(a_block_from_a_spreadsheet_is_pasted_row_under_row) {
    start_sheet(1);
    console_type(KEY_LEFT "\033[200~Ann\t1\t2\t3\r\nBo\t4\t\t6\r\n\033[201~");
    console_expect("16 rolls");
    console_type(KEY_HOME "\033[200~7\033[201~\033[200~8\033[201~");
    console_expect("27 rolls");
    check_file("Ann,1,2,3\nBo,7,8,6\n");
    console_type(KEY_UP KEY_HOME "\033[200~2\t2\t9\t13\r1\t1\t1\t3\r\033[201~");
    console_expect("left out each group's total");
    check_file("Ann,2,2,9\nBo,1,1,1\n");
    console_type("u");
    console_expect("27 rolls");
    check_file("Ann,1,2,3\nBo,7,8,6\n");
    console_quit();
}

TEST(a_count_that_shows_survives_a_kill_and_the_sheet_is_locked_till_then) {
    start_sheet(2);
    console_type("5\r4\r12");
    console_expect("21 rolls");
    ASSERT_HAS(type_lines("1 1 1\n", "").err, "in use");
    console_signal(SIGKILL);
    console_hang_up();
    ck_assert_int_eq(type_lines("1 2 3\n", "").status, 0);
    ck_assert_str_eq(testing_read("class.csv"), HEAD "Group 1,5,4,12\nGroup 2,1,2,3\n");
}

TEST(a_count_that_the_disk_has_no_room_for_never_shows) {
    /* The limit is 1,024 bytes, and the sheet has room for one more. */
    testing_shell("printf '# dice: d3\\n# %%0986d\\nGroup,1,2,3\\nGroup 1,,,\\n' 0 >class.csv");
    console_open(80, 24, "ulimit -f 1; exec boxcars check -i class.csv");
    console_expect("How many");
    console_type("78");
    console_expect("Cannot write class.csv");
    ASSERT_HAS(console_screen(), " 7 rolls");
    ASSERT_LACKS(console_screen(), "78");
    ASSERT_HAS(testing_read("class.csv"), "000\nGroup,1,2,3\nGroup 1,7,,\n");
    ck_assert_str_eq(testing_shell("ls -A | grep -c boxcars-").out, "0\n");
    console_type("\003");
    console_finish();
}

TEST(a_sheet_that_somebody_else_has_changed_is_not_overwritten) {
    start_sheet(1);
    testing_shell("sed 's/Group 1/Table 9/' class.csv >edited; cat edited >class.csv");
    console_type("5");
    console_expect("changed by another program");
    check_file("Table 9,,,\n");
    console_type("\re\r");
    console_expect("Your dice");
    console_type("\r");
    console_expect("How many times did Table 9");
    console_quit();
}

TEST(half_a_row_gets_no_verdict) {
    testing_write("class.csv", HEAD "A,10,10,10\nB,20,,\n");
    json_t *report = testing_json("check class.csv");
    ck_assert_str_eq(STRING_AT(report, "verdict"), "too_early");
    ck_assert_str_eq(STRING_AT(report, "groups.1.verdict"), "too_early");
    ASSERT_HAS(testing_shell("boxcars check class.csv").out,
               "The verdict waits for the rest of B.");
    testing_write("class.csv", HEAD "A,10,10,10\nB,30,,\nC,10,9,10\n");
    ck_assert_str_eq(STRING_AT(testing_json("check class.csv"), "groups.1.verdict"), "strong");
    ASSERT_HAS(testing_shell("boxcars check class.csv").out,
               "Most groups made 30 rolls, so check the counts of C.");
}

TEST(the_form_offers_a_class_sheet) {
    console_start("--name Sam");
    console_type("6d3\t\t");
    console_expect("a class sheet of counts");
    console_type(KEY_RIGHT "\t1\r");
    console_expect("How many");
    check_file("Group 1,,,\n");
    console_quit();
}

/* A name, and how it stands in the file. */
static const char *const NAMES[][2] = {
    {"=1+1", "'=1+1"},   {"-x", "'-x"},
    {"@a", "'@a"},       {"1-2", "'1-2"},
    {"7", "'7"},         {"# 1", "'# 1"},
    {"Total", "'Total"}, {"group", "'group"},
    {"'em", "''em"},     {"Class", "'Class"},
    {"Mar 5", "'Mar 5"}, {"3pm", "'3pm"},
    {"€5", "'€5"},       {"１２", "'１２"},
    {"TRUE", "'TRUE"},   {"Mark 2", "Mark 2"},
    {"7B", "7B"},        {"Min", "Min"},
    {"six", "six"},      {"组 1 2", "组 1 2"},
    {"a;b", "\"a;b\""},  {"\"A\", B", "\"'\"\"A\"\", B\""},
    {"d20", "d20"},      {"1d6 (4)", "1d6 (4)"},
};

TEST_EACH(any_name_stays_text_and_comes_back_as_it_was, LENGTH_OF(NAMES)) {
    const char *name = NAMES[_i][0];
    type_lines(testing_text("%s: 1 2 3\nB: 1 2 3\n", name), "--dice d3 --groups 2");
    ck_assert_str_eq(testing_read("class.csv"),
                     testing_text(HEAD "%s,1,2,3\nB,1,2,3\n", NAMES[_i][1]));
    /* Every row has the same name, and the last is the sum of the others. */
    testing_write("class.csv", testing_text(HEAD "%s,1,2,3\n%s,1,2,3\n%s,2,4,6\n", NAMES[_i][1],
                                            NAMES[_i][1], NAMES[_i][1]));
    ck_assert_int_eq(type_lines("0 0 1\n", "").status, 0);
    json_t *report = testing_json("check class.csv");
    ck_assert_str_eq(testing_counts(report), "1:4 2:8 3:13");
    ck_assert_str_eq(STRING_AT(report, "groups.2.name"), name);
}

static const char *const DICE[] = {"d2", "4dF", "d{1,3,5}", "d{7}", "d100", "d2! --depth 1"};

TEST_EACH(a_new_sheet_of_any_dice_opens_again, LENGTH_OF(DICE)) {
    ck_assert_int_eq(
        testing_shell("set +B; boxcars check --plain class.csv --groups 3 --dice %s </dev/null",
                      DICE[_i])
            .status,
        0);
    json_t *report = testing_json("check class.csv");
    ck_assert_int_eq(INTEGER_AT(report, "rolls"), 0);
    ck_assert_uint_eq(json_array_size(testing_at(report, "groups")), 3);
}

TEST(a_sheet_that_a_spreadsheet_saved_is_continued_with_its_comments) {
    testing_write("class.csv",
                  "\uFEFF# dice: d3;;;\r\n# 7B;;;\r\nGroup;1;2;3\r\n\"A\";1;2,0;3\r\nB;;;\r\n");
    type_lines("4 5 6\n", "");
    ck_assert_str_eq(testing_read("class.csv"),
                     "# dice: d3\n# 7B;;;\nGroup,1,2,3\nA,1,2,3\nB,4,5,6\n");
}

static const char *const FOREIGN[] = {HEAD "A,1,2,3\nB,1,1,1\nTotal,2,3,4\n",
                                      "# dice: d3\nGroup,1,2,3,Note\nA,1,2,3,red\n",
                                      "# dice: d3\n1\n2\n"};

TEST_EACH(a_file_with_anything_else_in_it_is_never_rewritten, LENGTH_OF(FOREIGN)) {
    testing_write("class.csv", FOREIGN[_i]);
    ck_assert_int_eq(testing_shell("boxcars check class.csv").status, 0);
    ASSERT_HAS(type_lines("1 1 1\n", "--groups 4").err, "Cannot add rolls to class.csv");
    ck_assert_str_eq(testing_read("class.csv"), FOREIGN[_i]);
}

TEST(a_sheet_that_cannot_be_made_leaves_no_file) {
    ASSERT_HAS(type_lines("", "--dice d1000 --groups 2").err, "has room for 200");
    ASSERT_HAS(type_lines("", "--dice d6 --groups 101").err, "from 1 to 100");
    ASSERT_HAS(testing_shell("boxcars check class.csv --dice d6 --groups 2").err,
               "add -i or --plain");
    ck_assert_int_ne(access("class.csv", F_OK), 0);
}
