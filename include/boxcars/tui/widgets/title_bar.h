/* The top line of every screen: where you are, the dice, the name and the seed. */
#pragma once

#include "boxcars/tui/canvas.h"

/* Each may be empty. */
typedef struct {
    const char *place;
    const char *subject;
    const char *brief_subject; /* if the other does not fit */
    const char *name;
    const char *origin;
} title_type;

void title_bar_draw(area_type line, title_type title);
