#include "boxcars/experiments/match/matching.h"

#include "boxcars/core/rolling/bulk_rolls.h"
#include "boxcars/core/rolling/threads.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

/* The three counts of a block travel side by side in one word, so one addition updates them all. */
enum { FIELD_BITS = 21, BATCH = 2000, MOST_SIDES_FOR_ONE_TABLE = 8 };

bool matching_is_same(const pair_of_dice_type seen[2], same_kind kind) {
    switch (kind) {
    case SAME_TOTAL:
        return pair_of_dice_total(&seen[0]) == pair_of_dice_total(&seen[1]);
    case SAME_ROLL:
        return pair_of_dice_is_same_roll(&seen[0], &seen[1]);
    default:
        return pair_of_dice_is_same_order(&seen[0], &seen[1]);
    }
}

uint64_t matching_ways(int sides, same_kind kind) {
    uint64_t s = (uint64_t)sides;
    switch (kind) {
    case SAME_TOTAL:
        return s * (2 * s * s + 1) / 3; /* 1^2 + 2^2 + ... + s^2 + ... + 2^2 + 1^2 */
    case SAME_ROLL:
        return s + 2 * s * (s - 1); /* a double is matched in one way, any other roll in two */
    default:
        return s * s;
    }
}

static uint64_t packed_agreement(const pair_of_dice_type seen[2]) {
    uint64_t packed = 0;
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        packed |= (uint64_t)matching_is_same(seen, (same_kind)kind) << (kind * FIELD_BITS);
    }
    return packed;
}

static pair_of_dice_type pair_for_key(int key, int sides) {
    return (pair_of_dice_type){.faces = {key / sides + 1, key % sides + 1}};
}

static void build_tables(matching_type *matching, int sides) {
    int pairs = sides * sides;
    if (sides <= MOST_SIDES_FOR_ONE_TABLE) {
        matching->agreements = memory_allocate((size_t)pairs * (size_t)pairs, sizeof(uint64_t));
        for (int key = 0; key < pairs * pairs; key++) {
            pair_of_dice_type seen[2] = {pair_for_key(key / pairs, sides),
                                         pair_for_key(key % pairs, sides)};
            matching->agreements[key] = packed_agreement(seen);
        }
        return;
    }
    matching->sorted_pairs = memory_allocate((size_t)pairs, sizeof(uint16_t));
    for (int key = 0; key < pairs; key++) {
        pair_of_dice_type pair = pair_for_key(key, sides);
        matching->sorted_pairs[key] =
            (uint16_t)(pair_of_dice_total(&pair) << 8 | SMALLER(pair.faces[0], pair.faces[1]));
    }
}

void matching_init(matching_type *matching, int sides, uint64_t rolls_per_repeat, size_t repeats,
                   generator_type generator) {
    *matching = (matching_type){.generator = generator,
                                .pair = pair_of_dice_make(sides),
                                .rolls_per_repeat = rolls_per_repeat};
    build_tables(matching, sides);
    matching_extend(matching, repeats);
}

void matching_extend(matching_type *matching, size_t repeats) {
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        matching->counts[kind] =
            memory_resize(matching->counts[kind], repeats, sizeof(atomic_uint));
        for (size_t repeat = matching->repeats; repeat < repeats; repeat++) {
            atomic_init(&matching->counts[kind][repeat], 0);
        }
    }
    matching->repeats = repeats;
}

void matching_free(matching_type *matching) {
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        free(matching->counts[kind]);
    }
    free(matching->agreements);
    free(matching->sorted_pairs);
}

static uint64_t roll_batch(matching_type *matching, size_t count) {
    uint16_t keys[2 * BATCH];
    uint64_t packed = 0;
    if (matching->agreements != NULL) {
        bulk_rolls_draw(&matching->pair.dice, &matching->generator, 4, keys, count);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            packed += matching->agreements[keys[i]];
        }
        return packed;
    }
    bulk_rolls_draw(&matching->pair.dice, &matching->generator, 2, keys, 2 * count);
    for (size_t i = 0; i < 2 * count; i += 2) {
        int difference = matching->sorted_pairs[keys[i]] ^ matching->sorted_pairs[keys[i + 1]];
        packed += (uint64_t)(difference >> 8 == 0) + ((uint64_t)(difference == 0) << FIELD_BITS) +
                  ((uint64_t)(keys[i] == keys[i + 1]) << (2 * FIELD_BITS));
    }
    return packed;
}

static void record(const matching_type *matching, uint64_t position, uint64_t packed) {
    uint64_t repeat = position / matching->rolls_per_repeat;
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        unsigned count = (unsigned)(packed >> (kind * FIELD_BITS)) & ((1U << FIELD_BITS) - 1);
        atomic_fetch_add_explicit(&matching->counts[kind][repeat], count, memory_order_relaxed);
    }
}

static void seek(matching_type *matching, uint64_t position) {
    if (position % GENERATOR_BLOCK_ROLLS == 0) {
        generator_start_block(&matching->generator, position / GENERATOR_BLOCK_ROLLS);
        dice_discard(&matching->pair.dice);
    }
}

static void roll_stretch(void *worker, uint64_t first, uint32_t count) {
    matching_type *matching = worker;
    seek(matching, first);
    for (uint64_t end = first + count; first < end;) {
        uint64_t left_in_repeat = matching->rolls_per_repeat - first % matching->rolls_per_repeat;
        uint64_t part = SMALLER(end - first, left_in_repeat);
        uint64_t packed = 0;
        for (uint64_t done = 0; done < part; done += BATCH) {
            packed += roll_batch(matching, (size_t)SMALLER(part - done, BATCH));
        }
        record(matching, first, packed);
        first += part;
    }
}

/* A worker has its own generator and dice, and shares the tables and counts. */
static void *fork_worker(const void *owner) {
    matching_type *worker = memory_allocate_apart(1, sizeof *worker);
    *worker = *(const matching_type *)owner;
    return worker;
}

static void join_worker(void *owner, void *worker) {
    (void)owner;
    free(worker);
}

void matching_advance(matching_type *matching, uint64_t count, int threads) {
    static const thread_work_type work = {roll_stretch, fork_worker, join_worker};
    uint64_t last = matching->position + count - 1;
    threads_roll(&work, matching, matching->position, count - 1, threads);
    seek(matching, last);
    for (int player = 0; player < 2; player++) {
        pair_of_dice_roll(&matching->pair, &matching->generator);
        matching->seen[player] = matching->pair;
    }
    record(matching, last, packed_agreement(matching->seen));
    matching->position = last + 1;
}
