#include "offers_tried.h"

#include <ctype.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *options;
    const char *content;
    const char *expected;
} example_type;

static const example_type CLEAN[] = {
    {"--dice d6", "Trial,Die 1,Die 2\n1,6,2\n2,4,4\n3,1,6\n4,5,2\n5,6,3\n6,2,6\n",
     "1:1 2:3 3:1 4:2 5:1 6:4"},
    {"--dice 2d6", "Red,Blue\n6,2\n4,4\n1,6\n5,2\n6,3\n1,1\n", "2:1 7:2 8:2 9:1"},
    {"--dice d6", "Face,Count\n3,12\n1,40\n2,9\n6,31\n5,17\n4,22\n",
     "1:40 2:9 3:12 4:22 5:17 6:31"},
    {"--dice d6", "Pupil,1,2,3,4,5,6\nAnn,10,9,8,12,11,10\nBo,7,13,10,10,9,11\n",
     "1:17 2:22 3:18 4:22 5:20 6:21"},
};

/* Each turns the clean file into the way that someone might have saved it. */
static const char *const SAVED_AS[] = {
    "cat",
    "tr , ';'",
    "tr , '\\t'",
    "sed 's/Die /Die/g' | tr , ' '",
    "sed 's/,/, /g'",
    "sed 's/$/\\r/'",
    "tr '\\n' '\\r'",
    "head -c -1",
    "{ printf '\\xef\\xbb\\xbf'; cat; }",
    "iconv -t UTF-16",
    "iconv -t UTF-16BE",
    "{ printf 'Ren\\xe9e\\x92s dice\\n'; cat; }",
    "sed -E 's/([^,]+)/\"\\1\"/g'",
    "{ printf 'Class 7B, spring 2024\\n\\n'; cat; }",
    "{ printf 'Our dice,,\\n,,\\n'; cat; }",
    "sed '1i # a comment, with 3 commas,,' | sed '4i # and another'",
    "sed G",
    "sed 's/$/,,/'",
    "sed 's/^/,/'",
    "tr a-z A-Z",
    "sed -E '2,$s/([0-9]+)/\\10e-01/g'",
    "sed -E '2,$s/([0-9]+)/\\1.0/g'",
    "tr , ';' | sed -E '2,$s/([0-9]+)/\\1,0/g'",
    "sed '1s/^/Date,/; 2,$s/^/2024-03-05,/'",
    "sed '1s/$/,Notes/; 3s/$/,\"fell off, twice\"/'",
    "awk -F, '1; NR>1 {a+=$2; b+=$3} END {print \"Total,\" a (NF>2 ? FS b : \"\")}'",
    "sed '$a Total,,'",
};

TEST_EACH(every_layout_reads_the_same_however_it_was_saved,
          LENGTH_OF(CLEAN) * LENGTH_OF(SAVED_AS)) {
    size_t layout = (size_t)_i % LENGTH_OF(CLEAN);
    testing_write("clean", CLEAN[layout].content);
    ck_assert_int_eq(
        testing_shell("cat clean | %s >saved", SAVED_AS[(size_t)_i / LENGTH_OF(CLEAN)]).status, 0);
    json_t *report = testing_json("check saved %s", CLEAN[layout].options);
    ck_assert_str_eq(testing_counts(report), CLEAN[layout].expected);
    ck_assert_str_eq(STRING_AT(report, "files.0.layout"),
                     ((const char *[]){"rolls", "sum", "tally", "wide"})[layout]);
}

