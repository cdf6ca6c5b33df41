/* Check, with dice whose results are words. */
#include "console.h"
#include "offers_tried.h"

#include <string.h>

#define COIN "--dice coin"
#define COINS "--dice '2 coins'"
#define SPINNER "--dice 'spinner{red,white,blue}'"

typedef struct {
    const char *options;
    const char *content;
    const char *expected;
} example_type;

static const example_type CLEAN[] = {
    {COIN, "Trial,Result\n1,heads\n2,tails\n3,tails\n4,heads\n5,tails\n6,tails\n", "1:2 2:4"},
    {COIN, "H,T,T,H,T\nT,T,H,T,T\nH,H,T,T,H\n", "1:6 2:9"},
    {COINS, "First,Second\nH,T\nT,T\nT,H\nH,H\nT,T\n", "1:1 2:2 3:2"},
    {SPINNER, "Colour,Count\nblue,10\nred,10\nwhite,20\n", "1:10 2:20 3:10"},
    {COIN, "Pupil,Heads,Tails\nAnn,12,8\nBo,9,11\n", "1:21 2:19"},
};

static const char *const SAVED_AS[] = {
    "cat",
    "tr , ';'",
    "tr , '\\t'",
    "tr , ' '",
    "tr , '|'",
    "sed 's/,/ , /g; s/$/ /'",
    "sed 's/$/\\r/'",
    "iconv -t UTF-16",
    "sed -E 's/([^,]+)/\"\\1\"/g'",
    "{ printf 'Heads or tails, class 7B\\n\\n'; cat; }",
    "{ printf 'Our results,,\\n,,\\n'; cat; }",
    "sed G",
    "sed 's/^/,/; s/$/,,/'",
    "tr a-z A-Z",
    "tr A-Z a-z",
    "sed '$a Total,,'",
};

TEST_EACH(every_layout_of_words_reads_the_same_however_it_was_saved,
          LENGTH_OF(CLEAN) * LENGTH_OF(SAVED_AS)) {
    const example_type *clean = &CLEAN[(size_t)_i % LENGTH_OF(CLEAN)];
    testing_write("clean", clean->content);
    testing_shell("cat clean | %s >saved", SAVED_AS[(size_t)_i / LENGTH_OF(CLEAN)]);
    ck_assert_str_eq(testing_counts(testing_json("check saved %s", clean->options)),
                     clean->expected);
}

