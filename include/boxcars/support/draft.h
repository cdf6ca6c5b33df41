/* A hidden file that is written in full before it takes another's name. It is locked for as long as
 * it is open, so a draft that is not locked was left by a Boxcars that was killed. */
#pragma once

#include <sys/types.h>

/* Makes a draft beside `path`, and opens it for reading and writing. The caller frees its name.
 * Returns -1, with errno set and no name, if it cannot. */
int draft_create(const char *path, mode_t mode, char **name);

/* Removes the drafts that were left in the folder of the file that `path` leads to. */
void draft_clear_away(const char *path);
