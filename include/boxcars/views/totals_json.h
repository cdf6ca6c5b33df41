/* Counted rolls as JSON. Each function adds keys to an object. */
#pragma once

#include "boxcars/views/totals_table.h"

/* Adds `totals`. */
void totals_json_rows(document_type *document, json_t *object, const counted_rolls_type *counted,
                      bool has_fractions);

/* Adds `rolls`, `totals` and `average`. */
void totals_json_counts(document_type *document, json_t *object, const counted_rolls_type *counted);

/* Adds `dice`, and then the counts. */
void totals_json_dice(document_type *document, json_t *object, const counted_rolls_type *counted);

/* Adds `reading`, and any `title`. */
void totals_json_reading(document_type *document, json_t *object,
                         const counted_rolls_type *counted);

/* Adds `fit`. */
void totals_json_fit(json_t *object, fit_type fit);

/* Adds the reading, the mean and spread, the dice and their counts, and the fit. */
void totals_json_odds(document_type *document, json_t *object, const counted_rolls_type *counted);
