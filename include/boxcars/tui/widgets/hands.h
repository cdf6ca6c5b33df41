/* Everybody's dice side by side, as large as they will fit. */
#ifndef BOXCARS_TUI_WIDGETS_HANDS_H
#define BOXCARS_TUI_WIDGETS_HANDS_H

#include "boxcars/report/report.h"
#include "boxcars/tui/canvas.h"

typedef struct {
    bool is_blank;            /* nothing has been rolled yet */
    generator_type *tumbling; /* if not NULL, the faces are decoration from here */
    bool colours_by_hand;     /* to match a chart; otherwise the dice of a pair differ */
    bool is_centred;
} hands_look_type;

/* Returns the width used. */
int hands_draw(area_type area, const shown_hand_type *hands, size_t count, hands_look_type look);

/* "7 dice: 2 exploded (!)", or empty if there is nothing to explain. */
phrase_type hands_summary(const throw_type *throw);

#endif
