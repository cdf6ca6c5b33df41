#include "boxcars/experiments/check/check.h"

#include <string.h>
#include <unistd.h>

static phrase_type propose_dice(void) {
    return text_phrase("d6");
}

static phrase_type propose_file(void) {
    phrase_type name = text_phrase("rolls.txt");
    for (int number = 2; access(name.text, F_OK) == 0; number++) {
        name = text_phrase("rolls-%d.txt", number);
    }
    return name;
}

bool check_is_not_keyboard(const char *path, problem_type *problem) {
    return strcmp(path, "-") != 0 ||
           problem_input(problem, "\"-\" is the keyboard here. Give a file, such as rolls.txt.");
}

static bool parse_files(const answer_type *answer, variable_type variable, problem_type *problem) {
    text_list_type files = {0};
    for (size_t i = 0; i < answer->texts.count; i++) {
        const char *path = answer->texts.items[i];
        if (text_is_blank(path)) {
            return problem_input(problem,
                                 "No file is named. Give a file of rolls, such as rolls.txt.");
        }
        if (answer->source == SOURCE_TYPED) {
            path = arena_keep(variable.memory, text_typed_path(path));
            if (!check_is_not_keyboard(path, problem)) {
                return false;
            }
        }
        arena_add_text(variable.memory, &files, path);
    }
    return setting_store(variable, &files, sizeof files);
}

/* A form takes several in one field, with commas between. */
static bool parse_list(const answer_type *answer, variable_type variable, problem_type *problem) {
    text_list_type list = {0};
    for (size_t i = 0; i < answer->texts.count; i++) {
        char *rest = text_trim(arena_copy_text(variable.memory, answer->texts.items[i]));
        if (answer->source == SOURCE_OPTION) {
            arena_add_text(variable.memory, &list, rest);
            continue;
        }
        for (char *item = strtok_r(rest, ",", &rest); item; item = strtok_r(NULL, ",", &rest)) {
            arena_add_text(variable.memory, &list, text_trim(item));
        }
    }
    bool are_filters = strcmp(answer->setting->name, "where") == 0;
    for (size_t i = 0; i < list.count && are_filters; i++) {
        if (strchr(list.items[i], '=') == NULL) {
            return problem_input(problem,
                                 "\"%s\" has no = sign. Write a column and a value, as in die=red.",
                                 text_excerpt(list.items[i]).text);
        }
    }
    return setting_store(variable, &list, sizeof list);
}

static const setting_type setting_file = {
    .name = "file",
    .operand = "FILE",
    .label = "File of rolls",
    .hint = "a new one, or one to read",
    .initial = "",
    .propose = propose_file,
    .parse = parse_files,
    .is_many = true,
    .is_file = true,
};

/* Only a file that is already there can need its layout spelled out. */
static bool file_exists(const answers_type *answers) {
    return access(answers_text(answers, &setting_file), F_OK) == 0;
}

static const setting_type setting_your_dice = {
    .name = "dice",
    .placeholder = "DICE",
    .label = "Your dice",
    .hint = "like d6 or 2d6; the file may say",
    .initial = "",
    .propose = propose_dice,
    .parse = setting_parse_dice,
    .bare_dice = "d",
};

static const setting_type setting_layout = {
    SETTING_CHOICE("layout", "a layout",
                   ((const char *const[]){"rolls", "sum", "tally", "wide", "auto", NULL})),
    .label = "Layout",
    .initial = "auto",
    .choice_hints = (const char *const[]){"each cell is one roll", "a column for each die",
                                          "results and their counts",
                                          "results across, counts below", "work it out"},
    .applies = file_exists,
    .is_advanced = true,
    .is_quiet = true,
};

static const setting_type setting_column = {
    .name = "column",
    .placeholder = "NAME|NUMBER",
    .label = "Columns to read",
    .hint = "by name or number",
    .initial = "",
    .parse = parse_list,
    .is_many = true,
    .applies = file_exists,
    .is_advanced = true,
};

static const setting_type setting_where = {
    .name = "where",
    .placeholder = "COLUMN=VALUE",
    .label = "Only rows where",
    .hint = "such as die=red",
    .initial = "",
    .parse = parse_list,
    .is_many = true,
    .applies = file_exists,
    .is_advanced = true,
};

static const setting_type setting_skip_bad = {
    .name = "skip-bad",
    .parse = setting_parse_choice,
    .what = "an answer",
    .choices = (const char *const[]){"no", "yes", NULL},
    .label = "Skip bad values",
    .initial = "no",
    .is_switch = true,
    .choice_hints = (const char *const[]){"stop at the first", "go on, and list them"},
    .applies = file_exists,
    .is_advanced = true,
    .is_quiet = true,
};

const parameter_type check_parameters[] = {
    PARAMETER(check_type, dice, setting_your_dice),
    PARAMETER(check_type, files, setting_file),
    PARAMETER(check_type, layout, setting_layout),
    PARAMETER(check_type, columns, setting_column),
    PARAMETER(check_type, filters, setting_where),
    PARAMETER(check_type, skips_bad, setting_skip_bad),
    PARAMETER(check_type, depth, setting_depth),
    {0},
};
