#include "boxcars/support/lines.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>

static bool read_raw(lines_type *lines, problem_type *problem) {
    size_t count = fread(lines->raw + lines->raw_length, 1, sizeof lines->raw - lines->raw_length,
                         lines->stream);
    lines->raw_length += count;
    lines->bytes_read += count;
    if (ferror(lines->stream)) {
        return problem_file(problem, "read", lines->name, strerror(errno));
    }
    return true;
}

static bool starts_with(const lines_type *lines, const char *signature) {
    return lines->raw_length >= strlen(signature) &&
           memcmp(lines->raw, signature, strlen(signature)) == 0;
}

static bool refuse_binary(const lines_type *lines, problem_type *problem) {
    return problem_input(problem, "%s is a binary file, not text. Save the rolls as text or CSV.",
                         lines->name);
}

/* Names the kind of UTF-16 that the file is in, or returns NULL. Neither uchardet nor ICU does this
 * reliably for a file of digits: see docs/design.md. */
static const char *utf16_encoding(const lines_type *lines) {
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < lines->raw_length; i++) {
        if (lines->raw[i] == 0) {
            zeros[i % 2]++;
        }
    }
    /* Without a mark, digits in UTF-16 still give themselves away: every other byte is zero. */
    size_t most = lines->raw_length / 3;
    if (starts_with(lines, "\xFF\xFE") || (zeros[1] > most && zeros[0] == 0)) {
        return "UTF-16LE";
    }
    if (starts_with(lines, "\xFE\xFF") || (zeros[0] > most && zeros[1] == 0)) {
        return "UTF-16BE";
    }
    return NULL;
}

bool lines_start(lines_type *lines, FILE *stream, const char *name, progress_type *progress,
                 problem_type *problem) {
    *lines = (lines_type){.stream = stream, .name = name, .progress = progress};
    if (!read_raw(lines, problem)) {
        return false;
    }
    if (starts_with(lines, "PK\x03\x04") || starts_with(lines, "\xD0\xCF\x11\xE0")) {
        return problem_input(problem,
                             "%s is a spreadsheet workbook or other packed file, not text. Open it "
                             "and save it as CSV.",
                             name);
    }
    if (starts_with(lines, "%PDF") || starts_with(lines, "{\\rtf")) {
        return problem_input(problem, "%s is a formatted document. Save it as plain text or CSV.",
                             name);
    }
    const char *encoding = utf16_encoding(lines);
    if (encoding != NULL) {
        lines->converter = iconv_open("UTF-8", encoding);
        lines->is_utf16 = (intptr_t)lines->converter != -1;
        if (!lines->is_utf16) {
            return problem_file(problem, "read", name, "UTF-16 is not available");
        }
    }
    return true;
}

void lines_free(lines_type *lines) {
    if (lines->is_utf16) {
        iconv_close(lines->converter);
    }
    free(lines->line.bytes);
}

bool lines_may_go_on(const lines_type *lines, problem_type *problem) {
    if (progress_is_cancelled(lines->progress)) {
        return problem_input(problem, "The reading was cancelled.");
    }
    return true;
}

/* Reads the next chunk as UTF-8. It is left empty only at the end of the file. */
static bool refill(lines_type *lines, problem_type *problem) {
    if (!lines_may_go_on(lines, problem)) {
        return false;
    }
    if (!feof(lines->stream) && !read_raw(lines, problem)) {
        return false;
    }
    lines->chunk_start = 0;
    if (!lines->is_utf16) {
        memcpy(lines->chunk, lines->raw, lines->raw_length);
        lines->chunk_end = lines->raw_length;
        lines->raw_length = 0;
        return true;
    }
    char *from = lines->raw;
    char *to = lines->chunk;
    size_t room = sizeof lines->chunk;
    iconv(lines->converter, &from, &lines->raw_length, &to, &room);
    memmove(lines->raw, from, lines->raw_length);
    lines->chunk_end = sizeof lines->chunk - room;
    if (lines->chunk_end == 0 && lines->raw_length > 0) {
        return refuse_binary(lines, problem);
    }
    return true;
}

/* Takes a line that is not UTF-8 to be in Windows-1252. Files of rolls have too few words for a
 * detector of encodings, which misnames up to a quarter of them. */
static void convert_from_windows(text_type *line) {
    size_t length = 0;
    char *converted = (char *)u8_conv_from_encoding("WINDOWS-1252", iconveh_question_mark,
                                                    line->bytes, line->length, NULL, NULL, &length);
    if (converted != NULL) {
        line->length = 0;
        text_add_bytes(line, converted, length);
    }
    free(converted);
}

/* Copies from the chunk up to the end of a line. A call to memcpy would cost more than the one or
 * two bytes that most lines have. */
static bool add_to_line(lines_type *lines, problem_type *problem) {
    text_type *line = &lines->line;
    if (line->length + sizeof lines->chunk >= line->capacity) {
        line->bytes =
            memory_grow(line->bytes, &line->capacity, line->length + sizeof lines->chunk + 1, 1);
    }
    const char *from = lines->chunk + lines->chunk_start;
    const char *end = lines->chunk + lines->chunk_end;
    char *to = line->bytes + line->length;
    while (from < end && *from != '\n' && *from != '\r') {
        if (((uint8_t)*from < ' ' && *from != '\t') || (uint8_t)*from >= TEXT_ASCII) {
            if (*from == '\0') {
                return refuse_binary(lines, problem);
            }
            lines->has_odd_bytes = true;
        }
        *to++ = *from++;
    }
    *to = '\0';
    line->length = (size_t)(to - line->bytes);
    lines->chunk_start = (size_t)(from - lines->chunk);
    if (line->length > LINES_LONGEST) {
        return problem_input(problem, "%s, line %s, is too long. A line may have %s bytes at most.",
                             lines->name, number_grouped(lines->number + 1).text,
                             number_grouped(LINES_LONGEST).text);
    }
    return true;
}

static read_kind finish_line(lines_type *lines) {
    text_type *line = &lines->line;
    lines->number++;
    if (!lines->has_odd_bytes) {
        return READ_ONE;
    }
    /* A byte order mark may start any line, because files get joined end to end. */
    if (strncmp(line->bytes, "\uFEFF", 3) == 0) {
        line->length -= 3;
        memmove(line->bytes, line->bytes + 3, line->length + 1);
    }
    /* Old DOS programs end a file with Ctrl-Z. */
    if (line->length > 0 && line->bytes[line->length - 1] == '\x1A') {
        line->bytes[--line->length] = '\0';
    }
    if (!text_is_utf8(line->bytes)) {
        convert_from_windows(line);
    }
    return READ_ONE;
}

read_kind lines_next(lines_type *lines, problem_type *problem) {
    lines->line.length = 0;
    lines->has_odd_bytes = false;
    for (;;) {
        if (lines->chunk_start == lines->chunk_end && !refill(lines, problem)) {
            return READ_FAILED;
        }
        if (lines->chunk_start == lines->chunk_end) {
            return lines->line.length > 0 ? finish_line(lines) : READ_DONE;
        }
        if (lines->ended_with_return && lines->chunk[lines->chunk_start] == '\n') {
            lines->chunk_start++; /* \r\n ends one line, not two */
        }
        lines->ended_with_return = false;
        if (!add_to_line(lines, problem)) {
            return READ_FAILED;
        }
        if (lines->chunk_start < lines->chunk_end) {
            lines->ended_with_return = lines->chunk[lines->chunk_start] == '\r';
            lines->chunk_start++;
            return finish_line(lines);
        }
    }
}
