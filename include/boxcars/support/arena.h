/* Blocks of memory that are all freed together. */
#ifndef BOXCARS_SUPPORT_ARENA_H
#define BOXCARS_SUPPORT_ARENA_H

#include <stddef.h>

/* Starts zeroed. */
typedef struct {
    void **blocks;
    size_t count;
    size_t capacity;
} arena_type;

/* Takes over a block from malloc, and returns it. */
void *arena_keep(arena_type *arena, void *block);
void *arena_allocate(arena_type *arena, size_t count, size_t size);
void arena_free(arena_type *arena);

#endif
