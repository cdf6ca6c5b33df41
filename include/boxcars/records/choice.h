/* Decides how to read a sheet, and never guesses: where several readings fit equally well, it fails
 * with the options that pick each one. */
#ifndef BOXCARS_RECORDS_CHOICE_H
#define BOXCARS_RECORDS_CHOICE_H

#include "boxcars/records/layout.h"

/* The layout's memory belongs to the sheet. */
bool choice_make(sheet_type *sheet, const request_type *request, layout_type *layout,
                 problem_type *problem);

/* "a tally, with results in "face" and counts in "count"". The caller frees it. */
char *choice_describe(const layout_type *layout);

#endif
