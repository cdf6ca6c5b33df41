#include "boxcars/roll_files/data_rows.h"

#include "boxcars/roll_files/heading.h"
#include "boxcars/roll_files/separator.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 8, SHORTEST_WORD = 3 };

typedef struct {
    sheet_type *sheet;
    size_t width;
    int *leans; /* for each column, above 0 if it is mostly numbers */
} search_type;

/* How a row looks in the columns that are mostly numbers. */
typedef struct {
    size_t numbers;
    size_t texts;
    size_t words; /* cells of text in any column */
} look_type;

static bool is_number(cell_type cell) {
    return cell.kind == CELL_WHOLE || cell.kind == CELL_DECIMAL;
}

/* Words above a column's first number are its heading, and do not count against it. */
static void weigh_columns(search_type *search) {
    sheet_type *sheet = search->sheet;
    search->leans = arena_allocate(&sheet->sample_memory, search->width, sizeof(int));
    bool *has_number = arena_allocate(&sheet->sample_memory, search->width, sizeof(bool));
    for (const row_type *row = sheet->sample; row < sheet->sample + sheet->sample_count; row++) {
        bool is_summary = heading_of_row(row) != HEADING_UNKNOWN;
        for (size_t c = 0; c < row->count; c++) {
            has_number[c] = has_number[c] || is_number(row->cells[c]);
            search->leans[c] += 2 * is_number(row->cells[c]);
            search->leans[c] -= has_number[c] && row->cells[c].kind == CELL_TEXT && !is_summary;
        }
    }
}

static look_type look_at(const search_type *search, const row_type *row) {
    look_type look = {0};
    for (size_t c = 0; c < row->count; c++) {
        look.numbers += search->leans[c] > 0 && is_number(row->cells[c]);
        look.texts += search->leans[c] > 0 && row->cells[c].kind == CELL_TEXT;
        look.words += row->cells[c].kind == CELL_TEXT;
    }
    return look;
}

/* A header such as "Name,1,2,3" or "Total,2,3,4": words, and numbers that count up. */
static bool is_numbered_header(const search_type *search, const row_type *row) {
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
    look_type look = look_at(search, row);
    return look.words > 0 && look.numbers >= (has_known_word ? 2U : 5U);
}

/* "Period: 3" is a title if more words follow it, ending in a header with no numbers. */
static bool has_header_below(const search_type *search, const row_type *row) {
    const row_type *end = search->sheet->sample + search->sheet->sample_count;
    for (const row_type *next = row + 1; next + 1 < end && next <= row + MOST_TITLE_ROWS; next++) {
        look_type look = look_at(search, next);
        if (look.words == 0) {
            return false;
        }
        if ((look.numbers == 0 && look.texts > 0 && heading_of_row(next) != HEADING_DERIVED) ||
            is_numbered_header(search, next)) {
            return true;
        }
    }
    return false;
}

static bool has_long_word(const row_type *row) {
    for (size_t c = 0; c < row->count; c++) {
        if (row->cells[c].kind == CELL_TEXT && strlen(row->cells[c].text) >= SHORTEST_WORD) {
            return true;
        }
    }
    return false;
}

/* A slip in the first roll, such as "5t", must be reported and not taken for a heading. */
static bool is_slip(const search_type *search, const row_type *row) {
    bool follows_heading =
        row > search->sheet->sample && heading_meaning(row[-1].cells[0].text) != HEADING_UNKNOWN;
    const char *text = row->cells[0].text;
    return search->width == 1 && !has_long_word(row) && text[0] != 'd' && text[0] != 'D' &&
           (text_is_digit(text) || follows_heading);
}

static bool starts_data(const search_type *search, const row_type *row) {
    const sheet_type *sheet = search->sheet;
    look_type look = look_at(search, row);
    if (look.numbers == 0) {
        return is_slip(search, row);
    }
    bool follows_header = row > sheet->sample && row[-1].count == row->count &&
                          look_at(search, row - 1).numbers == 0 &&
                          strchr(row[-1].cells[0].text, ':') == NULL;
    if (look.words == 0 || follows_header || row + 1 == sheet->sample + sheet->sample_count) {
        return true;
    }
    if (is_numbered_header(search, row) || has_header_below(search, row)) {
        return false;
    }
    /* Words where numbers belong are a title. One short one is a slip, to be reported. */
    bool is_sentence = sheet->separator == SEPARATOR_LOOSE && look.words > 1 &&
                       look_at(search, row + 1).words == 0;
    return (look.texts == 0 && !is_sentence) || look.words < look.numbers || !has_long_word(row);
}