static const example_type READABLE[] = {
    {COIN, "Heads\n tails \nTAIL\nhead\nhea\nh.\n", "1:4 2:2"},
    {COIN, "Heads or tails\nH T T H H\nT T H H T\n", "1:5 2:5"},
    {COIN, "1,H\n2,T\n", "1:1 2:1"},
    {COIN, "1. heads\n2. tails\n3. tails\n", "1:1 2:2"},
    {COIN, "HTTHHTHTTT\nhhth\n", "1:7 2:7"},
    {COIN, "Name,1,2,3\nAnn,H,T,T\nBo,T,T,H\n", "1:2 2:4"},
    {COIN, "Guess,Result\nH,T\nT,T\nH,H\n", "1:1 2:2"},
    {COIN, "12 heads\n8 tails\n", "1:12 2:8"},
    {"--dice '2 coins'", "Ergebnis,Anzahl\nHH,19\nHT,30\nTH,26\nTT,25\n", "1:19 2:56 3:25"},
    {"--dice '2 coins'", "Outcome,Count\nTwo heads,21\nOne head and one tail,45\nTwo tails,14\n",
     "1:21 2:45 3:14"},
    {COIN, "Our tosses\nName,heads,tails\nGroup 1,139,161\n", "1:139 2:161"},
    {COIN, "Pupil,Side,Number\nAnn,heads,12\nAnn,tails,8\nBo,heads,9\nBo,tails,11\n", "1:21 2:19"},
    {COIN, "Group,Number of heads,Number of tails,Flips\nA,12,8,20\nB,9,11,20\n", "1:21 2:19"},
    {COIN, "Group,H,T\nA,12,8\nB,9,11\nC,10,10\n,31,29\n", "1:31 2:29"},
    {COIN " --where coin=old", "Coin,Side\nold,H\nnew,H\nold,T\nold,T\n", "1:1 2:2"},
    {COIN, "Call,Result\nH,T\nT,T\nH,H\n", "1:1 2:2"},
    {COIN, "Group,Heads,Tails,Edge\nA,12,7,1\nB,9,11,0\n", "1:21 2:18"},
    {COIN " --column 2", "Call,Result\nH,T\nT,T\nH,H\n", "1:1 2:2"},
    {"--dice 'd{\"sky blue\",red}'", "sky blue\nred\nSky Blue\n", "1:2 2:1"},
    {"--dice 'd{красный,синий}'", "Цвет\nКрасный\nСИНИЙ\nс\n", "1:1 2:2"},
    {"--dice 'd{表,裏}'", "表表裏\n表\n", "1:3 2:1"},
    {"--dice 'd{\"10\",J,two}'", "10\nJ\n10\nTwo\n", "1:2 2:1 3:1"},
    {COINS, "Outcome,Count\nHH,10\nHT,12\nTH,9\nTT,11\n", "1:10 2:21 3:11"},
    {COINS, "2 heads\n1 head, 1 tail\n1 heads, 1 tails\n", "1:1 2:2"},
    {"--dice '2 from bag{red:3,blue:2}'", "red,blue\nblue,red\nred,red\n", "1:1 2:2"},
    {"--dice 'count(3 coins, heads)'", "H,T,H\nT,T,T\n", "0:1 2:1"},
    {"--dice 'count(3 coins, heads)'", "Heads,Count\n0,5\n1,14\n2,16\n3,4\n", "0:5 1:14 2:16 3:4"},
    {"--dice doubles", "No,Doubles?\n1,yes\n2,No\n3,n\n4,TRUE\n5,0\n", "0:3 1:2"},
    {"--dice doubles", "No,Result\n1,1\n2,0\n3,0\n4,0\n5,1\n6,0\n", "0:4 1:2"},
    {"--dice doubles", "3,3\n2,5\n1,6\n", "0:2 1:1"},
    {"--dice doubles", "Group,Yes,No\nA,3,5\nB,2,6\n", "0:11 1:5"},
    {"--dice '2d6>=10'", "Die 1,Die 2,Doubles\n3,3,yes\n5,6,no\n1,2,no\n4,6,no\n", "0:2 1:2"},
    {"--dice doubles", "Result,Rained\n1,no\n0,yes\n0,yes\n", "0:2 1:1"},
    {"--dice doubles", "Height,Shoe,Same\n141,36,no\n150,38,yes\n139,35,yes\n", "0:1 1:2"},
    {"--dice '2d6>=10'", "Total,High\n11,yes\n3,no\n6,no\n", "0:2 1:1"},
    {"--dice 'd6>4'", "yes,3\nno,5\n", "0:5 1:3"},
    {"--dice 'd6>4'", "1,yes\n2,no\n3,no\n4,no\n", "0:3 1:1"},
    {"--rules craps", "Game,Win\n1,win\n2,lose\n3,L\n", "1:1 2:2"},
};

TEST_EACH(words_are_read_as_people_write_them, LENGTH_OF(READABLE)) {
    testing_write("file", READABLE[_i].content);
    ck_assert_str_eq(testing_counts(testing_json("check file %s", READABLE[_i].options)),
                     READABLE[_i].expected);
}

static const example_type OFFERED[] = {
    {COIN, "Toss,Result,,Side,Count\n1,H,,Heads,2\n2,T,,Tails,4\n3,T\n4,H\n5,T\n6,T\n", "1:2 2:4"},
    {COIN, "Ann: H, T, H\nBo: T, T, T\n", "1:2 2:4"},
    {COIN, "Toss,H/T\n1,H\n2,T\n3,T\nTotal,3\n\nHeads,1\nTails,2\n", "1:1 2:2"},
    {COIN, "H\nT\nT\nH\nT\nHeads: 2\nTails: 3\n", "1:2 2:3"},
    {COIN, "Heads: 12, Tails: 8\n", "1:12 2:8"},
    {SPINNER, "Team,Colour\nRed,blue\nRed,white\nBlue,red\nBlue,red\n", "1:2 2:1 3:1"},
    {"--dice doubles", "red,blue,Rained\n3,3,no\n5,6,yes\n1,2,yes\n", "0:2 1:1"},
};

TEST_EACH(words_with_several_readings_are_offered_the_right_one, LENGTH_OF(OFFERED)) {
    testing_write("file", OFFERED[_i].content);
    const char *counts = offers_tried("file %s", OFFERED[_i].options).counts;
    ASSERT_HAS(testing_text("| %s |", counts), testing_text("| %s |", OFFERED[_i].expected));
}

