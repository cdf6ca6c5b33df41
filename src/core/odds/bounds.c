#include "boxcars/core/odds/bounds.h"

#include "boxcars/core/odds/meter.h"
#include "boxcars/support/memory.h"

#include <math.h>
#include <stdlib.h>

static const double BYTES_PER_TOTAL = 64;
static const uint64_t SCRAMBLE = UINT64_C(0x9E3779B97F4A7C15);

bounds_type bounds_of(const weights_type *weights) {
    bounds_type bounds = {.lowest = weights->totals[0],
                          .highest = weights->totals[weights->length - 1],
                          .stride = totals_stride(weights->totals, weights->length),
                          .count = (double)weights->length,
                          .runs = 1};
    size_t longest = 0;
    for (size_t i = 1; i < weights->length; i++) {
        if (meter_words(weights->ways[i]) > meter_words(weights->ways[longest])) {
            longest = i;
        }
        bool has_gap = totals_distance(weights->totals[i - 1], weights->totals[i]) != bounds.stride;
        if (has_gap || mpz_cmp(weights->ways[i - 1], weights->ways[i]) != 0) {
            bounds.runs++;
        }
    }
    bounds.bits = (double)mpz_sizeinbase(weights->ways[longest], 2);
    return bounds;
}

bounds_type bounds_of_member(const term_type *term, const weights_type *member) {
    bounds_type bounds = bounds_of(member);
    /* The weights of a sum grow with all the ways of each part, and not just its largest weight. */
    bounds.bits = weights_sum_bits(member);
    bounds_find_addends(&bounds, term);
    return bounds;
}

static double steps_between(int64_t lowest, int64_t highest, uint64_t stride) {
    uint64_t steps = totals_distance(lowest, highest) / LARGER(stride, 1);
    return (double)steps;
}

double bounds_slots(bounds_type bounds) {
    return steps_between(bounds.lowest, bounds.highest, bounds.stride) + 1;
}

double bounds_bytes(bounds_type bounds) {
    return bounds.count * (BYTES_PER_TOTAL + bounds.bits / 8);
}

/* There are no more sums than slots, or than handfuls of values with their order ignored. */
static double most_sums(addend_type addend) {
    double slots = addend.steps * addend.picks + 1;
    double fewer = fmin(addend.values - 1, addend.picks);
    double more = fmax(addend.values - 1, addend.picks);
    double handfuls = 1;
    for (int i = 1; i <= fewer && handfuls < slots; i++) {
        handfuls *= (more + i) / i;
    }
    return fmin(slots, round(handfuls));
}

/* Splits the values wherever they are more than `gap` apart. A value is then the start of a cluster
 * plus a place within it, which are two addends. */
static void split(const int64_t *values, size_t count, uint64_t gap, double picks,
                  addend_type addends[2]) {
    int64_t start = values[0];
    uint64_t name = gap;
    uint64_t start_stride = 0;
    uint64_t place_stride = 0;
    uint64_t widest = 0;
    double clusters = 1;
    for (size_t i = 1; i < count; i++) {
        uint64_t distance = totals_distance(values[i - 1], values[i]);
        name = (name ^ (name >> 32) ^ distance) * SCRAMBLE;
        if (distance > gap) {
            start_stride = totals_common_stride(start_stride, totals_distance(start, values[i]));
            start = values[i];
            clusters++;
        } else {
            place_stride = totals_common_stride(place_stride, distance);
            widest = LARGER(widest, totals_distance(start, values[i]));
        }
    }
    uint64_t steps = widest / LARGER(place_stride, 1);
    addends[0] =
        (addend_type){name, clusters, steps_between(values[0], start, start_stride), picks};
    addends[1] = (addend_type){~name, (double)steps + 1, (double)steps, picks};
}

/* Returns false if the bounds have no place left for the addend. */
static bool add_addend(bounds_type *bounds, addend_type addend) {
    for (size_t i = 0; i < bounds->addend_count; i++) {
        if (addend.name != 0 && bounds->addends[i].name == addend.name) {
            bounds->addends[i].picks += addend.picks;
            return true;
        }
    }
    if (addend.values > 1 && bounds->addend_count == BOUNDS_MOST_ADDENDS) {
        return false;
    }
    if (addend.values > 1) {
        bounds->addends[bounds->addend_count++] = addend;
    }
    return true;
}

