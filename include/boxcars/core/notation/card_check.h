/* A card is never equal to a suit, so count(hand, hearts) would be 0 in every go. This gives such a
 * question the meaning that it plainly has, and refuses those that have none. */
#pragma once

#include "boxcars/core/notation/building.h"

bool card_check(parser_type *parser);
