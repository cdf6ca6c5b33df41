#include "boxcars/core/odds/combine.h"

#include "boxcars/support/memory.h"

#include <string.h>

static size_t slot_of(const weights_type *weights, size_t row, uint64_t stride) {
    uint64_t distance = totals_distance(weights->totals[0], weights->totals[row]);
    return (size_t)(stride <= 1 ? distance : distance / stride);
}

/* The polynomial times (1 - x), with slots for totals. Only the edges of runs are left: for a plain
 * die, +1 at its first face and -1 just past its last. */
static weights_type edges_of(const weights_type *weights, uint64_t stride) {
    weights_type edges = {0};
    mpz_t negative;
    mpz_init(negative);
    for (size_t row = 0; row < weights->length; row++) {
        int64_t slot = (int64_t)slot_of(weights, row, stride);
        mpz_neg(negative, weights->ways[row]);
        weights_add(&edges, slot, weights->ways[row]);
        if (mpz_sgn(edges.ways[edges.length - 1]) == 0) {
            edges.length--;
        }
        weights_add(&edges, slot + 1, negative);
    }
    mpz_clear(negative);
    return edges;
}

typedef void add_function(mpz_ptr sum, mpz_srcptr value, mpz_srcptr edge);

static void add_or_subtract(mpz_ptr sum, mpz_srcptr value, mpz_srcptr sign) {
    if (mpz_sgn(sign) > 0) {
        mpz_add(sum, sum, value);
    } else {
        mpz_sub(sum, sum, value);
    }
}

/* The edges of every plain die are 1 and -1, for which adding is twice as fast as multiplying. */
static add_function *way_to_add(mpz_srcptr edge) {
    return mpz_cmpabs_ui(edge, 1) == 0 ? add_or_subtract : mpz_addmul;
}

/* Multiplies by the edges of b; a running sum then divides the (1 - x) out again. */
static void sum_by_runs(weights_type *result, const weights_type *a, const weights_type *b,
                        uint64_t stride, meter_type *meter) {
    weights_type edges = edges_of(b, stride);
    for (size_t e = 0; e < edges.length && meter_is_going(meter); e++) {
        add_function *add = way_to_add(edges.ways[e]);
        double price = cost_row_seconds(a, edges.ways[e]);
        for (size_t row = 0; row < a->length && meter_advance(meter, price, e, edges.length);
             row++) {
            size_t slot = slot_of(a, row, stride) + (size_t)edges.totals[e];
            if (slot < result->length) {
                add(result->ways[slot], a->ways[row], edges.ways[e]);
            }
        }
    }
    double addition = cost_step_seconds((double)mpz_sizeinbase(weights_typical(a), 2), 0);
    for (size_t slot = 1; slot < result->length && meter_advance(meter, addition, 1, 1); slot++) {
        if (mpz_sgn(result->ways[slot - 1]) != 0) { /* adding 0 would allocate for every gap */
            mpz_add(result->ways[slot], result->ways[slot], result->ways[slot - 1]);
        }
    }
    weights_free(&edges);
}

static void pack(mpz_t packed, const weights_type *weights, uint64_t stride, size_t slot_limbs) {
    size_t limbs = (slot_of(weights, weights->length - 1, stride) + 1) * slot_limbs;
    mp_limb_t *digits = mpz_limbs_write(packed, (mp_size_t)limbs);
    memset(digits, 0, limbs * sizeof *digits);
    for (size_t row = 0; row < weights->length; row++) {
        memcpy(digits + slot_of(weights, row, stride) * slot_limbs,
               mpz_limbs_read(weights->ways[row]), mpz_size(weights->ways[row]) * sizeof *digits);
    }
    mpz_limbs_finish(packed, (mp_size_t)limbs);
}

/* Kronecker substitution: with slots wide enough that nothing carries, the digits of the product
 * are the weights of the sum. */
static void sum_by_packing(weights_type *result, const weights_type *a, const weights_type *b,
                           uint64_t stride, meter_type *meter) {
    mpz_t product, other;
    mpz_inits(product, other, NULL);
    weights_sum(a, product);
    weights_sum(b, other);
    mpz_mul(product, product, other);
    size_t slot_limbs = mpz_size(product);
    double copying = cost_step_seconds((double)mpz_sizeinbase(product, 2), 0);
    pack(product, a, stride, slot_limbs);
    pack(other, b, stride, slot_limbs);
    mpz_mul(product, product, other);
    for (size_t slot = 0; slot < result->length && meter_advance(meter, copying, 1, 1); slot++) {
        size_t first = slot * slot_limbs;
        mpz_import(result->ways[slot], SMALLER(slot_limbs, mpz_size(product) - first), -1,
                   sizeof(mp_limb_t), 0, 0, mpz_limbs_read(product) + first);
    }
    mpz_clears(product, other, NULL);
}

