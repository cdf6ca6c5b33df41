/* A teacher's own lesson: how it is read, what it may quote, and how its mistakes are reported. */
#include "boxcars/lessons/lesson_check.h"
#include "boxcars/lessons/lesson_shelf.h"
#include "testing.h"

#include <string.h>

static const char LESSON[] = "# A comment\n"
                             "title: Zoë’s difference\n"
                             "ages: 11-14\n"
                             "minutes: 10\n"
                             "\n"
                             "ask: Which difference will\n"
                             "  come up most?\n"
                             "predict: result\n"
                             "run: odds 'abs(d6 - d6)' --rolls 36 --hide-odds\n"
                             "say: {commonest} came up most.\n"
                             "\n"
                             "ask: Will 36,000 rolls agree?\n"
                             "predict: yes, no\n"
                             "run: odds 'abs(d6-d6)' --view ways\n"
                             "say: {ways of 1} cells make 1.\n";

static outcome_type teach(const char *text, int seed) {
    testing_write("mine.txt", text);
    return testing_shell("boxcars lessons mine.txt --seed %d", seed);
}

/* What one step says, which is the last line. */
static const char *said(const char *run, const char *say, int seed) {
    outcome_type outcome = teach(testing_text("ask: Well?\nrun: %s\nsay: %s\n", run, say), seed);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    const char *lines = testing_text("%.*s", (int)strlen(outcome.out) - 1, outcome.out);
    return strrchr(lines, '\n') + 1;
}

TEST(a_file_is_taught_step_by_step) {
    outcome_type outcome = teach(LESSON, 1);
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.out, "Zoë’s difference\nStep 1 of 2\nWhich difference will come up most?\n");
    ASSERT_HAS(outcome.out, "agree?\nThe choices are \"yes\" and \"no\".\n");
    ASSERT_HAS(outcome.out, "\n10 cells make 1.\n");
    ASSERT_LACKS(outcome.out, "comment");
}

static const char *const BARE_ANSWERS[] = {"It has the most ways.", "7", "Why not? Try it!"};

TEST_EACH(an_answer_alone_is_given_as_it_was_written, LENGTH_OF(BARE_ANSWERS)) {
    const char *printed = teach(testing_text("ask: Why?\nanswer: %s\n", BARE_ANSWERS[_i]), 1).out;
    ASSERT_HAS(printed, testing_text("Why?\n\nAnswer: %s\n", BARE_ANSWERS[_i]));
}

static const char *const SAVINGS[] = {
    "sed 's/$/\\r/'",
    "tr '\\n' '\\r'",
    "printf '\\357\\273\\277'; sed 's/$/\\r/'",
    "printf '\\377\\376'; sed 's/$/\\r/' | iconv -f UTF-8 -t UTF-16LE",
    "printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE",
    "iconv -f UTF-8 -t WINDOWS-1252",
    "head -c -1",
    "sed 's/ --/ –/g'",
    "sed 's/^run:.*/& # why/'",
    "sed 's/$/  /; s/^  /\\t/'",
    "sed 's/^ask:/Ask :/; s/^run:/RUN: boxcars/'",
    "sed \"s/'a/‘a/; s/)'/)’/\"",
};

TEST_EACH(a_file_as_people_save_it_is_the_same_lesson, LENGTH_OF(SAVINGS)) {
    const char *clean = teach(LESSON, 1).out;
    ck_assert_int_eq(testing_shell("(%s) <mine.txt >saved.txt", SAVINGS[_i]).status, 0);
    ck_assert_int_eq(testing_shell("cmp mine.txt saved.txt").status, 1);
    ck_assert_str_eq(testing_shell("boxcars lessons saved.txt --seed 1").out, clean);
}

