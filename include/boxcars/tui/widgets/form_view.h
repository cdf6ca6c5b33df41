/* Draws a form, with the dice that it has chosen under it. */
#pragma once

#include "boxcars/tui/widgets/form.h"

void form_view_draw(const form_type *form, area_type area, const char *title);
