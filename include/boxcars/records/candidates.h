/* Every way in which a sheet might be read, each tried on the sample. choice.h decides among them.
 */
#ifndef BOXCARS_RECORDS_CANDIDATES_H
#define BOXCARS_RECORDS_CANDIDATES_H

#include "boxcars/records/survey.h"

enum { CANDIDATES_MOST = 16 };

/* A doubt breaks a tie. A strong doubt loses even to a reading with one bad value, so that a typing
 * slip is reported and does not quietly change how the file is read. */
enum { PENALTY_DOUBT = 1, PENALTY_BAD_VALUE = 2, PENALTY_STRONG_DOUBT = 3 };

/* With fewer rows than this, a pattern in a column may well be luck. */
enum { TELLING_ROWS = 5 };

typedef struct {
    layout_type layout;
    size_t penalty; /* for what it leaves unexplained in the sample */
} candidate_type;

typedef struct {
    sheet_type *sheet;
    const request_type *request;
    candidate_type items[CANDIDATES_MOST]; /* the best so far */
    size_t count;
} candidates_type;

typedef struct {
    size_t *columns;
    size_t count;
} selection_type;

/* Empty, with room for `most` columns. The memory belongs to the sheet. */
selection_type candidates_selection(const candidates_type *candidates, size_t most);

/* Tries a reading on the sample, and lists it. NULL if the request rules it out or it is no good.
 */
candidate_type *candidates_add(candidates_type *candidates, const survey_type *survey,
                               layout_kind kind, selection_type selection, size_t penalty);

/* The rolls and sum layouts. */
void candidates_add_rolls(candidates_type *candidates, const survey_type *survey);

void candidates_add_tallies(candidates_type *candidates, const survey_type *survey);

/* From a survey made for it, and after the others, which a clear wide header puts in doubt. */
void candidates_add_wide(candidates_type *candidates, const survey_type *survey);

#endif