/* Each follows a good step of four lines. */
static const struct {
    const char *text;
    int line;
    const char *message;
} MISTAKES[] = {
    {"ask: A\nrn: odds", 6, "\"rn\" is not a key. Choose title,"},
    {"ask: A\nand so on", 6, "\"and so on\" does not start with a key"},
    {"ask: A\n  run: odds", 6, "is indented"},
    {"ask:\nrun: odds", 5, "Nothing follows \"ask:\""},
    {"say: Again", 5, "already a \"say\" on line 3"},
    {"minutes: ten", 5, "\"ten\" is not a number of minutes"},
    {"ask: A\nrun: odds\nsay: one\n\n  two {comonest}", 9, "{comonest} is not a figure"},
    {"ask: A\nrun: odds\nsay: {longest}", 7, "It has {commonest},"},
    {"ask: A\nrun: odds\nsay: {odds of 13}", 7, "no row \"13\""},
    {"ask: A\nrun: odds\nsay: d{1}\n {odds of\n 2, 3}", 8, "no row \"2, 3\""},
    {"ask: A\nrun: odds\nsay: {rolls", 7, "no closing brace"},
    {"ask: A\nrun: odds --rolls 0\nsay: {commonest}", 7, "{commonest} is not a figure"},
    {"ask: A\nsay: {rolls}", 6, "no \"run\""},
    {"ask: A\nrun: odds --roll 5", 6, "\"--roll\" is not an option"},
    {"ask: A\nrun: odds --until 5", 6, "--until"},
    {"ask: A\nrun: odds --view pie", 6, "\"pie\" is not a view"},
    {"ask: A\nrun: odds 3d6 --view ways", 6, "ways"},
    {"ask: A\nrun: odds 2dd6", 6, "\"dd6\""},
    {"ask: A\nrun: odds 'd6", 6, "never closed"},
    {"ask: A\nrun: roll --until 13", 6, "13 cannot come up"},
    {"ask: A\nrun: juggle", 6, "\"juggle\" is not an experiment"},
    {"ask: A\nrun: check gone.txt", 6, "no ordinary file called \"gone.txt\""},
    {"ask: A\npredict: yes", 6, "not something to vote on"},
    {"ask: A\npredict: yes, Yes", 6, "\"Yes\" cannot be a choice"},
    {"ask: A\npredict: result", 6, "needs a \"run\""},
    {"ask: A\npredict: result\nrun: odds d201", 6, "201 results"},
    {"ask: A\npredict: yes, no\nanswer: maybe", 7, "\"maybe\" is not one of the choices"},
    {"ask: A\npredict: 5, 6\nrun: odds 2d8\nanswer: {ways of 9}", 8, "\"8\" is not one of the"},
    {"ask: In {rolls} rolls?\nrun: odds", 5, "cannot quote {rolls}."},
    {"ask: A\nrun: roll 3d6", 6, "roll takes no dice"},
    {"ask: A\nrun: odds\nselect: 1", 7, "no row \"1\""},
    {"ask: A\nrun: odds\nshow: all", 7, "\"all\""},
    {"ask: A\npredict: number\nanswer: lots", 7, "must start with one. \"lots\" does not"},
    {"ask: A\npredict: number\nrun: odds coin\nanswer: {commonest}", 8, "must start with one"},
    {"ask: A\nrun: odds\nreveal: one by one", 7, "needs a diagram to uncover"},
    {"ask: A\nrun: odds\nreveal: slowly", 7, "one by one or row by row"},
    {"ask: A\npredict: result\nrun: odds d4 --secret", 6, "would list what --secret hides"},
    {"ask: A\npaper: tally", 6, "needs a \"run\""},
    {"dice: d6", 5, "is not a short name and some dice"},
    {"dice: Odd = d{1,", 5, "d{1,"},
    {"dice: A = d4\ndice: a = d6", 6, "already called a"},
};

TEST_EACH(a_mistake_is_reported_with_its_line_before_the_lesson_starts, LENGTH_OF(MISTAKES)) {
    outcome_type outcome =
        teach(testing_text("ask: Good?\nrun: roll\nsay: Yes.\n\n%s\n", MISTAKES[_i].text), 1);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ASSERT_HAS(outcome.err, testing_text("mine.txt, line %d: ", MISTAKES[_i].line));
    ASSERT_HAS(outcome.err, MISTAKES[_i].message);
}

TEST(a_file_with_no_step_or_past_a_limit_is_refused) {
    ASSERT_HAS(teach("title: Empty\n", 1).err, "no line that starts with \"ask:\"");
    ASSERT_HAS(teach("run: odds\n", 1).err, "line 1: \"run\" belongs to a step");
    ck_assert_int_eq(teach(testing_text("ask: %0400d\n", 1), 1).status, 0);
    ASSERT_HAS(teach(testing_text("ask: %0401d\n", 1), 1).err, "401 characters");
    const char *steps = "yes 'ask: A' | head -%d >long.txt; boxcars lessons long.txt";
    ASSERT_HAS(testing_shell(steps, 50).out, "Step 50 of 50");
    ASSERT_HAS(testing_shell(steps, 51).err, "line 51: A lesson may have 50 steps");
    ASSERT_HAS(testing_shell("boxcars lessons <(yes '# more')").err, "200,000 bytes");
}

static const char *const TRESPASSES[] = {
    "odds --output kept.txt", "odds --output=new.txt",   "odds > new.txt",
    "odds; touch new.txt",    "odds '$(touch new.txt)'", "odds `touch new.txt`",
    "check -i new.txt",       "check kept.txt --plain",  "check kept.txt --groups 3",
    "lessons mine.txt",       "check pipe --dice d6",    "odds --rules pipe",
    "check - --dice d6"};

