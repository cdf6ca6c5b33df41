/* The state of Check, shared by check.c, which reads and takes rolls, and check_report.c. */
#ifndef BOXCARS_EXPERIMENTS_CHECK_CHECK_H
#define BOXCARS_EXPERIMENTS_CHECK_CHECK_H

#include "boxcars/engine/counted_rolls.h"
#include "boxcars/roll_files/file_counts.h"
#include "boxcars/roll_files/rolls_log.h"

typedef struct {
    counted_rolls_type counted;
    rolls_log_type log;
    file_counts_type *files; /* one for each in the plan */
} checking_type;

void check_report(run_type *run, report_type *report);

#endif
