/* What Check asks when a file's shape leaves more than one reading, and what it offers. */
#include "offers_tried.h"

#include <stdlib.h>
#include <string.h>

#define D6 "--dice d6"
#define COIN "--dice coin"
#define NUMBERED "Trial,Roll\n1,3\n2,6\n3,1\n4,5\n5,2\n"
#define NUMBERED_COUNTS "1:1 2:1 3:1 5:1 6:1"
#define WIDE "Face,1,2,3,4,5,6\nAnn,4,7,5,9,2,3\n"
#define WIDE_COUNTS "1:4 2:7 3:5 4:9 5:2 6:3"
#define SEVERAL "several columns could hold the rolls"
#define WHICH "cannot know which is heads and which is tails"

static const struct {
    const char *options;
    const char *content;
    const char *cause;
    const char *offers; /* the counts that each gives, in order */
} QUESTIONS[] = {
    /* Several candidates. */
    {D6, "plain,filed\n5,1\n4,\n6,6\n", SEVERAL, "1:1 4:1 5:1 6:2 | 4:1 5:1 6:1 | 1:1 6:1"},
    {D6, "Class 7B\n2 3\n5 6\n6 4\n", SEVERAL, "2:1 3:1 4:1 5:1 6:2 | 2:1 5:1 6:1 | 3:1 4:1 6:1"},
    {D6, "Gruppe,Wurf\n1,5\n1,2\n2,2\n2,6\n3,1\n3,4\n3,4\n", "not make plain",
     "1:1 2:2 4:2 5:1 6:1"},
    {D6, "1,3\n2,5\n3,2\n4,6\n5,1\n6,3\n", "more than one way",
     "1:3 2:5 3:2 4:6 5:1 6:3 | 1:1 2:1 3:2 5:1 6:1"},
    {"--dice d3", "Face,Ann,Bo\n1,5,7\n2,8,4\n3,7,9\n", "could hold the counts",
     "1:12 2:12 3:16 | 1:5 2:8 3:7 | 1:7 2:4 3:9"},
    {"--dice 2d6", "Mesa,Rojo,Azul\n3,2,6\n1,5,5\n2,1,3\n", "not make plain", "4:1 8:1 10:1"},
    {D6, "Name,1,2,3,4,5,6\nA,3,4,2,1,3,2\nB,2,2,3,4,1,3\n", "more than one way",
     "1:5 2:6 3:5 4:5 5:4 6:5 | 1:2 2:4 3:4 4:2"},
    {"--dice doubles", "red,blue,Rained\n3,3,no\n5,6,yes\n1,2,yes\n", "more than one way",
     "0:2 1:1 | 0:1 1:2"},
    /* A line unlike those around it. */
    {D6, "3\n5\n1\n6\n2\n4\n6 rolls\n", "line 7",
     "1:1 2:1 3:1 4:1 5:1 6:1 | 1:1 2:1 3:1 4:1 5:1 6:2"},
    {"--dice d20", "Roll\n13\n20\n3\n19\n7\n5 rolls\n", "line 7",
     "3:1 7:1 13:1 19:1 20:1 | 3:1 5:1 7:1 13:1 19:1 20:1"},
    {"--dice d20", "13\n20\n3\n19\n7\n\n5\n", "line 7",
     "3:1 7:1 13:1 19:1 20:1 | 3:1 5:1 7:1 13:1 19:1 20:1"},
    {D6, NUMBERED "Teacher,4\n", "\"Teacher\" stands where",
     NUMBERED_COUNTS " | 1:1 2:1 3:1 4:1 5:1 6:1"},
    {D6, NUMBERED "\nSixes,1\nPeriod,3\nRoom,112\nSigned,Al\n", "line 8", NUMBERED_COUNTS},
    {D6, NUMBERED "Minimum,1\nSpannweite,5\n", "\"Minimum\" may label a summary",
     NUMBERED_COUNTS " | 1:2 2:1 3:1 5:2 6:1"},
    {D6, "Nome,Lancio\nAda,3\nBea,6\nUgo,2\nMedia,3.7\nMediana,3\n", "line 5", "2:1 3:1 6:1"},
    {D6, "Name,Roll\nAnn,3\nBo,6\nCy,2\nMin,2\nMax,6\n", "line 5", "2:1 3:1 6:1 | 2:2 3:1 6:2"},
    {D6, "Name,Roll\nAl,6\nBo,2\nNumber of sixes,1\n", "line 4", "2:1 6:1 | 1:1 2:1 6:1"},
    {"--dice d20", "Name,Roll\nTotal,12\nA,3\nB,9\n", "line 2", "3:1 9:1"},
    {D6, "Roll\n3\n1\n4,5\n2\n", "line 4: \"5\" in column 2",
     "1:1 2:1 3:1 | 1:1 2:1 3:1 4:1 | 1:1 2:1 3:1 4:1 5:1"},
    {COIN, "H\nT\nT\nH\nT\nHeads: 2\nTails: 3\n", "line 6", "1:2 2:3 | 1:3 2:4"},
    {"--dice d3", "Face,Count\n1,10\n2,20\n3,30\nTotal,61\n",
     "\"Total\" has 61 in column 2, but the rows above add up to 60", "1:10 2:20 3:30"},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,7,11,12\nTotal,15,24,21\n", "add up to 23",
     "1:15 2:23 3:21"},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,7,11,9\nYhteensä,15,23,18\n", "may be their total",
     "1:15 2:23 3:18 | 1:30 2:46 3:36"},
    {D6, WIDE "Expected,5,5,5,5,5,5\nDifference,-1,2,0,4,-3,-2\n", "\"Expected\" may label",
     WIDE_COUNTS},
    {D6, WIDE "Väntat,5,5,5,5,5,5\n", "what was expected",
     WIDE_COUNTS " | 1:9 2:12 3:10 4:14 5:7 6:8"},
    {D6, "Face,1,2,3,4,5,6\nAnzahl,16,28,20,36,8,12\nAnteil,13,23,17,30,7,10\n",
     "may be percentages", "1:16 2:28 3:20 4:36 5:8 6:12 | 1:29 2:51 3:37 4:66 5:15 6:22"},
    {"--dice d3", "Name,1,2,3\nA,8,12,9\nB,8,,12,9\n", "line 3: \"9\" in column 5",
     "1:8 2:12 3:9 | 1:16 2:12 3:21"},
    /* Several tables. */
    {D6, "Red\n" WIDE "\nBlue\nFace,1,2,3,4,5,6\nAl,1,1,0,0,0,9\n", "line 5: another table",
     "1:5 2:8 3:5 4:9 5:2 6:12 | " WIDE_COUNTS " | 1:1 2:1 6:9"},
    {D6, "d6\nTrial,Roll\n1,3\n2,6\nd4\nTrial,Roll\n1,2\n2,2\n", "line 5: another table",
     "3:1 6:1 | 2:2"},
    {"--dice d20", "d20\n15\n3\nd6\n2\n4\n", "line 4", "3:1 15:1 | 2:1 4:1"},
    {"", "# dice: d20\n15\n# dice: d6\n3\n", "line 3: it names other dice, d6", "15:1"},
    /* Rows that repeat, and the counts so far. */
    {D6, WIDE "Bo,4,7,5,9,2,3\nCy,6,6,3,4,6,5\n", "the very same values as line 2",
     "1:10 2:13 3:8 4:13 5:8 6:8 | 1:14 2:20 3:13 4:22 5:10 6:11"},
    {COIN, "Seat,H,T\n1,12,8\n2,12,8\n1,9,11\n2,9,11\n", "line 3", "1:21 2:19 | 1:42 2:38"},
    {COIN, "After,H,T\n10,4,6\n20,11,9\n30,16,14\n", "never fall", "1:16 2:14 | 1:31 2:29"},
    {COIN, "Go,H,T\n1,1,0\n2,1,1\n3,2,1\n4,2,2\n5,2,3\n6,3,3\n7,4,3\n", "never fall", "1:4 2:3"},
    /* Values that only the user can explain. */
    {COIN, "toss,side\n1,1\n2,0\n3,0\n4,1\n5,0\n", WHICH, "1:2 2:3 | 1:3 2:2"},
    {COIN, "Pile\nTails\nTails\nPile\nTails\n", "\"Pile\" cannot come up", "1:2 2:3"},
    {COIN, "C\nC\nT\nC\nT\n", WHICH, "1:3 2:2 | 1:2 2:3"},
    {COIN, "toss,side,called\n1,1.0,0\n2,0.0,0\n3,0.0,1\n", WHICH, "1:1 2:2 | 1:2 2:1"},
    {COIN, "Kopf\nZahl\nZahl\nKopf\nZahl\n", WHICH, "1:2 2:3 | 1:3 2:2"},
    {"--dice '2 coins'", "A,B\n1,0\n0,0\n1,1\n0,1\n0,0\n", "2 coins", "1:1 2:2 3:2 | 1:2 2:2 3:1"},
    {COIN, "Grupo,Caras,Cruces\nA,12,8\nB,9,11\nC,14,6\n", "more than one way",
     "1:35 2:25 | 1:25 2:35"},
    {COIN, "Team,Final Heads,Final Tails\nA,12,8\nB,9,11\n", "not make plain", "1:21 2:19"},
    {COIN, "Who,Guess H,Guess T,Got H,Got T\nA,10,10,12,8\n", "more than one way",
     "1:22 2:18 | 1:10 2:10 | 1:12 2:8"},
    {COIN, "Trial,Heads\n1,0\n2,1\n3,0\n4,0\n5,0\n6,1\n", WHICH, "1:2 2:4 | 1:4 2:2"},
    {COIN, "Group,Tosses,Heads\nA,20,12\nB,25,9\nC,20,14\n", "\"20\" cannot come up", "1:35 2:30"},
    {COIN, "Toss,Heads,Tails\n1,x,\n2,,x\n3,x,\n", "\"x\" is not a count", "1:2 2:1"},
    {COIN, "Heads,Tails\n\u2713,\n,\u2713\n,\u2713\n", "no rolls", "1:1 2:2"},
    {D6, "Roll,1,2,3,4,5,6\n1,,,X\n2,X\n3,,,,,,X\n4,,,X\n", "not make plain", "1:1 3:2 6:1"},
    {D6, "Group,Sixes\nA,5\nB,3\nC,2\n", "not make plain", "2:1 3:1 5:1"},
    {COIN, "Age,Toss\n12,Heads\n13,Tails\n11,Heads\n12,Tails\n", "more than one way",
     "1:23 2:25 | 1:2 2:2"},
    {"--dice d4", ";1;2;3;4\nA;7;8;8;7\nB;7;6;7;10\nC;8;7;8;7\nYht;22;21;23;24\n",
     "may be their total", "1:22 2:21 3:23 4:24 | 1:44 2:42 3:46 4:48"},
    {COIN, "Lado,Veces\ncara,27\ncruz,23\n", "has \"cara\" and \"cruz\"", "1:27 2:23 | 1:23 2:27"},
    {"--dice 2d3", "Red,1,2,3,Sum\n1,9,14,8,31\n2,13,12,9,34\n3,11,10,14,35\nTotal,33,36,31,100\n",
     "not make plain", "2:9 3:27 4:31 5:19 6:14"},
    {COIN, "Nom;Pile;Face\nA;26;24\nB;21;29\nC;25;25\n", "cannot come up", "1:72 2:78 | 1:78 2:72"},
    {"--dice '2 coins'", ",H,T\nH,12,9\nT,14,15\n", "not make plain", "1:12 2:23 3:15"},
    {D6, "Who,L1,L2,L3\nA,1,2,3\nB,abs,abs,abs\nC,4,5,5\nD,6,1,1\n", "line 3",
     "1:3 2:1 3:1 4:1 5:2 6:1"},
    {COIN, "een: KKMKM KMMMM\ntwee: MMKMK MMMKM\n", "has \"M\" and \"K\"", "1:13 2:7 | 1:7 2:13"},
    {"--dice d3", "Face,After 9,After 18\n1,4,7\n2,2,5\n3,3,6\n", "more than one way",
     "1:7 2:5 3:6 | 1:4 2:2 3:3 | 1:11 2:7 3:9 | 2:1 3:1"},
    {"", "Oben,62\nUnten,38\nGesamtzahl,100\n", "may be their total",
     "1:62 2:38 | 1:62 2:38 3:100"},
    {"--dice '2 coins'", "Art,Tisch 1,Tisch 2\nHH,3,8\nHT,11,8\nTH,5,8\nTT,11,7\n",
     "could hold the counts", "1:3 2:16 3:11 | 1:8 2:16 3:7 | 1:11 2:32 3:18"},
    {"--dice '2 coins'", "Art,A,B,C,Alle\nZahl,19,56,25,100\n", "not make plain", "1:19 2:56 3:25"},
    {"", "Nom;Pile;Face\nAl;26;24\nBo;21;29\nCy;abs;\nDi;25;25\n", "line 4",
     "1:72 2:78 | 21:1 25:1 26:1"},
    {"--dice d4", "Lu,Vi,Oz\n2,4,1\n3,3,4\n3,2,3\n3,3,1\n3,1,2\n", SEVERAL,
     "1:3 2:2 3:3 4:2 | 1:3 2:3 3:7 4:2 | 1:1 2:1 3:2 4:1 | 1:2 2:1 3:1 4:1"},
    {D6, "Cara,Veces\n1,6\n2,6\n3,5\n4,6\n5,6\n", "more than one way",
     "1:6 2:6 3:5 4:6 5:6 | 5:1 6:4"},
    {D6, "Name,Sixes in 30 rolls\nAl,5\nBo,3\nCy,4\n", "not make plain", "3:1 4:1 5:1"},
    {D6, "Name,Sixes,Rolls\nAl,0,6\nBo,0,6\nCy,1,6\n", "not make plain", ""},
    {D6, "Grupo,Tirada\n1,4\n2,6\n1,3\n2,1\n1,5\n2,2\n", "more than one way",
     "1:2 2:2 3:1 4:1 5:1 6:2 | 1:4 2:4 3:1 4:1 5:1 6:1 | 1:3 2:3 | 1:1 2:1 3:1 4:1 5:1 6:1"},
    {"", "Group,Up,Total\nAl,31,50\nBo,28,50\nCy,33,50\n", "more than one way",
     "1:92 2:58 | 1:50 2:50 3:50 | 1:31 2:28 3:33 | 1:81 2:78 3:83"},
    {"", "Name,Point up\nAnn,31\nBob,28\nCy,33\n", "more than one way",
     "1:31 2:28 3:33 | 28:1 31:1 33:1"},
    {"--dice d3", "Group,1,2,3\nAl,5,4,6\nBo,3,8,4\n7A,8,12,10\nCy,7,3,5\nDi,4,6,5\n7B,11,9,10\n",
     "line 4: it is the sum", "1:19 2:21 3:20 | 1:38 2:42 3:40"},
    {COIN, "Puoli,Kertaa\nkruuna,54\nklaava,46\nYhteensä,100\n", WHICH, "1:54 2:46 | 1:46 2:54"},
    {D6, "1 5 5 4 4 1\n2 6 2 6 4 2\n3 3 6 3 1 6\n", "not make plain", "1:2 2:2 3:2 4:3 5:2 6:4"},
    {D6, "351624\n2216\n", "line 1", "1:2 2:3 3:1 4:1 5:1 6:2"},
    {"--dice 2d6", "21\n65\n11\n34\n", "\"21\" cannot come up", "2:1 3:1 7:1 11:1"},
    /* Other dice. */
    {"--dice d20", "die,result\nd6,3\nd20,15\nd6,6\nd20,2\n", "\"d6\" names other dice",
     "2:1 15:1"},
    {"--dice d20", "Kind,Roll\nred d6,3\nblue d20,15\n", "names other dice", "15:1"},
    {"--dice d20", "sides,result\n6,3\n20,15\n6,6\n20,2\n", "names other dice", "2:1 15:1"},
    {"--dice d20", "Die,Value\n8,3\n20,15\n", "names other dice", "15:1"},
    {"--dice d20", "d4,d6\n3,5\n2,1\n", "no rolls of d20", ""},
    {"--dice d20", "Type,Roll\n6-sided,3\n20-sided,15\n", "names other dice", "15:1"},
    {"--dice d20", "Art,Ergebnis\nW6,3\nW20,15\n", "names other dice", "15:1"},
    {"--dice d2", "Number,Count\n1,5\n2,6\n3,4\n4,5\n5,7\n6,3\n", "d2", "1:5 2:6 3:4 4:5 5:7 6:3"},
    {COIN, "Heads,Frequency\n0,5\n1,15\n2,14\n3,6\n", "coin", "0:5 1:15 2:14 3:6"},
    {"--dice d3", "Colour,Count\nred,78\nwhite,54\nblue,68\n", "d3",
     "1:78 2:54 3:68 | 1:78 2:54 3:68"},
    {D6, "Outcome,Count\nPoint up,72\nPoint down,28\n", "d6", "1:72 2:28"},
    /* Nothing can be offered. */
    {D6, "Face,Count\n1,lots\n2,9\n3,7\n4,8\n5,11\n6,10\n", "\"lots\" is not a count", ""},
    {D6, "3\n17\n9\n20\n", "name them with --dice", ""},
    {D6, "Face,Count\n1,12\n2,9\n3,n/a\n4,8\n5,11\n6,10\n", "\"n/a\" is not a count", ""},
    {"--dice 'spinner{red,white,blue}'", "red,10\nwhte,10\nblue,20\n", "\"whte\" cannot come up",
     ""},
    {COIN, "Roll\n17\n23\n4\n9\n28\n12\n30\n15\n2\n21\n8\n19\n", "--means", ""},
    {D6, "Name,Roll\nAnn,3\n\",5\n\",2\nBo,1\n", "line 3: a quotation mark hides some rolls", ""},
    {D6, "Roll,Name\n3,Ann\nfive,\"\nsix,\"\n1,Bo\n", "if it means ditto", ""},
    {D6, "roll,note\n3,a\n4,\"dropped it\n6,b\n2,fell 12\"\n1,c\n", "line 3: a quotation mark", ""},
    {"--dice d20",
     "Al:rolling 1d20\n(4)\n= 4\nAl:rolling 1d20+3\n(9)+3\n= 12\nAl:rolling 1d20\n(2)\n= 2\n",
     "dice bot's log", ""},
    {"--dice d20 --skip-bad", "3, Al, 1d20 (4)\n7, Bo, 3d6 (1, 1, 4)\n2, Al, 1d20 (7)\n",
     "dice bot's log", ""},
    {"--dice d20", "[9:01] Al: /roll 1d20\n[9:01] Bot: Al got a big one\n[9:02] Bo: /roll 1d20\n",
     "dice bot's log", ""},
};

