/* The shapes of table that Boxcars reads without asking. docs/files.md lists them. */
#pragma once

#include "boxcars/roll_files/reading/shapes/column_survey.h"

/* False if the table has none of them, or could as well be read another way. Only shapes of the
 * wanted layout count, unless that is LAYOUT_UNKNOWN. */
bool plain_shapes_find(const survey_type *survey, layout_kind wanted, layout_type *layout);
