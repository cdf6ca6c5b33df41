/* The file of a class's counts: a wide table that any spreadsheet opens. docs/files.md specifies
 * it. The usual reader counts it; this is for changing it. */
#pragma once

#include "boxcars/core/dice/count_grid.h"
#include "boxcars/roll_files/keeping/held_file.h"
#include "boxcars/roll_files/reading/shapes/file_table.h"

typedef struct {
    count_grid_type grid;
    char *comments; /* any that somebody has added to the file, to be kept; or NULL */
} class_sheet_type;

/* Makes a sheet with no groups. Returns NULL if the dice have too many totals. */
class_sheet_type *class_sheet_make(const distribution_type *distribution, problem_type *problem);

/* Loads a table that has just been counted. Returns NULL unless it is a class sheet that was read
 * whole, and holds only groups, counts and comments: saving it would lose anything else. */
class_sheet_type *class_sheet_load(const file_table_type *table, const file_options_type *options);

/* Puts this grid on the disk, and only then in place of the sheet's own. */
bool class_sheet_save(class_sheet_type *sheet, const count_grid_type *grid,
                      const expression_type *expression, const distribution_type *distribution,
                      held_file_type *file, problem_type *problem);

void class_sheet_free(class_sheet_type *sheet);
