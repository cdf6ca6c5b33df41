/* What the words in a header suggest. They are hints, in English. */
#pragma once

#include "boxcars/support/text.h"

typedef enum {
    HEADING_UNKNOWN,
    HEADING_RESULT,  /* face, outcome, die */
    HEADING_ROLL,    /* may head rolls, or their numbers, or how many there were */
    HEADING_TOTAL,   /* may head rolls, or how many there were */
    HEADING_COUNT,   /* count, frequency */
    HEADING_LABEL,   /* trial, date, group, bonus */
    HEADING_DERIVED, /* expected, percent */
} heading_kind;

/* Lower case, with one space around each word: "Roll_No." becomes " roll no ". No digits. */
phrase_type heading_words(const char *text);

heading_kind heading_meaning(const char *text);

/* "Die 1", "red die" */
bool heading_names_one_die(const char *text);

/* True if it has any word that we know, even in "Week 1". */
bool heading_is_familiar(const char *text);

/* "Die", "Sides", "Dice type": a column that may say which die was rolled. */
bool heading_may_name_dice(const char *text);
