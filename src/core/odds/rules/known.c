#include "boxcars/core/odds/rules/known.h"

#include <stdlib.h>

static const double STEP_SECONDS = 17.5e-9;

static int64_t checked(calculation_type *calculation, rule_fault_kind kind, size_t node,
                       int64_t value) {
    if (value == MISSING) {
        calculation->fault = (rule_fault_type){kind, .node = node};
    }
    return value;
}

int64_t known_operation(calculation_type *calculation, size_t node, int64_t left, int64_t right) {
    const operation_type *operation = calculation->expression->nodes[node].operation;
    int64_t result = 0;
    meter_spend(&calculation->meter, STEP_SECONDS * (operation_steps(operation, left) - 1));
    return checked(calculation, operation->divides && right == 0 ? FAULT_OF_ZERO : FAULT_OF_SIZE,
                   node, operation->apply(left, right, &result) ? result : MISSING);
}

static bool add_group(calculation_type *calculation, const node_type *group, const int64_t *state,
                      members_type *members) {
    for (size_t i = 0; i < group->operand_count; i++) {
        members_add(members, known_value(calculation, group->operands[i], state), 1);
        if (members->values[i] == MISSING) {
            return false;
        }
    }
    const term_type *keeping = group->keeping;
    query_drop_members(members, (size_t)keeping->drop_lowest, (size_t)keeping->drop_highest,
                       &calculation->meter);
    if (keeping->is_counted) {
        query_type count = {MEASURE_COUNT, keeping->counts.relation, keeping->counts.value, 0};
        members->values[0] = query_answer(&count, members, &calculation->store);
        members->count = 1;
    }
    return true;
}

bool known_members(calculation_type *calculation, size_t node, const int64_t *state,
                   members_type *members) {
    const node_type *own = &calculation->expression->nodes[node];
    size_t column = calculation->needs.node_columns[node];
    if (own->kind == NODE_GROUP) {
        return add_group(calculation, own, state, members);
    }
    bool starts_with_operand = own->kind == NODE_IF || own->kind == NODE_REPEAT;
    int64_t value = known_value(calculation, starts_with_operand ? own->left : node, state);
    int64_t times = 1;
    if (value != MISSING && own->kind == NODE_IF) {
        return known_members(calculation, own->operands[value != 0 ? 1 : 2], state, members);
    }
    if (value != MISSING && own->kind == NODE_REPEAT) {
        times = value;
        value = calculation_allows_count(calculation, own->left, times, TERM_MOST_DICE)
                    ? (times > 0 ? known_value(calculation, own->right, state) : 0)
                    : MISSING;
    }
    if (value == MISSING) {
        return false;
    }
    if (own->kind == NODE_NAME && calculation->needs.columns[column].query.kind != MEASURE_TOTAL) {
        member_lists_unpack(&calculation->store.lists, value, members);
    } else {
        members_add(members, value, (size_t)times);
    }
    return true;
}

/* A measure, or the total of a pool that is written out. */
static int64_t answer_query(calculation_type *calculation, size_t node, const int64_t *state) {
    const node_type *own = &calculation->expression->nodes[node];
    bool is_measure = own->kind == NODE_MEASURE;
    members_type members = {0};
    int64_t value = is_measure ? known_value(calculation, own->right, state) : 0;
    query_type query =
        is_measure ? needs_query(&calculation->needs, node, value) : *request_total.queries;
    if (value != MISSING) {
        value = known_members(calculation, is_measure ? own->left : node, state, &members)
                    ? checked(calculation, is_measure ? FAULT_OF_VALUE : FAULT_OF_SIZE, node,
                              query_answer(&query, &members, &calculation->store))
                    : MISSING;
    }
    free(members.values);
    return value;
}

int64_t known_value(calculation_type *calculation, size_t node, const int64_t *state) {
    const node_type *own = &calculation->expression->nodes[node];
    size_t column = calculation->needs.node_columns[node];
    meter_spend(&calculation->meter, STEP_SECONDS);
    if (column != 0) {
        return checked(calculation, FAULT_OF_VALUE, node, state[column]);
    }
    if (own->operand_count == 0) {
        return own->number;
    }
    if (own->kind == NODE_MEASURE || own->kind == NODE_GROUP || own->kind == NODE_REPEAT) {
        return answer_query(calculation, node, state);
    }
    int64_t left = known_value(calculation, own->left, state);
    if (left == MISSING) {
        return MISSING;
    }
    if (own->kind == NODE_IF) {
        return known_value(calculation, own->operands[left != 0 ? 1 : 2], state);
    }
    if (own->kind != NODE_OPERATION && (left != 0) == (own->kind == NODE_OR)) {
        return left != 0;
    }
    int64_t right = own->operand_count == 2 ? known_value(calculation, own->right, state) : left;
    if (right == MISSING) {
        return MISSING;
    }
    return own->kind == NODE_OPERATION ? known_operation(calculation, node, left, right)
                                       : right != 0;
}
