/* Rolls the dice of Wait, and counts each wait as it ends. */
#include "boxcars/experiments/wait/wait.h"

/* A fair generator waits 100 times the mean about once in 10^43 waits. */
enum { HOPELESS_MEANS = 100 };

static void widen_fine_groups(wait_type *wait) {
    for (size_t i = 1; i < WAIT_FINE_GROUPS; i++) {
        counter_add(&wait->fine_groups[i / 2], counter_value(&wait->fine_groups[i]));
        wait->fine_groups[i] = (counter_type){0};
    }
    wait->fine_bits++;
}

static inline void end_wait(run_type *run, wait_type *wait, uint64_t length) {
    uint64_t beyond = length - wait->odds.least;
    counter_increment(&wait->groups[SMALLER(beyond / wait->width, wait->group_count - 1)]);
    while (beyond >> wait->fine_bits >= WAIT_FINE_GROUPS) {
        widen_fine_groups(wait);
    }
    counter_increment(&wait->fine_groups[beyond >> wait->fine_bits]);
    wait->longest = LARGER(wait->longest, length);
    wait->last_length = length;
    wait->total_length += length;
    run->trials.done++;
}

/* Takes one more go into a wait, and says whether that ends it. */
static inline bool advance(const run_type *run, const wait_type *wait, current_wait_type *current,
                           size_t row) {
    size_t results = run->counted.distribution.length;
    current->goes++;
    if (row == results) {
        return false;
    }
    current->length++;
    if (wait->aim.kind == AIM_RESULTS) {
        current->matched = (2 * current->matched + 1) & wait->aim.fits[row];
        return current->matched >> (wait->aim.places - 1) != 0;
    }
    if (wait->aim.kind == AIM_END) {
        current->length = run->counted.last.passes;
        return true;
    }
    /* The last result is left unmarked, so that its roll can be taken back and made again. */
    if (wait->collected_in[row] <= run->trials.done && ++current->collected < results) {
        wait->collected_in[row] = run->trials.done + 1;
    }
    return current->collected == results;
}

static bool is_hopeless(const run_type *run) {
    const wait_type *wait = run->state;
    return run->counted.roller.is_stuck ||
           (double)wait->current.goes > HOPELESS_MEANS * run->trials.rolls_each;
}

void wait_roll(run_type *run, uint64_t last) {
    wait_type *wait = run->state;
    for (; run->rolls < last && run->trials.done < run->trials.goal && !is_hopeless(run);
         run->rolls++) {
        size_t row = counted_rolls_roll(&run->counted);
        if (row == COUNTED_ROLLS_STUCK) {
            break;
        }
        if (advance(run, wait, &wait->current, row)) {
            end_wait(run, wait, wait->current.length);
            wait->current = (current_wait_type){0};
        }
    }
    if (is_hopeless(run)) {
        run_fail_stuck(run);
    }
}

/* Takes in the rolls that are no part of what is waited for, which is most. Returns how many. */
static inline size_t pass_misses(const uint32_t *fits, size_t results, const uint32_t *rows,
                                 size_t count, current_wait_type *current) {
    size_t misses = 0;
    while (misses < count && rows[misses] != results && fits[rows[misses]] == 0) {
        misses++;
    }
    current->goes += misses;
    current->length += misses;
    current->matched = misses > 0 ? 0 : current->matched;
    return misses;
}

/* Returns how many rolls it took in, which stops short of the one that would end the last wait. */
static size_t count_batch(run_type *run, const uint32_t *rows, size_t count) {
    wait_type *wait = run->state;
    current_wait_type current = wait->current;
    size_t used = 0;
    for (; used < count; used++) {
        if (wait->aim.kind == AIM_RESULTS) {
            used += pass_misses(wait->aim.fits, run->counted.distribution.length, rows + used,
                                count - used - 1, &current);
        }
        current_wait_type next = current;
        if (!advance(run, wait, &next, rows[used])) {
            current = next;
        } else if (run->trials.done + 1 < run->trials.goal) {
            end_wait(run, wait, next.length);
            current = (current_wait_type){0};
        } else {
            break;
        }
    }
    wait->current = current;
    return used;
}

static void count_thrown_away(tally_type *tally, const uint32_t *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        counter_add(&tally->counters[tally->length], counter_one_if(rows[i] == tally->length));
    }
}

/* A batch that would end the last wait is rolled again, short of that roll, so the final dice can
 * be shown and a longer run carries on from the right place. A row says nothing of passes, so those
 * are left to the plain loop. */
void wait_roll_in_bulk(run_type *run, uint64_t last) {
    const wait_type *wait = run->state;
    roller_type *roller = &run->counted.roller;
    roller_type before = roller_copy(roller);
    while (run->rolls < last && !is_hopeless(run) && wait->aim.kind != AIM_END) {
        uint32_t rows[ROLLER_BATCH];
        uint64_t room = GENERATOR_BLOCK_ROLLS - run->rolls % GENERATOR_BLOCK_ROLLS;
        size_t count = (size_t)SMALLER(SMALLER(last - run->rolls, room), ROLLER_BATCH);
        roller_rewind(&before, roller);
        count = roller_fill(roller, rows, count);
        size_t used = count_batch(run, rows, count);
        run->rolls += used;
        if (used < count) {
            roller_rewind(roller, &before);
            roller_fill(roller, rows, used);
            last = run->rolls;
        }
        if (run->counted.expression.has_given) {
            count_thrown_away(&run->counted.tally, rows, used);
        }
        counted_rolls_settle(&run->counted, used);
    }
    roller_free(&before);
}
