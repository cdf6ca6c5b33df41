#include "boxcars/roll_files/reading/shapes/plain_shapes.h"

#include "boxcars/roll_files/reading/shapes/shapes.h"

/* Counts come first, since small counts look like rolls but rolls seldom look like counts. */
static const struct {
    layout_kind kind;
    shape_kind (*try)(const survey_type *survey, layout_type *layout);
} SHAPES[] = {{LAYOUT_PAIRS, shapes_try_pairs},   {LAYOUT_WIDE, shapes_try_wide},
              {LAYOUT_WIDE, shapes_try_any_wide}, {LAYOUT_TALLY, shapes_try_tally},
              {LAYOUT_SUM, shapes_try_sum},       {LAYOUT_ROLLS, shapes_try_block},
              {LAYOUT_ROLLS, shapes_try_set},     {LAYOUT_ROLLS, shapes_try_column}};

bool plain_shapes_find(const survey_type *survey, layout_kind wanted, layout_type *layout) {
    for (size_t i = 0; i < LENGTH_OF(SHAPES) && survey->table->row_count > 0; i++) {
        if (wanted != LAYOUT_UNKNOWN && wanted != SHAPES[i].kind) {
            continue;
        }
        shape_kind shape = SHAPES[i].try(survey, layout);
        if (shape != SHAPE_OTHER) {
            return shape == SHAPE_PLAIN || (shape == SHAPE_ALIKE && wanted != LAYOUT_UNKNOWN);
        }
    }
    return false;
}
