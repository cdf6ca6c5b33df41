#include "boxcars/core/rolling/threads.h"

#include "boxcars/core/dice/generator.h"
#include "boxcars/support/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Each thread is worth starting only if it gets a few blocks. Small stacks keep hundreds of threads
 * inside a limit on address space. */
enum { BLOCKS_PER_THREAD = 2, STACK_BYTES = 512 * 1024 };

typedef struct {
    const thread_work_type *work;
    void *worker;
    /* A stream has under 2^28 blocks, and some processors have no wider atomics than this. */
    _Atomic uint32_t *next_block;
    uint64_t end_block;
    pthread_t thread;
    bool is_started;
} thread_type;

static void *take_blocks(void *argument) {
    const thread_type *thread = argument;
    uint64_t block = atomic_fetch_add(thread->next_block, 1);
    while (block < thread->end_block) {
        thread->work->roll(thread->worker, block * GENERATOR_BLOCK_ROLLS, GENERATOR_BLOCK_ROLLS);
        block = atomic_fetch_add(thread->next_block, 1);
    }
    return NULL;
}

static void run_whole_blocks(const thread_work_type *work, void *owner, uint64_t first_block,
                             uint64_t blocks, int threads) {
    _Atomic uint32_t next_block = (uint32_t)first_block;
    thread_type own = {.work = work,
                       .worker = owner,
                       .next_block = &next_block,
                       .end_block = first_block + blocks};
    thread_type helpers[THREADS_MOST];
    int helper_count = (int)SMALLER((uint64_t)threads, blocks / BLOCKS_PER_THREAD) - 1;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (int i = 0; i < helper_count; i++) {
        thread_type *helper = &helpers[i];
        *helper = own;
        helper->worker = memory_allocate_apart(1, work->size);
        memcpy(helper->worker, owner, work->size);
        if (work->separate != NULL) {
            work->separate(helper->worker);
        }
        /* If a thread cannot start, the others take its blocks. */
        helper->is_started = pthread_create(&helper->thread, &attributes, take_blocks, helper) == 0;
    }
    pthread_attr_destroy(&attributes);
    take_blocks(&own);
    for (int i = 0; i < helper_count; i++) {
        if (helpers[i].is_started) {
            pthread_join(helpers[i].thread, NULL);
        }
        if (work->join != NULL) {
            work->join(owner, helpers[i].worker);
        }
        free(helpers[i].worker);
    }
}

void threads_roll(const thread_work_type *work, void *owner, uint64_t first, uint64_t count,
                  int threads) {
    uint64_t end = first + count;
    while (first < end) {
        uint64_t offset = first % GENERATOR_BLOCK_ROLLS;
        uint64_t blocks = (end - first) / GENERATOR_BLOCK_ROLLS;
        if (offset == 0 && blocks > 0) {
            run_whole_blocks(work, owner, first / GENERATOR_BLOCK_ROLLS, blocks, threads);
            first += blocks * GENERATOR_BLOCK_ROLLS;
        } else {
            uint64_t part = SMALLER(end - first, GENERATOR_BLOCK_ROLLS - offset);
            work->roll(owner, first, (uint32_t)part);
            first += part;
        }
    }
}
