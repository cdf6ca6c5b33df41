/* The working of a roll, written under its dice. It has one place and size for every roll. */
#pragma once

#include "boxcars/core/rolling/working.h"
#include "boxcars/drawing/area.h"

typedef struct {
    working_form_kind form; /* the longest that there is room for */
    int scale;              /* of its lettering; 0 for ordinary text */
    int width;
    int height;
} caption_type;

/* The fullest form that suits the room, in lettering up to `largest_scale`, or in at most
 * `most_lines` of text, which is 1 or 2. */
caption_type caption_fit(const working_lines_type *widest, int width, int most_lines,
                         int largest_scale);

/* Draws a working in the middle of the area, from the same column whatever its length. */
void caption_draw(caption_type caption, area_type area, int style,
                  const working_lines_type *working);

/* Draws a sentence in the middle of its lines, or else its brief form, or else nothing, since half
 * of one could be misread. Both may be NULL. */
void caption_draw_sentence(area_type area, const char *full, const char *brief);
