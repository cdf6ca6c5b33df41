/* On an SMB share, a locked file can be read only through the descriptor that locked it. A name in
 * brackets, as in (flock), is the real function and not the macro. */
#include "share.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <sys/stat.h>

static bool is_share(void) {
    return access("hold-share", F_OK) == 0;
}

static bool is_name_locked(const char *name) {
    int other = open(name, O_RDONLY);
    bool is_locked = (flock)(other, LOCK_SH | LOCK_NB) != 0;
    close(other);
    return is_locked;
}

/* The file must be in the test's folder, where it can be found and opened again. */
static bool is_locked(int descriptor) {
    struct stat wanted;
    DIR *folder = fstat(descriptor, &wanted) == 0 ? opendir(".") : NULL;
    if (folder == NULL) {
        return false;
    }
    bool is_found_locked = false;
    for (struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        struct stat status;
        if (stat(entry->d_name, &status) == 0 && status.st_ino == wanted.st_ino) {
            is_found_locked = is_name_locked(entry->d_name);
        }
    }
    closedir(folder);
    return is_found_locked;
}

/* Only the owner of a lock can take it again. */
static bool is_barred(int descriptor) {
    return is_share() && is_locked(descriptor) && (flock)(descriptor, LOCK_EX | LOCK_NB) != 0;
}

int share_flock(int descriptor, int operation) {
    bool refuses_as_share = is_share();
    int result = (flock)(descriptor, operation);
    if (result != 0 && refuses_as_share) {
        errno = EACCES;
    }
    return result;
}

ssize_t share_pread(int descriptor, void *bytes, size_t count, off_t offset) {
    if (is_barred(descriptor)) {
        errno = EACCES;
        return -1;
    }
    return (pread)(descriptor, bytes, count, offset);
}

size_t share_fread(void *items, size_t size, size_t count, FILE *stream) {
    if (!is_barred(fileno(stream))) {
        return (fread)(items, size, count, stream);
    }
    fputc('x', stream); /* which fails on a stream for reading, and so sets its error */
    errno = EACCES;
    return 0;
}
