/* The words that cards need, and that dice and counters do not. */
#pragma once

#include "boxcars/core/notation/wording.h"

/* What a card can be: "a heart", "an ace", "red" or "the ace of spades"; or for several cards,
 * "hearts" and "aces". A set is listed with "or". NULL unless the node is such words. */
const char *describe_cards_sought(wording_type *wording, const node_type *node, bool is_plural);

/* The one card that a node is, or is an aspect of; or NULL. */
const node_type *describe_cards_one(const wording_type *wording, const node_type *node);
