/* Which cards of the pack the rules cannot tell apart. Rules that only count aces know just two
 * kinds of card, and so have 5 hands of 13 to go through, and not 635,013,559,600. */
#pragma once

#include "boxcars/core/notation/expression.h"

typedef struct {
    int64_t stand_ins[CARDS_IN_PACK]; /* for each card, the first one that is just like it */
    aspect_kind only_aspect; /* if nothing else of any card is looked at; or ASPECT_WHOLE */
} card_likeness_type;

/* For rules that have a pack. */
card_likeness_type card_likeness_find(const expression_type *expression);
