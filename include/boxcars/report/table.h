/* A table with no layout. Cells are fetched when needed, so a million rows cost nothing until they
 * are written, and a screen pays only for the rows that it shows. */
#ifndef BOXCARS_REPORT_TABLE_H
#define BOXCARS_REPORT_TABLE_H

#include "boxcars/report/value.h"

typedef value_type cell_function(void *source, size_t row);

typedef struct {
    const char *heading; /* NULL if only programs see the column */
    const char *key;     /* in CSV and JSON; NULL if only people see it */
    cell_function *cell;
    void *source;
    bool is_odds; /* it reads "?" while the odds are hidden */
} column_type;

enum { TABLE_MOST_COLUMNS = 16 };

typedef struct {
    const char *title;
    size_t row_count;
    column_type columns[TABLE_MOST_COLUMNS];
    size_t column_count;
    const int64_t *positions; /* where each row lies on the chart's axis, or NULL */
    int percent_decimals;
    bool hides_odds;
    bool is_summary; /* short and wide, so it goes above the charts */
} table_type;

void table_add(table_type *table, column_type column);
/* Gives the column with this key a new heading; NULL hides it from people. */
void table_rename(table_type *table, const char *key, const char *heading);

value_type table_value(const table_type *table, size_t row, size_t column);

/* A cell as people read it. The caller frees it. */
char *table_text(const table_type *table, size_t row, size_t column);

/* Wide enough for the heading and for `count` rows from `first`; 0 if people never see it. */
int table_column_width(const table_type *table, size_t column, size_t first, size_t count);

/* Words and fractions line up on the left, and numbers on the right. */
bool table_is_left_aligned(const table_type *table, size_t column);

#endif
