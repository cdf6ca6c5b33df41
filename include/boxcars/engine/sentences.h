/* What a ledger shows, in plain sentences. */
#ifndef BOXCARS_ENGINE_SENTENCES_H
#define BOXCARS_ENGINE_SENTENCES_H

#include "boxcars/core/statistics/statistics.h"
#include "boxcars/engine/counted_rolls.h"

/* The dice in words, and their last roll. */
void sentences_stage(report_type *report, const counted_rolls_type *counted);

/* One total against its odds, on the screen; and the figures that lessons quote. */
void sentences_selection(report_type *report, counted_rolls_type *counted, size_t row);

/* How well the counts fit the odds. */
void sentences_fit(report_type *report, fit_type fit, const counted_rolls_type *counted);

/* "in 61% of runs", "in about 1 in 9,700 runs" */
phrase_type sentences_how_often(double p_value);

/* The test's own figures, on paper. */
void sentences_fit_figures(report_type *report, fit_type fit);

json_t *sentences_fit_json(fit_type fit);

/* "12.24 (exactly 15869/1296)"; the fraction is left out when it is too long to read. */
phrase_type sentences_exactly(phrase_type rounded, const mpz_t numerator, const mpz_t denominator);

/* The chance of reaching an explosion's cap, and the hint on counting, where they apply. */
void sentences_notation(report_type *report, const counted_rolls_type *counted);

/* The keys of an odds report. */
void sentences_odds_json(report_type *report, counted_rolls_type *counted, json_t *object);

/* Ends the command with the depth and the dice. */
void sentences_command_dice(report_type *report, const plan_type *plan);

#endif
