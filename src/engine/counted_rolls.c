#include "boxcars/engine/counted_rolls.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/core/rolling/threads.h"

#include <stdlib.h>
#include <string.h>

bool counted_rolls_parse(counted_rolls_type *counted, const char *dice, const plan_type *plan,
                         problem_type *problem) {
    return parser_read(dice, (int)plan->depth, &counted->expression, problem);
}

bool counted_rolls_calculate(counted_rolls_type *counted, const plan_type *plan, uint32_t lane,
                             progress_type *progress, problem_type *problem) {
    if (!distribution_calculate(&counted->distribution, &counted->expression, progress, problem)) {
        return false;
    }
    running_sum_init(&counted->running_sum);
    tally_init(&counted->tally, counted->distribution.length, plan->keeps_snapshots);
    roller_init(&counted->roller, &counted->expression, &counted->distribution,
                plan_generator(plan, lane));
    one_roll_lay_out(&counted->last, &counted->expression);
    return true;
}

bool counted_rolls_open(counted_rolls_type *counted, const char *dice, const plan_type *plan,
                        progress_type *progress, problem_type *problem) {
    return counted_rolls_parse(counted, dice, plan, problem) &&
           counted_rolls_calculate(counted, plan, 0, progress, problem);
}

void counted_rolls_free(counted_rolls_type *counted) {
    if (counted->distribution.length > 0) {
        roller_free(&counted->roller);
        tally_free(&counted->tally);
        running_sum_free(&counted->running_sum);
        distribution_free(&counted->distribution);
    }
    expression_free(&counted->expression);
}

static void remember_total(counted_rolls_type *counted, int64_t total) {
    memmove(counted->recent + 1, counted->recent, (COUNTED_ROLLS_RECENT - 1) * sizeof(int64_t));
    counted->recent[0] = total;
    counted->recent_count = SMALLER(counted->recent_count + 1, COUNTED_ROLLS_RECENT);
}

void counted_rolls_count_last(counted_rolls_type *counted) {
    size_t row = 0;
    distribution_find(&counted->distribution, counted->last.total, &row);
    tally_add(&counted->tally, row, 1);
    remember_total(counted, counted->last.total);
}

size_t counted_rolls_roll_once(counted_rolls_type *counted) {
    roller_seek(&counted->roller, counted->tally.rolls);
    size_t row = roller_roll_once(&counted->roller, &counted->last);
    counted->last.total = counted->distribution.totals[row];
    counted_rolls_count_last(counted);
    return row;
}

/* A thread's share of the work: the ledger's own roller and counters, or copies of them. */
typedef struct {
    roller_type *roller;
    counter_type *counters;
    roller_type forked;
} worker_type;

static void roll_stretch(void *context, uint64_t first, uint32_t count) {
    const worker_type *worker = context;
    roller_seek(worker->roller, first);
    roller_count(worker->roller, worker->counters, count);
}

static void *fork_worker(const void *context) {
    const worker_type *owner = context;
    worker_type *worker = memory_allocate_apart(1, sizeof *worker);
    worker->forked = roller_copy(owner->roller);
    worker->roller = &worker->forked;
    worker->counters =
        memory_allocate_apart(owner->roller->distribution->length, sizeof(counter_type));
    return worker;
}

static void join_worker(void *owner, void *context) {
    worker_type *worker = context;
    counter_merge_all(((worker_type *)owner)->counters, worker->counters,
                      worker->roller->distribution->length);
    roller_free(worker->roller);
    free(worker->counters);
    free(worker);
}

static void roll_in_bulk(counted_rolls_type *counted, uint64_t rolls, int threads) {
    static const thread_work_type work = {roll_stretch, fork_worker, join_worker};
    worker_type owner = {.roller = &counted->roller, .counters = counted->tally.counters};
    while (rolls > 0) {
        uint64_t part = SMALLER(rolls, tally_room(&counted->tally));
        threads_roll(&work, &owner, counted->tally.rolls, part, threads);
        tally_settle(&counted->tally, part);
        rolls -= part;
    }
}

void counted_rolls_advance_run(run_type *run, uint64_t rolls) {
    counted_rolls_type *counted = run->state;
    rolls = SMALLER(rolls, run->goal - run->done);
    /* The last few are rolled singly, so that there are dice and recent totals to show. */
    uint64_t shown = SMALLER(rolls, COUNTED_ROLLS_RECENT);
    roll_in_bulk(counted, rolls - shown, plan_threads(&run->plan));
    for (uint64_t i = 0; i < shown; i++) {
        counted_rolls_roll_once(counted);
    }
    run->rolls = counted->tally.rolls;
    run_set_progress(run, run->rolls, run->goal);
    if (counted->roller.is_stuck) {
        run_fail_stuck(run);
    }
}

bool counted_rolls_extend_run(run_type *run, problem_type *problem) {
    return run_double_goal(run, TALLY_MOST_ROLLS, problem);
}

void counted_rolls_free_run(run_type *run) {
    counted_rolls_free(run->state);
}
