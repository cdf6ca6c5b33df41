/* How far to trust a share: Clopper and Pearson's 95% interval, for one result by itself. */
#pragma once

#include "boxcars/core/statistics/statistics.h"

/* The chances that would give a count this large, and one this small, at least 2.5% of the time.
 * With no trials, that is every chance. */
band_type share_range(uint64_t count, uint64_t trials);