TEST_EACH(a_lesson_cannot_write_start_a_program_or_wait_on_a_pipe, LENGTH_OF(TRESPASSES)) {
    testing_write("kept.txt", "# dice: d6\n3\n");
    ck_assert_int_eq(testing_shell("mkfifo pipe").status, 0);
    outcome_type outcome = teach(testing_text("ask: A\nrun: %s\n", TRESPASSES[_i]), 1);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, "mine.txt, line 2: ");
    ck_assert_str_eq(testing_read("kept.txt"), "# dice: d6\n3\n");
    ck_assert_int_ne(testing_shell("test -e new.txt").status, 0);
}

TEST(files_are_found_beside_the_lesson) {
    testing_shell("mkdir class");
    testing_write("class/rolls.txt", "3\n3\n5\n");
    testing_write("class/game.txt", "d4 + 10\n");
    testing_write("class/mine.txt",
                  "ask: A\nrun: check rolls.txt --dice d6\nsay: Most: {commonest}\n"
                  "ask: B\nrun: odds --rules game.txt\nsay: Mean: {mean}\n");
    const char *printed = testing_shell("boxcars lessons class/mine.txt").out;
    ASSERT_HAS(printed, "Most: 3\n");
    ASSERT_HAS(printed, "Mean: 12.50\n");
}

/* With seed 2024, 100 rolls of 2d6 count 1, 5, 7, 12, 12, 20, 13, 11, 10, 5 and 4. */
static const char *const FACTS[][3] = {
    {"roll --rolls 100", "{commonest} {commonest count} {rarest} {rarest count}", "7 20 2 1"},
    {"roll --rolls 100", "{ Rolls } {missing} {likeliest} {average} {mean}", "100 0 7 7.23 7.00"},
    {"roll --rolls 100", "{widest} {widest gap} {widest points}", "7 3.3 3.33"},
    {"roll --rolls 100 --hide-odds", "{odds of 4} {actual of 4} {ways of 4}", "8.33% 7.00% 3"},
    {"roll --rolls 100\nselect: {rarest}", "{count} {fraction}", "1 1/36"},
    {"roll --rolls 100", "{commonest times}, {rarest times}", "20 times, 1 time"},
    {"roll --rolls 100\nselect: {missing}", "{odds} of {rolls}", "? of 100"},
    {"roll --rolls 1", "{missing}, {rarest times}", "10, 0 times each"},
    {"odds d4+d5 --rolls 0", "{likeliest}", "5 and 6"},
    {"odds coin", "d{1,6} and bag{red:3} have {odds of heads}",
     "d{1,6} and bag{red:3} have 50.00%"},
    {"match --repeats 3", "{repeats} {rolls} {expected}", "3 1,000 112.65"},
    {"wait --until 7 --repeats 20", "{waits} {mean}", "20 6.00"},
    {"compare d4 d6", "{better} {better odds}", "B (d6) 58.33%"},
    {"compare d6 d6", "{better}", "neither"},
    {"race --repeats 1", "{commonest count}", "10"},
    {"race --repeats 5", "{races} {likeliest}", "5 7"},
};

TEST_EACH(facts_come_from_the_steps_run, LENGTH_OF(FACTS)) {
    ck_assert_str_eq(said(FACTS[_i][0], FACTS[_i][1], 2024), FACTS[_i][2]);
}

TEST_EACH(the_mysterys_truth_is_the_reports, 6) {
    bool is_loaded = json_is_true(testing_at(testing_json("mystery --seed %d", _i), "loaded"));
    ck_assert_str_eq(said("mystery", "{truth}", _i), is_loaded ? "loaded" : "fair");
}

TEST(a_steps_own_seed_outranks_the_lessons) {
    ck_assert_str_eq(said("roll --rolls 100 --seed 2024", "{count of 7}", 1), "20");
}

TEST(a_comma_within_a_number_does_not_split_a_choice) {
    ASSERT_HAS(teach("ask: A\npredict: 10, 1,000\n", 1).out, "are \"10\" and \"1,000\".");
    ASSERT_HAS(teach("ask: A\npredict: 10,100\n", 1).out, "are \"10\" and \"100\".");
}

TEST(dice_that_go_by_letters_are_named_in_the_vote) {
    testing_write("mine.txt", "dice: Red = d4\ndice: Rose = d6\nask: A\npredict: result\n"
                              "run: compare Red Rose\nanswer: {better}\n");
    ASSERT_HAS(testing_shell("boxcars lessons mine.txt --format markdown").out, "| A (Red) |");
    ASSERT_HAS(testing_shell("boxcars lessons mine.txt").out, "Answer: B (Rose)\n");
}

TEST(a_step_with_only_an_answer_gives_it) {
    ASSERT_HAS(teach("ask: A\npredict: yes, no\nanswer: no\n", 1).out, "Answer: no\n");
}

TEST(an_answer_that_is_luck_says_so_and_names_every_tie) {
    ASSERT_HAS(teach("ask: A\nrun: roll --rolls 2\nanswer: {commonest}\n", 1).out,
               "This time: 4 and 12\n");
}

