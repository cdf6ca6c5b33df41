#include "console.h"

#include <signal.h>
#include <unistd.h>

static outcome_type type_rolls(const char *lines, const char *options) {
    return testing_shell("printf '%s' | boxcars check --plain rolls.txt %s", lines, options);
}

TEST(typed_rolls_are_kept_in_format_version_1) {
    outcome_type outcome = type_rolls("7\\n3 4\\n13\\n3 9\\n12\\nundo\\n2\\n", "--dice 2d6");
    ASSERT_HAS(outcome.out, "\"13\" cannot come up. Type 2 to 12, or the face of each die.");
    ASSERT_HAS(outcome.out, "\"3 9\" cannot come up");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: 2d6\n7\n7\n2\n");
    type_rolls("undo\\n5\\n", "");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: 2d6\n7\n7\n5\n");
}

TEST(exploding_dice_record_their_depth) {
    type_rolls("18\\n", "--dice 'd6!' --depth 2");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6!\n# depth: 2\n18\n");
    ck_assert_int_eq(INTEGER_AT(testing_json("check rolls.txt"), "totals.15.count"), 1);
}

TEST(a_file_edited_by_hand_is_continued_in_its_own_style) {
    testing_write("rolls.txt", "# dice: d6\r\n# mine\r\n4");
    ASSERT_HAS(type_rolls("5\\nundo\\nundo\\nundo\\n6\\n", "").out, "no roll to undo");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6\r\n# mine\r\n6\r\n");
}

TEST(a_file_in_another_layout_is_never_changed) {
    static const char tally[] = "face,count\n1,10\n2,20\n";
    testing_write("rolls.txt", tally);
    ASSERT_HAS(type_rolls("2\\nundo\\n", "--dice d2").out, "30 rolls");
    ck_assert_str_eq(testing_read("rolls.txt"), tally);
}

TEST(a_failed_start_leaves_no_file) {
    ck_assert_int_eq(type_rolls("", "").status, 2);
    ck_assert_int_ne(access("rolls.txt", F_OK), 0);
}

TEST(a_full_disk_leaves_no_half_roll) {
    /* The limit is 1,024 bytes, and the file has room for just one of the next roll's three. */
    testing_shell("{ echo '# dice: 2d6'; yes 12 | head -n 337; } >rolls.txt");
    const char *before = testing_read("rolls.txt");
    outcome_type outcome = testing_shell(
        "echo 12 | (ulimit -f 1; boxcars check --plain rolls.txt; echo status $?) | cat");
    ASSERT_HAS(outcome.out, "status 1");
    ASSERT_HAS(outcome.out, "Cannot write rolls.txt");
    ASSERT_HAS(outcome.out, "337 rolls");
    ck_assert_str_eq(testing_read("rolls.txt"), before);
}

TEST(a_roll_that_was_shown_survives_a_kill_and_the_file_is_locked_till_then) {
    console_start("check -i rolls.txt --dice d6");
    console_expect("Roll 1:");
    console_type("4\r6\r");
    console_expect("Roll 3:");
    outcome_type second = type_rolls("1\\n", "");
    ck_assert_int_eq(second.status, 1);
    ASSERT_HAS(second.err, "in use");
    console_signal(SIGKILL);
    console_hang_up();
    ck_assert_int_eq(type_rolls("1\\n", "").status, 0);
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6\n4\n6\n1\n");
}

TEST(a_roll_is_refused_once_the_file_has_been_replaced) {
    console_start("check -i rolls.txt --dice d6");
    console_expect("Roll 1:");
    testing_shell("cp rolls.txt edited && mv edited rolls.txt");
    console_type("4\r");
    console_expect("moved or replaced");
    console_expect("Roll 1:");
    console_quit();
}

TEST(a_blank_line_does_not_end_the_typing) {
    type_rolls("1\\n\\n3\\ndone\\n4\\n", "--dice d6");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6\n1\n3\n");
}

TEST(a_file_read_as_another_layout_is_not_added_to) {
    testing_write("rolls.txt", "# dice: d6\n1\n4\n");
    type_rolls("5\\n", "--layout wide");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6\n1\n4\n");
}

