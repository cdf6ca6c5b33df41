#include "boxcars/support/output.h"

#include "boxcars/support/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static mode_t usual_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static FILE *open_draft(output_type *output, const struct stat *existing) {
    output->path = existing != NULL ? realpath(output->name, NULL) : memory_copy_text(output->name);
    if (output->path == NULL || (existing != NULL && access(output->path, W_OK) != 0)) {
        return NULL;
    }
    const char *slash = strrchr(output->path, '/');
    int folder_length = slash == NULL ? 0 : (int)(slash + 1 - output->path);
    char *draft = text_format("%.*s.boxcars-XXXXXX", folder_length, output->path);
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        free(draft);
        return NULL;
    }
    output->draft = draft;
    fchmod(descriptor, existing != NULL ? existing->st_mode & 0777 : usual_mode());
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
    return output->stream != NULL || fail(output, errno, problem);
}

bool output_close(output_type *output, problem_type *problem) {
    FILE *stream = output->stream;
    if (fflush(stream) != 0 || ferror(stream) ||
        (output->draft != NULL &&
         (fsync(fileno(stream)) != 0 || rename(output->draft, output->path) != 0))) {
        return fail(output, errno != 0 ? errno : EIO, problem);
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