static const example_type READABLE[] = {
    {"--dice d6", "Face,Count,Face,Count\n1,5,4,8\n2,6,5,9\n3,7,6,10\n",
     "1:5 2:6 3:7 4:8 5:9 6:10"},
    {"--dice d4 --layout tally --column 1 --column 2 --column 4 --column 5",
     "Face,n,,Face,n\n1,5,,3,8\n2,6,,4,9\n", "1:5 2:6 3:8 4:9"},
    {"--dice d3", "x,f,fx\n1,5,5\n2,8,16\n3,7,21\n", "1:5 2:8 3:7"},
    {"--dice d3", "Name,Rolled a 1,Rolled a 2,Rolled a 3\nAl,5,8,7\nBo,9,4,7\n", "1:14 2:12 3:14"},
    {"--dice d3", "Name,Number of 1s,Number of 2s,Number of 3s\nAl,5,8,7\nBo,9,4,7\n",
     "1:14 2:12 3:14"},
    {"--dice d3", "Wer,Rolled a 1,Rolled a 2,Rolled a 3\nAl,5,8,7\n", "1:5 2:8 3:7"},
    {"--dice d3 --layout wide", "Face 1,Face 2,Face 3\n2,3,1\n", "1:2 2:3 3:1"},
    {"--dice d6",
     "Rolled a 1,Rolled a 2,Rolled a 3,Rolled a 4,Rolled a 5,Rolled a 6\n5,6,3,4,2,4\n",
     "1:5 2:6 3:3 4:4 5:2 6:4"},
    {"--dice d6", "Face 1,Face 2,Face 3\n2,6,1\n", "1:1 2:1 6:1"},
    {"--dice d6", "Week,W1,W2\nW4,1,2\nW5,3,3\nW6,6,2\n", "1:1 2:2 3:2 6:1"},
    {"--dice d20", "15\n3\n9 8 16 8 12\n9 14\n9 1\n", "1:1 3:1 8:2 9:3 12:1 14:1 15:1 16:1"},
    {"--dice 'd{0,1}'", ",0\n0,1\n1,1\n2,0\n3,1\n4,0\n5,1\n", "0:2 1:4"},
    {"--dice 4d6kh3", "D1,D2,D3,D4,Score\n1,4,3,6,13\n5,5,2,1,12\n2,2,6,3,11\n", "11:1 12:1 13:1"},
    {"--dice d6", "Name,Note,Roll\nAl,\"\nred\n\",3\nBo,\"\n\",4\n", "3:1 4:1"},
    {"", "# dice: 2d6\n7\n12\n", "7:1 12:1"},
    {"", "# dice: d6\n", ""},
    {"", "# dice: d2!\n# depth: 1\n4\n", "4:1"},
    {"--dice d6", "6,0\n3,0\n", "3:1 6:1"},
    {"--dice dF", "\u22121\n+1\n0\n", "-1:1 0:1 1:1"},
    {"--dice d2", "1,\"1,149\"\n2,\"1,203\"\n", "1:1149 2:1203"},
    {"--dice d2", "1 1,149\n2 1,203\n", "1:1149 2:1203"},
    {"--dice d3", "1,395\n2,425\n3,488\n", "1:395 2:425 3:488"},
    {"--dice d3", "1,10\n2,20\n3,30\n,60\n", "1:10 2:20 3:30"},
    {"--dice d3", "Count,Face,Percent\n10,3,17%\n20,2,33%\n30,1,50%\n", "1:30 2:20 3:10"},
    {"--dice d6", "Roll,Result\n1,6\n2,3\n3,3\n4,1\n5,6\n6,2\n", "1:1 2:1 3:2 6:2"},
    {"--dice d6", "#,Roll\n1,6\n2,3\n", "3:1 6:1"},
    {"--dice d6", "Name,Roll number,Result\nAl,1,4\nAl,2,5\nBo,1,3\nBo,2,6\n", "3:1 4:1 5:1 6:1"},
    {"--dice dF", "Trial,Roll\n1,\u22121\n2,0\nAverage,\u22120.50\n", "-1:1 0:1"},
    {"--dice dF", "\u22121e+00\n1e+00\n", "-1:1 1:1"},
    {"--dice d2000", "Trial,Roll\n1,1200\n2,1501\nAverage,\"1,350.5\"\n", "1200:1 1501:1"},
    {"--dice d2000", "Trial;Roll\n1;1200\n2;1501\nAverage;1.350,5\n", "1200:1 1501:1"},
    {"--dice d6", "Group,Face\n1,6\n1,3\n2,3\n", "3:2 6:1"},
    {"--dice d6", "roll\n3\n4\nroll\n5\n", "3:1 4:1 5:1"},
    {"--dice 2d6", "Die 1,Die 2,Total\n3,4,7\n6,6,12\n", "7:1 12:1"},
    {"--dice d6", "Die 1,Die 2,Total\n3,2,5\n1,1,2\n", "1:2 2:1 3:1"},
    {"--dice 4d6kh3", "1,6,5,4\n2,2,1,1\n", "5:1 15:1"},
    {"--dice d6 --column B", "a,b\n1,2\n3,4\n", "2:1 4:1"},
    {"--dice 2d6 --layout sum", "3,4\n6,6\n", "7:1 12:1"},
    {"--dice d3 --where die=RED", "die,1,2,3\nwhite,9,9,9\nred,5,6,7\n", "1:5 2:6 3:7"},
    {"--dice d6 --where kind=d6", "kind,roll\nd20,19\nd6,3\nd20,15\nd6,4\n", "3:1 4:1"},
    {"--dice d6", "1,2,3,4,5,6\n8,12,9,11,7,13\n", "1:8 2:12 3:9 4:11 5:7 6:13"},
    {"--dice d6", "Face,1,2,3,4,5,6\nTotal,3,4,2,1,3,2\n", "1:3 2:4 3:2 4:1 5:3 6:2"},
    {"--dice d6", "1s,2s,3s,4s,5s,6s\n3,4,2,1,3,2\n", "1:3 2:4 3:2 4:1 5:3 6:2"},
    {"--dice d6", "Face,Total\n1,3\n2,4\n3,2\n4,1\n5,3\n6,2\n", "1:3 2:4 3:2 4:1 5:3 6:2"},
    {"--dice d6", "No.,Frequency\n1,3\n2,4\n3,2\n4,1\n5,3\n6,2\n", "1:3 2:4 3:2 4:1 5:3 6:2"},
    {"--dice d3", "Face,Tally,Frequency\n1,|||,3\n2,||,2\n3,|,1\n", "1:3 2:2 3:1"},
    {"--dice d3", "Face,Count\n1,\n2,\n3,\n", ""},
    {"--dice d2 --layout tally --column 1 --column 2 --column 3", "Face,Red,Blue\n1,5,6\n2,7,8\n",
     "1:11 2:15"},
    {"--dice d20", "Roll,Result\n1,9\n2,15\n3,3\n4,18\n5,6\n7,12\n8,12\n",
     "3:1 6:1 9:1 12:2 15:1 18:1"},
    {"--dice d20", "Who,d20,Armour\nA,9,12\nB,15,14\n", "9:1 15:1"},
    {"--dice 2d6", "Sum,Die 1,Die 2\n5,3,2\n7,5,2\n7,1,6\n", "5:1 7:2"},
    {"--dice 2d6", "3,4,7\n2,2,4\n6,5,11\n", "4:1 7:1 11:1"},
    {"--dice 2d6", "Die 1,Die 2\n3,4\n2,2\n", "4:1 7:1"},
    {"--dice 2d6", "Period:,3\nGroup:,2\n\nDie 1,Die 2\n3,2\n5,2\n", "5:1 7:1"},
    {"--dice 2d20kh1", "Roll 1,Roll 2,Result\n9,6,9\n15,6,15\n3,18,18\n", "9:1 15:1 18:1"},
    {"--dice d20", "12 rolls of my d20\n3\n4\n", "3:1 4:1"},
    {"--dice d6", "Class 5\n3\n4\n", "3:1 4:1"},
    {"--dice d6", "4 1 1 1 2 6\n3 4 3 1 4 1\n6 3 3 2 5 2\n", "1:5 2:3 3:4 4:3 5:1 6:2"},
    {"--dice d6", "Rolls: 3, 5, 1\n", "1:1 3:1 5:1"},
    {"--dice d6", "Ann and Bo, year 7\n\nRolls: 3, 5, 1, 1, 2, 2, 6.\n", "1:2 2:2 3:1 5:1 6:1"},
    {"--dice d6", "Player,Roll\n#1,3\n#2,4\n", "3:1 4:1"},
    {"--dice d3", "One,12\nTwo,9\nThrees,7\n", "1:12 2:9 3:7"},
    {"--dice d6", "Name,Note,Roll\nAl,\"red\n#2\n\nof 3\",3\nBo,ok,4\n", "3:1 4:1"},
    {"--dice d6", "Name,Note,Roll\nAl,\"used die\n#red\",3\nBo,\"also saw\n4,5 on the floor\",5\n",
     "3:1 5:1"},
    {"--dice d6", "Roll,Note\n3,\"the\n\"big\" one\"\n4,5\" across\n", "3:1 4:1"},
    {"--dice d6", "Roll,Note\n3,a\n# ask Bo,\"why\n4,b\n", "3:1 4:1"},
    {"--dice d12", "３\n１２\n5\n", "3:1 5:1 12:1"},
    {"--dice d2", "Face;Count\n1;1.149\n2;1\u2019203\u2019000\n", "1:1149 2:1203000"},
    {"--dice d6 --column ÉLÈVE", "age,e\u0301le\u0300ve\n1,2\n", "2:1"},
    {"--dice d6 --column δ", "Δ,δ\n1,2\n", "2:1"},
    {"--dice d6 --where Name=Zoë", "Name,Roll\nZo\xeb,3\nAl,2\nZoë,4\n", "3:1 4:1"},
    {"--dice d6 --column Renée’s",
     "Al,Ren\xe9"
     "e\x92s\n1,2\n",
     "2:1"},
    {"--dice 2d6", "Date,Pupil,Total\n2025-03-01,Ann,\n2025-03-01,Bo,7\n2025-03-02,Cy,9\n",
     "7:1 9:1"},
    {"--dice d6",
     "Roll 1: 4\nRoll 2: 3\nRoll 3: 4\nRoll 4: 5\nRoll 5: 1\nRoll 6: 1\nRoll 7: 1\nRoll 8: 1\nRoll "
     "9: 1\n",
     "1:5 3:1 4:2 5:1"},
    {"--dice d6", "Name,Roll\nMin,4\nAnn,6\nBo,3\nMin,3\n", "3:2 4:1 6:1"},
    {"--dice d6", "Name,Roll\nAnn,6\nBo,3\nMax,6\n", "3:1 6:2"},
    {"--dice d6", "4.\n5.\n2.\n6\n", "2:1 4:1 5:1 6:1"},
    {"--dice d6", "1. 4\n2. 6\n3. 6\n", "4:1 6:2"},
    {"--dice d6", "Rolls\nWeek 1\n3\n4\n", "3:1 4:1"},
    {"--dice d6", "Our dice\n2025-03-01\n3\n4\n", "3:1 4:1"},
    {"--dice d6", "Die 1,Die 2,Min\n3,4,3\n6,2,2\n", "2:1 3:1 4:1 6:1"},
    {"--dice d6", "Note,Roll\n\"#red\nagain\",3\n\"# of 2\",4\n", "3:1 4:1"},
    {"--dice d6", "Name,Note,Roll\nAl,\"red\n# dice: d20\",3\nBo,\"a\nb\",4\n", "3:1 4:1"},
    {"--dice d3", "game,1,2,3,cards\n1,12,9,8,27\n2,11,10,14,42\n", "1:23 2:19 3:22"},
    {"--dice d20", "die,result\nd20,3\n1d20+5,19\nD20,4\n", "3:1 4:1 19:1"},
    {"--dice d6", "die,result\nD1,3\nD2,6\nD3,4\n", "3:1 4:1 6:1"},
    {"--dice d20", "d6,1d20\n3,15\n2,4\n", "4:1 15:1"},
    {"--dice d20", "Who,Said,Result\nAl,1d20 (4),4\nBo,1d20 (9),9\n", "4:1 9:1"},
    {"--dice d6 --layout rolls --column count", "face,count\n1,3\n2,3\n3,6\n", "3:2 6:1"},
    {"--dice d6 --layout tally --column 2 --column 1", "face,count\n1,3\n2,4\n", "3:1 4:2"},
    {"--dice 2d6", "3,4\n6,6\n2,5\n", "7:2 12:1"},
    {"--dice 2d6", "Total: 7\nTotal: 7\nTotal: 3\n", "3:1 7:2"},
    {"--dice d6", "Roll\n3\n#N/A\nnull\n-\n4\n", "3:1 4:1"},
    {"--dice 2d6", "Die 1,Die 2\n3,4\n2,NA\n", "7:1"},
    {"--dice d6", "Die,Roll\n2,4\n1,3\n1,2\n2,5\n", "2:1 3:1 4:1 5:1"},
    {"--dice d6", "Red die,Blue die\n2,4\n1,3\n", "1:1 2:1 3:1 4:1"},
    {"--dice d3", "| 1 | 2 | 3 |\n|:-:|---|---|\n| 8 | - | 7 |\n", "1:8 3:7"},
    {"--dice d6", "xi,fi,Fi\n1,8,8\n2,12,20\n3,9,29\n4,7,36\n5,13,49\n6,11,60\n",
     "1:8 2:12 3:9 4:7 5:13 6:11"},
    {"--dice d6 --skip-bad", "1\n7\nx\n2\n6.5\n3\n", "1:1 2:1 3:1"},
};

