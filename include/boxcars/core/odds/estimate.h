/* Sizes up an exact calculation without doing it, and refuses one that is beyond the limits. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/support/problem.h"

typedef struct {
    double seconds;
    double peak_bytes;
    double kept_bytes; /* the finished odds */
} estimate_type;

/* node_seconds, if not NULL, receives the time of each node. */
bool estimate_expression(const expression_type *expression, estimate_type *estimate,
                         double *node_seconds, problem_type *problem);

/* Refuses an estimate that is too long or too large. `dice` names it in the message. */
bool estimate_check(const estimate_type *estimate, const char *dice, problem_type *problem);

/* The refusal for a node with too many totals. Returns false. */
bool estimate_refuse_totals(const expression_type *expression, const node_type *node,
                            problem_type *problem);