TEST_EACH(a_question_names_its_cause_and_offers_what_works, LENGTH_OF(QUESTIONS)) {
    testing_write("file", QUESTIONS[_i].content);
    offers_tried_type tried = offers_tried("file %s", QUESTIONS[_i].options);
    ASSERT_HAS(tried.message, QUESTIONS[_i].cause);
    ck_assert_str_eq(tried.counts, QUESTIONS[_i].offers);
}

TEST(a_question_shows_the_first_lines_and_the_one_in_doubt) {
    testing_write("my file", NUMBERED "6,4\n7,4\nSeñor\033[31m,4\n");
    ck_assert_str_eq(offers_tried("'my file' " D6).message,
                     "boxcars: my file, line 9: \"Señor\\x1b[31m\" stands where the other rows "
                     "have a number.\n\n"
                     "column | 1              2\n"
                     "     1 | Trial          Roll\n"
                     "     2 | 1              3\n"
                     "     3 | 2              6\n"
                     "     4 | 3              1\n"
                     "     5 | 4              5\n"
                     "     9 | Señor\\x1b[31m  4\n\n"
                     "One roll in each cell of column \"Roll\", without line 9: 7 rolls.\n"
                     "boxcars check 'my file' --dice d6 --lines 2-8\n\n"
                     "One roll in each cell of column \"Roll\", with line 9 counted too: 8 rolls.\n"
                     "boxcars check 'my file' --dice d6 --lines 2-\n");
}

