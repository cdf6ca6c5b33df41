#include "boxcars/cli/options.h"

#include "boxcars/cli/arguments.h"
#include "boxcars/core/rolling/threads.h"
#include "boxcars/support/number.h"
#include "boxcars/support/processors.h"

#include <stdlib.h>
#include <string.h>

const general_option_type general_options[OPTION_KINDS] = {
    [OPTION_VIEW] = {"view", 0, "NAME", "which table and chart; each command lists its own"},
    [OPTION_FORMAT] = {"format", 0, "NAME", "table (default), csv, json, markdown or svg"},
    [OPTION_OUTPUT] = {"output", 0, "FILE", "write there; the extension can pick the format"},
    [OPTION_FRACTIONS] = {"fractions", 0, NULL, "add each exact chance as a fraction"},
    [OPTION_THREADS] = {"threads", 0, "N", "default: every core; never changes a result"},
    [OPTION_INTERACTIVE] = {"interactive", 'i', NULL, "open the same run full screen"},
    [OPTION_PLAIN] = {"plain", 0, NULL, "line-by-line questions, for a screen reader"},
    [OPTION_NAME] = {"name", 0, "NAME", "your name, for the screen and for reports"},
    [OPTION_THEME] = {"theme", 0, "NAME", "auto (default), light, dark or mono"},
    [OPTION_ASCII] = {"ascii", 0, NULL, "draw with plain characters only"},
    [OPTION_HIDE_ODDS] = {"hide-odds", 0, NULL, "hide the odds, so that a class can predict"},
    [OPTION_NO_MOTION] = {"no-motion", 0, NULL, "show each roll without tumbling"},
    [OPTION_HELP] = {"help", 'h', NULL, "this help; also after each command"},
    [OPTION_VERSION] = {"version", 0, NULL, "the version"},
};

const setting_type *const general_settings[] = {&setting_seed, &setting_generator, &setting_depth,
                                                NULL};

static bool take_command(options_type *options, const char *word, problem_type *problem) {
    const char *names[EXPERIMENT_COUNT + 2] = {[EXPERIMENT_COUNT] = "lessons"};
    for (int i = 0; i < EXPERIMENT_COUNT; i++) {
        names[i] = experiments[i]->name;
    }
    int chosen = 0;
    if (!setting_choose("a command", word, names, &chosen, problem)) {
        return false;
    }
    options->is_lessons = chosen == EXPERIMENT_COUNT;
    if (!options->is_lessons) {
        options->experiment = experiments[chosen];
        answers_init(&options->answers, options->experiment->settings);
    }
    return true;
}

static bool take_operand(options_type *options, const char *word, problem_type *problem) {
    if (options->is_lessons && options->lesson == NULL) {
        options->lesson = lesson_find(word, problem);
        return options->lesson != NULL;
    }
    for (size_t i = 0; i < options->answers.count; i++) {
        const answer_type *answer = &options->answers.items[i];
        int flags = answer->setting->flags;
        if ((flags & SETTING_OPERAND) && answer->source == SOURCE_OPTION) {
            return problem_input(problem, "Give \"%s\" or --%s, not both.", text_excerpt(word).text,
                                 answer->setting->name);
        }
        if ((flags & SETTING_OPERAND) &&
            (answer->source == SOURCE_DEFAULT || (flags & SETTING_MANY))) {
            answers_set(&options->answers, answer->setting, word, SOURCE_OPERAND);
            return true;
        }
    }
    const char *command = options->experiment != NULL ? options->experiment->name : "lessons";
    return problem_input(
        problem,
        "\"%s\" is one word too many for %s. Put quotes around dice that have spaces or "
        "braces, or see boxcars %s --help.",
        text_excerpt(word).text, command, command);
}

static bool take_option(options_type *options, argument_type argument, problem_type *problem) {
    for (int i = 0; i < OPTION_KINDS; i++) {
        if (strcmp(argument.name, general_options[i].name) == 0) {
            options->given[i] = argument.value != NULL ? argument.value : "";
            return true;
        }
    }
    bool is_taken = false;
    answers_type *takers[] = {&options->answers, &options->general};
    for (size_t i = 0; i < LENGTH_OF(takers); i++) {
        const answer_type *answer = answers_find(takers[i], argument.name);
        if (answer != NULL) {
            answers_set(takers[i], answer->setting, argument.value != NULL ? argument.value : "yes",
                        SOURCE_OPTION);
            is_taken = true;
        }
    }
    if (!is_taken && options->experiment != NULL) {
        return problem_input(problem,
                             "--%s is not an option of %s. boxcars %s --help lists those that are.",
                             argument.name, options->experiment->name, options->experiment->name);
    }
    return is_taken ||
           problem_input(problem, "--%s belongs to an experiment. boxcars --help lists them.",
                         argument.name);
}

