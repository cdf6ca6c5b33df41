/* Every way a sheet might be read, each tried on the sample. layout_choice.h picks one. */
#pragma once

#include "boxcars/roll_files/reading/sample_profile.h"

enum { LAYOUT_TRIALS_MOST = 16 };

/* A doubt breaks a tie. A strong doubt loses even to a reading with one bad value, so that a typing
 * slip is reported and does not quietly change how the file is read. */
enum { PENALTY_DOUBT = 1, PENALTY_BAD_VALUE = 2, PENALTY_STRONG_DOUBT = 3 };

/* With fewer rows than this, a pattern in a column may well be luck. */
enum { TELLING_ROWS = 5 };

/* Numbers this unlikely to be rolls are taken to be something else, such as faces or counts. */
#define LAYOUT_TRIALS_TOO_LUCKY 0.002

typedef struct {
    layout_type layout;
    size_t penalty;             /* for what it leaves unexplained in the sample */
    refusal_type first_refusal; /* with no row, if there is none */
    bool is_hopeless;           /* too many of its values are bad to be slips */
} trial_type;

typedef struct {
    sheet_type *sheet;
    const file_options_type *options;
    trial_type items[LAYOUT_TRIALS_MOST]; /* the best so far */
    size_t count;
} layout_trials_type;

typedef struct {
    size_t *columns;
    size_t count;
    size_t stride; /* as in a layout */
} selection_type;

/* Empty, with room for `most` columns. The memory belongs to the sheet. */
selection_type layout_trials_selection(const layout_trials_type *trials, size_t most);

/* Tries a reading on the sample, and lists it. NULL if it is ruled out or no good. */
trial_type *layout_trials_add(layout_trials_type *trials, const sample_profile_type *sample,
                              layout_kind kind, selection_type selection, size_t penalty);

/* The rolls and sum layouts. */
void layout_trials_add_rolls(layout_trials_type *trials, const sample_profile_type *sample);

/* The same where results are words, and no columns were named. It comes after the tallies. */
void layout_trials_add_words(layout_trials_type *trials, const sample_profile_type *sample);

void layout_trials_add_tallies(layout_trials_type *trials, const sample_profile_type *sample);

/* From a profile made for it, and after the others, which a clear wide header puts in doubt. */
void layout_trials_add_wide(layout_trials_type *trials, const sample_profile_type *sample,
                            bool is_settled);
