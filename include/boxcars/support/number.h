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

/* Writes a total or a face, which takes no commas: -1234. */
phrase_type number_plain(int64_t number);

/* How many characters number_plain gives for the number. */
int number_width(int64_t number);

/* Writes a count with commas: 36,000. */
phrase_type number_grouped(uint64_t count);

/* Spells out a count if it is small: "no", "one", "twelve", "13". */
phrase_type number_in_words(uint64_t count);

/* The plural of one of the program's own nouns: "rolls", "tosses", "sixes", "goes". */
phrase_type number_plural(const char *noun);

/* Writes a count with its noun: "1 roll", "36,000 rolls". */
phrase_type number_of(uint64_t count, const char *noun);

/* Writes a decimal such as 1,234.50, with a half rounded away from zero as at school. */
phrase_type number_decimal(double value, int decimals);

/* Writes a number briefly, for the axis of a chart: 250, 36k, 1.5M. */
phrase_type number_brief(double value);

/* The fewest digits that read back as the same double. */
phrase_type number_exact(double value);

/* Sets a big number from 64 bits. GMP itself takes `long`, which has only 32 on some systems. */
void number_set_big(mpz_t big, int64_t value);
