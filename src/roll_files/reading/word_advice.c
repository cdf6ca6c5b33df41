#include "boxcars/roll_files/reading/word_advice.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/roll_files/reading/summary_label.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORDS = 12,
    MOST_TITLES = 10,
    MOST_COLUMNS = 500,
    HIGHEST_USUAL_ROLL = 20,
    MOST_COINS = 4
};

/* The different words in some cells. */
typedef struct {
    const char *items[MOST_WORDS + 2]; /* ended by NULL; one more than the most means too many */
    size_t count;
    size_t cells;
    bool are_headings;
    int highest; /* of the numbers under such headings */
} found_type;

static bool is_word(cell_type cell) {
    return (cell.kind == CELL_TEXT || cell.kind == CELL_WORD) && text_is_letter(cell.text) &&
           strpbrk(cell.text, TEXT_DIGITS) == NULL && !heading_is_familiar(cell.text) &&
           !summary_label_read(cell.text).is_plain;
}

static void add_word(found_type *found, cell_type cell) {
    found->cells += is_word(cell);
    if (is_word(cell) && found->count <= MOST_WORDS && text_find(cell.text, found->items) < 0) {
        found->items[found->count++] = cell.text;
    }
}

static void add_column(found_type *found, const sheet_type *sheet, size_t first, size_t column) {
    for (size_t r = first; r < sheet->sample_count; r++) {
        add_word(found, cell_at(&sheet->sample[r], column));
    }
}

static int highest_in(const sheet_type *sheet, size_t first, size_t column) {
    int64_t highest = 0;
    for (size_t r = first; r < sheet->sample_count; r++) {
        cell_type cell = cell_at(&sheet->sample[r], column);
        highest = cell.kind == CELL_WHOLE ? LARGER(highest, cell.value) : highest;
    }
    return (int)SMALLER(highest, TERM_MOST_DICE);
}

static bool is_side_of_coin(const char *word) {
    static const char *sides[] = {"heads", "tails"};
    size_t place = 0;
    return word[strspn(word, "HTht")] == '\0' ||
           labels_find_among((text_list_type){sides, LENGTH_OF(sides)}, word, &place);
}

static bool is_coin(const found_type *found) {
    bool is_one = found->cells > 1 || (found->cells == 1 && strlen(found->items[0]) > 1);
    for (size_t i = 0; i < found->count && is_one; i++) {
        is_one = is_side_of_coin(found->items[i]);
    }
    return is_one;
}

/* Past the titles and the header: the first row with a number, or a word that comes again. */
static size_t first_of_data(const sheet_type *sheet) {
    for (size_t r = 0; r < SMALLER(sheet->sample_count, MOST_TITLES); r++) {
        const row_type *row = &sheet->sample[r];
        for (size_t c = 0; c < SMALLER(row->count, MOST_COLUMNS); c++) {
            found_type below = {0};
            add_column(&below, sheet, r + 1, c);
            cell_type cell = row->cells[c];
            bool heads_numbers =
                r + 1 < sheet->sample_count && cell_at(row + 1, c).kind == CELL_WHOLE;
            if (cell.kind == CELL_WHOLE || (cell.kind == CELL_WORD && !heads_numbers) ||
                text_find(cell.text, below.items) >= 0) {
                return r;
            }
        }
    }
    return 0;
}

/* Words beside numbers may be the names of pupils, unless those are counts or row numbers. */
static bool may_hold_results(const row_type *header, const row_type *first, bool is_list) {
    bool has_counts = false;
    bool has_others = false;
    for (size_t c = 0; c < first->count; c++) {
        heading_kind meaning = heading_meaning(cell_at(header, c).text);
        has_counts |=
            meaning == HEADING_COUNT ||
            (is_list && first->count == 2 && meaning == HEADING_UNKNOWN &&
             first->cells[c].kind == CELL_WHOLE && first->cells[c].value > HIGHEST_USUAL_ROLL);
        has_others |= first->cells[c].kind == CELL_WHOLE && meaning < HEADING_COUNT &&
                      (c > 0 || first->cells[c].value > 1);
    }
    return has_counts || (!is_list && !has_others);
}

