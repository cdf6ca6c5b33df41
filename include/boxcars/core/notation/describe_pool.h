/* The names that a sentence can give to a handful of dice, coins, spins, counters or cards. */
#pragma once

#include "boxcars/core/notation/wording.h"

typedef enum {
    MEMBER_DIE,
    MEMBER_COIN,
    MEMBER_SPIN,
    MEMBER_COUNTER,
    MEMBER_CARD,
    MEMBER_TOTAL,  /* each is the total of several dice, as in 24 of 2d6 */
    MEMBER_UNLIKE, /* they are listed one by one, as in {d4, d8} */
} member_kind;

/* Any of the names may be NULL. For what is not a pool, or is too hard to name, all of them are. */
typedef struct {
    member_kind kind;
    int count;
    bool has_words;
    bool is_named_again;        /* the sentence has spoken of it before */
    const term_type *modifiers; /* the names leave these out; NULL if there are none */
    const char *name;           /* "two 6-sided dice", "the counter" */
    const char *all;            /* "both 6-sided dice", "all 3 spins" */
    const char *turns;          /* "two rolls of a 6-sided die", "3 draws" */
    aspect_kind aspect;         /* what is looked at in cards; the names leave this out */
} named_pool_type;

/* True for coins and numbered dice. Anything else takes so long to describe that a question only
 * points to it, as "the spinner", and leaves the rest to describe_pool_things. */
bool describe_pool_is_familiar(const term_type *term);

named_pool_type describe_pool(wording_type *wording, const node_type *node);

/* As describe_pool, but with no names if the pool has modifiers. */
named_pool_type describe_pool_unmodified(wording_type *wording, const node_type *node);

/* Names some single dice and numbers as one pool. With `may_hold_several`, a part may be several
 * dice, each of which is a member. */
named_pool_type describe_pool_of_parts(wording_type *wording, node_list_type parts,
                                       bool may_hold_several);

/* Everything that the result rolls, in full: "one coin and two 6-sided dice". */
const char *describe_pool_things(wording_type *wording);
