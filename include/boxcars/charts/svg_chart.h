/* A chart in SVG. Everything is black, white or grey, so it survives a photocopier. */
#pragma once

#include "boxcars/drawing/svg.h"
#include "boxcars/report/chart.h"

enum { SVG_WIDTH = 1000, SVG_MARGIN = 40, SVG_CHART_HEIGHT = 500 };

/* Draws a chart, with its title, legend and axes, in the SVG_CHART_HEIGHT below `top`. */
void svg_chart_draw(FILE *stream, const chart_type *chart, double top);
