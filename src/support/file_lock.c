/* This uses flock, because a POSIX lock is lost as soon as any reader here closes the same file. */
#include "boxcars/support/file_lock.h"

#include <errno.h>
#include <poll.h>
#include <stddef.h>
#include <sys/file.h>

enum { MOST_PAUSES = 20, PAUSE_MILLISECONDS = 10 };

static file_lock_kind try_lock(int descriptor, int operation) {
    if (flock(descriptor, operation | LOCK_NB) == 0) {
        return FILE_LOCK_TAKEN;
    }
    /* An SMB server refuses a lock with EACCES. */
    return errno == EWOULDBLOCK || errno == EACCES ? FILE_LOCK_REFUSED : FILE_LOCK_UNSUPPORTED;
}

static file_lock_kind try_for_a_moment(int descriptor, int operation) {
    file_lock_kind lock = try_lock(descriptor, operation);
    for (int i = 0; i < MOST_PAUSES && lock == FILE_LOCK_REFUSED; i++) {
        poll(NULL, 0, PAUSE_MILLISECONDS);
        lock = try_lock(descriptor, operation);
    }
    return lock;
}

file_lock_kind file_lock_for_writing(int descriptor) {
    return try_for_a_moment(descriptor, LOCK_EX);
}

file_lock_kind file_lock_for_reading(int descriptor) {
    return try_for_a_moment(descriptor, LOCK_SH);
}

file_lock_kind file_lock_for_reading_at_once(int descriptor) {
    return try_lock(descriptor, LOCK_SH);
}
