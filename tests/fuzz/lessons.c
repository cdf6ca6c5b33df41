/* Any text must be refused, or be sorted into steps whose commands are read or refused. Nothing is
 * started, since the odds of dice have a fuzzer of their own. */
#include "boxcars/lessons/lesson_parser.h"
#include "boxcars/lessons/quotes.h"
#include "boxcars/lessons/step_command.h"

#include <stdlib.h>

static void try_facts(const char *text) {
    quotes_type quotes;
    arena_type memory = {0};
    const char *fault = NULL;
    problem_type problem;
    quotes_gather(&quotes, NULL, (viewing_type){0});
    if (quotes_check(&quotes, text, &fault, &problem)) {
        quotes_fill(&quotes, text, &memory);
    }
    quotes_free(&quotes);
    arena_free(&memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    text_type text = {0};
    text_add_bytes(&text, (const char *)data, size);
    text_use_utf8();
    lesson_type lesson = {"lesson", .source = text.bytes};
    problem_type problem;
    bool is_read = lesson_parser_read(&lesson, &problem);
    for (size_t i = 0; i < lesson.step_count && is_read; i++) {
        step_type *step = &lesson.steps[i];
        if (step->entries[ENTRY_RUN].text != NULL) {
            step_command_read(&lesson, step, &problem);
        }
        if (step->entries[ENTRY_SAY].text != NULL) {
            try_facts(step->entries[ENTRY_SAY].lines);
        }
    }
    lesson_free(&lesson);
    free(text.bytes);
    return 0;
}
