/* Finished what-ifs for the tests of their pictures, and what the pictures ought to show. */
#pragma once

#include "reading.h"

/* `options` are settings such as "rolls=100;vary=sides". The sets are ended by NULL. */
run_type *what_if_reading_start(const char *experiment, const char *options,
                                const char *const *sets);

/* The same with every cell worked out. */
run_type *what_if_reading_finish(const char *experiment, const char *options,
                                 const char *const *sets);

viewing_type what_if_reading_viewing(const run_type *run, size_t selected);

/* The chart that a screen would have. */
grid_type what_if_reading_draw(const run_type *run, viewing_type viewing, int columns, int rows,
                               palette_kind palette);

/* The text of the cells in a row that a click would pick this cell by, without outer spaces. */
const char *what_if_reading_picked(const grid_type *grid, int y, size_t cell);
