/* The rows of the chooser. Arrows change any of them, and numbers and names can be typed too. */
#pragma once

#include "boxcars/chooser/chooser.h"
#include "boxcars/tui/keys.h"

typedef struct {
    bool is_started;
    choices_type kinds[THING_BAG + 1]; /* each keeps its own choices, not yet settled */
    thing_kind thing;
    int focus;       /* among the rows on show */
    bool has_digits; /* typed since the focus came, so more are added to them */
    bool has_letters;
    int stray; /* a sign such as the point in 2.5: the digits after it are refused too; or 0 */
} chooser_form_type;

/* Puts the focus on the first row. A zeroed form gets the usual choices. Unless `dice` is NULL, it
 * starts from their total. */
void chooser_form_open(chooser_form_type *form, const term_type *dice);

/* As they stand, and settled. */
choices_type chooser_form_choices(const chooser_form_type *form);

/* Something typed that will not do is left in `problem`. */
void chooser_form_handle(chooser_form_type *form, action_type action, problem_type *problem);

typedef enum {
    ROW_THING,
    ROW_COUNT,
    ROW_SIDES,
    ROW_PART,
    ROW_PUT_BACK,
    ROW_LOOK,
    ROW_FACE,
    ROW_ASK,
    ROW_NUMBER,
} chooser_row_kind;

typedef struct {
    chooser_row_kind kind;
    int part;
} chooser_row_type;

enum { CHOOSER_MOST_ROWS = ROW_NUMBER + CHOOSER_MOST_PARTS };

/* Those on show. Returns how many. */
int chooser_form_rows(const choices_type *choices, chooser_row_type rows[CHOOSER_MOST_ROWS]);

/* A click gives a row, plus this many times 1 for its left arrow or 2 for its right. */
enum { CHOOSER_ARROW_STRIDE = 100 };
