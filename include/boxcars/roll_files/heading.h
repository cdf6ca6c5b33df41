/* What the words in a header, or at the start of a row, suggest. They are hints, in English. */
#pragma once

#include "boxcars/roll_files/cell.h"

typedef enum {
    HEADING_UNKNOWN,
    HEADING_RESULT,  /* face, outcome, die */
    HEADING_ROLL,    /* may head rolls, or their numbers, or how many there were */
    HEADING_TOTAL,   /* may head rolls, or how many there were */
    HEADING_COUNT,   /* count, frequency */
    HEADING_LABEL,   /* trial, date, group, bonus */
    HEADING_DERIVED, /* expected, percent */
} heading_kind;

heading_kind heading_meaning(const char *text);

/* "Die 1", "red die" */
bool heading_names_one_die(const char *text);

/* HEADING_TOTAL or HEADING_DERIVED for a row labelled as a summary of others; else unknown. */
heading_kind heading_of_row(const row_type *row);
