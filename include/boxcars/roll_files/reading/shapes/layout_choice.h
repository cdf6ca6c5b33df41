/* Decides how to read a table, and never guesses. Options settle what they name, and for the rest
 * the table's shape must leave one reading. */
#pragma once

#include "boxcars/roll_files/reading/shapes/column_survey.h"

/* False if Boxcars must ask. `wanted` may be LAYOUT_UNKNOWN. */
bool layout_choice_make(const survey_type *survey, layout_kind wanted, layout_type *layout);
