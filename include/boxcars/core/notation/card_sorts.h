/* Finds which values are cards, and which are suits, ranks or colours. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* The sorts of word that a value can hold. It has a bit for each aspect_kind, and one more for
 * words that are not the pack's. A number has none. */
typedef unsigned sorts_type;

static inline sorts_type card_sorts_only(aspect_kind aspect) {
    return 1U << aspect;
}

/* One for each node of rules that have a pack. The array belongs to the arena. */
sorts_type *card_sorts_find(const expression_type *expression, arena_type *memory);

/* True if a node sets the words of its two operands against each other. */
bool card_sorts_is_match(const node_type *node);

/* True for a word, or a list or a set of words, that is written out. */
bool card_sorts_is_written(const expression_type *expression, size_t node);
