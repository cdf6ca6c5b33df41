#include "boxcars/core/notation/two_results.h"

#include <string.h>

static bool is_constant(const expression_type *expression, size_t node) {
    return !expression_rolls(expression, node) && !expression_uses_name(expression, node);
}

/* In "2d6 = 7, 11" and "1,000d6" the comma is no start of a second result. It is left unread, so
 * that the line gets the advice for what it is. */
bool two_results_read(parser_type *parser, rule_type *rule, bool is_bare) {
    scanner_type *scanner = &parser->scanner;
    const char *comma = scanner_peek(scanner);
    size_t parts[] = {rule->value, NO_NODE};
    if ((is_bare && is_constant(parser->expression, parts[0])) || !scanner_take(scanner, ",")) {
        return true;
    }
    if (!building_read(parser, &parts[1])) {
        return false;
    }
    if (is_bare && is_constant(parser->expression, parts[1])) {
        scanner->at = comma;
        return true;
    }
    if (*scanner_peek(scanner) == ',') {
        return scanner_fail(scanner, scanner->at,
                            "A go can give two results, but no more. Leave one out, or make one "
                            "pool of them with \"with\".");
    }
    rule->value = building_add_group(parser, comma, parts, 2);
    building_node(parser, rule->value)->shape = (shape_type){RESULT_PAIR, 2};
    return true;
}

static bool shape_side(shaping_type *walk, size_t side, size_t value, bool is_first) {
    result_kind *kind = &walk->expression->pair_kinds[side];
    if (is_first) {
        *kind = shaping_at(walk, value).kind;
    }
    if (!shaping_needs_one_value(walk, value) ||
        !shaping_needs_same_sort(walk, *kind, value,
                                 "Each of the two results keeps to one or the other.")) {
        return false;
    }
    result_kind joined = shaping_join((shape_type){*kind, 1}, shaping_at(walk, value)).kind;
    walk->has_changed = walk->has_changed || joined != *kind;
    *kind = joined;
    shaping_convert(walk, value, joined);
    return true;
}

bool two_results_shape(shaping_type *walk, const rule_type *rule, bool is_first) {
    node_type pair = *building_node(walk->parser, rule->value);
    if (pair.shape.kind != walk->expression->result.kind) {
        return SHAPING_FAIL(walk, rule->value,
                            "Some lines give two results, and some give one. Give two on each, as "
                            "in result \"win\", 2d6.");
    }
    return shape_side(walk, 0, pair.left, is_first) && shape_side(walk, 1, pair.right, is_first);
}

static const node_type *side_of(const expression_type *expression, const rule_type *rule,
                                size_t side) {
    return &expression->nodes[expression->nodes[rule->value].operands[side]];
}

/* The node that every result has on this side, or NULL if they are not all written alike. */
static const node_type *written_alike(const expression_type *expression, size_t side) {
    const node_type *first = NULL;
    for (size_t i = 0; i < expression->rule_count; i++) {
        if (expression->rules[i].kind != RULE_RESULT) {
            continue;
        }
        const node_type *own = side_of(expression, &expression->rules[i], side);
        first = first != NULL ? first : own;
        size_t length = first->end - first->start;
        if (own->end - own->start != length ||
            strncmp(expression->cut + own->start, expression->cut + first->start, length) != 0) {
            return NULL;
        }
    }
    return first;
}

bool two_results_check(const parser_type *parser) {
    const expression_type *expression = parser->expression;
    for (size_t side = 0; side < 2 && expression->result.kind == RESULT_PAIR; side++) {
        const node_type *node = written_alike(expression, side);
        if (node != NULL && is_constant(expression, (size_t)(node - expression->nodes))) {
            return expression_fail(expression, node->start, parser->scanner.problem,
                                   "A comma makes two results, but this one is the same in every "
                                   "go. For several choices, use braces, as in 2d6 in {7, 11}.");
        }
    }
    return true;
}

/* Without the brackets that say that a roll is separate, and with a name as plain words. */
static phrase_type text_of(const expression_type *expression, const node_type *node) {
    if (node == NULL) {
        return text_phrase("result");
    }
    size_t margin = node->is_bracketed && expression->cut[node->start] == '(' ? 1 : 0;
    phrase_type text = text_phrase("%.*s", (int)(node->end - node->start - 2 * margin),
                                   expression->cut + node->start + margin);
    for (char *sign = text.text; *sign != '\0' && node->kind == NODE_NAME; sign++) {
        if (*sign == '_' && sign > text.text) {
            *sign = ' ';
        }
    }
    return text_excerpt(text_trim(text.text));
}

const char *two_results_heading(const expression_type *expression, size_t side,
                                arena_type *memory) {
    const node_type *node = written_alike(expression, side);
    phrase_type own = text_of(expression, node);
    phrase_type other = text_of(expression, written_alike(expression, 1 - side));
    if (node != NULL && strcmp(own.text, other.text) != 0) {
        return arena_copy_text(memory, own.text);
    }
    return arena_keep(memory, text_format("%s %s", side == 0 ? "first" : "second", own.text));
}
