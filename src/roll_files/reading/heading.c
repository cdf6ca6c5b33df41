#include "boxcars/roll_files/reading/heading.h"

#include <stdint.h>
#include <string.h>

/* Bars separate the choices. A space stands for the edge of a word. */
static const char DERIVED[] =
    " expected | theory | theoretic| predict| guess| percent| % | probabilit| odds | relative |"
    " cumulative | share | proportion | average | avg | mean | median | mode |"
    " minimum | maximum | stdev | deviation | fx | ways | most common| least common";
static const char FACES[] = " spots | pips | dots ";
static const char COUNTS[] =
    " count | counts | freq| observed | tally | times | number of | no of | # of |"
    " how many | occurrences ";
static const char LABELS[] =
    " # | no | nr | id | index | date | timestamp | roll num| throw num|"
    " trial | row | day | month | year | week | time | group | team | pupil |"
    " student | player | class | table | age | round | session | attempt | name |"
    " game | turn | period | level | bonus | mod | modifier | dc | ac | damage | difference | "
    "product ";
static const char TOTALS[] = " total | totals | subtotal | sum | summe | gesamt | somme | suma ";
static const char RESULTS[] =
    " result| face | faces | side | value | score | outcome| die | dice | natural |"
    " number rolled ";
static const char ROLLS[] = " roll | rolls | rolled | throw | throws ";

phrase_type heading_words(const char *text) {
    phrase_type words;
    size_t length = 0;
    words.text[length++] = ' ';
    for (; *text != '\0' && length + 5 < sizeof words.text; text++) {
        /* The words that we know are all in ASCII, so any other byte is just some letter. */
        char lower = (char)((uint8_t)*text < TEXT_ASCII ? *text | ('a' - 'A') : 'x');
        bool is_letter = lower >= 'a' && lower <= 'z';
        bool is_symbol = *text == '#' || *text == '%';
        if (!is_letter && words.text[length - 1] != ' ') {
            words.text[length++] = ' ';
        }
        if (is_letter) {
            words.text[length++] = lower;
        } else if (is_symbol) {
            words.text[length++] = *text;
            words.text[length++] = ' ';
        }
    }
    if (words.text[length - 1] != ' ') {
        words.text[length++] = ' ';
    }
    words.text[length] = '\0';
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
    phrase_type words = heading_words(text);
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
    phrase_type words = heading_words(text);
    return mentions(&words, " die | dice ") && !mentions(&words, TOTALS);
}

bool heading_is_familiar(const char *text) {
    return heading_meaning(heading_words(text).text) != HEADING_UNKNOWN;
}

bool heading_may_name_dice(const char *text) {
    phrase_type words = heading_words(text);
    return mentions(&words, " sides | sided | die size | die type | dice size | dice type | die "
                            "num| dice num") ||
           text_find(text, (const char *const[]){"die", "dice", "type", "size", NULL}) >= 0;
}
