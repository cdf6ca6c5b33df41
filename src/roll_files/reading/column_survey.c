#include "boxcars/roll_files/reading/column_survey.h"

#include <string.h>

/* With fewer rows, a pattern in a column may well be luck. */
enum { TELLING_ROWS = 5, MOST_ADDENDS = 30, MOST_RESULTS_WITH_NO_DICE = 20 };

/* The whole numbers of a column, or the rows of its results, from the top down. */
typedef struct {
    int64_t *items;
    size_t count;
} series_of_values_type;

static bool is_joined_faces(const results_type *results, const char *text) {
    size_t length = strspn(text, TEXT_DIGITS);
    int dice = results_faces_in_a_roll(results);
    bool is_joined = dice > 0 && length > 1 && length % (size_t)dice == 0 && text[length] == '\0';
    for (size_t i = 0; i < length && is_joined; i++) {
        is_joined =
            results_could_be_face(results, (cell_type){"", CELL_WHOLE, .value = text[i] - '0'});
    }
    return is_joined && !results_could_be_face(results, (cell_type){"", CELL_WHOLE, .value = 11});
}

static void count_cell(file_column_type *column, const results_type *results, cell_type cell) {
    column->filled += cell.kind != CELL_EMPTY ? 1 : 0;
    column->numbers += cell_is_number(cell) ? 1 : 0;
    column->wholes += cell.kind == CELL_WHOLE ? 1 : 0;
    column->sum += cell.kind == CELL_WHOLE ? (double)cell.value : 0;
    column->words += cell.kind == CELL_WORD ? 1 : 0;
    column->runs += cell.kind == CELL_WORD && cell.value == CELL_RUN ? 1 : 0;
    column->results += results_could_be(results, cell) ? 1 : 0;
    column->faces += results_could_be_face(results, cell) ? 1 : 0;
    column->joined += is_joined_faces(results, cell.text) ? 1 : 0;
}

/* Row numbers go up by one, with perhaps a gap, or start again; or they count down, or in tens. */
static bool are_row_numbers(series_of_values_type numbers, bool is_first_column) {
    size_t ups = 0;
    size_t downs = 0;
    size_t rises = 0;
    size_t restarts = 0;
    size_t even_steps = 0;
    for (size_t i = 1; i < numbers.count; i++) {
        int64_t last = numbers.items[i - 1];
        int64_t own = numbers.items[i];
        rises += own > last ? 1 : 0;
        even_steps +=
            numbers.items[0] > 0 && (double)own == (double)numbers.items[0] * (double)(i + 1) ? 1
                                                                                              : 0;
        ups += own > last && own - 1 == last ? 1 : 0;
        downs += own < last && own + 1 == last ? 1 : 0;
        restarts += own == numbers.items[0] && own <= 1 && last >= 3 ? 1 : 0;
    }
    size_t steps = LARGER(numbers.count, 1) - 1;
    if (numbers.count < TELLING_ROWS) {
        return is_first_column && steps > 1 && ups == steps && numbers.items[0] >= 0 &&
               numbers.items[0] <= 1;
    }
    return 10 * LARGER(ups + restarts, downs) >= 9 * steps ||
           (rises == steps && 3 * ups >= 2 * steps) || even_steps == steps;
}

static bool never_falls(series_of_values_type numbers) {
    for (size_t i = 1; i < numbers.count; i++) {
        if (numbers.items[i] < numbers.items[i - 1]) {
            return false;
        }
    }
    return numbers.count >= TELLING_ROWS;
}

static size_t length_without_repeat(series_of_values_type rows) {
    for (size_t i = 1; i < rows.count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (rows.items[earlier] == rows.items[i]) {
                return i;
            }
        }
    }
    return rows.count;
}

static void see_if_it_lists(file_column_type *column, series_of_values_type rows,
                            size_t result_count) {
    size_t round = length_without_repeat(rows);
    size_t rises = 0;
    for (size_t i = 1; i < round; i++) {
        rises += rows.items[i] > rows.items[i - 1] ? 1 : 0;
    }
    bool comes_round = round > 1 && rows.count % round == 0;
    for (size_t i = round; i < rows.count && comes_round; i++) {
        comes_round = rows.items[i] == rows.items[i - round];
    }
    column->is_shuffled = column->words == 0 && rises > 0 && rises + 1 < round;
    bool is_most_in_order = !column->is_shuffled && round >= 3 && 2 * round > result_count;
    bool is_enough = round == result_count || (is_most_in_order && !column->is_row_numbers) ||
                     (column->words > 0 && round == rows.count);
    column->has_repeats = round < rows.count;
    column->lists_results = comes_round && is_enough && column_survey_is_most(rows.count, column) &&
                            !(column->is_row_numbers && column->wholes > rows.count);
}

