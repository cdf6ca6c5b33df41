#include "boxcars/roll_files/reading/sheet.h"

#include "boxcars/roll_files/reading/comment.h"
#include "boxcars/roll_files/reading/separator.h"
#include "boxcars/support/number.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SAMPLE_LINES = 500, SAMPLE_BYTES = 500000 };

static void keep_first(char **place, char *value) {
    if (*place == NULL) {
        *place = value;
    } else {
        free(value);
    }
}

static void take_comment(sheet_type *sheet, const char *line, uint64_t number) {
    char *dice = comment_directive(line, "dice");
    char *depth = comment_directive(line, "depth");
    bool is_heading = dice != NULL || depth != NULL;
    line_account_add(&sheet->account, is_heading ? LINE_HEADING : LINE_COMMENT, number, 1);
    if (!is_heading && sheet->is_sampling && sheet->comments.length < SAMPLE_BYTES) {
        text_add(&sheet->comments, "%s\n", line);
    }
    bool is_other = dice != NULL &&
                    (sheet->dice == NULL ? !sheet->is_sampling : !text_is_same(dice, sheet->dice));
    keep_first(is_other ? &sheet->later_dice : &sheet->dice, dice);
    keep_first(&sheet->depth, depth);
}

/* Two ditto marks in one column enclose all that lies between two cells, line ends included. */
static bool lies_between_dittos(const char *text, size_t length, char separator) {
    if (length < 2 || (text[0] != separator && text[0] != '\n')) {
        return false;
    }
    char last = text[length - 1];
    return (last == separator || (last == '\n' && text[0] == separator)) &&
           memchr(text, '\n', length) != NULL;
}

static void add_cell(sheet_type *sheet, const char *text, size_t length) {
    sheet->has_open_quote |= lies_between_dittos(text, length, sheet->separator);
    text_add_bytes(&sheet->cell_texts, text, length);
    sheet->cell_texts.length++; /* past the zero byte */
}

/* These two are for libcsv to call. */
static void end_cell(void *text, size_t length, void *context) {
    add_cell(context, length > 0 ? text : "", length);
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    sheet_type *sheet = context;
    sheet->is_in_row = false;
    csv_set_opts(&sheet->parser, CSV_REPALL_NL);
}

static bool ends_loose_cell(const char *line, const char *at) {
    return *at == '\0' || *at == ' ' || *at == '\t' || *at == ';' ||
           (*at == ',' && !separator_is_inside_number(line, at, true));
}

/* Returns what follows the closing quote. As in CSV, two quotes stand for one. */
static const char *add_quoted_cell(sheet_type *sheet, const char *at) {
    for (; *at != '\0' && (*at != '"' || *++at == '"'); at++) {
        text_add_bytes(&sheet->cell_texts, at, 1);
    }
    add_cell(sheet, "", 0);
    return at;
}

static void split_loosely(sheet_type *sheet, const char *line) {
    for (const char *at = line;;) {
        at += strspn(at, " \t,;");
        text_skip_spaces(&at);
        if (*at == '\0' || (at[0] == '#' && at[1] == ' ' && sheet->cell_texts.length > 0)) {
            return;
        }
        if (*at == '"' && strchr(at + 1, '"') != NULL) {
            at = add_quoted_cell(sheet, at + 1);
            continue;
        }
        const char *start = at;
        while (!ends_loose_cell(line, at)) {
            at++;
        }
        add_cell(sheet, start, (size_t)(at - start));
    }
}

/* A line may end as a sentence does, or be a list in brackets, as programs print them. Elsewhere,
 * "3." numbers an item and "(3" starts a remark. */
static void allow_punctuation(row_type *row) {
    cell_type *first = &row->cells[0];
    cell_type *last = &row->cells[row->count - 1];
    const char *start = first->text + 1;
    const char *end = last->text;
    int64_t values[2];
    if (row->count > 1 && strspn(first->text, "[({") == 1 &&
        number_read_whole(&start, &values[0]) && *start == '\0' &&
        number_read_whole(&end, &values[1]) && strspn(end, "])}") == 1 && end[1] == '\0') {
        *first = (cell_type){first->text, CELL_WHOLE, .value = values[0]};
        *last = (cell_type){last->text, CELL_WHOLE, .value = values[1]};
        return;
    }
    end = last->text;
    if (number_read_whole(&end, &values[1]) && strcmp(end, ".") == 0) {
        *last = (cell_type){last->text, CELL_WHOLE, .value = values[1]};
    }
}

