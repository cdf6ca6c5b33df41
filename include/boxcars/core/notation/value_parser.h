/* Reads a value: dice, arithmetic, a test, or a choice between values. */
#pragma once

#include "boxcars/core/notation/building.h"

bool value_parser_read(parser_type *parser);