TEST_EACH(ordinary_files_give_the_right_counts, LENGTH_OF(READABLE)) {
    testing_write("file", READABLE[_i].content);
    ck_assert_str_eq(testing_counts(testing_json("check file %s", READABLE[_i].options)),
                     READABLE[_i].expected);
}

/* Each of these has another reading too. */
static const example_type OFFERED[] = {
    {"--dice d3", "Name,Face 1,Face 2,Face 3\nA,8,12,9\n", "1:8 2:12 3:9"},
    {"--dice d6", "Class 7B\n2 3\n5 6\n6 4\n", "2:1 3:1 4:1 5:1 6:2"},
    {"--dice d2", "A,B\n1,2\n2,1\n2,2\n1,2\n1,1\n2,2\n1,2\n2,2\n2,2\n2,1\n", "1:7 2:13"},
    {"--dice d6", "Ann,Bo,Min\n6,4,6\n1,5,5\n3,2,3\n", "1:1 2:1 3:2 4:1 5:2 6:2"},
    {"--dice d6", "3 4 6, 2\n1\n\n5 5\n", "1:1 2:1 3:1 4:1 5:2 6:1"},
    {"--dice 'd3*d3'", "Red,1,2,3\n1,2,4,6\n2,3,2,5\n3,5,6,11\n", "1:2 2:7 3:11 4:2 6:11 9:11"},
    {"--dice d6", "a,b\n3,\n,4\n5,6\n2\n", "2:1 3:1 4:1 5:1 6:1"},
    {"--dice d6", "1,2,3,4,5,6\n3,4,2,1,3,2\n", "1:3 2:4 3:2 4:1 5:3 6:2"},
    {"--dice d6", "  3 1\n  4 2\n  2 3\n  1 4\n  3 5\n  2 6\n", "1:3 2:4 3:2 4:1 5:3 6:2"},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,7,11,9\nOurs,15,23,18\n", "1:15 2:23 3:18"},
    {"--dice d20", "Name,Roll\nA,9\nB,15\nMedian,12\nMax,15\nCount,2\n", "9:1 15:1"},
    {"--dice d20", "Check,Roll\nattack,9\n50% cover,15\n", "9:1 15:1"},
    {"--dice d6", "3\n6,cocked\n4\n", "3:1 4:1 6:1"},
    {"--dice d6", "Class 5\n3 2\n5 2\n", "2:2 3:1 5:1"},
    {"--dice d6", "1 2 3 5\n4 4 6 1\n", "1:2 2:1 3:1 4:2 5:1 6:1"},
    {"--dice d6", "Name:,Al\nPeriod:,3\n\nRoll,Result\n1,3\n2,5\n", "3:1 5:1"},
    {"--dice d6", "[5, 5, 2]\n[1, 3, 3]\n", "1:1 2:1 3:2 5:2"},
    {"--dice d6", "Team A,Team B\nAnn,Bo\n3,4\n6,6\n", "3:1 4:1 6:2"},
    {"--dice d6", "Ann,Min,Theora\n3,4,1\n6,2,5\n", "1:1 2:1 3:1 4:1 5:1 6:1"},
};