static void read_cells(sheet_type *sheet) {
    row_type *row = &sheet->row;
    size_t count = 0;
    row->count = 0;
    for (size_t offset = 0; offset < sheet->cell_texts.length; count++) {
        char *text = sheet->cell_texts.bytes + offset;
        offset += strlen(text) + 1;
        row->cells = memory_grow(row->cells, &sheet->cell_capacity, count + 1, sizeof(cell_type));
        row->cells[count] = cell_read(text_trim(text), sheet->separator == ';');
        row->count = row->cells[count].kind == CELL_EMPTY ? row->count : count + 1;
    }
    for (size_t c = 0; sheet->words.expression != NULL && c < row->count; c++) {
        row->cells[c] = result_words_read_cell(&sheet->words, row->cells[c]);
    }
    if (row->count > 0 && row->cells[row->count - 1].kind == CELL_TEXT) {
        allow_punctuation(row);
    }
}

static bool is_one_result(sheet_type *sheet, const char *line) {
    return sheet->words.expression != NULL && result_words_is_whole_line(&sheet->words, line);
}

/* True if the line completes a row that has something in it. libcsv says where a row ends, and
 * only between rows can a line be a comment. */
static bool take_line(sheet_type *sheet, const char *line, uint64_t number) {
    if (!sheet->is_in_row) {
        if (comment_is_one(line)) {
            take_comment(sheet, line, number);
            return false;
        }
        sheet->cell_texts.length = 0;
        sheet->row.line = number;
    } else if (text_is_digit(line) && line[strspn(line, TEXT_DIGITS)] == sheet->separator) {
        /* This may be a row of its own, so it is more of a note only if the quotes are perfect. */
        csv_set_opts(&sheet->parser, CSV_REPALL_NL | CSV_STRICT);
        const char *quote = strchr(line, '"'); /* at the start of a cell, it is a ditto mark */
        sheet->has_open_quote |= quote != NULL && quote[-1] == sheet->separator && quote[1] != '"';
        sheet->quoted_line = sheet->quoted_line == 0 ? number : sheet->quoted_line;
    }
    if (!sheet->is_in_row && is_one_result(sheet, line)) {
        add_cell(sheet, line, strlen(line));
    } else if (sheet->separator == SEPARATOR_LOOSE) {
        split_loosely(sheet, line);
    } else {
        sheet->is_in_row = true;
        size_t length = strlen(line);
        bool is_parsed =
            !sheet->has_open_quote &&
            csv_parse(&sheet->parser, line, length, end_cell, end_row, sheet) == length &&
            csv_parse(&sheet->parser, "\n", 1, end_cell, end_row, sheet) == 1;
        sheet->has_open_quote |= !is_parsed;
        sheet->is_in_row |= sheet->has_open_quote;
    }
    if (sheet->is_in_row) {
        return false;
    }
    read_cells(sheet);
    sheet->row.line_count = number + 1 - sheet->row.line;
    if (sheet->row.count == 0) {
        line_account_add(&sheet->account, LINE_BLANK, sheet->row.line, sheet->row.line_count);
    }
    return sheet->row.count > 0;
}

static read_kind read_row(sheet_type *sheet, problem_type *problem) {
    for (;;) {
        read_kind result = sheet->has_peeked ? sheet->peeked : lines_next(&sheet->lines, problem);
        sheet->has_peeked = false;
        if (sheet->is_in_row && (result == READ_DONE || sheet->has_open_quote ||
                                 csv_get_buffer_size(&sheet->parser) + sheet->cell_texts.length >
                                     (size_t)3 * LINES_LONGEST)) {
            problem_input(problem,
                          "%s, line %s: a quotation mark is never closed. Remove it, or if it "
                          "means ditto, write out what it stands for.",
                          sheet->name, number_grouped(sheet->row.line).text);
            return READ_FAILED;
        }
        if (result != READ_ONE || take_line(sheet, sheet->lines.line.bytes, sheet->lines.number)) {
            return result;
        }
    }
}

static int is_padding(unsigned char character) {
    return character == ' ';
}

static char guess_separator(sheet_type *sheet) {
    const sample_source_type *source = &sheet->source;
    if (sheet->words.expression == NULL) {
        return separator_guess(source->with_cells, source->cell_line_count);
    }
    char *lines[SAMPLE_LINES];
    size_t count = 0;
    for (size_t i = 0; i < source->cell_line_count; i++) {
        lines[count] = source->with_cells[i];
        count += !is_one_result(sheet, lines[count]);
    }
    return separator_guess_among_words(lines, count, source->cell_line_count);
}

static void split_sample(sheet_type *sheet) {
    const arena_type *held = &sheet->source.lines;
    sheet->account = sheet->source.account;
    sheet->comments.length = sheet->source.comments_length;
    text_add_bytes(&sheet->comments, "", 0);
    sheet->is_in_row = sheet->has_open_quote = false;
    sheet->quoted_line = sheet->sample_count = 0;
    sheet->separator = guess_separator(sheet);
    csv_free(&sheet->parser);
    csv_init(&sheet->parser, CSV_REPALL_NL);
    csv_set_space_func(&sheet->parser, is_padding);
    csv_set_blk_size(&sheet->parser, LINES_CHUNK);
    csv_set_delim(&sheet->parser, (unsigned char)sheet->separator);
    sheet->sample = arena_allocate(&sheet->sample_memory, held->count, sizeof(row_type));
    sheet->is_sampling = true;
    for (size_t i = 0; i < held->count; i++) {
        if (take_line(sheet, held->blocks[i], sheet->lines.number + 1 - held->count + i)) {
            sheet->sample[sheet->sample_count++] =
                cell_copy_row(&sheet->row, &sheet->sample_memory);
        }
    }
    sheet->is_sampling = false;
}

