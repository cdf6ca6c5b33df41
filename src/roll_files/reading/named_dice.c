#include "boxcars/roll_files/reading/named_dice.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <string.h>

/* A chat may spend several lines on each roll. */
enum { MOST_LINES_A_ROLL = 10, LARGEST_NUMBER = 100000 };

static bool is_letter(char character) {
    return character != '\0' && strchr(TEXT_LETTERS, character) != NULL;
}

static bool read_small(const char **at, int64_t *number) {
    return number_read_whole(at, number) && *number > -LARGEST_NUMBER && *number < LARGEST_NUMBER;
}

static bool read_notation(const char *at, named_dice_type *named) {
    *named = (named_dice_type){.count = 1};
    if (text_is_digit(at) && !read_small(&at, &named->count)) {
        return false;
    }
    if (text_skip(&at, "-sided") || text_skip(&at, " sided") || text_skip(&at, " sides")) {
        *named = (named_dice_type){1, named->count, .is_plain = true, .end = at};
        return true;
    }
    if (!text_skip(&at, "d") || !text_is_digit(at) || !read_small(&at, &named->sides)) {
        return false;
    }
    size_t modifiers =
        *at != '\0' && strchr("kdr!", *at) != NULL ? strspn(at, "kdhlro!<>=" TEXT_DIGITS) : 0;
    named->is_plain = modifiers == 0;
    named->end = at + modifiers;
    at = named->end;
    if ((*at == '+' || *at == '-') && read_small(&at, &named->bonus) && !is_letter(*at)) {
        named->end = at;
    }
    return !is_letter(*named->end);
}

bool named_dice_find(const char *text, named_dice_type *named) {
    static const char starts[] = "dD" TEXT_DIGITS;
    for (const char *at = strpbrk(text, starts); at != NULL; at = strpbrk(at + 1, starts)) {
        bool starts_word = at == text || !(is_letter(at[-1]) || text_is_digit(at - 1));
        if (starts_word && strpbrk(at, TEXT_DIGITS) != NULL && read_notation(at, named)) {
            return true;
        }
    }
    return false;
}

bool named_dice_in_heading(cell_type cell, named_dice_type *named) {
    return cell.kind == CELL_TEXT && named_dice_in_cell(cell, named);
}

bool named_dice_in_cell(cell_type cell, named_dice_type *named) {
    *named = (named_dice_type){.sides = cell.value, .is_plain = true};
    if (cell.kind == CELL_WHOLE || named_dice_find(cell.text, named)) {
        return true;
    }
    const char *space = strrchr(cell.text, ' ');
    const char *at = space != NULL ? space + 1 : cell.text;
    /* In German a d6 is a W6. But W2 or W5 is more likely a week, and then so is a W6 near it. */
    if (text_skip(&at, "w") && text_is_digit(at) && read_small(&at, &named->sides) && *at == '\0') {
        bool is_real = named->sides > 3 && named->sides == named_dice_usual_sides(named->sides);
        *named = (named_dice_type){1, is_real ? named->sides : 0, .is_plain = true};
        return true;
    }
    return false;
}

int64_t named_dice_usual_sides(int64_t highest) {
    static const int64_t usual[] = {2, 3, 4, 6, 8, 10, 12, 20, 30, 100};
    for (size_t i = 0; i < LENGTH_OF(usual); i++) {
        if (usual[i] >= highest) {
            return usual[i];
        }
    }
    return 0;
}

bool named_dice_differ(cell_type cell, const expression_type *expression,
                       const distribution_type *distribution, bool are_faces) {
    named_dice_type named;
    if (!named_dice_in_cell(cell, &named) || text_is_same(cell.text, expression->text)) {
        return false;
    }
    int64_t lowest = distribution->totals[0];
    int64_t highest = distribution->totals[distribution->length - 1];
    bool is_our_die =
        expression->term_count > 0 && named.sides == (int64_t)expression->terms[0].face_count;
    if (named.count == 0 || (named.count == 1 && named.is_plain && (are_faces || is_our_die))) {
        return !is_our_die;
    }
    /* The number beside "1d20+5" may be the die alone, or the total. */
    int64_t bonus = lowest == named.count ? 0 : named.bonus;
    return !named.is_plain || lowest != named.count + bonus ||
           highest != named.count * named.sides + bonus;
}

bool named_dice_title_others(const row_type *row, const expression_type *expression,
                             const distribution_type *distribution) {
    bool names_others = false;
    for (size_t c = 0; c < row->count; c++) {
        if (cell_is_number(row->cells[c])) {
            return false;
        }
        names_others =
            names_others || named_dice_differ(row->cells[c], expression, distribution, false);
    }
    return names_others;
}

/* True if a bracket opens on a number, anywhere from `at` in that cell to the end of the row. */
static bool has_bracketed_number(const row_type *row, size_t column, const char *at) {
    for (; column < row->count; at = cell_at(row, ++column).text) {
        const char *bracket = strpbrk(at, "([");
        if (bracket != NULL && text_is_digit(bracket + strspn(bracket, "([*~ "))) {
            return true;
        }
    }
    return false;
}

/* The result may be on the next line, which is NULL after the last. */
static bool is_logged_roll(const row_type *row, const row_type *next, bool needs_brackets) {
    named_dice_type named;
    for (size_t c = 0; c < row->count; c++) {
        const char *text = row->cells[c].text;
        if (named_dice_find(text, &named)) {
            const char *before = c > 0 ? row->cells[c - 1].text : "";
            bool is_said = strspn(before, "/!") > 0 || text_skip(&before, "roll") ||
                           strpbrk(text, " :=([") != NULL;
            for (size_t later = c + 1; later < row->count && !is_said; later++) {
                const char *sign = row->cells[later].text;
                is_said = text_skip(&sign, "=") || text_skip(&sign, "->") || text_skip(&sign, "→");
            }
            const char *below = cell_at(next, 0).text;
            return has_bracketed_number(row, c, named.end) || (!needs_brackets && is_said) ||
                   (below[0] == '(' && has_bracketed_number(next, 0, below));
        }
    }
    return false;
}

bool named_dice_suggest_log(const row_type *rows, size_t count, bool needs_brackets) {
    size_t logged = 0;
    for (size_t r = 0; r < count; r++) {
        logged += is_logged_roll(&rows[r], r + 1 < count ? &rows[r + 1] : NULL, needs_brackets);
    }
    return logged > 1 && logged * MOST_LINES_A_ROLL >= count;
}
