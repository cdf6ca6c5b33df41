/* The weights of a term that drops some of its dice. */
#ifndef BOXCARS_CORE_KEEP_H
#define BOXCARS_CORE_KEEP_H

#include "boxcars/core/expression.h"
#include "boxcars/core/weights.h"
#include "boxcars/support/watch.h"

/* `die` holds the values of one die, by which the dice are ranked. Fails as in combine.h. */
bool keep_calculate(weights_type *result, const term_type *term, const weights_type *die,
                    watch_type *watch);

#endif