static found_type find_words(const sheet_type *sheet) {
    size_t first = first_of_data(sheet);
    const row_type *row = &sheet->sample[first];
    const row_type *header = first > 0 && row[-1].count >= row->count ? row - 1 : NULL;
    found_type across = {.are_headings = true};
    found_type down = {0};
    for (size_t c = 0; c < SMALLER(row->count, MOST_COLUMNS); c++) {
        found_type own = {0};
        add_column(&own, sheet, first, c);
        if (row->cells[c].kind == CELL_WHOLE && is_word(cell_at(header, c))) {
            add_word(&across, cell_at(header, c));
            across.highest = highest_in(sheet, first, c);
        }
        if (heading_meaning(cell_at(header, c).text) < HEADING_LABEL &&
            (own.count <= MOST_WORDS || is_coin(&own))) {
            add_column(&down, sheet, first, c);
        }
    }
    bool is_list = down.cells == down.count;
    if (is_coin(&down) || (down.count > 1 && may_hold_results(header, row, is_list))) {
        return down;
    }
    /* Words above numbers are as often the names of dice, unless each row is somebody's counts. */
    bool has_groups = heading_meaning(cell_at(header, 0).text) == HEADING_LABEL &&
                      (row->cells[0].kind == CELL_TEXT || across.count > 2);
    return is_coin(&across) || has_groups ? across : (found_type){0};
}

static bool can_be_read(const char *dice) {
    expression_type expression = {0};
    problem_type unused;
    bool is_read = parser_read(dice, 0, &expression, &unused);
    is_read = is_read && expression.result.kind == RESULT_WORD;
    expression_free(&expression);
    return is_read;
}

/* NULL if the words will not do as faces. The caller frees it. */
static char *write_spinner(const found_type *found) {
    text_type dice = {0};
    for (size_t i = 0; i < found->count; i++) {
        bool is_bare = strchr(found->items[i], ',') == NULL &&
                       can_be_read(text_phrase("d{%s}", found->items[i]).text);
        text_add(&dice, is_bare ? "%s%s" : "%s\"%s\"", i == 0 ? "spinner{" : ",", found->items[i]);
    }
    text_add(&dice, "}");
    if (found->count < 2 || found->count > MOST_WORDS || !can_be_read(dice.bytes)) {
        free(text_take(&dice));
    }
    return dice.bytes;
}

/* "HH" and "HT" are two coins each, and a lone heading "Heads" has counts of them below it. */
static char *write_coins(const found_type *found, const expression_type *given) {
    size_t length = found->count > 1 ? strlen(found->items[0]) : 0;
    bool are_tosses = length > 1 && length <= MOST_COINS;
    for (size_t i = 0; i < found->count; i++) {
        are_tosses = are_tosses && strlen(found->items[i]) == length &&
                     strspn(found->items[i], "HTht") == length;
    }
    if (found->are_headings && found->count == 1) {
        int coins = given != NULL && given->result.size > 1 ? given->result.size : found->highest;
        return text_format("count(%d coins, %s)", LARGER(coins, 2),
                           strchr("Hh", found->items[0][0]) != NULL ? "heads" : "tails");
    }
    return are_tosses ? text_format("%zu coins", length) : memory_copy_text("coin");
}

bool word_advice_add(const sheet_type *sheet, const expression_type *given, text_type *text) {
    found_type found = sheet->sample_count > 0 ? find_words(sheet) : (found_type){0};
    /* Mixtures such as "one of each" are not equally likely, as a spinner would have them. */
    if (!is_coin(&found) && found.count > 0 && given != NULL && given->result.kind == RESULT_WORD &&
        given->result.size != 1) {
        text_add(text, " Write its results in those words.");
        return true;
    }
    char *dice = is_coin(&found) ? write_coins(&found, given) : write_spinner(&found);
    bool helps = dice != NULL && (given == NULL || !text_is_same(dice, given->text));
    if (helps) {
        text_add(text, " Its words would fit --dice ");
        text_add_shell_word(text, dice);
        text_add(text, "%s.",
                 !is_coin(&found) ? ", if all are equally likely"
                 : found.are_headings && found.count == 1
                     ? ", if that is how many were tossed at a time"
                     : "");
    }
    free(dice);
    return helps;
}
