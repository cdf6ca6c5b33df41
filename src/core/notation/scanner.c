#include "boxcars/core/notation/scanner.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <string.h>

const char *scanner_peek(scanner_type *scanner) {
    text_skip_spaces(&scanner->at);
    return scanner->at;
}

bool scanner_take(scanner_type *scanner, const char *piece) {
    static const char *const typeset[][2] = {{"*", "×"},  {"-", "−"},  {"-", "–"}, {">=", "≥"},
                                             {"<=", "≤"}, {"<>", "≠"}, {"=", "=="}};
    scanner_peek(scanner);
    for (size_t i = 0; i < LENGTH_OF(typeset); i++) {
        if (strcmp(piece, typeset[i][0]) == 0 && text_skip(&scanner->at, typeset[i][1])) {
            return true;
        }
    }
    return text_skip(&scanner->at, piece);
}

static const char *end_of_word(const char *at) {
    if (!text_is_letter(at)) {
        return at;
    }
    while (text_is_letter(at) || text_is_digit(at)) {
        text_next(&at);
    }
    return at;
}

phrase_type scanner_word(scanner_type *scanner) {
    const char *start = scanner_peek(scanner);
    return text_phrase("%.*s", (int)(end_of_word(start) - start), start);
}

bool scanner_take_word(scanner_type *scanner, const char *word) {
    const char *at = scanner_peek(scanner);
    bool is_next = text_skip(&at, word) && at == end_of_word(scanner->at);
    if (is_next) {
        scanner->at = at;
    }
    return is_next;
}

bool scanner_take_function(scanner_type *scanner, const char *word) {
    scanner_type ahead = *scanner;
    bool is_next = scanner_take_word(&ahead, word) && *scanner_peek(&ahead) == '(';
    if (is_next) {
        *scanner = ahead;
    }
    return is_next;
}

const try_type *scanner_sees_try(scanner_type *scanner) {
    const tries_type *tries = &scanner->expression->tries;
    return tries->count > 0 ? tries_find(tries, scanner_word(scanner).text) : NULL;
}

const try_type *scanner_try_at(const expression_type *expression, size_t offset) {
    scanner_type scanner = {expression, .at = expression->cut + offset};
    return scanner_sees_try(&scanner);
}

static bool take_spelling(scanner_type *scanner, const operation_type *operation) {
    if (operation->syntax == SYNTAX_FUNCTION) {
        return scanner_take_function(scanner, operation->spelling);
    }
    if (text_is_letter(operation->spelling)) {
        return scanner_take_word(scanner, operation->spelling);
    }
    return scanner_take(scanner, operation->spelling);
}

const operation_type *scanner_take_operation(scanner_type *scanner, syntax_kind syntax) {
    const operation_type *longest = NULL;
    const scanner_type start = *scanner;
    for (size_t i = 0; i < operation_count; i++) {
        scanner_type ahead = start;
        if (operations[i].syntax == syntax && take_spelling(&ahead, &operations[i]) &&
            ahead.at > scanner->at) {
            longest = &operations[i];
            *scanner = ahead;
        }
    }
    return longest;
}

const char *scanner_quotation_end(const char *text) {
    static const wchar_t marks[] = L"\"\u201C\u201D\u201E"; /* word processors curl them */
    if (*text == '\0' || wcschr(marks, text_next(&text)) == NULL) {
        return NULL;
    }
    const char *next = text;
    while (*text != '\0' && *text != '\n' && wcschr(marks, text_next(&next)) == NULL) {
        text = next;
    }
    return text;
}

void scanner_skip_label(scanner_type *scanner) {
    const char *start = scanner_peek(scanner);
    const char *end = *start == '[' ? strchr(start, ']') : NULL;
    /* 3d6[1] is more likely a try at picking out one die. */
    if (end != NULL && start + 1 + strspn(start + 1, TEXT_DIGITS) < end) {
        scanner->at = end + 1;
    }
}

