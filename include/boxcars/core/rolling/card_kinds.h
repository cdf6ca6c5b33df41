/* The kinds of card that some rules can tell apart, such as hearts and the rest. A tree has a
 * branch for each kind, and not for each card. */
#pragma once

#include "boxcars/core/notation/cards.h"
#include "boxcars/core/notation/expression.h"

/* Zeroed, it is for rules with no pack. */
typedef struct {
    int count;
    int kinds[CARDS_IN_PACK]; /* for each card; the kinds are numbered from the rarest */
} card_kinds_type;

card_kinds_type card_kinds_find(const expression_type *expression);

/* The kind of a term's face, or -1 if it is not a card. */
int card_kinds_of(const card_kinds_type *kinds, const term_type *term, int64_t face);

/* Makes every card of one kind the other kind too. The first kind then has no cards. */
void card_kinds_merge(card_kinds_type *kinds, int kind, int other);

typedef struct {
    phrase_type full;   /* "hearts", "not king", "red king" or "other red" */
    phrase_type brief;  /* "♥", "not K" */
    const char *colour; /* "red" or "black", if all its cards are; or NULL */
} card_kind_name_type;

card_kind_name_type card_kinds_name(const card_kinds_type *kinds, int kind);
