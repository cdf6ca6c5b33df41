/* Tells a row of totals or averages from a row of rolls, by checking its numbers against the rows
 * above it. A label alone decides nothing: a pupil may be called Min. */
#pragma once

#include "boxcars/roll_files/reading/layout.h"
#include "boxcars/roll_files/reading/summary_statistics.h"

typedef enum {
    ROW_DATA,
    ROW_SUMMARY,
    ROW_SUMMARY_IF_LAST, /* its number fits, but it is a roll if more rolls follow */
    ROW_FOOTER_IF_LAST,  /* see row_place.h */
    ROW_ABOVE_DATA,      /* it may sum up rows that are still to come, so ask again at the end */
    ROW_DOUBTED,         /* rolls, though its label or its numbers may say otherwise */
    ROW_UNTRUE,          /* neither: its number does not fit, and cannot be trusted as rolls */
} row_kind;

typedef struct {
    const layout_type *layout;
    const file_options_type *options;
    const tally_type *tally;        /* of the file so far */
    summary_statistics_type *block; /* for each of the layout's columns, the rows since a summary */
    summary_statistics_type *earlier; /* and those before */
    uint64_t rows;
    unsigned names; /* a bit for each claim that has turned out to be somebody's name */
    bool follows_summary;
    bool is_at_end; /* set it once every row has been seen */
} summary_rows_type;

summary_rows_type summary_rows_start(const layout_type *layout, const file_options_type *options,
                                     const tally_type *tally, arena_type *memory);

row_kind summary_rows_judge(const summary_rows_type *above, const row_type *row);

/* Takes in a row of rolls. */
void summary_rows_add(summary_rows_type *above, const row_type *row);

/* Why a row is ROW_UNTRUE, to follow its label. */
phrase_type summary_rows_explain(const summary_rows_type *above, const row_type *row);
