#include "boxcars/core/odds/rules/known_pools.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

static void add_all(members_type *result, const members_type *members) {
    for (size_t i = 0; i < members->count; i++) {
        members_add(result, members->values[i], 1);
    }
}

/* How many of some sorted members are below a value. */
static size_t count_below(const members_type *sorted, int64_t value) {
    return totals_search(sorted->values, sorted->count, value);
}

static size_t count_equal(const members_type *sorted, int64_t value) {
    size_t end = value == INT64_MAX ? sorted->count : count_below(sorted, value + 1);
    return end - count_below(sorted, value);
}

/* Each member of `other` cancels the first equal one that is left. */
static void add_uncancelled(members_type *result, const members_type *pool,
                            const members_type *other) {
    members_type sorted = members_sorted_copy(other);
    size_t *used = memory_allocate(sorted.count + 1, sizeof *used); /* at the first of equal ones */
    for (size_t i = 0; i < pool->count; i++) {
        size_t first = count_below(&sorted, pool->values[i]);
        size_t next = first + used[first];
        if (next < sorted.count && sorted.values[next] == pool->values[i]) {
            used[first]++;
        } else {
            members_add(result, pool->values[i], 1);
        }
    }
    free(used);
    free(sorted.values);
}

/* Adds the members that the other pool, which may be the same one, has at least so many of. */
static void add_found(members_type *result, const members_type *pool, const members_type *other,
                      size_t least) {
    members_type sorted = members_sorted_copy(other);
    for (size_t i = 0; i < pool->count; i++) {
        if (count_equal(&sorted, pool->values[i]) >= least) {
            members_add(result, pool->values[i], 1);
        }
    }
    free(sorted.values);
}

static void add_paired(members_type *result, const members_type *operands, pooling_kind pooling) {
    members_type own = members_sorted_copy(&operands[0]);
    members_type other = members_sorted_copy(&operands[1]);
    for (size_t rank = 1; rank <= SMALLER(own.count, other.count); rank++) {
        int64_t value = own.values[own.count - rank];
        int64_t partner = other.values[other.count - rank];
        if (pooling == POOLING_WINNERS ? value > partner : value == partner) {
            members_add(result, value, 1);
        }
    }
    free(own.values);
    free(other.values);
}

static bool add_kept(calculation_type *calculation, const node_type *node,
                     const members_type *operands, members_type *result) {
    keep_type keep = node->keep;
    keep.number = operands[1].values[0];
    if (!calculation_allows_count(calculation, node->right, keep.number, INT64_MAX)) {
        return false;
    }
    term_type keeping = {.count = (int)operands[0].count};
    term_keep(&keeping, keep);
    add_all(result, &operands[0]);
    query_drop_members(result, (size_t)keeping.drop_lowest, (size_t)keeping.drop_highest,
                       &calculation->meter);
    return true;
}

query_type known_pools_match(const expression_type *expression, const node_type *only,
                             int64_t argument) {
    return (query_type){MEASURE_COUNT, only->operation, argument,
                        .has_set = expression->nodes[only->right].kind == NODE_SET};
}

static void add_only(calculation_type *calculation, const node_type *node,
                     const members_type *operands, members_type *result) {
    query_type match = known_pools_match(calculation->expression, node, operands[1].values[0]);
    for (size_t i = 0; i < operands[0].count; i++) {
        if (query_matches(&match, operands[0].values[i], &calculation->store)) {
            members_add(result, operands[0].values[i], 1);
        }
    }
}

static bool add_range(calculation_type *calculation, size_t node, range_type range,
                      members_type *result) {
    uint64_t steps = totals_distance(range.lowest, range.highest);
    if (range.highest < range.lowest) {
        return true;
    }
    if (!calculation_allows_members(calculation, node, (double)steps + 1)) {
        return false;
    }
    for (uint64_t step = 0; step <= steps; step++) {
        members_add(result, totals_step(range.lowest, step), 1);
    }
    return true;
}

static bool add_as_fractions(calculation_type *calculation, size_t node, const members_type *pool,
                             members_type *result) {
    add_all(result, pool);
    for (size_t i = 0; i < result->count; i++) {
        if (!fraction_pack((fraction_type){pool->values[i], 1}, &result->values[i])) {
            calculation->fault = (rule_fault_type){FAULT_OF_SIZE, .node = node};
            return false;
        }
    }
    return true;
}

/* A set is kept as a list of the two ends of each range. A single value is both its own ends. */
static void add_set(calculation_type *calculation, const node_type *node,
                    const members_type *operands, members_type *result) {
    members_type ends = {0};
    for (size_t i = 0; i < operands[0].count; i++) {
        members_add(&ends, operands[0].values[i], 2);
    }
    for (size_t i = 1; i < node->operand_count; i++) {
        add_all(&ends, &operands[i]);
    }
    members_add(result, pool_store_pack(&calculation->store, &ends), 1);
    free(ends.values);
}

bool known_pools_make(calculation_type *calculation, size_t node, const members_type *operands,
                      members_type *result) {
    const node_type *own = &calculation->expression->nodes[node];
    meter_spend(&calculation->meter,
                200e-9 +
                    50e-9 * (double)(operands[0].count + operands[own->operand_count - 1].count));
    if (own->kind == NODE_SET) {
        add_set(calculation, own, operands, result);
        return true;
    }
    switch (own->pooling) {
    case POOLING_RANGE:
        return add_range(calculation, node,
                         (range_type){operands[0].values[0], operands[1].values[0]}, result);
    case POOLING_AS_FRACTIONS:
        return add_as_fractions(calculation, node, &operands[0], result);
    case POOLING_ASPECT:
        for (size_t i = 0; i < operands[0].count; i++) {
            members_add(result, cards_look_at(operands[0].values[i], own->aspect), 1);
        }
        break;
    case POOLING_WITH:
        add_all(result, &operands[0]);
        add_all(result, &operands[1]);
        return calculation_allows_members(calculation, node, (double)result->count);
    case POOLING_KEEP:
        return add_kept(calculation, own, operands, result);
    case POOLING_WITHOUT:
        add_uncancelled(result, &operands[0], &operands[1]);
        break;
    case POOLING_ONLY:
        add_only(calculation, own, operands, result);
        break;
    case POOLING_MATCHING:
        add_found(result, &operands[0], &operands[0], 2);
        break;
    case POOLING_SHARED:
        add_found(result, &operands[0], &operands[1], 1);
        break;
    case POOLING_COMMONEST:
        member_lists_unpack(&calculation->store.lists,
                            query_answer(&(query_type){.kind = MEASURE_COMMONEST}, &operands[0],
                                         &calculation->store),
                            result);
        break;
    case POOLING_WINNERS:
    case POOLING_TIED:
        add_paired(result, operands, own->pooling);
        break;
    }
    return true;
}
