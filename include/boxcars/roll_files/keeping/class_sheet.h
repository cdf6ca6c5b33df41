/* The file of a class's counts: a wide table that any spreadsheet opens. docs/files.md specifies
 * it. The usual reader counts it; this is for changing it. */
#pragma once

#include "boxcars/core/dice/count_grid.h"
#include "boxcars/roll_files/keeping/held_file.h"
#include "boxcars/roll_files/reading/layout.h"

typedef struct {
    count_grid_type grid;
    char *comments; /* any that somebody has added to the file, to be kept; or NULL */
} class_sheet_type;

/* True if a sheet is a class's: it names its dice, its header is "Group" and their totals, and no
 * option overrules it. */
bool class_sheet_is_one(const sheet_type *sheet, const file_options_type *options);

/* Makes a sheet with no groups. Returns NULL if the dice have too many totals. */
class_sheet_type *class_sheet_make(const distribution_type *distribution, problem_type *problem);

/* Loads a sheet that class_sheet_is_one has accepted. Returns NULL if it holds anything but groups,
 * counts and comments, which saving it would lose. */
class_sheet_type *class_sheet_load(const sheet_type *sheet, const distribution_type *distribution);

/* Puts this grid on the disk, and only then in place of the sheet's own. */
bool class_sheet_save(class_sheet_type *sheet, const count_grid_type *grid,
                      const expression_type *expression, const distribution_type *distribution,
                      held_file_type *file, problem_type *problem);

void class_sheet_free(class_sheet_type *sheet);
