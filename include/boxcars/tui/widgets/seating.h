/* For dice_row.c: where everybody's dice, labels and results go, with the dice as large as they
 * will fit. */
#pragma once

#include "boxcars/engine/watching/scene.h"
#include "boxcars/tui/widgets/caption.h"

/* One owner's dice, placed. */
typedef struct {
    area_type label;
    area_type bounds; /* that the dice may fly about in */
    area_type dice;
    area_type total; /* of the total, or of the working */
    area_type mouth; /* of the bag, if one is on show */
    int size;
    bool has_working;     /* in place of a total */
    caption_type caption; /* a total uses only its size and scale */
} seating_type;

/* Fills in one seating for each roll. If even the smallest dice are too many, their area holds only
 * some of them, and it returns false. */
bool seating_arrange(seating_type *seatings, area_type area, const shown_roll_type *shown_rolls,
                     int count);

/* Steps to the place of the next die, in rows no wider than `width`. Start with a zeroed place. */
void seating_step(area_type *place, const term_type *term, int size, int width);
