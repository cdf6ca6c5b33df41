/* What a worksheet and its key both have: a step's tally chart, and its grid, tree or bars. */
#pragma once

#include "boxcars/lessons/worksheet.h"

/* "boxcars lessons 1 --seed 5". A built-in name could give an answer away, and a number cannot.
 * The caller frees it. */
char *worksheet_parts_command(const worksheet_type *sheet, uint32_t seed);

/* Every worksheet has one: on the steps that ask for it or are short enough, or else the first. */
bool worksheet_parts_has_tally(const lesson_type *lesson, const step_type *step);

/* Empty, or with the run's counts if they are few enough to have been tallied. */
void worksheet_parts_tally(markup_type markup, const run_type *run, bool is_filled);

/* Empty, or with the odds; never with any rolls. Some steps have none. */
void worksheet_parts_chart(markup_type markup, const step_type *step, const run_type *run,
                           bool is_filled);

/* Opens a step's part of the page with its question, and then the place for what is written. */
void worksheet_parts_start_step(const worksheet_type *sheet, const step_type *step);
