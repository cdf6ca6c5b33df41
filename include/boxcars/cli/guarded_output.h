/* Output whose draft is removed if a signal ends the program. Otherwise as in write_guard.h. */
#pragma once

#include "boxcars/support/output.h"

bool guarded_output_open(output_type *output, const char *path, problem_type *problem);

/* Closes it, or unless `is_whole` abandons it. True if it was written. */
bool guarded_output_end(output_type *output, bool is_whole, problem_type *problem);
