#include "testing.h"

#include "boxcars/roll_files/pasting/pasted_counts.h"

#include <string.h>

enum { GROUPS = 8, AT_NAME = -1 };

/* The rows that a paste has changed, as "Ann=5,4,6 2=1,,3", and after a bar what it left out. For a
 * paste that is refused, an exclamation mark and the message. */
static const char *paste(const char *dice, int column, const char *text) {
    run_type *run = testing_odds(dice, 1, 1);
    const counted_rolls_type *counted = run_dice(run);
    rolled_type rolled = {&counted->expression, .distribution = &counted->distribution};
    static count_grid_type grid;
    grid = (count_grid_type){.totals = rolled.distribution->totals,
                             .column_count = rolled.distribution->length};
    problem_type problem;
    while (grid.row_count < GROUPS) {
        count_grid_add_row(&grid, &problem);
        grid.rows[grid.row_count - 1].name = text_phrase("_");
    }
    paste_place_type place = {0, (size_t)LARGER(column, 0), column == AT_NAME};
    paste_outcome_type outcome;
    text_type shown = {0};
    if (pasted_counts_is_one_value(text, rolled, place.is_at_name)) {
        text_add(&shown, "typed");
    } else if (!pasted_counts_put(text, rolled, place, &grid, &outcome, &problem)) {
        text_add(&shown, "!%s", problem.message);
    } else {
        for (size_t row = 0; outcome.groups > 0 && row <= outcome.last_row; row++) {
            text_add(&shown, "%s", grid.rows[row].name.text);
            for (size_t c = 0; c < grid.column_count; c++) {
                text_add(&shown, c == 0 ? "=" : ",");
                if (grid.rows[row].counts[c] != COUNT_GRID_BLANK) {
                    text_add(&shown, "%d", grid.rows[row].counts[c]);
                }
            }
            text_add(&shown, " ");
        }
        text_add(&shown, "|%s", outcome.left_out.text);
    }
    run_free(run);
    return testing_keep(text_take(&shown));
}

typedef struct {
    const char *dice;
    int column;
    const char *text;
    const char *wanted;
} case_type;

#define A "5,4,6,5,5,5"
#define B "3,7,5,4,6,5"
#define SUM "8,11,11,9,11,10"
#define HEADER "Name,1,2,3,4,5,6\n"
#define BOTH "Ann=" A " Bo=" B " |"
#define TALLY "1,5\n2,4\n3,6\n4,5\n5,5\n6,5\n"

