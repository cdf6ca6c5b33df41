#include "boxcars/commands/arguments.h"

#include <getopt.h>
#include <string.h>

enum { MOST_OPTIONS = OPTION_KINDS + EXPERIMENTS_MOST * ANSWERS_MOST };

const setting_type general_options[OPTION_KINDS] = {
    [OPTION_VIEW] = {"view", "NAME", .help = "which table and chart; each command lists its own"},
    [OPTION_FORMAT] = {"format", "NAME",
                       .help = "table (default), csv, json, markdown, svg or html"},
    [OPTION_OUTPUT] = {"output", "FILE", .help = "write there; the extension can pick the format"},
    [OPTION_TITLE] = {"title", "TEXT", .help = "the heading of a report, poster or worksheet"},
    [OPTION_RULES] = {"rules", "FILE", .help = "rules from a file, or by name, in place of dice"},
    [OPTION_NUMBERS] = {"numbers", "NAME", .choices = chance_numbers_names,
                        .help = "chances as percent (default), decimal or fraction"},
    [OPTION_FRACTIONS] = {"fractions", .is_switch = true,
                          .help = "add each exact chance as a fraction"},
    [OPTION_THREADS] = {"threads", "N", .help = "default: every core; never changes a result"},
    [OPTION_INTERACTIVE] = {"interactive", .is_switch = true, .letter = 'i',
                            .help = "open the same run full screen"},
    [OPTION_PLAIN] = {"plain", .is_switch = true,
                      .help = "line-by-line questions, for a screen reader"},
    [OPTION_NAME] = {"name", "NAME", .help = "your name, for the screen and for reports"},
    [OPTION_THEME] = {"theme", "NAME", .help = "auto (default), light, dark or mono"},
    [OPTION_ASCII] = {"ascii", .is_switch = true, .help = "draw with plain characters only"},
    [OPTION_HIDE_ODDS] = {"hide-odds", .is_switch = true,
                          .help = "hide the odds, so that a class can predict"},
    [OPTION_SECRET] = {"secret", .is_switch = true,
                       .help = "hide the dice too, or what is in a bag"},
    [OPTION_NO_MOTION] = {"no-motion", .is_switch = true,
                          .help = "show each roll without tumbling"},
    [OPTION_HELP] = {"help", .is_switch = true, .letter = 'h',
                     .help = "this help; also after each command"},
    [OPTION_VERSION] = {"version", .is_switch = true, .help = "the version"},
    [OPTION_SOURCE] = {"source", .is_switch = true, .help = "print the lesson's file, to copy"},
    [OPTION_ANSWERS] = {"answers", .is_switch = true,
                        .help = "with a worksheet: the teacher's key"},
    [OPTION_COPIES] = {"copies", "N", .help = "with a worksheet: 1 to 200, each with its own seed"},
};

/* Adds a setting to getopt's list. Several experiments may share a name, which is listed once. */
static void list_option(struct option *list, const setting_type *setting) {
    if (!setting_is_option(setting)) {
        return;
    }
    size_t place = 0;
    while (list[place].name != NULL && strcmp(list[place].name, setting->name) != 0) {
        place++;
    }
    list[place].name = setting->name;
    list[place].has_arg = setting->is_switch ? no_argument : required_argument;
}

static void list_all_options(struct option *list) {
    for (int i = 0; i < OPTION_KINDS; i++) {
        list_option(list, &general_options[i]);
    }
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        answers_type own = experiment_answers(*each);
        for (size_t i = 0; i < own.count; i++) {
            list_option(list, own.items[i].setting);
        }
        answers_free(&own);
    }
}

/* The option that a word such as --rolls or --rolls=5 names in full, or NULL. */
static const struct option *find_option(const struct option *list, const char *word) {
    if (word[1] != '-') {
        return NULL;
    }
    const char *name = word + 2;
    size_t length = strcspn(name, "=");
    for (const struct option *option = list; option->name != NULL; option++) {
        if (strlen(option->name) == length && strncmp(name, option->name, length) == 0) {
            return option;
        }
    }
    return NULL;
}

static bool refuse_option(const char *word, const struct option *list, problem_type *problem) {
    const struct option *option = find_option(list, word);
    if (option != NULL) {
        const char *fault = option->has_arg == no_argument ? "takes no value" : "needs a value";
        return problem_input(problem, "--%s %s. See boxcars --help.", option->name, fault);
    }
    const char *advice = "boxcars --help lists the commands and their options.";
    if (text_is_digit(word + 1) || word[1] == 'd' || word[1] == '(') {
        advice = "Dice that start with a minus sign go after --.";
    }
    return problem_input(problem, "\"%s\" is not an option. %s", text_excerpt(word).text, advice);
}

/* Makes an argument of what getopt_long found. Returns false for a bad option, and also for an
 * abbreviated one, since an option that is added later could change what it means. */
static bool read_option(int found, const char *word, const struct option *match,
                        argument_type *argument) {
    if (found == 'i') {
        argument->name = general_options[OPTION_INTERACTIVE].name;
        return true;
    }
    if (found == 'h') {
        argument->name = general_options[OPTION_HELP].name;
        return true;
    }
    argument->name = match->name;
    argument->value = match->has_arg == no_argument ? NULL : optarg;
    bool is_long_option = found == 0;
    return is_long_option && strcspn(word + 2, "=") == strlen(match->name);
}

bool arguments_split(int count, char **words, argument_list_type *arguments, arena_type *memory,
                     problem_type *problem) {
    struct option list[MOST_OPTIONS + 1] = {{0}};
    list_all_options(list);
    size_t room = 1;
    for (int i = 1; i < count; i++) {
        room += 1 + strspn(words[i], "-ih"); /* one word can hold several options, as -ih does */
    }
    *arguments = (argument_list_type){.items = arena_allocate(memory, room, sizeof(argument_type))};
    opterr = 0; /* getopt must print no messages of its own */
    optind = 0; /* it must forget any command line that it has read before */
    bool are_options_over = false;
    for (int next = 1; next < count; next = optind) {
        const char *word = words[next];
        int index = 0;
        int found = -1;
        if (!are_options_over) {
            /* The + makes getopt stop at each bare word. C libraries differ in how they go past
             * one. */
            found = getopt_long(count, words, "+ih", list, &index);
        }
        if (found != -1) {
            argument_type *argument = &arguments->items[arguments->count++];
            if (!read_option(found, word, &list[index], argument)) {
                return refuse_option(word, list, problem);
            }
        } else if (!are_options_over && strcmp(word, "--") == 0) {
            are_options_over = true;
        } else {
            arguments->items[arguments->count++].value = word;
            optind++;
        }
    }
    return true;
}
