#include "boxcars/experiments/check/check_settings.h"

#include "boxcars/engine/answers.h"
#include "boxcars/roll_files/layout.h"

#include <stdlib.h>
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

static bool parse_file(const setting_type *setting, const char *text, source_kind source,
                       plan_type *plan, problem_type *problem) {
    (void)setting;
    if (text_is_blank(text)) {
        return problem_input(problem, "No file is named. Give a file of rolls, such as rolls.txt.");
    }
    if (plan->is_interactive && strcmp(text, "-") == 0) {
        return problem_input(problem,
                             "\"-\" is the keyboard here. Give a file, such as rolls.txt.");
    }
    plan_add(plan, &plan->files,
             source == SOURCE_TYPED ? arena_keep(&plan->memory, text_typed_path(text)) : text);
    return true;
}

static const char *const LAYOUT_CHOICES[] = {"rolls", "sum", "tally", "wide", "auto", NULL};

/* A form takes several in one field, with commas between. */
static bool parse_list(const setting_type *setting, const char *text, source_kind source,
                       plan_type *plan, problem_type *problem) {
    text_list_type *list =
        setting->place == offsetof(plan_type, filters) ? &plan->filters : &plan->columns;
    char *copy = arena_keep(&plan->memory, memory_copy_text(text));
    if (source == SOURCE_OPTION) {
        plan_add(plan, list, text_trim(copy));
    } else {
        char *rest = NULL;
        for (char *item = strtok_r(text_trim(copy), ",", &rest); item != NULL;
             item = strtok_r(NULL, ",", &rest)) {
            plan_add(plan, list, text_trim(item));
        }
    }
    for (size_t i = 0; i < plan->filters.count; i++) {
        if (strchr(plan->filters.items[i], '=') == NULL) {
            return problem_input(problem,
                                 "\"%s\" has no = sign. Write a column and a value, as in die=red.",
                                 text_excerpt(plan->filters.items[i]).text);
        }
    }
    return true;
}

static const setting_type setting_file = {
    .name = "file",
    .flags = SETTING_FIELD | SETTING_OPERAND | SETTING_MANY,
    .operand = "FILE",
    .label = "File of rolls",
    .hint = "a new one, or one to read",
    .initial = "",
    .propose = propose_file,
    .parse = parse_file,
};

/* Only a file that is already there can need its layout spelled out. */
static bool file_exists(const answers_type *answers) {
    return access(answers_text(answers, &setting_file), F_OK) == 0;
}

static const setting_type setting_your_dice = {
    .name = "dice",
    .flags = SETTING_USUAL | SETTING_DICE,
    .placeholder = "DICE",
    .label = "Your dice",
    .hint = "like d6 or 2d6; the file may say",
    .initial = "",
    .propose = propose_dice,
    .parse = setting_parse_dice,
    .bare_dice = "d",
};

static const setting_type setting_layout = {
    .name = "layout",
    .flags = SETTING_USUAL,
    .placeholder = "NAME",
    .label = "Layout",
    .initial = "auto",
    .parse = setting_parse_choice,
    .place = offsetof(plan_type, layout),
    .what = "a layout",
    .choices = LAYOUT_CHOICES,
    .choice_hints = (const char *const[]){"each cell is one roll", "a column for each die",
                                          "results and their counts",
                                          "results across, counts below", "work it out"},
    .applies = file_exists,
};

static const setting_type setting_column = {
    .name = "column",
    .flags = SETTING_USUAL | SETTING_MANY,
    .placeholder = "NAME|NUMBER",
    .label = "Columns to read",
    .hint = "by name or number",
    .initial = "",
    .parse = parse_list,
    .place = offsetof(plan_type, columns),
    .applies = file_exists,
};

static const setting_type setting_where = {
    .name = "where",
    .flags = SETTING_USUAL | SETTING_MANY,
    .placeholder = "COLUMN=VALUE",
    .label = "Only rows where",
    .hint = "such as die=red",
    .initial = "",
    .parse = parse_list,
    .place = offsetof(plan_type, filters),
    .applies = file_exists,
};

static const setting_type setting_skip_bad = {
    .name = "skip-bad",
    .flags = SETTING_USUAL | SETTING_SWITCH,
    .label = "Skip bad values",
    .initial = "no",
    .parse = setting_parse_choice,
    .place = offsetof(plan_type, skips_bad),
    .what = "an answer",
    .choices = (const char *const[]){"no", "yes", NULL},
    .choice_hints = (const char *const[]){"stop at the first", "go on, and list them"},
    .applies = file_exists,
};

const setting_type *const check_settings[] = {
    &setting_your_dice, &setting_file,     &setting_layout, &setting_column,
    &setting_where,     &setting_skip_bad, &setting_depth,  NULL,
};
