#include "boxcars/commands/options.h"

#include "boxcars/commands/rules_option.h"
#include "boxcars/core/rolling/threads.h"
#include "boxcars/support/number.h"
#include "boxcars/support/system.h"

#include <string.h>

enum { MOST_COPIES = 200 };

static bool take_command(options_type *options, const char *word, problem_type *problem) {
    menu_type menu = menu_make();
    const char *names[MENU_MOST_ITEMS + 1] = {NULL};
    for (int i = 0; i < menu.count; i++) {
        names[i] = menu.items[i].name;
    }
    int chosen = 0;
    if (!setting_choose("a command", word, names, &chosen, problem)) {
        return false;
    }
    options->is_rules = chosen == menu.games;
    options->is_lessons = chosen == menu.lessons;
    options->experiment = menu.items[chosen].experiment;
    if (options->experiment != NULL) {
        options->answers = experiment_answers(options->experiment);
    }
    return true;
}

static const char *command_name(const options_type *options) {
    if (options->experiment != NULL) {
        return options->experiment->name;
    }
    return options->is_rules ? "rules" : "lessons";
}

/* Refuses a bare word for which the command has no place. It takes this many sets of dice. */
static bool refuse_extra(const options_type *options, const char *word, uint64_t sets,
                         problem_type *problem) {
    const char *command = command_name(options);
    phrase_type advice;
    if (options->is_rules) {
        advice = text_phrase("prints one set of rules at a time.");
    } else if (options->is_lessons) {
        advice = text_phrase("opens one lesson at a time. Put quotes around a path with spaces.");
    } else if (sets == 0) {
        advice =
            text_phrase("takes no dice. See boxcars %s --help, or use odds for any dice.", command);
    } else if (options->given[OPTION_RULES] != NULL) {
        advice = text_phrase("takes at most %s set%s of dice, and --rules counts as one.",
                             number_in_words(sets).text, sets > 1 ? "s" : "");
    } else if (sets == 1) {
        advice = text_phrase("takes one set of dice. Put quotes around dice that have spaces or "
                             "braces, or use compare for several sets.");
    } else {
        advice = text_phrase("takes at most %s sets of dice. Leave one out, or put quotes around "
                             "dice that have spaces or braces.",
                             number_in_words(sets).text);
    }
    return problem_input(problem, "\"%s\" is one too many: %s %s", text_excerpt(word).text, command,
                         advice.text);
}

static bool take_operand(options_type *options, const char *word, problem_type *problem) {
    if (options->is_lessons && options->lesson == NULL) {
        options->lesson = word;
        return true;
    }
    if (options->is_rules && options->rules == NULL) {
        options->rules = rules_option_built_in(word, problem);
        return options->rules != NULL;
    }
    uint64_t operands = 0;
    for (size_t i = 0; i < options->answers.count; i++) {
        const answer_type *answer = &options->answers.items[i];
        const setting_type *setting = answer->setting;
        if (setting->operand == NULL) {
            continue;
        }
        operands++;
        if (answer->source == SOURCE_OPTION) {
            return problem_input(problem, "Give \"%s\" or --%s, not both.", text_excerpt(word).text,
                                 setting->name);
        }
        if (answer->source == SOURCE_DEFAULT || setting->is_many) {
            return answers_set(&options->answers, setting->name, word, SOURCE_OPERAND);
        }
    }
    return refuse_extra(options, word, operands, problem);
}

static bool take_option(options_type *options, argument_type argument, problem_type *problem) {
    for (int i = 0; i < OPTION_KINDS; i++) {
        if (strcmp(argument.name, general_options[i].name) == 0) {
            options->given[i] = argument.value != NULL ? argument.value : "";
            return true;
        }
    }
    const char *value = argument.value != NULL ? argument.value : "yes";
    bool is_for_experiment = answers_set(&options->answers, argument.name, value, SOURCE_OPTION);
    bool is_general = answers_set(&options->general, argument.name, value, SOURCE_OPTION);
    if (is_for_experiment || is_general) {
        return true;
    }
    if (options->experiment != NULL) {
        return problem_input(problem,
                             "--%s is not an option of %s. boxcars %s --help lists those that are.",
                             argument.name, options->experiment->name, options->experiment->name);
    }
    return problem_input(problem, "--%s belongs to an experiment. boxcars --help lists them.",
                         argument.name);
}

/* The command is the first bare word. It is taken first, since it decides what the options
 * mean. The other bare words and any --rules are taken last, and in order, since each fills the
 * next set of dice. */
