#include "boxcars/records/survey.h"

#include "boxcars/records/body.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_NAMES_LISTED = 12 };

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

static void gather_rows(survey_type *survey, const sheet_type *sheet, const body_type *body,
                        bool as_wide) {
    for (size_t r = 0; r < sheet->sample_count; r++) {
        heading_kind label = heading_of_row(&sheet->sample[r]);
        /* With no rows above it to add up, a row called "Total" is the counts themselves. */
        bool is_data = label == HEADING_UNKNOWN ||
                       (as_wide && label == HEADING_TOTAL && survey->row_count == 0);
        if (is_data && body_includes(body, &sheet->sample[r])) {
            survey->rows[survey->row_count++] = &sheet->sample[r];
        }
    }
}

static void profile_column(survey_type *survey, size_t column, const request_type *request) {
    profile_type *profile = &survey->profiles[column];
    profile->meaning = heading_meaning(row_cell(survey->body.header, column).text);
    profile->is_patterned = true;
    size_t falls = 0;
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
            profile->steps += cell.value - 1 == previous;
            falls += previous - 1 == cell.value;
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
    profile->steps = LARGER(profile->steps, falls);
}

bool survey_sheet(survey_type *survey, sheet_type *sheet, const request_type *request, bool as_wide,
                  problem_type *problem) {
    pool_type *pool = &sheet->sample_memory;
    *survey = (survey_type){0};
    survey->body = body_find(sheet, as_wide);
    survey->profiles = pool_allocate(pool, survey->body.width, sizeof(profile_type));
    survey->rows = pool_allocate(pool, sheet->sample_count, sizeof(const row_type *));
    body_type unfiltered = survey->body;
    if (!apply_request(survey, sheet, request, problem)) {
        return false;
    }
    gather_rows(survey, sheet, &survey->body, as_wide);
    if (survey->row_count == 0) {
        gather_rows(survey, sheet, &unfiltered, as_wide);
    }
    for (size_t column = 0; column < survey->body.width && !as_wide; column++) {
        profile_column(survey, column, request);
    }
    return true;
}
