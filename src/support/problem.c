#include "boxcars/support/problem.h"

#include <stdlib.h>
#include <string.h>

enum { CONTEXT_BYTES = 30 };

bool problem_input_list(problem_type *problem, const char *pattern, va_list arguments) {
    problem_type made = {.kind = PROBLEM_INPUT};
    vsnprintf(made.message, sizeof made.message, pattern, arguments);
    *problem = made;
    return false;
}

bool problem_input(problem_type *problem, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    problem_input_list(problem, pattern, arguments);
    va_end(arguments);
    return false;
}

bool problem_file(problem_type *problem, const char *verb, const char *path, const char *reason) {
    char *name = text_shown(path);
    problem_input(problem, "Cannot %s %.1000s: %s.", verb, name, reason);
    free(name);
    problem->kind = PROBLEM_FILE;
    return false;
}

bool problem_point_at(problem_type *problem, const char *source, size_t offset) {
    size_t start = offset > CONTEXT_BYTES ? offset - CONTEXT_BYTES : 0;
    /* A byte of the form 10xxxxxx is the middle of a character, and no place to start. */
    while (start > 0 && (source[start] & 0xC0) == 0x80) {
        start--;
    }
    phrase_type before =
        text_phrase("%s%.*s", start > 0 ? "..." : "", (int)(offset - start), source + start);
    problem->source = text_excerpt(text_phrase("%s%s", before.text, source + offset).text);
    problem->column = text_width(text_excerpt(before.text).text);
    return false;
}

bool problem_blame(problem_type *problem, const char *setting) {
    problem->setting = setting;
    return false;
}

void problem_shorten(problem_type *problem) {
    char *end = strstr(problem->message, "\n\n");
    if (end != NULL) {
        *end = '\0';
    }
}

void problem_print(FILE *stream, const char *prefix, const problem_type *problem) {
    fprintf(stream, "%s%s\n", prefix, problem->message);
    if (problem->source.text[0] != '\0') {
        fprintf(stream, "  %s\n  %*s^\n", problem->source.text, problem->column, "");
    }
}
