#include "boxcars/support/output.h"

#include "boxcars/support/draft.h"
#include "boxcars/support/path.h"
#include "boxcars/support/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Gives a draft the owner, group and mode of the file that it replaces. Only root may give a file
 * away, but anyone may give it to a group that they are in. */
static void take_after(int descriptor, const struct stat *existing) {
    mode_t mode = existing->st_mode & 0777;
    if (fchown(descriptor, existing->st_uid, existing->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, existing->st_gid) != 0) {
        mode &= (mode_t)(S_IRWXU | mode << 3 | S_IRWXO); /* our group gets no more than anyone */
    }
    fchmod(descriptor, mode);
}

static FILE *open_draft(output_type *output, const struct stat *existing) {
    output->path = path_follow_links(output->name);
    if (existing != NULL && access(output->path, W_OK) != 0) {
        return NULL;
    }
    int descriptor = draft_create(output->path, existing != NULL ? 0600 : 0666, &output->draft);
    if (descriptor < 0) {
        return NULL;
    }
    if (existing != NULL) {
        take_after(descriptor, existing);
    }
    return fdopen(descriptor, "w");
}

static bool fail(output_type *output, int error, problem_type *problem) {
    output_abandon(output);
    return problem_file(problem, "write", output->name, strerror(error));
}

bool output_open(output_type *output, const char *path, problem_type *problem) {
    *output = (output_type){.name = path};
    struct stat status;
    if (path == NULL || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        *output = (output_type){.stream = stdout, .name = "to standard output"};
    } else if (strcmp(path, "/dev/stderr") == 0 || strncmp(path, "/dev/fd/", 8) == 0) {
        output->stream = fopen(path, "a"); /* whoever opened it has chosen whether to empty it */
    } else if (stat(path, &status) != 0) {
        output->stream = errno == ENOENT && path[0] != '\0' ? open_draft(output, NULL) : NULL;
    } else {
        output->stream = S_ISREG(status.st_mode) ? open_draft(output, &status) : fopen(path, "w");
    }
    if (output->stream == NULL) {
        return fail(output, errno, problem);
    }
    return true;
}

static bool send_out(const output_type *output) {
    return fflush(output->stream) == 0 && !ferror(output->stream) &&
           (output->draft == NULL || system_reach_drive(fileno(output->stream)));
}

bool output_close(output_type *output, problem_type *problem) {
    if (!send_out(output)) {
        return fail(output, errno != 0 ? errno : EIO, problem);
    }
    if (output->may_replace != NULL && !output->may_replace(output->name, problem)) {
        output_abandon(output);
        return false;
    }
    if (output->draft != NULL && rename(output->draft, output->path) != 0) {
        return fail(output, errno, problem);
    }
    free(output->draft);
    output->draft = NULL;
    output_abandon(output);
    return true;
}

void output_abandon(output_type *output) {
    if (output->stream != NULL && output->stream != stdout) {
        fclose(output->stream);
    }
    if (output->draft != NULL) {
        unlink(output->draft);
    }
    free(output->draft);
    free(output->path);
    *output = (output_type){.name = output->name};
}

bool output_is_same_file(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
