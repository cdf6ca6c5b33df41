#include "boxcars/cli/prompt_tries.h"

#include "boxcars/cli/prompt.h"
#include "boxcars/cli/prompt_setting.h"
#include "boxcars/engine/settings/try_settings.h"

/* The answers stay as they were if one more try cannot be varied. */
static bool vary(answers_type *answers, const char *name, problem_type *problem) {
    answers_type tried = answers_copy(answers);
    answers_set(&tried, setting_vary.name, name, SOURCE_OPTION);
    bool is_good = answers_check(&tried, &setting_vary, problem);
    answers_free(&tried);
    return is_good && answers_set(answers, setting_vary.name, name, SOURCE_OPTION);
}

static bool take_answer(answers_type *answers, const char *name, const char *text,
                        problem_type *problem) {
    int64_t value = 0;
    if (text[0] == '\0') {
        return true;
    }
    if (prompt_is_word(text, "all", "a")) {
        return vary(answers, name, problem);
    }
    if (!tries_parse_value(name, text, &value, problem)) {
        return false;
    }
    try_settings_change(answers, name, tries_value_text(value).text);
    return true;
}

static bool prompt_try(answers_type *answers, const try_type *own, bool *asks_more) {
    for (;;) {
        const char *text = prompt_ask(
            "%s (%s, or all for a table; Enter for %s): ", text_capitalised(own->name.text).text,
            tries_range_text(own).text, tries_value_text(own->value).text);
        problem_type problem;
        if (text == NULL) {
            return false;
        }
        if (prompt_setting_takes_plus(text, asks_more)) {
            continue;
        }
        if (take_answer(answers, own->name.text, text, &problem)) {
            return true;
        }
        problem_print(stdout, "", &problem);
    }
}

bool prompt_tries(answers_type *answers, bool *asks_more) {
    tries_type tries;
    problem_type unused;
    /* What was answered for a run that was refused may have been for other rules. */
    try_settings_clear(answers);
    try_settings_read(answers, &tries, &unused);
    for (size_t i = 0; i < tries.count && tries_are_declared(&tries); i++) {
        if (!prompt_try(answers, &tries.items[i], asks_more)) {
            return false;
        }
    }
    return true;
}
