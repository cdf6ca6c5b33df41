#include "boxcars/core/odds/rules/node_cases.h"

#include "boxcars/core/odds/exact.h"
#include "boxcars/core/odds/rules/known.h"
#include "boxcars/core/odds/rules/leaves.h"
#include "boxcars/core/odds/rules/memo.h"
#include "boxcars/core/odds/rules/pool_cases.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

/* What is being asked. */
typedef struct {
    calculation_type *calculation;
    size_t index;
    const node_type *node;
    const int64_t *state;
    request_type request;
} asking_type;

static const cases_type *totals_of(const asking_type *asking, size_t node) {
    return node_cases_find(asking->calculation, node, asking->state, request_total);
}

static cases_type empty_table(const asking_type *asking) {
    return cases_make(asking->request.count, &asking->calculation->meter);
}

static void add_members(const asking_type *asking, cases_type *cases, const members_type *members,
                        const mpz_t ways) {
    int64_t *row = memory_allocate(asking->request.count, sizeof *row);
    for (size_t i = 0; i < asking->request.count; i++) {
        row[i] = query_answer(&asking->request.queries[i], members, &asking->calculation->store);
    }
    cases_add(cases, row, ways, NULL);
    free(row);
}

static cases_type of_members(const asking_type *asking, const members_type *members) {
    cases_type cases = empty_table(asking);
    add_members(asking, &cases, members, cases.all);
    return cases;
}

/* Treats each value as a pool of one, and frees the values. */
static cases_type of_single_values(const asking_type *asking, cases_type values) {
    if (request_is_total(asking->request)) {
        return values;
    }
    cases_type cases = cases_make_like(asking->request.count, &values);
    for (size_t row = 0; row < cases_count(&values) && calculation_is_going(asking->calculation);
         row++) {
        int64_t value = *cases_row(&values, row);
        add_members(asking, &cases, &(members_type){&value, .count = 1}, values.ways[row]);
    }
    cases_free(&values);
    return cases;
}

static cases_type of_known(const asking_type *asking) {
    members_type members = {0};
    if (!known_members(asking->calculation, asking->index, asking->state, &members)) {
        calculation_fail(asking->calculation);
        members.count = 0;
    }
    cases_type cases = of_members(asking, &members);
    free(members.values);
    return cases;
}

/* Dice whose members are their own: a die with its rerolls, and with a chain that is added up. */
static cases_type of_dice(const asking_type *asking, const term_type *term) {
    calculation_type *calculation = asking->calculation;
    bool is_drawn = asking->node->kind == NODE_DRAW;
    if (!is_drawn && (term->is_counted || request_is_total(asking->request))) {
        return of_single_values(asking, leaves_total(calculation, asking->index, term, NULL));
    }
    term_type one = *term;
    one.count = 1;
    one.drop_lowest = one.drop_highest = 0;
    one.explosion = one.explosion == EXPLOSION_SEPARATE ? EXPLOSION_NONE : one.explosion;
    cases_type die = leaves_total(calculation, asking->index, &one, NULL);
    rolled_pool_type pool = {asking->index, *term, (const cases_type *[]){&die}, true, is_drawn};
    cases_replace(&die, pool_cases_find(calculation, &pool, asking->request));
    return die;
}

static cases_type of_so_many(const asking_type *asking, int64_t count) {
    calculation_type *calculation = asking->calculation;
    const node_type *node = asking->node;
    const term_type *written =
        node->kind == NODE_REPEAT ? &(term_type){0} : &calculation->expression->terms[node->term];
    int64_t most =
        node->kind == NODE_DRAW ? SMALLER(written->total_weight, TERM_MOST_DICE) : TERM_MOST_DICE;
    if (!calculation_allows_count(calculation, node->left, count, most)) {
        calculation_fail(calculation);
        return empty_table(asking);
    }
    term_type term = term_with_count(written, (int)count);
    if (term_kept(&term) == 0) {
        /* No dice make an empty pool, but a count of them is still one number, which is 0. */
        int64_t zero = 0;
        return of_members(asking, &(members_type){&zero, .count = term.is_counted ? 1 : 0});
    }
    if (node->kind != NODE_REPEAT) {
        return of_dice(asking, &term);
    }
    portion_type whole = calculation->meter.portion;
    meter_narrow(&calculation->meter, whole, 0, 0.1);
    const cases_type *member = totals_of(asking, node->right);
    meter_narrow(&calculation->meter, whole, 0.1, 1);
    return pool_cases_find(calculation,
                           &(rolled_pool_type){asking->index, term, &member, true, false},
                           asking->request);
}

static cases_type copy_of(const asking_type *asking, const cases_type *other) {
    cases_type cases = empty_table(asking);
    cases_merge(&cases, other);
    return cases;
}

static cases_type of_branch(const asking_type *asking, int64_t test) {
    return copy_of(asking,
                   node_cases_find(asking->calculation, asking->node->operands[test != 0 ? 1 : 2],
                                   asking->state, asking->request));
}

static cases_type of_second_test(const asking_type *asking, int64_t first) {
    meter_type *meter = &asking->calculation->meter;
    if (known_settles(asking->node, first)) {
        int64_t answer = totals_of_answer(first != 0);
        return of_single_values(asking, cases_certain(&answer, 1, meter));
    }
    const cases_type *second = totals_of(asking, asking->node->right);
    cases_type answers = cases_make_like(1, second);
    for (size_t row = 0; row < cases_count(second); row++) {
        int64_t answer = totals_of_answer(*cases_row(second, row) != 0);
        cases_add(&answers, &answer, second->ways[row], NULL);
    }
    return of_single_values(asking, answers);
}

