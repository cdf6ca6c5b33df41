/* The cells that stand out in a what-if of one set: the best, and where a chance crosses a half. */
#pragma once

#include "boxcars/views/what_if/what_if_subject.h"

/* Each is a cell, or NO_ROW if there is none. Blank cells are passed over. */
typedef struct {
    bool starts_above;
    size_t crossing;    /* the first that is on the other side of a half from the start */
    size_t level;       /* the first before that which is exactly a half */
    size_t above_count; /* how many cells are above a half */
} half_type;

half_type what_if_findings_half(const what_if_subject_type *subject);

/* The cells that tie for best, from `memory`. */
typedef struct {
    size_t *cells;
    size_t count;
    size_t out_of; /* the cells that are not blank */
} best_cells_type;

best_cells_type what_if_findings_best(const what_if_subject_type *subject, arena_type *memory);

/* For lessons: {best}, {best odds} and, for a chance with one try, {half}. */
void what_if_findings_facts(const what_if_subject_type *subject, numbers_kind numbers,
                            json_t *facts);
