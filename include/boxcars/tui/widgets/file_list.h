/* A list to pick a file from: what it holds, and what keys do to it. file_list_view.h draws it. */
#pragma once

#include "boxcars/roll_files/finding/listing.h"
#include "boxcars/roll_files/finding/usual_folders.h"
#include "boxcars/tui/widgets/field.h"

typedef struct {
    usual_folders_type usual;
    folder_listing_type listing;
    field_type search;
    int cursor;   /* the place of a match */
    int top;      /* the first match in sight */
    int page;     /* how many matches there is room for */
    char *picked; /* the file's path as it would be typed, or NULL until there is one */
} file_list_type;

/* Opens at the file that this typed path names, or as near to it as possible. */
void file_list_init(file_list_type *list, const char *typed);

/* Freeing a zeroed list does nothing. */
void file_list_free(file_list_type *list);

/* A click on a match is an ACTION_PICK, and one on a usual folder is an ACTION_PICK_FOLDER. Fails
 * if the file that was asked for cannot be picked. */
bool file_list_handle(file_list_type *list, action_type action, problem_type *problem);

/* Scrolls so that the cursor is in sight among this many rows. */
void file_list_fit(file_list_type *list, int rows);
