#include "boxcars/cli/arguments.h"

#include "boxcars/cli/options.h"

#include <getopt.h>
#include <string.h>

enum { MOST_OPTIONS = OPTION_KINDS + EXPERIMENTS_MOST * ANSWERS_MOST, BARE_WORD = 1 };

static void list_option(struct option *list, const char *name, bool takes_value) {
    while (list->name != NULL && strcmp(list->name, name) != 0) {
        list++;
    }
    *list = (struct option){.name = name, .has_arg = takes_value ? required_argument : no_argument};
}

static void list_all_options(struct option *list) {
    for (int i = 0; i < OPTION_KINDS; i++) {
        list_option(list, general_options[i].name, general_options[i].placeholder != NULL);
    }
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        answers_type own = experiment_answers(*each);
        for (size_t i = 0; i < own.count; i++) {
            const setting_type *setting = own.items[i].setting;
            if (setting_is_option(setting)) {
                list_option(list, setting->name, !setting->is_switch);
            }
        }
        answers_free(&own);
    }
}

static bool refuse_option(const char *word, const struct option *list, problem_type *problem) {
    size_t length = strcspn(word, "=");
    for (; list->name != NULL && word[1] == '-'; list++) {
        if (strlen(list->name) + 2 == length && strncmp(word + 2, list->name, length - 2) == 0) {
            return problem_input(problem, "--%s %s. See boxcars --help.", list->name,
                                 list->has_arg == no_argument ? "takes no value" : "needs a value");
        }
    }
    bool may_be_dice = text_is_digit(word + 1) || word[1] == 'd' || word[1] == '(';
    return problem_input(problem, "\"%s\" is not an option. %s", text_excerpt(word).text,
                         may_be_dice ? "Dice that start with a minus sign go after --."
                                     : "boxcars --help lists the commands and their options.");
}

bool arguments_split(int count, char **words, argument_type *arguments, size_t *argument_count,
                     problem_type *problem) {
    struct option list[MOST_OPTIONS + 1] = {{0}};
    list_all_options(list);
    *argument_count = 0;
    opterr = 0;
    optind = 0; /* start afresh */
    for (;;) {
        const char *word = words[LARGER(optind, 1)];
        int index = 0;
        int found = getopt_long(count, words, "-ih", list, &index);
        argument_type *argument = &arguments[*argument_count];
        if (found == -1) {
            break;
        }
        if (found == BARE_WORD) {
            *argument = (argument_type){NULL, optarg};
        } else if (found == 'i' || found == 'h') {
            *argument = (argument_type){
                general_options[found == 'i' ? OPTION_INTERACTIVE : OPTION_HELP].name, NULL};
        } else if (found == 0 && strcspn(word + 2, "=") == strlen(list[index].name)) {
            *argument = (argument_type){list[index].name, optarg};
        } else {
            /* Abbreviations are refused too: a later option could make them mean something else. */
            return refuse_option(word, list, problem);
        }
        ++*argument_count;
    }
    while (optind < count) {
        arguments[(*argument_count)++] = (argument_type){NULL, words[optind++]};
    }
    return true;
}
