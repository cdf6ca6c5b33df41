/* Which of two separate rolls is higher, in one pass over both. */
#pragma once

#include "boxcars/core/odds/meter.h"
#include "boxcars/core/odds/weights.h"

typedef enum { OUTCOME_WIN, OUTCOME_TIE, OUTCOME_LOSE, OUTCOME_KINDS } outcome_kind;

typedef struct {
    mpz_t ways[OUTCOME_KINDS]; /* for the first roll */
    mpz_t all;
} contest_type;

/* The contest must be freed, even if the meter stops it. */
void contest_init(contest_type *contest, const weights_type *a, const weights_type *b,
                  meter_type *meter);
void contest_free(contest_type *contest);

/* The weights of the higher of two separate rolls. */
void contest_maximum(weights_type *result, const weights_type *a, const weights_type *b,
                     meter_type *meter);
