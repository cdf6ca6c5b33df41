/* Waits, in groups by their length. */
#include "boxcars/drawing/axis.h"
#include "boxcars/experiments/wait/wait.h"

#include <math.h>

lengths_type wait_groups_lengths(const wait_groups_type *groups, size_t row,
                                 accumulate_kind accumulate) {
    size_t first = accumulate == ACCUMULATE_AT_MOST ? 0 : row;
    size_t end = accumulate == ACCUMULATE_AT_LEAST ? groups->count : row + 1;
    lengths_type lengths = {first * groups->width, end * groups->width, end == groups->count, 0};
    for (size_t group = first; group < end; group++) {
        lengths.count += counter_value(&groups->counters[group]);
    }
    return lengths;
}

chance_type wait_groups_chance(const wait_type *wait, lengths_type lengths) {
    if (wait->chance == 1 || (lengths.after == 0 && lengths.is_open)) {
        return (chance_type){.value = lengths.after == 0};
    }
    double reaches = exp((double)lengths.after * wait->log_miss);
    double ends =
        lengths.is_open ? 1 : -expm1((double)(lengths.until - lengths.after) * wait->log_miss);
    return chance_between(reaches * ends);
}

wait_groups_type *wait_groups_make(const run_type *run, const view_type *view, arena_type *memory) {
    wait_groups_type *groups = arena_allocate(memory, 1, sizeof *groups);
    wait_type *wait = run->state;
    *groups = (wait_groups_type){wait,        view->accumulate,  run->done,
                                 wait->width, wait->group_count, wait->groups};
    return groups;
}

void wait_groups_hide_odds(wait_groups_type *groups, arena_type *memory) {
    const counter_type *fine = groups->wait->fine_groups;
    size_t reach = 0;
    for (uint64_t ended = 0; ended < groups->waits - groups->waits / 100; reach++) {
        ended += counter_value(&fine[reach]);
    }
    size_t each = (size_t)axis_round_step(fmax((double)reach / WAIT_USUAL_GROUPS, 1));
    /* In tens, so that the axis seldom moves. */
    groups->count = LARGER((reach + 10 * each - 1) / (10 * each), 1) * 10 + 1;
    groups->width = (uint64_t)each << groups->wait->fine_bits;
    counter_type *counters = arena_allocate(memory, groups->count, sizeof *counters);
    for (size_t i = 0; i < WAIT_FINE_GROUPS; i++) {
        counter_add(&counters[SMALLER(i / each, groups->count - 1)], counter_value(&fine[i]));
    }
    groups->counters = counters;
}
