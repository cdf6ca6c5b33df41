/* With --plain, a question about a file is a numbered choice. */
#include "testing.h"

static const char TWO_DICE[] = "plain,filed\n5,1\n4,6\n6,6\n2,3\n1,6\n3,5\n2,6\n4,2\n";

static outcome_type answer(const char *lines, const char *arguments) {
    testing_write("f.csv", TWO_DICE);
    return testing_shell("printf '%s' | boxcars --plain %s", lines, arguments);
}

TEST(the_number_picks_a_way_and_the_report_gives_its_command) {
    outcome_type outcome = answer("3\\n", "check f.csv --dice d6");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.out, "f.csv can be read in more than one way");
    ASSERT_HAS(outcome.out, "     1 | plain  filed\n");
    ASSERT_HAS(outcome.out, "\n3. One roll in each cell of column \"filed\": 8 rolls.\n");
    ASSERT_HAS(outcome.out, "To run it again: boxcars check --dice d6 --column 2 f.csv\n");
}

TEST_EACH(no_answer_is_ever_guessed, 4) {
    static const char *const answers[] = {"", "\\n\\n", "0\\n", "4\\nyes\\n"};
    outcome_type outcome = answer(answers[_i], "check f.csv --dice d6");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_LACKS(outcome.out, "To run it again");
    ASSERT_HAS(outcome.err, "\nboxcars check f.csv --dice d6 --column 2\n");
}

TEST(a_bad_answer_is_asked_for_again) {
    outcome_type outcome = answer("\\n9\\n2\\n", "check f.csv --dice d6");
    ASSERT_HAS(outcome.out, "from 0 to 3");
    ASSERT_HAS(outcome.out, "--column 1 f.csv\n");
}

TEST(the_menu_asks_too_and_then_goes_on) {
    outcome_type outcome = answer("6\\nd6\\nf.csv\\n\\n\\n\\n\\n1\\nq\\n", "--name Sam");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.out, "Read 16 rolls from f.csv");
}

TEST(a_file_with_nothing_to_offer_is_an_error) {
    testing_write("words.txt", "red\ngreen\nblue\n");
    outcome_type outcome = answer("1\\n", "check words.txt --dice d6");
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ASSERT_HAS(outcome.err, "words.txt");
}

TEST(an_offer_may_leave_files_out) {
    testing_write("a.txt", "1\n2\n3\n");
    testing_shell("boxcars check a.txt --dice d6 --format csv >summary.csv");
    outcome_type outcome = answer("1\\n", "check a.txt summary.csv --dice d6");
    ASSERT_HAS(outcome.out, "To run it again: boxcars check --dice d6 a.txt\n");
}
