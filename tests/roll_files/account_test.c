/* Every line is a roll, a heading, or named as left out; and a summary is one only if it is true.
 */
#include "testing.h"

#include <stdlib.h>
#include <string.h>

#define NUMBERED "Trial,Roll\n1,3\n2,6\n3,1\n4,5\n5,2\n"
#define NUMBERED_COUNTS "1:1 2:1 3:1 5:1 6:1"
#define WIDE "Face,1,2,3,4,5,6\nAnn,4,7,5,9,2,3\n"
#define WIDE_COUNTS "1:4 2:7 3:5 4:9 5:2 6:3"

/* Lists the lines that a report has left out, as in "summary 5 6; blank 2". */
static const char *left_out(json_t *report) {
    text_type text = {0};
    json_t *kinds = testing_at(report, "files.0.left_out");
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        json_t *kind = json_array_get(kinds, i);
        text_add(&text, "%s%s", i > 0 ? "; " : "", STRING_AT(kind, "reason"));
        for (size_t j = 0; j < json_array_size(testing_at(kind, "lines")); j++) {
            text_add(&text, " %d", (int)INTEGER_AT(kind, testing_text("lines.%zu", j)));
        }
    }
    return testing_keep(text_take(&text));
}

static const struct {
    const char *options;
    const char *content;
    const char *counts;
    const char *left_out;
} FILES[] = {
    {"--dice d6", "Name,Roll\nAnn,3\nMin,4\nBo,5\nTheora,2\nCy,6\n", "2:1 3:1 4:1 5:1 6:1", ""},
    {"--dice d6", "Name,Roll\nAnn,3\nBo,5\nMin,3\nMax,5\nCy,6\n", "3:2 5:2 6:1", ""},
    {"--dice d6", "Name,Roll\nAnn,3\nBo,5\nMin,4\n", "3:1 4:1 5:1", ""},
    {"--dice d6", "Name,Roll\nMin,3\nBo,5\nAl,4\n", "3:1 4:1 5:1", ""},
    {"--dice d6", "Name,Roll\nAnn,3\nBo,5\nMean,4\nCy,1\nAverage Joe,6\n", "1:1 3:1 4:1 5:1 6:1",
     ""},
    {"--dice d6", "Name,Roll\nAnn,3\nBo,5\nMin,3\nTotal,11\n", "3:2 5:1", "summary 5"},
    {"--dice d6",
     "Name,Roll\nAnn,3\nBo,6\nCy,2\nMin,2\nMax,6\nMean,3.67\nMedian,3\nStd dev,2.08\nCount,3\n",
     "2:1 3:1 6:1", "summary 5 6 7 8 9 10"},
    {"--dice d20", "Name,Roll\nA,3\nB,4\nSubtotal,7\nC,9\nD,1\nSubtotal,10\nGrand total,17\n",
     "1:1 3:1 4:1 9:1", "summary 4 7 8"},
    {"--dice d20", "Name,Roll\nTotal,12\nA,3\nB,9\n", "3:1 9:1", "summary 2"},
    {"--dice d6", "Trial,Red,Blue\n1,6,2\n2,4,4\n3,1,6\nTotal,11,12\nAverage,3.7,4\n",
     "1:1 2:1 4:2 6:2", "summary 5 6"},
    {"--dice 2d6", "Trial,Red,Blue\n1,6,2\n2,4,4\n3,1,6\n4,1,1\nTotal,12,13\n", "2:1 7:1 8:2",
     "summary 6"},
    {"--dice d3", "Face,Count\n1,10\n2,20\n3,30\nTotal,60\nMean,2.33\n", "1:10 2:20 3:30",
     "summary 5 6"},
    {"--dice d3",
     "Name,1,2,3\nMin,8,12,9\nBo,7,11,12\nMax,9,9,9\nAll,24,32,30\nExpected,29,29,29\n%,28,37,35\n",
     "1:24 2:32 3:30", "summary 5 6 7"},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,7,11,12\nTotal,16,25,24\n", "1:15 2:23 3:21",
     "summary 4"},
    {"--dice d3", "Name,1,2,3\nTotal,15,23,21\nA,8,12,9\nB,7,11,12\n", "1:15 2:23 3:21",
     "summary 2"},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,0,0,0\nC,8,12,9\n", "1:16 2:24 3:18", ""},
    /* Footers are set off from numbered rolls, and end the table. */
    {"--dice d6", NUMBERED "\nSixes,1\nPeriod,3\nRoom,112\nSigned,Al\n", NUMBERED_COUNTS,
     "footer 8 9 10 11; blank 7"},
    {"--dice d6", NUMBERED "Minimum,1\nSpannweite,5\n", NUMBERED_COUNTS, "summary 7; footer 8"},
    {"--dice d6", NUMBERED "\nagain,4\n6,2\n", "1:1 2:2 3:1 4:1 5:1 6:1", "blank 7"},
    {"--dice d6", NUMBERED "\nMarch 12,4\nExtra roll,4\nMin,4\n", "1:1 2:1 3:1 4:3 5:1 6:1",
     "blank 7"},
    {"--dice d6", NUMBERED "\nNat 1s,1\nHäufigste,3\n", NUMBERED_COUNTS, "footer 8 9; blank 7"},
    {"--dice d6", NUMBERED "Teacher,4\n", "1:1 2:1 3:1 4:1 5:1 6:1", ""},
    {"--dice d6", "Name,Roll\nAl,6\nBo,2\n\nNumber of sixes,1\n", "2:1 6:1", "footer 5; blank 4"},
    {"--dice d6", "Name,Roll\nAl,6\nBo,2\n\nCy,1\n", "1:1 2:1 6:1", "blank 4"},
    /* Rows that are worked out from counts, under labels in any language. */
    {"--dice d6", WIDE "x mal n,4,14,15,36,10,18\n", WIDE_COUNTS, "summary 3"},
    {"--dice d6", WIDE "Anteil,13,23,17,30,7,10\n", WIDE_COUNTS, "summary 3"},
    {"--dice d6", WIDE "kumuliert,4,11,16,25,27,30\n", WIDE_COUNTS, "summary 3"},
    {"--dice d6", WIDE "Erwartet,5,5,5,5,5,5\n", WIDE_COUNTS, "summary 3"},
    {"--dice d2", "Name,1,2\nAl,16,14\nBo,11,19\nChi,15,15\n", "1:42 2:48", ""},
    {"--dice d6", WIDE "Chi,5,5,5,5,5,5\n", "1:9 2:12 3:10 4:14 5:7 6:8", ""},
    {"--dice d3",
     "Name,1,2,3\nA,1,2,3\nB,2,2,2\nTable 1 total,3,4,5\nC,4,1,1\nD,0,3,3\nTable 2 total,4,4,4\n",
     "1:7 2:8 3:9", "summary 4 7"},
    /* No table is a title for the one below it. */
    {"--dice d6", "Red\n" WIDE "\nBlue\nFace,1,2,3,4,5,6\nAl,1,1,0,0,0,9\n",
     "1:5 2:8 3:5 4:9 5:2 6:12", "no_roll 5; title 1; blank 4"},
    {"--dice d6", WIDE "\nBlue,1,2,3,4,5,6\nAl,1,1,0,0,0,9\n", "1:5 2:8 3:5 4:9 5:2 6:12",
     "blank 3"},
    {"--dice d6", WIDE "Bo,3,4,5,6,7,8\nCy,1,1,0,0,0,9\n", "1:8 2:12 3:10 4:15 5:9 6:20", ""},
    {"--dice d20",
     "Trial,1,2,3,4\nResult,9,3,17,3\nTrial,5,6,7,8\nResult,20,1,9,9\nTrial,9,10,11\nResult,2,1,"
     "2\n",
     "1:2 2:2 3:2 9:3 17:1 20:1", ""},
    {"--dice d20", "Session 1\n7\n19\n\nSession 2\n4\n7\n", "4:1 7:2 19:1", "title 1; blank 4"},
    {"--dice d20 --skip-bad", "March 8\n7 19 3\nApril 2\n4 7 1\n", "1:1 3:1 4:1 7:2 19:1",
     "skipped 3; title 1"},
    {"--dice d6 --where Day=Mon --skip-bad",
     "Our dice\n\nDay,Roll,Note\n# by "
     "Al\nMon,3,\"two\nlines\"\nTue,4\nMon,,lost\nMon,9\nDay,Roll,Note\n,,\nMon,1\n",
     "1:1 3:1", "skipped 9; no_roll 8; filtered 7; title 1; comment 4; blank 2 11"},
};

