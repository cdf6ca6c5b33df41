#include "boxcars/core/shape.h"

#include "boxcars/support/memory.h"

#include <math.h>

/* Rough figures for a recent desktop computer. Being out by a factor of two does no harm. */
static const double SECONDS_PER_CALL = 12e-9;
static const double SECONDS_PER_LIMB = 0.8e-9;
static const double SECONDS_PER_LOOKUP = 20e-9;
static const double SECONDS_PER_PACKED_BYTE = 25e-9;
static const double BYTES_PER_TOTAL = 64;
static const double PACKED_COPIES = 7;
static const double MOST_SLOTS = 4.0 * WEIGHTS_MOST_TOTALS;

shape_type shape_of(const weights_type *weights) {
    shape_type shape = {.lowest = weights->totals[0],
                        .highest = weights->totals[weights->length - 1],
                        .stride = totals_stride(weights->totals, weights->length),
                        .count = (double)weights->length,
                        .runs = 1};
    size_t limbs = mpz_size(weights->ways[0]);
    for (size_t i = 1; i < weights->length; i++) {
        limbs = LARGER(limbs, mpz_size(weights->ways[i]));
        shape.runs += totals_distance(weights->totals[i - 1], weights->totals[i]) != shape.stride ||
                      mpz_cmp(weights->ways[i - 1], weights->ways[i]) != 0;
    }
    shape.bits = (double)limbs * GMP_NUMB_BITS - GMP_NUMB_BITS / 2.0;
    if (limbs == 1) {
        shape.bits = (double)mpz_sizeinbase(weights->ways[weights->length / 2], 2);
    }
    return shape;
}

double shape_slots(shape_type shape) {
    uint64_t steps = totals_distance(shape.lowest, shape.highest) / LARGER(shape.stride, 1);
    return (double)steps + 1;
}

double shape_bytes(shape_type shape) {
    return shape.count * (BYTES_PER_TOTAL + shape.bits / 8);
}

shape_type shape_sum(shape_type a, shape_type b) {
    shape_type sum = {.lowest = a.lowest + b.lowest,
                      .highest = a.highest + b.highest,
                      .stride = totals_common_stride(a.stride, b.stride),
                      .bits = a.bits + b.bits};
    sum.count = sum.runs = fmin(shape_slots(sum), a.count * b.count);
    return sum;
}

shape_type shape_repeated(shape_type shape, int times) {
    if (times == 1) {
        return shape;
    }
    shape_type sum = {.lowest = shape.lowest * times,
                      .highest = shape.highest * times,
                      .stride = shape.stride,
                      .bits = shape.bits * times};
    double slots = shape_slots(sum);
    double handfuls = 1; /* sets of faces, order ignored */
    for (int i = 1; i <= times && handfuls < slots; i++) {
        handfuls *= (shape.count - 1 + i) / i;
    }
    sum.count = sum.runs = fmin(slots, round(handfuls));
    return sum;
}

double shape_step_seconds(double bits, double other_bits) {
    double longer = fmax(bits, other_bits) / 64 + 1;
    double shorter = floor(fmin(bits, other_bits) / 64) + 1;
    /* Past about 30 limbs GMP does better than long multiplication. */
    return SECONDS_PER_CALL + SECONDS_PER_LIMB * longer * fmin(shorter, sqrt(30 * shorter));
}

cost_type shape_cost_of_pairs(shape_type a, shape_type b, shape_type result) {
    result.count = fmin(result.count, WEIGHTS_MOST_TOTALS);
    double lookup = SECONDS_PER_LOOKUP * (result.count > 1e5 ? 4 : 1); /* beyond the cache */
    return (cost_type){METHOD_PAIRS,
                       a.count * b.count * (lookup + shape_step_seconds(a.bits, b.bits)),
                       shape_bytes(result) + result.count * BYTES_PER_TOTAL};
}

static cost_type cheaper(cost_type cost, cost_type other) {
    return other.bytes <= SHAPE_MOST_BYTES && other.seconds < cost.seconds ? other : cost;
}

cost_type shape_cost_of_sum(shape_type a, shape_type b) {
    shape_type sum = shape_sum(a, b);
    cost_type best = shape_cost_of_pairs(a, b, sum);
    sum.count = shape_slots(sum);
    if (sum.count > MOST_SLOTS) {
        return best;
    }
    double edges = 2 * (b.stride == sum.stride ? b.runs : b.count);
    double window_seconds = a.count * edges * shape_step_seconds(a.bits, b.bits) +
                            sum.count * shape_step_seconds(sum.bits, 1);
    best = cheaper(best, (cost_type){METHOD_RUNS, window_seconds, shape_bytes(sum)});
    double packed = sum.count * (sum.bits / 8 + 8);
    return cheaper(best,
                   (cost_type){METHOD_PACKED, packed * SECONDS_PER_PACKED_BYTE + sum.count * 1e-7,
                               packed * PACKED_COPIES});
}

cost_type shape_cost_of_repeating(shape_type shape, int times) {
    shape_type sum = shape_repeated(shape, times);
    cost_type best = shape_cost_of_sum(shape_repeated(shape, (times + 1) / 2), shape);
    best.seconds *= 1.5 * (times - 1);
    best.bytes = fmax(best.bytes, 2 * shape_bytes(sum));
    double slots = shape_slots(sum);
    if (slots > MOST_SLOTS) {
        return best;
    }
    double terms = fmin(4 * shape.runs, shape_slots(shape)) + 3;
    double seconds = terms * (slots * 2 * SECONDS_PER_CALL +
                              sum.count * shape_step_seconds(sum.bits, shape.bits));
    return cheaper(best, (cost_type){METHOD_RECURRENCE, seconds,
                                     shape_bytes(sum) + (slots - sum.count) * BYTES_PER_TOTAL});
}
