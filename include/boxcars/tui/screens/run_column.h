/* The usual arrangement of the run screen: the dice and the table on the left of the chart. The
 * width goes first to a bar for each result, then to the whole table, and then to extra columns. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* Cuts the dice and the table off the area, and leaves the rest for the chart. */
void run_column_arrange(user_interface_type *ui, area_type *area);

/* The same for a column that has only the table. */
void run_column_arrange_table(user_interface_type *ui, area_type *area);

/* For a view with no chart: the dice, and beside them the table, which has all the rest. */
void run_column_arrange_table_alone(user_interface_type *ui, area_type area, int dice_width);