static void check_lines_add_up(json_t *report, const char *content) {
    json_int_t lines = 0;
    for (; *content != '\0'; content++) {
        if (*content == '\n') {
            lines++;
        }
    }
    json_t *file = testing_at(report, "files.0");
    json_int_t sum = INTEGER_AT(file, "roll_lines") + INTEGER_AT(file, "heading_lines");
    for (size_t i = 0; i < json_array_size(testing_at(file, "left_out")); i++) {
        sum += INTEGER_AT(file, testing_text("left_out.%zu.count", i));
    }
    ck_assert_int_eq(sum, lines);
    ck_assert_int_eq(INTEGER_AT(file, "lines"), lines);
}

TEST_EACH(each_line_that_is_left_out_is_named, LENGTH_OF(FILES)) {
    testing_write("file", FILES[_i].content);
    json_t *report = testing_json("check file %s", FILES[_i].options);
    ck_assert_str_eq(testing_counts(report), FILES[_i].counts);
    ck_assert_str_eq(left_out(report), FILES[_i].left_out);
    check_lines_add_up(report, FILES[_i].content);
}

TEST(the_report_names_lines_and_columns_that_it_left_out) {
    testing_write(
        "file",
        "Our dice\nName,Age,Roll\nAnn,12,3\nBo,11,\nTotal,9,4\nCy,12,6\nDi,12,1\nSum,56,14\n");
    const char *report = testing_shell("boxcars check file --dice d6").out;
    ASSERT_HAS(report, "Left out 3 of the 8 lines of file: 1 of totals or averages (line 8); 1 "
                       "with no roll (line 4); 1 of title above the data (line 1).");
    ASSERT_HAS(report, "Left out the numbers in column \"Age\" of file.");
    ASSERT_HAS(report, "Line 5 of file looks like a summary");
}

