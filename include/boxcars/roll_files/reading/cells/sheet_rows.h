/* Cuts a sheet's lines into rows of cells. */
#pragma once

#include "boxcars/roll_files/reading/cells/sheet.h"

/* Gets ready to cut at the separator of this pass. */
void sheet_rows_start(sheet_type *sheet);

/* For the line that has just been read: LINE_COMMENT, LINE_RULE, or LINE_ROLLS if it has cells. */
line_kind sheet_rows_sort_line(sheet_type *sheet);

/* Takes the line that has just been read. True if it completes a row, which is in sheet->row. */
bool sheet_rows_take_line(sheet_type *sheet);

/* True if the whole line spells out one result, so that its spaces and commas separate nothing. */
bool sheet_rows_is_one_result(sheet_type *sheet, const char *line);
