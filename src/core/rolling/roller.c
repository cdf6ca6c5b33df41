#include "boxcars/core/rolling/roller.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/core/rolling/bulk_rolls.h"
#include "boxcars/support/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Tables stay small enough for the processor's cache. 1,296 is two rolls of 2d6. */
enum { MOST_KEYS = 10000, MOST_DOUBLE_KEYS = 1296, MOST_WIDTH = 13, MOST_SUM = 200000 };

static size_t keys_for(uint32_t sides, int width) {
    uint64_t keys = 1;
    for (int i = 0; i < width && keys <= MOST_KEYS; i++) {
        keys *= sides;
    }
    return width > MOST_WIDTH || keys > MOST_KEYS ? 0 : (size_t)keys;
}

static void split_key(size_t key, uint32_t sides, int width, uint32_t *draws) {
    for (int i = width - 1; i >= 0; i--) {
        draws[i] = (uint32_t)(key % sides);
        key /= sides;
    }
}

static uint32_t search_for_row(const roller_type *roller, int64_t total) {
    size_t row = 0;
    /* Whole numbers that are compared with averages have been put on their scale. */
    if (roller->expression->result.kind != RESULT_FRACTION) {
        total *= labels_scale(&roller->distribution->labels);
    }
    bool is_possible = distribution_find(roller->distribution, total, &row);
    assert(is_possible && "the dice rolled a total that the exact odds rule out");
    return is_possible ? (uint32_t)row : 0;
}

/* Most results have no gaps, and for a short game the search would be a tenth of the time. */
static inline uint32_t row_of(const roller_type *roller, int64_t total) {
    const distribution_type *distribution = roller->distribution;
    uint64_t row = totals_distance(distribution->totals[0], total);
    bool is_there = distribution->labels.kind != RESULT_FRACTION && row < distribution->length &&
                    distribution->totals[row] == total;
    return is_there ? (uint32_t)row : search_for_row(roller, total);
}

/* Few enough dice for one key: play out every way in which they can fall. */
static void tabulate_rolls(roller_type *roller, const term_type *term) {
    lookup_type *lookup = &roller->lookup;
    *lookup = (lookup_type){.width = term->count,
                            .keys_per_roll = 1,
                            .key_count = keys_for(term->total_weight, term->count)};
    lookup->key_rows = memory_allocate(lookup->key_count, sizeof(uint8_t));
    for (size_t key = 0; key < lookup->key_count; key++) {
        uint32_t draws[MOST_WIDTH];
        one_roll_type roll;
        split_key(key, term->total_weight, term->count, draws);
        one_roll_replay(&roll, roller->expression, &roller->distribution->index, draws);
        lookup->key_rows[key] = (uint8_t)row_of(roller, roll.total);
    }
}

/* Many dice that are only added up or counted: score them a handful at a time. */
static void tabulate_sums(roller_type *roller, const term_type *term) {
    int64_t lowest = term->is_counted ? 0 : term->faces[0].value;
    int64_t highest = term->is_counted ? 1 : term->faces[term->face_count - 1].value;
    int width = MOST_WIDTH;
    while (width > 0 && (term->count % width != 0 || keys_for(term->total_weight, width) == 0)) {
        width--;
    }
    if (width == 0 || totals_distance(lowest, highest) > (uint64_t)(MOST_SUM / term->count)) {
        return;
    }
    lookup_type *lookup = &roller->lookup;
    *lookup = (lookup_type){.width = width,
                            .keys_per_roll = term->count / width,
                            .key_count = keys_for(term->total_weight, width)};
    lookup->scores = memory_allocate(lookup->key_count, sizeof(uint32_t));
    for (size_t key = 0; key < lookup->key_count; key++) {
        uint32_t draws[MOST_WIDTH];
        split_key(key, term->total_weight, width, draws);
        for (int i = 0; i < width; i++) {
            lookup->scores[key] += (uint32_t)(term_score(term, term_face(term, draws[i])) - lowest);
        }
    }
    int64_t most = (highest - lowest) * term->count;
    lookup->rows = memory_allocate((size_t)most + 1, sizeof(uint32_t));
    for (int64_t sum = 0; sum <= most; sum++) {
        int64_t value = lowest * term->count + sum;
        int64_t total = 0;
        size_t row = 0;
        /* A sum that the faces cannot make is never looked up. */
        if (expression_total(roller->expression, &value, &total) &&
            distribution_find(roller->distribution, total, &row)) {
            lookup->rows[sum] = (uint32_t)row;
        }
    }
}