static bool is_offered(offers_tried_type tried, const char *rolls) {
    bool is_found = false;
    for (int i = 0; i < tried.count; i++) {
        is_found = is_found || INTEGER_AT(tried.reports[i], "rolls") == strtol(rolls, NULL, 10);
    }
    return is_found;
}

enum { AWKWARD_FILES = 28 };

/* Made-up files in the shapes of real ones. None of their dice is loaded, unless it is read at
 * once. */
TEST_EACH(an_awkward_file_is_read_rightly_or_asked_about, AWKWARD_FILES) {
    const char *folder = testing_project_file("tests/roll_files/awkward");
    ck_assert_str_eq(testing_shell("wc -l <'%s/expected.tsv'", folder).out,
                     testing_text("%d\n", AWKWARD_FILES + 1));
    const char *fields[4];
    for (int i = 0; i < 4; i++) {
        fields[i] = testing_shell("sed -n %dp '%s/expected.tsv' | cut -f%d | tr -d '\\n'", _i + 2,
                                  folder, i + 1)
                        .out;
    }
    const char *options =
        testing_text("'%s/%s' --dice '%s'", folder, fields[0], fields[1] + strlen("--dice "));
    if (strcmp(fields[3], "at once") == 0 ||
        testing_shell("boxcars check %s", options).status == 0) {
        ck_assert_int_eq(INTEGER_AT(testing_json("check %s", options), "rolls"),
                         strtol(fields[2], NULL, 10));
        return;
    }
    offers_tried_type tried = offers_tried("%s", options);
    ck_assert(fields[2][0] == '\0' || is_offered(tried, fields[2]));
    ck_assert(tried.count == 0 || strcmp(STRING_AT(tried.reports[0], "verdict"), "strong") != 0);
}