/* With no dice, any short column that has nothing twice may list the results. */
static void see_if_it_lists_any(file_column_type *own, const file_table_type *table,
                                size_t column) {
    own->lists_results = own->filled > 1 && own->filled <= MOST_RESULTS_WITH_NO_DICE &&
                         own->words == 0 &&
                         (own->wholes == 0 || own->is_sorted || own->is_row_numbers);
    for (size_t r = 1; r < table->row_count && own->lists_results; r++) {
        cell_type cell = cell_at(table->rows[r], column);
        cell_type above = cell_at(table->rows[r - 1], column);
        /* "Group 1" and "Group 2" are not results. */
        bool is_alike = cell.kind == CELL_WHOLE ? cell.value == above.value
                                                : heading_are_alike(cell.text, above.text);
        own->lists_results = cell.kind == CELL_EMPTY || (cell.kind != CELL_DECIMAL && !is_alike);
    }
}

static bool adds_up(const row_type *row, size_t column, size_t first, size_t end) {
    int64_t rest = row->cells[column].value;
    size_t addends = 0;
    for (size_t c = first; c < end; c++) {
        cell_type cell = cell_at(row, c);
        if (cell.kind == CELL_WHOLE && __builtin_sub_overflow(rest, cell.value, &rest)) {
            return false;
        }
        addends += cell.kind == CELL_WHOLE && cell.value != 0 ? 1 : 0;
    }
    return addends > 1 && rest == 0;
}

/* Pupils do add wrongly now and then, so most rows are enough. */
static bool is_sum_of(const file_table_type *table, const file_column_type *own, size_t column,
                      size_t first, size_t end) {
    size_t right = 0;
    for (size_t r = 0; r < table->row_count; r++) {
        const row_type *row = table->rows[r];
        right +=
            cell_at(row, column).kind == CELL_WHOLE && adds_up(row, column, first, end) ? 1 : 0;
    }
    return 4 * right > 3 * own->wholes && (right > 2 || own->heading == HEADING_TOTAL);
}

static bool is_running_total(const file_table_type *table, const file_column_type *own,
                             size_t column) {
    double so_far = 0;
    size_t right = 0;
    for (size_t r = 0; r < table->row_count && column > 0; r++) {
        cell_type before = cell_at(table->rows[r], column - 1);
        cell_type cell = cell_at(table->rows[r], column);
        so_far += before.kind == CELL_WHOLE ? (double)before.value : 0;
        right += cell.kind == CELL_WHOLE && (double)cell.value == so_far ? 1 : 0;
    }
    return right >= TELLING_ROWS && right == own->wholes;
}

static bool is_total(const file_table_type *table, const file_column_type *own, size_t column) {
    bool is_at_edge = column < MOST_ADDENDS || column + MOST_ADDENDS > table->width;
    for (size_t count = 2; count <= MOST_ADDENDS && is_at_edge && own->wholes > 0; count++) {
        if ((count <= column && is_sum_of(table, own, column, column - count, column)) ||
            (column + count < table->width &&
             is_sum_of(table, own, column, column + 1, column + 1 + count))) {
            return true;
        }
    }
    return false;
}

/* The two series are room to work in. */
static file_column_type survey(const file_table_type *table, size_t column, bool is_first,
                               series_of_values_type numbers, series_of_values_type rows) {
    const results_type *results = &table->sheet->pass.results;
    const char *heading = file_table_heading(table, column);
    /* "Roll 1" is one of several, so its word is no reason to choose it. */
    file_column_type own = {.heading = strpbrk(heading, TEXT_DIGITS) == NULL
                                           ? heading_meaning(heading)
                                           : HEADING_UNKNOWN};
    for (size_t r = 0; r < table->row_count; r++) {
        cell_type cell = cell_at(table->rows[r], column);
        size_t row = 0;
        count_cell(&own, results, cell);
        if (cell.kind == CELL_WHOLE) {
            numbers.items[numbers.count++] = cell.value;
        }
        if (results_have_dice(results) && results_find(results, cell, &row)) {
            rows.items[rows.count++] = (int64_t)row;
        }
    }
    own.is_row_numbers = are_row_numbers(numbers, is_first);
    own.is_sorted = never_falls(numbers);
    own.is_total = is_total(table, &own, column) || is_running_total(table, &own, column);
    if (results_have_dice(results)) {
        see_if_it_lists(&own, rows, results_count(results->rolled));
        text_skip(&heading, "1");
        if (text_is_same(heading, results->rolled.expression->text)) {
            own.heading = HEADING_RESULT;
        }
    } else {
        see_if_it_lists_any(&own, table, column);
    }
    own.is_open = table->named_count == 0 && !file_table_is_label(table, column);
    return own;
}

file_column_type *column_survey_make(const file_table_type *table) {
    sheet_type *sheet = table->sheet;
    file_column_type *columns = sheet_allocate(sheet, table->width, sizeof(file_column_type));
    series_of_values_type numbers = {sheet_allocate(sheet, table->row_count, sizeof(int64_t)), 0};
    series_of_values_type rows = {sheet_allocate(sheet, table->row_count, sizeof(int64_t)), 0};
    bool is_first = true;
    for (size_t c = 0; c < table->width && !sheet_is_cancelled(sheet); c++) {
        columns[c] = survey(table, c, is_first, numbers, rows);
        is_first = is_first && columns[c].wholes == 0;
    }
    for (size_t i = 0; i < table->named_count; i++) {
        file_column_type *named = &columns[table->named[i]];
        named->is_open = true;
        named->is_row_numbers = named->is_sorted = named->is_total = false;
    }
    return columns;
}
