/* No report replaces a file of rolls, a class sheet, or a file that the run has read. */
#include "console.h"

#define LESSON                                                                                     \
    "title: Mine\nask: Which?\nrun: odds --rules r.md\nask: Fair?\nrun: check d.md --dice d6\n"

/* The command must be refused for this reason, and leave the whole folder as it was. */
static void check_refused(const char *command, const char *reason) {
    static const char listing[] = "LC_ALL=C ls -Ai; cat *.* | cksum";
    const char *before = testing_shell("%s", listing).out;
    outcome_type outcome = testing_shell("%s", command);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, reason);
    ck_assert_str_eq(testing_shell("%s", listing).out, before);
}

static const char *const KEPT[] = {
    "3\\n5\\n3\\n",
    "Side\\nheads\\ntails\\n",
    "Group;1;2\\nAnn;5;4\\n",
    "# dice: d6\\n",
    "# dice: d6\\n3\\n4\\n",
    "# dice: d3\\nGroup,1,2,3\\nAnn,5,4,6\\n",
    "\"# dice: d{1,2}\",,\\nGroup,1,2\\nAnn,5,4\\n",
    "sep=;\\n# dice: d2;;\\nGroup;1;2\\nAnn;5;4\\n",
    "# Class 7B\\n\\n# Monday\\n#Dice : the red ones\\n3\\n",
    "Class 7B\\n# dice: d6\\n3\\n",
    "# dice: d6\\n\\n## Monday\\n\\n3\\n",
    "# dice: d6\\n\\n3\\n\\n## Tuesday\\n\\n4\\n",
    "# dice: d6\\n3\\n\"never closed\\n",
};

static const char *const SAVED_AS[] = {
    "cat",
    "awk '{printf \"%s\\r\\n\", $0}'",
    "tr '\\n' '\\r'",
    "{ printf '\\357\\273\\277'; cat; }",
    "{ printf '\\377\\376'; iconv -t UTF-16LE; }",
    "{ printf '\\376\\377'; iconv -t UTF-16BE; }",
    "{ seq -f '# note %g' 1000; cat; }",
};

TEST_EACH(a_file_of_rolls_is_kept_however_it_was_saved, LENGTH_OF(KEPT)) {
    for (size_t i = 0; i < LENGTH_OF(SAVED_AS); i++) {
        testing_shell("printf '%s' | %s >rolls.txt", KEPT[_i], SAVED_AS[i]);
        check_refused("boxcars odds --output rolls.txt", "rolls.txt holds real rolls");
    }
}

static const char *const WRITERS[] = {
    "roll --sides 6", "match --sides 6",   "compare d4 d6",         "check other.txt",
    "lessons due",    "odds --format csv", "lessons due --answers", "lessons due --source"};

TEST_EACH(every_command_keeps_it_under_every_name, LENGTH_OF(WRITERS)) {
    static const char *const names[] = {"rolls.md", "./far/../rolls.md", "soft.md", "hard.md"};
    testing_write("rolls.md", "# dice: d6\n3\n");
    testing_shell("cp rolls.md other.txt; mkdir far; ln -s rolls.md soft.md; ln rolls.md hard.md");
    for (size_t i = 0; i < LENGTH_OF(names); i++) {
        check_refused(testing_text("boxcars %s --output %s", WRITERS[_i], names[i]),
                      testing_text("%s holds real rolls", names[i]));
    }
}

static const struct {
    const char *command;
    const char *reason;
} READ[] = {
    {"check d.md --dice d6 --output link.md", "link.md holds the rolls themselves"},
    {"check e.md link.md --dice d6 --output d.md", "d.md holds the rolls themselves"},
    {"check - --dice d6 --output d.md <d.md", "d.md holds the rolls themselves"},
    {"odds --rules r.md --output ./r.md", "./r.md holds the rules themselves"},
    {"compare d4 --rules r.md --output r.md", "r.md holds the rules themselves"},
    {"odds --rules /dev/stdin --output r.md <r.md", "r.md holds the rules themselves"},
    {"check d.md --rules r.md --output r.md", "r.md holds the rules themselves"},
    {"lessons mine.md --source --output mine.md", "mine.md holds the lesson itself"},
    {"lessons mine.md --output r.md", "r.md holds the rules themselves"},
    {"lessons mine.md --answers --output d.md", "d.md holds the rolls themselves"},
    {"lessons mine.md --source --output d.md", "d.md holds the rolls themselves"},
};

