/* The six comparisons, and how each is said. */
#pragma once

#include "boxcars/core/notation/operations.h"

typedef enum {
    RELATION_EQUAL,
    RELATION_UNEQUAL,
    RELATION_AT_LEAST,
    RELATION_AT_MOST,
    RELATION_MORE,
    RELATION_LESS,
} relation_kind;

/* Each pattern has # for what is compared with. */
typedef struct {
    const char *spelling;
    relation_kind opposite; /* holds whenever this does not */
    relation_kind mirrored; /* holds when the two sides are swapped */
    const char *to_number;  /* "7 or more" */
    const char *in_list;    /* "at least 7", which can stand beside "and" and "or"; or NULL */
    const char *to_amount;  /* "at least as much as the total" */
    const char *to_count;   /* "at least 7", before "of 10 coins"; or NULL */
} relation_type;

/* There is one for each relation_kind. */
extern const relation_type relations[];

/* The operation must be a comparison. */
relation_kind relation_of(const operation_type *comparison);