static bool has_missing(const cases_type *values) {
    size_t row = 0;
    return tuple_set_find(&values->rows, &(int64_t){MISSING}, &row);
}

static cases_type of_measure(const asking_type *asking, int64_t argument) {
    calculation_type *calculation = asking->calculation;
    query_type query = needs_query(&calculation->needs, asking->index, argument);
    cases_type values = cases_make(1, &calculation->meter);
    cases_merge(&values, node_cases_find(calculation, asking->node->left, asking->state,
                                         (request_type){&query, 1}));
    if (has_missing(&values)) {
        calculation->fault = (rule_fault_type){FAULT_OF_VALUE, .node = asking->index};
        calculation_fail(calculation);
    }
    return of_single_values(asking, values);
}

/* Rolls one operand first, and mixes what follows from each of its values. The highest comes first,
 * since the denominator of many dice is a multiple of that of few. */
static cases_type after(const asking_type *asking, size_t operand,
                        cases_type (*follow)(const asking_type *, int64_t)) {
    calculation_type *calculation = asking->calculation;
    meter_type *meter = &calculation->meter;
    portion_type whole = meter->portion;
    double share = calculation->needs.rolls[operand] ? 0.3 : 0;
    meter_narrow(meter, whole, 0, share);
    const cases_type *first = totals_of(asking, operand);
    size_t count = cases_count(first);
    cases_type cases = empty_table(asking);
    whole = meter_narrow(meter, whole, share, 1);
    for (size_t done = 0; meter_step(meter, whole, done, count); done++) {
        cases_type part = follow(asking, *cases_row(first, count - 1 - done));
        cases_mix(&cases, first, count - 1 - done, &part);
        cases_free(&part);
    }
    return cases;
}

/* Every operand, each as a total. Only those that roll something take any time. */
static const cases_type **operands_of(const asking_type *asking, double share) {
    const node_type *node = asking->node;
    const bool *rolls = asking->calculation->needs.rolls;
    meter_type *meter = &asking->calculation->meter;
    const cases_type **operands = memory_allocate(node->operand_count, sizeof(cases_type *));
    portion_type whole = meter->portion;
    double rolling = 0;
    for (size_t i = 0; i < node->operand_count; i++) {
        if (rolls[node->operands[i]]) {
            rolling++;
        }
    }
    double each = share / rolling;
    double done = 0;
    for (size_t i = 0; i < node->operand_count; i++) {
        double own = rolls[node->operands[i]] ? each : 0;
        meter_narrow(meter, whole, done, done + own);
        operands[i] = totals_of(asking, node->operands[i]);
        done += own;
    }
    meter_narrow(meter, whole, share, 1);
    return operands;
}

static cases_type of_group(const asking_type *asking) {
    const term_type *keeping = asking->node->keeping;
    query_type count = {MEASURE_COUNT, keeping->counts.relation, keeping->counts.value, 0};
    const cases_type **members = operands_of(asking, 0.3);
    cases_type cases = pool_cases_find(
        asking->calculation, &(rolled_pool_type){asking->index, *keeping, members, false, false},
        keeping->is_counted ? (request_type){&count, 1} : asking->request);
    free(members);
    return keeping->is_counted ? of_single_values(asking, cases) : cases;
}

static cases_type of_operation(const asking_type *asking) {
    const cases_type **operands = operands_of(asking, 0.9);
    cases_type values = leaves_operation(asking->calculation, asking->index, operands[0],
                                         operands[asking->node->operand_count - 1]);
    free(operands);
    return of_single_values(asking, values);
}

static cases_type work_out(const asking_type *asking) {
    const node_type *node = asking->node;
    if (!asking->calculation->needs.rolls[asking->index]) {
        return of_known(asking);
    }
    switch (node->kind) {
    case NODE_OPERATION:
        return of_operation(asking);
    case NODE_GROUP:
        return of_group(asking);
    case NODE_MEASURE:
        return after(asking, node->right, of_measure);
    case NODE_AND:
    case NODE_OR:
        return after(asking, node->left, of_second_test);
    case NODE_IF:
        return after(asking, node->left, of_branch);
    default:
        return node->operand_count > 0
                   ? after(asking, node->left, of_so_many)
                   : of_dice(asking, &asking->calculation->expression->terms[node->term]);
    }
}

const cases_type *node_cases_find(calculation_type *calculation, size_t node, const int64_t *state,
                                  request_type request) {
    memo_type *memo = &calculation->node_memos[node];
    if (memo->key == NULL) {
        memo_add_inputs(calculation, memo, node, NULL);
    }
    const cases_type *known = memo_find(calculation, memo, state, request);
    if (known != NULL) {
        return known;
    }
    asking_type asking = {calculation, node, &calculation->expression->nodes[node], state, request};
    cases_type cases = calculation_is_going(calculation) ? work_out(&asking) : empty_table(&asking);
    if (request_is_total(request) && has_missing(&cases)) {
        calculation->fault = (rule_fault_type){FAULT_OF_SIZE, .node = node};
        calculation_fail(calculation);
    }
    if (calculation_wants_explaining(calculation) && memo->keys.count == 0) {
        calculation_explain(calculation, asking.node->offset, "This can fall in too many ways",
                            "Use fewer or smaller dice, or ask less of them.");
    }
    if (!calculation_is_going(calculation)) {
        /* A table that met a fault holds MISSING, which no caller may take for a number. */
        cases_replace(&cases, empty_table(&asking));
    }
    return memo_keep(calculation, memo, cases);
}
