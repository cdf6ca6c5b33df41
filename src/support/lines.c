#include "boxcars/support/lines.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>

enum { MOST_PIPED_BYTES = 8 << 20 };

/* Replaces the text with these bytes, as UTF-8. */
static void decode(text_type *text, const char *bytes, size_t count, const char *encoding) {
    size_t length = 0;
    uint8_t *decoded =
        u8_conv_from_encoding(encoding, iconveh_question_mark, bytes, count, NULL, NULL, &length);
    text->length = 0;
    text_add_bytes(text, decoded != NULL ? (const char *)decoded : "", length);
    free(decoded);
}

static size_t read_bytes(lines_type *lines, char *bytes, size_t room) {
    text_type *piped = &lines->piped;
    if (lines->bytes_read < piped->length) {
        size_t count = SMALLER(room, piped->length - (size_t)lines->bytes_read);
        memcpy(bytes, piped->bytes + lines->bytes_read, count);
        return count;
    }
    size_t count = feof(lines->stream) ? 0 : fread(bytes, 1, room, lines->stream);
    if (lines->start < 0 && piped->length >= MOST_PIPED_BYTES) {
        lines->has_let_go = true;
    } else if (lines->start < 0) {
        text_add_bytes(piped, bytes, count);
    }
    return count;
}

static bool read_raw(lines_type *lines, problem_type *problem) {
    size_t count =
        read_bytes(lines, lines->raw + lines->raw_length, sizeof lines->raw - lines->raw_length);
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

/* In UTF-16 the first character is a mark, or has a zero byte, which other text never does. */
static const char *find_utf16(const lines_type *lines) {
    if (lines->raw_length < 2) {
        return NULL;
    }
    if (starts_with(lines, "\xFF\xFE") || lines->raw[1] == 0) {
        return "UTF-16LE";
    }
    return starts_with(lines, "\xFE\xFF") || lines->raw[0] == 0 ? "UTF-16BE" : NULL;
}

bool lines_start(lines_type *lines, FILE *stream, const char *name, progress_type *progress,
                 problem_type *problem) {
    *lines =
        (lines_type){.stream = stream, .name = name, .progress = progress, .start = ftello(stream)};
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
    lines->utf16 = find_utf16(lines);
    return true;
}

void lines_free(lines_type *lines) {
    free(lines->piped.bytes);
    free(lines->chunk.bytes);
    free(lines->line.bytes);
}

bool lines_rewind(lines_type *lines, problem_type *problem) {
    if (lines->has_let_go) {
        return problem_input(problem, "%s is too long to read twice. Save it as a file first.",
                             lines->name);
    }
    if (lines->start >= 0 && fseeko(lines->stream, lines->start, SEEK_SET) != 0) {
        return problem_file(problem, "read", lines->name, strerror(errno));
    }
    lines->number = lines->bytes_read = 0;
    lines->raw_length = lines->chunk.length = lines->chunk_start = 0;
    lines->ended_with_return = false;
    return true;
}

bool lines_may_go_on(const lines_type *lines, problem_type *problem) {
    if (progress_is_cancelled(lines->progress)) {
        return problem_input(problem, "The reading was cancelled.");
    }
    return true;
}

/* How many of the raw bytes are whole characters of UTF-16. An emoji takes two pairs of bytes, and
 * the first pair must wait for the second. */
static size_t whole_utf16_bytes(const lines_type *lines) {
    size_t length = lines->raw_length - lines->raw_length % 2;
    size_t from_end = strcmp(lines->utf16, "UTF-16LE") == 0 ? 1 : 2;
    bool is_first_pair = length > 2 && (lines->raw[length - from_end] & 0xFC) == 0xD8;
    return is_first_pair ? length - 2 : length;
}

/* Reads the next chunk. It is left empty only at the end of the file. */
static bool refill(lines_type *lines, problem_type *problem) {
    if (!lines_may_go_on(lines, problem) || !read_raw(lines, problem)) {
        return false;
    }
    size_t taken = lines->raw_length;
    lines->chunk_start = lines->chunk.length = 0;
    if (lines->utf16 == NULL) {
        text_add_bytes(&lines->chunk, lines->raw, taken);
    } else {
        taken = whole_utf16_bytes(lines);
        decode(&lines->chunk, lines->raw, taken, lines->utf16);
    }
    lines->raw_length -= taken;
    memmove(lines->raw, lines->raw + taken, lines->raw_length);
    return true;
}

/* Copies from the chunk up to the end of a line. A call to memcpy would cost more than the one or
 * two bytes that most lines have. */
static bool add_to_line(lines_type *lines, problem_type *problem) {
    text_type *line = &lines->line;
    if (line->length + lines->chunk.length >= line->capacity) {
        line->bytes =
            memory_grow(line->bytes, &line->capacity, line->length + lines->chunk.length + 1, 1);
    }
    const char *from = lines->chunk.bytes + lines->chunk_start;
    const char *end = lines->chunk.bytes + lines->chunk.length;
    char *to = line->bytes + line->length;
    while (from < end && *from != '\n' && *from != '\r') {
        if (*from == '\0') {
            return problem_input(problem,
                                 "%s is a binary file, not text. Save the rolls as text or CSV.",
                                 lines->name);
        }
        if ((uint8_t)*from >= TEXT_ASCII) {
            lines->is_ascii = false;
        }
        *to++ = *from++;
    }
    *to = '\0';
    line->length = (size_t)(to - line->bytes);
    lines->chunk_start = (size_t)(from - lines->chunk.bytes);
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
    if (lines->is_ascii) {
        return READ_ONE;
    }
    /* A byte order mark may start any line, because files get joined end to end. */
    if (strncmp(line->bytes, "\uFEFF", 3) == 0) {
        line->length -= 3;
        memmove(line->bytes, line->bytes + 3, line->length + 1);
    }
    if (!text_is_utf8(line->bytes)) {
        decode(line, line->bytes, line->length, "WINDOWS-1252");
    }
    return READ_ONE;
}

read_kind lines_next(lines_type *lines, problem_type *problem) {
    const text_type *chunk = &lines->chunk;
    lines->line.length = 0;
    lines->is_ascii = true;
    for (;;) {
        if (lines->chunk_start == chunk->length && !refill(lines, problem)) {
            return READ_FAILED;
        }
        if (lines->chunk_start == chunk->length) {
            return lines->line.length > 0 ? finish_line(lines) : READ_DONE;
        }
        if (lines->ended_with_return && chunk->bytes[lines->chunk_start] == '\n') {
            lines->chunk_start++; /* \r\n ends one line, not two */
        }
        lines->ended_with_return = false;
        if (!add_to_line(lines, problem)) {
            return READ_FAILED;
        }
        if (lines->chunk_start < chunk->length) {
            lines->ended_with_return = chunk->bytes[lines->chunk_start] == '\r';
            lines->chunk_start++;
            return finish_line(lines);
        }
    }
}
