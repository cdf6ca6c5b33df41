#include "boxcars/experiments/ledger.h"

#include "boxcars/core/blocks.h"
#include "boxcars/core/notation.h"

#include <stdlib.h>
#include <string.h>

bool ledger_parse(ledger_type *ledger, const char *dice, const plan_type *plan,
                  problem_type *problem) {
    return notation_parse(dice, (int)plan->depth, &ledger->expression, problem);
}

bool ledger_calculate(ledger_type *ledger, const plan_type *plan, uint32_t lane, watch_type *watch,
                      problem_type *problem) {
    if (!distribution_calculate(&ledger->distribution, &ledger->expression, watch, problem)) {
        return false;
    }
    running_sum_init(&ledger->running_sum);
    tally_init(&ledger->tally, ledger->distribution.length, plan->keeps_snapshots);
    roller_init(&ledger->roller, &ledger->expression, &ledger->distribution,
                plan_generator(plan, lane));
    throw_lay_out(&ledger->last, &ledger->expression);
    return true;
}

bool ledger_open(ledger_type *ledger, const char *dice, const plan_type *plan, watch_type *watch,
                 problem_type *problem) {
    return ledger_parse(ledger, dice, plan, problem) &&
           ledger_calculate(ledger, plan, 0, watch, problem);
}

void ledger_free(ledger_type *ledger) {
    if (ledger->distribution.length > 0) {
        roller_free(&ledger->roller);
        tally_free(&ledger->tally);
        running_sum_free(&ledger->running_sum);
        distribution_free(&ledger->distribution);
    }
    expression_free(&ledger->expression);
}

static void remember_total(ledger_type *ledger, int64_t total) {
    memmove(ledger->recent + 1, ledger->recent, (LEDGER_RECENT - 1) * sizeof(int64_t));
    ledger->recent[0] = total;
    ledger->recent_count = SMALLER(ledger->recent_count + 1, LEDGER_RECENT);
}

void ledger_count_last(ledger_type *ledger) {
    size_t row = 0;
    distribution_find(&ledger->distribution, ledger->last.total, &row);
    tally_add(&ledger->tally, row, 1);
    remember_total(ledger, ledger->last.total);
}

size_t ledger_roll_once(ledger_type *ledger) {
    roller_seek(&ledger->roller, ledger->tally.rolls);
    size_t row = roller_throw(&ledger->roller, &ledger->last);
    ledger->last.total = ledger->distribution.totals[row];
    ledger_count_last(ledger);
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
    counters_merge(((worker_type *)owner)->counters, worker->counters,
                   worker->roller->distribution->length);
    roller_free(worker->roller);
    free(worker->counters);
    free(worker);
}

static void roll_in_bulk(ledger_type *ledger, uint64_t rolls, int threads) {
    static const block_work_type work = {roll_stretch, fork_worker, join_worker};
    worker_type owner = {.roller = &ledger->roller, .counters = ledger->tally.counters};
    while (rolls > 0) {
        uint64_t part = SMALLER(rolls, tally_room(&ledger->tally));
        blocks_run(&work, &owner, ledger->tally.rolls, part, threads);
        tally_settle(&ledger->tally, part);
        rolls -= part;
    }
}

void ledger_advance_run(run_type *run, uint64_t rolls) {
    ledger_type *ledger = run->state;
    rolls = SMALLER(rolls, run->goal - run->done);
    /* The last few are rolled singly, so that there are dice and recent totals to show. */
    uint64_t shown = SMALLER(rolls, LEDGER_RECENT);
    roll_in_bulk(ledger, rolls - shown, plan_threads(&run->plan));
    for (uint64_t i = 0; i < shown; i++) {
        ledger_roll_once(ledger);
    }
    run->rolls = ledger->tally.rolls;
    run_set_progress(run, run->rolls, run->goal);
    if (ledger->roller.is_stuck) {
        run_fail_stuck(run);
    }
}

bool ledger_extend_run(run_type *run, problem_type *problem) {
    return run_double_goal(run, TALLY_MOST_ROLLS, problem);
}

void ledger_free_run(run_type *run) {
    ledger_free(run->state);
}
