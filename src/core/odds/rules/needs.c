#include "boxcars/core/odds/rules/needs.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

query_type needs_query(const needs_type *needs, size_t node, int64_t argument) {
    const node_type *own = &needs->expression->nodes[node];
    if (own->measure->kind == MEASURE_HAS) {
        return (query_type){MEASURE_COUNT, own->operation, argument, 1};
    }
    return (query_type){own->measure->kind, own->operation, argument, needs->caps[node]};
}

static size_t add_column(needs_type *needs, need_type need) {
    needs->columns = memory_grow(needs->columns, &needs->capacity, needs->width + 1, sizeof need);
    needs->columns[needs->width] = need;
    return needs->width++;
}

static bool is_same_query(const query_type *query, const query_type *other) {
    return query->kind == other->kind && query->relation == other->relation &&
           query->argument == other->argument && query->cap == other->cap;
}

/* Each argument is a node that is a name, or else NO_NODE. */
static bool is_same_argument(const node_type *nodes, size_t argument, size_t other) {
    if (argument == NO_NODE || other == NO_NODE) {
        return argument == other;
    }
    return nodes[argument].name == nodes[other].name;
}

static size_t column_for(needs_type *needs, need_type need) {
    for (size_t column = COLUMN_FIRST_NAME; column < needs->width; column++) {
        const need_type *own = &needs->columns[column];
        if (own->name == need.name && is_same_query(&own->query, &need.query) &&
            is_same_argument(needs->expression->nodes, own->argument, need.argument)) {
            return column;
        }
    }
    return add_column(needs, need);
}

/* The higher or lower of two capped values is the same as if it were capped itself. */
static void set_cap(needs_type *needs, size_t index, int64_t cap) {
    const node_type *node = &needs->expression->nodes[index];
    if (node->kind == NODE_MEASURE && node->shape.kind == RESULT_NUMBER &&
        !measure_picks_member(node->measure->kind)) {
        needs->caps[index] = cap;
    } else if (node->kind == NODE_OPERATION && (node->operation->method == ODDS_BY_HIGHER ||
                                                node->operation->method == ODDS_BY_LOWER)) {
        set_cap(needs, node->left, cap);
        set_cap(needs, node->right, cap);
    }
}

/* In streak(1000 coins, heads) >= 10, any streak above 10 might as well be 10. */
static void find_cap(needs_type *needs, const node_type *comparison) {
    const node_type *number = &needs->expression->nodes[comparison->right];
    if (number->kind == NODE_NUMBER && number->number < INT64_MAX) {
        condition_type test = {comparison->operation, number->number};
        bool is_settled =
            condition_holds(test, test.value) == condition_holds(test, test.value + 1);
        int64_t cap = is_settled ? test.value : test.value + 1;
        set_cap(needs, comparison->left, LARGER(cap, 1));
    }
}

/* True for a name that already has its one value whenever the pool is rolled. */
static bool is_known_before(const expression_type *expression, const node_type *argument,
                            const node_type *pool) {
    const name_type *name = argument->kind == NODE_NAME ? &expression->names[argument->name] : NULL;
    return name != NULL && name->let_count == 1 &&
           expression->rules[name->first_rule].test == NO_NODE &&
           name->first_rule < expression->names[pool->name].first_rule;
}

