/* Blocks of memory that are all freed together. */
#pragma once

#include "boxcars/support/text.h"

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
char *arena_copy_text(arena_type *arena, const char *text);
void arena_free(arena_type *arena);

/* Texts that belong to an arena, as the list itself does. Starts zeroed. */
typedef struct {
    const char **items;
    size_t count;
} text_list_type;

/* Adds "Ann, Bo and 3 more" to a text, from users' texts, each between two of `quote`. */
void arena_join_texts(text_type *text, text_list_type list, size_t most, const char *quote);

/* Its place, ignoring case; or the length of the list. */
size_t arena_find_text(text_list_type list, const char *text);

/* Adds a copy of the text. */
void arena_add_text(arena_type *arena, text_list_type *list, const char *text);
