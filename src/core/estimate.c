#include "boxcars/core/estimate.h"

#include "boxcars/core/shape.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>

/* What is known of one node. Its number of totals lies between `fewest` and the shape's count. */
typedef struct {
    shape_type shape;
    double fewest;
    cost_type cost;
} survey_type;

static void spend(survey_type *survey, cost_type cost, double times) {
    survey->cost.seconds += cost.seconds * times;
    survey->cost.bytes = fmax(survey->cost.bytes, cost.bytes);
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
static shape_type shape_of_faces(const term_type *term, bool only_exploding) {
    shape_type shape = {.bits = log2(term->total_weight)};
    const face_type *previous = NULL;
    for (const face_type *face = term->faces; face < term->faces + term->face_count; face++) {
        if (!survives_rerolls(term, face->value) ||
            (only_exploding && !condition_holds(term->explodes_on, face->value))) {
            continue;
        }
        if (previous == NULL) {
            shape.lowest = face->value;
        } else {
            shape.stride =
                totals_common_stride(shape.stride, totals_distance(previous->value, face->value));
        }
        shape.runs += previous == NULL || previous->weight != face->weight ||
                      totals_distance(previous->value, face->value) != shape.stride;
        shape.highest = face->value;
        shape.count++;
        previous = face;
    }
    for (int i = 0; i < term->reroll_count; i++) {
        if (term->rerolls[i].is_once) {
            shape.bits *= 2;
            shape.runs += 2;
        }
    }
    return shape;
}

static shape_type shape_of_count(int64_t highest, double bits) {
    double count = (double)highest + 1;
    return (shape_type){0, highest, 1, count, count, bits};
}

static bool times_fit(shape_type shape, int times) {
    int64_t product = 0;
    return !__builtin_mul_overflow(shape.lowest, times, &product) &&
           !__builtin_mul_overflow(shape.highest, times, &product);
}

static bool survey_explosion(const term_type *term, survey_type *survey) {
    shape_type faces = survey->shape;
    shape_type exploding = shape_of_faces(term, true);
    int rolls = term->depth + 1;
    if (term->explosion == EXPLOSION_SEPARATE && term->is_counted) {
        survey->shape = shape_of_count(rolls, faces.bits * rolls);
        return true;
    }
    if (!times_fit(faces, rolls)) {
        return false;
    }
    shape_type chain = {.lowest = faces.lowest + SMALLER(exploding.lowest * term->depth, 0),
                        .highest = faces.highest + LARGER(exploding.highest * term->depth, 0),
                        .stride = totals_common_stride(faces.stride, (uint64_t)llabs(faces.lowest)),
                        .bits = faces.bits * rolls};
    double prefixes = 1;
    for (int extra = 1; extra <= term->depth; extra++) {
        prefixes += shape_repeated(exploding, extra).count;
    }
    chain.count = fmin(shape_slots(chain), prefixes * faces.count);
    chain.runs = fmin(chain.count, prefixes * (faces.runs + 1));
    if (term->depth > 0) {
        shape_type shorter = faces;
        shorter.count = shorter.runs = chain.count / 2;
        shorter.bits = chain.bits / 2;
        if (!times_fit(faces, 2)) {
            return false;
        }
        spend(survey, shape_cost_of_sum(shorter, exploding), 3.0 * term->depth);
    }
    spend(survey, (cost_type){.bytes = 2 * shape_bytes(chain)}, 1);
    survey->shape = chain;
    /* Chains of different lengths overlap, unless an explosion adds more than any face can undo. */
    bool are_apart = exploding.lowest > 0 &&
                     (uint64_t)exploding.lowest > totals_distance(faces.lowest, faces.highest);
    survey->fewest += term->depth * fmax(exploding.count - 1,
                                         are_apart && exploding.count == 1 ? faces.count - 1 : 0);
    return true;
}

static void survey_keep(const term_type *term, shape_type scores, double faces,
                        survey_type *survey) {
    int kept = term_kept(term);
    int skipped = SMALLER(term->drop_lowest, term->drop_highest);
    shape_type result = shape_repeated(scores, kept);
    result.bits = scores.bits * term->count;
    /* On average, half of the dice have been added and half of the faces are in play. */
    shape_type partial = shape_repeated(scores, (kept + 1) / 2);
    partial.bits = result.bits * 0.75;
    double wanted = skipped + kept;
    double tails = (wanted + 20) * 4 * shape_step_seconds(result.bits, scores.bits);
    spend(survey, (cost_type){.seconds = tails + result.count * 1e-8}, faces);
    if (skipped > 0) {
        double step = shape_step_seconds(result.bits / 3, result.bits / 6) + 1e-8;
        double merges = wanted * skipped + (double)kept * kept / 2 * (partial.count / 3 + 1);
        spend(survey, (cost_type){.seconds = merges * step, .bytes = wanted * shape_bytes(partial)},
              faces);
    } else if (kept > 1) {
        cost_type step = shape_cost_of_sum(partial, scores);
        step.seconds += scores.count * 3e-8;
        step.bytes = fmax(step.bytes, 3 * shape_bytes(result));
        spend(survey, step, faces * (kept - 1) * 0.6);
    }
    survey->shape = result;
}

/* Each survey returns false if a total could pass 64 bits. */
static bool survey_term(const term_type *term, survey_type *survey) {
    survey->shape = shape_of_faces(term, false);
    survey->fewest = survey->shape.count;
    if (term->explosion != EXPLOSION_NONE && !survey_explosion(term, survey)) {
        return false;
    }
    shape_type scores = survey->shape;
    if (term->is_counted && term->explosion != EXPLOSION_SEPARATE) {
        scores = shape_of_count(1, scores.bits);
    }
    if (!times_fit(scores, term_kept(term))) {
        return false;
    }
    /* Adding sets of a and b totals gives at least a + b - 1. */
    survey->fewest = term->is_counted ? 1 : (survey->fewest - 1) * term_kept(term) + 1;
    if (term_kept(term) < term->count) {
        survey_keep(term, scores, survey->shape.count, survey);
        return true;
    }
    if (term->count > 1) {
        spend(survey, shape_cost_of_repeating(scores, term->count), 1);
    }
    survey->shape = shape_repeated(scores, term->count);
    return true;
}

/* Every operation has its extremes at the ends of its operands, or beside zero. */
static bool find_extremes(const node_type *node, shape_type a, shape_type b, shape_type *result) {
    const int64_t lefts[] = {a.lowest, a.highest, CLAMPED(0, a.lowest, a.highest)};
    const int64_t rights[] = {b.lowest, b.highest, CLAMPED(-1, b.lowest, b.highest),
                              CLAMPED(1, b.lowest, b.highest)};
    result->lowest = INT64_MAX;
    result->highest = INT64_MIN;
    for (size_t i = 0; i < LENGTH_OF(lefts); i++) {
        for (size_t j = 0; j < LENGTH_OF(rights); j++) {
            int64_t total = 0;
            bool divides_by_zero = node->operation == OPERATION_DIVIDE && rights[j] == 0;
            /* INT64_MIN is left out because it has no negative. */
            if (!divides_by_zero &&
                (!node_apply(node, lefts[i], rights[j], &total) || total == INT64_MIN)) {
                return false;
            }
            result->lowest = SMALLER(result->lowest, total);
            result->highest = LARGER(result->highest, total);
        }
    }
    return true;
}

static void survey_sum(const survey_type *a, survey_type b, bool subtracts, survey_type *survey) {
    if (subtracts) {
        int64_t lowest = -b.shape.highest;
        b.shape.highest = -b.shape.lowest;
        b.shape.lowest = lowest;
    }
    cost_type cost = shape_cost_of_sum(a->shape, b.shape);
    cost_type swapped = shape_cost_of_sum(b.shape, a->shape);
    spend(survey, swapped.seconds < cost.seconds ? swapped : cost, 1);
    survey->shape = shape_sum(a->shape, b.shape);
    survey->fewest = a->fewest + b.fewest - 1;
}

static bool survey_operation(const node_type *node, const survey_type *a, const survey_type *b,
                             survey_type *survey) {
    shape_type *shape = &survey->shape;
    *shape = (shape_type){.stride = 1, .bits = a->shape.bits + b->shape.bits};
    if (!find_extremes(node, a->shape, b->shape, shape)) {
        return false;
    }
    double most = a->shape.count + b->shape.count;
    survey->fewest = 1;
    switch (node->operation) {
    case OPERATION_ADD:
    case OPERATION_SUBTRACT:
        survey_sum(a, *b, node->operation == OPERATION_SUBTRACT, survey);
        return true;
    case OPERATION_MULTIPLY:
    case OPERATION_DIVIDE:
        shape->count = shape->runs = fmin(shape_slots(*shape), a->shape.count * b->shape.count);
        spend(survey, shape_cost_of_pairs(a->shape, b->shape, *shape), 1);
        return true;
    case OPERATION_COMPARE:
        *shape = shape_of_count(1, shape->bits);
        break;
    case OPERATION_NEGATE:
    case OPERATION_ABSOLUTE:
        shape->bits = a->shape.bits;
        most = a->shape.count;
        break;
    default:
        break;
    }
    shape->count = shape->runs = fmin(shape_slots(*shape), most);
    survey->cost.seconds = most * shape_step_seconds(a->shape.bits, b->shape.bits);
    return true;
}

bool estimate_refuse_totals(const expression_type *expression, const node_type *node,
                            problem_type *problem) {
    problem_input(
        problem, "This has too many possible totals. The most is %s, so use fewer or smaller dice.",
        number_grouped(WEIGHTS_MOST_TOTALS).text);
    return problem_point_at(problem, expression->text, node->offset);
}

static bool survey_node(const expression_type *expression, size_t index, survey_type *surveys,
                        problem_type *problem) {
    const node_type *node = &expression->nodes[index];
    survey_type *survey = &surveys[index];
    bool fits = true;
    if (node->operation == OPERATION_NUMBER) {
        *survey = (survey_type){.shape = {node->number, node->number, 0, 1, 1, 0}, .fewest = 1};
    } else if (node->operation == OPERATION_DICE) {
        fits = survey_term(&expression->terms[node->term], survey);
    } else {
        fits = survey_operation(node, &surveys[node->left], &surveys[node->right], survey);
    }
    if (!fits || survey->shape.lowest == INT64_MIN) {
        problem_input(problem,
                      "A total here could be too large. The most, either side of 0, is %s.",
                      number_grouped(INT64_MAX).text);
        return problem_point_at(problem, expression->text, node->offset);
    }
    /* Where there may be gaps, only the calculation can tell, and it checks as it goes. */
    if (survey->fewest > WEIGHTS_MOST_TOTALS) {
        return estimate_refuse_totals(expression, node, problem);
    }
    survey->shape.count = fmin(survey->shape.count, WEIGHTS_MOST_TOTALS);
    return true;
}

bool estimate_check(const estimate_type *estimate, const char *dice, problem_type *problem) {
    if (estimate->peak_bytes > SHAPE_MOST_BYTES) {
        return problem_input(
            problem,
            "The exact odds of %s would need about %s GiB of memory, and must stay "
            "inside 1 GiB with room to spare. Use fewer or smaller dice.",
            text_excerpt(dice).text, number_decimal(estimate->peak_bytes / (1 << 30), 1).text);
    }
    return estimate->seconds <= SHAPE_MOST_SECONDS ||
           problem_input(problem,
                         "The exact odds of %s would take about %s seconds, and the most is %.0f. "
                         "Use fewer or smaller dice.",
                         text_excerpt(dice).text, number_decimal(ceil(estimate->seconds), 0).text,
                         SHAPE_MOST_SECONDS);
}

bool estimate_expression(const expression_type *expression, estimate_type *estimate,
                         double *node_seconds, problem_type *problem) {
    survey_type *surveys = memory_allocate(expression->node_count, sizeof *surveys);
    *estimate = (estimate_type){0};
    bool is_good = true;
    for (size_t i = 0; i < expression->node_count && is_good; i++) {
        const node_type *node = &expression->nodes[i];
        is_good = survey_node(expression, i, surveys, problem);
        double bytes = shape_bytes(surveys[i].shape);
        estimate->seconds += surveys[i].cost.seconds;
        estimate->peak_bytes =
            fmax(estimate->peak_bytes, estimate->kept_bytes + fmax(bytes, surveys[i].cost.bytes));
        estimate->kept_bytes += bytes;
        if (node->operation > OPERATION_DICE) {
            estimate->kept_bytes -= shape_bytes(surveys[node->left].shape);
        }
        if (node_is_binary(node)) {
            estimate->kept_bytes -= shape_bytes(surveys[node->right].shape);
        }
        if (node_seconds != NULL) {
            node_seconds[i] = surveys[i].cost.seconds;
        }
    }
    free(surveys);
    return is_good && estimate_check(estimate, expression->text, problem);
}
