#include "boxcars/report/table.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void table_add(table_type *table, column_type column) {
    assert(table->column_count < TABLE_MOST_COLUMNS);
    table->columns[table->column_count++] = column;
}

void table_rename(table_type *table, const char *key, const char *heading) {
    for (size_t i = 0; i < table->column_count; i++) {
        if (table->columns[i].key != NULL && strcmp(table->columns[i].key, key) == 0) {
            table->columns[i].heading = heading;
        }
    }
}

value_type table_value(const table_type *table, size_t row, size_t column) {
    return table->columns[column].cell(table->columns[column].source, row);
}

char *table_text(const table_type *table, size_t row, size_t column) {
    if (table->hides_odds && table->columns[column].is_odds) {
        return memory_copy_text("?");
    }
    value_type value = table_value(table, row, column);
    switch (value.kind) {
    case VALUE_NONE:
        return memory_copy_text("-");
    case VALUE_COUNT:
        return memory_copy_text(number_grouped((uint64_t)value.whole).text);
    case VALUE_DECIMAL:
        return memory_copy_text(number_decimal(value.decimal, 2).text);
    case VALUE_CHANCE:
        return memory_copy_text(chance_percent(value.chance, table->percent_decimals).text);
    default:
        return value_for_programs(value);
    }
}

int table_column_width(const table_type *table, size_t column, size_t first, size_t count) {
    if (table->columns[column].heading == NULL) {
        return 0;
    }
    int width = text_width(table->columns[column].heading);
    for (size_t row = first; row < first + count && row < table->row_count; row++) {
        char *text = table_text(table, row, column);
        width = LARGER(width, text_width(text));
        free(text);
    }
    return width;
}

bool table_is_left_aligned(const table_type *table, size_t column) {
    value_kind kind = table->row_count > 0 ? table_value(table, 0, column).kind : VALUE_NONE;
    return kind == VALUE_TEXT || kind == VALUE_FRACTION;
}
