#include "boxcars/core/odds/estimate.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>

/* To get memory from the system, fill it, and read it once more for the mean and the chances. */
static const double SECONDS_PER_NEW_BYTE = 2e-9;

/* Faces that are counted fall into those below a value, at it and above it. */
static const double MOST_COUNTED_FACES = 3;

static void spend(part_estimate_type *estimate, cost_type cost, double times) {
    estimate->cost.seconds += cost.seconds * times;
    estimate->cost.bytes = fmax(estimate->cost.bytes, cost.bytes);
}

static bool survives_rerolls(const term_type *term, int64_t value) {
    for (int i = 0; i < term->reroll_count; i++) {
        if (!term->rerolls[i].is_once && condition_holds(term->rerolls[i].condition, value)) {
            return false;
        }
    }
    return true;
}

/* The faces that can stay on the table; or only those of them that explode. */
static bounds_type bounds_of_faces(const term_type *term, bool only_exploding) {
    bounds_type bounds = {.bits = log2(term->total_weight)};
    const face_type *previous = NULL;
    for (const face_type *face = term->faces; face < term->faces + term->face_count; face++) {
        if (!survives_rerolls(term, face->value) ||
            (only_exploding && !condition_holds(term->explodes_on, face->value))) {
            continue;
        }
        if (previous == NULL) {
            bounds.lowest = face->value;
        } else {
            bounds.stride =
                totals_common_stride(bounds.stride, totals_distance(previous->value, face->value));
        }
        if (previous == NULL || previous->weight != face->weight ||
            totals_distance(previous->value, face->value) != bounds.stride) {
            bounds.runs++;
        }
        bounds.highest = face->value;
        bounds.count++;
        previous = face;
    }
    for (int i = 0; i < term->reroll_count; i++) {
        if (term->rerolls[i].is_once) {
            bounds.bits *= 2;
            bounds.runs += 2;
        }
    }
    return bounds;
}

static bounds_type bounds_of_count(int64_t highest, double bits) {
    double count = (double)highest + 1;
    return (bounds_type){0, highest, 1, count, count, .bits = bits};
}

static bool estimate_explosion(const term_type *term, part_estimate_type *estimate) {
    bounds_type faces = estimate->bounds;
    bounds_type exploding = bounds_of_faces(term, true);
    int rolls = term->depth + 1;
    if (term->explosion == EXPLOSION_SEPARATE && term->is_counted) {
        estimate->bounds = bounds_of_count(rolls, faces.bits * rolls);
        return true;
    }
    if (!bounds_times_fit(faces, rolls)) {
        return false;
    }
    bounds_type chain = {.lowest = faces.lowest + SMALLER(exploding.lowest * term->depth, 0),
                         .highest = faces.highest + LARGER(exploding.highest * term->depth, 0),
                         .stride =
                             totals_common_stride(faces.stride, (uint64_t)llabs(faces.lowest)),
                         .bits = faces.bits * rolls};
    double prefixes = 1;
    for (int extra = 1; extra <= term->depth; extra++) {
        prefixes += bounds_of_repeating(exploding, extra).count;
    }
    chain.count = fmin(bounds_slots(chain), prefixes * faces.count);
    chain.runs = fmin(chain.count, prefixes * faces.runs + 1);
    if (term->depth > 0) {
        bounds_type shorter = faces;
        shorter.count = shorter.runs = chain.count / 2;
        shorter.bits = chain.bits / 2;
        spend(estimate, cost_of_sum(shorter, exploding), 3.0 * term->depth);
    }
    spend(estimate, (cost_type){.bytes = 2 * bounds_bytes(chain)}, 1);
    estimate->bounds = chain;
    /* Chains of different lengths overlap, unless an explosion adds more than any face can undo. */
    bool are_apart = exploding.lowest > 0 &&
                     (uint64_t)exploding.lowest > totals_distance(faces.lowest, faces.highest);
    estimate->fewest += term->depth * fmax(exploding.count - 1,
                                           are_apart && exploding.count == 1 ? faces.count - 1 : 0);
    return true;
}

bool estimate_pool(const term_type *term, part_estimate_type *estimate) {
    bounds_type scores = estimate->bounds;
    double faces = scores.count;
    if (term->is_counted && term->explosion != EXPLOSION_SEPARATE) {
        scores = bounds_of_count(1, scores.bits);
        faces = fmin(faces, MOST_COUNTED_FACES);
    }
    bounds_find_addends(&scores, term);
    if (!bounds_times_fit(scores, term_kept(term))) {
        return false;
    }
    /* Adding sets of a and b totals gives at least a + b - 1. */
    estimate->fewest = term->is_counted ? 1 : (estimate->fewest - 1) * term_kept(term) + 1;
    if (term_kept(term) < term->count) {
        spend(estimate, cost_of_keeping(term, scores, faces), 1);
    } else if (term->count > 1) {
        spend(estimate, cost_of_repeating(scores, term->count), 1);
    }
    estimate->bounds = bounds_of_repeating(scores, term_kept(term));
    estimate->bounds.bits = scores.bits * term->count;
    return true;
}

bool estimate_term(const term_type *term, part_estimate_type *estimate) {
    estimate->bounds = bounds_of_faces(term, false);
    estimate->fewest = estimate->bounds.count;
    return (term->explosion == EXPLOSION_NONE || estimate_explosion(term, estimate)) &&
           estimate_pool(term, estimate);
}

