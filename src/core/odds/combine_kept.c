/* The two general methods walk the faces from the best to the worst, where "best" is highest unless
 * only the lowest dice are kept. The cut is the face shown by the worst die that is kept. */

#include "boxcars/core/odds/combine.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

typedef struct {
    int count;   /* dice rolled */
    int skipped; /* the best dice, dropped */
    int kept;
    int64_t score;    /* of the current face */
    mpz_srcptr equal; /* its weight */
    mpz_t worse;      /* the weight of all worse faces */
    mpz_t *tails;     /* [n]: ways for the dice left after n better ones to put the cut here */
    mpz_t one;
    mpz_t scratch;
    meter_type *meter;
} walk_type;

/* The dice left are all no better than this face, and at most `spare` of them are worse. Each extra
 * die multiplies the ways by (equal + worse), less those that now have one worse die too many. */
static void fill_tails(walk_type *walk) {
    int wanted = walk->skipped + walk->kept;
    unsigned long spare = (unsigned long)(walk->count - wanted);
    mpz_t no_better, excess;
    mpz_inits(no_better, excess, NULL);
    mpz_add(no_better, walk->equal, walk->worse);
    mpz_pow_ui(walk->tails[wanted], no_better, spare);
    mpz_pow_ui(excess, walk->worse, spare + 1);
    double price = 4 * cost_product_seconds(excess, no_better);
    for (int better = wanted - 1; better >= 0 && meter_spend(walk->meter, price); better--) {
        mpz_mul(walk->tails[better], walk->tails[better + 1], no_better);
        mpz_sub(walk->tails[better], walk->tails[better], excess);
        unsigned long left = (unsigned long)(walk->count - better);
        mpz_mul(excess, excess, walk->equal);
        mpz_mul_ui(excess, excess, left);
        mpz_divexact_ui(excess, excess, left - spare);
    }
    mpz_clears(no_better, excess, NULL);
}

/* With the cut at this face, n dice beat it and the other kept dice equal it. Horner's rule adds up
 * those cases with one multiplication by the better faces for each n. */
static void cut_at_one_end(weights_type *result, walk_type *walk, weights_type *better_faces,
                           weights_type work[2]) {
    work[0].length = 0;
    size_t cases = better_faces->length > 0 ? (size_t)walk->kept : 1;
    portion_type whole = walk->meter->portion;
    for (size_t done = 0; meter_growing_step(walk->meter, whole, done, cases); done++) {
        int better = (int)(cases - 1 - done);
        if (work[0].length > 0) {
            combine_sum(&work[1], &work[0], better_faces, walk->meter);
            weights_swap(&work[0], &work[1]);
        }
        mpz_bin_uiui(walk->scratch, (unsigned long)walk->count, (unsigned long)better);
        mpz_mul(walk->scratch, walk->scratch, walk->tails[better]);
        weights_add(&work[0], walk->score * (walk->kept - better), walk->scratch);
    }
    combine_merge(result, &work[0], 0, walk->one, walk->meter);
    weights_add(better_faces, walk->score, walk->equal);
}

/* What the kept dice among ranks `from` to `to` add when they all show this face. */
static int64_t score_of_ranks(const walk_type *walk, int from, int to) {
    return walk->score * LARGER(to - LARGER(from, walk->skipped), 0);
}

/* placed[n] holds the kept total when exactly n dice show better faces. Each number of dice on this
 * face either reaches the cut or moves on to a later entry. */
static void cut_at_both_ends(weights_type *result, walk_type *walk, weights_type *placed) {
    int wanted = walk->skipped + walk->kept;
    for (int n = wanted - 1; n >= 0 && meter_is_going(walk->meter); n--) {
        combine_merge(result, &placed[n], score_of_ranks(walk, n, wanted), walk->tails[n],
                      walk->meter);
        mpz_set_ui(walk->scratch, 1);
        bool moves_on = placed[n].length > 0 && mpz_sgn(walk->worse) > 0;
        for (int more = 1; n + more < wanted && moves_on; more++) {
            mpz_mul(walk->scratch, walk->scratch, walk->equal);
            mpz_mul_si(walk->scratch, walk->scratch, walk->count - n - more + 1);
            mpz_divexact_ui(walk->scratch, walk->scratch, (unsigned long)more);
            combine_merge(&placed[n + more], &placed[n], score_of_ranks(walk, n, n + more),
                          walk->scratch, walk->meter);
        }
    }
}

