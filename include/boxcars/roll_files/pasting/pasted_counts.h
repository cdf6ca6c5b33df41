/* Puts a pasted block of counts into a class sheet: all of it, or none. Start here. */
#pragma once

#include "boxcars/core/dice/count_grid.h"
#include "boxcars/roll_files/reading/cells/results.h"

/* Where the block's first cell goes. */
typedef struct {
    size_t row; /* it may be one past the last, for a new group */
    size_t column;
    bool is_at_name; /* so the block's first column is of names, even if they are numbers */
} paste_place_type;

typedef struct {
    size_t groups; /* that got a name or counts; none, for a header or a total alone */
    size_t last_row;
    size_t end_column;    /* one past the last that was filled */
    size_t replaced;      /* how many groups had other counts in those cells */
    phrase_type left_out; /* such as "the header and "Total""; or empty */
    struct {
        size_t count; /* of the results that it names; 0 if there is no header */
        size_t results[COUNT_GRID_MOST_COLUMNS];
        bool has_corner;
    } header;
} paste_outcome_type;

/* True for one count or one name, which is no block, and should be taken as if it were typed. */
bool pasted_counts_is_one_value(const char *text, rolled_type rolled, bool is_at_name);

/* After a failure the grid is to be thrown away, so give it a copy. */
bool pasted_counts_put(const char *text, rolled_type rolled, paste_place_type place,
                       count_grid_type *grid, paste_outcome_type *outcome, problem_type *problem);
