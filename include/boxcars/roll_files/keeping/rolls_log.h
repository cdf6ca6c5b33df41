/* The file of rolls that are typed one at a time: comments, and one result on each line.
 * docs/files.md specifies it. */
#pragma once

#include "boxcars/roll_files/keeping/held_file.h"
#include "boxcars/roll_files/reading/result_words.h"

/* True if every line is a comment, blank or one whole number, so that one more will fit in. If
 * the dice have words, it may be one result in words. */
bool rolls_log_is_one(const char *path, const expression_type *expression,
                      const distribution_type *distribution, progress_type *progress);

/* Adds the comments that name the dice, each with its line end. */
void rolls_log_name_dice(text_type *text, const expression_type *expression);

/* Writes those into an empty file. */
bool rolls_log_begin(held_file_type *file, const expression_type *expression,
                     problem_type *problem);

bool rolls_log_append(held_file_type *file, const distribution_type *distribution, int64_t total,
                      problem_type *problem);

/* Removes the last line if it is a roll, and says what that was. */
bool rolls_log_undo(held_file_type *file, const expression_type *expression,
                    const distribution_type *distribution, int64_t *total, problem_type *problem);
