#include "boxcars/roll_files/reading/word_search.h"

#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/roll_files/reading/separator.h"

static const row_type *end_of(const sheet_type *sheet) {
    return sheet->sample + sheet->sample_count;
}

static size_t count_kind(const row_type *row, cell_kind kind) {
    size_t count = 0;
    for (size_t c = 0; c < row->count; c++) {
        count += row->cells[c].kind == kind;
    }
    return count;
}

/* How many cells of one kind stand right above cells of another. */
static size_t count_above(const row_type *row, cell_kind kind, const row_type *below,
                          cell_kind kind_below) {
    size_t count = 0;
    for (size_t c = 0; c < below->count; c++) {
        count += cell_at(row, c).kind == kind && below->cells[c].kind == kind_below;
    }
    return count;
}

static bool has_familiar_word(const row_type *row) {
    for (size_t c = 0; c < row->count; c++) {
        if (row->cells[c].kind == CELL_TEXT && heading_is_familiar(row->cells[c].text)) {
            return true;
        }
    }
    return false;
}

/* Spaces split the title "Heads or tails", and two of its parts look like rolls. */
static bool is_sentence(const sheet_type *sheet, const row_type *row) {
    const row_type *next = row + 1;
    return sheet->separator == SEPARATOR_LOOSE && next < end_of(sheet) &&
           count_kind(row, CELL_TEXT) > count_kind(next, CELL_TEXT) && row->count != next->count;
}

/* A title has more blank lines under it than the rows below it have. */
static bool is_set_apart(const sheet_type *sheet, const row_type *row) {
    return row + 2 < end_of(sheet) && row[1].line - row->line > row[2].line - row[1].line;
}

/* The end of the sample, if there is none. */
static const row_type *first_with_words(const sheet_type *sheet) {
    const row_type *row = sheet->sample;
    while (row < end_of(sheet) && (count_kind(row, CELL_WORD) == 0 || is_sentence(sheet, row))) {
        row++;
    }
    return row;
}

bool word_search_is_wide(const sheet_type *sheet) {
    const row_type *header = first_with_words(sheet);
    if (header == end_of(sheet)) {
        return false;
    }
    size_t counts = 0;
    size_t words_below = 0;
    size_t words = 0;
    for (const row_type *row = header + 1; row < end_of(sheet); row++) {
        counts += count_above(header, CELL_WORD, row, CELL_WHOLE);
        words_below += count_above(header, CELL_WORD, row, CELL_WORD);
        words += count_kind(row, CELL_WORD);
    }
    if (count_kind(header, CELL_WORD) > 1) {
        /* It may have tick marks under it, or be waiting to be filled in. */
        bool has_rows = heading_meaning(header->cells[0].text) == HEADING_LABEL ||
                        (header + 1 < end_of(sheet) && count_kind(header + 1, CELL_WHOLE) > 0);
        return counts > words_below || (words == 0 && has_rows);
    }
    /* "No" may head row numbers, and "Heads" the results of count(3 coins, heads). */
    return counts > 0 && words == 0 && sheet->words.distribution->labels.kind == RESULT_WORD;
}

/* "Trial,Win" or "No,Doubles" has a word of the dice in it, but is still a header. */
static bool heads_next(const sheet_type *sheet, const row_type *row) {
    const row_type *next = row + 1;
    if (next == end_of(sheet) || row->count == 1 || count_kind(row, CELL_WHOLE) > 0) {
        return false;
    }
    bool has_numbers_below = count_above(row, CELL_TEXT, next, CELL_WHOLE) > 0 ||
                             count_above(row, CELL_WORD, next, CELL_WHOLE) > 0;
    bool is_first_heading =
        has_familiar_word(row) && (row == sheet->sample || !has_familiar_word(row - 1));
    return has_numbers_below &&
           (is_first_heading || count_above(row, CELL_WORD, next, CELL_WORD) == 0);
}

/* True if one of its texts comes again further down the same column, but not as a whole heading. */
static bool has_later_twin(const sheet_type *sheet, const row_type *row) {
    for (const row_type *later = row + 1; later < end_of(sheet); later++) {
        for (size_t c = 0; c < row->count && (row->count == 1 || count_kind(later, CELL_WORD) > 0);
             c++) {
            if (row->cells[c].kind == CELL_TEXT && !heading_is_familiar(row->cells[c].text) &&
                text_is_same(row->cells[c].text, cell_at(later, c).text)) {
                return true;
            }
        }
    }
    return false;
}

/* A row with an unknown word, a number or a gap in place of its roll is still a row. */
static bool belongs_with_data(const sheet_type *sheet, const row_type *row, const row_type *first) {
    size_t numbers = count_kind(row, CELL_WHOLE);
    size_t texts = count_kind(row, CELL_TEXT);
    if (count_kind(row, CELL_WORD) > 0 || row->count > first->count) {
        return false;
    }
    if (numbers > 0 && numbers == count_above(row, CELL_WHOLE, first, CELL_WHOLE)) {
        return texts <= count_kind(first, CELL_TEXT) + count_kind(first, CELL_WORD) &&
               count_above(row, CELL_TEXT, first, CELL_WHOLE) == 0;
    }
    if (numbers > 0) {
        return numbers == 1 && texts == count_kind(first, CELL_TEXT); /* "1,2,3" heads columns */
    }
    bool is_under_heading = row > sheet->sample && row[-1].count == first->count &&
                            has_familiar_word(row - 1) && !has_familiar_word(row) &&
                            !is_set_apart(sheet, row - 1) &&
                            (row->count > 1 || first->count > 1 ||
                             heading_meaning(row[-1].cells[0].text) != HEADING_LABEL);
    return is_under_heading || has_later_twin(sheet, row);
}

static const row_type *first_of_data(const sheet_type *sheet) {
    const row_type *first = first_with_words(sheet);
    if (first == end_of(sheet) || heads_next(sheet, first)) {
        return first + (first < end_of(sheet));
    }
    const row_type *start = first;
    while (start > sheet->sample && belongs_with_data(sheet, start - 1, first)) {
        start--;
    }
    return start;
}

data_rows_type word_search_find(const sheet_type *sheet, header_kind header) {
    bool as_wide = header != HEADER_OF_WORDS;
    const row_type *first = header == HEADER_ON_TOP ? sheet->sample
                            : as_wide               ? first_with_words(sheet)
                                                    : first_of_data(sheet);
    first += as_wide && first < end_of(sheet);
    const row_type *above = first > sheet->sample ? first - 1 : NULL;
    data_rows_type data = {.lead = as_wide ? NULL : above,
                           .first_line = above != NULL ? above->line + 1 : 0,
                           .has_words = true};
    size_t usual = 0;
    for (const row_type *row = sheet->sample; row < end_of(sheet); row++) {
        data.width = LARGER(data.width, row->count);
        usual = row == first ? row->count : usual;
    }
    usual = usual > 0 ? usual : data.width;
    /* A lone cell above several columns is a title, and so is a sentence that spaces have split. */
    if (above != NULL && (as_wide || above->count == usual ||
                          (above->count > 1 && sheet->separator != SEPARATOR_LOOSE &&
                           !is_set_apart(sheet, above)))) {
        data.header = above;
    }
    data.usual_width = data.header != NULL ? data.header->count : usual;
    return data;
}
