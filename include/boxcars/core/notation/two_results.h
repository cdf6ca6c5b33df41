/* Two results from one go: "result A, B", or a last line "A, B". They are held as a group of two,
 * whose kind is RESULT_PAIR, and which is only ever the whole value of a result. */
#pragma once

#include "boxcars/core/notation/shaping.h"

/* Reads the second result, if a comma comes next, and makes the rule's value the pair. A bare line
 * is one that does not start with "result". */
bool two_results_read(parser_type *parser, rule_type *rule, bool is_bare);

/* Takes in the kinds of a result's two values. It is false if some results are pairs, and some are
 * not. */
bool two_results_shape(shaping_type *walk, const rule_type *rule, bool is_first);

/* Refuses a result that is the same number or word in every go, since its comma was a slip. */
bool two_results_check(const parser_type *parser);

/* What one of the two is called: as it is written, if that is the same on every line. */
const char *two_results_heading(const expression_type *expression, size_t side, arena_type *memory);
