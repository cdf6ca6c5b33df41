/* A roll's dates in columns, with those that match marked, and a sentence under them. */
#pragma once

#include "boxcars/drawing/area.h"
#include "boxcars/engine/watching/scene.h"

/* The width of three columns. */
enum { DATES_VIEW_NARROWEST = 21 };

/* Draws the scene's roll. Only so great a share of its dates has come yet, from 0 to 1. */
void dates_view_draw(area_type area, const shown_roll_type *shown, const shown_props_type *props,
                     double share);
