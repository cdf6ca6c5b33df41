/* Which group each of a file's rolls belongs to. */
#pragma once

#include "boxcars/roll_files/reading/counting/roll_groups.h"
#include "boxcars/roll_files/reading/shapes/layout.h"

typedef enum { SPLIT_NONE, SPLIT_BY_VALUE, SPLIT_BY_ROW, SPLIT_BY_COLUMN } split_kind;

typedef struct {
    split_kind kind;
    const layout_type *layout;
    const char *file_name; /* to tell its rows from those of other files, or NULL */
    roll_groups_type *groups;
    roll_group_type **of_column; /* once they have been looked up */
    roll_group_type *of_row;
    uint64_t row_line;
} file_split_type;

/* By --by if that was given; otherwise a wide table by row, and pooled columns by column.
 * With NULL groups, nothing is split. */
file_split_type file_split_start(const layout_type *layout, roll_groups_type *groups,
                                 bool is_one_of_many);

/* The group of a value in that place. NULL if the file is not split, or the groups are too many. */
roll_group_type *file_split_group(file_split_type *split, const row_type *row, size_t column);
