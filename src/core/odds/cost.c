#include "boxcars/core/odds/cost.h"

#include <math.h>

/* Rough figures for a 2 GHz core. Being out by a factor of two does no harm. */
static const double SECONDS_PER_CALL = 12e-9;
static const double SECONDS_PER_WORD = 0.8e-9;
static const double SECONDS_PER_LOOKUP = 17.5e-9;
static const double SECONDS_PER_SORTED_TOTAL = 100e-9;
static const double SECONDS_PER_PASSED_TOTAL = 3e-9;
static const double SECONDS_PER_PACKED_BYTE = 50e-9;
static const double BYTES_PER_SLOT = 64;
static const double CACHED_TOTALS = 1e5;
static const double CACHED_BYTES = 2e7;
static const double PACKED_COPIES = 7;
static const double MOST_SLOTS = 4.0 * METER_MOST_ROWS;

/* Work that grows as it goes is priced at a few points on the way. */
static const double SHARES[] = {0.125, 0.375, 0.625, 0.875};
enum { SHARE_COUNT = LENGTH_OF(SHARES) };

static int share_of(int count, double share) {
    return (int)(count * share);
}

/* The lengths are in words. Past about 30, GMP does better than long multiplication. */
static double seconds_to_multiply(double longer, double shorter) {
    double rounds = shorter <= 30 ? shorter : sqrt(30 * shorter);
    return SECONDS_PER_CALL + SECONDS_PER_WORD * longer * rounds;
}

double cost_step_seconds(double bits, double other_bits) {
    return seconds_to_multiply(fmax(bits, other_bits) / 64 + 1,
                               floor(fmin(bits, other_bits) / 64) + 1);
}

double cost_product_seconds(const mpz_t weight, const mpz_t other) {
    size_t words = meter_words(weight);
    size_t other_words = meter_words(other);
    return seconds_to_multiply((double)LARGER(words, other_words),
                               (double)SMALLER(words, other_words));
}

double cost_row_seconds(const weights_type *weights, const mpz_t factor) {
    return cost_product_seconds(weights_typical(weights), factor);
}

double cost_lookup_seconds(double totals) {
    return totals <= CACHED_TOTALS ? SECONDS_PER_LOOKUP : 2 * SECONDS_PER_LOOKUP;
}

double cost_merge_seconds(const weights_type *sum, const weights_type *part, const mpz_t factor) {
    /* On average the merge passes only some of the totals that are there already. */
    double passed = (double)sum->length / 4;
    double seconds = SECONDS_PER_CALL + passed * SECONDS_PER_PASSED_TOTAL;
    if (part->length > 0) {
        seconds += (double)part->length * cost_row_seconds(part, factor);
    }
    return seconds;
}

void cost_spend_on_divisor(meter_type *meter, double words) {
    meter_spend(meter, words * (275e-9 + 1.5e-9 * SMALLER(words, 2000)));
}

cost_type cost_of_pairs(bounds_type a, bounds_type b, bounds_type result) {
    result.count = fmin(result.count, METER_MOST_ROWS);
    bool is_cached = result.count <= CACHED_TOTALS;
    double lookup = 2 * cost_lookup_seconds(result.count); /* there are two passes */
    return (cost_type){METHOD_PAIRS,
                       a.count * b.count * (lookup + cost_step_seconds(a.bits, b.bits)) +
                           result.count * SECONDS_PER_SORTED_TOTAL * (is_cached ? 1 : 3),
                       bounds_bytes(result) + result.count * BYTES_PER_SLOT};
}

static cost_type cheaper(cost_type cost, cost_type other) {
    return other.bytes <= METER_MOST_BYTES && other.seconds < cost.seconds ? other : cost;
}

