/* The rolls of match_loop, several dice at a time and on every thread. */
#include "boxcars/core/rolling/bulk_rolls.h"
#include "boxcars/core/rolling/threads.h"
#include "boxcars/experiments/match/match.h"

#include <pthread.h>

/* The three counts of a block travel side by side in one word, so one addition updates them all. */
enum { FIELD_BITS = 21, BATCH = 2000, MOST_SIDES_FOR_ONE_TABLE = 8 };
static const uint64_t ONE_SAME_TOTAL = 1;
static const uint64_t ONE_SAME_ROLL = UINT64_C(1) << FIELD_BITS;
static const uint64_t ONE_SAME_ORDER = UINT64_C(1) << (2 * FIELD_BITS);

/* Guards the counts of any repeat that spans several blocks, and so perhaps several threads. */
static pthread_mutex_t shared_repeats = PTHREAD_MUTEX_INITIALIZER;

static pair_of_dice_type pair_for_key(int key, int sides) {
    return (pair_of_dice_type){.faces = {key / sides + 1, key % sides + 1}};
}

static uint64_t pack_counts(bool is_same_total, bool is_same_roll, bool is_same_order) {
    return ONE_SAME_TOTAL * counter_one_if(is_same_total) +
           ONE_SAME_ROLL * counter_one_if(is_same_roll) +
           ONE_SAME_ORDER * counter_one_if(is_same_order);
}

/* What two pairs add to a word of three counts. */
static uint64_t agreement_of(const pair_of_dice_type *george, const pair_of_dice_type *sally) {
    return pack_counts(pair_of_dice_total(george) == pair_of_dice_total(sally),
                       pair_of_dice_is_same_roll(george, sally),
                       pair_of_dice_is_same_order(george, sally));
}

void match_prepare_bulk(run_type *run) {
    match_type *match = run->state;
    int sides = match->parameters.sides;
    int pairs = sides * sides;
    if (sides <= MOST_SIDES_FOR_ONE_TABLE) {
        match->agreements =
            arena_allocate(&run->memory, (size_t)pairs * (size_t)pairs, sizeof(uint64_t));
        for (int key = 0; key < pairs * pairs; key++) {
            pair_of_dice_type a = pair_for_key(key / pairs, sides);
            pair_of_dice_type b = pair_for_key(key % pairs, sides);
            match->agreements[key] = agreement_of(&a, &b);
        }
        return;
    }
    match->sorted_pairs = arena_allocate(&run->memory, (size_t)pairs, sizeof(uint16_t));
    for (int key = 0; key < pairs; key++) {
        pair_of_dice_type pair = pair_for_key(key, sides);
        match->sorted_pairs[key] =
            (uint16_t)(pair_of_dice_total(&pair) << 8 | SMALLER(pair.faces[0], pair.faces[1]));
    }
}

static uint64_t roll_batch(match_type *match, size_t count) {
    uint16_t keys[2 * BATCH];
    uint64_t packed = 0;
    if (match->agreements != NULL) {
        bulk_rolls_draw(&match->dice, &match->generator, 4, keys, count);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            packed += match->agreements[keys[i]];
        }
        return packed;
    }
    bulk_rolls_draw(&match->dice, &match->generator, 2, keys, 2 * count);
    for (size_t i = 0; i < 2 * count; i += 2) {
        int difference = match->sorted_pairs[keys[i]] ^ match->sorted_pairs[keys[i + 1]];
        packed += pack_counts(difference >> 8 == 0, difference == 0, keys[i] == keys[i + 1]);
    }
    return packed;
}

/* A worker is a copy of the match: it has its own generator and dice, and shares the rest. */
static void roll_stretch(void *worker, uint64_t first, uint32_t count) {
    match_type *match = worker;
    uint64_t rolls = match->parameters.rolls;
    dice_seek(&match->dice, 1, &match->generator, first);
    for (uint64_t end = first + count; first < end;) {
        uint64_t part = SMALLER(end - first, rolls - first % rolls);
        uint64_t packed = 0;
        for (uint64_t done = 0; done < part; done += BATCH) {
            packed += roll_batch(match, (size_t)SMALLER(part - done, BATCH));
        }
        if (part < rolls) {
            pthread_mutex_lock(&shared_repeats);
        }
        for (int kind = 0; kind < SAME_KINDS; kind++, packed >>= FIELD_BITS) {
            counter_add(&match->same[kind][first / rolls], packed % (1U << FIELD_BITS));
        }
        if (part < rolls) {
            pthread_mutex_unlock(&shared_repeats);
        }
        first += part;
    }
}

void match_roll_in_bulk(run_type *run, uint64_t last) {
    static const thread_work_type work = {.roll = roll_stretch, .size = sizeof(match_type)};
    threads_roll(&work, run->state, run->rolls, last - run->rolls, run->setup.conditions.threads);
    run->rolls = last;
}
