/* The file of rolls that are typed one at a time: comments, and one result on each line.
 * docs/files.md specifies it. */
#pragma once

#include "boxcars/roll_files/keeping/held_file.h"
#include "boxcars/roll_files/reading/cells/result_words.h"

/* What the lines of a file hold, besides comments and blanks. */
typedef enum {
    LOG_NONE,    /* something else, so one more roll would not fit in */
    LOG_NUMBERS, /* each is one whole number */
    LOG_WORDS,   /* each is one result, and some are in words */
} log_kind;

log_kind rolls_log_kind(const char *path, const expression_type *expression,
                        const distribution_type *distribution, progress_type *progress);

/* Adds the comments that name the dice, each with its line end. */
void rolls_log_name_dice(text_type *text, const expression_type *expression);

/* Writes the comments that name the dice into an empty file. */
bool rolls_log_begin(held_file_type *file, const expression_type *expression,
                     problem_type *problem);

bool rolls_log_append(held_file_type *file, text_list_type results, problem_type *problem);

/* Removes the last line if it is a roll, and says what that was. */
bool rolls_log_undo(held_file_type *file, const expression_type *expression,
                    const distribution_type *distribution, int64_t *total, problem_type *problem);
