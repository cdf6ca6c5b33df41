#include "boxcars/roll_files/heading.h"

#include "boxcars/support/text.h"

#include <string.h>
#include <unicase.h>
#include <unictype.h>

enum { MOST_SUMMARY_WORDS = 3 };

/* Bars separate the choices. A space stands for the edge of a word. */
static const char DERIVED[] =
    " expected | theor| predict| guess| percent| % | probabilit| odds | relative |"
    " cumulative | share | proportion | average | avg | mean | median | mode |"
    " min | minimum | maximum | stdev | deviation ";
static const char FACES[] = " spots | pips | dots ";
static const char COUNTS[] =
    " count | counts | freq| observed | tally | times | number of | no of | # of |"
    " how many | occurrences ";
static const char LABELS[] =
    " # | no | nr | id | index | date | timestamp | roll number | throw number |"
    " trial | row | day | month | year | week | time | group | team | pupil |"
    " student | player | class | table | age | round | session | attempt | name |"
    " game | turn | period | level | bonus | mod | modifier | dc | ac | damage | difference | "
    "product ";
static const char TOTALS[] = " total | totals | subtotal | sum | summe | gesamt | somme | suma ";
static const char RESULTS[] =
    " result| face | faces | side | value | score | outcome| die | dice | natural |"
    " number rolled ";
static const char ROLLS[] = " roll | rolls | rolled | throw | throws ";

/* Lower case, with one space around each word: "Roll_No." becomes " roll no ". No digits. */
static phrase_type words_of(const char *text) {
    phrase_type words = {" "};
    size_t length = 1;
    while (*text != '\0' && length + 5 < sizeof words.text) {
        ucs4_t character = uc_tolower((ucs4_t)text_next(&text));
        character =
            character < 0x80 ? character : 'x'; /* the words that we know are all in ASCII */
        bool is_symbol = character == '#' || character == '%';
        bool is_letter = uc_is_alpha(character);
        if (!is_letter && words.text[length - 1] != ' ') {
            words.text[length++] = ' ';
        }
        if (is_letter || is_symbol) {
            words.text[length++] = (char)character;
        }
        if (is_symbol) {
            words.text[length++] = ' ';
        }
    }
    if (words.text[length - 1] != ' ') {
        words.text[length] = ' ';
    }
    return words;
}

static bool mentions(const phrase_type *words, const char *choices) {
    while (*choices != '\0') {
        size_t length = strcspn(choices, "|");
        for (const char *word = words->text; word != NULL; word = strchr(word + 1, ' ')) {
            if (strncmp(word, choices, length) == 0) {
                return true;
            }
        }
        choices += length + (choices[length] == '|');
    }
    return false;
}

heading_kind heading_meaning(const char *text) {
    phrase_type words = words_of(text);
    /* A number of its own, as in "Player 2", marks one of a set of columns of rolls. */
    bool is_numbered = strpbrk(text, TEXT_DIGITS) != NULL;
    if (mentions(&words, DERIVED)) {
        return HEADING_DERIVED;
    }
    if (mentions(&words, FACES)) {
        return HEADING_RESULT;
    }
    if (mentions(&words, COUNTS)) {
        return HEADING_COUNT;
    }
    if (mentions(&words, TOTALS)) {
        return HEADING_TOTAL;
    }
    if (mentions(&words, RESULTS) && !mentions(&words, " # | no | id ")) {
        return HEADING_RESULT;
    }
    if (mentions(&words, " unnamed ") || (!is_numbered && mentions(&words, LABELS))) {
        return HEADING_LABEL;
    }
    if (mentions(&words, ROLLS) || mentions(&words, RESULTS)) {
        return is_numbered ? HEADING_RESULT : HEADING_ROLL;
    }
    return HEADING_UNKNOWN;
}

bool heading_names_one_die(const char *text) {
    phrase_type words = words_of(text);
    return mentions(&words, " die | dice ") && !mentions(&words, TOTALS);
}

heading_kind heading_of_row(const row_type *row) {
    const cell_type *label = row->cells;
    while (label + 1 < row->cells + row->count && label->kind == CELL_EMPTY) {
        label++;
    }
    if (label->kind != CELL_TEXT || strpbrk(label->text, TEXT_DIGITS) != NULL) {
        return HEADING_UNKNOWN;
    }
    phrase_type words = words_of(label->text);
    size_t spaces = 0;
    for (const char *at = words.text; *at != '\0'; at++) {
        spaces += *at == ' ';
    }
    if (spaces > MOST_SUMMARY_WORDS + 1) {
        return HEADING_UNKNOWN;
    }
    if (mentions(&words, DERIVED)) {
        return HEADING_DERIVED;
    }
    return mentions(&words, TOTALS) || strcmp(words.text, " all ") == 0 ? HEADING_TOTAL
                                                                        : HEADING_UNKNOWN;
}
