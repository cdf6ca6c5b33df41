/* Each shape that a table may have, and how to tell it. Each fills in the layout that it would be
 * read with. Only plain_shapes.c needs them. */
#pragma once

#include "boxcars/roll_files/reading/shapes/column_survey.h"

enum { SHAPES_FEWEST_IN_A_BLOCK = 5 };

/* What a table is, as far as one shape goes. */
typedef enum {
    SHAPE_OTHER,
    SHAPE_PLAIN,
    SHAPE_ALIKE,   /* it has this shape, but could have another layout's too */
    SHAPE_UNCLEAR, /* it may have this shape, but with which columns is not known */
} shape_kind;

/* shapes_of_counts.c */

/* A header that names the results, each once, over rows of counts. */
shape_kind shapes_try_wide(const survey_type *survey, layout_type *wide);

/* With no dice, any headings may be results, as in "Group,Up,Down". */
shape_kind shapes_try_any_wide(const survey_type *survey, layout_type *wide);

/* One die down the side and one across the top. Its cells may be counts, or only the totals that
 * the pairs would make. */
shape_kind shapes_try_pairs(const survey_type *survey, layout_type *pairs);

/* A column that names each result once, beside one column of counts. */
shape_kind shapes_try_tally(const survey_type *survey, layout_type *tally);

/* Groups are told how many rolls to make, so nearly all their rows of counts add up to the same.
 * Returns how many do, or 0 if it is not nearly all. */
size_t shapes_count_equal_rows(const layout_type *layout);

/* shapes_of_rolls.c */

/* As many columns as the dice have faces to show. */
shape_kind shapes_try_sum(const survey_type *survey, layout_type *sum);

/* Nothing but results, with no headings: one column, one line, or a block at least five wide. */
shape_kind shapes_try_block(const survey_type *survey, layout_type *rolls);

/* Headings that differ only by a number. */
shape_kind shapes_try_set(const survey_type *survey, layout_type *rolls);

/* One column that could be results, or among several just one with a heading such as Roll. */
shape_kind shapes_try_column(const survey_type *survey, layout_type *rolls);
