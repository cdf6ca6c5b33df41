#include "boxcars/core/notation/describe.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>

static phrase_type count_in_words(int count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return count < (int)LENGTH_OF(words) ? text_phrase("%s", words[count])
                                         : number_grouped((uint64_t)count);
}

static void add_condition(text_type *text, condition_type condition) {
    static const char *const before[] = {"", "", "anything but ", "more than ", "less than ", ""};
    static const char *const after[] = {" or more", " or less", "", "", "", ""};
    text_add(text, "%s%" PRId64 "%s", before[condition.relation], condition.value,
             after[condition.relation]);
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
    return node->operation == OPERATION_ADD || node->operation == OPERATION_SUBTRACT;
}

static void add_node(text_type *text, const expression_type *expression, const node_type *node);

/* Words have no precedence, so anything but a number or bare dice goes in brackets. */
static void add_operand(text_type *text, const expression_type *expression, const node_type *node,
                        bool continues_sum) {
    bool is_bare = node->operation == OPERATION_NUMBER || (continues_sum && is_sum(node));
    if (node->operation == OPERATION_DICE) {
        const term_type *term = &expression->terms[node->term];
        is_bare = term_is_numbered(term) && term->reroll_count == 0 &&
                  term->explosion == EXPLOSION_NONE && term_kept(term) == term->count &&
                  !term->is_counted;
    }
    text_add(text, is_bare ? "" : "(");
    add_node(text, expression, node);
    text_add(text, is_bare ? "" : ")");
}

static void add_node(text_type *text, const expression_type *expression, const node_type *node) {
    static const char *const wordings[][3] = {
        [OPERATION_NEGATE] = {"minus ", "", ""},
        [OPERATION_ABSOLUTE] = {"", "", " without its sign"},
        [OPERATION_ADD] = {"", " plus ", ""},
        [OPERATION_SUBTRACT] = {"", " minus ", ""},
        [OPERATION_MULTIPLY] = {"", " times ", ""},
        [OPERATION_DIVIDE] = {"", " divided by ", ", rounded down"},
        [OPERATION_MINIMUM] = {"the lower of ", " and ", ""},
        [OPERATION_MAXIMUM] = {"the higher of ", " and ", ""},
        [OPERATION_COMPARE] = {"1 if the total of ", " is ", ", otherwise 0"},
    };
    static const char *const relations[] = {"at least ",  "at most ",   "not ",
                                            "more than ", "less than ", "equal to "};
    if (node->operation == OPERATION_NUMBER) {
        text_add(text, "%" PRId64, node->number);
        return;
    }
    if (node->operation == OPERATION_DICE) {
        add_term(text, &expression->terms[node->term]);
        return;
    }
    const char *const *wording = wordings[node->operation];
    text_add(text, "%s", wording[0]);
    add_operand(text, expression, &expression->nodes[node->left], is_sum(node));
    if (node_is_binary(node)) {
        text_add(text, "%s%s", wording[1],
                 node->operation == OPERATION_COMPARE ? relations[node->relation] : "");
        add_operand(text, expression, &expression->nodes[node->right], false);
    }
    text_add(text, "%s", wording[2]);
}

char *describe_dice(const expression_type *expression) {
    text_type text = {0};
    add_node(&text, expression, &expression->nodes[expression->node_count - 1]);
    return text_take(&text);
}

char *describe_hint(const expression_type *expression) {
    const node_type *nodes = expression->nodes;
    if (expression->node_count == 1 && nodes[0].operation == OPERATION_NUMBER &&
        nodes[0].number > 1) {
        return text_format("A bare %" PRId64 " is only a number. For a die, write d%" PRId64 ".",
                           nodes[0].number, nodes[0].number);
    }
    if (expression->node_count != 3 || nodes[0].operation != OPERATION_DICE ||
        nodes[1].operation != OPERATION_NUMBER || nodes[2].operation != OPERATION_COMPARE ||
        expression->text[0] == '(') {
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
        expression->text, relation_symbol(nodes[2].relation), nodes[1].number);
}