static dice_type *make_dice(const expression_type *expression) {
    dice_type *dice = memory_allocate_apart(expression->term_count, sizeof *dice);
    for (size_t i = 0; i < expression->term_count; i++) {
        dice[i] = dice_make(expression->terms[i].total_weight);
    }
    return dice;
}

void roller_init(roller_type *roller, const expression_type *expression,
                 const distribution_type *distribution, generator_type generator) {
    *roller = (roller_type){.expression = expression,
                            .distribution = distribution,
                            .generator = generator,
                            .dice = make_dice(expression),
                            .player = expression->is_plain ? NULL : player_make(expression)};
    if (expression->term_count != 1 || expression_fixed_dice(expression) < 0) {
        return;
    }
    const term_type *term = &expression->terms[0];
    if (keys_for(term->total_weight, term->count) > 0 && distribution->length <= UINT8_MAX + 1) {
        tabulate_rolls(roller, term);
    } else if (expression->is_plain && term_kept(term) == term->count) {
        tabulate_sums(roller, term);
    }
}

void roller_rewind(roller_type *roller, const roller_type *copy) {
    roller->generator = copy->generator;
    roller->is_stuck = copy->is_stuck;
    memcpy(roller->dice, copy->dice, roller->expression->term_count * sizeof(dice_type));
}

roller_type roller_copy(const roller_type *roller) {
    roller_type copy = *roller;
    copy.dice = memory_allocate_apart(roller->expression->term_count, sizeof(dice_type));
    copy.player = roller->player != NULL ? player_make(roller->expression) : NULL;
    copy.is_copy = true;
    roller_rewind(&copy, roller);
    return copy;
}

void roller_free(roller_type *roller) {
    if (!roller->is_copy) {
        free(roller->lookup.key_rows);
        free(roller->lookup.key_leaves);
        free(roller->lookup.scores);
        free(roller->lookup.rows);
    }
    player_free(roller->player);
    free(roller->dice);
}

void roller_seek(roller_type *roller, uint64_t position) {
    dice_seek(roller->dice, roller->expression->term_count, &roller->generator, position);
}

static inline size_t roll_one(roller_type *roller, one_roll_type *roll, bool shows_dice,
                              face_record_type *record) {
    if (roller->is_stuck) {
        return 0;
    }
    if (roller->player == NULL) {
        roller->is_stuck =
            !one_roll_make(roll, roller->expression, roller->dice, &roller->generator, record);
    } else {
        roller->player->shows_dice = shows_dice;
        roller->player->rolling.generator = &roller->generator;
        roller->player->rolling.record = record;
        roller->player->dice = roller->dice;
        roller->is_stuck = !player_play(roller->player, roll, &roller->distribution->index);
    }
    if (roller->is_stuck) {
        return 0;
    }
    return roll->is_thrown_away ? roller->distribution->length : row_of(roller, roll->total);
}

size_t roller_roll_once(roller_type *roller, one_roll_type *roll) {
    return roll_one(roller, roll, true, NULL);
}

void roller_record_once(roller_type *roller, face_record_type *record) {
    one_roll_type roll;
    roll_one(roller, &roll, true, record);
}

static inline void look_up(const lookup_type *lookup, const uint16_t *keys, size_t per_roll,
                           uint32_t *rows, size_t count) {
    const uint32_t *scores = lookup->scores;
    const uint32_t *table = lookup->rows;
    for (size_t i = 0; i < count; i++, keys += per_roll) {
        uint32_t sum = 0;
        for (size_t k = 0; k < per_roll; k++) {
            sum += scores[keys[k]];
        }
        rows[i] = table[sum];
    }
}

