/* Forms that other dice rollers have, or that people make up, and what to write for each. */
#pragma once

#include "boxcars/core/notation/scanner.h"

/* For a line that could not be read. If it stopped in such a form, the error is made to say so. */
void other_forms_explain(scanner_type *scanner);
