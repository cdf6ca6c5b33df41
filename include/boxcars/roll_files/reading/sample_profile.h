/* What a sheet's sample shows: what each column seems to hold. */
#pragma once

#include "boxcars/roll_files/reading/data_search.h"
#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/roll_files/reading/layout.h"

typedef struct {
    heading_kind meaning;
    size_t numbers; /* whole ones, and words of the dice */
    size_t words;   /* those alone */
    size_t faces;   /* words that are one face */
    size_t others;  /* text and decimals */
    size_t decimals;
    size_t results;         /* numbers that the dice can make */
    bool has_repeats;       /* for words, only if the same one comes twice running */
    bool takes_turns;       /* its words come round in one order, as in the counts of each group */
    bool lists_every_total; /* once each, and nothing else */
    int64_t highest;
    bool may_number_dice; /* it is headed Die, beside another column of rolls */
    bool has_risen;
    bool has_fallen;
    size_t steps;      /* numbers that are one more than the last; or one less, if those are more */
    bool is_patterned; /* never falls, except to start counting again */
    bool is_label;     /* --where or --by names it, or it names dice */
} column_profile_type;

typedef struct {
    data_rows_type data;
    const row_type **rows; /* the sample's data, filtered if that leaves any */
    size_t row_count;
    column_profile_type *profiles; /* one for each column */
    size_t *chosen;                /* the columns that the user named */
    size_t chosen_count;
    size_t by_column; /* as in a layout */
    size_t dice_column;
} sample_profile_type;

/* False if the user named a column that is not there. The memory belongs to the sheet. */
bool sample_profile_make(sample_profile_type *sample, sheet_type *sheet,
                         const file_options_type *options, header_kind header,
                         problem_type *problem);
