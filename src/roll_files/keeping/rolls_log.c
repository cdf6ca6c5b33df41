#include "boxcars/roll_files/keeping/rolls_log.h"

#include "boxcars/roll_files/reading/cells/comment.h"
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

static size_t length_of_mark(const char *start, size_t count) {
    return count >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static bool holds_numbers(FILE *stream, progress_type *progress) {
    char buffer[16384];
    place_kind place = AT_START;
    size_t count = fread(buffer, 1, sizeof buffer, stream);
    size_t i = length_of_mark(buffer, count);
    while (count > 0 && place != FOREIGN && !progress_is_cancelled(progress)) {
        for (; i < count && place != FOREIGN; i++) {
            place = next_place(place, buffer[i]);
        }
        count = fread(buffer, 1, sizeof buffer, stream);
        i = 0;
    }
    return place != FOREIGN && feof(stream);
}

/* False unless the line is one roll, and is read as one whatever the file's separator. */
static bool read_line(result_words_type *words, const char *line, int64_t *total) {
    const distribution_type *distribution = words->distribution;
    cell_type cell = result_words_read_cell(words, cell_read(line, false));
    size_t row = 0;
    if (!result_words_find_row(distribution, cell, &row) || strchr(line, '\t') != NULL ||
        (strpbrk(line, " ,;|") != NULL && !result_words_is_whole_line(words, line))) {
        return false;
    }
    *total = distribution->totals[row];
    return true;
}

static bool holds_words(FILE *stream, result_words_type *words, progress_type *progress) {
    char *bytes = NULL;
    size_t capacity = 0;
    bool is_log = true;
    while (is_log && !progress_is_cancelled(progress)) {
        ssize_t length = getline(&bytes, &capacity, stream);
        if (length <= 0) {
            break;
        }
        int64_t total = 0;
        is_log = strlen(bytes) == (size_t)length;
        const char *line = text_trim(bytes + length_of_mark(bytes, (size_t)length));
        is_log = is_log && strchr(line, '\r') == NULL &&
                 (line[0] == '\0' || line[0] == '#' || read_line(words, line, &total));
    }
    free(bytes);
    return is_log && feof(stream);
}

log_kind rolls_log_kind(const char *path, const expression_type *expression,
                        const distribution_type *distribution, progress_type *progress) {
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return LOG_NONE;
    }
    result_words_type words = {expression, .distribution = distribution};
    log_kind kind = LOG_NONE;
    if (holds_numbers(stream, progress)) {
        kind = LOG_NUMBERS;
    } else if (result_words_apply(expression) && fseek(stream, 0, SEEK_SET) == 0 &&
               holds_words(stream, &words, progress)) {
        kind = LOG_WORDS;
    }
    result_words_free(&words);
    fclose(stream);
    return kind;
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

bool rolls_log_append(held_file_type *file, text_list_type results, problem_type *problem) {
    const text_type *tail = &file->tail;
    const char *ending = strchr(tail->bytes, '\r') != NULL ? "\r\n" : "\n";
    bool is_ended = tail->length == 0 || tail->bytes[tail->length - 1] == '\n';

    text_type lines = {0};
    text_add(&lines, "%s", is_ended ? "" : ending);
    for (size_t i = 0; i < results.count; i++) {
        const char *result = results.items[i];
        bool is_like_comment = result[0] == '#' || comment_is_one(result);
        text_add(&lines, "%s%s%s", is_like_comment ? "'" : "", result, ending);
    }
    bool is_written = held_file_append(file, lines.bytes, problem);
    free(lines.bytes);
    return is_written;
}

bool rolls_log_undo(held_file_type *file, const expression_type *expression,
                    const distribution_type *distribution, int64_t *total, problem_type *problem) {
    const char *tail = file->tail.bytes;
    size_t start = file->tail.length;
    while (start > 0 && strchr(" \t\r\n", tail[start - 1]) != NULL) {
        start--;
    }
    while (start > 0 && tail[start - 1] != '\n') {
        start--;
    }
    result_words_type words = {expression, .distribution = distribution};
    char *line = memory_copy_text(tail + start);
    const char *at = text_trim(line);
    bool is_roll =
        (result_words_apply(expression) && at[0] != '#' && read_line(&words, at, total)) ||
        number_read_whole(&at, total);
    result_words_free(&words);
    free(line);
    if ((start == 0 && (off_t)file->tail.length < file->status.st_size) || !is_roll) {
        return problem_input(problem, "There is no roll to undo at the end of the file.");
    }
    return held_file_shorten(file, file->tail.length - start, problem);
}
