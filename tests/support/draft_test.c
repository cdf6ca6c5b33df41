/* What becomes of a draft when its Boxcars is killed. */
#include "console.h"

#include <signal.h>

static const char WAIT_FOR_DRAFT[] = "until [ -s .boxcars-* ]; do sleep 0.01; done";

static const char *count_drafts(void) {
    return testing_shell("ls -A | grep -c '^.boxcars-'").out;
}

static const char *const NEXT[] = {"boxcars check --plain class.csv </dev/null",
                                   "ln -s ../class.csv far/link; boxcars check --plain far/link",
                                   "boxcars odds --output any.txt"};

TEST_EACH(the_draft_of_a_killed_sheet_goes_with_the_next_use_of_its_folder, LENGTH_OF(NEXT)) {
    testing_use_copy("held");
    console_start("check -i class.csv --dice d2 --groups 1");
    console_type("5\r");
    console_expect("5 rolls");
    console_hold("draft");
    console_type("7");
    testing_shell("%s", WAIT_FOR_DRAFT);
    console_signal(SIGKILL);
    console_hang_up();
    console_release("draft");
    ck_assert_int_eq(testing_shell("mkdir far; %s", NEXT[_i]).status, 0);
    ck_assert_str_eq(count_drafts(), "0\n");
    ck_assert_str_eq(testing_read("class.csv"), "# dice: d2\nGroup,1,2\nGroup 1,5,\n");
}

TEST(the_draft_of_a_killed_report_goes_with_the_next_report) {
    console_hold("draft");
    testing_shell("boxcars odds --output first.txt & %s; kill -9 $!; wait", WAIT_FOR_DRAFT);
    console_release("draft");
    ck_assert_str_eq(count_drafts(), "1\n");
    testing_shell("boxcars odds --output second.txt");
    ck_assert_str_eq(testing_shell("LC_ALL=C ls -A").out, ".err\n.out\nsecond.txt\n");
}

TEST(a_draft_that_is_being_written_stays) {
    console_hold("draft");
    outcome_type outcome = testing_shell("boxcars odds --output first.txt & %s; "
                                         "\"$BOXCARS\" odds --output second.txt; "
                                         "rm hold-draft; wait $!",
                                         WAIT_FOR_DRAFT);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(testing_shell("LC_ALL=C ls -A").out, ".err\n.out\nfirst.txt\nsecond.txt\n");
}

TEST(a_file_that_only_looks_like_a_draft_stays) {
    testing_shell("touch .boxcars-notes .boxcars-0123456789abcdef.txt .boxcars-0123456789abcdeg; "
                  "ln -s .boxcars-notes .boxcars-0000000000000001; "
                  "mkfifo .boxcars-0000000000000002");
    ck_assert_int_eq(testing_shell("boxcars odds --output any.txt").status, 0);
    ck_assert_str_eq(count_drafts(), "5\n");
}