/* Joins "Die 1 Die 2", which spaces have split into four cells, back into two. */
static const row_type *rejoin_header(sheet_type *sheet, const row_type *row, size_t width) {
    arena_type *arena = &sheet->sample_memory;
    row_type *joined = arena_allocate(arena, 1, sizeof *joined);
    *joined = (row_type){row->line, arena_allocate(arena, row->count, sizeof(cell_type)), 0};
    for (size_t c = 0; c < row->count; c++) {
        if (c > 0 && row->cells[c].kind == CELL_WHOLE && row->cells[c - 1].kind == CELL_TEXT) {
            joined->cells[joined->count - 1].text =
                arena_keep(arena, text_format("%s %s", row->cells[c - 1].text, row->cells[c].text));
        } else {
            joined->cells[joined->count++] = row->cells[c];
        }
    }
    return joined->count == width && width > 1 ? joined : NULL;
}

/* Reads "Face 1, Face 2" as the results 1 and 2. Any other header comes back as it was. */
static const row_type *name_results(sheet_type *sheet, const row_type *row) {
    row_type *named = arena_allocate(&sheet->sample_memory, 1, sizeof *named);
    *named =
        (row_type){row->line, arena_allocate(&sheet->sample_memory, row->count, sizeof(cell_type)),
                   row->count};
    for (size_t c = 0; c < row->count; c++) {
        const char *rest = row->cells[c].text;
        bool is_named = text_skip(&rest, "face") || text_skip(&rest, "side");
        cell_type number = cell_read(rest, false);
        named->cells[c] = is_named && number.kind == CELL_WHOLE ? number : row->cells[c];
    }
    return named;
}

data_rows_type data_rows_find(sheet_type *sheet, bool as_wide) {
    search_type search = {.sheet = sheet};
    const row_type *end = sheet->sample + sheet->sample_count;
    for (const row_type *row = sheet->sample; row < end; row++) {
        search.width = LARGER(search.width, row->count);
    }
    weigh_columns(&search);
    const row_type *first = sheet->sample;
    while (first < end && !starts_data(&search, first)) {
        first++;
    }
    const row_type *above = first > sheet->sample ? first - 1 : NULL;
    data_rows_type data = {.width = search.width, .usual_width = search.width};
    above = as_wide && above != NULL ? name_results(sheet, above) : above;
    if (as_wide && first < end && (above == NULL || !is_numbered_header(&search, above))) {
        data.is_below_header =
            above != NULL && above->count == first->count && look_at(&search, above).texts > 1;
        above = first++;
    }
    size_t widest = 0;
    size_t single = 0;
    for (const row_type *row = first; row < end; row++) {
        widest = LARGER(widest, row->count);
        single += row->count == 1;
        data.usual_width = SMALLER(data.usual_width, LARGER(row->count, 2));
    }
    bool is_one_column = 5 * single >= 4 * (size_t)(end - first);
    if (above != NULL && !as_wide && sheet->separator == SEPARATOR_LOOSE &&
        (above->count != widest ||
         (look_at(&search, above).words < above->count && !is_numbered_header(&search, above)))) {
        data.header = rejoin_header(sheet, above, widest);
    } else if (above != NULL && (above->count > 1 || is_one_column)) {
        data.header = above;
    }
    data.first_line = above != NULL ? above->line + 1 : 0;
    data.usual_width = data.header != NULL ? data.header->count : data.usual_width;
    return data;
}

static bool repeats_header(const data_rows_type *data, const row_type *row) {
    if (data->header == NULL || row->count != data->header->count) {
        return false;
    }
    bool has_text = false;
    for (size_t i = 0; i < row->count; i++) {
        if (row->cells[i].kind != data->header->cells[i].kind ||
            !text_is_same(row->cells[i].text, data->header->cells[i].text)) {
            return false;
        }
        has_text = has_text || row->cells[i].kind == CELL_TEXT;
    }
    return has_text;
}

static bool passes(filter_type filter, const row_type *row) {
    cell_type cell = cell_at(row, filter.column);
    cell_type wanted = cell_read(filter.value, false);
    return cell.kind == CELL_WHOLE && wanted.kind == CELL_WHOLE
               ? cell.value == wanted.value
               : text_is_same(cell.text, filter.value);
}

bool data_rows_include(const data_rows_type *data, const row_type *row) {
    /* Filters on one column are alternatives; filters on different columns must all hold. */
    for (size_t i = 0; i < data->filter_count; i++) {
        bool is_met = false;
        for (size_t j = 0; j < data->filter_count && !is_met; j++) {
            is_met =
                data->filters[j].column == data->filters[i].column && passes(data->filters[j], row);
        }
        if (!is_met) {
            return false;
        }
    }
    return row->line >= data->first_line && !repeats_header(data, row);
}

phrase_type data_rows_column_name(const data_rows_type *data, size_t column) {
    cell_type heading = cell_at(data->header, column);
    return heading.kind == CELL_EMPTY ? text_phrase("%zu", column + 1) : text_excerpt(heading.text);
}