TEST(a_few_slips_may_be_left_out_but_many_may_not) {
    testing_shell("{ for i in {1..20}; do seq 6; done; echo 7; echo 9; echo 0; } >file");
    offers_tried_type tried = offers_tried("file " D6);
    ASSERT_HAS(tried.message, "line 121, column 1: \"7\" cannot come up with d6, only 1 to 6. That "
                              "is the first of 3 bad values.");
    ck_assert_str_eq(tried.commands[0], "file --dice d6 --skip-bad");
    testing_shell("for i in {1..20}; do shuf -i 1-8; done >file");
    tried = offers_tried("file " D6);
    ck_assert_int_eq(tried.count, 1);
    ck_assert_str_eq(tried.commands[0], "file --dice d8");
}

TEST(a_very_long_word_may_stand_for_heads) {
    testing_shell(
        "for i in 1 2 3; do printf 'a%%.0s' {1..400}; printf '\\ncruz\\ncruz\\n'; done >file");
    ck_assert_str_eq(offers_tried("file " COIN).counts, "1:3 2:6 | 1:6 2:3");
}

TEST(a_roll_that_is_written_down_for_each_player_counts_once) {
    testing_shell("{ echo Game,Player,Roll; for i in {1..300}; do for p in A B C; do echo "
                  "$i,$p,$((i * 5 %% 6 + 1)); done; done; } >file");
    offers_tried_type tried = offers_tried("file " D6);
    ck_assert_str_eq(tried.commands[0], "file --dice d6 --where Player=A");
    ck_assert_str_eq(testing_counts(tried.reports[0]), "1:50 2:50 3:50 4:50 5:50 6:50");
}

