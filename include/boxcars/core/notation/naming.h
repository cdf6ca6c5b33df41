/* What a trial of some dice or rules is called, and what its result is called. Every screen, report
 * and worksheet takes its words from here. */
#pragma once

#include "boxcars/core/notation/expression.h"

typedef struct {
    const char *noun;  /* "toss", "game" */
    const char *verb;  /* "toss", "play" */
    const char *doing; /* "Tossing", "Playing" */
} trial_name_type;

typedef struct {
    const char *heading; /* over a column: "Product", "Heads" */
    const char *noun;    /* after "each": "product", "number of heads" */
    const char *plural;
} result_name_type;

/* A roll, toss, spin or draw; or for anything else, a go or a game. */
trial_name_type naming_trial(const expression_type *expression);
trial_name_type naming_trial_of(thing_kind thing);

/* The name's texts last as long as `memory`. */
result_name_type naming_result(const expression_type *expression, arena_type *memory);

/* The name for results of a kind, when nothing more is known of them. */
result_name_type naming_usual_result(result_kind kind);

bool naming_is_same(result_name_type one, result_name_type other);

/* True for the name of a real average, and false for that of any other decimal. */
bool naming_is_average(result_name_type name);

/* A word of the rules as it follows a number: "1 head", but "2 heads" and "1 red". */
phrase_type naming_counted_word(const expression_type *expression, int64_t word, size_t count);
