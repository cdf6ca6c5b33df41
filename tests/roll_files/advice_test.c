#include "testing.h"

#include <string.h>

static const struct {
    const char *options;
    const char *content;
    const char *advice;
    const char *counts; /* the counts once the options that end the advice are added; or NULL */
} FILES[] = {
    {"--dice d20", "die,result\nd6,3\nd20,15\nd6,6\nd20,2\n", "add --where die=d20", "2:1 15:1"},
    {"--dice d20", "Kind,Roll\nred d6,3\nblue d20,15\n", "add --where 'Kind=blue d20'", "15:1"},
    {"--dice d20", "sides,result\n6,3\n20,15\n6,6\n20,2\n", "add --where sides=20", "2:1 15:1"},
    {"--dice d20", "Type,Roll\n6-sided,3\n20-sided,15\n", "add --where Type=20-sided", "15:1"},
    {"--dice d20", "Art,Ergebnis\nW6,3\nW20,15\n", "add --where Art=W20", "15:1"},
    {"--dice d3", "Face,Ann,Bo\n1,5,7\n2,8,4\n3,7,9\n",
     "add --layout tally --column 1 --column 2 --column 3", "1:12 2:12 3:16"},
    {"--dice d20",
     "Al:rolling 1d20\n(4)\n= 4\nAl:rolling 1d20+3\n(9)+3\n= 12\nAl:rolling 1d20\n(2)\n= 2\n",
     "dice bot's log", NULL},
    {"--dice d10", "Face,1,2,3,4,5\nAl,3,1,2,2,4\nFace,6,7,8,9,10\nAl,2,5,1,3,3\n",
     "Line 3 seems to be of another table", NULL},
    {"--dice d6", "Al,4,1,3,3,6,2\nName,A,B,C,D,E,F\nBo,2,5,1,3,3,1\nCy,6,5,1,2,3,4\n",
     "a row of numbers above the table's header", NULL},
    {"--dice d6", "Name,Roll\nAnn,3\n\",5\n\",2\nBo,1\n",
     "line 3: a quotation mark is never closed. Remove it, or if it means ditto", NULL},
    {"--dice d6", "Roll,Name\n3,Ann\nfive,\"\nsix,\"\n1,Bo\n", "if it means ditto", NULL},
    {"--dice d2", "Face,Count,Face,Count\n1,5,1,8\n2,6,2,9\n",
     "add --layout tally --column 1 --column 2 --column 3 --column 4", "1:13 2:15"},
    {"--dice d6", "d6\nTrial,Roll\n1,3\n2,6\nd4\nTrial,Roll\n1,2\n2,2\n",
     "Give each table a file of its own", NULL},
    {"--dice d3", "Al\nFace,Count\n1,4\n2,5\n3,3\nExpected\nFace,Count\n1,4\n2,4\n3,4\n",
     "Give each table a file of its own", NULL},
    {"--dice d6", "Würfel W6\n3\n5\n6\nWürfel W4\n2\n1\n", "also names other dice", NULL},
    {"--dice d6", "Dice Number,Roll Result\n1,4\n2,6\n3,4\n", "add --layout rolls --column 2",
     "4:2 6:1"},
    {"--dice d2", "toss,side\n1,1\n2,0\n3,0\n4,1\n5,0\n", "fit --dice 'd{0,1}'", "0:3 1:2"},
    {"--dice d6", "3\n17\n9\n20\n", "fit --dice d20", "3:1 9:1 17:1 20:1"},
    {"--dice d6", "7\n11\n2\n8\n", "--dice d12 or --dice 2d6", NULL},
    {"--dice 2d6", "1\n4\n1\n6\n", "fit --dice d6", "1:2 4:1 6:1"},
    {"--dice d6", "-1\n0\n3\n-2\n", "fit --dice 4dF", "-2:1 -1:1 0:1 3:1"},
    {"--dice d2", "Number,Count\n1,5\n2,6\n3,4\n4,5\n5,7\n6,3\n", "fit --dice d6",
     "1:5 2:6 3:4 4:5 5:7 6:3"},
    {"--dice d10", "0\n9\n0\n4\n", "fit --dice d10-1", "0:2 4:1 9:1"},
    {"--dice 2d6", "21\n65\n11\n34\n", "21 looks like two faces run together", NULL},
    {"--dice d6", "351624\n", "looks like several faces", NULL},
    {"--dice d6", "Ann,Bo,cards\n1,2,3\n5,1,9\n5,4,8\n2,6,1\n",
     "add --layout rolls --column 1 --column 2", "1:2 2:2 4:1 5:2 6:1"},
    {"--dice d6 --layout wide", "game,1,2,3,4,5,cards\n1,9,8,7,9,8,31\n2,1,1,1,1,1,27\n",
     "add --column 2 --column 3 --column 4 --column 5 --column 6", "1:10 2:9 3:8 4:10 5:9"},
    {"--dice d20", "9000, Al, 1d20 (4)\n9007, Bo, 3d6 (1, 1, 4)\n9028, Al, 1d20 (7)\n",
     "dice bot's log", NULL},
    {"--dice d20 --skip-bad", "3, Al, 1d20 (4)\n7, Bo, 3d6 (1, 1, 4)\n2, Al, 1d20 (7)\n",
     "dice bot's log", NULL},
    {"--dice d20", "[9:01] Al: /roll 1d20\n[9:01] Bot: Al got a big one\n[9:02] Bo: /roll 1d20\n",
     "dice bot's log", NULL},
    {"--dice d2 --layout rolls --column 1", "T,T,H\nH,H,T\n", "would fit --dice coin.", NULL},
    {"--dice d3", "Colour,Count\nred,78\nwhite,54\nblue,68\n", "--dice 'spinner{red,white,blue}'",
     NULL},
    {"--dice d3", "Face,Count\n1,10\n2,20\n3,30\nTotal,61\n",
     "\"Total\" has 61 in column 2, but the other rows add up to 60", NULL},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,7,11,12\nTotal,15,24,21\n", "add up to 23", NULL},
    {"--dice d3 --layout tally", "n,first,second\n1,50,60\n2,70,65\n3,55,58\n",
     "add --column 1 --column 2", "1:50 2:70 3:55"},
};

