/* Every way in which a sheet might be read. choice.h decides among them. */
#ifndef BOXCARS_RECORDS_CANDIDATES_H
#define BOXCARS_RECORDS_CANDIDATES_H

#include "boxcars/records/survey.h"

enum { CANDIDATES_MOST = 16 };

/* One value that a reading cannot use. A doubt is half of that: enough to break a tie. */
enum { PENALTY_BAD_VALUE = 2, PENALTY_DOUBT = 1 };

typedef struct {
    layout_type layout;
    size_t penalty; /* for what it leaves unexplained in the sample */
} candidate_type;

typedef struct {
    sheet_type *sheet;
    const request_type *request;
    candidate_type items[CANDIDATES_MOST];
    size_t count;
} candidates_type;

/* Adds the rolls, sum and tally readings that the request allows. */
void candidates_add_columns(candidates_type *candidates, const survey_type *survey);

/* Adds the wide reading, from a survey made for it. */
void candidates_add_wide(candidates_type *candidates, const survey_type *survey);

#endif
