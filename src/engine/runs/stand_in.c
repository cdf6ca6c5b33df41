#include "boxcars/engine/runs/stand_in.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/engine/settings/built_in_rules.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const char *rules; /* any of the right kind will do, since they are never rolled */
    const char *name;
    const char *question;
} stand_in_type;

static const stand_in_type DICE = {"2d1", "secret dice", "Which dice are these?"};
static const stand_in_type COIN = {"coin", "a secret coin", "Is the coin fair?"};
static const stand_in_type SPINNER = {"spinner{a}", "a secret spinner", "What is on the spinner?"};
static const stand_in_type BAG = {"bag{a}", "a secret bag", "What is in the bag?"};
static const stand_in_type RULES = {"d1 + bag{1}", "secret rules", "What are the rules?"};

static bool has_only(const expression_type *expression, thing_kind thing) {
    for (size_t i = 0; i < expression->term_count; i++) {
        if (expression->terms[i].thing != thing) {
            return false;
        }
    }
    return expression->term_count > 0;
}

static const stand_in_type *stand_in_for(const counted_rolls_type *secret) {
    const expression_type *expression = &secret->expression;
    bool is_alone = counted_rolls_is_one_die(secret);
    bool is_draw = expression->term_count == 1 && expression->rule_count == 1 &&
                   expression->result.kind == RESULT_WORD;
    if (has_only(expression, THING_BAG) && (is_alone || is_draw)) {
        return &BAG;
    }
    if (has_only(expression, THING_SPINNER) && is_alone) {
        return &SPINNER;
    }
    if (has_only(expression, THING_COIN) && is_alone) {
        return &COIN;
    }
    return has_only(expression, THING_DIE) && (is_alone || expression->is_plain) ? &DICE : &RULES;
}

static bool is_built_in(const char *title) {
    for (const built_in_rules_type *rules = built_in_rules; rules->name != NULL; rules++) {
        const char *own = rules->text + strspn(rules->text, "# ");
        if (strncmp(own, title, strlen(title)) == 0 && own[strlen(title)] == '\n') {
            return true;
        }
    }
    return false;
}

/* The title of a built-in game would name it, and one with a try in it would give its value. */
static const char *harmless_title(const expression_type *expression) {
    const char *title = expression->title;
    if (title == NULL || strcmp(title, expression->title_as_written) != 0 || is_built_in(title)) {
        return NULL;
    }
    return title;
}

void stand_in_replace_rules(counted_rolls_type *copy, const counted_rolls_type *secret) {
    const stand_in_type *stand_in = stand_in_for(secret);
    expression_type *expression = &copy->expression;
    problem_type unused;
    bool is_read = parser_read(stand_in->rules, 0, expression, &unused);
    assert(is_read);
    (void)is_read;
    expression->text[0] = '\0';
    expression->hint = NULL;
    expression->title = harmless_title(&secret->expression);
    expression->has_given = secret->goes > secret->tally.rolls;
    expression->is_for_passes = secret->expression.is_for_passes;
    copy->reading = copy->words = copy->subject = stand_in->name;
    copy->name = expression->title != NULL ? expression->title : stand_in->name;
    copy->question = NULL;
    copy->is_listed = false;
}

const char *stand_in_question(const counted_rolls_type *secret) {
    return stand_in_for(secret)->question;
}