/* Gives columns to the names in a node, of which this much is wanted. */
static void assign(needs_type *needs, size_t index, measure_kind wanted) {
    const expression_type *expression = needs->expression;
    const node_type *node = &expression->nodes[index];
    const node_type *pool = &expression->nodes[node->left];
    const node_type *argument = &expression->nodes[node->right];
    bool is_constant = argument->kind == NODE_NUMBER || argument->kind == NODE_WORD;
    query_type query = {.kind = node->shape.size == 1 ? MEASURE_TOTAL : wanted};
    if (node->kind == NODE_OPERATION && node->operation->syntax == SYNTAX_COMPARISON) {
        find_cap(needs, node);
    } else if (node->kind == NODE_NAME) {
        needs->node_columns[index] = column_for(needs, (need_type){node->name, query, NO_NODE});
    } else if (node->kind == NODE_MEASURE) {
        query = needs_query(needs, index, is_constant ? argument->number : 0);
    }
    if (node->kind == NODE_MEASURE && pool->kind == NODE_NAME && pool->shape.size != 1 &&
        (is_constant || is_known_before(expression, argument, pool))) {
        needs->node_columns[index] =
            column_for(needs, (need_type){pool->name, query, is_constant ? NO_NODE : node->right});
        assign(needs, node->right, MEASURE_TOTAL);
        return;
    }
    needs->rolls[index] = node->kind == NODE_DICE || node->kind == NODE_DRAW;
    for (size_t i = 0; i < node->operand_count; i++) {
        measure_kind own = node->kind == NODE_IF && i > 0 ? wanted : MEASURE_TOTAL;
        if (node->kind == NODE_MEASURE && i == 0) {
            own = query_needs_order(&query) ? MEASURE_ORDERED : MEASURE_SORTED;
        }
        assign(needs, node->operands[i], own);
        needs->rolls[index] = needs->rolls[index] || needs->rolls[node->operands[i]];
    }
}

/* How much of another name's pool this one would need, to be a copy of it. */
static measure_kind wanted_by(const needs_type *needs, const rule_type *rule) {
    bool is_word = rule->kind == RULE_RESULT && needs->expression->result.kind == RESULT_WORD;
    measure_kind wanted = is_word ? MEASURE_SORTED : MEASURE_TOTAL;
    for (size_t column = COLUMN_FIRST_NAME; column < needs->width && rule->kind == RULE_LET;
         column++) {
        const query_type *query = &needs->columns[column].query;
        if (needs->columns[column].name == rule->name && query->kind != MEASURE_TOTAL) {
            wanted = query_needs_order(query) ? MEASURE_ORDERED : LARGER(wanted, MEASURE_SORTED);
        }
    }
    return wanted;
}

/* Pays for going through all the lines once more, and through the columns for each node. */
static bool may_go_again(const needs_type *needs, meter_type *meter) {
    const expression_type *expression = needs->expression;
    meter_spend(meter, 2.5e-9 * (double)((expression->node_count + 3 * expression->rule_count) *
                                         needs->width));
    return meter_is_going(meter);
}

static void assign_all(needs_type *needs, meter_type *meter) {
    const expression_type *expression = needs->expression;
    for (size_t width = 0; width < needs->width && may_go_again(needs, meter);) {
        width = needs->width;
        for (size_t i = expression->rule_count; i-- > 0;) {
            const rule_type *rule = &expression->rules[i];
            if (rule->value != NO_NODE) {
                assign(needs, rule->value, wanted_by(needs, rule));
            }
            if (rule->test != NO_NODE) {
                assign(needs, rule->test, MEASURE_TOTAL);
            }
            if (rule->kind == RULE_REPEAT_TIMES && needs->rules[i].counter == 0) {
                needs->rules[i].counter = add_column(needs, (need_type){.name = NO_NODE});
            }
        }
    }
}

static void add_reads(const needs_type *needs, size_t index, bool *set) {
    if (index != NO_NODE && needs->node_columns[index] != 0) {
        set[needs->node_columns[index]] = true;
    } else if (index != NO_NODE) {
        const node_type *node = &needs->expression->nodes[index];
        for (size_t i = 0; i < node->operand_count; i++) {
            add_reads(needs, node->operands[i], set);
        }
    }
}

/* Adds more columns to a set. Returns true if the set has grown. */
static bool add_set(const needs_type *needs, const bool *more, bool *set) {
    bool has_grown = false;
    for (size_t column = 0; column < needs->width; column++) {
        if (more[column] && !set[column]) {
            set[column] = true;
            has_grown = true;
        }
    }
    return has_grown;
}

bool needs_is_set(const needs_type *needs, size_t rule, size_t column) {
    return needs->rules[rule].after[column] &&
           needs->columns[column].name == needs->expression->rules[rule].name;
}

static bool is_value_needed(const needs_type *needs, size_t rule) {
    rule_kind kind = needs->expression->rules[rule].kind;
    bool is_needed = kind != RULE_LET && !(kind == RULE_RESULT && needs->expression->is_for_passes);
    for (size_t column = COLUMN_FIRST_NAME; column < needs->width && kind == RULE_LET; column++) {
        is_needed = is_needed || needs_is_set(needs, rule, column);
    }
    return is_needed;
}

