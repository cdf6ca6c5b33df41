#include "boxcars/engine/command.h"

#include "boxcars/core/notation/expression.h"

#include <inttypes.h>

void command_option(text_type *command, const char *name, const char *value) {
    text_add(command, " --%s ", name);
    text_add_shell_word(command, value);
}

void command_count(text_type *command, const char *name, uint64_t count) {
    text_add(command, " --%s %" PRIu64, name, count);
}

void command_depth(text_type *command, int depth) {
    if (depth != EXPRESSION_USUAL_DEPTH) {
        command_count(command, "depth", (uint64_t)depth);
    }
}

void command_operands(text_type *command, const char *const *words, size_t count) {
    bool has_ended_options = false;
    for (size_t i = 0; i < count; i++) {
        if (words[i] != NULL) {
            bool looks_like_option = words[i][0] == '-' && words[i][1] != '\0';
            text_add(command, looks_like_option && !has_ended_options ? " -- " : " ");
            has_ended_options = has_ended_options || looks_like_option;
            text_add_shell_word(command, words[i]);
        }
    }
}
