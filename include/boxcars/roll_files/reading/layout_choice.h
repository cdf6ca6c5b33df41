/* Decides how to read a sheet, and never guesses: where several readings fit equally well, it fails
 * with the options that pick each one. */
#pragma once

#include "boxcars/roll_files/reading/layout.h"

/* The layout's memory belongs to the sheet. */
bool layout_choice_make(sheet_type *sheet, const file_options_type *options, layout_type *layout,
                        problem_type *problem);