static const case_type TAKEN[] = {
    {"d6", 0, "12\n", "typed"},
    {"d6", 0, "1,149", "typed"},
    {"d6", AT_NAME, "Table 3", "typed"},
    {"d6", AT_NAME, "Smith, Ann\n", "typed"},
    {"d6", 0, "A," A, "A=" A " |"},
    {"d6", AT_NAME, "A 5 4 6 5 5 5", "A=" A " |"},
    {"d6", 3, "Window table 5 4 6 5 5 5\n", "Window table=" A " |"},
    {"d6", 0, "Group 2 5 4 6 5 5 5", "Group 2=" A " |"},
    {"d6", 0, "Red 7: 5, 4, 6, 5, 5, 5", "Red 7=" A " |"},
    {"d6", 0, "Red 1 5 4 6 5 5 5\nRed 2 3 7 5 4 6 5", "Red 1=" A " Red 2=" B " |"},
    {"d6", 0, "\"Smith, A\"," A, "Smith, A=" A " |"},
    {"d6", 0, "Six," A "\nMax," B, "Six=" A " Max=" B " |"},
    {"d6", 0, "1," A "\n2," B, "1=" A " 2=" B " |"},
    {"d6", 0, "1 5 4 6 5 5 5 30\n2 3 7 5 4 6 5 30", "1=" A " 2=" B " |each group's total"},
    {"d6", AT_NAME, "12," A "\n7," B, "12=" A " 7=" B " |"},
    {"d6", 0, "12," A "\n7," B "\nTotal," SUM, "12=" A " 7=" B " |\"Total\""},
    {"d6", 0, "1,Ann," A "\n2,Bo," B, "1 Ann=" A " 2 Bo=" B " |"},
    {"d6", 0, A ",30\n" B ",30", "_=" A " _=" B " |each group's total"},
    {"d6", 0, "Ann 5 4 6 5 5 5 30", "Ann=" A " |each group's total"},
    {"d6", 0, "1,2,3,4,5,6\n" A, "_=" A " |the header"},
    {"d6", 0, "1,2,3,4,5,6\n6,6,6,6,6,6\n6,6,6,6,6,6", "_=6,6,6,6,6,6 _=6,6,6,6,6,6 |the header"},
    {"d6", 0, "1,2,3,4,5,6\nAnn," A "\nBo," B, BOTH "the header"},
    {"d6", 0, "1,2,3,4,5,6\n1," A "\n2," B, "1=" A " 2=" B " |the header"},
    {"d6", 0, ",1,2,3,4,5,6\nAnn," A "\nBo," B "\n," SUM, BOTH "the header and the totals"},
    {"d6", 0, "Ryhmä,1,2,3,4,5,6\nAnn," A "\nBo," B, BOTH "the header"},
    {"d6", 0, "Name,6,5,4,3,2,1\nAnn,5,5,5,6,4,5", "Ann=" A " |the header"},
    {"d6", 0, "Name,2,1,3,4,5,6\nAnn,4,5,6,5,5,5", "Ann=" A " |the header"},
    {"d6", 0, "Twos,Ones,Threes,Fours,Fives,Sixes\n4,5,6,5,5,5", "_=" A " |the header"},
    {"d6", 0, "Name,Face 5,Face 6\nAnn,2,3", "Ann=,,,,2,3 |the header"},
    {"d6", 0, "Face,1,2,3,4,5,6\nFrequency," A, "_=" A " |the header"},
    {"d6", 0, "Name,1,2,3,4,5,6,Note\nAnn," A ",red", "Ann=" A " |the header and \"Note\""},
    {"d6", 0, "Period 3\nName 1 2 3 4 5 6\nAnn 5 4 6 5 5 5", "Ann=" A " |the title and the header"},
    {"d6", 0, "Our dice\nAnn," A "\nBo," B "\nWell done", BOTH "the title and \"Well done\""},
    {"d6", 0, HEADER "Ann," A "\n" HEADER "Bo," B, BOTH "the header"},
    {"d6", 0, "Ann," A "\nBo," B "\nGesamt," SUM, BOTH "\"Gesamt\""},
    {"d6", 0, "Ann," A "\nBo," B "\nClass," SUM, BOTH "\"Class\""},
    {"d6", 0, "Ann," A "\nBo," B "\nAverage,4,5.5,5.5,4.5,5.5,5\nExpected,5,5,5,5,5,5",
     BOTH "\"Average\" and \"Expected\""},
    {"d6", 0, A "\n" B "\nTotal," SUM, "_=" A " _=" B " |\"Total\""},
    {"d6", 0, "Total," SUM, "|\"Total\""},
    {"d6", 0, HEADER, "|the header"},
    {"d6", 0,
     "| Name | 1 | 2 | 3 | 4 | 5 | 6 |\n|---|-|-|-|-|-|-|\n| Ann | 5 | 4 | 6 | 5 | 5 | 5 |",
     "Ann=" A " |the header"},
    {"d6", 0, "# dice: 1d6\nGroup,1,2,3,4,5,6\n'Total," A "\nGroup 2,,,,,,\n",
     "Total=" A " Group 2=,,,,, |the header"},
    {"d6", 0, TALLY, "_=" A " |"},
    {"d6", 0, "Face,Tally,Frequency\n1,IIII,4\n2,I,1\n3,,0\n4,I,1\n5,I,1\n6,II,2\nTotal,,9",
     "_=4,1,0,1,1,2 |the header, \"Tally\" and each group's total"},
    {"d3", 0, "Face,Ann,Bo,Total\n1,5,3,8\n2,4,7,11\n3,6,5,11",
     "Ann=5,4,6 Bo=3,7,5 |the header and \"Total\""},
    {"d6", 2, "6\t5", "_=,,6,5,, |"},
    {"d6", 1, "5\n\n7\n4", "_=,5,,,, _=,,,,, _=,7,,,, _=,4,,,, |"},
    {"d6", 0, "\t4\t\t5", "_=,4,,5,, |"},
    {"d6", 0, "Ann\t5\t\t6\t-\t5\t\r\n", "Ann=5,,6,,5, |"},
    {"d6", 0, "Ann;1.149;4;6;5;5;5", "Ann=1149,4,6,5,5,5 |"},
    {"d6", AT_NAME, "Name\nTable 1\nAnn", "Table 1=,,,,, Ann=,,,,, |\"Name\""},
    {"d6", 0, "A,1,2,3,4,5,6\nB," A, "A=1,2,3,4,5,6 B=" A " |"},
    {"d3", 0, "1,2,3", "_=1,2,3 |"},
    {"d3", 0, "Ann,1,2,3\nBo,2,2,2", "Ann=1,2,3 Bo=2,2,2 |"},
    {"d3", 0, "Group 1 1 2 3\nGroup 2 1 2 3", "Group 1=1,2,3 Group 2=1,2,3 |"},
    {"d3", 0, "Group,1,2,3\n1,1,2,3\n2,1,2,3\n3,2,2,2", "1=1,2,3 2=1,2,3 3=2,2,2 |the header"},
    {"d3", 0, "5,5,5\n5,5,5\n5,5,5", "_=5,5,5 _=5,5,5 _=5,5,5 |"},
    {"coin", 0, "Name,Tails,Heads\nAnn,8,12", "Ann=12,8 |the header"},
    {"coin", 0, "Name,Tosses,Heads,Tails\nAnn,20,12,8", "Ann=12,8 |the header and \"Tosses\""},
    {"coin", 0, "Tails 8\nHeads 12", "_=12,8 |"},
    {"d6", 0, "\t4\t6\n5\t4\t6", "_=,4,6,,, _=5,4,6,,, |"},
    {"d6", 0, "#,1,2,3,4,5,6\n1," A, "1=" A " |the header"},
    {"d6", 0, "Red table 5 4 6 5 5 5 30\nBlue table 3 7 5 4 6 5 30",
     "Red table=" A " Blue table=" B " |each group's total"},
    {"coin", 0, "10,0\n7,0", "_=10,0 _=7,0 |"},
    {"d3", 0, "Ones: 5\nTwos: 4\nThrees: 6", "_=5,4,6 |"},
    {"coin", 0, "Tails: 8\nHeads: 12", "_=12,8 |"},
    {"d6", 0, "Ann," A "\nBo,,,,,,\nCy," A, "Ann=" A " Bo=,,,,, Cy=" A " |"},
    {"coin", 0, "104 100", "_=104,100 |"},
    {"coin", 0, "Ann,10,0", "Ann=10,0 |"},
};