/* Works back from what is needed after a line to what is needed before it. */
static bool trace_back(needs_type *needs, size_t index, bool *set) {
    const rule_type *rule = &needs->expression->rules[index];
    rule_needs_type *own = &needs->rules[index];
    bool has_grown = false;
    own->has_value = is_value_needed(needs, index);
    own->is_skipped = rule->kind == RULE_LET && !own->has_value && own->risks.count == 0 &&
                      !risks_lie_in(needs->expression, rule->test);
    memset(set, 0, needs->width);
    if (rule->kind != RULE_REPEAT && (rule->kind != RULE_RESULT || rule->test != NO_NODE)) {
        add_set(needs, own->after, set);
    }
    for (size_t column = COLUMN_FIRST_NAME; column < needs->width && rule->kind == RULE_LET;
         column++) {
        if (needs_is_set(needs, index, column)) {
            set[column] =
                rule->test != NO_NODE && needs->expression->names[rule->name].first_rule != index;
            add_reads(needs, needs->columns[column].argument, set);
        }
    }
    if (!own->is_skipped) {
        add_reads(needs, rule->test, set);
    }
    if (rule_is_loop(rule)) {
        add_set(needs, own->inside, set);
        set[own->counter] = own->counter != 0;
        has_grown = add_set(needs, set, own->head);
        set[own->counter] = false;
    }
    if (own->has_value) {
        add_reads(needs, rule->value, set);
    }
    for (size_t i = 0; i < own->risks.count; i++) {
        add_reads(needs, own->risks.nodes[i], set);
    }
    return add_set(needs, set, own->before) || has_grown;
}

/* Links each of some lines to the one that follows it. After the last comes `then`. */
static void link_rules(needs_type *needs, size_t first, size_t end, const bool *then) {
    const rule_type *rules = needs->expression->rules;
    for (size_t i = first; i < end; i = rules[i].next) {
        rule_needs_type *own = &needs->rules[i];
        own->after = rules[i].next < end ? needs->rules[rules[i].next].before : then;
        if (rule_is_loop(&rules[i])) {
            own->head = arena_allocate(&needs->memory, needs->width, sizeof(bool));
            own->inside = i + 1 < rules[i].next ? needs->rules[i + 1].before : own->head;
            link_rules(needs, i + 1, rules[i].next, own->head);
        }
    }
}

void needs_find(needs_type *needs, const expression_type *expression, meter_type *meter) {
    *needs = (needs_type){.expression = expression};
    arena_type *memory = &needs->memory;
    needs->node_columns = arena_allocate(memory, expression->node_count, sizeof(size_t));
    needs->caps = arena_allocate(memory, expression->node_count, sizeof(int64_t));
    needs->rolls = arena_allocate(memory, expression->node_count, sizeof(bool));
    needs->rules = arena_allocate(memory, expression->rule_count, sizeof *needs->rules);
    while (needs->width < COLUMN_FIRST_NAME) {
        add_column(needs, (need_type){.name = NO_NODE});
    }
    assign_all(needs, meter);
    for (size_t i = 0; i < expression->rule_count; i++) {
        needs->rules[i].before = arena_allocate(memory, needs->width, sizeof(bool));
        needs->rules[i].risks = risks_find(expression, expression->rules[i].value, memory);
    }
    link_rules(needs, 0, expression->rule_count,
               arena_allocate(memory, needs->width, sizeof(bool)));
    bool *scratch = arena_allocate(memory, needs->width, sizeof(bool));
    for (bool has_grown = true; has_grown && may_go_again(needs, meter);) {
        has_grown = false;
        for (size_t i = expression->rule_count; i-- > 0;) {
            if (trace_back(needs, i, scratch)) {
                has_grown = true;
            }
        }
    }
}

void needs_free(needs_type *needs) {
    free(needs->columns);
    arena_free(&needs->memory);
}

void needs_forget(const needs_type *needs, const bool *kept, int64_t *state) {
    for (size_t column = COLUMN_FIRST_NAME; column < needs->width; column++) {
        if (kept == NULL || !kept[column]) {
            state[column] = MISSING;
        }
    }
}
