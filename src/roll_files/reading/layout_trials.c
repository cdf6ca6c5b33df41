#include "boxcars/roll_files/reading/layout_trials.h"

selection_type layout_trials_selection(const layout_trials_type *trials, size_t most) {
    return (selection_type){arena_allocate(&trials->sheet->sample_memory, most, sizeof(size_t)),
                            .count = 0};
}

static bool note_first(void *context, refusal_type refusal) {
    refusal_type *first = context;
    *first = first->row == NULL ? refusal : *first;
    return true;
}

trial_type *layout_trials_add(layout_trials_type *trials, const sample_profile_type *sample,
                              layout_kind kind, selection_type selection, size_t penalty) {
    layout_kind wanted = trials->options->layout;
    if ((wanted != LAYOUT_UNKNOWN && wanted != kind) || selection.count == 0) {
        return NULL;
    }
    trial_type trial = {{kind, sample->data, selection.columns, selection.count, NULL,
                         selection.stride, sample->by_column, NO_COLUMN, false},
                        .penalty = penalty};
    listener_type listener = {.refuse = note_first, .context = &trial.first_refusal};
    for (size_t r = 0; r < sample->row_count && !sheet_is_cancelled(trials->sheet); r++) {
        layout_read_row(&trial.layout, trials->options, sample->rows[r], &listener);
    }
    trial.penalty += listener.refusals * PENALTY_BAD_VALUE;
    trial.is_hopeless =
        listener.refusals >= TELLING_ROWS && 4 * listener.refusals > listener.values;
    /* Only now, since rows of other dice say nothing about the layout. */
    trial.layout.dice_column = sample->dice_column;
    trial_type *place = &trials->items[0];
    if (trials->count < LAYOUT_TRIALS_MOST) {
        place = &trials->items[trials->count++];
    } else {
        for (size_t i = 1; i < LAYOUT_TRIALS_MOST; i++) {
            place = trials->items[i].penalty >= place->penalty ? &trials->items[i] : place;
        }
        if (place->penalty < trial.penalty) {
            return NULL;
        }
    }
    *place = trial;
    return place;
}
