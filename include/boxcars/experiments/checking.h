/* The state of Check, shared by check.c, which reads and takes rolls, and check_report.c. */
#ifndef BOXCARS_EXPERIMENTS_CHECKING_H
#define BOXCARS_EXPERIMENTS_CHECKING_H

#include "boxcars/experiments/ledger.h"
#include "boxcars/records/journal.h"
#include "boxcars/records/reader.h"

typedef struct {
    ledger_type ledger;
    journal_type journal;
    file_summary_type *files; /* one for each in the plan */
} checking_type;

void check_report(run_type *run, report_type *report);

#endif
