#include "boxcars/core/notation/describe.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

static phrase_type count_in_words(int count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return count < (int)LENGTH_OF(words) ? text_phrase("%s", words[count])
                                         : number_grouped((uint64_t)count);
}

static void add_condition(text_type *text, condition_type condition) {
    condition_type zero = {condition.relation, 0};
    bool takes_less = condition_holds(zero, -1);
    bool takes_more = condition_holds(zero, 1);
    if (condition_holds(zero, 0)) {
        text_add(text, "%" PRId64 "%s%s", condition.value, takes_less ? " or less" : "",
                 takes_more ? " or more" : "");
    } else {
        const char *side = takes_less ? "less than" : "more than";
        text_add(text, "%s %" PRId64, takes_less && takes_more ? "anything but" : side,
                 condition.value);
    }
}

static void add_dice(text_type *text, const term_type *term) {
    const char *noun = term->count == 1 ? "die" : "dice";
    text_add(text, "%s ", count_in_words(term->count).text);
    if (term_is_numbered(term)) {
        /* Two numerals side by side, as in "100 20-sided", are easy to misread. */
        text_add(text, term->count > 12 ? "dice of %zu sides" : "%zu-sided ", term->face_count);
        text_add(text, "%s", term->count > 12 ? "" : noun);
        return;
    }
    text_add(text, "%s with face%s ", noun, term->face_count == 1 ? "" : "s");
    for (size_t i = 0; i < term->face_count; i++) {
        text_add_separator(text, i, term->face_count, "and");
        text_add(text, "%" PRId64, term->faces[i].value);
        if (term->faces[i].weight == 2) {
            text_add(text, " (twice)");
        } else if (term->faces[i].weight > 2) {
            text_add(text, " (%s times)", number_grouped(term->faces[i].weight).text);
        }
    }
}

static void add_term(text_type *text, const term_type *term) {
    add_dice(text, term);
    for (int i = 0; i < term->reroll_count; i++) {
        text_add(text, ", rerolling ");
        add_condition(text, term->rerolls[i].condition);
        text_add(text, term->rerolls[i].is_once ? " once" : " every time");
    }
    if (term->explosion != EXPLOSION_NONE) {
        text_add(text, ", exploding on ");
        add_condition(text, term->explodes_on);
        text_add(text, " up to %s%s", number_of((uint64_t)term->depth, "time").text,
                 term->explosion == EXPLOSION_COMPOUND ? " with each chain as one die" : "");
    }
    if (term->drop_lowest > 0 && term->drop_highest > 0) {
        text_add(text, ", dropping the lowest %d and the highest %d", term->drop_lowest,
                 term->drop_highest);
    } else if (term_kept(term) < term->count) {
        text_add(text, ", keeping the %s", term->drop_lowest > 0 ? "highest" : "lowest");
        if (term_kept(term) > 1) {
            text_add(text, " %d", term_kept(term));
        }
    }
    if (term->is_counted) {
        text_add(text, ", counting those that show ");
        add_condition(text, term->counts);
    }
}

static bool is_sum(const node_type *node) {
    return node->kind == NODE_OPERATION && node->operation->syntax == SYNTAX_SUM;
}

static void add_node(text_type *text, const expression_type *expression, const node_type *node) {
    if (node->kind == NODE_NUMBER) {
        text_add(text, "%" PRId64, node->number);
        return;
    }
    if (node->kind == NODE_DICE) {
        add_term(text, &expression->terms[node->term]);
        return;
    }
    const char *words = node->operation->words;
    for (int i = 0; i < node->operation->operands; i++) {
        const node_type *operand = &expression->nodes[i == 0 ? node->left : node->right];
        /* Words have no precedence, so anything but a number or plain dice goes in brackets. */
        bool is_bare =
            operand->kind == NODE_NUMBER || (i == 0 && is_sum(node) && is_sum(operand)) ||
            (operand->kind == NODE_DICE && term_is_plain(&expression->terms[operand->term]));
        int length = (int)strcspn(words, "#");
        text_add(text, "%.*s%s", length, words, is_bare ? "" : "(");
        add_node(text, expression, operand);
        text_add(text, is_bare ? "" : ")");
        words += length + 1;
    }
    text_add(text, "%s", words);
}

char *describe_dice(const expression_type *expression) {
    text_type text = {0};
    add_node(&text, expression, &expression->nodes[expression->node_count - 1]);
    return text_take(&text);
}

char *describe_hint(const expression_type *expression) {
    const node_type *nodes = expression->nodes;
    if (expression->node_count == 1 && nodes[0].kind == NODE_NUMBER && nodes[0].number > 1) {
        return text_format("A bare %" PRId64 " is only a number. For a die, write d%" PRId64 ".",
                           nodes[0].number, nodes[0].number);
    }
    if (expression->node_count != 3 || nodes[0].kind != NODE_DICE || nodes[1].kind != NODE_NUMBER ||
        nodes[2].operation->syntax != SYNTAX_COMPARISON || expression->text[0] == '(') {
        return NULL;
    }
    const term_type *term = &expression->terms[0];
    uint32_t draw = 0;
    if (term->count < 2 || term->is_counted || !term_find_face(term, nodes[1].number, &draw)) {
        return NULL;
    }
    int length = (int)nodes[2].offset;
    while (expression->text[length - 1] == ' ') {
        length--;
    }
    return text_format(
        "This compares the total. To count the dice that match, write %.*scs%s%" PRId64 ".", length,
        expression->text, nodes[2].operation->spelling, nodes[1].number);
}
