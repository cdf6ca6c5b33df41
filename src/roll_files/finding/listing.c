#include "boxcars/roll_files/finding/listing.h"

#include "boxcars/support/foreground.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/path.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const TEXT_ENDINGS[] = {"",   "csv",      "tsv", "tab", "txt", "text",
                                           "md", "markdown", "dat", "log", "prn", NULL};
static const char *const WORKBOOK_ENDINGS[] = {"xlsx", "xlsm", "xls", "ods", "numbers", NULL};

static const char *ending_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot != NULL ? dot + 1 : "";
}

/* False for what is not listed. Opening a pipe or a device, for one, could wait for ever. */
static bool find_kind(const char *name, const struct stat *status, listing_item_kind *kind) {
    if (S_ISDIR(status->st_mode)) {
        *kind = LISTING_FOLDER;
        return true;
    }
    bool is_text = text_find(ending_of(name), TEXT_ENDINGS) >= 0;
    *kind = is_text ? LISTING_TEXT : LISTING_WORKBOOK;
    return S_ISREG(status->st_mode) &&
           (is_text || text_find(ending_of(name), WORKBOOK_ENDINGS) >= 0);
}

static void add_item(folder_listing_type *listing, const char *name) {
    char *path = path_inside(listing->folder, name);
    struct stat status;
    listing_item_kind kind = LISTING_TEXT;
    if (stat(path, &status) == 0 && find_kind(name, &status, &kind)) {
        listing->items[listing->count++] =
            (listing_item_type){kind, arena_copy_text(&listing->memory, name),
                                arena_keep(&listing->memory, text_folded(name)), status.st_mtime,
                                (uint64_t)status.st_size};
    } else {
        listing->other_count++;
    }
    free(path);
}

/* On a school's network each file can take a while, so the user may give up. */
static void add_items(folder_listing_type *listing, struct dirent **entries, size_t count) {
    foreground_name("Reading the folder");
    for (size_t i = 0; i < count; i++) {
        if (foreground_must_stop()) {
            problem_input(&listing->problem, "Stopped before the whole folder was read.");
            break;
        }
        foreground_advance(i, count);
        add_item(listing, entries[i]->d_name);
    }
    foreground_name(NULL);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] == '.' ? 0 : 1;
}

static int compare_items(const void *first, const void *second) {
    const listing_item_type *one = first;
    const listing_item_type *other = second;
    if (listing_is_file(one) && listing_is_file(other)) {
        if (one->changed != other->changed) {
            return one->changed > other->changed ? -1 : 1;
        }
    } else if (one->kind != other->kind) {
        return one->kind < other->kind ? -1 : 1;
    }
    int order = strcmp(one->folded, other->folded);
    return order != 0 ? order : strcmp(one->name, other->name);
}

folder_listing_type listing_read(const char *folder) {
    folder_listing_type listing = {0};
    listing.folder = arena_copy_text(&listing.memory, folder);
    struct dirent **entries = NULL;
    int found = scandir(folder, &entries, is_visible, NULL);
    if (found < 0) {
        problem_file(&listing.problem, "open", "this folder", strerror(errno));
    }
    size_t count = (size_t)LARGER(found, 0);
    listing.items = arena_allocate(&listing.memory, count + 1, sizeof(listing_item_type));
    listing.matches = arena_allocate(&listing.memory, count + 1, sizeof(listing_item_type *));
    if (strcmp(folder, "/") != 0) {
        listing.items[listing.count++] =
            (listing_item_type){LISTING_PARENT, .name = "..", .folded = ""};
    }
    add_items(&listing, entries, count);
    for (size_t i = 0; i < count; i++) {
        free(entries[i]);
    }
    free(entries);
    qsort(listing.items, listing.count, sizeof(listing_item_type), compare_items);
    listing_narrow(&listing, "");
    return listing;
}

void listing_free(folder_listing_type *listing) {
    arena_free(&listing->memory);
    *listing = (folder_listing_type){0};
}

void listing_narrow(folder_listing_type *listing, const char *text) {
    char *wanted = text_folded(text);
    listing->match_count = 0;
    for (size_t i = 0; i < listing->count; i++) {
        if (strstr(listing->items[i].folded, wanted) != NULL) {
            listing->matches[listing->match_count++] = &listing->items[i];
        }
    }
    free(wanted);
}

bool listing_is_file(const listing_item_type *item) {
    return item->kind == LISTING_TEXT || item->kind == LISTING_WORKBOOK;
}

char *listing_path(const folder_listing_type *listing, const listing_item_type *item) {
    return item->kind == LISTING_PARENT ? path_parent(listing->folder)
                                        : path_inside(listing->folder, item->name);
}

phrase_type listing_when(const listing_item_type *item, time_t now) {
    struct tm then;
    struct tm today;
    if (localtime_r(&item->changed, &then) == NULL || localtime_r(&now, &today) == NULL) {
        return text_phrase("unknown");
    }
    if (then.tm_year == today.tm_year && then.tm_yday == today.tm_yday) {
        return text_phrase("today %02d:%02d", then.tm_hour, then.tm_min);
    }
    phrase_type month;
    strftime(month.text, sizeof month.text, "%b %Y", &then);
    return text_phrase("%d %s", then.tm_mday, month.text);
}

phrase_type listing_size(const listing_item_type *item) {
    static const char *const units[] = {"B", "kB", "MB", "GB", "TB"};
    double size = (double)item->size;
    size_t unit = 0;
    /* Anything from 999.5 would be rounded to four digits. */
    for (; size >= 999.5 && unit + 1 < LENGTH_OF(units); unit++) {
        size /= 1000;
    }
    return text_phrase("%.0f %s", size, units[unit]);
}

bool listing_may_pick(const listing_item_type *item, problem_type *problem) {
    return item->kind != LISTING_WORKBOOK ||
           problem_input(problem,
                         "%s is a workbook. Open it in your spreadsheet program, save it as CSV, "
                         "and then look in this folder again.",
                         text_excerpt(item->name).text);
}
