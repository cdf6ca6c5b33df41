/* A class's guesses as dots on a number line, and once it is known, the answer among them. */
#pragma once

#include "boxcars/lessons/guesses.h"
#include "boxcars/tui/canvas.h"

/* A row each for the dots, the line and its numbers. An answer takes one more. */
enum { GUESS_LINE_FEWEST_ROWS = 3 };

/* The answer is as it is written, or NULL. Until it is given, it has no say in the scale. */
void guess_line_draw(const guesses_type *guesses, const char *answer, area_type area);
