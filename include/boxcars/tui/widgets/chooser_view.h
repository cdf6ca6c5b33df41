/* Draws the rows of the chooser. */
#pragma once

#include "boxcars/drawing/area.h"
#include "boxcars/tui/widgets/chooser_form.h"

typedef struct {
    bool hides_odds;
    const expression_type *dice; /* lend their colours to the parts; may be NULL */
} chooser_aids_type;

void chooser_view_draw(const chooser_form_type *form, area_type area, chooser_aids_type aids);

/* What the keys do on the row with the focus. */
const char *chooser_view_hint(const chooser_form_type *form);