static bool keep_by_walking(weights_type *result, const term_type *term, const weights_type *die,
                            meter_type *meter) {
    /* Starting from the end with fewer dropped dice is the shorter walk. */
    bool is_descending = term->drop_highest <= term->drop_lowest;
    walk_type walk = {.count = term->count,
                      .skipped = SMALLER(term->drop_highest, term->drop_lowest),
                      .kept = term_kept(term),
                      .meter = meter};
    size_t entries = (size_t)term->count + 2;
    weights_type *work = memory_allocate(entries, sizeof *work);
    walk.tails = memory_allocate(entries, sizeof(mpz_t));
    for (size_t i = 0; i < entries; i++) {
        mpz_init(walk.tails[i]);
    }
    mpz_inits(walk.worse, walk.one, walk.scratch, NULL);
    mpz_set_ui(walk.one, 1);
    weights_sum(die, walk.worse);
    if (walk.skipped > 0) {
        weights_add(&work[0], 0, walk.one);
    }
    result->length = 0;
    portion_type whole = meter->portion;
    for (size_t step = 0; meter_growing_step(meter, whole, step, die->length); step++) {
        size_t row = is_descending ? die->length - 1 - step : step;
        walk.score = term_score(term, die->totals[row]);
        walk.equal = die->ways[row];
        mpz_sub(walk.worse, walk.worse, walk.equal);
        fill_tails(&walk);
        if (walk.skipped > 0) {
            cut_at_both_ends(result, &walk, work);
        } else {
            cut_at_one_end(result, &walk, &work[0], &work[1]);
        }
        meter_allows_rows(meter, result->length);
    }
    for (size_t i = 0; i < entries; i++) {
        mpz_clear(walk.tails[i]);
        weights_free(&work[i]);
    }
    mpz_clears(walk.worse, walk.one, walk.scratch, NULL);
    free(walk.tails);
    free(work);
    return meter_is_going(meter);
}

/* The ways for at most `most` of the dice to land on one side of a cut, by Horner's rule. */
static void ways_for_few(mpz_t ways, int count, int most, const mpz_t side, const mpz_t rest) {
    mpz_t chosen;
    mpz_init_set_ui(chosen, 1);
    mpz_set_ui(ways, 1);
    for (int few = 1; few <= most; few++) {
        mpz_mul(chosen, chosen, side);
        mpz_mul_si(chosen, chosen, count - few + 1);
        mpz_divexact_ui(chosen, chosen, (unsigned long)few);
        mpz_mul(ways, ways, rest);
        mpz_add(ways, ways, chosen);
    }
    mpz_pow_ui(chosen, rest, (unsigned long)(count - most));
    mpz_mul(ways, ways, chosen);
    mpz_clear(chosen);
}

/* The one kept die is no higher than a face when only dropped dice are above that face. */
static bool keep_one_rank(weights_type *result, const term_type *term, const weights_type *die,
                          meter_type *meter) {
    mpz_t below, above, all, so_far, before;
    mpz_inits(below, above, all, so_far, before, NULL);
    weights_sum(die, above);
    mpz_pow_ui(all, above, (unsigned long)term->count);
    result->length = 0;
    /* Each face takes a few steps for each dropped die, and then one power. */
    int few = SMALLER(term->drop_lowest, term->drop_highest);
    double price =
        2.0 * few * cost_product_seconds(all, above) + cost_product_seconds(all, all) / 8;
    for (size_t row = 0; row < die->length && meter_advance(meter, price, row, die->length);
         row++) {
        mpz_add(below, below, die->ways[row]);
        mpz_sub(above, above, die->ways[row]);
        if (term->drop_highest <= term->drop_lowest) {
            ways_for_few(so_far, term->count, term->drop_highest, above, below);
        } else {
            ways_for_few(so_far, term->count, term->drop_lowest, below, above);
            mpz_sub(so_far, all, so_far);
        }
        mpz_sub(before, so_far, before);
        weights_add(result, term_score(term, die->totals[row]), before);
        mpz_swap(before, so_far);
    }
    mpz_clears(below, above, all, so_far, before, NULL);
    return meter_is_going(meter);
}

bool combine_kept(weights_type *result, const term_type *term, const weights_type *die,
                  meter_type *meter) {
    if (term_kept(term) == 1) {
        return keep_one_rank(result, term, die, meter);
    }
    if (!term->is_counted &&
        cost_of_keeping(term, bounds_of_member(term, die), (double)die->length).method ==
            METHOD_POWERS) {
        return combine_all_but_ends(result, term, die, meter);
    }
    return keep_by_walking(result, term, die, meter);
}
