/* Reads what is on a die, coin, spinner or bag. */
#pragma once

#include "boxcars/core/notation/building.h"

/* Reads what follows the "d" of a die, or the word "spinner" or "bag". A coin needs nothing. */
bool faces_parser_read(parser_type *parser, term_type *term);

/* Gives a term `count` faces, all equally likely, counting up from `first`. */
void faces_parser_make_run(term_type *term, int64_t first, int64_t count);

/* Raises the faces that lie below the range, and lowers those above it. */
void faces_parser_confine(term_type *term, range_type range);
