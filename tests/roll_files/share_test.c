/* Typing into files on an SMB share, where a lock keeps every other descriptor from reading. */
#include "console.h"

extern const experiment_type experiment_check;

TEST(rolls_on_a_share_are_begun_continued_and_undone) {
    console_hold("share");
    ck_assert_int_eq(testing_shell("seq 2 | boxcars check --plain r.txt --dice d6").status, 0);
    outcome_type outcome =
        testing_shell("printf 'undo\\n5\\n6\\nundo\\n4\\n' | boxcars check --plain r.txt");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(testing_read("r.txt"), "# dice: d6\n1\n5\n4\n");
}

TEST(a_sheet_on_a_share_is_begun_and_continued) {
    console_hold("share");
    testing_shell("echo 1 2 | boxcars check --plain c.csv --dice d2 --groups 3");
    outcome_type outcome = testing_shell("printf '3 4\\n5 6\\n' | boxcars check --plain c.csv");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(testing_read("c.csv"),
                     "# dice: d2\nGroup,1,2\nGroup 1,1,2\nGroup 2,3,4\nGroup 3,5,6\n");
}

TEST(a_sheet_on_a_share_still_notices_another_program) {
    console_hold("share");
    console_start("check -i c.csv --dice d2 --groups 1");
    console_type("4\r");
    console_expect("4 rolls");
    testing_shell("sed 's/,4/,7/' c.csv >edited; cat edited >c.csv");
    console_type("5");
    console_expect("changed by another program");
    console_type("\003");
    console_finish();
    ASSERT_HAS(testing_read("c.csv"), "Group 1,7,\n");
}

static void start_typing(void) {
    console_hold("share");
    console_start("check -i r.txt --dice d6");
    console_type("4\r");
    console_expect("Roll 2:");
}

static const char *const SECOND[] = {"check r.txt", "check --plain r.txt", "check other.txt r.txt",
                                     "odds --output r.txt"};

TEST_EACH(a_second_boxcars_says_that_the_file_is_in_use, LENGTH_OF(SECOND)) {
    start_typing();
    testing_write("other.txt", "# dice: d6\n3\n");
    outcome_type outcome = testing_shell("boxcars %s </dev/null", SECOND[_i]);
    ck_assert_int_ne(outcome.status, 0);
    ASSERT_HAS(outcome.err, "r.txt");
    ASSERT_HAS(outcome.err, "is in use");
    console_quit();
}

TEST(a_run_on_a_share_can_be_saved_and_started_again) {
    start_typing();
    console_type("s\rr.txt\r");
    console_expect("r.txt holds the rolls themselves");
    console_type(KEY_ESCAPE "e\r");
    console_expect("Your dice");
    console_type("\r5\r");
    console_expect("Roll 3:");
    console_quit();
    ck_assert_str_eq(testing_read("r.txt"), "# dice: d6\n4\n5\n");
}

TEST(a_run_lets_go_of_a_file_that_the_next_reads_among_others) {
    testing_write("other.txt", "3\n4\n");
    testing_write("r.txt", "5\n");
    const experiment_type *check = &experiment_check;
    problem_type problem;
    answers_type answers = experiment_answers(check);
    conditions_type conditions = {.threads = 1, .is_interactive = true};
    answers_set(&answers, "dice", "d6", SOURCE_OPTION);
    answers_type both = answers_copy(&answers);
    answers_set(&answers, "file", "r.txt", SOURCE_OPERAND);
    answers_set(&both, "file", "other.txt", SOURCE_OPERAND);
    answers_set(&both, "file", "r.txt", SOURCE_OPERAND);
    run_type *typing = run_prepare(check, &answers, conditions, &problem);
    ck_assert(run_start(typing, &problem));
    run_type *next = run_prepare(check, &both, conditions, &problem);
    ck_assert(run_is_in_the_way(typing, next));
    run_free(next);
    run_free(typing);
    answers_free(&both);
    answers_free(&answers);
}
