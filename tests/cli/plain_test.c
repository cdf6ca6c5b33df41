#include "testing.h"

#include <string.h>

static const char *converse(const char *answers) {
    testing_write("answers", answers);
    outcome_type outcome = testing_shell("boxcars --plain <answers");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_LACKS(outcome.out, "\033");
    return outcome.out;
}

static const char *const DIALOGUES[][2] = {
    {"1\n6\n\n20\n5\n\n", "roll --rolls 20"},
    {"roll\n6\ntotal\n\n5\n\n", "roll --until 7,11"},
    {"2\n20\n\n5\n\n", "odds --sides 20"},
    {"2\nd6!\n1k\n2\n5\nlibc\n", "odds d6! --rolls 1000 --depth 2 --generator libc"},
    {"3\n6\n\n\n5\n\n", "match"},
    {"4\n6\n\n\n5\n\n", "wait"},
    {"5\n\n\n\n\n\n5\n\n", "compare 2d6 d12"},
    {"5\n6\n20\n\n\n\n5\n\n", "compare d6 d20"},
};

TEST_EACH(questions_give_the_same_report_as_the_command, LENGTH_OF(DIALOGUES)) {
    ASSERT_HAS(converse(testing_text("Sam\n%sq\n", DIALOGUES[_i][0])),
               testing_shell("boxcars %s --seed 5", DIALOGUES[_i][1]).out);
}

TEST(any_name_is_welcomed_and_an_empty_one_is_asked_for_again) {
    ASSERT_HAS(converse("\n  \nZoë 李明 %s%n\n"),
               "name? \nWhat is your name? \nWelcome, Zoë 李明 %s%n!");
    ASSERT_HAS(converse("a\033[2Jb\n"), "Welcome, a\\x1b[2Jb!");
}

TEST(a_bad_answer_gets_the_question_again) {
    const char *transcript = converse("Sam\n9\n1\n101\n\nabc\n6\ntotal\n13\n1\n\n7\n");
    ASSERT_HAS(transcript, "\"9\" is not on the menu");
    ASSERT_HAS(transcript,
               "101 is too large. Enter a number of sides from 2 to 100.\nSides on each die");
    ASSERT_HAS(transcript,
               "The answer is empty. Enter a number of sides from 2 to 100.\nSides on each die");
    ASSERT_HAS(transcript, "only 2 to 12.\nTotals to stop on");
    ASSERT_HAS(transcript, "Stopped because 7 came up");
}

TEST(input_may_end_at_any_question) {
    static const char whole[] = "Sam\n7\n6\n\n\n2\n\nmore\nfair\n8\n";
    for (const char *end = whole; end != NULL; end = strchr(end + 1, '\n')) {
        ASSERT_HAS(converse(testing_text("%.*s", (int)(end - whole), whole)), "What is your name?");
    }
}

TEST(the_mystery_is_kept_until_the_vote_and_the_score_adds_up) {
    ASSERT_LACKS(converse("Sam\n7\n6\n\nstrong\n4\n\nmore\n"), "The die is");
    const char *transcript = converse("Sam\n7\n6\n\nstrong\n4\n\nloaded\n7\n6\n\n\n1\n\nloaded\n");
    ASSERT_HAS(transcript, "Right! The die is loaded: 3 is 2.5 times as likely");
    ASSERT_HAS(transcript, "Score: 1 right out of 2.");
}
