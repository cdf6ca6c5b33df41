#include "boxcars/cli/prompt_file.h"

#include "boxcars/cli/prompt.h"
#include "boxcars/roll_files/finding/listing.h"
#include "boxcars/roll_files/finding/usual_folders.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/support/path.h"

#include <stdlib.h>
#include <string.h>

/* A longer list would scroll off the screen. */
enum { MOST_FILES = 10, MOST_FOLDERS = 8 };

/* What each number stands for, from 1. */
typedef struct {
    struct {
        const listing_item_type *item; /* NULL for a usual folder */
        const char *path;
    } of[MOST_FILES + MOST_FOLDERS + USUAL_FOLDERS_MOST];
    int count;
    arena_type memory;
} listed_files_type;

static void offer(listed_files_type *offers, const listing_item_type *item, const char *path) {
    offers->of[offers->count].item = item;
    offers->of[offers->count].path = path;
    printf("%2d. ", ++offers->count);
}

static void print_item(const listing_item_type *item) {
    char *name = text_shown(item->name);
    if (item->kind == LISTING_PARENT) {
        puts("Go out of this folder");
    } else if (item->kind == LISTING_FOLDER) {
        printf("%s/ (folder)\n", name);
    } else if (item->kind == LISTING_WORKBOOK) {
        printf("%s (save it as CSV first)\n", name);
    } else {
        printf("%s (%s, %s)\n", name, listing_when(item, time(NULL)).text, listing_size(item).text);
    }
    free(name);
}

/* Offers either the files or the folders that match, and returns how many match. */
static size_t offer_matches(listed_files_type *offers, const folder_listing_type *listing,
                            bool wants_files) {
    size_t most = wants_files ? MOST_FILES : MOST_FOLDERS;
    size_t count = 0;
    for (size_t i = 0; i < listing->match_count; i++) {
        const listing_item_type *item = listing->matches[i];
        if (listing_is_file(item) == wants_files && count++ < most) {
            offer(offers, item, arena_keep(&offers->memory, listing_path(listing, item)));
            print_item(item);
        }
    }
    if (count > most) {
        printf("    and %s\n",
               number_of(count - most, wants_files ? "more file" : "more folder").text);
    }
    return count;
}

static listed_files_type print_offers(const folder_listing_type *listing,
                                      const usual_folders_type *usual) {
    listed_files_type offers = {0};
    char *folder = arena_keep(&offers.memory, text_shown(listing->folder));
    printf("\nIn %s:\n", folder);
    size_t files = offer_matches(&offers, listing, true);
    if (listing->problem.kind != PROBLEM_NONE) {
        problem_print(stdout, "", &listing->problem);
    } else if (files == 0) {
        puts(listing->match_count < listing->count
                 ? "No file here has that in its name."
                 : "This folder has no .csv, .txt or other text files.");
    }
    offer_matches(&offers, listing, false);
    for (const usual_folder_type *each = usual->items; each < usual->items + usual->count; each++) {
        if (strcmp(each->path, listing->folder) != 0) {
            offer(&offers, NULL, each->path);
            printf("Go to %s\n", each->name);
        }
    }
    return offers;
}

/* The path may belong to the listing that is being left. */
static void go_to(folder_listing_type *listing, const char *folder) {
    folder_listing_type left = *listing;
    *listing = listing_read(folder);
    listing_free(&left);
}

/* Acts on an answer, and returns the path to type if that has picked a file. A number that is not
 * on the list, such as a year, is part of a name. */
static char *take_answer(folder_listing_type *listing, const listed_files_type *offers,
                         const char *answer) {
    uint64_t number = 0;
    problem_type problem;
    if (strcmp(answer, "?") == 0) {
        go_to(listing, listing->folder);
        return NULL;
    }
    if (!number_parse_count(answer, 1, (uint64_t)offers->count, "a number", &number, &problem)) {
        listing_narrow(listing, answer);
        return NULL;
    }
    const listing_item_type *item = offers->of[number - 1].item;
    const char *path = offers->of[number - 1].path;
    if (item == NULL || !listing_is_file(item)) {
        go_to(listing, path);
    } else if (listing_may_pick(item, &problem)) {
        return path_to_type(path);
    } else {
        problem_print(stdout, "", &problem);
    }
    return NULL;
}

char *prompt_file_pick(void) {
    usual_folders_type usual = usual_folders_find();
    folder_listing_type listing = listing_read(usual.items[0].path);
    char *picked = NULL;
    bool has_given_up = false;
    while (picked == NULL && !has_given_up) {
        listed_files_type offers = print_offers(&listing, &usual);
        const char *answer =
            prompt_ask("Which number (or part of a name; ? to look again; Enter to go back): ");
        has_given_up = answer == NULL || answer[0] == '\0';
        if (!has_given_up) {
            picked = take_answer(&listing, &offers, answer);
        }
        arena_free(&offers.memory);
    }
    listing_free(&listing);
    usual_folders_free(&usual);
    return picked;
}
