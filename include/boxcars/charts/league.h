/* A grid with a row and a column for each set. A cell says how often its row beats its column. */
#pragma once

#include "boxcars/charts/duels.h"

typedef struct {
    const named_set_type *sets;
    size_t set_count;
    duels_type duels; /* the first set against each later one, then the second, and so on */
} league_type;

/* It shows what has happened; or the odds, if there are to be no trials. */
chart_type league_chart(const league_type *league);
