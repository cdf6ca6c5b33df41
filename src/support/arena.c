#include "boxcars/support/arena.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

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

void *arena_copy_items(arena_type *arena, const void *items, size_t count, size_t spare,
                       size_t size) {
    return memcpy(arena_allocate(arena, count + spare, size), items, count * size);
}

void arena_add_text(arena_type *arena, text_list_type *list, const char *text) {
    /* The list's room doubles, so it is full when its count is 0 or a power of two. */
    bool is_full = (list->count & (list->count - 1)) == 0;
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

size_t arena_find_text(text_list_type list, const char *text) {
    for (size_t exact = 0; exact < list.count; exact++) {
        if (strcmp(list.items[exact], text) == 0) {
            return exact;
        }
    }
    size_t place = 0;
    while (place < list.count && !text_is_same(list.items[place], text)) {
        place++;
    }
    return place;
}

void arena_join_texts(text_type *text, text_list_type list, size_t most, const char *quote) {
    size_t parts = SMALLER(list.count, most + 1);
    for (size_t i = 0; i < parts; i++) {
        text_add_separator(text, i, parts, "and");
        if (i < most || parts == list.count) {
            text_add(text, "%s%s%s", quote, text_excerpt(list.items[i]).text, quote);
        } else {
            text_add(text, "%s more", number_grouped(list.count - most).text);
        }
    }
}

bool arena_has_twins(text_list_type list, const char *text) {
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (text_is_same(list.items[i], text)) {
            count++;
        }
    }
    return count > 1;
}
