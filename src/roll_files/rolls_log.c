#include "boxcars/roll_files/rolls_log.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TAIL_BYTES = 256 };

/* Where a reader is within a line. */
typedef enum { AT_START, IN_COMMENT, IN_NUMBER, AFTER_NUMBER, AFTER_RETURN, FOREIGN } place_kind;

static place_kind next_place(place_kind place, char byte) {
    if (byte == '\n') {
        return AT_START;
    }
    if (place == AFTER_RETURN || byte == '\0') {
        return FOREIGN;
    }
    if (byte == '\r') {
        return AFTER_RETURN;
    }
    if (place == IN_COMMENT || (place == AT_START && byte == '#')) {
        return IN_COMMENT;
    }
    if (byte == ' ' || byte == '\t') {
        return place == AT_START ? AT_START : AFTER_NUMBER;
    }
    bool is_numeral = (byte >= '0' && byte <= '9') || (place == AT_START && byte == '-');
    return is_numeral && place != AFTER_NUMBER ? IN_NUMBER : FOREIGN;
}

/* True if every line is a comment, blank or one whole number, so that one more will fit in. */
static bool holds_one_roll_a_line(rolls_log_type *log) {
    char buffer[16384];
    place_kind place = AT_START;
    ssize_t count = read(log->descriptor, buffer, sizeof buffer);
    ssize_t i = count >= 3 && memcmp(buffer, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (count > 0) {
        for (; i < count; i++) {
            place = next_place(place, buffer[i]);
            if (place == FOREIGN) {
                return false;
            }
            log->uses_returns = log->uses_returns || place == AFTER_RETURN;
        }
        count = read(log->descriptor, buffer, sizeof buffer);
        i = 0;
    }
    return count == 0;
}

bool rolls_log_open(rolls_log_type *log, const char *path, problem_type *problem) {
    *log = (rolls_log_type){.path = path};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && (!S_ISREG(status.st_mode) || access(path, W_OK) != 0)) {
        return true;
    }
    log->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (log->descriptor < 0) {
        return problem_file(problem, "write", path, strerror(errno));
    }
    /* flock, because a POSIX lock is lost as soon as the reader closes the same file. */
    if (flock(log->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(log->descriptor);
        return problem_file(problem, "add rolls to", path, "it is in use by another Boxcars");
    }
    if (!holds_one_roll_a_line(log)) {
        close(log->descriptor);
        return true;
    }
    log->is_new = !exists;
    log->state = lseek(log->descriptor, 0, SEEK_END) == 0 ? ROLLS_LOG_EMPTY : ROLLS_LOG_OPEN;
    return true;
}

/* An editor saves by putting a new file in place of ours, and rolls added to ours are lost. */
static bool check_in_place(const rolls_log_type *log, problem_type *problem) {
    struct stat held;
    struct stat named;
    return (fstat(log->descriptor, &held) == 0 && stat(log->path, &named) == 0 &&
            held.st_ino == named.st_ino) ||
           problem_file(problem, "write", log->path,
                        "it has been moved or replaced, so open it again");
}

static bool append_line(const rolls_log_type *log, const char *line, problem_type *problem) {
    const char *ending = log->uses_returns ? "\r\n" : "\n";
    off_t size = lseek(log->descriptor, 0, SEEK_END);
    char last = '\n';
    if (size > 0 && pread(log->descriptor, &last, 1, size - 1) != 1) {
        return problem_file(problem, "read", log->path, strerror(errno));
    }
    bool is_written =
        dprintf(log->descriptor, "%s%s%s", last == '\n' ? "" : ending, line, ending) >= 0 &&
        fsync(log->descriptor) == 0;
    int error = errno;
    /* Half of a 12 would read as a 1. */
    if (!is_written && ftruncate(log->descriptor, size) != 0) {
        error = errno;
    }
    return is_written || problem_file(problem, "write", log->path, strerror(error));
}

/* A new file is safe from a power cut only once its folder is too. */
static void sync_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    char *folder = text_format("%.*s.", slash == NULL ? 0 : (int)(slash + 1 - path), path);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

bool rolls_log_begin(rolls_log_type *log, const expression_type *expression,
                     problem_type *problem) {
    text_type header = {0};
    text_add(&header, "# dice: %s", expression->text);
    if (expression_explodes(expression)) {
        text_add(&header, "\n# depth: %d", expression->terms[0].depth);
    }
    bool is_written = append_line(log, header.bytes, problem);
    free(header.bytes);
    if (is_written) {
        sync_folder(log->path);
        log->state = ROLLS_LOG_OPEN;
    }
    return is_written;
}

bool rolls_log_append(rolls_log_type *log, int64_t total, problem_type *problem) {
    return check_in_place(log, problem) && append_line(log, number_plain(total).text, problem);
}

bool rolls_log_undo(rolls_log_type *log, int64_t *total, problem_type *problem) {
    if (!check_in_place(log, problem)) {
        return false;
    }
    char tail[TAIL_BYTES + 1] = {0};
    off_t size = lseek(log->descriptor, 0, SEEK_END);
    off_t start = LARGER(size - TAIL_BYTES, 0);
    if (pread(log->descriptor, tail, TAIL_BYTES, start) < 0) {
        return problem_file(problem, "read", log->path, strerror(errno));
    }
    text_trim(tail);
    const char *newline = strrchr(tail, '\n');
    const char *line = newline != NULL ? newline + 1 : tail;
    const char *at = line + strspn(line, " \t");
    if ((newline == NULL && start > 0) || !number_read_whole(&at, total)) {
        return problem_input(problem, "There is no roll to undo at the end of the file.");
    }
    return (ftruncate(log->descriptor, start + (line - tail)) == 0 &&
            fsync(log->descriptor) == 0) ||
           problem_file(problem, "write", log->path, strerror(errno));
}

void rolls_log_close(rolls_log_type *log) {
    if (log->state == ROLLS_LOG_EMPTY && log->is_new) {
        unlink(log->path);
    }
    if (log->state != ROLLS_LOG_CLOSED) {
        close(log->descriptor);
    }
    log->state = ROLLS_LOG_CLOSED;
}
