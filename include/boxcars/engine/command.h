/* Writes the shell command that gives a run's numbers again. */
#ifndef BOXCARS_ENGINE_COMMAND_H
#define BOXCARS_ENGINE_COMMAND_H

#include "boxcars/support/text.h"

#include <stdint.h>

/* Each adds "--name value". */
void command_option(text_type *command, const char *name, const char *value);
void command_count(text_type *command, const char *name, uint64_t count);

/* Adds nothing for the usual depth. */
void command_depth(text_type *command, int depth);

/* Ends the command with words that are not options, passing over any that are NULL. */
void command_operands(text_type *command, const char *const *words, size_t count);

#endif
