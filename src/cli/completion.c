#include "boxcars/cli/completion.h"

#include "boxcars/cli/options.h"

#include <string.h>

typedef struct {
    const char *previous;
    const char *current;
    bool is_for_value;
} command_line_type;

static void offer(const command_line_type *line, const char *word, const char *meaning) {
    if (strncmp(word, line->current, strlen(line->current)) == 0) {
        printf("%s\t%s\n", word, meaning);
    }
}

static void offer_option(command_line_type *line, const char *name, const char *meaning,
                         bool takes_value, const char *const *choices) {
    phrase_type option = text_phrase("--%s", name);
    if (takes_value && strcmp(line->previous, option.text) == 0) {
        line->is_for_value = true;
        for (; choices != NULL && *choices != NULL; choices++) {
            offer(line, *choices, "");
        }
    } else if (line->current[0] == '-') {
        offer(line, option.text, meaning);
    }
}

static void offer_setting(command_line_type *line, const setting_type *setting) {
    if (setting_is_option(setting)) {
        offer_option(line, setting->name, setting->label, !setting->is_switch, setting->choices);
    }
}

void completion_print(int count, char **words, const char *const *theme_names) {
    command_line_type line = {count > 1 ? words[count - 2] : "", words[count - 1], false};
    menu_type menu = menu_make();
    int command = -1;
    for (int i = 0; i + 1 < count && command < 0; i++) {
        command = strlen(words[i]) > 1 ? menu_find(&menu, words[i]) : -1; /* a key is no command */
    }
    const experiment_type *experiment = command < 0 ? NULL : menu.items[command].experiment;
    const char *views[EXPERIMENT_MOST_VIEWS + 1] = {NULL};
    answers_type own = {0};
    if (experiment != NULL) {
        experiment_view_names(experiment, views);
        own = experiment_answers(experiment);
    }
    for (const setting_type *const *each = shared_settings_general; *each != NULL; each++) {
        if (answers_find(&own, (*each)->name) == NULL) {
            offer_setting(&line, *each);
        }
    }
    for (size_t i = 0; i < own.count; i++) {
        offer_setting(&line, own.items[i].setting);
    }
    answers_free(&own);
    const char *const *choices[OPTION_KINDS] = {
        [OPTION_VIEW] = views, [OPTION_FORMAT] = format_names, [OPTION_THEME] = theme_names};
    for (int i = 0; i < OPTION_KINDS; i++) {
        const general_option_type *option = &general_options[i];
        offer_option(&line, option->name, option->help, option->placeholder != NULL, choices[i]);
    }
    for (int i = 0; i < menu.count && command < 0 && !line.is_for_value; i++) {
        offer(&line, menu.items[i].name, menu.items[i].summary);
    }
    for (int i = 0; i < LESSON_COUNT && command == menu.lessons && !line.is_for_value; i++) {
        offer(&line, lessons[i].name, lessons[i].title);
    }
}