cost_type cost_of_sum(bounds_type a, bounds_type b) {
    bounds_type sum = bounds_of_sum(a, b);
    cost_type best = cost_of_pairs(a, b, sum);
    double shift = a.count * (cost_step_seconds(a.bits, b.bits) + SECONDS_PER_CALL) +
                   fmin(sum.count, METER_MOST_ROWS) * SECONDS_PER_PASSED_TOTAL;
    best = cheaper(best, (cost_type){METHOD_SHIFTS, b.count * shift, best.bytes});
    double empty_slots = bounds_slots(sum) - sum.count;
    sum.count = bounds_slots(sum);
    if (sum.count > MOST_SLOTS) {
        return best;
    }
    double edges = 2 * (b.stride == sum.stride ? b.runs : b.count);
    double window_seconds = a.count * edges * cost_step_seconds(a.bits, b.bits) +
                            sum.count * cost_step_seconds(sum.bits, 1) +
                            empty_slots * SECONDS_PER_CALL;
    best = cheaper(best, (cost_type){METHOD_RUNS, window_seconds, bounds_bytes(sum)});
    double packed = sum.count * (sum.bits / 8 + 8);
    /* A byte takes half as long in a product of one megabyte as in one of thirty. */
    double per_byte = SECONDS_PER_PACKED_BYTE * pow(log2(packed) / log2(CACHED_BYTES), 3);
    return cheaper(best, (cost_type){METHOD_PACKED, packed * per_byte + sum.count * 1e-7,
                                     packed * PACKED_COPIES});
}

/* Adding up so many dice, one at a time. The weights may be large from the start. */
static cost_type cost_of_adding(bounds_type die, int times, double least_bits) {
    cost_type cost = {METHOD_PAIRS, 0, 0};
    for (size_t i = 0; i < SHARE_COUNT; i++) {
        bounds_type others = bounds_of_repeating(die, share_of(times, SHARES[i]));
        others.bits = fmax(others.bits, least_bits);
        cost_type step = cost_of_sum(others, die);
        cost.seconds += step.seconds * times / SHARE_COUNT;
        cost.bytes = fmax(cost.bytes, step.bytes);
    }
    return cost;
}

cost_type cost_of_repeating(bounds_type bounds, int times) {
    bounds_type sum = bounds_of_repeating(bounds, times);
    cost_type best = cost_of_adding(bounds, times, 0);
    best.bytes = fmax(best.bytes, 2 * bounds_bytes(sum));
    double slots = bounds_slots(sum);
    if (slots > MOST_SLOTS) {
        return best;
    }
    double terms = 2 * fmin(2 * bounds.runs, bounds_slots(bounds)) + 3;
    double seconds =
        terms * (slots * SECONDS_PER_CALL + sum.count * cost_step_seconds(sum.bits, bounds.bits));
    return cheaper(best, (cost_type){METHOD_RECURRENCE, seconds,
                                     bounds_bytes(sum) + (slots - sum.count) * BYTES_PER_SLOT});
}

/* One face of the walk, once the faces with these scores are behind it. */
static cost_type cost_of_face(const term_type *term, bounds_type behind, bounds_type result) {
    int kept = term_kept(term);
    int skipped = SMALLER(term->drop_lowest, term->drop_highest);
    double wanted = skipped + kept;
    cost_type cost = {METHOD_WALK,
                      .seconds = (wanted + 20) * 4 * cost_step_seconds(result.bits, behind.bits) +
                                 result.count * 1e-8};
    if (skipped == 0) {
        cost_type sums = cost_of_adding(behind, kept - 1, result.bits * 0.75);
        cost.seconds += 1.3 * sums.seconds + behind.count * 3e-8 * (kept - 1);
        cost.bytes = fmax(sums.bytes, 3 * bounds_bytes(result));
        return cost;
    }
    double merged = wanted * skipped;
    for (size_t i = 0; i < SHARE_COUNT; i++) {
        bounds_type partial = bounds_of_repeating(behind, share_of(kept, SHARES[i]));
        merged += (double)kept * kept * (1 - SHARES[i]) * (partial.count + 1) / SHARE_COUNT;
    }
    bounds_type halfway = bounds_of_repeating(behind, (kept + 1) / 2);
    halfway.bits = result.bits * 0.75;
    cost.bytes = kept * bounds_bytes(halfway);
    double step = cost_step_seconds(result.bits / 3, result.bits / 6) + 1e-8;
    cost.seconds += merged * step * (cost.bytes > CACHED_BYTES ? 2 : 1.5);
    return cost;
}

