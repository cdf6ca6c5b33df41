#include "boxcars/support/text_file.h"

#include "boxcars/support/lines.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

bool text_file_read(FILE *stream, const char *name, const char *what, size_t most, text_type *text,
                    problem_type *problem) {
    lines_type *lines = memory_allocate(1, sizeof *lines);
    read_kind read = lines_start(lines, stream, name, NULL, problem) ? READ_ONE : READ_FAILED;
    text_add_bytes(text, "", 0); /* so that an empty file is not NULL */
    while (read == READ_ONE && text->length <= most) {
        read = lines_next(lines, problem);
        if (read == READ_ONE) {
            text_add(text, "%.*s\n", (int)lines->line.length, lines->line.bytes);
        }
    }
    if (read == READ_FAILED && problem->kind == PROBLEM_INPUT) {
        problem_input(problem, "%s is not plain text with short lines. Save %s as a .txt file.",
                      name, what);
    }
    lines_free(lines);
    free(lines);
    fclose(stream);
    return read != READ_FAILED;
}
