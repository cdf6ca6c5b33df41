#include "boxcars/core/notation/describe_choice.h"

#include "boxcars/core/notation/describe_pool.h"
#include "boxcars/core/notation/relation.h"

/* The first place in each is for the pool, and the second for what follows it. */
typedef struct {
    const char *total;
    const char *size;
} patterns_type;

static const patterns_type PATTERNS[] = {
    [POOLING_WITHOUT] = {"the total of what is left of # after cancelling with #",
                         "the number left of # after cancelling with #"},
    [POOLING_ONLY] = {"the total of those of # that give #",
                      "the number of those of # that give #"},
    [POOLING_MATCHING] = {"the total of those of # that match another",
                          "the number of those of # that match another"},
    [POOLING_COMMONEST] = {"the total of the biggest matching set in #",
                           "the size of the biggest matching set in #"},
    [POOLING_WINNERS] = {NULL, "the number of wins for # against #, paired from the highest down,"},
    [POOLING_TIED] = {NULL, "the number of ties for # against #, paired from the highest down,"},
};

/* "With" and "against" would be unclear after a list, so a pool of unlike things is bracketed. */
static const char *name_of(wording_type *wording, const node_type *node) {
    named_pool_type pool = describe_pool_unmodified(wording, node);
    if (pool.aspect != ASPECT_WHOLE) {
        return wording_fill(wording, "the #s of #", cards_aspect_names[pool.aspect], pool.name);
    }
    return wording_fill(wording, pool.kind == MEMBER_UNLIKE ? "(#)" : "#", pool.name);
}

static const char *describe_second(wording_type *wording, const node_type *pooling) {
    const node_type *second = wording_operand(wording, pooling, pooling->operand_count - 1);
    if (pooling->pooling == POOLING_ONLY) {
        return wording_fill(wording, relations[relation_of(pooling->operation)].to_number,
                            wording_match(wording, second));
    }
    const char *constant = wording_constant(wording, second);
    return constant != NULL ? wording_fill(wording, "one #", constant) : name_of(wording, second);
}

static const char *describe_with(wording_type *wording, const node_type *pooling,
                                 const char *pattern) {
    return wording_fill(wording, pattern, name_of(wording, wording_operand(wording, pooling, 0)),
                        describe_second(wording, pooling));
}

const char *describe_choice_total(wording_type *wording, const node_type *pooling) {
    bool has_total = pooling->shape.kind != RESULT_WORD;
    return describe_with(wording, pooling, has_total ? PATTERNS[pooling->pooling].total : NULL);
}

const char *describe_choice_size(wording_type *wording, const node_type *pooling) {
    return describe_with(wording, pooling, PATTERNS[pooling->pooling].size);
}
