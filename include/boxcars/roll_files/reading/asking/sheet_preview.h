/* The first rows of a sheet as a small table of text, for an error message. */
#pragma once

#include "boxcars/roll_files/reading/cells/sheet.h"

/* Adds lines that each end in a line end, with the columns numbered. The rows are from the latest
 * pass. They include the one on `line`, if the sample has it. */
void sheet_preview_add(const sheet_type *sheet, uint64_t line, text_type *text);
