/* What a worksheet and its key both have: a step's tally chart, and its grid, tree or bars. */
#pragma once

#include "boxcars/lessons/worksheet.h"

/* Every worksheet has one: on the steps that ask for it or are short enough, or else the first. */
bool worksheet_parts_has_tally(const lesson_type *lesson, const step_type *step);

/* Empty, or with the run's counts. One that has none, or too many to tally, is then left out. */
void worksheet_parts_tally(markup_type markup, const step_type *step, const run_type *run,
                           bool is_filled);

/* Empty, or with the odds; never with any rolls. Some steps have none. */
void worksheet_parts_chart(markup_type markup, const step_type *step, const run_type *run,
                           bool is_filled);

/* Opens a step's part of the page with its question, and then the place for what is written. */
void worksheet_parts_start_step(const worksheet_type *sheet, const step_type *step);
