/* What a folder has for somebody who is looking for their rolls: its folders by name, and then the
 * files that could hold rolls, newest first. */
#pragma once

#include "boxcars/support/arena.h"
#include "boxcars/support/problem.h"

#include <stdint.h>
#include <time.h>

typedef enum {
    LISTING_PARENT, /* the way out, to the folder that holds this one */
    LISTING_FOLDER,
    LISTING_TEXT,
    LISTING_WORKBOOK, /* it cannot be read, but its owner would look for it in vain if left out */
} listing_item_kind;

typedef struct {
    listing_item_kind kind;
    const char *name;   /* any bytes, so it is not safe to show as it is */
    const char *folded; /* the name as it is sorted and searched */
    time_t changed;
    uint64_t size;
} listing_item_type;

typedef struct {
    const char *folder; /* a full path */
    listing_item_type *items;
    size_t count;
    const listing_item_type **matches; /* the items that listing_narrow has left */
    size_t match_count;
    size_t other_count;   /* of files that are not listed, apart from hidden ones */
    problem_type problem; /* why the folder could not be read; the way out is listed even so */
    arena_type memory;
} folder_listing_type;

/* Reads a folder, given its full path. The user can stop that, as foreground.h says. */
folder_listing_type listing_read(const char *folder);

/* Freeing a zeroed listing does nothing. */
void listing_free(folder_listing_type *listing);

/* Leaves the items with this text in their names, whatever the letter case and the accents. */
void listing_narrow(folder_listing_type *listing, const char *text);

bool listing_is_file(const listing_item_type *item);

/* The full path of an item. The caller frees it. */
char *listing_path(const folder_listing_type *listing, const listing_item_type *item);

/* When a file was changed: "today 09:05", or "3 Mar 2026". */
phrase_type listing_when(const listing_item_type *item, time_t now);

/* "812 B", "14 kB", "3 MB". */
phrase_type listing_size(const listing_item_type *item);

/* Fails for a workbook, saying what to do about it. */
bool listing_may_pick(const listing_item_type *item, problem_type *problem);
