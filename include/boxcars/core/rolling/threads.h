/* Spreads a stretch of the stream of rolls over threads, without changing any roll. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { THREADS_MOST = 256 };

typedef struct {
    /* Makes `count` rolls, starting with roll number `first`. They lie within one block, and follow
     * the worker's last roll unless they start the block. */
    void (*roll)(void *worker, uint64_t first, uint32_t count);
    /* Each other thread's worker starts as a copy of the owner's `size` bytes. */
    size_t size;
    /* Gives a copy whatever it must not share. May be NULL, and then so is `join`. */
    void (*separate)(void *worker);
    /* Adds a copy's counts to the owner's, and frees what `separate` gave it. */
    void (*join)(void *owner, void *worker);
} thread_work_type;

/* The owner is the worker of the calling thread, and the only one to roll part of a block. */
void threads_roll(const thread_work_type *work, void *owner, uint64_t first, uint64_t count,
                  int threads);
