/* A Venn diagram of two tests. Each region has its odds and its actual share, and while there is
 * room, a dot for each roll that has fallen in it. */
#pragma once

#include "boxcars/charts/charts.h"
#include "boxcars/charts/share_texts.h"

typedef enum { VENN_BOTH, VENN_ONLY_A, VENN_ONLY_B, VENN_NEITHER, VENN_REGIONS } venn_region_kind;

/* A region that is given, but is not what is asked for, is shaded more lightly. */
typedef enum { VENN_PLAIN, VENN_GIVEN, VENN_ASKED } venn_shade_kind;

typedef struct {
    share_texts_type texts;
    uint64_t count;
    venn_shade_kind shade;
    bool is_lit;
    int64_t pick; /* what a click on it selects */
} venn_region_type;

typedef struct {
    const char *names[2];
    venn_region_type regions[VENN_REGIONS];
    covers_type covers; /* its pieces are the regions, from the middle outwards */
} venn_type;

chart_type venn_chart(const venn_type *venn);
