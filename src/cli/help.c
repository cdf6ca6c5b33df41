#include "boxcars/cli/help.h"

#include "boxcars/cli/options.h"

#include <stdio.h>
#include <string.h>

static void print_row(phrase_type form, const char *help) {
    printf("  %-22s %s\n", form.text, help);
}

static void print_setting(const setting_type *setting) {
    bool has_default = setting->initial[0] != '\0' && setting->switches == NULL;
    phrase_type usual = text_phrase("%s: %s%s", setting->label, setting_hint(setting, NULL).text,
                                    has_default ? text_phrase(" [%s]", setting->initial).text : "");
    if (setting->is_switch) {
        print_row(text_phrase("--%s", setting->name), setting->label);
    } else if (setting->placeholder != NULL) {
        print_row(text_phrase("--%s %s", setting->name, setting->placeholder),
                  setting->help != NULL ? setting->help : usual.text);
    }
}

static void print_settings(const answers_type *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        print_setting(answers->items[i].setting);
    }
}

static void print_general_options(void) {
    for (const general_option_type *option = general_options;
         option < general_options + OPTION_KINDS; option++) {
        phrase_type letter = text_phrase("-%c, ", option->letter);
        print_row(text_phrase("%s--%s %s", option->letter != 0 ? letter.text : "", option->name,
                              option->placeholder != NULL ? option->placeholder : ""),
                  option->help);
    }
}

static void print_examples(const char *examples) {
    printf("\nExamples:\n");
    for (const char *line = examples; *line != '\0'; line += strcspn(line, "\n") + 1) {
        printf("  %.*s\n", (int)strcspn(line, "\n"), line);
    }
}

void help_print_program(const answers_type *general) {
    printf("Boxcars rolls dice, and shows the exact odds beside what really came up.\n\n"
           "Usage: boxcars                      full screen\n"
           "       boxcars COMMAND [OPTIONS]    print a report\n\nCommands:\n");
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        printf("  %-9s %s\n", (*each)->name, (*each)->summary);
    }
    printf("  %-9s %s\n\nOptions:\n", "lessons", "List the lessons, or run one");
    print_settings(general);
    print_general_options();
    print_examples(experiments_examples);
}

void help_print_experiment(const experiment_type *experiment, const answers_type *answers) {
    printf("%s\n\nUsage: boxcars %s", experiment->summary, experiment->name);
    for (size_t i = 0; i < answers->count; i++) {
        const setting_type *setting = answers->items[i].setting;
        if (setting->operand != NULL) {
            printf(setting->is_many ? " %s..." : " [%s]", setting->operand);
        }
    }
    printf(" [OPTIONS]\n\nSettings, with defaults in brackets:\n");
    print_settings(answers);
    const char *views[EXPERIMENT_MOST_VIEWS + 1];
    experiment_view_names(experiment, views);
    printf("\nViews: %s\n\nOther options:\n", text_choices(views).text);
    print_general_options();
    print_examples(experiment->examples);
}

void help_print_lessons(void) {
    printf("Usage: boxcars lessons [NAME]\n\nLessons:\n");
    for (int i = 0; i < LESSON_COUNT; i++) {
        printf("  %d  %-14s %s\n", i + 1, lessons[i].name, lessons[i].title);
    }
    print_examples("boxcars lessons why-7\nboxcars lessons circle --plain\n");
}
