#include "boxcars/engine/setting.h"

#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/core/dice/tally.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/engine/answers.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

static uint64_t *place_in(plan_type *plan, const setting_type *setting) {
    return (uint64_t *)(void *)((char *)plan + setting->place);
}

bool setting_parse_count(const setting_type *setting, const char *text, source_kind source,
                         plan_type *plan, problem_type *problem) {
    (void)source;
    return number_parse_count(text, setting->lowest, setting->highest, setting->what,
                              place_in(plan, setting), problem);
}

bool setting_choose(const char *what, const char *text, const char *const *choices, int *chosen,
                    problem_type *problem) {
    *chosen = text_find(text, choices);
    return *chosen >= 0 || problem_input(problem, "\"%s\" is not %s. Choose %s.",
                                         text_excerpt(text).text, what, text_choices(choices).text);
}

bool setting_parse_choice(const setting_type *setting, const char *text, source_kind source,
                          plan_type *plan, problem_type *problem) {
    (void)source;
    int chosen = 0;
    if (!setting_choose(setting->what, text, setting->choices, &chosen, problem)) {
        return false;
    }
    *place_in(plan, setting) = (uint64_t)chosen;
    return true;
}

bool setting_parse_until(const setting_type *setting, const char *text, source_kind source,
                         plan_type *plan, problem_type *problem) {
    (void)setting;
    (void)source;
    return targets_parse(text, &plan->until, problem);
}

bool setting_parse_dice(const setting_type *setting, const char *text, source_kind source,
                        plan_type *plan, problem_type *problem) {
    if (text_is_blank(text) && setting->initial[0] == '\0' && source <= SOURCE_TYPED) {
        return true;
    }
    bool is_sides_option = source == SOURCE_OPTION && strcmp(setting->name, "sides") == 0;
    bool is_typed_sides = source <= SOURCE_TYPED && !strpbrk(text, "dD");
    if (is_sides_option || is_typed_sides) {
        if (!setting_parse_count(&setting_sides, text, source, plan, problem)) {
            return false;
        }
        plan->dice[setting->place] =
            plan_keep(plan, text_phrase("%s%" PRIu64, setting->bare_dice, plan->sides).text);
        return true;
    }
    expression_type expression;
    if (!parser_read(text, 0, &expression, problem)) {
        return false;
    }
    plan->dice[setting->place] = plan_keep(plan, expression.text);
    expression_free(&expression);
    return true;
}

static bool parse_seed(const setting_type *setting, const char *text, source_kind source,
                       plan_type *plan, problem_type *problem) {
    if (text_is_blank(text) && source != SOURCE_OPTION) {
        plan->seed = plan_new_seed();
        return true;
    }
    return setting_parse_count(setting, text, source, plan, problem);
}

static bool parse_depth(const setting_type *setting, const char *text, source_kind source,
                        plan_type *plan, problem_type *problem) {
    plan->is_depth_given = source != SOURCE_DEFAULT;
    return setting_parse_count(setting, text, source, plan, problem);
}

static bool dice_explode(const answers_type *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        const setting_type *setting = answers->items[i].setting;
        if ((setting->flags & SETTING_DICE) && strchr(answers_text(answers, setting), '!')) {
            return true;
        }
    }
    return false;
}

phrase_type setting_hint(const setting_type *setting, const char *text) {
    if (setting->choices != NULL) {
        int chosen = text == NULL ? -1 : text_find(text, setting->choices);
        return chosen < 0 ? text_choices(setting->choices)
                          : text_phrase("%s", setting->choice_hints[chosen]);
    }
    return setting->hint != NULL ? text_phrase("%s", setting->hint)
                                 : text_phrase("%s to %s", number_grouped(setting->lowest).text,
                                               number_grouped(setting->highest).text);
}

const setting_type setting_sides = {
    SETTING_COUNT(sides, PAIR_FEWEST_SIDES, PAIR_MOST_SIDES, "a number of sides"),
    .flags = SETTING_USUAL | SETTING_REQUIRED,
    .label = "Sides on each die",
    .initial = "6",
    .parse = setting_parse_count,
};

const setting_type setting_dice = {
    .name = "sides",
    .flags = SETTING_USUAL | SETTING_OPERAND | SETTING_REQUIRED | SETTING_DICE,
    .placeholder = "N",
    .operand = "DICE",
    .label = "Sides, or any dice",
    .hint = "2 to 100, or dice like 4d6kh3",
    .initial = "6",
    .parse = setting_parse_dice,
    .bare_dice = "2d",
};

const setting_type setting_long_rolls = {
    SETTING_COUNT(rolls, 0, TALLY_MOST_ROLLS, "a number of rolls"),
    .flags = SETTING_USUAL,
    .label = "Number of rolls",
    .hint = "0 (odds only) to 10^12",
    .initial = "36,000",
    .parse = setting_parse_count,
};

const setting_type setting_depth = {
    SETTING_COUNT(depth, 0, EXPRESSION_MOST_DEPTH, "a depth"),
    .flags = SETTING_USUAL,
    .label = "Most extra rolls",
    .hint = "0 to 100, for an exploding die",
    .initial = "9",
    .parse = parse_depth,
    .applies = dice_explode,
};

const setting_type setting_seed = {
    SETTING_COUNT(seed, 0, UINT32_MAX, "a seed"), .flags = SETTING_USUAL, .label = "Seed",
    .hint = "a number; empty picks a new one",    .initial = "",          .parse = parse_seed,
};

const setting_type setting_generator = {
    .name = "generator",
    .flags = SETTING_USUAL,
    .placeholder = "NAME",
    .label = "Generator",
    .initial = "xoshiro",
    .parse = setting_parse_choice,
    .place = offsetof(plan_type, generator),
    .what = "a generator",
    .choices = generator_names,
    .choice_hints = (const char *const[]){"the same rolls on every computer",
                                          "the C library's random()", "flawed on purpose"},
};