static bool take_arguments(options_type *options, const argument_type *arguments, size_t count,
                           problem_type *problem) {
    size_t command = 0;
    while (command < count && arguments[command].name != NULL) {
        command++;
    }
    if (command < count && !take_command(options, arguments[command].value, problem)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (arguments[i].name != NULL && !take_option(options, arguments[i], problem)) {
            return false;
        }
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = arguments[i].name;
        bool is_operand = name == NULL && i != command;
        bool is_rules = name != NULL && strcmp(name, general_options[OPTION_RULES].name) == 0;
        if (is_operand && !take_operand(options, arguments[i].value, problem)) {
            return false;
        }
        if (is_rules && !rules_option_take(&options->answers, arguments[i].value, problem)) {
            return false;
        }
    }
    return true;
}

/* One bare word must not quietly bring in the default for its partner. */
static bool check_operands(const answers_type *answers, problem_type *problem) {
    for (size_t i = 1; i < answers->count; i++) {
        const answer_type *answer = &answers->items[i];
        const answer_type *before = &answers->items[i - 1];
        if (answer->setting->if_missing != NULL && answer->source == SOURCE_DEFAULT &&
            before->source == SOURCE_OPERAND) {
            return problem_input(problem, "\"%s\" %s", text_excerpt(before->texts.items[0]).text,
                                 answer->setting->if_missing);
        }
    }
    return true;
}

bool options_are_for_printing(const options_type *options) {
    const char *const *given = options->given;
    if (given[OPTION_INTERACTIVE] != NULL || given[OPTION_PLAIN] != NULL) {
        return false;
    }
    bool is_on_paper = given[OPTION_FORMAT] != NULL || given[OPTION_OUTPUT] != NULL ||
                       given[OPTION_SOURCE] != NULL;
    return options->experiment != NULL || (options->lesson != NULL && is_on_paper);
}

static bool refuse_unprinted(const options_type *options, option_kind option,
                             problem_type *problem) {
    return problem_input(problem, "--%s %s needs a printed experiment, such as %s.",
                         general_options[option].name, text_excerpt(options->given[option]).text,
                         experiments_example);
}

static bool check_printing(const options_type *options, problem_type *problem) {
    const char *const *given = options->given;
    bool prints = options_are_for_printing(options);
    if (given[OPTION_VIEW] != NULL && options->experiment == NULL) {
        return refuse_unprinted(options, OPTION_VIEW, problem);
    }
    if (given[OPTION_FORMAT] != NULL && !prints) {
        return refuse_unprinted(options, OPTION_FORMAT, problem);
    }
    if (given[OPTION_OUTPUT] != NULL && !prints) {
        return refuse_unprinted(options, OPTION_OUTPUT, problem);
    }
    return true;
}

static bool check_lesson_options(const options_type *options, problem_type *problem) {
    const char *const *given = options->given;
    bool prints = options->lesson != NULL && options_are_for_printing(options);
    if (given[OPTION_SOURCE] != NULL && (!prints || given[OPTION_FORMAT] != NULL)) {
        return problem_input(problem, "--source prints a lesson's file as it is, as in boxcars "
                                      "lessons due --source.");
    }
    bool is_worksheet = prints && given[OPTION_SOURCE] == NULL;
    if (is_worksheet && options->format != FORMAT_HTML && options->format != FORMAT_MARKDOWN) {
        option_kind at_fault = given[OPTION_FORMAT] != NULL ? OPTION_FORMAT : OPTION_OUTPUT;
        return problem_input(
            problem,
            "\"%s\" will not do for a worksheet. Give --format html or markdown, or an "
            "--output that ends in .html or .md.",
            text_excerpt(given[at_fault]).text);
    }
    for (int i = OPTION_ANSWERS; i <= OPTION_COPIES && !is_worksheet; i++) {
        if (given[i] != NULL) {
            return problem_input(problem,
                                 "--%s needs a lesson's worksheet, such as boxcars lessons due "
                                 "--format html.",
                                 general_options[i].name);
        }
    }
    return true;
}

/* A printed run has only one view, so an option for another would do nothing. */
static bool check_options_of_views(const options_type *options, problem_type *problem) {
    const view_type *view = options->viewing.view;
    for (size_t i = 0; i < options->answers.count && options_are_for_printing(options); i++) {
        const answer_type *answer = &options->answers.items[i];
        const char *needed = answer->setting->view_name;
        if (needed != NULL && answer->source == SOURCE_OPTION &&
            (view == NULL || strcmp(view->name, needed) != 0)) {
            return problem_input(problem, "--%s %s needs --view %s.", answer->setting->name,
                                 text_excerpt(answer->texts.items[0]).text, needed);
        }
    }
    return true;
}

