#include "boxcars/engine/settings/built_in_rules.h"

#include "boxcars/core/notation/parser.h"

#include <string.h>

const built_in_rules_type *built_in_rules_find(const char *name) {
    const built_in_rules_type *rules = built_in_rules;
    while (rules->name != NULL && !text_is_same(name, rules->name)) {
        rules++;
    }
    return rules->name != NULL ? rules : NULL;
}

int built_in_rules_count(void) {
    int count = 0;
    while (built_in_rules[count].name != NULL) {
        count++;
    }
    return count;
}

static const char *next_line(const char *line) {
    return strchr(line, '\n') + 1;
}

static phrase_type comment_on(const char *line) {
    line += strspn(line, "# ");
    return text_phrase("%.*s", (int)strcspn(line, "\n"), line);
}

phrase_type built_in_rules_title(const built_in_rules_type *rules) {
    expression_type expression;
    parser_read_tries(rules->text, &expression);
    phrase_type title = text_phrase("%s", expression.title);
    expression_free(&expression);
    return title;
}

phrase_type built_in_rules_sentence(const built_in_rules_type *rules) {
    return comment_on(next_line(rules->text));
}

bool built_in_rules_have_result(const built_in_rules_type *rules) {
    expression_type expression;
    problem_type problem;
    bool has_result = false;
    if (parser_read(rules->text, 0, &expression, &problem)) {
        has_result = expression_has_result(&expression);
        expression_free(&expression);
    }
    return has_result;
}