TEST(named_dice_may_have_a_comment) {
    ASSERT_HAS(teach("dice: Mine = let a = d6 # first; a + 1\nask: A\nrun: odds Mine\n"
                     "say: Mean: {mean}\n",
                     1)
                   .out,
               "Mean: 4.50\n");
}

TEST(a_typed_name_may_start_from_the_home_folder) {
    testing_write("mine.txt", "ask: Found?\n");
    ASSERT_HAS(testing_shell("printf '8\\n~/mine.txt\\n' | HOME=$PWD boxcars --name A").out,
               "Found?");
}

TEST(a_lessons_text_cannot_command_the_terminal) {
    const char *text = "title: a\033[2Jb\nask: %s\033]0;x\a\npredict: \033[1m, b\nsay: \033c\n";
    ASSERT_HAS(teach(text, 1).out, "a\\x1b[2Jb\nStep 1 of 1\n%s\\x1b]0;x");
    outcome_type outcome =
        testing_shell("for o in '' --source '--format html' '--format markdown --answers'; do "
                      "boxcars lessons mine.txt $o || exit; done");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_LACKS(outcome.out, "\033");
}

static const char *const EXPERIMENTS[] = {"roll",          "odds",    "match", "wait",
                                          "compare d4 d6", "mystery", "race"};

TEST_EACH(every_fact_is_in_the_manual, LENGTH_OF(EXPERIMENTS)) {
    const char *manual = testing_read(testing_project_file("docs/lesson-files.md"));
    const char *message = teach(testing_text("ask: A\nrun: %s\nsay: {x}", EXPERIMENTS[_i]), 1).err;
    int facts = 0;
    for (const char *at = strstr(message, "It has"); (at = strchr(at + 1, '{')) != NULL; facts++) {
        ASSERT_HAS(manual, testing_text("`%.*s}`", (int)strcspn(at, "}"), at));
    }
    ck_assert_int_gt(facts, 6);
}

TEST(the_example_in_the_teaching_guide_is_a_lesson) {
    outcome_type outcome =
        testing_shell("sed -n '/^   title:/,/^   ```/s/^   //p' '%s' | grep -v '```' >mine.txt; "
                      "boxcars lessons mine.txt",
                      testing_project_file("docs/teaching.md"));
    ASSERT_HAS(outcome.out, "10 of them do, so its odds are 27.78%.");
}

/* Any line may be lost, doubled or moved. What is left is taught, or refused with a line in it. */
TEST(shuffled_lines_are_taught_or_refused) {
    testing_seed(14);
    int opened = 0;
    for (int round = 0; round < 150; round++) {
        const char *source =
            built_in_lessons[testing_random(lesson_shelf_count(built_in_lessons))].text;
        const char *lines[2];
        for (size_t i = 0; i < LENGTH_OF(lines); i++) {
            lines[i] = strchr(source + testing_random((int)strlen(source)), '\n');
        }
        testing_write("mine.txt",
                      testing_text("ask: A\n%.*s%s", (int)(lines[0] - source), source, lines[1]));
        lesson_type lesson;
        problem_type problem;
        if (lesson_shelf_read("mine.txt", &lesson, &problem) &&
            lesson_check(&lesson, NULL, &problem)) {
            opened++;
        } else {
            ASSERT_HAS(problem.message, "mine.txt, line ");
        }
        lesson_free(&lesson);
    }
    ck_assert(opened > 10 && opened < 140);
}

TEST(a_lesson_may_name_rows_and_columns_as_csv_does) {
    ck_assert_str_eq(said("odds '3 coins'", "{odds of 1 heads, 2 tails}", 1), "37.50%");
    ck_assert_str_eq(said("odds '3 coins'", "{odds of 1 head, 2 tails}", 1), "37.50%");
    ck_assert_str_eq(said("odds d6*d6", "{total of 12} is {product of 12}", 1), "12 is 12");
    outcome_type outcome = teach("ask: Well?\npredict: result\nrun: odds '2 coins'\n"
                                 "select: 1 heads, 1 tails\nanswer: 1 heads, 1 tails\n",
                                 1);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_HAS(outcome.out, "Answer: 1 head, 1 tail\n");
}

TEST(a_step_or_a_whole_lesson_can_have_its_chances_as_fractions) {
    ck_assert_str_eq(said("odds --numbers fraction", "{odds of 7}", 1), "6/36");
    ck_assert_str_eq(said("compare d4 d6 --numbers fraction", "{better odds}", 1), "14/24");
    testing_write("mine.txt", "ask: Well?\nrun: odds\nsay: It is {odds of 7}.\n");
    ASSERT_HAS(testing_shell("boxcars lessons mine.txt --numbers decimal").out, "It is 0.1667.");
}
