/* Dice or rules that must be accepted, with their odds. */
#pragma once

#include "boxcars/core/odds/distribution.h"
#include "testing.h"

typedef struct {
    expression_type expression;
    distribution_type odds;
} worked_out_type;

worked_out_type worked_out_make(const char *rules, int depth);
void worked_out_free(worked_out_type *worked_out);

/* Gives as a fraction the chance of a result such as "win" or "7", or for NULL the mean. */
const char *worked_out_answer(const worked_out_type *worked_out, const char *result);

/* Plays so many goes with their dice shown and in bulk. True if those agree, and fit the odds. */
bool worked_out_has_fitting_goes(const worked_out_type *worked_out, uint32_t seed, size_t goes);