TEST_EACH(a_plain_paste_goes_in_as_it_was_meant, LENGTH_OF(TAKEN)) {
    ck_assert_str_eq(paste(TAKEN[_i].dice, TAKEN[_i].column, TAKEN[_i].text), TAKEN[_i].wanted);
}

static const case_type REFUSED[] = {
    {"d6", 0,
     "Rolls,1,2,3,4,5,6\n30,5,4,6,5,5,5\n60,10,9,11,10,9,11\n90,15,14,17,14,15,15\n120,20,19,22,20,"
     "19,20",
     "the counts so far"},
    {"d6", 0, "Ann," A "\nBo," B "\nWhole class,18,22,19,18,17,19", "may be a total"},
    {"d6", 0, "Ann," A "\nBo," B "\nTotal,8,11,12,9,11,10", "has 12 where the groups add up to 11"},
    {"d6", 0, "Ann," A "\nBo," B "\nYhteensä," SUM, "\"Yhteensä\" may be the total"},
    {"d6", 0, "Ann," A "\nBo," B "\nYhteensä,8,11,12,9,11,10", "may be the total"},
    {"d6", 0, A "\n" B "\n" SUM, "Line 3 may be the total"},
    {"d6", 0, "Ann," A "\nMean Machine," B, "may be worked out"},
    {"d6", 0, "Ann," A "\nBo," B "\nMin,3,4,5,4,5,5\nMax,5,7,6,5,6,5", "may be worked out"},
    {"d6", 0, "Name,1,2,3,4,5,6,Total\nAnn," A ",31", "total of 31, but its counts add up to 30"},
    {"d6", 0, "Ann 5 4 6 5 5 5 31", "wider than the sheet"},
    {"d6", 0, "3," A, "wider than the sheet"},
    {"d6", 2, A, "Press Home"},
    {"d6", 0, "Ann 5 4 6 5 5", "has 5 counts, not 6"},
    {"d6", 0, "Group 1 5 4 6 5 5", "has 5 counts, not 6"},
    {"d6", 0, A "\nx,4,6,5,5,5", "has 5 counts, not 6"},
    {"d6", 0, "Ann," A "\nBo,3,x,5,4,6,5", "\"Bo\" has \"x\""},
    {"d6", 0, "Ann,5,4.5,6,5,5,5", "\"4.5\""},
    {"d6", 0, "Ann,5,-4,6,5,5,5", "\"-4\""},
    {"d6", 0, "Ann,5,n/a,6,5,5,5", "\"n/a\""},
    {"d6", 0, "# dice: d8\nGroup,1,2,3,4,5,6,7,8\nAnn," A ",,", "rolls of d8, not d6"},
    {"d6", 0, "Group,0,1,2,3,4,5\nAnn," A, "could be a header"},
    {"d6", 0, "1,2,3,4\n5,4,6,5", "could be a header"},
    {"d6", 0, "1,2,3,4,5,6", "could be a header"},
    {"d6", 0, "3,1,2,6,5,4\n" A, "could be a header"},
    {"d6", 0, HEADER "Ann," A "\nName,6,5,4,3,2,1\nBo," B, "starts another table"},
    {"d6", 0, "Name,Roll 1,Roll 2,Roll 3,Roll 4,Roll 5,Roll 6\nAnn," A, "\"Roll 1\" is not"},
    {"d6", 0, "Roll,Result\n" TALLY, "single rolls"},
    {"d6", 0, "1,5\n2,4\n3,6\n5,5\n6,5", "could be results"},
    {"d6", 0, "5\n4\n6\n5\n5\n5", "one group's counts, or a count for each group"},
    {"d6", 0, "5\n4\n6\n5\n5\n5\n30", "may be the total"},
    {"d6", 1, "2\n4\n7\n5", "the column's heading"},
    {"d6", 0, "3\n1\n6\n2\n2\n5\n4\n6\n1\n3", "run past the last group"},
    {"d6", 0, "12,345", "one count, or two"},
    {"d3", 0, "1,2,3\n5,4,6", "could be a header"},
    {"d3", 0, "Ryhmä,1,2,3\nAnn,5,4,6", "could be a header"},
    {"d2", 0, "1,5\n2,4", "could be results"},
    {"coin", 0, "Grupo,Cruz,Cara\nAnn,8,12", "\"Cruz\" is not"},
    {"d2", 0, "10,0\n7,0\n4,0", "two ways"},
    {"d6", 0, "Yhteensä," SUM "\nAnn," A "\nBo," B, "may be the total"},
    {"d6", 0, "Ann," A "\nBo," B "\nYhteensä,9,11,12,9,11,10", "may be the total"},
    {"d6", 0, "1,2,3,4,5,6\n" A "\n1,2,3,4,5,6\n" B, "starts another table"},
    {"d6", 0, "Ann,1,2,3,4,5,6\nBo," B, "could be a header"},
    {"d6", 0, HEADER "Ann," A "\nRolls each,30", "may be a note"},
    {"d6", 0, "Period,3\nAnn," A, "may be a note"},
    {"d4", 0, "Kids,1,2,3,4\nAnn,3,3,3,3", "could be a header"},
    {"coin", 0, "1,4,5\n2,3,5", "could be names, or the last could be totals"},
};

