/* Results that are decimals or averages, as a file has them: 3.5, 3,5 or 3.333333333. */
#pragma once

#include "boxcars/core/odds/distribution.h"
#include "boxcars/roll_files/reading/cells/cell.h"

/* The row of the result that a cell names. A result that no short decimal can give, such as 10/3,
 * may be rounded to two decimals or more, as long as no other result would be rounded alike. */
bool decimal_results_find_row(const distribution_type *distribution, cell_type cell, size_t *row);
