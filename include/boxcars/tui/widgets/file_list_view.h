/* Draws a list to pick a file from. */
#pragma once

#include "boxcars/tui/widgets/file_list.h"

/* How many files and folders are in sight at once, when the list is drawn in this area. */
int file_list_view_rows(area_type area);

void file_list_view_draw(const file_list_type *list, area_type area);
