#include "boxcars/engine/settings/follow_setting.h"

#include "boxcars/core/odds/rules/followed_name.h"
#include "boxcars/engine/settings/shared_settings.h"

static bool is_given(const answer_type *answer) {
    return answer->source == SOURCE_OPTION ||
           (answer->source == SOURCE_TYPED && !text_is_blank(answer->texts.items[0]));
}

const char *follow_setting_given(const answers_type *answers, arena_type *memory) {
    const answer_type *answer = answers_find(answers, setting_follow.name);
    return is_given(answer) ? text_trim(arena_copy_text(memory, answer->texts.items[0])) : NULL;
}

static bool parse_name(const answer_type *answer, variable_type variable, problem_type *problem) {
    return !is_given(answer) || setting_parse_text(answer, variable, problem);
}

/* Dice that cannot be read get a message of their own. */
static bool check_name(const answers_type *answers, problem_type *problem) {
    arena_type memory = {0};
    const char *name = follow_setting_given(answers, &memory);
    expression_type expression;
    bool is_good = true;
    if (name != NULL && shared_settings_chosen_dice(answers, &expression)) {
        followed_type unused;
        is_good = followed_name_find(&expression, name, &unused, problem);
        expression_free(&expression);
    }
    arena_free(&memory);
    return is_good;
}

/* On a screen a key changes the name, so a form has a field only for one that has been given. */
static bool has_been_given(const answers_type *answers) {
    return answers_find(answers, setting_follow.name)->source != SOURCE_DEFAULT;
}

const setting_type setting_follow = {
    .name = "follow",
    .placeholder = "NAME",
    .label = "Steps: follow",
    .hint = "a name that a loop changes",
    .help = "The name that steps follows [the natural one]",
    .what = "a name that a loop changes",
    .initial = "",
    .parse = parse_name,
    .check = check_name,
    .applies = has_been_given,
    .view_name = "steps",
    .is_advanced = true,
};
