/* A chart in plain characters, to go under a printed table. */
#pragma once

#include "boxcars/report/writers/writer.h"

void printed_chart_write(FILE *stream, const chart_type *chart, const page_type *page);
