/* Dice that are named inside a file: in a column that says which die was rolled, or in a chat. */
#pragma once

#include "boxcars/core/odds/distribution.h"
#include "boxcars/roll_files/reading/cell.h"

typedef struct {
    int64_t count; /* 0 if only the sides are given */
    int64_t sides;
    int64_t bonus;
    bool is_plain;   /* none are dropped, rerolled or exploded */
    const char *end; /* of the notation */
} named_dice_type;

/* Finds the first word such as d20, 2d6, 1d20+5 or 6-sided. */
bool named_dice_find(const char *text, named_dice_type *named);

/* The same for a cell, which may also be a bare number of sides, or a German W6. A W5 is more
 * likely a week, and is found with 0 sides. */
bool named_dice_in_cell(cell_type cell, named_dice_type *named);

/* The same for a heading, where a bare number names no die. */
bool named_dice_in_heading(cell_type cell, named_dice_type *named);

/* The fewest sides, of dice that can be bought, to reach this number; 0 if none do. */
int64_t named_dice_usual_sides(int64_t highest);

/* True if the cell names dice, and the rolls beside it cannot be of those being checked. With
 * `are_faces`, the numbers beside it are single dice of a roll. */
bool named_dice_differ(cell_type cell, const expression_type *expression,
                       const distribution_type *distribution, bool are_faces);

/* True for a row of words, such as "Red d4", that names other dice than those being checked. */
bool named_dice_title_others(const row_type *row, const expression_type *expression,
                             const distribution_type *distribution);

/* True if many of the rows look like "Ann rolls 1d20 (4)". With `needs_brackets`, only results in
 * brackets count, which no table of rolls has. */
bool named_dice_suggest_log(const row_type *rows, size_t count, bool needs_brackets);
