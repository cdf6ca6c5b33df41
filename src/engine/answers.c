#include "boxcars/engine/answers.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void add_text(answer_type *answer, char *text) {
    answer->texts = memory_resize(answer->texts, answer->count + 1, sizeof(char *));
    answer->texts[answer->count++] = text;
}

static void clear_texts(answer_type *answer) {
    while (answer->count > 0) {
        free(answer->texts[--answer->count]);
    }
}

void answers_init(answers_type *answers, const setting_type *const *settings) {
    *answers = (answers_type){0};
    for (; *settings != NULL; settings++) {
        assert(answers->count < ANSWERS_MOST);
        answer_type *answer = &answers->items[answers->count++];
        answer->setting = *settings;
        add_text(answer, memory_copy_text((*settings)->initial));
    }
}

void answers_copy(answers_type *copy, const answers_type *answers) {
    *copy = (answers_type){.count = answers->count};
    for (size_t i = 0; i < answers->count; i++) {
        const answer_type *answer = &answers->items[i];
        copy->items[i] = (answer_type){.setting = answer->setting, .source = answer->source};
        for (size_t t = 0; t < answer->count; t++) {
            add_text(&copy->items[i], memory_copy_text(answer->texts[t]));
        }
    }
}

void answers_free(answers_type *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        clear_texts(&answers->items[i]);
        free(answers->items[i].texts);
    }
    answers->count = 0;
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
    return answers_find(answers, setting->name)->texts[0];
}

void answers_set(answers_type *answers, const setting_type *setting, const char *text,
                 source_kind source) {
    answer_type *answer = &answers->items[answers_find(answers, setting->name) - answers->items];
    char *copy = memory_copy_text(text);
    if (!(setting->flags & SETTING_MANY) || source < SOURCE_OPTION || answer->source != source) {
        clear_texts(answer);
    }
    add_text(answer, copy);
    answer->source = source;
    if (source == SOURCE_OPTION && setting->switches != NULL) {
        const char *const *choice = setting->switches->choices;
        while (choice[1] != NULL) {
            choice++;
        }
        answers_set(answers, setting->switches, *choice, source);
    }
}

void answers_inherit(answers_type *answers, const answers_type *options) {
    static const setting_type *const shared[] = {&setting_seed, &setting_generator, &setting_depth};
    for (size_t i = 0; i < LENGTH_OF(shared); i++) {
        const answer_type *given = answers_find(options, shared[i]->name);
        if (given != NULL && given->source == SOURCE_OPTION &&
            answers_find(answers, shared[i]->name) != NULL) {
            answers_set(answers, shared[i], given->texts[0], SOURCE_OPTION);
        }
    }
}

char *answers_proposal(const answer_type *answer) {
    const setting_type *setting = answer->setting;
    if (answer->source == SOURCE_DEFAULT && setting->propose != NULL) {
        return memory_copy_text(setting->propose().text);
    }
    text_type text = {0};
    for (size_t i = 0; i < answer->count; i++) {
        text_add(&text, "%s%s", i > 0 ? ", " : "", answer->texts[i]);
    }
    return text_take(&text);
}

static bool applies(const answers_type *answers, const setting_type *setting) {
    return setting->applies == NULL || setting->applies(answers);
}

bool answers_is_asked(const answers_type *answers, const setting_type *setting) {
    return (setting->flags & SETTING_FIELD) && applies(answers, setting);
}

bool answers_parse_one(const answer_type *answer, plan_type *plan, problem_type *problem) {
    const setting_type *setting = answer->setting;
    for (size_t i = 0; i < answer->count; i++) {
        if (!setting->parse(setting, answer->texts[i], answer->source, plan, problem)) {
            return problem_blame(problem, setting->name);
        }
    }
    return true;
}

bool answers_parse(const answers_type *answers, plan_type *plan, problem_type *problem) {
    for (size_t i = 0; i < answers->count; i++) {
        answer_type answer = answers->items[i];
        if (answer.source >= SOURCE_OPTION || applies(answers, answer.setting)) {
            if (!answers_parse_one(&answer, plan, problem)) {
                return false;
            }
        }
    }
    return true;
}
