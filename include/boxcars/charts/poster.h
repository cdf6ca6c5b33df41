/* A report as one SVG page: its question, its charts and its sentences. */
#pragma once

#include "boxcars/report/report.h"

#include <stdio.h>

void poster_write(FILE *stream, const report_type *report);