static bool sum_by_shifts(weights_type *result, const weights_type *a, const weights_type *b,
                          meter_type *meter) {
    portion_type whole = meter->portion;
    result->length = 0;
    for (size_t row = 0; meter_step(meter, whole, row, b->length); row++) {
        combine_merge(result, a, b->totals[row], b->ways[row], meter);
        meter_allows_rows(meter, result->length);
    }
    return meter_is_going(meter);
}

bool combine_sum(weights_type *result, const weights_type *a, const weights_type *b,
                 meter_type *meter) {
    bounds_type first = bounds_of(a);
    bounds_type second = bounds_of(b);
    cost_type cost = cost_of_sum(first, second);
    if (cost_of_sum(second, first).seconds < cost.seconds) {
        return combine_sum(result, b, a, meter);
    }
    if (cost.method == METHOD_PAIRS) {
        return combine_pairs(result, operations_find("+"), a, b, meter);
    }
    if (cost.method == METHOD_SHIFTS) {
        return sum_by_shifts(result, a, b, meter);
    }
    bounds_type sum = bounds_of_sum(first, second);
    weights_lay_out(result, sum.lowest, sum.stride, (size_t)bounds_slots(sum));
    if (cost.method == METHOD_RUNS) {
        sum_by_runs(result, a, b, sum.stride, meter);
    } else if (meter_allows_allocating(meter, cost.bytes) && meter_spend(meter, cost.seconds)) {
        /* GMP cannot be stopped half way, so the whole product has been paid for first. */
        sum_by_packing(result, a, b, sum.stride, meter);
    }
    return meter_allows_rows(meter, weights_compact(result));
}

bool combine_merge(weights_type *sum, const weights_type *part, int64_t shift, const mpz_t factor,
                   meter_type *meter) {
    if (meter_is_going(meter)) {
        weights_merge(sum, part, shift, factor);
    }
    return meter_spend(meter, cost_merge_seconds(sum, part, factor));
}

/* For n dice with polynomial P and edges Q = (1 - x) P, differentiating A = P^n gives
 *
 *     (1 - x) Q A' = n ((1 - x) Q' + Q) A.
 *
 * The powers of x must agree, so k Q[0] A[k] is the sum over j > 0 of A[k - j] times
 *
 *     (j (n + 1) - k) Q[j] - (j (n + 1) - k - 2n) Q[j - 1].
 *
 * A plain die has two edges, which leaves three terms however many sides it has. */
static bool repeat_by_recurrence(weights_type *result, const weights_type *die, bounds_type bounds,
                                 int times, meter_type *meter) {
    weights_type edges = edges_of(die, bounds.stride);
    mpz_t *ways = result->ways;
    mpz_t factor, sum;
    mpz_inits(factor, sum, NULL);
    mpz_pow_ui(ways[0], die->ways[0], (unsigned long)times);
    long length = (long)result->length;
    /* Each edge takes two steps, on weights that have about half of their greatest length. */
    double price =
        2 * (double)edges.length * cost_step_seconds(times * bounds.bits / 2, bounds.bits);
    for (long k = 1; k < length && meter_advance(meter, price, (size_t)k, result->length); k++) {
        mpz_set_ui(sum, 0);
        for (size_t e = 0; e < edges.length && edges.totals[e] <= k; e++) {
            long j = (long)edges.totals[e];
            if (j > 0) {
                mpz_mul_si(factor, edges.ways[e], j * (times + 1) - k);
                mpz_addmul(sum, factor, ways[k - j]);
            }
            if (j < k) {
                mpz_mul_si(factor, edges.ways[e], (j + 1) * (times + 1) - k - 2L * times);
                mpz_submul(sum, factor, ways[k - j - 1]);
            }
        }
        mpz_mul_si(factor, edges.ways[0], k);
        mpz_divexact(ways[k], sum, factor);
    }
    mpz_clears(factor, sum, NULL);
    weights_free(&edges);
    return meter_allows_rows(meter, weights_compact(result));
}

bool combine_repeated(weights_type *result, const weights_type *die, bounds_type bounds, int times,
                      meter_type *meter) {
    if (cost_of_repeating(bounds, times).method == METHOD_RECURRENCE) {
        bounds_type sum = bounds_of_repeating(bounds, times);
        weights_lay_out(result, sum.lowest, sum.stride, (size_t)bounds_slots(sum));
        return repeat_by_recurrence(result, die, bounds, times, meter);
    }
    weights_lay_out(result, 0, 0, 1);
    mpz_set_ui(result->ways[0], 1);
    weights_type next = {0};
    portion_type whole = meter->portion;
    for (size_t done = 0; meter_growing_step(meter, whole, done, (size_t)times); done++) {
        combine_sum(&next, result, die, meter);
        weights_swap(result, &next);
    }
    weights_free(&next);
    return meter_is_going(meter);
}
