#include "boxcars/support/arena.h"

#include "boxcars/support/memory.h"

#include <stdbool.h>
#include <stdlib.h>

void *arena_keep(arena_type *arena, void *block) {
    arena->blocks = memory_grow(arena->blocks, &arena->capacity, arena->count + 1, sizeof(void *));
    arena->blocks[arena->count++] = block;
    return block;
}

void *arena_allocate(arena_type *arena, size_t count, size_t size) {
    return arena_keep(arena, memory_allocate(count, size));
}

char *arena_copy_text(arena_type *arena, const char *text) {
    return arena_keep(arena, memory_copy_text(text));
}

void arena_add_text(arena_type *arena, text_list_type *list, const char *text) {
    bool is_full = (list->count & (list->count - 1)) == 0; /* its room doubles: 0, 1, 2, 4... */
    if (is_full) {
        const char **items = arena_allocate(arena, 2 * list->count, sizeof *items);
        for (size_t i = 0; i < list->count; i++) {
            items[i] = list->items[i];
        }
        list->items = items;
    }
    list->items[list->count++] = arena_copy_text(arena, text);
}

void arena_free(arena_type *arena) {
    for (size_t i = 0; i < arena->count; i++) {
        free(arena->blocks[i]);
    }
    free(arena->blocks);
    *arena = (arena_type){0};
}
