#include "boxcars/core/notation/shaping.h"

#include "boxcars/core/notation/fraction_operations.h"

bool shaping_needs_number(const shaping_type *walk, size_t index) {
    if (shaping_at(walk, index).kind == RESULT_WORD && walk->expression->has_pack) {
        return SHAPING_FAIL(
            walk, index,
            "Cards and ranks are words, with no order or value. List those that you "
            "want, as in rank(c) in {ace, two, three}. For numbers, draw from a bag, "
            "as in 5 from bag{1 to 13:4}.");
    }
    if (shaping_at(walk, index).kind == RESULT_WORD) {
        return SHAPING_FAIL(walk, index,
                            "Words cannot be added, ranked or used as numbers. Count them, as in "
                            "count(3 coins, heads), or compare them, as in coin = heads.");
    }
    return true;
}

bool shaping_needs_whole(const shaping_type *walk, size_t index) {
    if (shaping_at(walk, index).kind != RESULT_FRACTION) {
        return shaping_needs_number(walk, index);
    }
    const try_type *own = scanner_try_at(walk->expression, walk->expression->nodes[index].offset);
    if (own != NULL && own->value % TRIES_ONE != 0) {
        return SHAPING_FAIL(walk, index, "%s must be a whole number, and %s is not.",
                            own->name.text, tries_value_text(own->value).text);
    }
    return SHAPING_FAIL(walk, index,
                        "This can be a decimal, and a whole number is wanted here. Round it with "
                        "floor, ceil or round.");
}

bool shaping_needs_test(const shaping_type *walk, size_t index) {
    const node_type *node = building_node(walk->parser, index);
    if (node->shape.kind == RESULT_WORD || node->shape.kind == RESULT_FRACTION ||
        (node->kind == NODE_NUMBER && node->number > 1)) {
        return SHAPING_FAIL(
            walk, index,
            "This is not a test. Compare it with something, as in a = 7, or list the "
            "choices, as in a in {7, 11}.");
    }
    return true;
}

bool shaping_needs_one_value(const shaping_type *walk, size_t index) {
    if (shaping_at(walk, index).kind != RESULT_WORD || shaping_at(walk, index).size == 1) {
        return true;
    }
    return SHAPING_FAIL(
        walk, index,
        "This is several words, and one is wanted. Count them, as in count(2 coins, "
        "heads), or pick one, as in first(2 coins).");
}

bool shaping_needs_same_sort(const shaping_type *walk, result_kind kind, size_t index,
                             const char *why) {
    if ((kind == RESULT_WORD) != (shaping_at(walk, index).kind == RESULT_WORD)) {
        return SHAPING_FAIL(
            walk, index, "This mixes words and numbers. %s%s", why,
            walk->expression->has_pack ? " Every rank of a card is a word, such as seven." : "");
    }
    return true;
}

shape_type shaping_join(shape_type shape, shape_type other) {
    shape_type joined = {shape.kind == other.kind ? shape.kind : RESULT_NUMBER,
                         shape.size == other.size ? shape.size : SIZE_VARIES};
    if (shape.kind == RESULT_FRACTION || other.kind == RESULT_FRACTION) {
        joined.kind = RESULT_FRACTION;
    }
    return joined;
}

shape_type shaping_pool_of(result_kind member, int size) {
    return (shape_type){member == RESULT_TEST ? RESULT_NUMBER : member, size};
}

int shaping_count_in(const shaping_type *walk, size_t index) {
    const node_type *node = building_node(walk->parser, index);
    bool is_count =
        node->kind == NODE_NUMBER && node->number >= 0 && node->number <= EXPRESSION_MOST_MEMBERS;
    return is_count ? (int)node->number : SIZE_VARIES;
}

static bool needs_converting(const shaping_type *walk, size_t index, result_kind kind) {
    return walk->is_last && kind == RESULT_FRACTION &&
           shaping_at(walk, index).kind != RESULT_FRACTION;
}

static const char *place_of(const shaping_type *walk, size_t index) {
    return walk->expression->cut + building_node(walk->parser, index)->offset;
}

void shaping_convert(shaping_type *walk, size_t index, result_kind kind) {
    parser_type *parser = walk->parser;
    const node_type node = *building_node(parser, index);
    if (!needs_converting(walk, index, kind)) {
        return;
    }
    if (node.kind == NODE_SET) {
        shaping_convert_members(walk, node.left, kind);
        for (size_t i = 1; i < node.operand_count; i++) {
            shaping_convert(walk, node.operands[i], kind);
        }
    } else {
        building_add_operation(parser, place_of(walk, index), &operation_as_fraction,
                               building_copy(parser, index));
        building_replace(parser, index);
    }
    building_node(parser, index)->shape = (shape_type){RESULT_FRACTION, 1};
}

/* Dice and repeats are converted member by member, so that they keep their fast methods. */
void shaping_convert_members(shaping_type *walk, size_t index, result_kind kind) {
    parser_type *parser = walk->parser;
    const node_type node = *building_node(parser, index);
    if (!needs_converting(walk, index, kind)) {
        return;
    }
    if (node.shape.size == 1) {
        shaping_convert(walk, index, kind);
    } else if (node.kind == NODE_DICE || node.kind == NODE_DRAW) {
        walk->expression->terms[node.term].scale = 1;
    } else if (node.kind == NODE_REPEAT) {
        shaping_convert(walk, node.right, kind);
    } else {
        building_add_pooling(parser, place_of(walk, index), POOLING_AS_FRACTIONS,
                             building_copy(parser, index), NO_NODE);
        building_replace(parser, index);
    }
    building_node(parser, index)->shape = (shape_type){RESULT_FRACTION, node.shape.size};
}

bool shaping_compare(const shaping_type *walk, const operation_type *relation, size_t one,
                     size_t other, result_kind *kind) {
    bool is_ranking = relation != operations_find("=") && relation != operations_find("<>");
    *kind = shaping_join(shaping_at(walk, one), shaping_at(walk, other)).kind;
    return shaping_needs_same_sort(
               walk, shaping_at(walk, one).kind, other,
               "Compare words with words, as in coin = heads, or count them.") &&
           shaping_needs_one_value(walk, other) && (!is_ranking || shaping_needs_number(walk, one));
}
