/* Errors for what people often type, or paste from other dice rollers. Each returns false. */
#pragma once

#include "boxcars/core/notation/building.h"

/* Says that `wanted` was expected just after a value, unless what is there is a known slip. */
bool slips_expected(parser_type *parser, const char *wanted);

bool slips_unknown_function(parser_type *parser, const char *place, const char *word);

/* Reports a word that is neither a name nor a face. */
bool slips_unknown_word(parser_type *parser, const node_type *node);

/* Reports a line that is only a value, and is not the last. */
bool slips_bare_value(parser_type *parser, const rule_type *rule);
