/* How often fair dice stray as far as some real rolls do, by any of three measures: the grouped
 * fit, all the totals ungrouped, and the one most surprising total.
 *
 * Three chances to look odd would mean more false alarms. So fair runs of the same length are
 * simulated, and the real rolls are ranked among them by their most extreme measure. The seed is
 * fixed: the same counts always get the same answer. */
#pragma once

#include "boxcars/core/statistics/statistics.h"

/* A p-value below this says only that the true one is at most so much. */
#define EVIDENCE_FINEST 0.0005

/* A p-value above this rests on fewer runs, and is good to about 0.03. */
#define EVIDENCE_ROUGH 0.15

/* The p-value of a tally, which must have some rolls. It is NAN if the work has had to give way:
 * see foreground.h. */
double evidence_p_value(const distribution_type *distribution, const tally_type *tally);

/* What statistics_surprise makes of the count of one total. */
double evidence_surprise(const distribution_type *distribution, const tally_type *tally,
                         size_t row);
