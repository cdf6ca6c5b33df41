/* Many dice, less a few of the lowest or the highest. Say that d low dice are dropped, and split
 * the rolls by the face f of the last of them: fewer than d dice are below f, but not fewer than d
 * are below the next face. Count the dice below as if they showed f, and take away d times f. The
 * other dice lie in a stretch of the faces, so each side of the difference is a few plain powers,
 * which are quick. The high end is the same, upside down. */
#include "boxcars/core/odds/combine.h"

#include "boxcars/support/memory.h"

typedef struct {
    weights_type *result;
    const term_type *term;
    const weights_type *die;
    meter_type *meter;
} dropping_type;

/* One end of a stretch of faces. */
typedef struct {
    int dropped;
    int most_beyond;  /* the most dice that can show a face past this end */
    mpz_t beyond;     /* the weight of the faces past this end */
    int64_t faces[2]; /* the last face within, which adds; and the first beyond, which takes away */
    int face_count;
} end_type;

static weights_type stretch_of(const weights_type *die, size_t first, size_t length) {
    return (weights_type){die->totals + first, die->ways + first, .length = length};
}

static bool find_power(const dropping_type *dropping, weights_type *power, weights_type stretch,
                       int count) {
    return combine_repeated(power, &stretch, bounds_of_member(dropping->term, &stretch), count,
                            dropping->meter);
}

static void add_signed(const dropping_type *dropping, weights_type *sum, const weights_type *part,
                       int64_t shift, int sign) {
    mpz_t factor;
    mpz_init_set_si(factor, sign);
    combine_merge(sum, part, shift, factor, dropping->meter);
    mpz_clear(factor);
}

static void end_init(end_type *end, int dropped, int64_t last, weights_type beyond,
                     size_t nearest) {
    *end = (end_type){dropped, .faces = {last}, .face_count = 1};
    mpz_init(end->beyond);
    if (beyond.length > 0) {
        end->most_beyond = dropped - 1;
        end->faces[end->face_count++] = beyond.totals[nearest];
        weights_sum(&beyond, end->beyond);
    }
}

/* Takes in the rolls with so many dice below the stretch and above it. The rest make `power`. */
static void add_rolls(const dropping_type *dropping, const weights_type *power, const end_type *low,
                      int below, const end_type *high, int above) {
    mpz_t ways, factor;
    mpz_inits(ways, factor, NULL);
    mpz_bin_uiui(ways, (unsigned long)dropping->term->count, (unsigned long)below);
    mpz_bin_uiui(factor, (unsigned long)(dropping->term->count - below), (unsigned long)above);
    mpz_mul(ways, ways, factor);
    mpz_pow_ui(factor, low->beyond, (unsigned long)below);
    mpz_mul(ways, ways, factor);
    mpz_pow_ui(factor, high->beyond, (unsigned long)above);
    mpz_mul(ways, ways, factor);
    for (int i = 0; i < low->face_count; i++) {
        for (int j = 0; j < high->face_count; j++) {
            int64_t shift =
                low->faces[i] * (below - low->dropped) + high->faces[j] * (above - high->dropped);
            mpz_mul_si(factor, ways, i == j ? 1 : -1);
            combine_merge(dropping->result, power, shift, factor, dropping->meter);
        }
    }
    mpz_clears(ways, factor, NULL);
}

static void add_stretch(const dropping_type *dropping, weights_type *power, size_t first,
                        size_t length) {
    const weights_type *die = dropping->die;
    const term_type *term = dropping->term;
    size_t end = first + length;
    end_type low, high;
    end_init(&low, term->drop_lowest, die->totals[first], stretch_of(die, 0, first), first - 1);
    end_init(&high, term->drop_highest, die->totals[end - 1],
             stretch_of(die, end, die->length - end), 0);
    portion_type whole = dropping->meter->portion;
    int most = low.most_beyond + high.most_beyond;
    for (int beyond = 0;
         meter_step(dropping->meter, whole, (size_t)beyond, (size_t)most + 1) &&
         find_power(dropping, power, stretch_of(die, first, length), term->count - beyond);
         beyond++) {
        for (int below = LARGER(beyond - high.most_beyond, 0);
             below <= SMALLER(beyond, low.most_beyond); below++) {
            add_rolls(dropping, power, &low, below, &high, beyond - below);
        }
    }
    weights_compact(dropping->result);
    mpz_clears(low.beyond, high.beyond, NULL);
}

/* Takes in every stretch of this length. Where nothing is dropped, it must reach the end. */
static void add_stretches(const dropping_type *dropping, weights_type *power, size_t length) {
    size_t spare = dropping->die->length - length;
    size_t first = dropping->term->drop_highest > 0 ? 0 : spare;
    size_t last = dropping->term->drop_lowest > 0 ? spare : 0;
    portion_type whole = dropping->meter->portion;
    for (size_t i = 0; meter_step(dropping->meter, whole, i, last - first + 1); i++) {
        add_stretch(dropping, power, first + i, length);
    }
}

/* With one die dropped at each end of an even die, stretches of one length differ only by a shift,
 * so they share their work. `powers` are of this many faces, of one fewer, and of two fewer. */
static void add_even_stretches(const dropping_type *dropping, weights_type powers[3],
                               size_t length) {
    const int64_t *faces = dropping->die->totals;
    int count = dropping->term->count;
    weights_swap(&powers[2], &powers[1]);
    weights_swap(&powers[1], &powers[0]);
    find_power(dropping, &powers[0], stretch_of(dropping->die, 0, length), count);
    int64_t next_face = length > 1 ? (faces[1] - faces[0]) * count : 0;
    weights_type both_ends = {0};
    add_signed(dropping, &both_ends, &powers[0], 0, 1);
    add_signed(dropping, &both_ends, &powers[1], 0, -1);
    add_signed(dropping, &both_ends, &powers[1], next_face, -1);
    add_signed(dropping, &both_ends, &powers[2], next_face, 1);
    weights_compact(&both_ends);
    for (size_t low = 0; low + length <= dropping->die->length; low++) {
        add_signed(dropping, dropping->result, &both_ends,
                   (faces[low] - faces[0]) * count - faces[low] - faces[low + length - 1], 1);
    }
    weights_free(&both_ends);
}

bool combine_all_but_ends(weights_type *result, const term_type *term, const weights_type *die,
                          meter_type *meter) {
    const dropping_type dropping = {result, term, die, meter};
    bool is_even = cost_shares_stretches(term, bounds_of(die));
    weights_type powers[3] = {{0}};
    portion_type whole = meter->portion;
    result->length = 0;
    for (size_t done = 0; meter_growing_step(meter, whole, done, die->length); done++) {
        if (is_even) {
            add_even_stretches(&dropping, powers, done + 1);
        } else {
            add_stretches(&dropping, powers, done + 1);
        }
    }
    for (size_t i = 0; i < LENGTH_OF(powers); i++) {
        weights_free(&powers[i]);
    }
    return meter_allows_rows(meter, weights_compact(result));
}