/* Adds the split that gives the fewest totals for so many members. */
static void add_best_split(bounds_type *member, const int64_t *values, size_t count, int picks,
                           int members) {
    uint64_t range = totals_distance(values[0], values[count - 1]);
    uint64_t best = 0;
    double fewest = INFINITY;
    addend_type addends[2];
    for (uint64_t gap = 0; gap <= range / 4 && range >= 2 * count; gap = 3 * gap + 1) {
        split(values, count, gap, (double)picks * members, addends);
        double sums = most_sums(addends[0]) * most_sums(addends[1]);
        best = sums < fewest ? gap : best;
        fewest = fmin(fewest, sums);
    }
    split(values, count, best, picks, addends);
    add_addend(member, addends[0]);
    add_addend(member, addends[1]);
}

/* A member is its last face and, for each extra roll that it may have, an exploding face or 0. */
void bounds_find_addends(bounds_type *member, const term_type *term) {
    if (term->face_count == 0 || term->is_counted) {
        return;
    }
    int64_t *values = memory_allocate(term->face_count + 1, sizeof *values);
    for (size_t i = 0; i < term->face_count; i++) {
        values[i] = term->faces[i].value;
    }
    add_best_split(member, values, term->face_count, 1, term->count);
    if (term->explosion != EXPLOSION_NONE) {
        size_t count = 0;
        for (size_t i = 0; i < term->face_count; i++) {
            if (values[i] != 0 && condition_holds(term->explodes_on, values[i])) {
                values[count++] = values[i];
            }
        }
        values[count++] = 0;
        qsort(values, count, sizeof *values, totals_compare);
        add_best_split(member, values, count, term->depth, term->count);
    }
    free(values);
}

static addend_type as_addend(const bounds_type *bounds, int picks) {
    return (addend_type){0, bounds->count, bounds_slots(*bounds) - 1, picks};
}

static bool add_addends_of(bounds_type *sum, const bounds_type *part) {
    bool fits = part->addend_count > 0 || add_addend(sum, as_addend(part, 1));
    for (size_t i = 0; i < part->addend_count && fits; i++) {
        fits = add_addend(sum, part->addends[i]);
    }
    return fits;
}

static void settle_count(bounds_type *sum, double most) {
    double sums = sum->addend_count > 0 ? 1 : INFINITY;
    for (size_t i = 0; i < sum->addend_count; i++) {
        sums *= most_sums(sum->addends[i]);
    }
    sum->count = sum->runs = fmin(bounds_slots(*sum), fmin(sums, most));
}

bounds_type bounds_of_sum(bounds_type a, bounds_type b) {
    bounds_type sum = {.lowest = a.lowest + b.lowest,
                       .highest = a.highest + b.highest,
                       .stride = totals_common_stride(a.stride, b.stride),
                       .bits = a.bits + b.bits};
    if (!add_addends_of(&sum, &a) || !add_addends_of(&sum, &b)) {
        sum.addend_count = 0;
    }
    settle_count(&sum, a.count * b.count);
    return sum;
}

bounds_type bounds_of_repeating(bounds_type bounds, int times) {
    bounds_type sum = bounds;
    if (times != 1) {
        sum.lowest *= times;
        sum.highest *= times;
        sum.bits *= times;
        for (size_t i = 0; i < sum.addend_count; i++) {
            sum.addends[i].picks *= times;
        }
        settle_count(&sum, most_sums(as_addend(&bounds, times)));
    }
    return sum;
}

bounds_type bounds_of_negative(bounds_type bounds) {
    bounds_type negative = bounds;
    negative.lowest = -bounds.highest;
    negative.highest = -bounds.lowest;
    for (size_t i = 0; i < bounds.addend_count; i++) {
        negative.addends[i].name = -bounds.addends[i].name;
    }
    return negative;
}

bounds_type bounds_of_share(bounds_type bounds, double share) {
    uint64_t steps = (uint64_t)((bounds_slots(bounds) - 1) * share);
    bounds.highest = totals_step(bounds.lowest, steps * bounds.stride);
    bounds.count = ceil(bounds.count * share);
    bounds.runs = ceil(bounds.runs * share);
    for (size_t i = 0; i < bounds.addend_count; i++) {
        bounds.addends[i].picks = ceil(bounds.addends[i].picks * share);
    }
    return bounds;
}

bool bounds_times_fit(bounds_type bounds, int times) {
    int64_t product = 0;
    return !__builtin_mul_overflow(bounds.lowest, times, &product) &&
           !__builtin_mul_overflow(bounds.highest, times, &product);
}
