#include "boxcars/core/odds/rules/leaves.h"

#include "boxcars/core/odds/estimate.h"
#include "boxcars/core/odds/exact.h"
#include "boxcars/core/odds/rules/known.h"
#include "boxcars/support/memory.h"

#include <math.h>

/* Up to this many pairs, trying them all is quicker than choosing a method. */
enum { FEW_PAIRS = 2000 };

static const double WORTH_SHOWING_SECONDS = 0.05;

/* The weights of a sum grow with all of each part's ways, and not just with its largest. */
static part_estimate_type estimate_of(const weights_type *weights, const mpz_t all) {
    part_estimate_type estimate = {cost_bounds_of(weights), .fewest = (double)weights->length};
    long exponent = 0;
    double fraction = mpz_get_d_2exp(&exponent, all);
    estimate.bounds.bits = log2(fraction) + (double)exponent;
    return estimate;
}

/* Pays for a part before it is made, and returns whom it should tell of its progress. */
static progress_type *pay_for(calculation_type *calculation, size_t node,
                              const part_estimate_type *estimate, bool fits) {
    budget_type *budget = &calculation->budget;
    if (!fits || estimate->bounds.lowest == MISSING) {
        calculation->fault = (rule_fault_type){FAULT_OF_SIZE, .node = node};
        calculation_fail(calculation);
    } else if (estimate->fewest > CASES_MOST) {
        budget_stop(budget, STOP_CASES);
    } else {
        bounds_type bounds = estimate->bounds;
        bounds.count = SMALLER(bounds.count, CASES_MOST);
        double bytes = LARGER(estimate->cost.bytes / 2, cost_bytes(bounds));
        budget_hold(budget, bytes);
        budget_hold(budget, -bytes);
        budget_spend_ahead(budget, estimate->cost.seconds + 2e-6);
    }
    progress_start_part(budget->progress, budget->portion.start, budget->portion.length);
    return estimate->cost.seconds > WORTH_SHOWING_SECONDS ? budget->progress : NULL;
}

/* Frees the weights. */
static cases_type finish(calculation_type *calculation, weights_type *weights, bool is_whole) {
    budget_type *budget = &calculation->budget;
    if (!is_whole) {
        budget_stop(budget, progress_is_cancelled(budget->progress) ? STOP_CANCELLED : STOP_CASES);
        weights->length = 0;
    }
    cases_type cases = cases_from_weights(weights, budget);
    weights_free(weights);
    return cases;
}

cases_type leaves_total(calculation_type *calculation, size_t node, const term_type *term,
                        const cases_type *member) {
    weights_type total = {0};
    if (!calculation_is_going(calculation)) {
        return finish(calculation, &total, false);
    }
    weights_type members = member != NULL ? cases_to_weights(member) : (weights_type){0};
    part_estimate_type estimate =
        member != NULL ? estimate_of(&members, member->all) : (part_estimate_type){0};
    bool fits = (member != NULL ? estimate_pool : estimate_term)(term, &estimate);
    progress_type *progress = pay_for(calculation, node, &estimate, fits);
    bool is_whole = calculation_is_going(calculation) &&
                    (member != NULL ? exact_pool(&total, term, &members, progress)
                                    : exact_term(&total, term, progress));
    weights_free(&members);
    return finish(calculation, &total, is_whole);
}

static cases_type try_all_pairs(calculation_type *calculation, size_t node, const cases_type *left,
                                const cases_type *right) {
    bool is_binary = calculation->expression->nodes[node].operand_count == 2;
    cases_type cases = cases_make(1, &calculation->budget);
    mpz_set(cases.all, left->all);
    if (is_binary) {
        mpz_mul(cases.all, cases.all, right->all);
    }
    for (size_t i = 0; i < cases_count(left); i++) {
        for (size_t j = 0;
             j < (is_binary ? cases_count(right) : 1) && calculation_is_going(calculation); j++) {
            int64_t value =
                known_operation(calculation, node, *cases_row(left, i), *cases_row(right, j));
            if (value == MISSING) {
                calculation_fail(calculation);
            }
            cases_add(&cases, &value, left->ways[i], is_binary ? right->ways[j] : NULL);
        }
    }
    return cases;
}

cases_type leaves_operation(calculation_type *calculation, size_t node, const cases_type *left,
                            const cases_type *right) {
    const operation_type *operation = calculation->expression->nodes[node].operation;
    size_t shorter = SMALLER(cases_count(left), cases_count(right));
    size_t zero = 0;
    if (!calculation_is_going(calculation) || operation->operands == 1 || shorter == 1 ||
        shorter * LARGER(cases_count(left), cases_count(right)) <= FEW_PAIRS ||
        (operation->divides && tuple_set_find(&right->rows, &(int64_t){0}, &zero))) {
        return try_all_pairs(calculation, node, left, right);
    }
    weights_type a = cases_to_weights(left);
    weights_type b = cases_to_weights(right);
    weights_type result = {0};
    const part_estimate_type operands[] = {estimate_of(&a, left->all), estimate_of(&b, right->all)};
    part_estimate_type estimate = {0};
    bool fits = estimate_operation(operation, &operands[0], &operands[1], &estimate);
    progress_type *progress = pay_for(calculation, node, &estimate, fits);
    bool is_whole =
        calculation_is_going(calculation) && exact_operation(&result, operation, &a, &b, progress);
    weights_free(&a);
    weights_free(&b);
    return finish(calculation, &result, is_whole);
}
