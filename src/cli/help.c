#include "boxcars/cli/help.h"

#include "boxcars/cli/options.h"

#include <limits.h>
#include <stdio.h>

static void print_setting(const setting_type *setting) {
    const char *help = setting->help != NULL ? setting->help : setting->label;
    phrase_type meaning = text_phrase("%s", help);
    if (setting->help == NULL && !setting->is_switch) {
        bool has_default = setting->initial[0] != '\0' && setting->switches == NULL;
        meaning = text_phrase("%s: %s%s", help, setting_hint(setting, NULL).text,
                              has_default ? text_phrase(" [%s]", setting->initial).text : "");
    }
    phrase_type form = text_phrase(
        "%s--%s %s", setting->letter != 0 ? text_phrase("-%c, ", setting->letter).text : "",
        setting->name, setting->placeholder != NULL ? setting->placeholder : "");
    if (setting_is_option(setting)) {
        printf("  %-22s %s\n", form.text, meaning.text);
    }
}

static void print_settings(const answers_type *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        print_setting(answers->items[i].setting);
    }
}

static void print_general_options(void) {
    for (int i = 0; i < OPTION_KINDS; i++) {
        print_setting(&general_options[i]);
    }
}

static void print_examples(const char *examples) {
    printf("\nExamples:\n");
    for (const char *line = examples; *line != '\0'; line = examples) {
        printf("  %.*s\n", (int)text_wrap(line, INT_MAX, &examples), line);
    }
}

void help_print_program(const answers_type *general) {
    printf("Boxcars rolls dice, and shows the exact odds beside what really came up.\n\n"
           "Usage: boxcars                      full screen\n"
           "       boxcars COMMAND [OPTIONS]    print a report\n\nCommands:\n");
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        printf("  %-9s %s\n", (*each)->name, (*each)->summary);
    }
    printf("  %-9s %s\n", "lessons", "List the lessons, or run one");
    printf("  %-9s %s\n\nOptions:\n", "rules", "List the built-in rules, or print one to copy");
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

void help_print_rules(void) {
    printf("Usage: boxcars rules [NAME]\n\nBuilt-in rules:\n");
    for (const built_in_rules_type *rules = built_in_rules; rules->name != NULL; rules++) {
        printf("  %-14s %s\n", rules->name, built_in_rules_title(rules).text);
        phrase_type sentence =
            text_phrase("%s%s", built_in_rules_sentence(rules).text,
                        built_in_rules_have_result(rules) ? "" : " Use it with wait.");
        for (const char *line = sentence.text, *rest = NULL; *line != '\0'; line = rest) {
            printf("  %-14s   %.*s\n", "", (int)text_wrap(line, 60, &rest), line);
        }
    }
    print_examples("boxcars odds --rules craps\nboxcars wait --rules two-sixes\n"
                   "boxcars rules pig > my-game.txt\n"
                   "boxcars odds --rules my-game.txt\n");
}
