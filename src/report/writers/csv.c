#include "boxcars/report/writers/writer.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

static void write_cell(FILE *stream, value_type value) {
    char *text = value_for_programs(value);
    /* A spreadsheet would run such text as a formula; an apostrophe keeps it text. */
    bool looks_like_formula = value.kind == VALUE_TEXT && strspn(text, "=+-@") > 0;
    char *cell = text_format("%s%s", looks_like_formula ? "'" : "", text);
    if (strpbrk(cell, ",\"") != NULL) {
        csv_fwrite(stream, cell, strlen(cell));
    } else {
        fputs(cell, stream);
    }
    free(cell);
    free(text);
}

/* Given NO_ROW, it writes the header. A column with no key is left out. */
static void write_row(FILE *stream, const table_type *table, size_t row) {
    const char *separator = "";
    for (size_t column = 0; column < table->column_count; column++) {
        const char *key = table->columns[column].key;
        if (key != NULL) {
            fputs(separator, stream);
            if (row == NO_ROW) {
                write_cell(stream, value_text(key));
            } else {
                write_cell(stream, table_value(table, row, column));
            }
            separator = ",";
        }
    }
    fputc('\n', stream);
}

void writer_csv(FILE *stream, const report_type *report) {
    const table_type *table = &report->tables[0];
    write_row(stream, table, NO_ROW);
    for (size_t row = 0; writer_goes_on(stream, table, row); row++) {
        write_row(stream, table, row);
    }
}
