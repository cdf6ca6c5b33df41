/* The layouts that a table's shape allows. layout_choice.h takes one, or finds that it must ask. */
#pragma once

#include "boxcars/roll_files/reading/column_survey.h"
#include "boxcars/roll_files/reading/layout.h"

enum { CANDIDATES_MOST = 24 };

typedef enum {
    MATCH_POSSIBLE, /* worth offering, but never taken unasked */
    MATCH_PLAIN,    /* taken, unless another plain one gives other counts */
    MATCH_SURE,     /* its counts could not be rolls, whatever else looks plain */
} match_kind;

typedef struct {
    layout_type layout;
    match_kind match;
} candidate_type;

typedef struct {
    const file_table_type *table;
    const results_type *results;
    layout_kind wanted;
    const file_column_type *columns;
    bool *is_explained; /* for each column: it has a part in some other layout than "rolls" */
    candidate_type items[CANDIDATES_MOST];
    size_t count;
} candidates_type;

/* A layout with no columns yet, and room for them all. */
layout_type candidates_begin(const candidates_type *candidates, layout_kind kind);

/* A layout of the columns that pass a test. */
layout_type candidates_select(const candidates_type *candidates, layout_kind kind,
                              bool (*passes)(const candidates_type *candidates, size_t column));

static inline void candidates_take_column(layout_type *layout, size_t column) {
    layout->columns[layout->column_count++] = column;
}

/* Does nothing for a layout with no columns, or of another kind than is wanted. */
void candidates_add(candidates_type *candidates, layout_type layout, match_kind match);

/* Marks the layout's columns as explained. */
void candidates_explain(candidates_type *candidates, const layout_type *layout);

/* True if the headings of the columns from `first` on are of one set, as "Die 1" and "Die 2". */
bool candidates_are_a_set(const layout_type *layout, size_t first);

/* Each adds the candidates of its kinds. They are called in this order. */
void candidates_add_wide(candidates_type *candidates);
void candidates_add_parts(candidates_type *candidates);
void candidates_add_tallies(candidates_type *candidates);
void candidates_add_sums(candidates_type *candidates);
void candidates_add_rolls(candidates_type *candidates);
