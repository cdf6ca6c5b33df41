#include "boxcars/records/survey.h"

#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_NAMES_LISTED = 12 };

/* How a row looks in the columns that are mostly numbers. */
typedef struct {
    size_t numbers;
    size_t texts;
    size_t filled; /* in any column */
} look_type;

static bool is_number(cell_type cell) {
    return cell.kind == CELL_WHOLE || cell.kind == CELL_DECIMAL;
}

/* For each column, whether numbers outnumber words, counting from its first number. */
static int *lean_to_numbers(sheet_type *sheet, size_t width) {
    int *leans = pool_allocate(&sheet->sample_memory, width, sizeof *leans);
    bool *has_number = pool_allocate(&sheet->sample_memory, width, sizeof *has_number);
    for (size_t r = 0; r < sheet->sample_count; r++) {
        const row_type *row = &sheet->sample[r];
        for (size_t c = 0; c < row->count && !row_is_summary(row); c++) {
            has_number[c] = has_number[c] || is_number(row->cells[c]);
            leans[c] += 2 * is_number(row->cells[c]);
            leans[c] -= has_number[c] && row->cells[c].kind == CELL_TEXT;
        }
    }
    return leans;
}

static look_type look_at(const row_type *row, const int *leans) {
    look_type look = {0};
    for (size_t c = 0; c < row->count; c++) {
        look.numbers += leans[c] > 0 && is_number(row->cells[c]);
        look.texts += leans[c] > 0 && row->cells[c].kind == CELL_TEXT;
        look.filled += row->cells[c].kind != CELL_EMPTY;
    }
    return look;
}

/* A header such as "Name,1,2,3" or "Total,2,3,4": words, and numbers that count up. */
static bool is_numbered_header(const row_type *row, look_type look) {
    bool has_known_word = false;
    const cell_type *previous = NULL;
    for (const cell_type *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (cell->kind == CELL_TEXT) {
            has_known_word = has_known_word || heading_meaning(cell->text) != HEADING_UNKNOWN;
        } else if (cell->kind != CELL_EMPTY) {
            if (previous != NULL && cell->value - 1 != previous->value) {
                return false;
            }
            previous = cell;
        }
    }
    return look.filled > look.numbers && look.numbers >= (has_known_word ? 2U : 5U);
}

/* Joins "Die 1 Die 2", which spaces have split into four cells, back into two. */
static const row_type *rejoin_header(sheet_type *sheet, const row_type *row, size_t width) {
    row_type *joined = pool_allocate(&sheet->sample_memory, 1, sizeof *joined);
    *joined = (row_type){row->line,
                         pool_allocate(&sheet->sample_memory, row->count, sizeof(cell_type)), 0};
    for (size_t c = 0; c < row->count; c++) {
        if (c > 0 && row->cells[c].kind == CELL_WHOLE && row->cells[c - 1].kind == CELL_TEXT) {
            joined->cells[joined->count - 1].text =
                pool_keep(&sheet->sample_memory,
                          text_format("%s %s", row->cells[c - 1].text, row->cells[c].text));
        } else {
            joined->cells[joined->count++] = row->cells[c];
        }
    }
    return joined->count == width ? joined : NULL;
}

/* Whether a row with numbers in it is the first of the data, and not a title or a header. */
static bool starts_data(const sheet_type *sheet, size_t r, const int *leans) {
    const row_type *row = &sheet->sample[r];
    look_type look = look_at(row, leans);
    if (look.numbers == 0 || r + 1 == sheet->sample_count) {
        return look.numbers > 0;
    }
    const row_type *next = row + 1;
    look_type next_look = look_at(next, leans);
    bool has_words = look.filled > look.numbers;
    bool follows_header =
        r > 0 && row[-1].count == row->count && look_at(row - 1, leans).numbers == 0;
    if (has_words && !follows_header &&
        (is_numbered_header(row, look) || (next_look.numbers == 0 && !row_is_summary(next)))) {
        return false;
    }
    /* One bad value in a row of the usual length is a mistake to report, not a title to skip. */
    bool is_prose = look.texts > 0 && row->cells[0].kind == CELL_TEXT &&
                    (row->count != next->count || look.texts > look.numbers);
    return !is_prose && !(look.texts > look.numbers && look.texts > 1);
}

