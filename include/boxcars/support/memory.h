/* Allocation that cannot fail. Every large job is sized and refused before it starts, so running
 * out of memory ends the program with a message and no caller has to check. */
#pragma once

#include <stddef.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))
#define SMALLER(a, b) ((a) < (b) ? (a) : (b))
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define CLAMPED(value, lowest, highest) LARGER(lowest, SMALLER(value, highest))

/* Names something to do before running out of memory ends the program, such as giving the terminal
 * back. */
void memory_before_failure(void (*act)(void));

/* Returns `count` zeroed items. */
void *memory_allocate(size_t count, size_t size);

/* Returns `count` zeroed items in cache lines of their own, so that two threads writing do not slow
 * each other. */
void *memory_allocate_apart(size_t count, size_t size);

/* Makes room for `needed` items in a growing array. New room is not zeroed. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size);

/* Resizes a block to hold `count` items, as realloc does. */
void *memory_resize(void *items, size_t count, size_t size);

char *memory_copy_text(const char *text);

/* Each thread has a heap of its own, and what one has freed is of no use to another. This gives all
 * such memory back to the system. */
void memory_return_freed(void);
