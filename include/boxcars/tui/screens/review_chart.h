/* The chart beside a file's grid; or while the file cannot be read, the keys that may help. */
#pragma once

#include "boxcars/tui/reviewing.h"

void review_chart_draw(const reviewing_type *reviewing, area_type frame);