TEST_EACH(a_file_with_several_readings_is_offered_the_right_one, LENGTH_OF(OFFERED)) {
    testing_write("file", OFFERED[_i].content);
    const char *counts = offers_tried("file %s", OFFERED[_i].options).counts;
    ASSERT_HAS(testing_text("| %s |", counts), testing_text("| %s |", OFFERED[_i].expected));
}

static const example_type REFUSED[] = {
    {"--dice d6 --where name=Al", "Name,Roll\nAl,3\n\"\"\"\",5\nBo,1\n", "if it means ditto"},
    {"--dice d6", "a 1,a 2\n1,2\n3,7\n4,4\n",
     "file, line 3, column 2 (a 2): \"7\" cannot come up with d6, only 1 to 6"},
    {"--dice d6", "3 4 9 5\n", "line 1, column 3"},
    {"--dice d6", "3 4 x 5\n", "line 1, column 3"},
    {"--dice d6", "6.5\n3\n", "line 1, column 1"},
    {"--dice 2d6", "a,b\n1,2\n3,\n1,1\n1,5\n", "line 3, column 2"},
    {"--dice d3", "face,count\n1,12\n2,-4\n3,9\n", "is not a count"},
    {"--dice d2", "face,count\n1,1,149\n2,998\n", "split at its comma"},
    {"--dice d2", "face;count\n1;1.000\n2;998\n", "thousands"},
    {"--dice d2", "face,count\n1,999999999999\n2,2\n", "too many rolls"},
    {"--dice d6", "1,3\n2,5\n3,2\n4,6\n5,1\n6,4\n", "--layout tally"},
    {"--dice d3", "n,first,second\n1,50,60\n2,70,65\n3,55,58\n", "more than one way"},
    {"--dice d6", "3\n4\n5\nTotal 13\n", "add up to 12"},
    {"--dice d6", "5t\n3\n5\n", "line 1"},
    {"--dice d6", "Roll\n3\n1\n4,5\n2\n6\n", "line 4"},
    {"--dice d6", "Roll,Note\n3,\"big one\n4,x\n5,\"y\"\n6,z\n", "hides some rolls"},
    {"--dice 2d6", "3 4\n2 5\n6 6\n2 7\n5 4\n", "line 4, column 2"},
    {"--dice d6", "Name,l,2,3,4,5,6\nA,8,12,9,11,7,13\nB,8,12,9,11,7,13\n", "\"l\" (as 1)"},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,8,,12,9\n", "line 3: \"9\" in column 5"},
    {"--dice d6", "Name,1,2,3,4,5,6\nA,3,4,2,1,3,2\nB,2,2,3,4,1,3\n", "--layout wide"},
    {"--dice d6", "Face,Count\n1,1.149\n2,1.201\n3,998\n4,1.1\n5,1.05\n6,987\n", "is not a count"},
    {"--dice d6", "Roll,,\n3,,\n5,Max,6\n1,,\n6,,\n", "line 3: \"6\" in column 3"},
    {"--dice 2d6", "Date,Pupil,Total\n2025-03-01,Ann,about 5\n2025-03-01,Bo,7\n2025-03-02,Cy,9\n",
     "line 2, column 3"},
    {"--dice d6", "Name,Roll\nAnn,forgot\nBo,4\nCy,2\n", "line 2, column 2"},
    {"--dice d6", "2025-03-01,Ann,lost\n2025-03-01,Bo,4\n2025-03-02,Cy,2\n", "line 1, column 3"},
    {"--dice d6", "Roll\n\"about 5\"\n3\n4\n", "line 2"},
    {"--dice d6", "Roll\nabout 5\n3\n4\n6\n", "line 2"},
    {"--dice d6", "4?\n5?\n2?\n6\n1\n3\n", "line 1"},
    {"--dice d6", "Ann,3,x,5,1,1\nBob,6,6,1,2,4\nCy,1,2,2,3,5\nDi,4,4,5,6,6\n", "line 1, column 3"},
    {"--dice d8", "Roll,Ann,Bob\n1,2,3\n2,3,1\n3,2,2\n4,1,3\n5,3,3\n6,2,1\n7,1,2\n8,2,2\n",
     "several columns"},
    {"--dice d3", "Group,Rolled 1,Rolled 2,Rolled 3\nA,1,3,2\nB,2,2,2\n", "--layout wide"},
    {"--dice d6", "(4)\n6\n1\n3\n", "line 1"},
    {"--dice d6 --layout tally --column count --column face", "face,count\n1,30\n2,40\n3,20\n",
     "\"30\" cannot come up"},
    {"--dice d6", "Outcome,Chance\n1,0.2\n2,0.1\n3,0.1\n4,0.3\n5,0.1\n6,0.2\n",
     "\"0.2\" is not a count"},
    {"--dice d6", "", "empty"},
    {"--dice d6", "PK\3\4rest", "save it as CSV"},
    {"--dice d6", "a,b\n1,\"2\n3,4\n", "never closed"},
    {"--dice d6", "trial,roll,note\n1,3,rug\n2,4,\"\n3,5,\"\n4,6,x\n", "line 3: a quotation mark"},
    {"--dice d6", "roll,note,by\n3,rug,A\n4,\",B\n5,\",C\n6,x,D\n", "line 3: a quotation mark"},
    {"--dice d6", "just some words\n", "no rolls"},
    {"--dice d8", "# dice: d6\n3\n", "holds rolls of d6"},
    {"--dice d6 --column c", "a,b\n1,2\n", "no column \"c\""},
    {"--dice d6 --where who=Bo", "who,roll\nAnn,2\n", "No row"},
};