TEST(the_form_repeats_a_run_from_the_command_line) {
    testing_write("a.txt", "# dice: d6!\n# depth: 3\n1\n2\n");
    testing_write("b.txt", "3\n4\n5\n");
    console_start("check -i a.txt b.txt --dice 'd6!'");
    console_expect("5 rolls");
    console_type("e");
    console_expect("a.txt, b.txt");
    console_type("\r");
    console_expect("read only");
    console_expect("2 files");
    console_type("2\rf");
    console_expect("finished");
    console_type("sb.txt\r");
    console_expect("holds the rolls themselves");
    console_type(KEY_ESCAPE);
    console_expect("finished");
    console_quit();
}

static const char *const EDITS[] = {"echo 2 >>rolls.txt",
                                    "printf 5 | dd of=rolls.txt bs=1 seek=11 conv=notrunc"};

TEST_EACH(nothing_is_undone_or_added_once_the_file_has_been_edited_in_place, LENGTH_OF(EDITS)) {
    console_start("check -i rolls.txt --dice d6");
    console_type("4\r");
    console_expect("Roll 2:");
    testing_shell("%s", EDITS[_i]);
    const char *edited = testing_read("rolls.txt");
    console_type("u");
    console_expect("changed by another program");
    console_type("6\r");
    console_quit();
    ck_assert_str_eq(testing_read("rolls.txt"), edited);
}

TEST(two_pastes_never_join) {
    console_start("check -i rolls.txt --dice d20");
    console_expect("Roll 1:");
    console_type("\033[200~5\r17\r1\033[201~\033[200~4\r9\r\033[201~");
    console_expect("Roll 6:");
    console_type("\033[200~1\033[201~\033[200~2\033[201~\r");
    console_expect("Roll 8:");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d20\n5\n17\n1\n4\n9\n1\n2\n");
    console_quit();
}

TEST(a_number_may_be_spelled_out_and_its_first_letter_is_still_a_shortcut) {
    console_start("check -i rolls.txt --dice d8");
    console_expect("Roll 1:");
    console_type("six\rone\reight\rseven\r");
    console_expect("Roll 5:");
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d8\n6\n1\n8\n7\n");
    console_type("oops\r");
    console_expect("\"oops\" cannot come up");
    console_type("s");
    console_expect("Save this result");
    console_type(KEY_ESCAPE);
    console_expect("Roll 5:");
    console_quit();
}

TEST(a_slow_start_holds_no_lock_to_be_left_behind) {
    console_hold("odds");
    console_start("--name Sam");
    console_type("6100d100kh50\r");
    console_expect("Esc cancel");
    ck_assert_int_ne(access("rolls.txt", F_OK), 0);
    console_type(KEY_ESCAPE);
    console_expect("Cancelled");
    console_release("odds");
    console_type("d6\r");
    console_expect("Roll 1:");
    console_type("4\r");
    console_expect("Roll 2:");
    console_quit();
    ck_assert_str_eq(testing_read("rolls.txt"), "# dice: d6\n4\n");
}

TEST(piped_rolls_that_cannot_be_stored_fail_the_command) {
    /* Root may write to any file, so it gives that power up. */
    const char *boxcars =
        geteuid() == 0
            ? "setpriv --bounding-set -dac_override --inh-caps -dac_override \"$BOXCARS\""
            : "boxcars";
    testing_shell("printf '# dice: d6\\n3\\n' >rolls.txt; chmod a-w rolls.txt");
    outcome_type outcome = testing_shell("echo 4 | %s check --plain rolls.txt", boxcars);
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(
        outcome.err,
        "Cannot add rolls to rolls.txt: it is read-only. Nothing was stored, from \"4\" on.");
    ck_assert_int_eq(testing_shell("echo done | %s check --plain rolls.txt", boxcars).status, 0);
    testing_write("tally.csv", "face,count\n1,10\n2,20\n");
    ck_assert_int_eq(testing_shell("echo 2 | boxcars check --plain tally.csv --dice d2").status, 1);
}
