/* One die, at any size: pips up to six sides, numerals above. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/tui/canvas.h"

/* The width of a die from this term that is `height` rows tall. Heights are odd. */
int die_width(const term_type *term, int height);

/* A die that has not been rolled is blank. */
void die_draw(area_type area, rolled_die_type die, int style, bool is_blank);

/* The sign on a marked die, and what it means. */
extern const char *const die_status_symbols[DIE_STATUS_KINDS];
extern const char *const die_status_meanings[DIE_STATUS_KINDS];
