/* Reads the lines of rules: let, given, result, repeat and end. */
#pragma once

#include "boxcars/core/notation/building.h"

/* Reads the line that the scanner is at, which is not blank. */
bool line_parser_read(parser_type *parser);

/* Refuses rules that stop inside a loop. */
bool line_parser_finish(parser_type *parser);
