#include "boxcars/lessons/lesson.h"

#include <string.h>

void lesson_free(lesson_type *lesson) {
    for (size_t i = 0; i < lesson->step_count; i++) {
        answers_free(&lesson->steps[i].answers);
    }
    arena_free(&lesson->memory);
    *lesson = (lesson_type){0};
}

bool lesson_is_literal(lesson_entry_type entry) {
    return entry.text != NULL && strchr(entry.text, '{') == NULL;
}

const char *lesson_title(const lesson_type *lesson) {
    const char *title = lesson->entries[ENTRY_TITLE].text;
    return title != NULL ? title : lesson->name;
}

phrase_type lesson_audience(const lesson_type *lesson) {
    const char *ages = lesson->entries[ENTRY_AGES].text;
    const char *minutes = lesson->entries[ENTRY_MINUTES].text;
    text_type text = {0};
    if (ages != NULL) {
        text_add(&text, "ages %s%s", text_excerpt(ages).text, minutes != NULL ? ", " : "");
    }
    if (minutes != NULL) {
        const char *unit = strcmp(minutes, "1") == 0 ? " minute" : " minutes";
        bool has_unit = strstr(minutes, "min") != NULL;
        text_add(&text, "%s%s", text_excerpt(minutes).text, has_unit ? "" : unit);
    }
    return text_take_phrase(&text);
}

bool lesson_blame(const lesson_type *lesson, unsigned line, problem_type *problem) {
    problem_type cause = *problem;
    phrase_type place = line > 0 ? text_phrase(", line %u", line) : (phrase_type){""};
    problem_input(problem, "%s%s: %s", text_shortened(lesson->name, 200).text, place.text,
                  cause.message);
    problem->kind = cause.kind;
    problem->source = cause.source;
    problem->column = cause.column;
    return false;
}

uint32_t lesson_seed(const answers_type *options) {
    uint32_t seed = 0;
    problem_type unused; /* the options have been checked already */
    answers_read(options, &setting_seed, VARIABLE(seed, NULL), &unused);
    return seed;
}