TEST_EACH(doubtful_files_are_refused_with_the_cause, LENGTH_OF(REFUSED)) {
    testing_write("file", REFUSED[_i].content);
    outcome_type outcome = testing_shell("boxcars check file %s", REFUSED[_i].options);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ASSERT_HAS(outcome.err, REFUSED[_i].expected);
}

TEST(a_turkish_locale_reads_headings_as_any_other_does) {
    const char *turkish = testing_locale("tr_TR", "UTF-8");
    testing_write("file", "Zar,SIDE\n4,6\n2,6\n5,1\n");
    outcome_type outcome = testing_shell("%s boxcars check file --dice d6", turkish);
    ASSERT_HAS(outcome.out, "Read 3 rolls from file: one roll in each cell of column \"SIDE\"");
    ck_assert_int_eq(testing_shell("%s boxcars WAIT 'MIN(D6,D8)' --until 1", turkish).status, 0);
}

/* The last byte of à is A0, which is a space in Latin-1, and in every locale on macOS. */
TEST(a_heading_keeps_its_last_letter_where_a0_is_a_space) {
    testing_write("spaces", "LC_CTYPE\ncopy \"i18n\"\nspace <U00A0>\nEND LC_CTYPE\n");
    /* localedef warns of the categories that are left out, and so does not exit with 0. */
    testing_shell("localedef -c -i ./spaces -f ISO-8859-1 ./spaces.ISO-8859-1");
    setenv("LOCPATH", testing_keep(getcwd(NULL, 0)), 1);
    ck_assert(setlocale(LC_CTYPE, "spaces.ISO-8859-1") != NULL && isspace(0xA0));
    ck_assert_str_eq(text_trim((char[]){" Età "}), "Età");
}

