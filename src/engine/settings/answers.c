#include "boxcars/engine/settings/answers.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/support/memory.h"

#include <assert.h>
#include <string.h>

void answers_add(answers_type *answers, const setting_type *setting) {
    assert(answers->count < ANSWERS_MOST && setting->label != NULL && setting->initial != NULL);
    answers->items[answers->count++] = (answer_type){.setting = setting};
    answers_set(answers, setting->name, setting->initial, SOURCE_DEFAULT);
}

answers_type answers_copy(const answers_type *answers) {
    answers_type copy = {.count = answers->count};
    for (size_t i = 0; i < answers->count; i++) {
        const answer_type *answer = &answers->items[i];
        copy.items[i] = (answer_type){.setting = answer->setting, .source = answer->source};
        for (size_t t = 0; t < answer->texts.count; t++) {
            arena_add_text(&copy.items[i].memory, &copy.items[i].texts, answer->texts.items[t]);
        }
    }
    return copy;
}

void answers_free(answers_type *answers) {
    while (answers->count > 0) {
        answers->count--;
        arena_free(&answers->items[answers->count].memory);
    }
}

const answer_type *answers_find(const answers_type *answers, const char *name) {
    for (size_t i = 0; i < answers->count; i++) {
        if (strcmp(answers->items[i].setting->name, name) == 0) {
            return &answers->items[i];
        }
    }
    return NULL;
}

const char *answers_text(const answers_type *answers, const setting_type *setting) {
    return answers_find(answers, setting->name)->texts.items[0];
}

bool answers_set(answers_type *answers, const char *name, const char *text, source_kind source) {
    const answer_type *found = answers_find(answers, name);
    if (found == NULL) {
        return false;
    }
    answer_type *answer = &answers->items[found - answers->items];
    const setting_type *setting = answer->setting;
    arena_type replaced = {0}; /* freed last, since it may hold `text` */
    if (!setting->is_many || source < SOURCE_OPTION || answer->source != source) {
        replaced = answer->memory;
        *answer = (answer_type){.setting = setting, .source = source};
    }
    arena_add_text(&answer->memory, &answer->texts, text);
    arena_free(&replaced);
    if (source == SOURCE_OPTION && setting->switches != NULL) {
        const char *const *choices = setting->switches->choices;
        answers_set(answers, setting->switches->name, choices[text_count(choices) - 1], source);
    }
    return true;
}

void answers_inherit(answers_type *answers, const answers_type *options) {
    for (const answer_type *given = options->items; given < options->items + options->count;
         given++) {
        if (given->source == SOURCE_OPTION) {
            answers_set(answers, given->setting->name, given->texts.items[0], SOURCE_OPTION);
        }
    }
}

char *answers_proposal(const answers_type *answers, const answer_type *answer) {
    const setting_type *setting = answer->setting;
    if (answer->source == SOURCE_DEFAULT && setting->propose != NULL) {
        return memory_copy_text(setting->propose(answers).text);
    }
    if (setting->bare_dice != NULL && strchr(answer->texts.items[0], '\n') != NULL) {
        return parser_one_line(answer->texts.items[0]);
    }
    text_type text = {0};
    for (size_t i = 0; i < answer->texts.count; i++) {
        text_add(&text, "%s%s", i > 0 ? ", " : "", answer->texts.items[i]);
    }
    return text_take(&text);
}

bool answers_is_asked(const answers_type *answers, const setting_type *setting) {
    return setting->applies == NULL || setting->applies(answers);
}

bool answers_read(const answers_type *answers, const setting_type *setting, variable_type variable,
                  problem_type *problem) {
    if (!setting->parse(answers_find(answers, setting->name), variable, problem)) {
        return problem_blame(problem, setting->name);
    }
    if (setting->check != NULL && !setting->check(answers, problem)) {
        return problem_blame(problem, setting->name);
    }
    return true;
}

bool answers_check(const answers_type *answers, const setting_type *setting,
                   problem_type *problem) {
    arena_type memory = {0};
    bool is_good = answers_read(answers, setting, (variable_type){.memory = &memory}, problem);
    arena_free(&memory);
    return is_good;
}
