#include "boxcars/cli/completion.h"

#include "boxcars/commands/options.h"
#include "boxcars/lessons/lesson_shelf.h"

#include <string.h>

static void offer(const char *typed, const char *word, const char *meaning) {
    if (strncmp(word, typed, strlen(typed)) == 0) {
        printf("%s\t%s\n", word, meaning);
    }
}

/* Offers the option; or, returning true, its values if it was the word before. */
static bool offer_option(const char *before, const char *typed, const setting_type *setting,
                         const char *const *values) {
    phrase_type option = text_phrase("--%s", setting->name);
    bool wants_value = setting->placeholder != NULL && strcmp(before, option.text) == 0;
    for (; wants_value && values != NULL && *values != NULL; values++) {
        offer(typed, *values, "");
    }
    if (typed[0] == '-' && setting_is_option(setting)) {
        offer(typed, option.text, setting->help != NULL ? setting->help : setting->label);
    }
    return wants_value;
}

static void offer_rules(const char *typed) {
    for (const built_in_rules_type *rules = built_in_rules; rules->name != NULL; rules++) {
        offer(typed, rules->name, built_in_rules_title(rules).text);
    }
}

void completion_print(int count, char **words, const char *const *theme_names) {
    const char *before = count > 1 ? words[count - 2] : "";
    const char *typed = words[count - 1];
    if (strcmp(before, "rules") == 0 || strcmp(before, "--rules") == 0) {
        offer_rules(typed);
        return;
    }
    menu_type menu = menu_make();
    int command = -1;
    for (int i = 0; i + 1 < count && command < 0; i++) {
        command = strlen(words[i]) > 1 ? menu_find(&menu, words[i]) : -1; /* a key is no command */
    }
    const experiment_type *experiment = command < 0 ? NULL : menu.items[command].experiment;
    answers_type own =
        experiment != NULL ? experiment_answers(experiment) : shared_settings_general();
    const char *views[EXPERIMENT_MOST_VIEWS + 1] = {NULL};
    if (experiment != NULL) {
        experiment_view_names(experiment, views);
    }
    const char *const *values[OPTION_KINDS] = {
        [OPTION_VIEW] = views, [OPTION_FORMAT] = format_names, [OPTION_THEME] = theme_names};
    bool wants_value = false;
    for (size_t i = 0; i < own.count; i++) {
        wants_value |=
            offer_option(before, typed, own.items[i].setting, own.items[i].setting->choices);
    }
    for (int i = 0; i < (command == menu.lessons ? OPTION_KINDS : OPTION_SOURCE); i++) {
        wants_value |= offer_option(before, typed, &general_options[i], values[i]);
    }
    for (int i = 0; i < menu.count && command < 0 && !wants_value; i++) {
        offer(typed, menu.items[i].name, menu.items[i].summary);
    }
    for (int i = 0; i < built_in_rules_count() && command == menu.games && !wants_value; i++) {
        offer(typed, built_in_rules[i].name, built_in_rules_title(&built_in_rules[i]).text);
    }
    for (int i = 0; i < lesson_shelf_count() && command == menu.lessons && !wants_value; i++) {
        lesson_type lesson = lesson_shelf_glance(i);
        offer(typed, lesson.name, lesson_title(&lesson));
        lesson_free(&lesson);
    }
    answers_free(&own);
}
