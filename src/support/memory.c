#include "boxcars/support/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { CACHE_LINE_PAIR = 128 };

static void (*last_act)(void);

void memory_before_failure(void (*act)(void)) {
    last_act = act;
}

static void *checked(void *block) {
    if (block == NULL) {
        if (last_act != NULL) {
            last_act();
        }
        fputs("boxcars: This computer has run out of memory. Try fewer or smaller dice.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_allocate(size_t count, size_t size) {
    return checked(calloc(LARGER(count, 1), size));
}

void *memory_allocate_apart(size_t count, size_t size) {
    size_t bytes = (count * size / CACHE_LINE_PAIR + 1) * CACHE_LINE_PAIR;
    void *block = checked(aligned_alloc(CACHE_LINE_PAIR, bytes));
    memset(block, 0, bytes);
    return block;
}

void *memory_resize(void *items, size_t count, size_t size) {
    void *block = NULL;
    if (count <= SIZE_MAX / size) {
        block = realloc(items, LARGER(count, 1) * size);
    }
    return checked(block);
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return items;
    }
    *capacity = LARGER(needed, *capacity * 2);
    return memory_resize(items, *capacity, size);
}

char *memory_copy_text(const char *text) {
    return checked(strdup(text));
}

void memory_return_freed(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
