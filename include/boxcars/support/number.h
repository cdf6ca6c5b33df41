/* Numbers as people type and read them. */
#pragma once

#include "boxcars/support/problem.h"

#include <gmp.h>
#include <stdint.h>

/* Reads 36000, 36,000, 36 000, 36_000, 36k or 1e9. `what` finishes "Enter ... from 1 to 6". */
bool number_parse_count(const char *text, uint64_t lowest, uint64_t highest, const char *what,
                        uint64_t *count, problem_type *problem);

/* Reads plain digits at *text, with an optional sign, and steps past them. False, without
 * stepping, if there are none or they pass 64 bits. */
bool number_read_whole(const char **text, int64_t *whole);

/* Carries *value, from 1 to 999, on through groups of three digits, each after the same one of
 * `marks`. Past 64 bits it sticks at UINT64_MAX. */
void number_read_groups(const char **text, const wchar_t *marks, uint64_t *value);

/* Steps past a hyphen, or the minus sign or dash that word processors put in its place. */
bool number_skip_minus(const char **text);

/* -1234: a total or a face, which takes no commas. */
phrase_type number_plain(int64_t number);

/* How long that is. */
int number_width(int64_t number);

/* 36,000 */
phrase_type number_grouped(uint64_t count);

/* "no", "one", "twelve", "13" */
phrase_type number_in_words(uint64_t count);

/* "rolls", "passes" */
phrase_type number_plural(const char *noun);

/* "1 roll", "36,000 rolls" */
phrase_type number_of(uint64_t count, const char *noun);

/* 1,234.50, with a half rounded away from zero as at school. */
phrase_type number_decimal(double value, int decimals);

/* 250, 36k, 1.5M: for the axes of charts. */
phrase_type number_brief(double value);

/* The fewest digits that read back as the same double. */
phrase_type number_exact(double value);

/* GMP takes `long`, which has only 32 bits on some systems. */
void number_set_big(mpz_t big, int64_t value);
