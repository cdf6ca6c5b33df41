/* Changes to a reading that may answer its doubt. offers.h tries them. */
#pragma once

#include "boxcars/roll_files/reading/file_counts.h"

enum { REMEDIES_MOST = 40 };

typedef struct {
    reading_type reading;
    const char *dice;      /* to read it with, in place of the reading's own; or NULL */
    const char *note;      /* on all that has been changed but the layout: ", without line 7" */
    size_t needed_column;  /* it makes sense only if this is read; or NO_COLUMN */
    bool is_one_of_a_pair; /* neither should be offered without the other */
} remedy_type;

typedef struct {
    remedy_type items[REMEDIES_MOST];
    size_t count;
} remedies_type;

/* Lists them, the likeliest first. `failed` must be of the sheet's latest pass, which this ends. */
void remedies_list(remedies_type *remedies, sheet_type *sheet, const remedy_type *tried,
                   const file_counts_type *failed, arena_type *memory);
