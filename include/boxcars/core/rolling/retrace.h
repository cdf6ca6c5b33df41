/* Goes through a roll again, by the faces that lie on the table, to find how each value came from
 * them. It rolls nothing, so only a roll that somebody is looking at pays for this. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"

typedef enum {
    TRACE_CONSTANT,  /* a number or a word that is written in the rules */
    TRACE_FACE,      /* one die */
    TRACE_POOL,      /* its parts are its members, and it is their total */
    TRACE_OPERATION, /* its parts are the operands */
    TRACE_MEASURE,   /* its parts are the members that are looked at */
    TRACE_JOINED,    /* "and" or "or": its parts are the tests that were tried */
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
} trace_type;

enum { RETRACE_MOST_CAUSES = 20 };

typedef struct {
    const trace_type *ending; /* the result, or the test of the `given` that failed */
    /* The tests that chose the result, and the counts that said how many to roll. */
    const trace_type *causes[RETRACE_MOST_CAUSES];
    size_t cause_count;
} retraced_type;

/* False if the go reaches a loop, has dice that are not on the table, or is too long to follow. The
 * traces belong to the arena. */
bool retrace_roll(retraced_type *retraced, const expression_type *expression,
                  const one_roll_type *roll, arena_type *memory);

/* True if a member of a measure's pool is what the measure looks for. */
static inline bool retrace_is_match(const trace_type *measure, const trace_type *member) {
    return condition_holds((condition_type){measure->operation, measure->argument->value},
                           member->value);
}
