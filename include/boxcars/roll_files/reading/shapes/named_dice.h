/* Dice that are named inside a file: in a column that says which die was rolled, in a title, or in
 * a chat. */
#pragma once

#include "boxcars/roll_files/reading/cells/results.h"

/* True if the text has a word such as d20, 2d6, 1d20+5, 6-sided, or the German W6. */
bool named_dice_are_in(const char *text);

/* True if the cell names dice, or a number of sides, and the rolls beside it cannot be of those
 * being checked. With `are_faces`, the numbers beside it are single dice of a roll. */
bool named_dice_differ(cell_type cell, rolled_type rolled, bool are_faces);

/* The fewest sides, of dice that can be bought, to reach this number; 0 if none do. */
int64_t named_dice_usual_sides(int64_t highest);

/* True if the lines look like a chat or a dice bot's log, and not a table. */
bool named_dice_are_in_chat(text_list_type lines);
