/* Every report and worksheet is written through this guard. It lets none replace a file that this
 * Boxcars was given to read, a file that any Boxcars is writing, or a file of rolls or class sheet.
 */
#pragma once

#include "boxcars/support/output.h"

typedef enum { PROTECTED_ROLLS, PROTECTED_RULES, PROTECTED_LESSON } protected_kind;

/* Protects a file that is about to be read, under all its names, until the program ends. */
void write_guard_protect(const char *path, protected_kind kind);

/* False, with the reason, if a report must not go there. NULL and "-" are standard output. */
bool write_guard_allows(const char *path, problem_type *problem);

/* As output_open, if the guard allows it. The guard is asked again when the output is closed. */
bool write_guard_open(output_type *output, const char *path, problem_type *problem);
