/* The numbers that a class calls out, when a step asks for one. */
#pragma once

#include "boxcars/support/problem.h"

enum { GUESSES_MOST = 200 };

/* A guess is written to four decimals at most. */
#define GUESSES_FINEST 0.0001

typedef struct {
    double values[GUESSES_MOST]; /* in the order that they were given */
    size_t count;
    bool are_percents;
} guesses_type;

/* Reads the number that starts a text, such as 1,200 or -0.5 or 1/6, and steps past it. */
bool guesses_read_number(const char **text, double *value);

/* Adds a guess as somebody typed it. Among percentages, 1/4 is 25%. */
bool guesses_add(guesses_type *guesses, const char *typed, problem_type *problem);

/* An answer that is a fraction from 0 to 1 is a chance, and becomes "25% (1/4)". Any other stays as
 * it is. The caller frees it. */
char *guesses_with_percent(const char *answer);

/* "1,200", "0.25" or "30%". */
phrase_type guesses_text(const guesses_type *guesses, double value);

/* "The 12 guesses ran from 8 to 100. The answer is 41. The closest was 40." There must be some.
 * `verdict` is "The answer is", and the answer may be NULL. The caller frees it. */
char *guesses_describe(const guesses_type *guesses, const char *verdict, const char *answer);
