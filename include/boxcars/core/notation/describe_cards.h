/* The words that cards need, and that dice and counters do not. */
#pragma once

#include "boxcars/core/notation/describe_pool.h"

/* Names the cards in suit(p), rank(p) or colour(p), and notes what is looked at in them. */
named_pool_type describe_cards_aspect(wording_type *wording, const node_type *node);

/* What a card can be: "a heart", "an ace", "red" or "the ace of spades"; or for several cards,
 * "hearts" and "aces". A set is listed with "or". NULL unless the node is such words. */
const char *describe_cards_sought(wording_type *wording, const node_type *node, bool is_plural);

/* The one card that a node is, or is an aspect of; or NULL. */
const node_type *describe_cards_one(const wording_type *wording, const node_type *node);
