/* What real rolls can and cannot show about the dice, in plain words. */
#ifndef BOXCARS_EXPERIMENTS_CHECK_VERDICT_H
#define BOXCARS_EXPERIMENTS_CHECK_VERDICT_H

#include "boxcars/engine/sentences.h"

void verdict_report(report_type *report, const counted_rolls_type *counted, fit_type fit);

#endif