TEST(columns_of_small_totals_are_not_taken_for_faces) {
    testing_shell("{ echo a,b,c,d; yes $'0,1,-1,2\\n2,-1,1,0' | head -n 30; } >totals");
    ck_assert_str_eq(testing_counts(offers_tried("totals --dice 4dF").reports[0]),
                     "-1:30 0:30 1:30 2:30");
}

TEST(binary_and_missing_files_are_named) {
    ASSERT_HAS(testing_shell("boxcars check \"$BOXCARS\" --dice d6").err, "binary");
    outcome_type missing = testing_shell("boxcars check nothing.txt --dice d6");
    ck_assert_int_eq(missing.status, 1);
    ASSERT_HAS(missing.err, "nothing.txt");
}

TEST(files_and_standard_input_pool_and_list_what_was_skipped) {
    testing_write("first", "1\n9\n2\n");
    testing_write("second", "face,count\n1,10\n2,20\n");
    json_t *report = testing_json("check first - --dice d6 --skip-bad <second");
    ck_assert_str_eq(testing_counts(report), "1:11 2:21");
    ck_assert_int_eq(INTEGER_AT(report, "files.0.skipped.0"), 2);
    ck_assert_str_eq(STRING_AT(report, "files.1.columns.1"), "count");
}

TEST(rows_beyond_the_sample_are_read_and_checked) {
    testing_shell("{ echo Die 1,Die 2; yes 3, | head -n 5000; echo 4,5; } >good; { cat good; echo "
                  "7,1; } >bad");
    ck_assert_str_eq(testing_counts(testing_json("check good --dice d6")), "3:5000 4:1 5:1");
    ASSERT_HAS(testing_shell("boxcars check bad --dice d6").err, "line 5003, column 1");
}

TEST(the_verdict_is_honest_about_the_sample) {
    ASSERT_HAS(testing_shell("echo 1 2 3 4 5 6 1 2 3 4 5 6 6 | boxcars check - --dice d6").out,
               "too early");
    /* The exact upper limit for 10 in 60, leaving 2.5% / 6 beyond it, is 32.7%. */
    ASSERT_HAS(testing_shell("printf '%%s,10\\n' 1 2 3 4 5 6 | boxcars check - --dice d6").out,
               "32.7% of the time, not 16.7%");
    /* Zacariah Labby's counts of 2009. */
    testing_write("labby", "face,count\n1,53222\n2,52118\n3,52465\n4,52338\n5,52244\n6,53285\n");
    ASSERT_HAS(testing_shell("boxcars check labby --dice d6").out,
               "The bias is small. 6 came up 16.88% of the time, not 16.67%");
}