static const struct {
    const char *content;
    const char *reason;
    int line;
    const char *words;
} DOUBTS[] = {
    {"Name,Roll\nAl,3\nTotal,4\nBo,1\n", "summary", 3, "looks like a summary"},
    {"Face,1,2,3,4,5,6\nAl,9,4,8,12,10,7\nBo,18,8,16,24,20,14\n", "summary", 3,
     "looks like a summary"},
    {NUMBERED "Sixes,1\n", "unnumbered", 7, "is not numbered as the others are"},
    {WIDE "Blue,1,2,3,4,5,6\n", "header", 3, "has the same numbers as the header"},
    {WIDE "300,47,55,44,53,48,53\n3000,489,512,503,478,521,497\n", "running", 4,
     "ends a table whose counts only ever grow"},
    {"Roll,Note\n3,\"saw\n4,5\"\n6,x\n", "quoted", 3, "is inside quotation marks"},
};

TEST_EACH(a_line_that_may_have_been_misread_is_owned_up_to, LENGTH_OF(DOUBTS)) {
    testing_write("file", DOUBTS[_i].content);
    json_t *doubts = testing_at(testing_json("check file --dice d6"), "files.0.doubts");
    ck_assert_uint_eq(json_array_size(doubts), 1);
    ck_assert_str_eq(STRING_AT(doubts, "0.reason"), DOUBTS[_i].reason);
    ck_assert_int_eq(INTEGER_AT(doubts, "0.line"), DOUBTS[_i].line);
    ASSERT_HAS(testing_shell("boxcars check file --dice d6").out,
               testing_text("Line %d of file %s", DOUBTS[_i].line, DOUBTS[_i].words));
}

