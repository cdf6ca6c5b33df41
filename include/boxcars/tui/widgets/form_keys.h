/* What keys and clicks do to a form. */
#pragma once

#include "boxcars/tui/widgets/form.h"

/* A click is an ACTION_PICK. Its value is the place of a field, or FORM_MORE for More settings.
 * For a choice, add this times the choice's number, counted from 1. */
enum { FORM_MORE = FORM_MOST_FIELDS, FORM_CHOICE_STRIDE = 100 };

void form_keys_handle(form_type *form, action_type action);
