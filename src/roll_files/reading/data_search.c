#include "boxcars/roll_files/reading/data_search.h"

#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/roll_files/reading/separator.h"
#include "boxcars/roll_files/reading/summary_label.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 8, SHORTEST_WORD = 3, SHORTEST_DATE = 6 };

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
} row_look_type;

/* Words above a column's first number are its heading, and do not count against it. */
static void weigh_columns(search_type *search) {
    sheet_type *sheet = search->sheet;
    search->leans = arena_allocate(&sheet->sample_memory, search->width, sizeof(int));
    bool *has_number = arena_allocate(&sheet->sample_memory, search->width, sizeof(bool));
    for (const row_type *row = sheet->sample; row < sheet->sample + sheet->sample_count; row++) {
        bool is_summary = summary_label_of_row(row).is_plain;
        for (size_t c = 0; c < row->count; c++) {
            has_number[c] = has_number[c] || cell_is_number(row->cells[c]);
            search->leans[c] += 2 * cell_is_number(row->cells[c]);
            search->leans[c] -= has_number[c] && row->cells[c].kind == CELL_TEXT && !is_summary;
        }
    }
}

static row_look_type look_at(const search_type *search, const row_type *row) {
    row_look_type look = {0};
    for (size_t c = 0; c < row->count; c++) {
        look.numbers += search->leans[c] > 0 && cell_is_number(row->cells[c]);
        look.texts += search->leans[c] > 0 && row->cells[c].kind == CELL_TEXT;
        look.words += row->cells[c].kind == CELL_TEXT;
    }
    return look;
}

/* Titles differ from each other. Rows that differ only in their digits are data. */
static bool is_like_next(const search_type *search, const row_type *row) {
    bool is_alike =
        row + 1 < search->sheet->sample + search->sheet->sample_count && row[1].count == row->count;
    bool differs = false;
    for (size_t c = 0; c < row->count && is_alike; c++) {
        is_alike = data_rows_are_alike(row->cells[c].text, row[1].cells[c].text);
        differs = differs || strcmp(row->cells[c].text, row[1].cells[c].text) != 0;
    }
    return is_alike && differs;
}

static bool has_twin(const search_type *search, const row_type *row) {
    const sheet_type *sheet = search->sheet;
    for (const row_type *own = sheet->sample; own < sheet->sample + sheet->sample_count; own++) {
        if (own->line == row->line) {
            return is_like_next(search, own) ||
                   (own > sheet->sample && is_like_next(search, own - 1));
        }
    }
    return false;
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
    row_look_type look = look_at(search, row);
    /* "Roll 3: 4" counts up only by luck, as the rows beside it show. */
    return look.words > 0 && look.numbers >= (has_known_word ? 2U : 5U) && !has_twin(search, row);
}

static bool has_familiar_word(const row_type *row) {
    for (size_t c = 0; c < row->count; c++) {
        named_dice_type named;
        if (heading_is_familiar(row->cells[c].text) ||
            named_dice_find(row->cells[c].text, &named)) {
            return true;
        }
    }
    return false;
}

/* True if a name or date in the row is like one that stands beside a roll further down. */
static bool shares_label_with_data(const search_type *search, const row_type *row) {
    const row_type *end = search->sheet->sample + search->sheet->sample_count;
    for (const row_type *later = row + 1; later < end; later++) {
        bool is_alike = false;
        for (size_t c = 0; c < SMALLER(row->count, later->count) && !is_alike; c++) {
            is_alike = search->leans[c] <= 0 && row->cells[c].kind == CELL_TEXT &&
                       data_rows_are_alike(row->cells[c].text, later->cells[c].text);
        }
        if (is_alike && look_at(search, later).numbers > 0) {
            return true;
        }
    }
    return false;
}

/* A row with a gap or a word in place of its roll is still a row, and not a better heading than
 * the one above it. */
static bool belongs_with_data(const search_type *search, const row_type *row) {
    const row_type *above = row > search->sheet->sample ? row - 1 : NULL;
    row_look_type look = look_at(search, row);
    if (above == NULL || above->count < row->count || look_at(search, above).texts == 0 ||
        look_at(search, above).numbers > 0) {
        return above == NULL && row->count > 1 && !has_familiar_word(row) &&
               shares_label_with_data(search, row);
    }
    bool has_labels = look.words > look.texts;
    if (look.texts == 0 || (has_labels && shares_label_with_data(search, row))) {
        return above->count > 1;
    }
    return has_familiar_word(above) && !has_familiar_word(row) &&
           (has_labels || (search->width == 1 && strpbrk(row->cells[0].text, TEXT_DIGITS) != NULL));
}

