/* A form has a field for each try that its dice declare. This makes a setting for each, so that the
 * form can treat those fields like any others. Their values all go into setting_set. */
#pragma once

#include "boxcars/engine/settings/try_settings.h"

/* Must not be copied, since its answers point at its settings, and those at its phrases. */
typedef struct {
    answers_type answers; /* one for each declared try */
    setting_type settings[TRIES_MOST];
    phrase_type labels[TRIES_MOST];
    phrase_type hints[TRIES_MOST];
    tries_type tries;
} try_fields_type;

/* Fills in zeroed or earlier fields, from the dice and values among a form's answers. */
void try_fields_make(try_fields_type *fields, const answers_type *answers);

/* Takes what has been typed for one try, and passes it on to the form's answers. */
void try_fields_change(try_fields_type *fields, size_t place, const char *text,
                       answers_type *answers);

/* Finds the try whose value keeps a run from starting. False if the fault lies elsewhere. */
bool try_fields_find_fault(const try_fields_type *fields, const answers_type *answers,
                           const problem_type *problem, size_t *place);