static const example_type REFUSED[] = {
    {COIN, "Result\nedge\nH\nT\n", "\"edge\" cannot come up with coin, only heads or tails."},
    {COIN, "1,edge\n2,H\n3,T\n", "line 1, column 2: \"edge\""},
    {COIN, "H,T,X,H\n", "column 3: \"X\""},
    {COIN, "H\nT\nT\nH\nHeads,7\n", "line 5: \"7\" in column 2"},
    {COIN, "Side,Count\nheads,n/a\ntails,12\n", "\"n/a\" is not a count"},
    {COIN, "heads,about 9\ntails,12\n", "\"about 9\" is not a count"},
    {COIN, "Side,Tally\nheads,IIII\ntails,III\n", "\"IIII\" is not a count"},
    {COIN, "Group,Heads,Tails\n", "more than one way"},
    {COIN, "Kopf\nZahl\nZahl\nKopf\n", "--means Kopf=heads --means Zahl=tails"},
    {SPINNER, "green,10\nred,10\nblue,20\n", "\"green\" cannot come up"},
    {"--dice 'd{green,grey}'", "green\ngre\n", "\"gre\" cannot come up"},
    {COINS, "1,H,T\n2,H,X\n3,T,T\n", "\"X\" is not a face of 2 coins, only heads or tails."},
    {COINS, "T\nH\nH\nT\nH\nT\nT\nH\nT\nH\nH\nT\nT\nH\nH\nT\nH\nT\nT\nH\nT\nH\nH\nT\n",
     "--dice coin"},
    {"--dice '2 from bag{red:3,blue:1}'", "red,blue\nblue,blue\n", "and the rest of its row"},
    {"--dice 'let a = 2d6; given a <= 7; a'", "3\n9\n", "only 2 to 7"},
    {"--dice 'average(2d6)'", "3.25\n", "\"3.25\" cannot come up"},
    {COIN, "Heads,Frequency\n0,5\n1,15\n2,14\n3,6\n", "--dice 'count(3 coins, heads)'"},
    {COIN, "Group,Heads\nAnn,12\nBo,9\n", "how many were tossed"},
};

TEST_EACH(a_refusal_names_the_word_and_what_would_do, LENGTH_OF(REFUSED)) {
    testing_write("file", REFUSED[_i].content);
    outcome_type outcome = testing_shell("boxcars check file %s", REFUSED[_i].options);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, REFUSED[_i].expected);
    ASSERT_LACKS(outcome.err, "00000");
}

TEST(names_beside_rolls_are_not_offered_as_faces) {
    testing_write("file", "Name,Roll\nAnn,3\nBo,4\nAnn,2\nBo,6\n");
    ASSERT_LACKS(testing_shell("boxcars check file").err, "spinner");
}

TEST(mixtures_are_not_offered_as_equally_likely) {
    testing_write("file", "Outcome,Count\nTwo heads,12\nOne of each,25\nTwo tails,13\n");
    const char *error = testing_shell("boxcars check file " COINS).err;
    ASSERT_HAS(error, "\"1 head, 1 tail\"");
    ASSERT_LACKS(error, "spinner");
}

TEST(dice_that_are_not_added_are_not_called_a_sum) {
    testing_write("file", "Die 1,Die 2\n1,1\n3,4\n6,6\n");
    ASSERT_HAS(testing_shell("boxcars check file --dice 'highest(2d6)'").out, "made of the faces");
}

TEST(a_long_file_of_words_and_runs_is_counted_whole) {
    testing_shell("for i in $(seq 700); do echo heads; echo T; echo HHHHHHHHT; done >file");
    ck_assert_str_eq(testing_counts(testing_json("check file " COIN)), "1:6300 2:1400");
}

TEST(a_report_names_words_and_has_no_average) {
    testing_write("file", "Pupil,Side,Count\nAnn,H,90\nAnn,T,10\nBo,H,50\nBo,T,50\n");
    json_t *report = testing_json("check file --by pupil " COIN);
    ck_assert_str_eq(STRING_AT(report, "totals.1.label"), "tails");
    ck_assert_double_eq_tol(NUMBER_AT(report, "fit.chi_square"), 32, 1e-9);
    ck_assert(json_is_null(testing_at(report, "average")));
    ck_assert(json_is_null(testing_at(report, "groups.0.average")));
    ck_assert_str_eq(STRING_AT(report, "groups.0.verdict"), "strong");
    const char *all = testing_shell("for view in exactly groups gaps; do "
                                    "for format in table csv markdown svg; do boxcars check file "
                                    "--by pupil " COIN " --view $view --format $format; done; done")
                          .out;
    ASSERT_HAS(all, "heads (140 times, 100 expected)");
    ASSERT_LACKS(all, "Average");
    ASSERT_LACKS(all, "0000000000000");
    ASSERT_LACKS(all, "000,000");
}

