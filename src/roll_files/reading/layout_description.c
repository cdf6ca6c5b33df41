#include "boxcars/roll_files/reading/layout_description.h"

enum { MOST_COLUMNS_NAMED = 8 };

static void add_column(text_type *text, const layout_type *layout, size_t index) {
    size_t column = layout->columns[index];
    bool is_named = cell_at(layout->data.header, column).kind != CELL_EMPTY;
    text_add(text, is_named ? "\"%s\"" : "%s", data_rows_column_name(&layout->data, column).text);
}

static void add_columns(text_type *text, const layout_type *layout, size_t first) {
    size_t count = layout->column_count - first;
    if (count > MOST_COLUMNS_NAMED) {
        text_add(text, "%zu columns", count);
        return;
    }
    text_add(text, count == 1 ? "column " : "columns ");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, "and");
        add_column(text, layout, first + i);
    }
}

char *layout_description_write(const layout_type *layout, const expression_type *dice) {
    static const char *const starts[] = {
        "one roll in each cell of ", "one roll in each row, the sum of the dice in ",
        "a tally, with results in column ", "a wide table, with counts under the results in "};
    if (layout->is_class_sheet) {
        return memory_copy_text("a class sheet, with a row of counts for each group");
    }
    text_type text = {0};
    layout_type first_tally = *layout;
    if (layout->stride > 0) {
        text_add(&text, "%zu tables side by side, each ", layout->column_count - 1);
        first_tally.column_count = 2;
        layout = &first_tally;
    }
    bool has_faces = layout->kind == LAYOUT_SUM && (layout->data.has_words || !dice->is_plain);
    text_add(&text, "%s",
             has_faces ? "one roll in each row, made of the faces in " : starts[layout->kind]);
    if (layout->kind == LAYOUT_TALLY) {
        add_column(&text, layout, 0);
        text_add(&text, " and counts in ");
    }
    add_columns(&text, layout, layout->kind == LAYOUT_TALLY);
    return text_take(&text);
}

static void add_name(text_list_type *names, const layout_type *layout, size_t column,
                     arena_type *memory) {
    cell_type heading = cell_at(layout->data.header, column);
    arena_add_text(memory, names,
                   heading.kind == CELL_EMPTY ? text_phrase("%zu", column + 1).text : heading.text);
}

text_list_type layout_description_columns(const layout_type *layout, arena_type *memory) {
    text_list_type names = {0};
    for (size_t i = 0; i < layout->column_count; i++) {
        add_name(&names, layout, layout->columns[i], memory);
    }
    return names;
}

text_list_type layout_description_unread(const layout_type *layout, const sheet_type *sheet,
                                         arena_type *memory) {
    bool *is_unread = arena_allocate(memory, layout->data.width, sizeof(bool));
    for (const row_type *row = sheet->sample; row < sheet->sample + sheet->sample_count; row++) {
        bool is_data = data_rows_classify(&layout->data, row) == LINE_ROLLS;
        /* The first column of a wide table names its rows. */
        for (size_t c = layout->kind == LAYOUT_WIDE; c < row->count && is_data; c++) {
            is_unread[c] |= cell_is_number(row->cells[c]);
        }
    }
    /* These first, since a line may have a great many. */
    for (size_t i = 0; i < layout->column_count; i++) {
        is_unread[layout->columns[i]] = false;
    }
    text_list_type names = {0};
    for (size_t c = 0; c < layout->data.width && !sheet_is_cancelled(sheet); c++) {
        if (is_unread[c] && !layout_heeds_column(layout, c)) {
            add_name(&names, layout, c, memory);
        }
    }
    return names;
}
