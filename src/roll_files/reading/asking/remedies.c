#include "boxcars/roll_files/reading/asking/remedies.h"

#include <string.h>

remedy_type *remedies_add(remedies_type *list, phrase_type note) {
    remedy_type *remedy = &list->items[list->count];
    list->count = SMALLER(list->count + 1, REMEDIES_MOST);
    *remedy = *list->tried;
    remedy->is_one_of_a_pair = false;
    remedy->note = arena_keep(list->memory, text_format("%s%s", list->tried->note, note.text));
    return remedy;
}

void remedies_extend(remedies_type *list, text_list_type *texts, const char *text) {
    text_list_type longer = {0};
    for (size_t i = 0; i < texts->count; i++) {
        arena_add_text(list->memory, &longer, texts->items[i]);
    }
    arena_add_text(list->memory, &longer, text);
    *texts = longer;
}

void remedies_extend_pair(remedies_type *list, text_list_type *texts, const char *left,
                          const char *right) {
    remedies_extend(list, texts, arena_keep(list->memory, text_format("%s=%s", left, right)));
}

void remedies_add_where(remedies_type *list, size_t column, text_list_type values) {
    const file_table_type *table = list->failed->survey->table;
    const char *heading = file_table_heading(table, column);
    bool is_plain = heading[0] != '\0' && heading[strspn(heading, TEXT_LETTERS)] == '\0';
    phrase_type name = is_plain ? text_phrase("%s", heading) : text_phrase("%zu", column + 1);
    remedy_type *remedy =
        remedies_add(list, text_phrase(", in the rows that have %s in column %s",
                                       text_excerpt(values.items[0]).text,
                                       file_table_column_name(table, column).text));
    for (size_t i = 0; i < values.count; i++) {
        remedies_extend_pair(list, &remedy->reading.options.filters, name.text, values.items[i]);
    }
}
