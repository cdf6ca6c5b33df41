/* A chart in plain characters, with no colour. */
#pragma once

#include "boxcars/report/writers/writer.h"

text_list_type printed_chart_lines(const chart_type *chart, int columns, bool is_ascii,
                                   arena_type *memory);
void printed_chart_write(FILE *stream, const chart_type *chart, const page_type *page);