TEST(a_report_on_coins_does_not_call_them_dice) {
    testing_write("tosses.txt", "heads\ntails\nheads\n");
    const char *page = testing_shell("boxcars check tosses.txt --dice coin --format markdown").out;
    ASSERT_HAS(page, "Are these coins fair?");
    ASSERT_HAS(page, "Boxcars compared 3 real tosses with the exact odds of ");
    testing_write("rolls.txt", "1\n2\n");
    ASSERT_HAS(testing_shell("boxcars check rolls.txt --dice d6 --format markdown").out,
               "Are these dice fair?");
}

TEST(rules_with_given_are_held_to_the_odds_of_the_kept_rolls) {
    testing_write("file", "HH,10\nHT,20\n");
    json_t *report = testing_json("check file --dice 'let c = 2 coins; given heads in c; c'");
    ck_assert_double_eq_tol(NUMBER_AT(report, "fit.chi_square"), 0, 1e-9);
}

static const example_type TYPED[] = {
    {COIN, "h\\nedge\\nTails\\nH\\nu\\n", "# dice: coin\nheads\ntails\n"},
    {COINS, "ht\\nH H\\nh\\n2 tails\\nundo\\n", "# dice: 2 coins\n1 heads, 1 tails\n2 heads\n"},
    {"--dice doubles", "y\\n0\\n3 3\\n", "# dice: doubles\nyes\nno\nyes\n"},
    {"--dice '2d6>=10'", "y\\n0\\n", "# dice: 2d6>=10\nyes\nno\n"},
    {"--dice 'd{up,\"#2\"}'", "u\\n#2\\n", "# dice: d{up,\"#2\"}\nup\n'#2\n"},
    {"--dice 'if d2=1 then \"a b\" else \"c\"'", "a\\nc\\n",
     "# dice: if d2=1 then \"a b\" else \"c\"\na b\nc\n"},
};

TEST_EACH(typed_words_are_kept_and_can_be_undone_on_another_day, LENGTH_OF(TYPED)) {
    const example_type *typed = &TYPED[_i];
    testing_shell("printf '%s' | boxcars check --plain log %s", typed->content, typed->options);
    ck_assert_str_eq(testing_read("log"), typed->expected);
    json_int_t rolls = INTEGER_AT(testing_json("check log"), "rolls");
    ck_assert_int_gt(rolls, 1);
    ck_assert_int_eq(testing_shell("echo undo | boxcars check --plain log").status, 0);
    ck_assert_int_eq(INTEGER_AT(testing_json("check log"), "rolls"), rolls - 1);
}

TEST(a_class_sheet_is_headed_by_words_and_takes_any_name) {
    outcome_type outcome = testing_shell(
        "printf 'HH: 3 4 5\\n1 2\\n' | boxcars check --plain class.csv --groups 2 " COINS);
    ASSERT_HAS(outcome.out, "(\"2 heads\", \"1 head, 1 tail\" then \"2 tails\")");
    testing_shell("echo 'Table: two: 1 0 2' | boxcars check --plain class.csv");
    ck_assert_str_eq(testing_read("class.csv"), "# dice: 2 coins\n"
                                                "Group,2 heads,\"1 heads, 1 tails\",2 tails\n"
                                                "HH,3,4,5\nTable: two,1,0,2\n");
    ck_assert_str_eq(testing_counts(testing_json("check class.csv")), "1:4 2:4 3:7");
    testing_write("old.csv", "# dice: 2d6>=10\nGroup,0,1\nAnn,9,2\nY,8,1\n");
    ck_assert_str_eq(testing_counts(testing_json("check old.csv")), "0:17 1:3");
}

TEST(on_the_screen_a_letter_that_starts_a_word_is_no_shortcut) {
    console_start("check -i log --dice 'spinner{blue,orange,violet}'");
    console_expect("B big");
    console_type("b\rOrange\rV\rviolet\r");
    console_expect("Spin 5:");
    console_type("u");
    console_expect("Took back the last spin.");
    console_type("x\r");
    console_expect("\"x\" cannot come up. Type blue, orange or violet.");
    console_type("\025V");
    console_expect("v Gaps");
    console_quit();
    ck_assert_str_eq(strchr(testing_read("log"), '\n'), "\nblue\norange\nviolet\n");
}

TEST(on_the_screen_a_class_sheet_asks_for_each_word) {
    console_start("check -i class.csv --groups 2 " COIN);
    console_expect("How many times did Group 1 get heads?");
    console_type("12\r8\r");
    console_expect("How many times did Group 2 get heads?");
    ASSERT_LACKS(console_screen(), "0000");
    console_quit();
    ASSERT_HAS(testing_read("class.csv"), "Group,heads,tails\nGroup 1,12,8\n");
}
