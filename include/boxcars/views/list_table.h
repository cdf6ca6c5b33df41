/* The list of some counted rolls as a table, with a row for each go that the list has taken in. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/document.h"

table_type *list_table_add(report_type *report, const counted_rolls_type *counted,
                           size_t planned_rows);

/* Numbered rows, to fill in by hand. */
table_type *list_table_add_blank(report_type *report, const counted_rolls_type *counted,
                                 size_t rows);

/* Adds `list`. */
void list_table_json(document_type *document, const counted_rolls_type *counted);
