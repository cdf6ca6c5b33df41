/* A report as one SVG page: its question, its charts and its sentences. */
#ifndef BOXCARS_CHARTS_POSTER_H
#define BOXCARS_CHARTS_POSTER_H

#include "boxcars/report/report.h"

#include <stdio.h>

void poster_write(FILE *stream, const report_type *report);

#endif
