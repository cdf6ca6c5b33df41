/* What real rolls can and cannot show about the dice, in plain words. */
#ifndef BOXCARS_EXPERIMENTS_VERDICT_H
#define BOXCARS_EXPERIMENTS_VERDICT_H

#include "boxcars/experiments/findings.h"

void verdict_report(report_type *report, const ledger_type *ledger, fit_type fit);

#endif
