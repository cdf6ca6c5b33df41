#include "boxcars/roll_files/rolls_log.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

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

bool rolls_log_is_one(const char *path, progress_type *progress) {
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return false;
    }
    char buffer[16384];
    place_kind place = AT_START;
    size_t count = fread(buffer, 1, sizeof buffer, stream);
    size_t i = count >= 3 && memcmp(buffer, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (count > 0 && place != FOREIGN && !progress_is_cancelled(progress)) {
        for (; i < count && place != FOREIGN; i++) {
            place = next_place(place, buffer[i]);
        }
        count = fread(buffer, 1, sizeof buffer, stream);
        i = 0;
    }
    bool is_log = place != FOREIGN && feof(stream);
    fclose(stream);
    return is_log;
}

void rolls_log_name_dice(text_type *text, const expression_type *expression) {
    text_add(text, "# dice: %s\n", expression->text);
    if (expression_explodes(expression)) {
        text_add(text, "# depth: %d\n", expression->terms[0].depth);
    }
}

bool rolls_log_begin(held_file_type *file, const expression_type *expression,
                     problem_type *problem) {
    text_type header = {0};
    rolls_log_name_dice(&header, expression);
    bool is_written = held_file_append(file, header.bytes, problem);
    free(header.bytes);
    return is_written;
}

bool rolls_log_append(held_file_type *file, int64_t total, problem_type *problem) {
    const text_type *tail = &file->tail;
    const char *ending = strchr(tail->bytes, '\r') != NULL ? "\r\n" : "\n";
    bool is_ended = tail->length == 0 || tail->bytes[tail->length - 1] == '\n';
    return held_file_append(
        file, text_phrase("%s%s%s", is_ended ? "" : ending, number_plain(total).text, ending).text,
        problem);
}

bool rolls_log_undo(held_file_type *file, int64_t *total, problem_type *problem) {
    const char *tail = file->tail.bytes;
    size_t start = file->tail.length;
    while (start > 0 && strchr(" \t\r\n", tail[start - 1]) != NULL) {
        start--;
    }
    while (start > 0 && tail[start - 1] != '\n') {
        start--;
    }
    const char *at = tail + start + strspn(tail + start, " \t");
    if ((start == 0 && (off_t)file->tail.length < file->status.st_size) ||
        !number_read_whole(&at, total)) {
        return problem_input(problem, "There is no roll to undo at the end of the file.");
    }
    return held_file_shorten(file, file->tail.length - start, problem);
}
