/* The words on a chart of bins: a name under each, and titles that say what a bin stands for. */
#pragma once

#include "boxcars/charts/bins.h"

/* Gives the figure its axis across, and adds to its title if the bars are averages. */
void bin_labels_add(figure_type *figure, const bins_type *bins, room_type room);

/* The columns in which every row has a bin to itself, with this scale beside them. If the rows are
 * a few words, that includes room for their names. */
int bin_labels_columns_wanted(const bars_type *bars, const axis_type *up, bins_use_kind use);
