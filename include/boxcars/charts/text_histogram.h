/* Any chart as a histogram of sideways bars, to go under a printed table. */
#ifndef BOXCARS_CHARTS_TEXT_HISTOGRAM_H
#define BOXCARS_CHARTS_TEXT_HISTOGRAM_H

#include "boxcars/report/writers/writer.h"

void text_histogram_draw(FILE *stream, const chart_type *original, const page_type *page);

#endif