/* "Period: 3" is a title if more words follow it, ending in a header with no numbers. */
static bool has_header_below(const search_type *search, const row_type *row) {
    const row_type *end = search->sheet->sample + search->sheet->sample_count;
    for (const row_type *next = row + 1; next + 1 < end && next <= row + MOST_TITLE_ROWS; next++) {
        row_look_type look = look_at(search, next);
        if (look.words == 0) {
            return false;
        }
        if ((look.numbers == 0 && look.texts > 0 &&
             summary_label_of_row(next).claim <= CLAIM_TOTAL && !belongs_with_data(search, next)) ||
            is_numbered_header(search, next)) {
            return true;
        }
    }
    return false;
}

static bool has_long_word(const row_type *row) {
    for (size_t c = 0; c < row->count; c++) {
        /* It has a space at each end. */
        if (row->cells[c].kind == CELL_TEXT &&
            strlen(heading_words(row->cells[c].text).text) >= SHORTEST_WORD + 2) {
            return true;
        }
    }
    return false;
}

/* A slip in the first roll, such as "5t" or "(4)", must be reported, not taken for a heading. */
static bool is_slip(const search_type *search, const row_type *row) {
    bool follows_heading =
        row > search->sheet->sample && heading_meaning(row[-1].cells[0].text) != HEADING_UNKNOWN;
    const char *text = row->cells[0].text;
    const char *digits = strpbrk(text, TEXT_DIGITS);
    bool is_number_like = digits != NULL && digits < text + strcspn(text, TEXT_LETTERS);
    return search->width == 1 && !has_long_word(row) && !has_familiar_word(row) &&
           strlen(text) < SHORTEST_DATE &&
           (is_number_like || (follows_heading && strlen(text) < SHORTEST_WORD));
}

/* pandas heads a table ",0,1,2" if its columns have no names, and numbers its rows from 0. */
static bool is_index_header(const search_type *search, const row_type *row) {
    const sheet_type *sheet = search->sheet;
    bool is_one = row == sheet->sample && sheet->sample_count > 1 &&
                  row->cells[0].kind == CELL_EMPTY && strcmp(row[1].cells[0].text, "0") == 0;
    for (size_t c = 1; c < row->count && is_one; c++) {
        is_one = row->cells[c].kind == CELL_WHOLE && row->cells[c].value == (int64_t)c - 1;
    }
    return is_one;
}

/* A row of numbers under "Face,1,2,3" is data, whatever other tables lie below it. */
static bool follows_numbered_header(const search_type *search, const row_type *row) {
    return row > search->sheet->sample && row[-1].count == row->count &&
           is_numbered_header(search, row - 1) && !is_numbered_header(search, row) &&
           look_at(search, row).numbers >= look_at(search, row - 1).numbers;
}

/* Spaces split "Class 7B" as they would two headings, but no heading is like its second half. */
static bool is_split_title(const search_type *search, const row_type *row) {
    cell_type last = row->cells[row->count - 1];
    named_dice_type named;
    return search->sheet->separator == SEPARATOR_LOOSE && row->count == 2 &&
           last.kind == CELL_TEXT && text_is_digit(last.text) &&
           !text_is_digit(row->cells[0].text) && !named_dice_find(last.text, &named);
}

static bool starts_data(const search_type *search, const row_type *row) {
    const sheet_type *sheet = search->sheet;
    row_look_type look = look_at(search, row);
    if (is_index_header(search, row)) {
        return false;
    }
    if (follows_numbered_header(search, row) ||
        (is_like_next(search, row) && !has_header_below(search, row))) {
        return true;
    }
    if (look.numbers == 0) {
        return is_slip(search, row) ||
               (belongs_with_data(search, row) && !has_header_below(search, row));
    }
    bool follows_header = row > sheet->sample && row[-1].count == row->count &&
                          look_at(search, row - 1).numbers == 0 &&
                          strchr(row[-1].cells[0].text, ':') == NULL &&
                          !is_split_title(search, row - 1);
    if (look.words == 0 || follows_header || row + 1 == sheet->sample + sheet->sample_count) {
        return true;
    }
    if (is_numbered_header(search, row) || has_header_below(search, row)) {
        return false;
    }
    if (row > sheet->sample && row[-1].count == 1 && has_familiar_word(row - 1) &&
        !has_familiar_word(row) && row->count == 2) {
        return true; /* "about 5", under "Roll" */
    }
    /* Words where numbers belong are a title. One short one is a slip, to be reported. */
    bool is_sentence = sheet->separator == SEPARATOR_LOOSE && look.words > 1 &&
                       look_at(search, row + 1).words == 0;
    bool is_full_row = sheet->separator != SEPARATOR_LOOSE && look.texts < look.numbers &&
                       row->count == row[1].count;
    return (look.texts == 0 && !is_sentence) || is_full_row || look.words < look.numbers ||
           !has_long_word(row);
}

