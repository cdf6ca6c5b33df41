/* The numbers that the charts of a what-if may draw. Each is NAN if it is hidden from the reader,
 * refused or still to come. */
#pragma once

#include "boxcars/views/what_if/what_if_subject.h"

double what_if_shown_exact(const what_if_subject_type *subject, size_t cell, size_t set,
                           const report_type *report);
double what_if_shown_actual(const what_if_subject_type *subject, size_t cell, size_t set,
                            const report_type *report);

/* The exact one, or if the odds are hidden the actual one. */
double what_if_shown_number(const what_if_subject_type *subject, size_t cell, size_t set,
                            const report_type *report);

/* True once no more of those are to come. */
bool what_if_shown_is_settled(const what_if_subject_type *subject, const report_type *report);
