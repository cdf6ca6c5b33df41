/* Pasted text as a sheet, so that it is cut into cells just as a file is. */
#pragma once

#include "boxcars/roll_files/reading/cells/sheet.h"

/* The text must outlast the sheet. NULL if it cannot be read, or names other dice. */
sheet_type *pasted_text_open(const char *text, rolled_type rolled, problem_type *problem);

/* True if the text is one line, with nothing in it that could separate two cells. */
bool pasted_text_is_one_word(const char *text);
