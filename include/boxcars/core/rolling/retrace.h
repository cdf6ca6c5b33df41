/* Goes through a roll again, by the faces that lie on the table, to find how each value came from
 * them. It rolls nothing, so only a roll that somebody is looking at pays for this. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/core/rolling/pool_measure.h"

typedef enum {
    TRACE_CONSTANT,  /* a number or a word that is written in the rules */
    TRACE_FACE,      /* one die */
    TRACE_POOL,      /* its parts are its members, and it is their total */
    TRACE_OPERATION, /* its parts are the operands */
    TRACE_ASPECT,    /* a suit, rank or colour: its one part is the card */
    TRACE_MEASURE,   /* its parts are the members that are looked at */
    TRACE_JOINED,    /* "and" or "or": its parts are the tests that were tried */
    TRACE_SET,       /* its parts are its single values, and the ends of its ranges */
} trace_kind;

/* A value, and what it was made of. Every use of a name shares one trace. */
typedef struct trace_type {
    trace_kind kind;
    result_kind sort;
    int64_t value;
    const struct trace_type **parts;
    size_t part_count;
    size_t size;   /* how many traces a walk from here would visit */
    bool has_dice; /* some face went into it */
    size_t die;    /* a face's place in the roll */
    /* An operation; or for a measure that looks for matches, their relation to the argument. */
    const operation_type *operation;
    measure_kind measure;
    const struct trace_type *argument; /* what follows the pool in a measure */
    pool_argument_type sought;         /* the value of that argument, or of a set */
    const node_type *looked_at;        /* what made the pool of a measure; NULL for counted dice */
} trace_type;

typedef struct {
    const trace_type **items;
    size_t count;
} trace_list_type;

enum { RETRACE_MOST_NOTED = 2 * ONE_ROLL_MOST_SHOWN };

typedef struct {
    const trace_type *ending; /* the result, or the test of the `given` that failed */
    /* The tests that chose the result, and the counts that said how many to roll. */
    trace_list_type causes;
    /* What helped to make a pool without being in it, such as the dice that cancel others. */
    trace_list_type grounds;
    trace_list_type left_out; /* the members that were taken out of some pool */
    const trace_type **names; /* what each name was last given, or NULL */
} retraced_type;

/* False if the go reaches a loop, has dice that are not on the table, or is too long to follow. The
 * traces belong to the arena. */
bool retrace_roll(retraced_type *retraced, const expression_type *expression,
                  const one_roll_type *roll, arena_type *memory);

/* True if a member of a measure's pool is what the measure looks for. */
static inline bool retrace_is_match(const trace_type *measure, const trace_type *member) {
    return pool_measure_matches(measure->operation, &measure->sought, member->value);
}
