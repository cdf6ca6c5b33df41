/* Works out what separates the cells of a file, from its first lines. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Runs of spaces, or any other separator that is not inside a number: "3 4, 5" or "1 1,149". */
enum { SEPARATOR_LOOSE = ' ' };

/* The first cell of a class sheet. */
#define SEPARATOR_CLASS_HEADING "Group"

/* A tab, semicolon, bar or comma, or SEPARATOR_LOOSE. The lines hold no comments. */
char separator_guess(char *const *lines, size_t count);

/* The same where results are words, so that a row need have no digits. Of `all` the lines, these
 * are the ones that are more than a single result. */
char separator_guess_among_words(char *const *lines, size_t count, size_t all);

/* True if the comma at `at` is part of a number, as in 6,0. With `thousands`, also as in 1,149. */
bool separator_is_inside_number(const char *line, const char *at, bool thousands);

/* Roughly, since libcsv cannot say until the separator is known. */
bool separator_ends_in_note(const char *line, bool starts_in_note);
