/* What a ledger shows, in plain sentences. */
#ifndef BOXCARS_EXPERIMENTS_FINDINGS_H
#define BOXCARS_EXPERIMENTS_FINDINGS_H

#include "boxcars/core/statistics.h"
#include "boxcars/experiments/ledger.h"

/* The dice in words, and their last roll. */
void findings_stage(report_type *report, const ledger_type *ledger);

/* One total against its odds, on the screen; and the figures that lessons quote. */
void findings_selection(report_type *report, ledger_type *ledger, size_t row);

/* How well the counts fit the odds. */
void findings_fit(report_type *report, fit_type fit, const ledger_type *ledger);

/* "in 61% of runs", "in about 1 in 9,700 runs" */
phrase_type findings_how_often(double p_value);

/* The test's own figures, on paper. */
void findings_fit_figures(report_type *report, fit_type fit);

json_t *findings_fit_json(fit_type fit);

/* "12.24 (exactly 15869/1296)"; the fraction is left out when it is too long to read. */
phrase_type findings_exactly(phrase_type rounded, const mpz_t numerator, const mpz_t denominator);

/* The chance of reaching an explosion's cap, and the hint on counting, where they apply. */
void findings_notation(report_type *report, const ledger_type *ledger);

/* The keys of an odds report. */
void findings_odds_json(report_type *report, ledger_type *ledger, json_t *object);

/* Ends the command with the depth and the dice. */
void findings_command_dice(report_type *report, const plan_type *plan);

#endif