/* True if the letters from here on spell nothing but modifiers. */
static bool is_modifiers(const char *at) {
    static const char *const pieces[] = {"rr", "ro", "r",   "k",   "d",  "h",
                                         "l",  "cs", "min", "max", "mi", "ma"};
    while (text_is_letter(at)) {
        size_t i = 0;
        while (i < LENGTH_OF(pieces) && !text_skip(&at, pieces[i])) {
            i++;
        }
        if (i == LENGTH_OF(pieces)) {
            return false;
        }
    }
    return true;
}

bool scanner_sees_modifiers(scanner_type *scanner) {
    return is_modifiers(scanner_peek(scanner));
}

bool scanner_sees_die(scanner_type *scanner) {
    scanner_type ahead = *scanner;
    if (!scanner_take(&ahead, "d")) {
        return false;
    }
    if (scanner_sees_digit(&ahead) || *ahead.at == '%' || *ahead.at == '(' || *ahead.at == '{') {
        return true;
    }
    return scanner_take(&ahead, "f") && is_modifiers(ahead.at);
}

bool scanner_sees_digit(scanner_type *scanner) {
    return text_is_digit(scanner_peek(scanner));
}

bool scanner_sees_word(scanner_type *scanner) {
    bool is_word =
        text_is_letter(scanner_peek(scanner)) || scanner_quotation_end(scanner->at) != NULL;
    return is_word && scanner_sees_try(scanner) == NULL;
}

bool scanner_number(scanner_type *scanner, const char *wanted, int64_t *number) {
    const try_type *own = scanner_sees_try(scanner);
    if (own != NULL && own->value >= 0 && own->value % TRIES_ONE == 0) {
        *number = own->value / TRIES_ONE;
        return scanner_take_word(scanner, scanner_word(scanner).text);
    }
    if (!scanner_sees_digit(scanner)) {
        return scanner_expected(scanner, wanted);
    }
    if (!number_read_whole(&scanner->at, number)) {
        return scanner_fail(scanner, scanner->at, "This number is too large. The most is %s.",
                            number_grouped(INT64_MAX).text);
    }
    return true;
}

bool scanner_decimal(scanner_type *scanner, const char *wanted, fraction_type *number) {
    const try_type *own = scanner_sees_try(scanner);
    if (own != NULL) {
        *number = tries_value_fraction(own->value);
        return scanner_take_word(scanner, scanner_word(scanner).text);
    }
    *number = (fraction_type){0, 1};

    if (*scanner_peek(scanner) != '.' && !scanner_number(scanner, wanted, &number->above)) {
        return false;
    }
    if (*scanner->at != '.') {
        return true;
    }
    const char *point = scanner->at++;
    int decimals = (int)strspn(scanner->at, TEXT_DIGITS);
    bool fits = decimals > 0 && decimals <= FRACTION_MOST_DECIMALS;
    for (int i = 0; i < decimals && fits; i++) {
        number->below *= 10;
        fits = !__builtin_mul_overflow(number->above, 10, &number->above) &&
               !__builtin_add_overflow(number->above, *scanner->at++ - '0', &number->above);
    }
    if (!fits) {
        return scanner_fail(scanner, point,
                            "A decimal here needs 1 to %d digits after its point, and must not "
                            "be huge.",
                            FRACTION_MOST_DECIMALS);
    }
    return true;
}

bool scanner_fail(scanner_type *scanner, const char *place, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    problem_input_list(scanner->problem, pattern, arguments);
    va_end(arguments);
    expression_point_at(scanner->expression, (size_t)(place - scanner->expression->cut),
                        scanner->problem);
    scanner->problem->slip = SLIP_UNDERSTOOD;
    return false;
}

bool scanner_expected(scanner_type *scanner, const char *wanted) {
    const char *place = scanner_peek(scanner);
    if (*place == '\0') {
        const char *line = scanner->line;
        text_skip_spaces(&line);
        scanner_fail(scanner, place, "\"%s\" stops too soon. Add %s.", text_excerpt(line).text,
                     wanted);
    } else {
        scanner_fail(scanner, place, "\"%s\" does not fit here. Use %s.", text_excerpt(place).text,
                     wanted);
    }
    scanner->problem->slip = SLIP_UNKNOWN;
    return false;
}
