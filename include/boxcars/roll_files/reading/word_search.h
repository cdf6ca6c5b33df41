/* What data_search.h does, for a sheet whose results are words. They stand out from titles and
 * headings by themselves, which numbers do not. */
#pragma once

#include "boxcars/roll_files/reading/data_search.h"

/* True if the first words head columns of counts, as in "Group,Heads,Tails". */
bool word_search_is_wide(const sheet_type *sheet);

data_rows_type word_search_find(const sheet_type *sheet, header_kind header);
