/* The pieces of an SVG poster. Everything is black, white or grey, so it survives a photocopier. */
#ifndef BOXCARS_REPORT_SVG_H
#define BOXCARS_REPORT_SVG_H

#include "boxcars/report/chart.h"

#include <stdio.h>

enum { SVG_WIDTH = 1000, SVG_MARGIN = 40, SVG_CHART_HEIGHT = 500 };

/* `attributes` is ours and goes in as it is; the text is escaped. */
void svg_text(FILE *stream, double x, double y, int size, const char *attributes, const char *text);
void svg_escaped(FILE *stream, const char *text);

/* Draws a chart, with its title, legend and axes, in the SVG_CHART_HEIGHT below `top`. */
void svg_chart(FILE *stream, const chart_type *chart, double top);

#endif
