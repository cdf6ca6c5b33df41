#include "boxcars/records/candidates.h"

selection_type candidates_selection(const candidates_type *candidates, size_t most) {
    return (selection_type){pool_allocate(&candidates->sheet->sample_memory, most, sizeof(size_t)),
                            0};
}

static bool ignore_count(void *context, size_t total_row, uint64_t times) {
    (void)context;
    (void)total_row;
    (void)times;
    return true;
}

static bool add_penalty(void *context, const row_type *row, size_t column, const char *reason) {
    (void)row;
    (void)column;
    (void)reason;
    *(size_t *)context += PENALTY_BAD_VALUE;
    return true;
}

candidate_type *candidates_add(candidates_type *candidates, const survey_type *survey,
                               layout_kind kind, selection_type selection, size_t penalty) {
    layout_kind wanted = candidates->request->layout;
    if ((wanted != LAYOUT_UNKNOWN && wanted != kind) || selection.count == 0) {
        return NULL;
    }
    candidate_type candidate = {{kind, survey->body, selection.columns, selection.count, NULL},
                                penalty};
    listener_type listener = {ignore_count, add_penalty, &candidate.penalty};
    for (size_t r = 0; r < survey->row_count; r++) {
        layout_read_row(&candidate.layout, candidates->request, survey->rows[r], &listener);
    }
    candidate_type *place = &candidates->items[0];
    if (candidates->count < CANDIDATES_MOST) {
        place = &candidates->items[candidates->count++];
    } else {
        for (size_t i = 1; i < CANDIDATES_MOST; i++) {
            place = candidates->items[i].penalty >= place->penalty ? &candidates->items[i] : place;
        }
        if (place->penalty < candidate.penalty) {
            return NULL;
        }
    }
    *place = candidate;
    return place;
}
