/* A report as one HTML page that needs no other file. */
#pragma once

#include "boxcars/report/report.h"

#include <stdio.h>

/* A chart's sizes are in its own units, of which the page is so many wide. */
enum { WEB_PAGE_WIDTH = 800 };

void web_page_write(FILE *stream, const report_type *report);

/* One chart in colour, with its caption. A chart that knows its own height keeps that. */
void web_page_chart(FILE *stream, const chart_type *chart, int width, int height);