/* Joins "Die 1 Die 2", which spaces have split into four cells, back into two. */
static const row_type *rejoin_header(sheet_type *sheet, const row_type *row, size_t width) {
    arena_type *arena = &sheet->sample_memory;
    row_type *joined = arena_allocate(arena, 1, sizeof *joined);
    *joined = (row_type){row->line, row->line_count,
                         arena_allocate(arena, row->count, sizeof(cell_type)), 0};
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

/* The result that a heading such as "Face 1", "Rolled a 1" or "Number of 1s" names. */
static cell_type result_named_by(cell_type heading) {
    const char *rest = heading.text;
    if (text_skip(&rest, "face") || text_skip(&rest, "side") || text_skip(&rest, "rolled")) {
        (void)(text_skip(&rest, " a ") || text_skip(&rest, " an "));
    } else if (heading_meaning(rest) == HEADING_COUNT && rest[strlen(rest) - 1] == 's') {
        rest += strcspn(rest, TEXT_DIGITS);
    }
    cell_type number = cell_read(rest, false);
    return number.kind == CELL_WHOLE ? number : heading;
}

/* Any other header comes back as it was. */
static const row_type *with_results_named(sheet_type *sheet, const row_type *row) {
    row_type *named = arena_allocate(&sheet->sample_memory, 1, sizeof *named);
    *named = (row_type){row->line, row->line_count,
                        arena_allocate(&sheet->sample_memory, row->count, sizeof(cell_type)),
                        row->count};
    for (size_t c = 0; c < row->count; c++) {
        named->cells[c] = result_named_by(row->cells[c]);
    }
    return named;
}

/* Two headings such as "Rolled a 1" make a wide table's header, whatever stands beside them. */
static bool names_results(const row_type *row) {
    size_t named = 0;
    for (size_t c = 0; c < row->count; c++) {
        named += row->cells[c].kind != result_named_by(row->cells[c]).kind;
    }
    return named > 1;
}

/* The data of a file with several tables starts under the first of their headings. */
static const row_type *first_of_stacked(const search_type *search, const row_type *first) {
    const row_type *top = search->sheet->sample;
    for (const row_type *row = top; row + 2 < first; row++) {
        if (data_rows_follow_on(row, first - 1) && look_at(search, row + 1).numbers > 0) {
            return row + 1;
        }
    }
    return first;
}

data_rows_type data_search_find(sheet_type *sheet, header_kind header) {
    bool as_wide = header != HEADER_OF_WORDS;
    search_type search = {.sheet = sheet};
    const row_type *end = sheet->sample + sheet->sample_count;
    for (const row_type *row = sheet->sample; row < end; row++) {
        search.width = LARGER(search.width, row->count);
    }
    weigh_columns(&search);
    const row_type *first = sheet->sample;
    while (first < end && header != HEADER_ON_TOP && !starts_data(&search, first)) {
        first++;
    }
    first = first_of_stacked(&search, first);
    const row_type *above = first > sheet->sample ? first - 1 : NULL;
    data_rows_type data = {.lead = above, .width = search.width, .usual_width = search.width};
    above = as_wide && above != NULL ? with_results_named(sheet, above) : above;
    if (as_wide && first < end &&
        (above == NULL || !(is_numbered_header(&search, above) || names_results(first - 1)))) {
        data.is_below_header =
            above != NULL && above->count == first->count &&
            (look_at(&search, above).texts > 1 || is_index_header(&search, first - 1));
        above = first++;
        data.lead = NULL;
    }
    size_t widest = 0;
    size_t single = 0;
    for (const row_type *row = first; row < end; row++) {
        widest = LARGER(widest, row->count);
        single += row->count == 1;
        data.usual_width = SMALLER(data.usual_width, LARGER(row->count, 2));
    }
    bool is_one_column = 5 * single >= 4 * (size_t)(end - first);
    bool may_be_header = above != NULL && (as_wide || !is_split_title(&search, above));
    if (may_be_header && !as_wide && sheet->separator == SEPARATOR_LOOSE &&
        (above->count != widest ||
         (look_at(&search, above).words < above->count && !is_numbered_header(&search, above)))) {
        data.header = rejoin_header(sheet, above, widest);
    } else if (may_be_header && (above->count > 1 || is_one_column)) {
        data.header = above;
    }
    data.first_line = above != NULL ? above->line + 1 : 0;
    data.usual_width = data.header != NULL ? data.header->count : data.usual_width;
    return data;
}