/* Holds the first lines back until their separator is known, and then reads them. */
static bool take_sample(sheet_type *sheet, problem_type *problem) {
    sample_source_type *source = &sheet->source;
    source->with_cells = arena_allocate(&sheet->sample_memory, SAMPLE_LINES, sizeof(char *));
    size_t count = 0;
    read_kind result = READ_ONE;
    bool is_in_note = false;
    sheet->is_sampling = true;
    for (size_t bytes = 0; count < SAMPLE_LINES && bytes < SAMPLE_BYTES &&
                           (result = lines_next(&sheet->lines, problem)) == READ_ONE;) {
        const char *line = sheet->lines.line.bytes;
        bool has_cells = is_in_note || (!comment_is_one(line) && !text_is_blank(line));
        is_in_note = has_cells && separator_ends_in_note(line, is_in_note);
        if (has_cells || count > 0) {
            source->with_cells[count] = arena_copy_text(&source->lines, line);
            count += has_cells;
            bytes += sheet->lines.line.length + !has_cells;
        } else {
            take_line(sheet, line, sheet->lines.number);
        }
    }
    source->cell_line_count = count;
    source->account = sheet->account;
    source->comments_length = sheet->comments.length;
    split_sample(sheet);
    sheet->is_all_sampled = result == READ_DONE && sheet->comments.length < SAMPLE_BYTES;
    return result == READ_ONE ||
           (result == READ_DONE && (!sheet->is_in_row || read_row(sheet, problem) != READ_FAILED));
}

bool sheet_use_words(sheet_type *sheet, const expression_type *expression,
                     const distribution_type *distribution) {
    result_words_free(&sheet->words);
    sheet->words = (result_words_type){expression, .distribution = distribution};
    split_sample(sheet);
    for (const row_type *row = sheet->sample; row < sheet->sample + sheet->sample_count; row++) {
        for (size_t c = 0; c < row->count; c++) {
            if (row->cells[c].kind == CELL_WORD) {
                return true;
            }
        }
    }
    return false;
}

sheet_type *sheet_from_stream(FILE *stream, const char *name, progress_type *progress,
                              problem_type *problem) {
    sheet_type *sheet = memory_allocate(1, sizeof *sheet);
    sheet->name = text_shown(name);
    sheet->separator = SEPARATOR_LOOSE;
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode)) {
        sheet->size = (uint64_t)status.st_size;
    }
    if (!lines_start(&sheet->lines, stream, sheet->name, progress, problem) ||
        !take_sample(sheet, problem)) {
        sheet_close(sheet);
        return NULL;
    }
    return sheet;
}

sheet_type *sheet_open(const char *path, progress_type *progress, problem_type *problem) {
    if (strcmp(path, "-") == 0) {
        return sheet_from_stream(stdin, "standard input", progress, problem);
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        problem_file(problem, "read", path, strerror(errno));
        return NULL;
    }
    return sheet_from_stream(stream, path, progress, problem);
}

void sheet_close(sheet_type *sheet) {
    if (sheet == NULL) {
        return;
    }
    if (sheet->lines.stream != stdin) {
        fclose(sheet->lines.stream);
    }
    lines_free(&sheet->lines);
    csv_free(&sheet->parser);
    arena_free(&sheet->sample_memory);
    arena_free(&sheet->source.lines);
    result_words_free(&sheet->words);
    free(sheet->cell_texts.bytes);
    free(sheet->row.cells);
    free(sheet->dice);
    free(sheet->depth);
    free(sheet->later_dice);
    free(sheet->comments.bytes);
    free(sheet->name);
    free(sheet);
}

read_kind sheet_next(sheet_type *sheet, const row_type **row, problem_type *problem) {
    if (sheet->sample_next < sheet->sample_count) {
        *row = &sheet->sample[sheet->sample_next++];
        return READ_ONE;
    }
    *row = &sheet->row;
    return read_row(sheet, problem);
}

const text_type *sheet_peek_line(sheet_type *sheet, problem_type *problem) {
    if (sheet->sample_next < sheet->sample_count || sheet->is_in_row) {
        return NULL;
    }
    sheet->peeked = lines_next(&sheet->lines, problem);
    sheet->has_peeked = true;
    return sheet->peeked == READ_ONE ? &sheet->lines.line : NULL;
}

void sheet_drop_line(sheet_type *sheet) {
    sheet->has_peeked = false;
}