static void find_body(body_type *body, sheet_type *sheet, bool as_wide) {
    for (size_t r = 0; r < sheet->sample_count; r++) {
        body->width = LARGER(body->width, sheet->sample[r].count);
    }
    const int *leans = lean_to_numbers(sheet, body->width);
    size_t first = 0;
    while (first < sheet->sample_count && !starts_data(sheet, first, leans)) {
        first++;
    }
    const row_type *above = first > 0 ? &sheet->sample[first - 1] : NULL;
    if (as_wide && first < sheet->sample_count &&
        (above == NULL || !is_numbered_header(above, look_at(above, leans)))) {
        above = &sheet->sample[first++];
    }
    size_t narrowest = body->width;
    size_t widest = 0;
    for (size_t r = first; r < sheet->sample_count; r++) {
        widest = LARGER(widest, sheet->sample[r].count);
        narrowest = SMALLER(narrowest, LARGER(sheet->sample[r].count, 2));
    }
    if (above != NULL && !as_wide && sheet->separator == ' ' && above->count != widest) {
        body->header = rejoin_header(sheet, above, widest);
    } else if (above != NULL && (above->count > 1 || widest == 1)) {
        body->header = above;
    }
    body->first_line = above != NULL ? above->line + 1 : 0;
    body->usual_width = body->header != NULL ? body->header->count : narrowest;
}

static bool refuse_column(const sheet_type *sheet, const body_type *body, const char *name,
                          problem_type *problem) {
    text_type names = {0};
    size_t count = body->header == NULL ? 0 : SMALLER(body->header->count, MOST_NAMES_LISTED);
    for (size_t c = 0; c < count; c++) {
        text_add(&names, "%s\"%s\"", c == 0 ? ", or one of " : ", ",
                 body_column_name(body, c).text);
    }
    char *list = text_take(&names);
    problem_input(problem, "%s has no column \"%s\". Give a number from 1 to %zu%s.", sheet->name,
                  text_excerpt(name).text, body->width, list);
    free(list);
    return false;
}

static bool find_column(const sheet_type *sheet, const body_type *body, const char *name,
                        size_t *column, problem_type *problem) {
    cell_type number = cell_read(name, false);
    if (number.kind == CELL_WHOLE && number.value >= 1 && (uint64_t)number.value <= body->width) {
        *column = (size_t)number.value - 1;
        return true;
    }
    size_t found = 0;
    for (size_t c = 0; body->header != NULL && c < body->header->count; c++) {
        if (strcasecmp(body->header->cells[c].text, name) == 0) {
            *column = c;
            found++;
        }
    }
    if (found > 1) {
        return problem_input(problem,
                             "%s has %zu columns called \"%s\". Give a number from 1 to %zu.",
                             sheet->name, found, text_excerpt(name).text, body->width);
    }
    return found == 1 || refuse_column(sheet, body, name, problem);
}

