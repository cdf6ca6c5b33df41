/* The least that must be remembered of a go, at each line of its rules.
 *
 * A state is a row of numbers. It holds no pools, only what later lines ask of them: each thing
 * that is asked of a name has a column. A column that no later line needs is blanked, and then
 * states that differ only there become one. */
#pragma once

#include "boxcars/core/odds/rules/counters.h"
#include "boxcars/core/odds/rules/joint.h"
#include "boxcars/core/odds/rules/query.h"
#include "boxcars/core/odds/rules/risks.h"

/* The first columns of every state. */
enum { COLUMN_STATUS, COLUMN_RESULT, COLUMN_FIRST_NAME };

typedef enum { STATUS_GOING, STATUS_LEFT_LOOP, STATUS_ENDED } status_kind;

typedef struct {
    size_t name; /* or NO_NODE for the passes that a loop has left */
    query_type query;
    size_t
        argument; /* the node that gives the query's argument when the pool is rolled; or NO_NODE */
    size_t pool;  /* in a joint roll, the node that is asked, and `name` is its last; or NO_NODE */
} need_type;

/* Each set has a flag for each column. */
typedef struct {
    bool *before;       /* the columns that are needed before the line */
    bool *head;         /* for a loop: the columns that are needed before each pass */
    const bool *inside; /* for a loop: the columns that are needed once a pass has begun */
    const bool *after;  /* the columns that are needed after the line */
    size_t counter;     /* the column of a loop that repeats so many times */
    /* False for a `let` whose value nothing needs, and for a result that Wait ignores. */
    bool has_value;
    node_places_type risks; /* what is worked out in place of a value that is not needed */
    /* For the last line of a joint roll: the value of each name, and all that it works out. */
    node_places_type joint_values;
    node_places_type joint_inputs;
    bool is_skipped; /* a `let` of which nothing is worked out, not even its test */
} rule_needs_type;

typedef struct {
    const expression_type *expression;
    need_type *columns;
    size_t width;
    size_t capacity;
    size_t *node_columns; /* the column that each node reads, or 0 */
    int64_t *caps;        /* for each node that is a measure */
    bool *rolls;          /* for each node: whether it rolls, or takes members from a joint roll */
    joints_type joints;
    counter_limit_type *limits; /* for each name */
    rule_needs_type *rules;
    arena_type memory;
} needs_type;

void needs_find(needs_type *needs, const expression_type *expression, meter_type *meter);
void needs_free(needs_type *needs);

/* True if a node's members are packed fractions. A set's one member only stands for it. */
static inline bool needs_has_fractions(const node_type *node) {
    return node->shape.kind == RESULT_FRACTION && node->kind != NODE_SET;
}

/* How much is wanted of a result: its total, its words in any order, or its two values in turn. */
measure_kind needs_of_result(const expression_type *expression);

/* The query that a measure makes, with this argument. */
query_type needs_query(const needs_type *needs, size_t node, int64_t argument);

/* True if a `let` sets this column, and a later line needs it. */
bool needs_is_set(const needs_type *needs, size_t rule, size_t column);

/* Blanks the columns of a state that are not in a set, or for NULL all of them. */
void needs_forget(const needs_type *needs, const bool *kept, int64_t *state);
