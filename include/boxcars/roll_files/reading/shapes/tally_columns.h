/* The columns that a tally would have, if the table were one. */
#pragma once

#include "boxcars/roll_files/reading/shapes/column_survey.h"

/* The likeliest column of results, and then those that are headed as counts, or else all that could
 * be. It has no columns if none could be the results. */
layout_type tally_columns_select(const survey_type *survey);

/* A table of pairs: a column of faces, and then a column headed by each of the same faces. It has
 * no columns if the table is not one. */
layout_type tally_columns_select_pairs(const survey_type *survey);

/* True for 1 to 5 under a d6, which may number five rolls, or be a tally with no sixes. */
bool tally_columns_may_stop_short(const survey_type *survey, const layout_type *tally);

/* A coin may fall heads, tails, heads, tails. True for such a list, unless its rows are labelled in
 * pairs, as those of groups would be. */
bool tally_columns_may_be_tosses(const survey_type *survey, const layout_type *tally);

/* True if the columns of counts all add up to the same, as those of equal groups do. */
bool tally_columns_have_equal_sums(const survey_type *survey, const layout_type *tally);
