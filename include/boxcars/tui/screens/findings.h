/* The sentences of the run screen. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* Two at most: the selected row, and the main finding. A lesson's notice comes before both. */
void findings_draw_main(const user_interface_type *ui, area_type area);

/* As many as fit whole. */
void findings_draw_most(const user_interface_type *ui, area_type area);

/* All of them, and how to read the chart, scrolled down by `top` rows. */
void findings_draw_page(const user_interface_type *ui, area_type area, int top);
int findings_page_height(const user_interface_type *ui, int width);
