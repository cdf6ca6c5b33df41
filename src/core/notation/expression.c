#include "boxcars/core/notation/expression.h"

#include <stdlib.h>

void expression_free(expression_type *expression) {
    for (size_t i = 0; i < expression->term_count; i++) {
        free(expression->terms[i].faces);
    }
    free(expression->terms);
    free(expression->nodes);
    free(expression->text);
    *expression = (expression_type){0};
}

bool condition_holds(condition_type condition, int64_t value) {
    int64_t holds = 0;
    condition.relation->apply(value, condition.value, &holds);
    return holds != 0;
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

int term_kept(const term_type *term) {
    return term->count - term->drop_lowest - term->drop_highest;
}

bool term_is_numbered(const term_type *term) {
    return term->total_weight == term->face_count && term->faces[0].value == 1 &&
           term->faces[term->face_count - 1].value == (int64_t)term->face_count;
}

bool term_is_plain(const term_type *term) {
    return term_is_numbered(term) && term->reroll_count == 0 && term->explosion == EXPLOSION_NONE &&
           term_kept(term) == term->count && !term->is_counted;
}

/* The first face whose value, or else whose `end`, is at least this. At worst, the last. */
static const face_type *search_faces(const term_type *term, int64_t least, bool is_by_value) {
    const face_type *low = term->faces;
    for (const face_type *high = low + term->face_count - 1; low < high;) {
        const face_type *middle = low + (high - low) / 2;
        if ((is_by_value ? middle->value : middle->end) < least) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int64_t term_face(const term_type *term, uint32_t draw) {
    bool is_even = term->total_weight == term->face_count;
    return is_even ? term->faces[draw].value : search_faces(term, draw + 1, false)->value;
}

bool term_find_face(const term_type *term, int64_t value, uint32_t *draw) {
    const face_type *face = search_faces(term, value, true);
    *draw = face->end - face->weight;
    return face->value == value;
}

int64_t term_score(const term_type *term, int64_t value) {
    return term->is_counted ? condition_holds(term->counts, value) : value;
}
