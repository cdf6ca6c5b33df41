/* Many dice, less the lowest, the highest or both. Split the rolls by the face that is dropped:
 * those whose lowest face is f are the rolls of dice with no face below f, less the rolls of dice
 * with no face below the next one. Both are plain powers, which are quick. */
#include "boxcars/core/odds/combine.h"

#include "boxcars/support/memory.h"

/* `count` dice that have only `length` of the faces, from `first` on. */
static bool power_of(weights_type *power, const weights_type *die, size_t first, size_t length,
                     int count) {
    const weights_type faces = {die->totals + first, die->ways + first, .length = length};
    power->length = 0;
    return length == 0 || combine_repeated(power, &faces, count, NULL);
}

static void add_signed(weights_type *sum, const weights_type *part, int64_t shift, int sign) {
    mpz_t factor;
    mpz_init_set_si(factor, sign);
    weights_merge(sum, part, shift, factor);
    mpz_clear(factor);
}

/* Takes in the rolls whose dropped die shows the last face of those in `powers[0]`. */
static void drop_one(weights_type *result, const weights_type powers[3], int64_t face) {
    add_signed(result, &powers[0], -face, 1);
    add_signed(result, &powers[1], -face, -1);
}

/* Takes in the rolls whose lowest and highest faces span this many. On an even die it makes no
 * difference where those faces lie, but for a shift. */
static void drop_both(weights_type *result, const weights_type powers[3], const weights_type *die,
                      size_t span, int count) {
    const int64_t *faces = die->totals;
    int64_t next_face = span > 1 ? (faces[1] - faces[0]) * count : 0;
    weights_type both_ends = {0};
    add_signed(&both_ends, &powers[0], 0, 1);
    add_signed(&both_ends, &powers[1], 0, -1);
    add_signed(&both_ends, &powers[1], next_face, -1);
    add_signed(&both_ends, &powers[2], next_face, 1);
    weights_compact(&both_ends);
    for (size_t low = 0; low + span <= die->length; low++) {
        add_signed(result, &both_ends,
                   (faces[low] - faces[0]) * count - faces[low] - faces[low + span - 1], 1);
    }
    weights_free(&both_ends);
}

bool combine_all_but_ends(weights_type *result, const term_type *term, const weights_type *die,
                          progress_type *progress) {
    weights_type powers[3] = {{0}}; /* of this many faces, of one fewer, and of two fewer */
    double faces = (double)die->length;
    bool is_going = true;
    result->length = 0;
    for (size_t span = 1; span <= die->length && is_going; span++) {
        size_t first = term->drop_highest > 0 ? 0 : die->length - span;
        weights_swap(&powers[2], &powers[1]);
        weights_swap(&powers[1], &powers[0]);
        is_going = power_of(&powers[0], die, first, span, term->count);
        if (is_going && term->drop_lowest == term->drop_highest) {
            drop_both(result, powers, die, span, term->count);
        } else if (is_going) {
            drop_one(result, powers, die->totals[term->drop_highest > 0 ? span - 1 : first]);
        }
        is_going = is_going && weights_compact(result) <= WEIGHTS_MOST_TOTALS &&
                   progress_update(progress, (double)span * (double)span, faces * faces);
    }
    for (size_t i = 0; i < LENGTH_OF(powers); i++) {
        weights_free(&powers[i]);
    }
    return is_going;
}
