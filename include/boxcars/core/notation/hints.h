/* Notices dice that are good, but may not mean what was meant. */
#pragma once

#include "boxcars/core/notation/building.h"

/* Looks through the finished tree. */
void hints_find(parser_type *parser);
