/* Blocks of memory that are all freed together. */
#pragma once

#include "boxcars/support/text.h"

#include <stddef.h>

/* An arena starts zeroed. */
typedef struct {
    void **blocks;
    size_t count;
    size_t capacity;
} arena_type;

/* Takes over a block from malloc, and returns it. */
void *arena_keep(arena_type *arena, void *block);
void *arena_allocate(arena_type *arena, size_t count, size_t size);
char *arena_copy_text(arena_type *arena, const char *text);

/* A copy of an array, with room for `spare` more items. */
void *arena_copy_items(arena_type *arena, const void *items, size_t count, size_t spare,
                       size_t size);

void arena_free(arena_type *arena);

/* Texts that belong to an arena, as the list itself does. The list starts zeroed. */
typedef struct {
    const char **items;
    size_t count;
} text_list_type;

/* Adds a list such as "Ann, Bo and 3 more" to a text. Each item is made safe to show, and is put
 * between two of `quote`. */
void arena_join_texts(text_type *text, text_list_type list, size_t most, const char *quote);

/* The place of a text in the list, ignoring case unless one is identical; or the length of the
 * list, if it is not there. */
size_t arena_find_text(text_list_type list, const char *text);

/* Adds a copy of the text to the list. */
void arena_add_text(arena_type *arena, text_list_type *list, const char *text);

/* True if the list has a text in more than one case, as the faces of d{A, a} have "a". */
bool arena_has_twins(text_list_type list, const char *text);
