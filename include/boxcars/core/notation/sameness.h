/* Tells whether two dice, or two sets of rules, are the same however they were spelled. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* True if one die of each term is the same kind of thing, with the same faces and weights. */
bool sameness_of_faces(const term_type *term, const term_type *other);

/* True if two sets of rules roll the same things and do the same with them, as 4d6kh3 and 4d6dl1
 * do. Comments, spaces and the spelling of names do not matter. Equal odds are not enough. */
bool sameness_of_rules(const expression_type *expression, const expression_type *other);