TEST_EACH(a_paste_that_cannot_be_known_is_refused_with_its_cause, LENGTH_OF(REFUSED)) {
    const char *got = paste(REFUSED[_i].dice, REFUSED[_i].column, REFUSED[_i].text);
    ASSERT_HAS(got, REFUSED[_i].wanted);
    ck_assert_int_eq(got[0], '!');
}

enum { FACES = 6, ROLLS = 30 };

/* How a table is written. */
typedef struct {
    const char *between;
    bool has_header;
    bool is_reversed;
    bool has_sums;
} style_type;

static void add_line(text_type *text, style_type style, const char *name, const int *counts,
                     const char *end) {
    text_add(text, "%s", name);
    for (int face = 0; face < FACES; face++) {
        text_add(text, "%s%d", style.between, counts[style.is_reversed ? FACES - 1 - face : face]);
    }
    text_add(text, "%s%s\r\n", style.has_sums ? style.between : "", style.has_sums ? end : "");
}

TEST_EACH(any_class_table_gives_just_its_groups, 200) {
    static const char *const separators[] = {"\t", ",", ";", " ", ", ", " | "};
    static const char *const names[] = {"%d", "Table %d", "Kids%d"};
    testing_seed(_i);
    style_type style = {separators[testing_random(LENGTH_OF(separators))], testing_random(2) == 0,
                        .has_sums = testing_random(2) == 0};
    style.is_reversed = style.has_header && testing_random(2) == 0;
    const char *pattern = names[testing_random(LENGTH_OF(names))];
    text_type text = {0};
    text_type wanted = {0};
    if (style.has_header) {
        add_line(&text, style, "Group", (const int[]){1, 2, 3, 4, 5, 6}, "Total");
    }
    int groups = 2 + testing_random(GROUPS - 1);
    int sums[FACES] = {0};
    for (int group = 1; group <= groups; group++) {
        int counts[FACES] = {0};
        for (int roll = 0; roll < ROLLS; roll++) {
            int face = testing_random(FACES);
            counts[face]++;
            sums[face]++;
        }
        const char *name = testing_text("%.*s%d", (int)strcspn(pattern, "%"), pattern, group);
        add_line(&text, style, name, counts, "30");
        text_add(&wanted, "%s=%d,%d,%d,%d,%d,%d ", name, counts[0], counts[1], counts[2], counts[3],
                 counts[4], counts[5]);
    }
    if (testing_random(2) == 0) {
        add_line(&text, style, "Total", sums, testing_text("%d", groups * ROLLS));
    }
    const char *table = testing_keep(text_take(&text));
    const char *got = paste("d6", 0, table);
    text_add(&wanted, "|");
    const char *rows = testing_keep(text_take(&wanted));
    ck_assert_msg(strncmp(got, rows, strlen(rows)) == 0, "%s gave %s", table, got);
}
