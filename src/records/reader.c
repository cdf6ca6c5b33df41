#include "boxcars/records/reader.h"

#include "boxcars/records/choice.h"
#include "boxcars/records/heading.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

typedef struct {
    const sheet_type *sheet;
    const request_type *request;
    layout_type layout;
    tally_type *tally;
    file_summary_type *summary;
    problem_type *problem;
    uint64_t *sums; /* of each column so far, to know a row of totals that has no label */
    uint64_t rows;
    uint64_t summary_end; /* the line of the last summary */
} reading_type;

static bool count_rolls(void *context, size_t total_row, uint64_t times) {
    reading_type *reading = context;
    if (times > TALLY_MOST_ROLLS - reading->tally->rolls) {
        return problem_input(reading->problem, "%s has too many rolls. The most is %s in all.",
                             reading->sheet->name, number_grouped(TALLY_MOST_ROLLS).text);
    }
    tally_add(reading->tally, total_row, times);
    reading->summary->rolls += times;
    return true;
}

static bool refuse_value(void *context, const row_type *row, size_t column, const char *reason) {
    reading_type *reading = context;
    file_summary_type *summary = reading->summary;
    if (!reading->request->skips_bad) {
        cell_type heading = row_cell(reading->layout.body.header, column);
        phrase_type name = text_phrase(" (%s)", text_excerpt(heading.text).text);
        return problem_input(reading->problem,
                             "%s, line %" PRIu64
                             ", column %zu%s: %s. Correct it, or add --skip-bad.",
                             reading->sheet->name, row->line, column + 1,
                             heading.kind == CELL_TEXT ? name.text : "", reason);
    }
    if (summary->skipped_values++ < READER_MOST_EXAMPLES) {
        text_add(&summary->skipped_examples, "%sline %" PRIu64 " (\"%s\")",
                 summary->skipped_values > 1 ? ", " : "", row->line,
                 text_excerpt(row_cell(row, column).text).text);
    }
    size_t count = summary->skipped_line_count;
    if (count < READER_MOST_SKIPS_LISTED &&
        (count == 0 || summary->skipped_lines[count - 1] != row->line)) {
        summary->skipped_lines[summary->skipped_line_count++] = row->line;
    }
    return true;
}

/* A row whose every number is the sum of those above it, and which could not be ordinary data. */
static bool is_unlabelled_total(reading_type *reading, const row_type *row) {
    const layout_type *layout = &reading->layout;
    bool is_sum = reading->rows++ >= 2;
    bool is_odd = layout->kind == LAYOUT_WIDE && layout->column_count > 2;
    size_t total_row = 0;
    for (size_t i = 0; i < layout->column_count && layout->columns[i] < layout->body.width; i++) {
        cell_type cell = row_cell(row, layout->columns[i]);
        bool is_result = cell.kind == CELL_WHOLE &&
                         distribution_find(reading->request->distribution, cell.value, &total_row);
        if (layout->kind == LAYOUT_TALLY && i == 0) {
            is_odd = cell.kind != CELL_WHOLE;
            continue;
        }
        is_sum = is_sum && cell.kind == CELL_WHOLE && (uint64_t)cell.value == reading->sums[i];
        is_odd = is_odd || (layout->kind <= LAYOUT_SUM && !is_result && reading->rows > 5);
        reading->sums[i] += cell.kind == CELL_WHOLE ? (uint64_t)cell.value : 0;
        if (!is_sum && layout->columns[i] >= row->count) {
            break;
        }
    }
    return is_sum && is_odd;
}

static bool is_summary(reading_type *reading, const row_type *row) {
    heading_kind label = heading_of_row(row);
    bool is_wide = reading->layout.kind == LAYOUT_WIDE;
    /* A row that a filter asks for is wanted, and so is a lone row of totals under a wide header.
     */
    if (is_wide &&
        (reading->layout.body.filter_count > 0 || (label == HEADING_TOTAL && reading->rows == 0))) {
        reading->rows++;
        return false;
    }
    /* "Max" could be a name, except among other summaries. */
    bool follows_summary =
        reading->summary->summary_rows > 0 && reading->summary_end + 1 == row->line;
    bool is_statistic =
        !is_wide && (strcasecmp(row->cells[0].text, "count") == 0 ||
                     (follows_summary && strcasecmp(row->cells[0].text, "max") == 0));
    if (label == HEADING_UNKNOWN && !is_statistic && !is_unlabelled_total(reading, row)) {
        return false;
    }
    reading->summary_end = row->line;
    return true;
}

static bool read_rows(reading_type *reading, sheet_type *sheet, watch_type *watch) {
    listener_type listener = {count_rolls, refuse_value, reading};
    const row_type *row = NULL;
    for (;;) {
        read_kind result = sheet_next(sheet, &row, reading->problem);
        if (result != READ_ONE) {
            return result == READ_DONE;
        }
        if (!watch_step(watch, (double)sheet->lines.bytes_read, (double)sheet->size)) {
            return problem_input(reading->problem, "The reading was cancelled.");
        }
        if (!body_includes(&reading->layout.body, row)) {
            continue;
        }
        if (is_summary(reading, row)) {
            file_summary_type *summary = reading->summary;
            summary->summary_line =
                summary->summary_rows++ == 0 ? row->line : summary->summary_line;
        } else if (!layout_read_row(&reading->layout, reading->request, row, &listener)) {
            return false;
        }
    }
}

static void describe(file_summary_type *summary, const layout_type *layout) {
    pool_type *pool = &summary->memory;
    summary->layout = layout->kind;
    summary->description = pool_keep(pool, choice_describe(layout));
    summary->columns = pool_allocate(pool, layout->column_count, sizeof(char *));
    summary->column_count = layout->column_count;
    for (size_t i = 0; i < layout->column_count; i++) {
        cell_type heading = row_cell(layout->body.header, layout->columns[i]);
        summary->columns[i] =
            pool_keep(pool, heading.kind == CELL_EMPTY ? text_format("%zu", layout->columns[i] + 1)
                                                       : memory_copy_text(heading.text));
    }
}

bool reader_count(sheet_type *sheet, const request_type *request, tally_type *tally,
                  watch_type *watch, file_summary_type *summary, problem_type *problem) {
    reading_type reading = {
        .sheet = sheet, .request = request, .tally = tally, .summary = summary, .problem = problem};
    if (sheet->sample_count == 0) {
        /* A file that names its dice is a log that is still waiting for its first roll. */
        describe(summary, &(layout_type){.columns = (size_t[]){0}, .column_count = 1});
        return sheet->dice != NULL ||
               problem_input(problem, "%s is empty: it has no rolls in it.", sheet->name);
    }
    if (!choice_make(sheet, request, &reading.layout, problem)) {
        return false;
    }
    describe(summary, &reading.layout);
    reading.sums = pool_allocate(&summary->memory, reading.layout.column_count, sizeof(uint64_t));
    summary->skipped_lines = pool_allocate(
        &summary->memory, request->skips_bad ? READER_MOST_SKIPS_LISTED : 0, sizeof(uint64_t));
    if (!read_rows(&reading, sheet, watch)) {
        return false;
    }
    return reading.rows > 0 || summary->rolls > 0 || request->filter_count == 0 ||
           problem_input(problem, "No row of %s has %s. Check the spelling of --where.",
                         sheet->name, text_excerpt(request->filters[0]).text);
}

void file_summary_free(file_summary_type *summary) {
    free(summary->skipped_examples.bytes);
    pool_free(&summary->memory);
}
