/* Reads one term of dice notation: the faces after the "d", then the modifiers. */
#pragma once

#include "boxcars/core/notation/scanner.h"

/* The term arrives with its count and depth. `start` is where its text began. The caller frees the
 * faces, even after a failure. *draws grows by how many dice the term throws on average. */
bool term_parser_read(scanner_type *scanner, const char *start, term_type *term, double *draws);
