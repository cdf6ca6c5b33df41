/* Everybody's dice side by side, as large as they will fit. */
#pragma once

#include "boxcars/report/report.h"
#include "boxcars/tui/canvas.h"

typedef struct {
    bool is_blank;         /* nothing has been rolled yet */
    uint32_t tumble;       /* if not 0, the faces are decoration, made up from this */
    bool colours_by_owner; /* to match a chart; otherwise the dice of a pair differ */
    bool is_centred;
} dice_row_look_type;

/* Returns the width used. */
int dice_row_draw(area_type area, const shown_roll_type *shown_rolls, size_t count,
                  dice_row_look_type look);

/* "7 dice: 2 exploded (!)", or empty if there is nothing to explain. */
phrase_type dice_row_summary(const one_roll_type *roll);
