/* The layouts that are worth offering for a table that has no plain shape, the likeliest first. */
#pragma once

#include "boxcars/roll_files/reading/shapes/column_survey.h"

enum { CANDIDATES_MOST = 16 };

typedef struct {
    layout_type items[CANDIDATES_MOST];
    size_t count;
} candidates_type;

/* Only those of the wanted kind, unless that is LAYOUT_UNKNOWN. */
candidates_type candidates_list(const survey_type *survey, layout_kind wanted);
