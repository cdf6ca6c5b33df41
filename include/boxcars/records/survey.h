/* What a sheet's sample shows: what each column seems to hold. */
#ifndef BOXCARS_RECORDS_SURVEY_H
#define BOXCARS_RECORDS_SURVEY_H

#include "boxcars/records/heading.h"
#include "boxcars/records/layout.h"

typedef struct {
    heading_kind meaning;
    size_t numbers; /* whole ones */
    size_t others;  /* text and decimals */
    size_t results; /* numbers that the dice can make */
    bool has_repeats;
    size_t steps;      /* numbers that are one more than the last; or one less, if those are more */
    bool is_patterned; /* never falls, except to start counting again */
    bool is_filter;
} profile_type;

typedef struct {
    body_type body;
    const row_type **rows; /* the sample's data, filtered if that leaves any */
    size_t row_count;
    profile_type *profiles; /* one for each column */
    size_t *chosen;         /* the columns that the user named */
    size_t chosen_count;
} survey_type;

/* With `as_wide`, a first row of numbers is taken as the header. False if the user named a column
 * that is not there. The memory goes into the sheet's pool. */
bool survey_sheet(survey_type *survey, sheet_type *sheet, const request_type *request, bool as_wide,
                  problem_type *problem);

#endif
