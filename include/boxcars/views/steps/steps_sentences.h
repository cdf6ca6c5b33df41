/* What the steps view says. */
#pragma once

#include "boxcars/views/steps/steps_rows.h"

/* Gives the report its question, its method and all its findings. */
void steps_sentences_add(steps_rows_type *rows, report_type *report);
