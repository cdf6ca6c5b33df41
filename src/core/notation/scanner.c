#include "boxcars/core/notation/scanner.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

const char *scanner_peek(scanner_type *scanner) {
    text_skip_spaces(&scanner->at);
    return scanner->at;
}

bool scanner_take(scanner_type *scanner, const char *piece) {
    static const char *const typeset[][2] = {
        {"*", "×"}, {"-", "−"}, {"-", "–"}, {">=", "≥"}, {"<=", "≤"}};
    scanner_peek(scanner);
    for (size_t i = 0; i < LENGTH_OF(typeset); i++) {
        if (strcmp(piece, typeset[i][0]) == 0 && text_skip(&scanner->at, typeset[i][1])) {
            return true;
        }
    }
    return text_skip(&scanner->at, piece);
}

const operation_type *scanner_take_operation(scanner_type *scanner, syntax_kind syntax) {
    const operation_type *longest = NULL;
    const scanner_type start = *scanner;
    for (size_t i = 0; i < operation_count; i++) {
        scanner_type ahead = start;
        if (operations[i].syntax == syntax && scanner_take(&ahead, operations[i].spelling) &&
            ahead.at > scanner->at) {
            longest = &operations[i];
            *scanner = ahead;
        }
    }
    return longest;
}

bool scanner_sees_digit(scanner_type *scanner) {
    return text_is_digit(scanner_peek(scanner));
}

bool scanner_number(scanner_type *scanner, const char *wanted, int64_t *number) {
    if (!scanner_sees_digit(scanner)) {
        return scanner_expected(scanner, wanted);
    }
    return number_read_whole(&scanner->at, number) ||
           scanner_fail(scanner, scanner->at, "This number is too large. The most is %s.",
                        number_grouped(INT64_MAX).text);
}

bool scanner_signed_number(scanner_type *scanner, const char *wanted, int64_t *number) {
    bool is_negative = scanner_take(scanner, "-");
    if (!scanner_number(scanner, wanted, number)) {
        return false;
    }
    *number = is_negative ? -*number : *number;
    return true;
}

bool scanner_fail(scanner_type *scanner, const char *place, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *message = text_format_list(pattern, arguments);
    va_end(arguments);
    problem_input(scanner->problem, "%s", message);
    free(message);
    return problem_point_at(scanner->problem, scanner->text, (size_t)(place - scanner->text));
}

bool scanner_expected(scanner_type *scanner, const char *wanted) {
    const char *place = scanner_peek(scanner);
    if (*place == '\0') {
        return scanner_fail(scanner, place, "\"%s\" stops too soon. Add %s.",
                            text_excerpt(scanner->text).text, wanted);
    }
    return scanner_fail(scanner, place, "\"%s\" does not fit here. Use %s.",
                        text_excerpt(place).text, wanted);
}
