/* Any chart as a histogram of sideways bars, to go under a printed table. */
#pragma once

#include "boxcars/report/writers/writer.h"

void text_histogram_draw(FILE *stream, const chart_type *original, const page_type *page);