static bool apply_request(survey_type *survey, sheet_type *sheet, const request_type *request,
                          problem_type *problem) {
    pool_type *pool = &sheet->sample_memory;
    body_type *body = &survey->body;
    survey->chosen = pool_allocate(pool, request->column_count, sizeof(size_t));
    for (size_t i = 0; i < request->column_count; i++) {
        size_t *column = &survey->chosen[survey->chosen_count++];
        if (!find_column(sheet, body, request->columns[i], column, problem)) {
            return false;
        }
        for (const size_t *earlier = survey->chosen; earlier < column; earlier++) {
            if (*earlier == *column) {
                return problem_input(problem,
                                     "Column \"%s\" is named twice. Name each column once.",
                                     text_excerpt(request->columns[i]).text);
            }
        }
    }
    body->filters = pool_allocate(pool, request->filter_count, sizeof(filter_type));
    for (size_t i = 0; i < request->filter_count; i++) {
        filter_type *filter = &body->filters[body->filter_count++];
        char *name = pool_keep(pool, memory_copy_text(request->filters[i]));
        char *equals = name + strcspn(name, "=");
        filter->value = text_trim(equals + (*equals == '='));
        *equals = '\0';
        if (!find_column(sheet, body, text_trim(name), &filter->column, problem)) {
            return false;
        }
        survey->profiles[filter->column].is_filter = true;
    }
    return true;
}

static void gather_rows(survey_type *survey, const sheet_type *sheet, const body_type *body) {
    for (size_t r = 0; r < sheet->sample_count; r++) {
        if (body_includes(body, &sheet->sample[r]) && !row_is_summary(&sheet->sample[r])) {
            survey->rows[survey->row_count++] = &sheet->sample[r];
        }
    }
}

static void profile_column(survey_type *survey, size_t column, const request_type *request) {
    profile_type *profile = &survey->profiles[column];
    profile->meaning = heading_meaning(row_cell(survey->body.header, column).text);
    profile->is_counting = profile->is_patterned = true;
    int64_t first = 0;
    int64_t previous = 0;
    for (size_t r = 0; r < survey->row_count; r++) {
        cell_type cell = row_cell(survey->rows[r], column);
        size_t total_row = 0;
        profile->others += cell.kind == CELL_TEXT || cell.kind == CELL_DECIMAL;
        if (cell.kind != CELL_WHOLE) {
            continue;
        }
        if (profile->numbers++ == 0) {
            first = cell.value;
        } else {
            profile->is_counting = profile->is_counting && cell.value - 1 == previous;
            profile->is_patterned = profile->is_patterned &&
                                    (cell.value >= previous || cell.value == first) &&
                                    (cell.value == first || cell.value - 1 <= previous);
        }
        previous = cell.value;
        profile->results += distribution_find(request->distribution, cell.value, &total_row);
        for (size_t earlier = 0; earlier < r && !profile->has_repeats; earlier++) {
            cell_type other = row_cell(survey->rows[earlier], column);
            profile->has_repeats = other.kind == CELL_WHOLE && other.value == cell.value;
        }
    }
    profile->is_counting = profile->is_counting && profile->numbers > 1;
}

bool survey_sheet(survey_type *survey, sheet_type *sheet, const request_type *request, bool as_wide,
                  problem_type *problem) {
    pool_type *pool = &sheet->sample_memory;
    *survey = (survey_type){0};
    find_body(&survey->body, sheet, as_wide);
    survey->profiles = pool_allocate(pool, survey->body.width, sizeof(profile_type));
    survey->rows = pool_allocate(pool, sheet->sample_count, sizeof(const row_type *));
    body_type unfiltered = survey->body;
    if (!apply_request(survey, sheet, request, problem)) {
        return false;
    }
    gather_rows(survey, sheet, &survey->body);
    if (survey->row_count == 0) {
        gather_rows(survey, sheet, &unfiltered);
    }
    for (size_t column = 0; column < survey->body.width && !as_wide; column++) {
        profile_column(survey, column, request);
    }
    return true;
}

bool survey_is_row_total(const survey_type *survey, size_t column, const size_t *columns,
                         size_t count) {
    for (size_t r = 0; r < survey->row_count; r++) {
        uint64_t sum = 0;
        for (size_t i = 0; i < count; i++) {
            sum += columns[i] == column ? 0 : (uint64_t)row_cell(survey->rows[r], columns[i]).value;
        }
        if (sum != (uint64_t)row_cell(survey->rows[r], column).value) {
            return false;
        }
    }
    return count > 2;
}
