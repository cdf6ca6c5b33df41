/* Forms that other dice rollers have, or that people make up, and what to write for each. */
#pragma once

#include "boxcars/core/notation/scanner.h"

/* Call this for a line that could not be read. If reading stopped in one of these forms, the error
 * is changed to say so. */
void other_forms_explain(scanner_type *scanner);
