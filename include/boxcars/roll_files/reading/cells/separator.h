/* Works out what separates the cells of a file, from its first lines. */
#pragma once

#include "boxcars/support/arena.h"

/* Runs of spaces, or any other separator that is not inside a number: "3 4, 5" or "1 1,149". */
enum { SEPARATOR_LOOSE = ' ' };

/* The first cell of a class sheet. */
#define SEPARATOR_CLASS_HEADING "Group"

/* The separator after that cell; or NULL, if the line does not start as a class sheet's does. */
const char *separator_in_class_heading(const char *line);

/* A tab, semicolon, bar or comma, or SEPARATOR_LOOSE. The lines hold no comments. */
char separator_among_numbers(text_list_type lines);

/* The same where results are words, so that a row need have no digits. Of `all` the lines, these
 * are the ones that are more than a single result. */
char separator_among_words(text_list_type lines, size_t all);

/* True if the comma at `at` is part of a number, as in 6,0. With `thousands`, also as in 1,149. */
bool separator_is_inside_number(const char *line, const char *at, bool thousands);
