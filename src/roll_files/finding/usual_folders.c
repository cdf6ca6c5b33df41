#include "boxcars/roll_files/finding/usual_folders.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/path.h"

#include <stdlib.h>
#include <string.h>

/* The full path of the folder that holds a typed path, or NULL if there is no such folder. */
static char *find_folder_of(const char *typed) {
    char *path = text_typed_path(typed);
    char *folder = path_beside(path, ".");
    char *full = realpath(folder, NULL);
    free(folder);
    free(path);
    return full;
}

static void add_folder(usual_folders_type *folders, const char *name, const char *typed) {
    char *path = find_folder_of(typed);
    if (path == NULL) {
        return;
    }
    /* A program that was started in Documents has that name for its first folder. */
    size_t place = usual_folders_place(folders, path);
    folders->items[place] = (usual_folder_type){name, arena_keep(&folders->memory, path)};
    folders->count = LARGER(folders->count, place + 1);
}

usual_folders_type usual_folders_find(void) {
    usual_folders_type folders = {0};
    add_folder(&folders, "Start", "./");
    add_folder(&folders, "Home", "~/");
    add_folder(&folders, "Desktop", "~/Desktop/");
    add_folder(&folders, "Documents", "~/Documents/");
    add_folder(&folders, "Downloads", "~/Downloads/");
    if (folders.count == 0) {
        add_folder(&folders, "Computer", "/");
    }
    return folders;
}

void usual_folders_free(usual_folders_type *folders) {
    arena_free(&folders->memory);
    *folders = (usual_folders_type){0};
}

size_t usual_folders_place(const usual_folders_type *folders, const char *path) {
    size_t place = 0;
    while (place < folders->count && strcmp(folders->items[place].path, path) != 0) {
        place++;
    }
    return place;
}

char *usual_folders_start(const usual_folders_type *folders, const char *typed) {
    char *folder = find_folder_of(typed);
    return folder != NULL ? folder : memory_copy_text(folders->items[0].path);
}