/* The command comes first, then options, then the other words, whatever order they were typed in.
 */
static bool take_arguments(options_type *options, const argument_type *arguments, size_t count,
                           problem_type *problem) {
    size_t command = 0;
    while (command < count && arguments[command].name != NULL) {
        command++;
    }
    bool is_good = command == count || take_command(options, arguments[command].value, problem);
    for (size_t i = 0; i < count && is_good; i++) {
        is_good = arguments[i].name == NULL || take_option(options, arguments[i], problem);
    }
    for (size_t i = command + 1; i < count && is_good; i++) {
        is_good = arguments[i].name != NULL || take_operand(options, arguments[i].value, problem);
    }
    return is_good;
}

/* "compare 2d6" must not quietly bring in the default second dice. */
static bool check_operands(const answers_type *answers, problem_type *problem) {
    for (size_t i = 1; i < answers->count; i++) {
        const answer_type *answer = &answers->items[i];
        if ((answer->setting->flags & SETTING_OPERAND) && answer->source == SOURCE_DEFAULT &&
            answer->texts[0][0] != '\0' && answer[-1].source == SOURCE_OPERAND) {
            return problem_input(
                problem, "\"%s\" has nothing to be compared with. Give two to four sets of dice.",
                text_excerpt(answer[-1].texts[0]).text);
        }
    }
    return true;
}

bool options_are_for_printing(const options_type *options) {
    return options->experiment != NULL && !options->given[OPTION_INTERACTIVE] &&
           !options->given[OPTION_PLAIN];
}

static bool check_printing(const options_type *options, problem_type *problem) {
    const char *const *given = options->given;
    bool prints = options_are_for_printing(options);
    for (int i = OPTION_VIEW; i <= OPTION_OUTPUT; i++) {
        if (given[i] != NULL && (i == OPTION_VIEW ? options->experiment == NULL : !prints)) {
            return problem_input(problem,
                                 "--%s %s needs a printed experiment, such as boxcars odds.",
                                 general_options[i].name, text_excerpt(given[i]).text);
        }
    }
    return true;
}

static bool read_values(options_type *options, problem_type *problem) {
    const char *const *given = options->given;
    int chosen = 0;
    if (options->experiment != NULL) {
        const char *names[VIEW_KINDS + 1];
        experiment_view_names(options->experiment, names);
        if (given[OPTION_VIEW] &&
            !setting_choose("a view", given[OPTION_VIEW], names, &chosen, problem)) {
            return false;
        }
        options->viewing.view = options->experiment->views[chosen];
    }
    if (given[OPTION_FORMAT] != NULL) {
        if (!setting_choose("a format", given[OPTION_FORMAT], format_names, &chosen, problem)) {
            return false;
        }
        options->format = (format_kind)chosen;
    } else if (given[OPTION_OUTPUT] != NULL &&
               !formats_of_path(given[OPTION_OUTPUT], &options->format) &&
               !formats_check_ending(given[OPTION_OUTPUT], problem)) {
        return false;
    }
    uint64_t threads = (uint64_t)SMALLER(processors_available(), THREADS_MOST);
    if (given[OPTION_THREADS] && !number_parse_count(given[OPTION_THREADS], 1, THREADS_MOST,
                                                     "a number of threads", &threads, problem)) {
        return false;
    }
    options->threads = (int)threads;
    options->viewing.selected = NO_ROW;
    options->viewing.hides_odds = given[OPTION_HIDE_ODDS] != NULL;
    options->viewing.shows_fractions = given[OPTION_FRACTIONS] != NULL;
    options->viewing.author =
        given[OPTION_NAME] && !text_is_blank(given[OPTION_NAME]) ? given[OPTION_NAME] : NULL;
    plan_type plan;
    plan_init(&plan);
    bool is_good = answers_parse(&options->general, &plan, problem);
    plan_free(&plan);
    return is_good;
}

bool options_parse(int count, char **words, options_type *options, problem_type *problem) {
    *options = (options_type){0};
    answers_init(&options->general, general_settings);
    size_t room = 1;
    for (int i = 1; i < count; i++) {
        room += 1 + strspn(words[i], "-ih");
    }
    argument_type *arguments = memory_allocate(room, sizeof *arguments);
    size_t argument_count = 0;
    bool is_good = arguments_split(count, words, arguments, &argument_count, problem) &&
                   take_arguments(options, arguments, argument_count, problem);
    free(arguments);
    return is_good && (options->given[OPTION_HELP] != NULL ||
                       (check_operands(&options->answers, problem) &&
                        check_printing(options, problem) && read_values(options, problem)));
}

void options_free(options_type *options) {
    answers_free(&options->answers);
    answers_free(&options->general);
}
