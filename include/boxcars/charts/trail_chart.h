/* A number from pass to pass: the lines of a few goes, the exact mean, and the average of all. */
#pragma once

#include "boxcars/charts/charts.h"
#include "boxcars/core/rolling/trails.h"

typedef struct {
    size_t passes;
    /* Each has a number for each pass from 0, or NAN where there is none to show. */
    const double *means;
    const double *averages;
    const trail_type *trails; /* the first stands out, and as many others as suit lie behind it */
    size_t trail_count;
    const trail_type *growing; /* a go that is being played; or NULL */
    size_t grown;              /* the passes that it has made */
    const char *noun;          /* what the upright axis measures */
    const char *unit;          /* what a go is called */
    size_t selected;           /* a pass, if the chart has a selection */
    const char *selected_text; /* the mean there; or NULL */
    size_t halving;            /* the pass by which the mean has fallen to half; or 0 */
} trail_chart_type;

chart_type trail_chart(const trail_chart_type *trails);

/* Many passes share each place across the chart. This is how many. */
size_t trail_chart_stride(size_t passes);