static bool check_secret(const options_type *options, problem_type *problem) {
    const experiment_type *experiment = options->experiment;
    if (!options->viewing.is_secret) {
        return true;
    }
    if (options->is_lessons || options->is_rules) {
        return problem_input(problem, "--secret needs an experiment, as in boxcars odds "
                                      "'bag{red:7, blue:3}' --secret. In a lesson, it goes in a "
                                      "step's run.");
    }
    if (experiment != NULL && experiment->secret_views == NULL) {
        return problem_input(problem, "--secret is not an option of %s. Try it with odds.",
                             experiment->name);
    }
    return true;
}

static const char *unless_blank(const char *text) {
    return text != NULL && !text_is_blank(text) ? text : NULL;
}

/* --format decides the format. Without it, the ending of the name given to --output does. */
static bool read_format(options_type *options, problem_type *problem) {
    const char *name = options->given[OPTION_FORMAT];
    const char *output = options->given[OPTION_OUTPUT];
    if (name != NULL) {
        int chosen = 0;
        if (!setting_choose("a format", name, format_names, &chosen, problem)) {
            return false;
        }
        options->format = (format_kind)chosen;
        return true;
    }
    if (output == NULL || result_format_of(output, &options->format)) {
        return true;
    }
    /* check_lesson_options has a message of its own for a worksheet's ending. */
    return options->lesson != NULL || result_check_ending(output, problem);
}

static bool read_values(options_type *options, problem_type *problem) {
    const char *const *given = options->given;
    if (given[OPTION_VIEW] != NULL) {
        options->viewing.view = experiment_view(options->experiment, given[OPTION_VIEW], problem);
        if (options->viewing.view == NULL) {
            return false;
        }
    }
    if (!read_format(options, problem)) {
        return false;
    }
    int numbers = NUMBERS_PERCENT;
    if (given[OPTION_NUMBERS] != NULL &&
        !setting_choose("a way to write a chance", given[OPTION_NUMBERS], chance_numbers_names,
                        &numbers, problem)) {
        return false;
    }
    uint64_t threads = (uint64_t)SMALLER(system_processors(), THREADS_MOST);
    if (given[OPTION_THREADS] != NULL &&
        !number_parse_count(given[OPTION_THREADS], 1, THREADS_MOST, "a number of threads", &threads,
                            problem)) {
        return false;
    }
    uint64_t copies = 1;
    if (given[OPTION_COPIES] != NULL &&
        !number_parse_count(given[OPTION_COPIES], 1, MOST_COPIES, "a number of copies", &copies,
                            problem)) {
        return false;
    }
    options->copies = (unsigned)copies;
    options->threads = (int)threads;
    options->viewing.selected = NO_ROW;
    options->viewing.is_secret = given[OPTION_SECRET] != NULL;
    options->viewing.hides_odds = given[OPTION_HIDE_ODDS] != NULL || options->viewing.is_secret;
    options->viewing.numbers = (numbers_kind)numbers;
    options->viewing.shows_fractions = given[OPTION_FRACTIONS] != NULL;
    options->viewing.author = unless_blank(given[OPTION_NAME]);
    options->viewing.title = unless_blank(given[OPTION_TITLE]);
    for (size_t i = 0; i < options->general.count; i++) {
        if (!answers_check(&options->general, options->general.items[i].setting, problem)) {
            return false;
        }
    }
    return true;
}

bool options_take(argument_list_type arguments, options_type *options, problem_type *problem) {
    *options = (options_type){.general = shared_settings_general()};
    if (!take_arguments(options, arguments.items, arguments.count, problem)) {
        return false;
    }
    if (options->given[OPTION_HELP] != NULL) {
        return true; /* somebody who asks for help need not have got the rest right */
    }
    return check_operands(&options->answers, problem) && check_printing(options, problem) &&
           read_values(options, problem) && check_options_of_views(options, problem) &&
           check_lesson_options(options, problem) && check_secret(options, problem);
}

bool options_parse(int count, char **words, options_type *options, problem_type *problem) {
    *options = (options_type){0};
    arena_type memory = {0};
    argument_list_type arguments;
    bool is_good = arguments_split(count, words, &arguments, &memory, problem) &&
                   options_take(arguments, options, problem);
    arena_free(&memory);
    return is_good;
}

void options_free(options_type *options) {
    answers_free(&options->answers);
    answers_free(&options->general);
}
