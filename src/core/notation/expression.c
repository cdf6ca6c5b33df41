#include "boxcars/core/notation/expression.h"

#include <stdlib.h>
#include <string.h>

void expression_free(expression_type *expression) {
    for (size_t i = 0; i < expression->term_count; i++) {
        free(expression->terms[i].faces);
    }
    free(expression->terms);
    free(expression->nodes);
    free(expression->rules);
    free(expression->names);
    free(expression->text);
    free(expression->source);
    free(expression->cut);
    arena_free(&expression->memory);
    *expression = (expression_type){0};
}

bool expression_total(const expression_type *expression, const int64_t *term_values,
                      int64_t *total) {
    int64_t values[EXPRESSION_MOST_CHARACTERS];
    values[0] = 0;
    for (size_t i = 0; i < expression->node_count; i++) {
        const node_type *node = &expression->nodes[i];
        if (node->kind != NODE_OPERATION) {
            values[i] = node->kind == NODE_DICE ? term_values[node->term] : node->number;
        } else if (!node->operation->apply(values[node->left], values[node->right], &values[i])) {
            return false;
        }
        *total = values[i];
    }
    return true;
}

int expression_fixed_dice(const expression_type *expression) {
    if (!expression->rolls_each_term_once) {
        return -1;
    }
    int count = 0;
    for (size_t i = 0; i < expression->term_count; i++) {
        const term_type *term = &expression->terms[i];
        if (term->reroll_count > 0 || term->explosion != EXPLOSION_NONE) {
            return -1;
        }
        count += term->count;
    }
    return count;
}

const term_type *expression_term_of_die(const expression_type *expression, int die) {
    const term_type *term = expression->terms;
    for (; die >= term->count; term++) {
        die -= term->count;
    }
    return term;
}

bool expression_explodes(const expression_type *expression) {
    for (size_t i = 0; i < expression->term_count; i++) {
        if (expression->terms[i].explosion != EXPLOSION_NONE) {
            return true;
        }
    }
    return false;
}

const char *expression_noun(const expression_type *expression) {
    static const char *const nouns[] = {[THING_DIE] = "dice",
                                        [THING_COIN] = "coins",
                                        [THING_SPINNER] = "spins",
                                        [THING_BAG] = "draws"};
    thing_kind thing = expression->term_count > 0 ? expression->terms[0].thing : THING_DIE;
    for (size_t i = 1; i < expression->term_count; i++) {
        if (expression->terms[i].thing != thing) {
            return "goes";
        }
    }
    return nouns[thing];
}

bool expression_rolls(const expression_type *expression, size_t node) {
    if (node == NO_NODE) {
        return false;
    }
    const node_type *own = &expression->nodes[node];
    bool rolls = own->kind == NODE_DICE || own->kind == NODE_DRAW;
    for (size_t i = 0; i < own->operand_count && !rolls; i++) {
        rolls = expression_rolls(expression, own->operands[i]);
    }
    return rolls;
}

int expression_outer_loops(const expression_type *expression, size_t *first) {
    int count = 0;
    for (size_t i = 0; i < expression->rule_count; i = expression->rules[i].next) {
        if (!rule_is_loop(&expression->rules[i])) {
            continue;
        }
        if (count == 0) {
            *first = i;
        }
        count++;
    }
    return count;
}

bool expression_point_at(const expression_type *expression, size_t offset, problem_type *problem) {
    const char *source = expression->source;
    char line_end = strchr(source, '\n') != NULL ? '\n' : ';';
    size_t start = 0;
    int line = 1;
    for (size_t i = 0; i < offset; i++) {
        if (expression->cut[i] == '\0' || (i == start && source[i] == ' ')) {
            start = i + 1;
            if (source[i] == line_end) {
                line++;
            }
        }
    }
    if (line > 1 || strchr(source, line_end) != NULL) {
        char *message = text_format("Line %d: %s", line, problem->message);
        problem_input(problem, "%s", message);
        free(message);
    }
    return problem_point_at(problem, expression->cut + start, offset - start);
}

bool expression_fail(const expression_type *expression, size_t offset, problem_type *problem,
                     const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    problem_input_list(problem, pattern, arguments);
    va_end(arguments);
    return expression_point_at(expression, offset, problem);
}
