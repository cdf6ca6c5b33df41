#include "boxcars/roll_files/file_counts.h"

#include "boxcars/roll_files/heading.h"
#include "boxcars/roll_files/layout_choice.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const sheet_type *sheet;
    const file_options_type *options;
    layout_type layout;
    tally_type *tally;
    file_counts_type *counts;
    problem_type *problem;
    uint64_t *sums; /* of each column so far, to know a row of totals that has no label */
    uint64_t rows;
    uint64_t summary_end; /* the line of the last summary */
} counting_type;

static bool count_rolls(void *context, size_t total_row, uint64_t times) {
    counting_type *counting = context;
    if (times > TALLY_MOST_ROLLS - counting->tally->rolls) {
        return problem_input(counting->problem, "%s has too many rolls. The most is %s in all.",
                             counting->sheet->name, number_grouped(TALLY_MOST_ROLLS).text);
    }
    tally_add(counting->tally, total_row, times);
    counting->counts->rolls += times;
    return true;
}

static bool refuse_value(void *context, const row_type *row, size_t column, const char *reason) {
    counting_type *counting = context;
    file_counts_type *counts = counting->counts;
    if (!counting->options->skips_bad) {
        cell_type heading = cell_at(counting->layout.data.header, column);
        phrase_type name = text_phrase(" (%s)", text_excerpt(heading.text).text);
        return problem_input(counting->problem,
                             "%s, line %" PRIu64
                             ", column %zu%s: %s. Correct it, or add --skip-bad.",
                             counting->sheet->name, row->line, column + 1,
                             heading.kind == CELL_TEXT ? name.text : "", reason);
    }
    if (counts->skipped_values++ < FILE_COUNTS_MOST_EXAMPLES) {
        text_add(&counts->skipped_examples, "%sline %" PRIu64 " (\"%s\")",
                 counts->skipped_values > 1 ? ", " : "", row->line,
                 text_excerpt(cell_at(row, column).text).text);
    }
    size_t count = counts->skipped_line_count;
    if (count < FILE_COUNTS_MOST_SKIPS_LISTED &&
        (count == 0 || counts->skipped_lines[count - 1] != row->line)) {
        counts->skipped_lines[counts->skipped_line_count++] = row->line;
    }
    return true;
}

/* A row whose every number is the sum of those above it, and which could not be ordinary data. */
static bool is_unlabelled_total(counting_type *counting, const row_type *row) {
    const layout_type *layout = &counting->layout;
    bool is_sum = counting->rows++ >= 2;
    bool is_odd = layout->kind == LAYOUT_WIDE && layout->column_count > 2;
    size_t total_row = 0;
    for (size_t i = 0; i < layout->column_count && layout->columns[i] < layout->data.width; i++) {
        cell_type cell = cell_at(row, layout->columns[i]);
        bool is_result = cell.kind == CELL_WHOLE &&
                         distribution_find(counting->options->distribution, cell.value, &total_row);
        if (layout->kind == LAYOUT_TALLY && i == 0) {
            is_odd = cell.kind != CELL_WHOLE;
            continue;
        }
        is_sum = is_sum && cell.kind == CELL_WHOLE && (uint64_t)cell.value == counting->sums[i];
        is_odd = is_odd || (layout->kind <= LAYOUT_SUM && !is_result && counting->rows > 5);
        counting->sums[i] += cell.kind == CELL_WHOLE ? (uint64_t)cell.value : 0;
        if (!is_sum && layout->columns[i] >= row->count) {
            break;
        }
    }
    return is_sum && is_odd;
}

static bool is_summary(counting_type *counting, const row_type *row) {
    heading_kind label = heading_of_row(row);
    bool is_wide = counting->layout.kind == LAYOUT_WIDE;
    /* A row that a filter asks for is wanted, as is a lone row of totals under a wide header. */
    if (is_wide && (counting->layout.data.filter_count > 0 ||
                    (label == HEADING_TOTAL && counting->rows == 0))) {
        counting->rows++;
        return false;
    }
    /* "Max" could be a name, except among other summaries. */
    bool follows_summary =
        counting->counts->summary_rows > 0 && counting->summary_end + 1 == row->line;
    bool is_statistic = !is_wide && (text_is_same(row->cells[0].text, "count") ||
                                     (follows_summary && text_is_same(row->cells[0].text, "max")));
    if (label == HEADING_UNKNOWN && !is_statistic && !is_unlabelled_total(counting, row)) {
        return false;
    }
    counting->summary_end = row->line;
    return true;
}

static bool read_rows(counting_type *counting, sheet_type *sheet, progress_type *progress) {
    listener_type listener = {count_rolls, refuse_value, counting, 0};
    const row_type *row = NULL;
    for (;;) {
        read_kind result = sheet_next(sheet, &row, counting->problem);
        if (result != READ_ONE) {
            counting->counts->quoted_line = sheet->quoted_line;
            return result == READ_DONE;
        }
        if (!progress_update(progress, (double)sheet->lines.bytes_read, (double)sheet->size)) {
            return problem_input(counting->problem, "The reading was cancelled.");
        }
        if (!data_rows_include(&counting->layout.data, row)) {
            continue;
        }
        if (is_summary(counting, row)) {
            file_counts_type *counts = counting->counts;
            counts->summary_line = counts->summary_rows++ == 0 ? row->line : counts->summary_line;
        } else if (!layout_read_row(&counting->layout, counting->options, row, &listener)) {
            return false;
        }
    }
}

static void describe(file_counts_type *counts, const layout_type *layout) {
    arena_type *arena = &counts->memory;
    counts->layout = layout->kind;
    counts->description = arena_keep(arena, layout_choice_describe(layout));
    for (size_t i = 0; i < layout->column_count; i++) {
        cell_type heading = cell_at(layout->data.header, layout->columns[i]);
        phrase_type number = text_phrase("%zu", layout->columns[i] + 1);
        arena_add_text(arena, &counts->columns,
                       heading.kind == CELL_EMPTY ? number.text : heading.text);
    }
}

bool file_counts_read(sheet_type *sheet, const file_options_type *options, tally_type *tally,
                      progress_type *progress, file_counts_type *counts, problem_type *problem) {
    counting_type counting = {
        .sheet = sheet, .options = options, .tally = tally, .counts = counts, .problem = problem};
    if (sheet->sample_count == 0) {
        /* A file that names its dice is a log that is still waiting for its first roll. */
        describe(counts, &(layout_type){.columns = (size_t[]){0}, .column_count = 1});
        return sheet->dice != NULL ||
               problem_input(problem, "%s is empty: it has no rolls in it.", sheet->name);
    }
    if (!layout_choice_make(sheet, options, &counting.layout, problem)) {
        return false;
    }
    describe(counts, &counting.layout);
    counting.sums = arena_allocate(&counts->memory, counting.layout.column_count, sizeof(uint64_t));
    counts->skipped_lines = arena_allocate(
        &counts->memory, options->skips_bad ? FILE_COUNTS_MOST_SKIPS_LISTED : 0, sizeof(uint64_t));
    if (!read_rows(&counting, sheet, progress)) {
        return false;
    }
    return counting.rows > 0 || counts->rolls > 0 || options->filters.count == 0 ||
           problem_input(problem, "No row of %s has %s. Check the spelling of --where.",
                         sheet->name, text_excerpt(options->filters.items[0]).text);
}

void file_counts_free(file_counts_type *counts) {
    free(counts->skipped_examples.bytes);
    arena_free(&counts->memory);
}