static cost_type cost_of_walking(const term_type *term, bounds_type scores, double faces,
                                 bounds_type result) {
    cost_type cost = {METHOD_WALK, 0, 0};
    /* In the middle, the last face has nothing to pass on, which matters if there are few. */
    double busy = term->drop_lowest > 0 && term->drop_highest > 0 ? 1 - 1 / (faces + 1) : 1;
    for (size_t i = 0; i < SHARE_COUNT; i++) {
        /* Of counted faces, few are ever behind with different scores. */
        bounds_type behind =
            bounds_of_share(scores, term->is_counted ? SHARES[0] : SHARES[i] * busy);
        cost_type face = cost_of_face(term, behind, result);
        cost.seconds += face.seconds * faces * busy / SHARE_COUNT;
        cost.bytes = fmax(cost.bytes, face.bytes);
    }
    return cost;
}

bool cost_shares_stretches(const term_type *term, bounds_type die) {
    return term->drop_lowest == 1 && term->drop_highest == 1 && die.runs == 1 &&
           die.count == bounds_slots(die);
}

/* Each stretch of faces takes some powers, and adds them to the result some times. */
static cost_type cost_of_powers(const term_type *term, bounds_type die, bounds_type result) {
    int dropped = term->drop_lowest + term->drop_highest;
    double both = (double)term->drop_lowest * term->drop_highest;
    double factor_bits = (dropped - (both > 0 ? 2 : 1)) * (die.bits + log2(term->count)) / 2;
    cost_type cost = {METHOD_POWERS, .bytes = cost_of_repeating(die, term->count).bytes +
                                              4 * bounds_bytes(result)};
    for (size_t i = 0; i < SHARE_COUNT; i++) {
        bounds_type stretch = bounds_of_share(die, SHARES[i]);
        double places = both > 0 ? die.count - stretch.count + 1 : 1;
        double powers = places * (both > 0 ? dropped - 1 : dropped);
        double merges = places * (both > 0 ? 4 * both : 2 * dropped);
        if (cost_shares_stretches(term, die)) {
            powers = 1;
            merges = places + 4;
        }
        double merge = bounds_of_repeating(stretch, term->count).count *
                           cost_step_seconds(result.bits, factor_bits) +
                       result.count * SECONDS_PER_PASSED_TOTAL;
        double power = cost_of_repeating(stretch, term->count).seconds + 2e-6;
        cost.seconds += (powers * power + merges * merge) * die.count / SHARE_COUNT;
    }
    return cost;
}

cost_type cost_of_keeping(const term_type *term, bounds_type scores, double faces) {
    bounds_type result = bounds_of_repeating(scores, term_kept(term));
    result.bits = scores.bits * term->count;
    if (term_kept(term) == 1) {
        double steps = 4.0 * SMALLER(term->drop_lowest, term->drop_highest) + 4;
        return (cost_type){METHOD_RANK,
                           faces * (steps * cost_step_seconds(result.bits, scores.bits) +
                                    2 * cost_step_seconds(result.bits / 2, result.bits / 2)),
                           bounds_bytes(result)};
    }
    cost_type walk = cost_of_walking(term, scores, faces, result);
    if (term->is_counted || !bounds_times_fit(scores, 4 * term->count)) {
        return walk;
    }
    /* The powers are of all the dice, and may have too many totals where the kept ones do not. */
    bool only_walk_fits = result.count <= METER_MOST_ROWS &&
                          bounds_of_repeating(scores, term->count).count > METER_MOST_ROWS;
    return only_walk_fits ? walk : cheaper(walk, cost_of_powers(term, scores, result));
}
