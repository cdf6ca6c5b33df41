/* What a column is for, in a reading whose cells are rolls. */
#pragma once

#include "boxcars/roll_files/reading/layout_trials.h"

typedef enum {
    ROLE_NONE,     /* empty, words, labels or row numbers */
    ROLE_UNUSED,   /* numbers that are not rolls, which a better reading would explain */
    ROLE_DOUBTFUL, /* may be rolls, or may be row or group numbers */
    ROLE_ROLLS,
} role_kind;

/* `is_first` if no column of numbers comes before it. */
role_kind column_role_of(const layout_trials_type *trials, const sample_profile_type *sample,
                         size_t column, bool is_first, selection_type rolls_before);

/* True if, were these cells whole totals, too many of them would be as small as single faces. */
bool column_role_are_faces(const layout_trials_type *trials, const sample_profile_type *sample,
                           selection_type selection);

/* True if in every row the column is what the dice make of the others, or else their plain sum. */
bool column_role_is_total(const layout_trials_type *trials, const sample_profile_type *sample,
                          size_t column, selection_type others);
