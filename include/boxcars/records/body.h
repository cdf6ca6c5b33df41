/* Finds where a sheet's titles end, which row is its header, and where its data starts. */
#ifndef BOXCARS_RECORDS_BODY_H
#define BOXCARS_RECORDS_BODY_H

#include "boxcars/records/layout.h"

/* With `as_wide`, a first row of numbers is taken as the header. */
body_type body_find(sheet_type *sheet, bool as_wide);

#endif
