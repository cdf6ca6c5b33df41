/* The doors or dates that some rules are shown with. */
#pragma once

#include "boxcars/engine/watching/followed_go.h"

/* Gives them to a scene that has its dice. It keeps the dice if it has several sets. */
void shown_props_add(scene_type *scene, const counted_rolls_type *counted,
                     following_type following);