TEST(doubts_are_noticed_beyond_the_sample) {
    testing_shell("{ echo die,result; yes d20,3 | head -n 900; echo d6,4; } >file");
    offers_tried_type tried = offers_tried("file --dice d20");
    ASSERT_HAS(tried.message, "line 902, column 1 (die): \"d6\" names other dice");
    ck_assert_str_eq(tried.counts, "3:900");
    testing_shell("{ echo a,b; yes 3, | head -n 5000; echo 4,5; } >file");
    ck_assert_str_eq(offers_tried("file " D6).counts, "3:5000 4:1 | 3:5000 4:1 5:1");
    testing_shell("{ echo Name,Roll; yes Al,3 | head -n 2000; echo Mean,3; } >file");
    ck_assert_str_eq(offers_tried("file " D6).counts, "3:2000 | 3:2001");
}

TEST(the_heading_of_another_table_cannot_be_skipped_like_a_slip) {
    testing_shell("{ echo Trial,Result; for i in {1..80}; do echo $i,$((i %% 4 + 1)); done; "
                  "echo; echo Face,Count; echo 1,4; echo 2,4; } >file");
    for (int skips = 0; skips < 2; skips++) {
        offers_tried_type tried = offers_tried("file --dice d4 %s", skips > 0 ? "--skip-bad" : "");
        ASSERT_HAS(tried.message, "line 83: \"Face\" seems to start another table");
        ck_assert_str_eq(tried.counts, "1:20 2:20 3:20 4:20 | 1:4 2:4");
    }
}

