/* A short typed file, such as rules or a lesson, as UTF-8 with plain line ends. */
#pragma once

#include "boxcars/support/problem.h"

/* Reads a file into `text`, and stops soon after `most` bytes. `what` finishes "Save ... as a .txt
 * file". The caller frees the text whatever this returns, and the stream is closed. */
bool text_file_read(FILE *stream, const char *name, const char *what, size_t most, text_type *text,
                    problem_type *problem);
