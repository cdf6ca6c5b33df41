#include "boxcars/roll_files/reading/candidates.h"

#include <string.h>

layout_type candidates_begin(const candidates_type *candidates, layout_kind kind) {
    const file_table_type *table = candidates->table;
    layout_type layout = {kind, table,
                          .columns = sheet_allocate(table->sheet, table->width, sizeof(size_t))};
    if (layout_has_groups(kind)) {
        layout.results = sheet_allocate(table->sheet, table->width, sizeof(cell_type));
    }
    return layout;
}

layout_type candidates_select(const candidates_type *candidates, layout_kind kind,
                              bool (*passes)(const candidates_type *candidates, size_t column)) {
    const file_table_type *table = candidates->table;
    layout_type layout = candidates_begin(candidates, kind);
    /* The order in which columns are named matters, except for single rolls. */
    bool is_as_named = table->named_count > 0 && kind != LAYOUT_ROLLS && kind != LAYOUT_DIGITS;
    for (size_t i = 0; i < (is_as_named ? table->named_count : table->width); i++) {
        size_t column = is_as_named ? table->named[i] : i;
        if (candidates->columns[column].is_open && passes(candidates, column)) {
            candidates_take_column(&layout, column);
        }
    }
    return layout;
}

static bool is_same_layout(const layout_type *layout, const layout_type *other) {
    return layout->kind == other->kind && layout->column_count == other->column_count &&
           memcmp(layout->columns, other->columns, layout->column_count * sizeof(size_t)) == 0;
}

void candidates_add(candidates_type *candidates, layout_type layout, match_kind match) {
    if (layout.column_count == 0 ||
        (candidates->wanted != LAYOUT_UNKNOWN && candidates->wanted != layout.kind)) {
        return;
    }
    for (size_t i = 0; i < candidates->count; i++) {
        if (is_same_layout(&candidates->items[i].layout, &layout)) {
            candidates->items[i].match = LARGER(candidates->items[i].match, match);
            return;
        }
    }
    if (candidates->count < CANDIDATES_MOST) {
        candidates->items[candidates->count++] = (candidate_type){layout, match};
    }
}

void candidates_explain(candidates_type *candidates, const layout_type *layout) {
    if (candidates->wanted != LAYOUT_UNKNOWN) {
        return;
    }
    for (size_t i = 0; i < layout->column_count; i++) {
        candidates->is_explained[layout->columns[i]] = true;
    }
}

bool candidates_are_a_set(const layout_type *layout, size_t first) {
    bool are_a_set = layout->column_count > first + 1;
    for (size_t i = first + 1; i < layout->column_count && are_a_set; i++) {
        are_a_set = heading_are_of_a_set(file_table_heading(layout->table, layout->columns[first]),
                                         file_table_heading(layout->table, layout->columns[i]));
    }
    return are_a_set;
}
