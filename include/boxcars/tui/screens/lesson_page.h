/* Draws a step's own page: its question and the class's prediction; later, that prediction against
 * the answer. */
#pragma once

#include "boxcars/tui/user_interface.h"

void lesson_page_draw(const user_interface_type *ui, area_type area);

/* A question whole or, if that takes too many rows, its last sentences. The caller frees it. */
char *lesson_page_ending(const char *text, int width, int height);
