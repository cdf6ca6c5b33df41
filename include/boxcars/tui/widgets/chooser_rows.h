/* Which rows the chooser has, and the choice that each stands for. */
#pragma once

#include "boxcars/chooser/chooser.h"

typedef enum {
    ROW_KIT,
    ROW_COUNT,
    ROW_SIDES,
    ROW_PART,
    ROW_AFTER,
    ROW_SEQUEL, /* a part of a second spinner */
    ROW_PUT_BACK,
    /* Each inquiry has its own rows of the last four kinds. */
    ROW_LOOK,
    ROW_FACE,
    ROW_ASK,
    ROW_NUMBER,
    ROW_KINDS
} chooser_row_kind;

typedef struct {
    chooser_row_kind kind;
    int which; /* part or inquiry */
} chooser_row_type;

enum { CHOOSER_MOST_ROWS = 2 * (ROW_KINDS + CHOOSER_MOST_PARTS) };

/* Lists the rows on show, and returns how many there are. */
int chooser_rows_list(const choices_type *choices, chooser_row_type rows[CHOOSER_MOST_ROWS]);

/* Finds the slot of a row's number. False for a row whose number can never vary, or that has none.
 */
bool chooser_rows_slot(chooser_row_type row, slot_kind *slot);

/* The list that a row's part is in. NULL for a row that is not a part. */
part_type *chooser_rows_parts(choices_type *choices, chooser_row_type row);

/* True for a part that has neither a name nor an amount yet. */
bool chooser_rows_is_untouched(const part_type *part);

/* A row's number, and what it may be. */
typedef struct {
    int *value; /* NULL if the row has none */
    int least;
    int most;
} dial_type;

dial_type chooser_rows_dial(choices_type *choices, chooser_row_type row);

/* Moves any row but the first to its next choice or its last, with a step of 1 or -1. */
void chooser_rows_change(choices_type *choices, chooser_row_type row, int step);