TEST(a_pipe_gets_offers_too_unless_it_is_endless) {
    const char *error = testing_shell("yes 3,4 | head -n 3000 | boxcars check - " D6).err;
    ASSERT_HAS(error,
               ": 6,000 rolls.\nboxcars check - --dice d6 --layout rolls --column 1 --column 2\n");
    ASSERT_HAS(testing_shell("yes 7 | boxcars check - " D6).err, "first of at least");
    ASSERT_HAS(testing_shell("yes 7 | boxcars check -").err, "too long to read twice");
}

TEST(an_offer_is_for_every_file_if_it_suits_them_all) {
    testing_write("a", "red,blue\n1,2\n3,4\n");
    testing_write("-b", "red,blue\n5,6\n1,1\n");
    testing_write("c", NUMBERED);
    testing_write("d", NUMBERED "Teacher,4\n");
    offers_tried_type tried = offers_tried(D6 " -- a -b");
    ck_assert_str_eq(tried.commands[0], "a ./-b --dice d6 --layout rolls --column 1 --column 2");
    tried = offers_tried("c d " D6);
    ASSERT_HAS(tried.message,
               "in this file alone: 5 rolls.\nboxcars check d --dice d6 --lines 2-6");
    ASSERT_HAS(tried.message, "The other file, without d: 5 rolls.\nboxcars check c --dice d6\n");
}

static const char *const REPORTS[] = {"--format csv",
                                      "--format csv --view groups",
                                      "--format csv --hide-odds",
                                      "--format table",
                                      "--format markdown",
                                      "--format json",
                                      "--format html",
                                      "--format svg"};

TEST_EACH(a_report_among_the_files_is_not_counted_as_more_rolls, LENGTH_OF(REPORTS)) {
    testing_write("a.csv", "Die 1,Die 2\n1,2\n3,4\n");
    testing_write("b.csv", NUMBERED);
    ck_assert_int_eq(
        testing_shell("boxcars check *.csv " D6 " --output summary.csv %s", REPORTS[_i]).status, 0);
    offers_tried_type tried = offers_tried("*.csv " D6);
    ASSERT_HAS(tried.message, "summary.csv is one of Boxcars' own reports");
    ck_assert_int_eq(tried.count, 1);
    ck_assert_str_eq(tried.commands[0], "a.csv b.csv --dice d6");
}

TEST(a_report_by_itself_is_read_as_a_tally) {
    testing_shell("boxcars roll --seed 1 --rolls 77 --format csv >report.csv");
    ck_assert_int_eq(INTEGER_AT(testing_json("check report.csv --dice 2d6"), "rolls"), 77);
}
