/* Every line is a roll, a heading, or named as left out.
 */
#include "testing.h"

#define NUMBERED "Trial,Roll\n1,3\n2,6\n3,1\n4,5\n5,2\n"

#define WIDE "Face,1,2,3,4,5,6\nAnn,4,7,5,9,2,3\n"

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
    {"--dice d6", "Name,Roll\nAnn,3\nBo,5\nMin,3\nTotal,11\n", "3:2 5:1", "summary 5"},
    {"--dice d20", "Name,Roll\nA,3\nB,4\nSubtotal,7\nC,9\nD,1\nSubtotal,10\nGrand total,17\n",
     "1:1 3:1 4:1 9:1", "summary 4 7 8"},
    {"--dice 2d6", "Trial,Red,Blue\n1,6,2\n2,4,4\n3,1,6\n4,1,1\nTotal,12,13\n", "2:1 7:1 8:2",
     "summary 6"},
    {"--dice d3", "Face,Count\n1,10\n2,20\n3,30\nTotal,60\nMean,2.33\n", "1:10 2:20 3:30",
     "summary 5 6"},
    {"--dice d6", "Trial,Die 1,Die 2\n1,6,2\n2,4,4\n3,1,6\nTotal,11,12\nAverage,3.7,4\n",
     "1:1 2:1 4:2 6:2", "summary 5 6"},
    {"--dice d3", "Augen,Anzahl\n1,10\n2,20\n3,30\nZusammen,60\n", "1:10 2:20 3:30", "summary 5"},
    {"--dice d3", "Name,1,2,3\n---,---,---,---\nA,8,12,9\nB,-,-,-\n", "1:8 2:12 3:9",
     "no_roll 4; rule 2"},
    {"--dice d6 --lines 3-4", NUMBERED, "1:1 6:1", "unchosen 2 5 6"},
    {"--dice d6", "Name,Roll\nAl,6\nBo,2\n\nCy,1\n", "1:1 2:1 6:1", "blank 4"},

    {"--dice d2", "Name,1,2\nAl,16,14\nBo,11,19\nChi,15,15\n", "1:42 2:48", ""},
    {"--dice d3",
     "Name,1,2,3\nA,1,2,3\nB,2,2,2\nTable 1 total,3,4,5\nC,4,1,1\nD,0,3,3\nTable 2 total,4,4,4\n",
     "1:7 2:8 3:9", "summary 4 7"},

    {"--dice d6", WIDE "Bo,3,4,5,6,7,8\nCy,1,1,0,0,0,9\n", "1:8 2:12 3:10 4:15 5:9 6:20", ""},
    {"--dice d20",
     "Trial,1,2,3,4\nResult,9,3,17,3\nTrial,5,6,7,8\nResult,20,1,9,9\nTrial,9,10,11\nResult,2,1,"
     "2\n",
     "1:2 2:2 3:2 9:3 17:1 20:1", ""},
    {"--dice d20", "Session 1\n7\n19\n\nSession 2\n4\n7\n", "4:1 7:2 19:1", "title 1; blank 4"},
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
        "file", "Our dice\nName,Age,Roll\nAnn,12,3\nBo,11,\nAl,9,4\nCy,12,6\nDi,12,1\nSum,56,14\n");
    const char *report = testing_shell("boxcars check file --dice d6").out;
    ASSERT_HAS(report, "Left out 3 of the 8 lines of file: 1 of totals or averages (line 8); 1 "
                       "with no roll (line 4); 1 of title above the data (line 1).");
    ASSERT_HAS(report, "Left out the numbers in column \"Age\" of file.");
    testing_write("file", "Die 1,Die 2\n3,n/a\n4,2\n-,1\n");
    ASSERT_HAS(testing_shell("boxcars check file --dice d6").out,
               "Left out 2 cells with no value, such as n/a, on lines 2 and 4 of file.");
}

/* The files are long enough to pass the sample, and so to take the short cut for lines that come
 * again. */
TEST_EACH(any_mixture_of_lines_adds_up, 6) {
    static const char *const names[] = {"Ann", "Min", "Max", "Zoë", "\"Cy, junior\"", "Theora"};
    static const char *const others[] = {"", "# a remark", "Name,Roll", "Di,NA", ",,"};
    testing_seed(_i);
    text_type file = {0};
    int counts[6] = {0};
    int sum = 0;
    text_add(&file, "Name,Roll\nAl,1\n");
    for (int line = 0; line < 3000; line++) {
        int face = testing_random(6);
        if (testing_random(20) == 0) {
            /* The odd line comes after an ordinary pupil, since Min and Max at the end of a table
             * get a question. */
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
                  "echo ,1; echo 1,2; } >file");
    ck_assert_str_eq(testing_counts(testing_json("check file --dice d2")), "1:451 2:451");
    ck_assert_str_eq(testing_counts(testing_json("check file --dice d2 --where day=1")),
                     "1:150 2:151");
    ck_assert_int_eq(INTEGER_AT(testing_json("check file --dice d2 --by day"), "groups.2.rolls"),
                     300);
}
