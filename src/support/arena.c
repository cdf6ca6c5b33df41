#include "boxcars/support/arena.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>

void *arena_keep(arena_type *arena, void *block) {
    arena->blocks = memory_grow(arena->blocks, &arena->capacity, arena->count + 1, sizeof(void *));
    arena->blocks[arena->count++] = block;
    return block;
}

void *arena_allocate(arena_type *arena, size_t count, size_t size) {
    return arena_keep(arena, memory_allocate(count, size));
}

void arena_free(arena_type *arena) {
    for (size_t i = 0; i < arena->count; i++) {
        free(arena->blocks[i]);
    }
    free(arena->blocks);
    *arena = (arena_type){0};
}
