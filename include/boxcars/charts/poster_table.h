/* The start of a table, on a poster that has no chart. It runs on in blocks side by side, like the
 * columns of a newspaper, and says so if some rows are left off. */
#pragma once

#include "boxcars/drawing/area.h"
#include "boxcars/report/table.h"

#include <stdio.h>

/* Writes from the top of the area, whose height is ignored, and returns the new bottom of the page.
 * With no stream, it only measures. */
double poster_table_write(FILE *stream, const table_type *table, area_type area);
