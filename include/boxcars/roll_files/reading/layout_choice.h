/* Decides how to read a table, and never guesses: its shape must leave one reading. */
#pragma once

#include "boxcars/roll_files/reading/candidates.h"

/* Lists the candidates, the likelier first. */
void layout_choice_list(candidates_type *candidates, const file_table_type *table,
                        layout_kind wanted);

/* The one reading, or NULL if Boxcars must ask. */
const layout_type *layout_choice_make(const candidates_type *candidates);