size_t roller_fill(roller_type *roller, uint32_t *rows, size_t count) {
    const lookup_type *lookup = &roller->lookup;
    if (lookup->width == 0) {
        one_roll_type roll;
        for (size_t i = 0; i < count; i++) {
            rows[i] = (uint32_t)roll_one(roller, &roll, false, NULL);
            if (roller->is_stuck) {
                return i;
            }
        }
        return count;
    }
    uint16_t keys[2 * ROLLER_BATCH];
    size_t per_roll = (size_t)lookup->keys_per_roll;
    size_t left = count;
    while (left > 0) {
        size_t part = SMALLER(left, LENGTH_OF(keys) / per_roll);
        bulk_rolls_draw(roller->dice, &roller->generator, lookup->width, keys, part * per_roll);
        if (lookup->key_rows != NULL) {
#pragma GCC unroll 4
            for (size_t i = 0; i < part; i++) {
                rows[i] = lookup->key_rows[keys[i]];
            }
        } else if (per_roll == 2) { /* naming the common length lets the compiler unroll it */
            look_up(lookup, keys, 2, rows, part);
        } else {
            look_up(lookup, keys, per_roll, rows, part);
        }
        rows += part;
        left -= part;
    }
    return count;
}

/* For very small dice, one key holds two rolls. The keys are counted, and folded into totals. */
static void count_two_at_a_time(roller_type *roller, const uint8_t *slots, counter_type *counters,
                                size_t pairs) {
    const lookup_type *lookup = &roller->lookup;
    counter_type seen[MOST_DOUBLE_KEYS] = {{0}};
    bulk_rolls_count(roller->dice, &roller->generator, 2 * lookup->width, NULL, seen, pairs);
    size_t key_count = lookup->key_count;
    for (size_t key = 0; key < key_count; key++) {
        uint64_t times = 0;
        for (size_t other = 0; other < key_count; other++) {
            times += counter_value(&seen[key * key_count + other]) +
                     counter_value(&seen[other * key_count + key]);
        }
        counter_add(&counters[slots[key]], times);
    }
}

/* `slots` gives each key its counter. */
static void count_keys(roller_type *roller, const uint8_t *slots, counter_type *counters,
                       size_t count) {
    const lookup_type *lookup = &roller->lookup;
    if (lookup->key_count * lookup->key_count <= MOST_DOUBLE_KEYS && count > ROLLER_BATCH) {
        count_two_at_a_time(roller, slots, counters, count / 2);
        count %= 2;
    }
    bulk_rolls_count(roller->dice, &roller->generator, lookup->width, slots, counters, count);
}

void roller_count(roller_type *roller, counter_type *counters, size_t count) {
    if (roller->lookup.key_rows != NULL) {
        count_keys(roller, roller->lookup.key_rows, counters, count);
        return;
    }
    for (size_t done = 0; done < count; done += ROLLER_BATCH) {
        uint32_t rows[ROLLER_BATCH];
        size_t part = roller_fill(roller, rows, SMALLER(count - done, ROLLER_BATCH));
#pragma GCC unroll 4
        for (size_t i = 0; i < part; i++) {
            counter_increment(&counters[rows[i]]);
        }
    }
}

void roller_learn_leaves(roller_type *roller, const outcomes_type *outcomes) {
    lookup_type *lookup = &roller->lookup;
    if (lookup->key_rows == NULL) {
        return;
    }
    const term_type *term = roller->expression->terms;
    lookup->key_leaves = memory_allocate(lookup->key_count, sizeof(uint8_t));
    for (size_t key = 0; key < lookup->key_count; key++) {
        uint32_t draws[MOST_WIDTH];
        rolled_die_type dice[MOST_WIDTH];
        split_key(key, term->total_weight, term->count, draws);
        for (int i = 0; i < term->count; i++) {
            dice[i].face = term_face(term, draws[i]);
        }
        lookup->key_leaves[key] = (uint8_t)outcomes_find(outcomes, dice, (size_t)term->count)->leaf;
    }
}

void roller_count_leaves(roller_type *roller, const outcomes_type *outcomes, counter_type *counters,
                         size_t count) {
    if (roller->lookup.key_leaves != NULL) {
        count_keys(roller, roller->lookup.key_leaves, counters, count);
        return;
    }
    one_roll_type roll;
    for (size_t i = 0; i < count && !roller->is_stuck; i++) {
        roller_roll_once(roller, &roll);
        if (!roller->is_stuck) {
            counter_increment(&counters[outcomes_find(outcomes, roll.dice, roll.count)->leaf]);
        }
    }
}
