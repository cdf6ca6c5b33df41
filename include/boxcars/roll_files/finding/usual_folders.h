/* The folders where people keep their files, each of which a list of files offers in one step. */
#pragma once

#include "boxcars/support/arena.h"

enum { USUAL_FOLDERS_MOST = 5 };

typedef struct {
    const char *name;
    const char *path; /* in full */
} usual_folder_type;

typedef struct {
    usual_folder_type items[USUAL_FOLDERS_MOST];
    size_t count; /* at least one */
    arena_type memory;
} usual_folders_type;

/* The folder that the program was started in, and then those of Home, Desktop, Documents and
 * Downloads that exist. No folder is there twice. */
usual_folders_type usual_folders_find(void);
void usual_folders_free(usual_folders_type *folders);

/* The place of the folder with this full path; or the count, if it is not one of them. */
size_t usual_folders_place(const usual_folders_type *folders, const char *path);

/* The full path at which to start looking: the folder of a file's typed name if there is such a
 * folder, or else the first usual one. The caller frees it. */
char *usual_folders_start(const usual_folders_type *folders, const char *typed);
