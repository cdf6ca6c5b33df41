/* The table of a what-if, which has a row for each cell. */
#pragma once

#include "boxcars/views/what_if/what_if_subject.h"

void what_if_table_add(const what_if_subject_type *subject, report_type *report);