TEST_EACH(an_error_offers_what_would_help_and_nothing_that_was_given, LENGTH_OF(FILES)) {
    static const char *const options[] = {"--layout", "--column", "--where"};
    testing_write("file", FILES[_i].content);
    outcome_type outcome = testing_shell("boxcars check file %s", FILES[_i].options);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, FILES[_i].advice);
    for (size_t i = 0; i < LENGTH_OF(options); i++) {
        ck_assert(strstr(FILES[_i].options, options[i]) == NULL ||
                  strstr(outcome.err, options[i]) == NULL);
    }
    if (FILES[_i].counts != NULL) {
        ASSERT_LACKS(outcome.err, "--skip-bad");
        json_t *report =
            testing_json("check file %s %s", FILES[_i].options, strstr(FILES[_i].advice, "--"));
        ck_assert_str_eq(testing_counts(report), FILES[_i].counts);
    }
}

TEST(other_dice_are_noticed_beyond_the_sample) {
    testing_shell("{ echo die,result; yes d20,3 | head -n 900; echo d6,4; } >file");
    ASSERT_HAS(testing_shell("boxcars check file --dice d20").err,
               "line 902, column 1 (die): \"d6\" names other dice");
    testing_write("file", "# dice: d20\n15\n# dice: d6\n3\n");
    ASSERT_HAS(testing_shell("boxcars check file").out,
               "Beware: further down, file names other dice (d6)");
}

TEST(the_heading_of_another_table_cannot_be_skipped_like_a_slip) {
    testing_shell("{ echo Trial,Result; for i in {1..80}; do echo $i,$((i %% 20 + 1)); done; "
                  "echo; echo Face,Count; echo 1,4; echo 2,4; } >file");
    const char *error = testing_shell("boxcars check file --dice d20").err;
    ASSERT_HAS(error, "Line 83 seems to be of another table");
    ASSERT_LACKS(error, "--skip-bad");
    ck_assert_str_eq(STRING_AT(testing_json("check file --dice d20 --skip-bad"), "verdict"),
                     "unreliable");
}

TEST(endless_bad_input_is_refused) {
    ASSERT_HAS(testing_shell("yes 7 | boxcars check - --dice d6").err, "first of at least");
}
