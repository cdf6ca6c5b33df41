/* How a chart names up to eight sets of dice, and the best of them. */
#pragma once

#include "boxcars/charts/charts.h"

/* Which sets are best at one value. */
typedef struct {
    const char *text;  /* "A" or "A=C"; NULL while that is not known */
    const char *brief; /* the same in one character */
    int style;
    int variant; /* as in a mark */
} leader_type;

typedef struct {
    const named_set_type *sets;
    size_t count;
    const char *const *notes; /* NULL, or a number to follow each name */
} set_legend_type;

/* Adds a key like `sample` for each set, in its colour. Names are cut short until the legend takes
 * only a small part of the height. If that would leave little but their tags, there are no keys. */
void set_legend_add(figure_type *figure, set_legend_type legend, mark_type sample, room_type room);
