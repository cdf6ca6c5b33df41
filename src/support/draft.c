#include "boxcars/support/draft.h"

#include "boxcars/support/file_lock.h"
#include "boxcars/support/path.h"
#include "boxcars/support/system.h"
#include "boxcars/support/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char PREFIX[] = ".boxcars-";
enum { RANDOM_DIGITS = 16 };

/* Unlike mkstemp, open gives a new file the permissions that the user has chosen for all. */
int draft_create(const char *path, mode_t mode, char **name) {
    for (;;) {
        phrase_type own = text_phrase("%s%0*" PRIx64, PREFIX, RANDOM_DIGITS, system_entropy());
        char *draft = path_beside(path, own.text);
        int descriptor = open(draft, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor < 0) {
            free(draft);
            return -1;
        }
        file_lock_for_writing(descriptor);
        /* Another Boxcars may have cleared it away in the moment before it was locked. */
        if (access(draft, F_OK) == 0) {
            *name = draft;
            return descriptor;
        }
        close(descriptor);
        free(draft);
    }
}

static bool is_name_of_draft(const char *name) {
    size_t length = strlen(PREFIX);
    return strncmp(name, PREFIX, length) == 0 && strlen(name) == length + RANDOM_DIGITS &&
           strspn(name + length, "0123456789abcdef") == RANDOM_DIGITS;
}

static void remove_if_left(const char *draft) {
    struct stat status;
    if (lstat(draft, &status) != 0 || !S_ISREG(status.st_mode)) {
        return;
    }
    int descriptor = open(draft, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return;
    }
    if (file_lock_for_reading_at_once(descriptor) == FILE_LOCK_TAKEN) {
        unlink(draft);
    }
    close(descriptor);
}

void draft_clear_away(const char *path) {
    char *folder = path_folder(path);
    DIR *listing = opendir(folder);
    if (listing != NULL) {
        for (struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
            if (is_name_of_draft(entry->d_name)) {
                char *draft = path_beside(folder, entry->d_name);
                remove_if_left(draft);
                free(draft);
            }
        }
        closedir(listing);
    }
    free(folder);
}
