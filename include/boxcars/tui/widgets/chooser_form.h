/* The rows of the chooser. Arrows change any of them, and numbers and names can be typed too. */
#pragma once

#include "boxcars/chooser/chooser.h"
#include "boxcars/tui/keys.h"

typedef struct {
    bool is_started;
    choices_type kits[KIT_KINDS]; /* each keeps its own choices, not yet settled */
    kit_kind kit;
    int focus;       /* the place of the focus among the rows on show */
    bool has_digits; /* digits have been typed since the focus came, so more are added to them */
    bool has_letters;
    int stray; /* a sign such as the point in 2.5: the digits after it are refused too; or 0 */
} chooser_form_type;

/* Puts the focus on the first row. A zeroed form gets the usual choices. Unless `dice` is NULL, it
 * starts from their total. */
void chooser_form_open(chooser_form_type *form, const term_type *dice);

/* Makes every try a plain number again. */
void chooser_form_drop_tries(chooser_form_type *form);

/* The form's choices as they stand, settled. */
choices_type chooser_form_choices(const chooser_form_type *form);

/* Acts on a key or click. Something typed that will not do is left in `problem`. */
void chooser_form_handle(chooser_form_type *form, action_type action, problem_type *problem);

/* A click gives a row's number, plus this stride once for its left arrow or twice for its right. */
enum { CHOOSER_ARROW_STRIDE = 100 };
