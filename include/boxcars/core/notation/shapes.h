/* Works out what each value is, and refuses rules that make no sense, such as adding up words. */
#pragma once

#include "boxcars/core/notation/building.h"

/* Gives every node and name, and the result, its shape. */
bool shapes_settle(parser_type *parser);
