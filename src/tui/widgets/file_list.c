#include "boxcars/tui/widgets/file_list.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/path.h"

#include <stdlib.h>
#include <string.h>

static void move_to(file_list_type *list, int64_t place) {
    list->cursor = (int)CLAMPED(place, 0, (int64_t)list->listing.match_count - 1);
}

/* The place of the match with this name; or else of the newest file, which is the likeliest to be
 * wanted; or else of the first folder. */
static int64_t first_place(const folder_listing_type *listing, const char *name) {
    int64_t newest = -1;
    for (size_t i = 0; i < listing->match_count; i++) {
        const listing_item_type *item = listing->matches[i];
        if (strcmp(item->name, name) == 0) {
            return (int64_t)i;
        }
        if (newest < 0 && listing_is_file(item)) {
            newest = (int64_t)i;
        }
    }
    if (newest >= 0) {
        return newest;
    }
    return listing->match_count > 0 && listing->matches[0]->kind == LISTING_PARENT ? 1 : 0;
}

/* The folder and the name may belong to the listing that is being left. */
static void show_folder(file_list_type *list, const char *folder, const char *name) {
    folder_listing_type left = list->listing;
    list->listing = listing_read(folder);
    field_set(&list->search, "");
    list->top = 0;
    move_to(list, first_place(&list->listing, name));
    listing_free(&left);
}

void file_list_init(file_list_type *list, const char *typed) {
    *list = (file_list_type){.usual = usual_folders_find()};
    char *folder = usual_folders_start(&list->usual, typed);
    show_folder(list, folder, path_name(typed));
    free(folder);
}

void file_list_free(file_list_type *list) {
    usual_folders_free(&list->usual);
    listing_free(&list->listing);
    free(list->picked);
    list->picked = NULL;
}

static void go_out(file_list_type *list) {
    char *parent = path_parent(list->listing.folder);
    show_folder(list, parent, path_name(list->listing.folder));
    free(parent);
}

/* From any other folder, the next usual one is the first, and the one before is the last. */
static void go_to_next_usual(file_list_type *list, bool is_forward) {
    size_t count = list->usual.count;
    size_t place = usual_folders_place(&list->usual, list->listing.folder);
    if (is_forward) {
        place = place + 1 < count ? place + 1 : 0;
    } else {
        place = place > 0 ? place - 1 : count - 1;
    }
    show_folder(list, list->usual.items[place].path, "");
}

static bool open_item(file_list_type *list, const listing_item_type *item, problem_type *problem) {
    if (!listing_may_pick(item, problem)) {
        return false;
    }
    char *path = listing_path(&list->listing, item);
    if (item->kind == LISTING_PARENT) {
        go_out(list);
    } else if (item->kind == LISTING_FOLDER) {
        show_folder(list, path, "");
    } else {
        list->picked = path_to_type(path);
    }
    free(path);
    return true;
}

/* NULL if nothing is listed. */
static const listing_item_type *marked_item(const file_list_type *list) {
    return list->listing.match_count > 0 ? list->listing.matches[list->cursor] : NULL;
}

static bool open_marked(file_list_type *list, problem_type *problem) {
    const listing_item_type *item = marked_item(list);
    return item == NULL || open_item(list, item, problem);
}

static bool go_across(file_list_type *list, bool is_inward, problem_type *problem) {
    const listing_item_type *item = marked_item(list);
    if (!is_inward) {
        go_out(list);
    } else if (item != NULL && item->kind == LISTING_FOLDER) {
        return open_item(list, item, problem);
    }
    return true;
}

static void edit_search(file_list_type *list, action_type action) {
    if (field_handle(&list->search, action)) {
        char *text = field_text(&list->search);
        listing_narrow(&list->listing, text);
        free(text);
        list->top = 0;
        move_to(list, first_place(&list->listing, ""));
    }
}

bool file_list_handle(file_list_type *list, action_type action, problem_type *problem) {
    switch (action.kind) {
    case ACTION_MOVE:
        move_to(list, list->cursor + action.value);
        break;
    case ACTION_SCROLL:
        move_to(list, list->cursor + action.value * KEYS_WHEEL_ROWS);
        break;
    case ACTION_PAGE:
        move_to(list, list->cursor + action.value * list->page);
        break;
    case ACTION_EDGE:
        move_to(list, action.value < 0 ? 0 : INT64_MAX);
        break;
    case ACTION_TAB:
        go_to_next_usual(list, action.value > 0);
        break;
    case ACTION_PICK_FOLDER:
        show_folder(list, list->usual.items[action.value].path, "");
        break;
    case ACTION_LIST_FILES:
        show_folder(list, list->listing.folder, "");
        break;
    case ACTION_ACROSS:
        return go_across(list, action.value > 0, problem);
    case ACTION_PICK:
        move_to(list, action.value);
        return open_marked(list, problem);
    case ACTION_ENTER:
        return open_marked(list, problem);
    default:
        edit_search(list, action);
    }
    return true;
}

void file_list_fit(file_list_type *list, int rows) {
    list->page = rows;
    /* A row stays in sight on each side of the cursor, for the arrow that says there are more. */
    int top = CLAMPED(list->top, list->cursor + 2 - rows, list->cursor - 1);
    list->top = CLAMPED(top, 0, (int)list->listing.match_count - rows);
}
