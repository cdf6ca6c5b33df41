/* A wide table of "the counts so far", in which each row includes the one above. Adding its rows
 * up would count the early rolls many times, and make fair dice look loaded. */
#pragma once

#include "boxcars/roll_files/reading/layout.h"

typedef struct {
    const row_type *last; /* of the sample; NULL unless no count ever falls from row to row */
    bool is_beyond_luck;  /* separate rows would hardly ever follow each other so closely */
} running_counts_type;

/* Of a sheet that has been read, so that its totals and notes are known. */
running_counts_type running_counts_find(sheet_type *sheet, const layout_type *layout);

/* Fails, and offers both ways to read the table. */
bool running_counts_refuse(const sheet_type *sheet, const layout_type *layout, const row_type *last,
                           problem_type *problem);
