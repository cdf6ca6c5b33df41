#include "boxcars/commands/rules_option.h"

#include "boxcars/core/notation/expression.h"
#include "boxcars/roll_files/keeping/write_guard.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/support/path.h"
#include "boxcars/support/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Past this many bytes the parser is sure to refuse the text, so the rest need not be read. */
enum { MOST_BYTES = 4 * EXPRESSION_MOST_TEXT };

static phrase_type built_in_names(void) {
    size_t count = (size_t)built_in_rules_count();
    text_type list = {0};
    for (size_t i = 0; i < count; i++) {
        text_add_separator(&list, i, count, "and");
        text_add(&list, "%s", built_in_rules[i].name);
    }
    return text_take_phrase(&list);
}

const built_in_rules_type *rules_option_built_in(const char *name, problem_type *problem) {
    const built_in_rules_type *rules = built_in_rules_find(name);
    if (rules == NULL) {
        problem_input(problem, "No built-in rules are called \"%s\". There are %s.",
                      text_excerpt(name).text, built_in_names().text);
    }
    return rules;
}

static bool read_file(FILE *stream, const char *name, text_type *text, problem_type *problem) {
    phrase_type shown = text_excerpt(name);
    if (!text_file_read(stream, shown.text, "the rules", MOST_BYTES, text, problem)) {
        return false;
    }
    if (text_is_blank(text->bytes)) {
        return problem_input(
            problem, "%s is empty. boxcars rules craps shows what rules look like.", shown.text);
    }
    return true;
}

/* Gives the text of a file. For built-in rules it gives the name, which a dice setting accepts. */
static bool load(const char *name, text_type *text, problem_type *problem) {
    FILE *stream = fopen(name, "rb");
    if (stream != NULL) {
        write_guard_protect(name, PROTECTED_RULES);
        return read_file(stream, name, text, problem);
    }
    if (errno != ENOENT) {
        return problem_file(problem, "read", name, strerror(errno));
    }
    if (built_in_rules_find(name) != NULL) {
        text_add(text, "%s", name);
        return true;
    }
    char *reason =
        text_format("there is no such file, and the built-in rules are %s", built_in_names().text);
    problem_file(problem, "read", name, reason);
    free(reason);
    return false;
}

bool rules_option_take(answers_type *answers, const char *name, problem_type *problem) {
    const setting_type *dice = NULL;
    uint64_t sets = 0;
    for (size_t i = 0; i < answers->count && dice == NULL; i++) {
        const answer_type *answer = &answers->items[i];
        if (answer->setting->bare_dice != NULL) {
            sets++;
            if (answer->source == SOURCE_DEFAULT) {
                dice = answer->setting;
            }
        }
    }
    if (dice == NULL && sets > 1) {
        return problem_input(problem,
                             "--rules %s is one too many: there can be at most %s sets of dice.",
                             text_excerpt(name).text, number_in_words(sets).text);
    }
    if (dice == NULL) {
        const char *fault = sets > 0 ? "stands in place of dice, and those are already given"
                                     : "needs a command that takes any dice, such as odds";
        return problem_input(problem, "--rules %s %s.", text_excerpt(name).text, fault);
    }
    source_kind source = dice->operand != NULL ? SOURCE_OPERAND : SOURCE_OPTION;
    text_type text = {0};
    char *path =
        built_in_rules_find(name) != NULL ? memory_copy_text(name) : path_or_in_data_folder(name);
    bool is_taken =
        load(path, &text, problem) && answers_set(answers, dice->name, text.bytes, source);
    free(path);
    free(text.bytes);
    return is_taken;
}
