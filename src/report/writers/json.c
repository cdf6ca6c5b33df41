/* Jansson holds the document and escapes its strings. The walk is ours so that a table of a million
 * rows can stream out, and so that a chance too small for a double keeps its digits. */
#include "boxcars/report/writers/writer.h"

#include "boxcars/support/number.h"

#include <stdlib.h>

static void start_line(FILE *stream, int depth) {
    fprintf(stream, "\n%*s", 2 * depth, "");
}

/* Writes what goes before an item of an object or array that is itself at `depth`. */
static void start_item(FILE *stream, bool is_first, bool is_one_a_line, int depth) {
    if (!is_first) {
        fputs(is_one_a_line ? "," : ", ", stream);
    }
    if (is_one_a_line) {
        start_line(stream, depth + 1);
    }
}

static void end_items(FILE *stream, char bracket, bool is_one_a_line, int depth) {
    if (is_one_a_line) {
        start_line(stream, depth);
    }
    fputc(bracket, stream);
}

static void write_value(FILE *stream, const document_type *document, json_t *value, int depth);

static void write_cell(FILE *stream, const document_type *document, value_type value) {
    char *text = value_for_programs(value);
    if (value.kind == VALUE_NONE) {
        fputs("null", stream);
    } else if (value.kind == VALUE_TEXT) {
        json_t *string = json_string(text);
        write_value(stream, document, string, 0);
        json_decref(string);
    } else if (value.kind == VALUE_FRACTION) {
        fprintf(stream, "\"%s\"", text);
    } else {
        fputs(text, stream);
    }
    free(text);
}

static void write_row(FILE *stream, const document_type *document, const table_type *table,
                      size_t row) {
    fputc('{', stream);
    for (size_t column = 0; column < table->column_count; column++) {
        if (column > 0) {
            fputs(", ", stream);
        }
        fprintf(stream, "\"%s\": ", table->columns[column].key);
        write_cell(stream, document, table_value(table, row, column));
    }
    fputc('}', stream);
}

/* A table with keys becomes an array of objects. One without is a plain list of values. */
static void write_table(FILE *stream, const document_type *document, const table_type *table,
                        int depth) {
    bool has_keys = table->columns[0].key != NULL;
    fputc('[', stream);
    for (size_t row = 0; writer_goes_on(stream, table, row); row++) {
        start_item(stream, row == 0, has_keys, depth);
        if (has_keys) {
            write_row(stream, document, table, row);
        } else {
            write_cell(stream, document, table_value(table, row, 0));
        }
    }
    end_items(stream, ']', has_keys, depth);
}

static bool is_printable(const char *text) {
    while (*text != '\0') {
        if (!text_is_printable(text_next(&text))) {
            return false;
        }
    }
    return true;
}

static void write_value(FILE *stream, const document_type *document, json_t *value, int depth) {
    const table_type *table = document_table_behind(document, value);
    if (table != NULL) {
        write_table(stream, document, table, depth);
    } else if (json_is_object(value)) {
        void *first = json_object_iter(value);
        fputc('{', stream);
        for (void *member = first; member != NULL; member = json_object_iter_next(value, member)) {
            start_item(stream, member == first, true, depth);
            fprintf(stream, "\"%s\": ", json_object_iter_key(member));
            write_value(stream, document, json_object_iter_value(member), depth + 1);
        }
        end_items(stream, '}', true, depth);
    } else if (json_is_array(value)) {
        bool is_one_a_line = json_is_object(json_array_get(value, 0));
        fputc('[', stream);
        for (size_t i = 0; i < json_array_size(value); i++) {
            start_item(stream, i == 0, is_one_a_line, depth);
            write_value(stream, document, json_array_get(value, i), depth + 1);
        }
        end_items(stream, ']', is_one_a_line, depth);
    } else if (json_is_real(value)) {
        fputs(number_exact(json_real_value(value)).text, stream);
    } else {
        size_t flags = JSON_ENCODE_ANY;
        if (json_is_string(value) && !is_printable(json_string_value(value))) {
            flags |= JSON_ENSURE_ASCII; /* a terminal might obey the characters as they are */
        }
        json_dumpf(value, stream, flags);
    }
}

void writer_json(FILE *stream, const document_type *document) {
    write_value(stream, document, document->root, 0);
    fputc('\n', stream);
}
