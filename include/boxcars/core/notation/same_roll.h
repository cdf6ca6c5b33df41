/* Each mention of dice is a new roll. These refuse a line that mentions the same dice twice, and
 * makes good sense as two questions about one roll. */
#pragma once

#include "boxcars/core/notation/building.h"

/* For tests of the total, as in "2d6 = 7 or 2d6 = 11". False if the line is refused. */
bool same_roll_check_tests(parser_type *parser, const rule_type *rule);

/* For looks at the faces, as in "highest(3d6) - lowest(3d6)". */
bool same_roll_check_looks(parser_type *parser, const rule_type *rule);

/* For two results, as in "2d6 > 9, even(2d6)". */
bool same_roll_check_pair(parser_type *parser, const rule_type *rule);

/* True if two nodes were typed alike, but for spaces and letter case. */
bool same_roll_is_same_text(const expression_type *expression, const node_type *node,
                            const node_type *other);