TEST_EACH(a_column_that_is_worked_out_from_its_neighbours_is_no_die, 4) {
    testing_seed(_i);
    text_type file = {0};
    text_add(&file, "Erster,Zweiter,Dritter\n");
    for (int row = 0; row < 20; row++) {
        int first = testing_random(6) + 1;
        int second = testing_random(6) + 1;
        int thirds[] = {LARGER(first, second), SMALLER(first, second), abs(first - second),
                        testing_random(6) + 1};
        text_add(&file, "%d,%d,%d\n", first, second, thirds[_i]);
    }
    testing_write("file", testing_keep(file.bytes));
    json_t *report = testing_json("check file --dice d6");
    ck_assert_int_eq(INTEGER_AT(report, "rolls"), _i < 3 ? 40 : 60);
    ck_assert_uint_eq(json_array_size(testing_at(report, "files.0.columns_left_out")),
                      _i < 3 ? 1 : 0);
}

TEST(a_die_that_follows_its_total_is_no_difference) {
    testing_shell(
        "{ echo Total,Red,Blue; for i in {1..18}; do a=$((i %% 6 + 1)) b=$((i * i %% 5 + 1)); "
        "echo $((a + b)),$a,$b; done; } >file");
    ck_assert_int_eq(INTEGER_AT(testing_json("check file --dice d6"), "rolls"), 36);
    ck_assert_int_eq(INTEGER_AT(testing_json("check file --dice 2d6"), "rolls"), 18);
}

/* The files are long enough to pass the sample, and so to take the short cut for lines that come
 * again. */
TEST_EACH(any_mixture_of_lines_adds_up, 6) {
    static const char *const names[] = {"Ann", "Min", "Max", "Zoë", "\"Cy, junior\"", "Mean"};
    static const char *const others[] = {"", "# a remark", "Name,Roll", "Di,", ",,"};
    testing_seed(_i);
    text_type file = {0};
    int counts[6] = {0};
    int sum = 0;
    text_add(&file, "Name,Roll\nAl,1\n");
    for (int line = 0; line < 3000; line++) {
        int face = testing_random(6);
        if (testing_random(20) == 0) {
            /* The odd line comes after an ordinary pupil, since a true Min that ends a table is a
             * summary. */
            text_add(&file, "Al,%d\n%s\n", face + 1, others[testing_random(LENGTH_OF(others))]);
        } else {
            text_add(&file, "%s,%d\n", names[testing_random(LENGTH_OF(names))], face + 1);
        }
        counts[face]++;
        sum += face + 1;
    }
    text_add(&file, "Al,1\nTotal,%d\n", sum + 2);
    counts[0] += 2;
    testing_write("file", testing_keep(file.bytes));
    json_t *report = testing_json("check file --dice d6 --by name");
    json_int_t in_groups = 0;
    for (int face = 0; face < 6; face++) {
        ck_assert_int_eq(INTEGER_AT(report, testing_text("totals.%d.count", face)), counts[face]);
    }
    for (size_t i = 0; i < json_array_size(testing_at(report, "groups")); i++) {
        in_groups += INTEGER_AT(report, testing_text("groups.%zu.rolls", i));
    }
    ck_assert_int_eq(in_groups, 3002);
    check_lines_add_up(report, file.bytes);
}

TEST(lines_that_differ_only_in_a_row_number_are_alike_unless_that_is_asked_about) {
    testing_shell("{ echo Day,Roll; for i in {1..900}; do echo $((i %% 3)),$((i %% 2 + 1)); done; "
                  "echo ,1; } >file");
    ck_assert_str_eq(testing_counts(testing_json("check file --dice d2")), "1:451 2:450");
    ck_assert_str_eq(testing_counts(testing_json("check file --dice d2 --where day=1")),
                     "1:150 2:150");
    ck_assert_int_eq(INTEGER_AT(testing_json("check file --dice d2 --by day"), "groups.2.rolls"),
                     300);
}