static void estimate_sum(const part_estimate_type *a, part_estimate_type b, bool subtracts,
                         part_estimate_type *estimate) {
    b.bounds = subtracts ? bounds_of_negative(b.bounds) : b.bounds;
    cost_type cost = cost_of_sum(a->bounds, b.bounds);
    cost_type swapped = cost_of_sum(b.bounds, a->bounds);
    spend(estimate, swapped.seconds < cost.seconds ? swapped : cost, 1);
    estimate->bounds = bounds_of_sum(a->bounds, b.bounds);
    estimate->fewest = a->fewest + b.fewest - 1;
}

bool estimate_operation(const operation_type *operation, const part_estimate_type *a,
                        const part_estimate_type *b, part_estimate_type *estimate) {
    range_type range;
    if (!operation->range(operation, (range_type){a->bounds.lowest, a->bounds.highest},
                          (range_type){b->bounds.lowest, b->bounds.highest}, &range) ||
        range.lowest == INT64_MIN) {
        return false;
    }
    bool is_binary = operation->operands == 2;
    double most = a->bounds.count + (is_binary ? b->bounds.count : 0);
    bounds_type *bounds = &estimate->bounds;
    *bounds = (bounds_type){range.lowest, range.highest, 1,
                            .bits = a->bounds.bits + (is_binary ? b->bounds.bits : 0)};
    estimate->fewest = 1;
    switch (operation->method) {
    case ODDS_BY_ADDING:
    case ODDS_BY_SUBTRACTING:
        estimate_sum(a, *b, operation->method == ODDS_BY_SUBTRACTING, estimate);
        return true;
    case ODDS_BY_PAIRS:
        if (is_binary) {
            bounds->count = bounds->runs =
                fmin(bounds_slots(*bounds), a->bounds.count * b->bounds.count);
            spend(estimate, cost_of_pairs(a->bounds, b->bounds, *bounds), 1);
            return true;
        }
        break;
    case ODDS_BY_CONTEST:
    case ODDS_BY_NEGATING:
    case ODDS_BY_LOWER:
    case ODDS_BY_HIGHER:
        break;
    }
    /* Any other operation makes one pass over its operands. */
    bounds->count = bounds->runs = fmin(bounds_slots(*bounds), most);
    estimate->cost.seconds = most * cost_step_seconds(a->bounds.bits, b->bounds.bits);
    return true;
}

bool estimate_refuse_totals(const expression_type *expression, const node_type *node,
                            problem_type *problem) {
    return expression_fail(
        expression, node->offset, problem,
        "This has too many possible totals. The most is %s, so use fewer or smaller dice.",
        number_grouped(METER_MOST_ROWS).text);
}

bool estimate_refuse_size(const expression_type *expression, const node_type *node,
                          problem_type *problem) {
    return expression_fail(expression, node->offset, problem,
                           "A total here could be too large. The most, either side of 0, is %s.",
                           number_grouped(INT64_MAX).text);
}

static bool estimate_node(const expression_type *expression, size_t index,
                          part_estimate_type *estimates, problem_type *problem) {
    const node_type *node = &expression->nodes[index];
    part_estimate_type *estimate = &estimates[index];
    bool fits = true;
    if (node->kind == NODE_NUMBER) {
        *estimate = (part_estimate_type){
            .bounds = {node->number, node->number, 0, .count = 1, .runs = 1}, .fewest = 1};
    } else if (node->kind == NODE_DICE) {
        fits = estimate_term(&expression->terms[node->term], estimate);
    } else {
        fits = estimate_operation(node->operation, &estimates[node->left], &estimates[node->right],
                                  estimate);
    }
    /* INT64_MIN is left out because it has no negative. */
    if (!fits || estimate->bounds.lowest == INT64_MIN) {
        return estimate_refuse_size(expression, node, problem);
    }
    /* Where there may be gaps, only the calculation can tell, and it checks as it goes. */
    if (estimate->fewest > METER_MOST_ROWS) {
        return estimate_refuse_totals(expression, node, problem);
    }
    estimate->bounds.count = fmin(estimate->bounds.count, METER_MOST_ROWS);
    return true;
}

bool estimate_expression(const expression_type *expression, estimate_type *estimate,
                         double *node_seconds, problem_type *problem) {
    part_estimate_type *estimates = memory_allocate(expression->node_count, sizeof *estimates);
    *estimate = (estimate_type){0};
    bool is_good = true;
    for (size_t i = 0; i < expression->node_count && expression->is_plain && is_good; i++) {
        const node_type *node = &expression->nodes[i];
        is_good = estimate_node(expression, i, estimates, problem);
        double bytes = bounds_bytes(estimates[i].bounds);
        double seconds = estimates[i].cost.seconds + bytes * SECONDS_PER_NEW_BYTE;
        estimate->seconds += seconds;
        estimate->peak_bytes =
            fmax(estimate->peak_bytes, estimate->kept_bytes + fmax(bytes, estimates[i].cost.bytes));
        estimate->kept_bytes += bytes;
        if (node->kind == NODE_OPERATION) {
            estimate->kept_bytes -= bounds_bytes(estimates[node->left].bounds);
        }
        if (node->kind == NODE_OPERATION && node->operation->operands == 2) {
            estimate->kept_bytes -= bounds_bytes(estimates[node->right].bounds);
        }
        if (node_seconds != NULL) {
            node_seconds[i] = seconds;
        }
    }
    free(estimates);
    return is_good && meter_allows_alone(*estimate, expression->text, problem);
}
