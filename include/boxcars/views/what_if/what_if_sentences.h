/* What a what-if shows, in words. */
#pragma once

#include "boxcars/views/what_if/what_if_subject.h"

/* Adds the sentence on the selected cell, the findings, and why any cells are blank. */
void what_if_sentences_add(const what_if_subject_type *subject, report_type *report);
