/* One cell of a file of rolls. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    CELL_EMPTY,
    CELL_WHOLE,   /* 6, 6.0, 6,0 or 1,149 */
    CELL_DECIMAL, /* a number that cannot be a roll, such as 6.5 or 17% */
    CELL_TEXT,
} cell_kind;

typedef struct {
    const char *text;
    cell_kind kind;
    int64_t value;
    bool is_ambiguous; /* like 1.000, which may be one or a thousand */
} cell_type;

typedef struct {
    uint64_t line;
    cell_type *cells;
    size_t count; /* up to the last cell that is not empty */
} row_type;

/* In a file split by semicolons, a comma may be a decimal point and a point may mark thousands. */
cell_type cell_read(const char *text, bool is_continental);

/* An empty cell if the row is too short, or NULL. */
cell_type cell_at(const row_type *row, size_t column);
