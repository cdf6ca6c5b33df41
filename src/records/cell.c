#include "boxcars/records/cell.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <ctype.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

/* Takes groups of three digits after a thousands mark, as long as they come. */
static bool read_groups(const char **text, const char *mark, int64_t *value) {
    bool found = false;
    const char *at = *text;
    while (text_skip(&at, mark) && strspn(at, DIGITS) == 3 && *value < INT64_MAX / 1001 &&
           *value > INT64_MIN / 1001) {
        int64_t group = (at[0] - '0') * 100 + (at[1] - '0') * 10 + (at[2] - '0');
        *value = *value * 1000 + (*value < 0 ? -group : group);
        at += 3;
        *text = at;
        found = true;
    }
    return found;
}

cell_type cell_read(const char *text, bool is_continental) {
    static const char *const marks[] = {",", " ", "\u00A0", "\u202F", "'", "\u2019", "."};
    cell_type cell = {.text = text, .kind = CELL_WHOLE};
    const char *at = text;
    text_skip_spaces(&at);
    if (*at == '\0') {
        return (cell_type){.text = text};
    }
    /* Spreadsheets write '6 or ="6" to keep a number as text. */
    bool is_formula = *at == '=' && text_skip(&at, "=\"");
    at += *at == '\'';
    if (!number_read_whole(&at, &cell.value)) {
        cell.kind = text_is_digit(*at) ? CELL_DECIMAL : CELL_TEXT;
        return cell;
    }
    at += is_formula && *at == '"';
    if (*at == '\0') {
        return cell;
    }
    bool can_be_grouped = cell.value != 0 && cell.value > -1000 && cell.value < 1000;
    cell.is_ambiguous =
        can_be_grouped && (strcmp(at, ".000") == 0 || (is_continental && strcmp(at, ",000") == 0));
    size_t mark_count = LENGTH_OF(marks) - (is_continental ? 0 : 1);
    for (size_t i = 0; i < mark_count && can_be_grouped && !cell.is_ambiguous; i++) {
        if (read_groups(&at, marks[i], &cell.value)) {
            break;
        }
    }
    if ((*at == '.' || *at == ',') && text_is_digit(at[1])) {
        size_t decimals = strspn(++at, DIGITS);
        cell.kind = strspn(at, "0") == decimals ? CELL_WHOLE : CELL_DECIMAL;
        at += decimals;
    }
    text_skip_spaces(&at);
    if (text_skip(&at, "%")) {
        cell.kind = CELL_DECIMAL;
    }
    if (*at != '\0') {
        cell.kind = CELL_TEXT;
    }
    return cell;
}

cell_type row_cell(const row_type *row, size_t column) {
    return row != NULL && column < row->count ? row->cells[column] : (cell_type){.text = ""};
}

/* Lower case, with one space around each word: "Roll_No." becomes " roll no ". */
static phrase_type words_of(const char *text) {
    phrase_type words = {" "};
    size_t length = 1;
    for (; *text != '\0' && length + 5 < sizeof words.text; text++) {
        bool is_symbol = *text == '#' || *text == '%';
        bool is_in_word = isalnum((unsigned char)*text) || (unsigned char)*text >= 0x80;
        if (!is_in_word && words.text[length - 1] != ' ') {
            words.text[length++] = ' ';
        }
        if (is_in_word || is_symbol) {
            words.text[length++] = (char)tolower((unsigned char)*text);
        }
        if (is_symbol) {
            words.text[length++] = ' ';
        }
    }
    if (words.text[length - 1] != ' ') {
        words.text[length] = ' ';
    }
    return words;
}

static bool mentions(const phrase_type *words, const char *const *list) {
    for (; *list != NULL; list++) {
        if (strstr(words->text, *list) != NULL) {
            return true;
        }
    }
    return false;
}

heading_kind heading_meaning(const char *text) {
    static const char *const derived[] = {
        " expected ", " theor",       " percent", " % ",          " probabilit", " odds ",
        " relative ", " cumulative ", " share ",  " proportion ", " average ",   " mean ",
        NULL};
    static const char *const counts[] = {" count ", " counts ",   " freq",         " observed ",
                                         " tally ", " times ",    " number of ",   " no of ",
                                         " # of ",  " how many ", " occurrences ", NULL};
    static const char *const label_words[] = {" # ",
                                              " no ",
                                              " nr ",
                                              " id ",
                                              " index ",
                                              " date ",
                                              " roll number ",
                                              " throw number ",
                                              " trial number ",
                                              " row number ",
                                              " timestamp ",
                                              " unnamed ",
                                              NULL};
    static const char *const labels[] = {
        " trial ", " row ",   " day ",  " month ", " year ",    " week ",
        " time ",  " group ", " team ", " pupil ", " student ", " player ",
        " class ", " table ", " age ",  " round ", " session ", " attempt ",
        " name ",  " game ",  " turn ", NULL};
    static const char *const results[] = {" result", " roll",  " face",   " value ",
                                          " total ", " sum ",  " score ", " outcome",
                                          " die",    " dice ", " throw",  NULL};
    phrase_type words = words_of(text);
    /* A number of its own, as in "Die #2", marks one of a set of columns of rolls. */
    bool is_numbered = strpbrk(text, DIGITS) != NULL && strstr(words.text, " unnamed ") == NULL;
    if (mentions(&words, derived)) {
        return HEADING_DERIVED;
    }
    if (mentions(&words, counts)) {
        return HEADING_COUNT;
    }
    if ((!is_numbered && mentions(&words, label_words)) || text_find(words.text, labels) >= 0) {
        return HEADING_LABEL;
    }
    return mentions(&words, results) ? HEADING_RESULT : HEADING_UNKNOWN;
}

bool heading_is_total(const char *text) {
    static const char *const totals[] = {" total ", " totals ",      " sum ",      " grand total ",
                                         " all ",   " total rolls ", " subtotal ", NULL};
    return text_find(words_of(text).text, totals) >= 0;
}

bool row_is_summary(const row_type *row) {
    for (size_t i = 0; i < row->count; i++) {
        const cell_type *cell = &row->cells[i];
        if (cell->kind != CELL_EMPTY) {
            return cell->kind == CELL_TEXT &&
                   (heading_is_total(cell->text) || heading_meaning(cell->text) == HEADING_DERIVED);
        }
    }
    return false;
}