static void write_sources(void) {
    testing_write("mine.md", LESSON);
    testing_shell("echo d6 >r.md; seq -s , 6 >d.md; seq -s , 5 >e.md; ln -s d.md link.md");
}

TEST_EACH(a_file_that_was_read_is_kept, LENGTH_OF(READ)) {
    write_sources();
    check_refused(testing_text("boxcars %s", READ[_i].command), READ[_i].reason);
}

static const char *const REPORTS[] = {
    "odds --format table",
    "odds --format csv",
    "match --view repeats --format csv",
    "odds --rolls 0 --hide-odds --title 7",
    "odds --format json",
    "odds --format html",
    "odds --format svg",
    "odds '# dice: two; 2d6' --format table",
    "check rolls.txt --format markdown",
    "odds --format markdown --title 'dice: 2d6' --name '7B'",
    "check rolls.txt --format markdown --title 'Dice: are ours fair?'",
    "lessons due --format markdown --title 'Dice: 2d6' --copies 2",
    "lessons circle --source",
};

TEST_EACH(an_earlier_report_is_replaced, LENGTH_OF(REPORTS)) {
    testing_write("rolls.txt", "# dice: d6\n3\n");
    ck_assert_int_eq(testing_shell("boxcars %s --output old.txt", REPORTS[_i]).status, 0);
    ck_assert_int_eq(testing_shell("boxcars odds d7 --output old.txt").status, 0);
    ASSERT_HAS(testing_read("old.txt"), "7-sided");
}

TEST(reports_may_race_for_one_name) {
    outcome_type outcome =
        testing_shell("for i in $(seq 20); do boxcars odds --output same.txt & done; wait");
    ck_assert_str_eq(outcome.err, "");
    ck_assert_str_eq(testing_shell("LC_ALL=C ls -A").out, ".err\n.out\nsame.txt\n");
}

TEST(a_file_that_is_being_typed_into_is_kept_though_it_names_no_dice) {
    testing_write("rolls.txt", "3\n");
    console_start("check -i rolls.txt --dice d6");
    console_expect("Roll 2:");
    check_refused("boxcars odds --output rolls.txt", "rolls.txt is in use");
    console_type("u");
    console_expect("Roll 1:");
    ck_assert_str_eq(testing_read("rolls.txt"), "");
    check_refused("boxcars odds --output rolls.txt", "rolls.txt is in use");
    console_quit();
}

TEST(rolls_that_appear_while_the_report_is_written_are_kept) {
    console_hold("draft");
    outcome_type outcome = testing_shell(
        "boxcars odds --output rolls.txt & until [ -s .boxcars-* ]; do sleep 0.01; done; "
        "echo '# dice: d6' >rolls.txt; rm hold-draft; wait $!");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, "rolls.txt holds real rolls");
    ck_assert_str_eq(testing_shell("cat rolls.txt; find . -name '.boxcars*'").out, "# dice: d6\n");
}

static void check_not_saved(const char *name, const char *reason) {
    const char *before = testing_read(name);
    console_type(testing_text("s%s\r", name));
    console_expect(testing_text("%s %s", name, reason));
    console_type(KEY_ESCAPE);
    console_expect_gone("Save this result");
    ASSERT_LACKS(console_output(), "Overwrite");
    ck_assert_str_eq(testing_read(name), before);
}

TEST(the_screen_keeps_rules_and_rolls_without_asking) {
    write_sources();
    testing_write("rolls.txt", "# dice: d6\n3\n");
    console_start("odds -i --rules r.md");
    console_type("f");
    console_expect("finished");
    check_not_saved("r.md", "holds the rules themselves");
    check_not_saved("rolls.txt", "holds real rolls");
    console_quit();
}

TEST(the_screen_keeps_a_lesson_and_its_files_without_asking) {
    write_sources();
    console_start("lessons mine.md");
    console_expect("Which?");
    console_type("\rf");
    console_expect("36,000");
    console_expect("s save");
    check_not_saved("mine.md", "holds the lesson itself");
    check_not_saved("r.md", "holds the rules themselves");
    check_not_saved("d.md", "holds the rolls themselves");
    console_quit();
}

TEST(a_file_is_not_typed_into_itself) {
    testing_write("rolls.txt", "# dice: d6\n3\n");
    outcome_type outcome = testing_shell("ulimit -f 8; boxcars check --plain rolls.txt <rolls.txt");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, "the typing comes from that same file");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6\n3\n");
}
