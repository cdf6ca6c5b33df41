/* Counted rolls that have no odds: each result's share, and how far to trust it. */
#pragma once

#include "boxcars/views/totals_table.h"

/* The first row with the greatest count. */
size_t shares_commonest(const tally_type *tally);

/* Enough decimals for a percentage to tell the two ends of each range apart. */
int shares_decimals(const tally_type *tally);

/* A result in brief, to follow "share of": "6s" or "point up". */
phrase_type shares_name(const labels_type *labels, int64_t total);

/* "51.7% to 71.5%" */
phrase_type shares_range_text(const table_type *table, uint64_t count, uint64_t trials);

/* Programs get the columns of the usual table, with no odds in them, and then `low` and `high`. */
void shares_table_add(report_type *report, const counted_rolls_type *counted);

/* Adds `totals`, in the same way. */
void shares_json_rows(document_type *document, json_t *object, const counted_rolls_type *counted);

/* Says what one result's share is, and how far to trust it. */
void shares_say(report_type *report, int flags, const counted_rolls_type *counted, size_t row);

/* The same for the selected row, which a screen also has in large figures. */
void shares_say_selection(report_type *report, const counted_rolls_type *counted);
