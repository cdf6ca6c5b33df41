#include "boxcars/roll_files/keeping/held_file.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/output.h"
#include "boxcars/support/path.h"
#include "boxcars/support/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { TAIL_BYTES = 1 << 20 };

static void look(held_file_type *file) {
    file->exists = stat(file->path, &file->status) == 0;
    if (!file->exists) {
        file->status = (struct stat){0};
    }
    size_t length =
        S_ISREG(file->status.st_mode) ? (size_t)SMALLER(file->status.st_size, TAIL_BYTES) : 0;
    file->tail.bytes = memory_grow(file->tail.bytes, &file->tail.capacity, length + 1, 1);
    int descriptor = length > 0 ? open(file->path, O_RDONLY | O_CLOEXEC) : -1;
    ssize_t count = 0;
    if (descriptor >= 0) {
        count = pread(descriptor, file->tail.bytes, length, file->status.st_size - (off_t)length);
        close(descriptor);
    }
    file->tail.length = (size_t)LARGER(count, 0);
    file->tail.bytes[file->tail.length] = '\0';
}

void held_file_watch(held_file_type *file, const char *path) {
    *file = (held_file_type){.path = path};
    look(file);
}

bool held_file_is_empty(const held_file_type *file) {
    return !file->exists || (S_ISREG(file->status.st_mode) && file->status.st_size == 0);
}

const char *held_file_obstacle(const held_file_type *file) {
    if (file->exists && !S_ISREG(file->status.st_mode)) {
        return "it is not an ordinary file";
    }
    return file->exists && access(file->path, W_OK) != 0 ? "it is read-only" : NULL;
}

static bool check_unchanged(const held_file_type *file, problem_type *problem) {
    held_file_type now;
    held_file_watch(&now, file->path);
    struct stat held;
    bool is_in_place =
        now.exists && fstat(file->descriptor, &held) == 0 && held.st_ino == now.status.st_ino;
    bool is_same =
        now.status.st_size == file->status.st_size && now.tail.length == file->tail.length &&
        memcmp(now.tail.bytes, file->tail.bytes, now.tail.length) == 0 &&
        (now.status.st_size <= TAIL_BYTES || now.status.st_mtime == file->status.st_mtime);
    free(now.tail.bytes);
    if (is_in_place && is_same) {
        return true;
    }
    problem_file(problem, "write", file->path,
                 is_in_place ? "it has been changed by another program, so open it again"
                             : "it has been moved or replaced, so open it again");
    return problem_blame(problem, "file");
}

/* This uses flock, because a POSIX lock is lost as soon as any reader here closes the same file. */
static bool lock(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool held_file_take(held_file_type *file, problem_type *problem) {
    file->descriptor = open(file->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file->descriptor < 0) {
        return problem_file(problem, "write", file->path, strerror(errno));
    }
    if (lock(file->descriptor)) {
        file->is_held = check_unchanged(file, problem);
    } else {
        problem_file(problem, "add rolls to", file->path, "it is in use by another Boxcars");
        file->is_held = false;
    }
    if (!file->is_held) {
        close(file->descriptor);
    }
    return file->is_held;
}

/* A new name is safe from a power cut only once its folder is too. */
static void sync_folder(const char *path) {
    char *target = path_follow_links(path);
    char *folder = path_beside(target, ".");
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        system_reach_drive(descriptor);
        close(descriptor);
    }
    free(folder);
    free(target);
}

bool held_file_append(held_file_type *file, const char *text, problem_type *problem) {
    if (!check_unchanged(file, problem)) {
        return false;
    }
    if (dprintf(file->descriptor, "%s", text) < 0 || !system_reach_drive(file->descriptor)) {
        int error = errno;
        /* Take back whatever was written, since half of a 12 would read as a 1. */
        if (ftruncate(file->descriptor, file->status.st_size) != 0) {
            error = errno;
        }
        return problem_file(problem, "write", file->path, strerror(error));
    }
    if (!file->exists) {
        sync_folder(file->path);
    }
    look(file);
    return true;
}

bool held_file_shorten(held_file_type *file, size_t bytes, problem_type *problem) {
    if (!check_unchanged(file, problem)) {
        return false;
    }
    if (ftruncate(file->descriptor, file->status.st_size - (off_t)bytes) != 0 ||
        !system_reach_drive(file->descriptor)) {
        return problem_file(problem, "write", file->path, strerror(errno));
    }
    look(file);
    return true;
}

bool held_file_replace(held_file_type *file, const char *text, problem_type *problem) {
    output_type output;
    if (!check_unchanged(file, problem) || !output_open(&output, file->path, problem)) {
        return false;
    }
    /* The draft is locked before it takes the name, so that the name is never free. */
    int successor = dup(fileno(output.stream));
    lock(successor);
    fputs(text, output.stream);
    if (!output_close(&output, problem)) {
        close(successor);
        return false;
    }
    close(file->descriptor);
    file->descriptor = successor;
    sync_folder(file->path);
    look(file);
    return true;
}

void held_file_release(held_file_type *file) {
    if (file->is_held && !file->exists) {
        char *target = path_follow_links(file->path);
        unlink(target);
        free(target);
    }
    if (file->is_held) {
        close(file->descriptor);
    }
    free(file->tail.bytes);
    *file = (held_file_type){0};
}
