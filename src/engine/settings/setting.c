#include "boxcars/engine/settings/setting.h"

#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/engine/settings/built_in_rules.h"
#include "boxcars/engine/settings/targets.h"
#include "boxcars/support/number.h"

#include <assert.h>
#include <string.h>

bool setting_store(variable_type variable, const void *value, size_t size) {
    if (variable.address != NULL) {
        assert(size == variable.size && "the parameter's type does not suit its setting");
        memcpy(variable.address, value, size);
    }
    return true;
}

static bool store_whole(variable_type variable, uint64_t whole) {
    if (variable.size == sizeof(bool)) {
        bool truth = whole != 0;
        return setting_store(variable, &truth, sizeof truth);
    }
    if (variable.size == sizeof(uint32_t)) {
        uint32_t narrow = (uint32_t)whole;
        return setting_store(variable, &narrow, sizeof narrow);
    }
    return setting_store(variable, &whole, sizeof whole);
}

bool setting_parse_count(const answer_type *answer, variable_type variable, problem_type *problem) {
    const setting_type *setting = answer->setting;
    uint64_t count = 0;
    return number_parse_count(answer->texts.items[0], setting->lowest, setting->highest,
                              setting->what, &count, problem) &&
           store_whole(variable, count);
}

bool setting_choose(const char *what, const char *text, const char *const *choices, int *chosen,
                    problem_type *problem) {
    *chosen = text_find(text, choices);
    if (*chosen < 0) {
        return problem_input(problem, "\"%s\" is not %s. Choose %s.", text_excerpt(text).text, what,
                             text_choices(choices).text);
    }
    return true;
}

bool setting_parse_choice(const answer_type *answer, variable_type variable,
                          problem_type *problem) {
    const setting_type *setting = answer->setting;
    int chosen = 0;
    return setting_choose(setting->what, answer->texts.items[0], setting->choices, &chosen,
                          problem) &&
           store_whole(variable, (uint64_t)chosen);
}

bool setting_parse_totals(const answer_type *answer, variable_type variable,
                          problem_type *problem) {
    targets_type targets = {0};
    return targets_parse(answer->texts.items[0], &targets, problem) &&
           setting_store(variable, &targets, sizeof targets);
}

bool setting_parse_text(const answer_type *answer, variable_type variable, problem_type *problem) {
    const char *text = arena_copy_text(variable.memory, answer->texts.items[0]);
    if (text_is_blank(text)) {
        return problem_input(problem, "The answer is empty. Enter %s.", answer->setting->what);
    }
    return setting_store(variable, &text, sizeof text);
}

/* Text that is typed for dice, and does not look like them, is taken for a number of sides, good or
 * bad. */
static bool looks_like_dice(const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        if (text_skip(&at, "coin") || text_skip(&at, "spin") || text_skip(&at, "bag")) {
            return true;
        }
    }
    return strpbrk(text, "dD({;") != NULL;
}

static bool is_number_of_sides(const answer_type *answer) {
    const char *text = answer->texts.items[0];
    if (answer->source <= SOURCE_TYPED) {
        return built_in_rules_find(text) == NULL && !looks_like_dice(text);
    }
    /* Where dice can be a bare word, the option is for a number of sides. */
    return answer->source == SOURCE_OPTION && answer->setting->operand != NULL;
}

bool setting_has_other_dice(const answer_type *answer) {
    return answer->setting->dice_label != NULL && !is_number_of_sides(answer);
}

bool setting_parse_dice(const answer_type *answer, variable_type variable, problem_type *problem) {
    const setting_type *setting = answer->setting;
    const char *text = answer->texts.items[0];
    bool is_typed = answer->source <= SOURCE_TYPED;
    if (is_typed && text_is_blank(text) && setting->initial[0] == '\0') {
        return true;
    }
    const built_in_rules_type *built_in = built_in_rules_find(text);
    if (is_number_of_sides(answer)) {
        uint64_t sides = 0;
        if (!number_parse_count(text, PAIR_FEWEST_SIDES, PAIR_MOST_SIDES, "a number of sides",
                                &sides, problem)) {
            return false;
        }
        text = arena_keep(variable.memory, text_format("%s%d", setting->bare_dice, (int)sides));
    } else if (built_in != NULL) {
        text = built_in->text;
    }
    /* Rules with tries can be judged only by their run, which knows the values. */
    expression_type expression;
    parser_read_tries(text, &expression);
    if (expression.tries.count == 0) {
        expression_free(&expression);
        if (!parser_read(text, 0, &expression, problem)) {
            return false;
        }
    }
    text = arena_copy_text(variable.memory, expression.source);
    expression_free(&expression);
    return setting_store(variable, &text, sizeof text);
}

static uint64_t load_whole(variable_type variable) {
    if (variable.size == sizeof(bool)) {
        bool is_second_choice = *(bool *)variable.address;
        return is_second_choice ? 1 : 0;
    }
    return variable.size == sizeof(uint32_t) ? *(uint32_t *)variable.address
                                             : *(uint64_t *)variable.address;
}

text_list_type setting_write(const answer_type *answer, variable_type variable) {
    const setting_type *setting = answer->setting;
    const char *text = answer->texts.items[0];
    if (setting->is_many) {
        return *(text_list_type *)variable.address;
    }
    if (setting->parse == setting_parse_count) {
        text = arena_copy_text(variable.memory, number_plain((int64_t)load_whole(variable)).text);
    } else if (setting->parse == setting_parse_choice) {
        text = setting->choices[load_whole(variable)];
    } else if (setting->parse == setting_parse_text) {
        text = *(const char **)variable.address;
    } else if (setting->parse == setting_parse_dice && built_in_rules_find(text) == NULL) {
        text = *(const char **)variable.address;
        if (text != NULL) {
            text = arena_keep(variable.memory, parser_one_line(text));
        }
    } else if (setting->parse == setting_parse_totals) {
        text = arena_keep(variable.memory, targets_text(variable.address, false));
    }
    text_list_type texts = {0};
    if (text != NULL && text[0] != '\0') {
        arena_add_text(variable.memory, &texts, text);
    }
    return texts;
}

bool setting_is_option(const setting_type *setting) {
    return setting->placeholder != NULL || setting->is_switch;
}

phrase_type setting_hint(const setting_type *setting, const char *text) {
    if (setting->choices != NULL) {
        int chosen =
            text == NULL || setting->choice_hints == NULL ? -1 : text_find(text, setting->choices);
        return chosen < 0 ? text_choices(setting->choices)
                          : text_phrase("%s", setting->choice_hints[chosen]);
    }
    if (setting->hint != NULL) {
        return text_phrase("%s", setting->hint);
    }
    return text_phrase("%s to %s", number_grouped(setting->lowest).text,
                       number_grouped(setting->highest).text);
}
