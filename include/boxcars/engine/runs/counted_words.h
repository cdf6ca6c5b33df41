/* What some counted rolls are called, in headings and sentences. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"

/* Fills in their names and readings, from their dice. */
void counted_words_describe(counted_rolls_type *counted);

/* Makes the dice mere stand-ins, and takes their names away. */
void counted_words_forget_dice(counted_rolls_type *counted);
