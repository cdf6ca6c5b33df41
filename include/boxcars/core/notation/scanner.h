/* Reads the smallest pieces of dice notation, for parser.c and term_parser.c. Spaces before a
 * piece are skipped. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/support/problem.h"

typedef struct {
    const char *text;
    const char *at;
    problem_type *problem;
} scanner_type;

/* Where the next piece starts. */
const char *scanner_peek(scanner_type *scanner);

/* Takes the piece if it comes next, typed or typeset: "≥" is ">=". */
bool scanner_take(scanner_type *scanner, const char *piece);

/* Takes the longest operation written this way that comes next. NULL if none does. */
const operation_type *scanner_take_operation(scanner_type *scanner, syntax_kind syntax);

bool scanner_sees_digit(scanner_type *scanner);

/* Reads a number, or fails saying that `wanted` was expected. */
bool scanner_number(scanner_type *scanner, const char *wanted, int64_t *number);
bool scanner_signed_number(scanner_type *scanner, const char *wanted, int64_t *number);

/* Each records an error that points at a place, and returns false. */
PRINTF_LIKE(3, 4)
bool scanner_fail(scanner_type *scanner, const char *place, const char *pattern, ...);
bool scanner_expected(scanner_type *scanner, const char *wanted);
