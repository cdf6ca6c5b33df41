#include "boxcars/report/document.h"

#include <stdlib.h>

static const char TABLE_KEY[] = "$table";

void document_free(document_type *document) {
    json_decref(document->root);
    free(document->tables);
    arena_free(&document->memory);
}

json_t *document_put(json_t *parent, const char *key, json_t *value) {
    int failed = key != NULL ? json_object_set_new(parent, key, value)
                             : json_array_append_new(parent, value);
    return failed ? NULL : value;
}

void document_text(json_t *parent, const char *key, const char *text) {
    if (text == NULL) {
        document_put(parent, key, json_null());
        return;
    }
    char *shown = text_shown(text);
    document_put(parent, key, json_string(text_is_utf8(text) ? text : shown));
    free(shown);
}

void document_count(json_t *parent, const char *key, uint64_t count) {
    document_put(parent, key, json_integer((json_int_t)count));
}

void document_fraction(json_t *parent, const char *key, const mpz_t above, const mpz_t below) {
    char *fraction = chance_fraction(above, below);
    document_put(parent, key, json_string(fraction));
    free(fraction);
}

table_type *document_table(document_type *document, json_t *parent, const char *key, size_t rows) {
    document->tables = memory_grow(document->tables, &document->table_capacity,
                                   document->table_count + 1, sizeof(table_type *));
    document_count(document_put(parent, key, json_object()), TABLE_KEY, document->table_count);
    table_type *table = arena_allocate(&document->memory, 1, sizeof *table);
    document->tables[document->table_count++] = table;
    table->row_count = rows;
    return table;
}

const table_type *document_table_behind(const document_type *document, const json_t *value) {
    const json_t *index = json_object_get(value, TABLE_KEY);
    return index == NULL ? NULL : document->tables[json_integer_value(index)];
}
