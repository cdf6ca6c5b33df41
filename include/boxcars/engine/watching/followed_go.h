/* What is seen of a go that is followed step by step. */
#pragma once

#include "boxcars/engine/watching/scene.h"

/* Where somebody who follows a go has got to. It is zeroed while nobody does. */
typedef struct {
    bool is_on;
    size_t step;    /* of the next go, from 1; at 0, the last go has just ended */
    bool is_in_air; /* the step's dice have yet to land */
} following_type;

/* If the reader is following, this shows the dice of their step. With `may_add_chart`, rules of
 * several lines also give the scene a chart. */
void followed_go_show(scene_type *scene, counted_rolls_type *counted, following_type following,
                      bool may_add_chart);
