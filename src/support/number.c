#include "boxcars/support/number.h"

#include "boxcars/support/memory.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unictype.h>

enum { LARGEST_EXPONENT = 100 };

/* Puts a digit on the end of a number. The result sticks at UINT64_MAX, which is beyond every
 * limit. */
static uint64_t append_digit(uint64_t value, int digit) {
    return value > (UINT64_MAX - 9) / 10 ? UINT64_MAX : value * 10 + (uint64_t)digit;
}

static int read_digits(const char **text, uint64_t *value) {
    int count = 0;
    while (text_is_digit(*text)) {
        int digit = uc_decimal_value((ucs4_t)text_next(text));
        *value = append_digit(*value, digit);
        count++;
    }
    return count;
}

void number_read_groups(const char **text, const wchar_t *marks, uint64_t *value) {
    const char *at = *text;
    wchar_t mark = text_next(&at);
    if (*value == 0 || *value >= 1000 || mark == 0 || wcschr(marks, mark) == NULL) {
        return;
    }
    uint64_t longer = *value;
    while (read_digits(&at, &longer) == 3) {
        *value = longer;
        *text = at;
        if (text_next(&at) != mark) {
            break;
        }
    }
}

static bool read_count(const char *text, uint64_t *count) {
    uint64_t exponent = 0;
    int decimals = 0;
    if (read_digits(&text, count) == 0) {
        return false;
    }
    number_read_groups(&text, L",_ \u00A0\u202F", count);
    if (text_skip(&text, ".")) {
        decimals = read_digits(&text, count);
        if (decimals == 0 || text_is_blank(text)) {
            return false; /* 1.000 is one in Britain and a thousand in Germany. */
        }
    }
    if (text_skip(&text, "k")) {
        exponent = 3;
    } else if (text_skip(&text, "m")) {
        exponent = 6;
    } else if (text_skip(&text, "e+") || text_skip(&text, "e")) {
        if (read_digits(&text, &exponent) == 0) {
            return false;
        }
    }
    int zeros = (int)SMALLER(exponent, LARGEST_EXPONENT) - decimals;
    for (; zeros > 0; zeros--) {
        *count = append_digit(*count, 0);
    }
    for (; zeros < 0 && *count % 10 == 0; zeros++) {
        *count /= 10;
    }
    return zeros == 0 && text_is_blank(text);
}

bool number_parse_count(const char *text, uint64_t lowest, uint64_t highest, const char *what,
                        uint64_t *count, problem_type *problem) {
    text_skip_spaces(&text);
    const char *digits = text;
    bool is_negative = number_skip_minus(&digits);
    uint64_t value = 0;
    phrase_type fault;
    if (*text == '\0') {
        fault = text_phrase("The answer is empty");
    } else if (!read_count(digits, &value)) {
        fault = text_phrase("\"%s\" is not a whole number", text_excerpt(text).text);
    } else if (is_negative || value < lowest) {
        fault = text_phrase("%s is too small", text_excerpt(text).text);
    } else if (value > highest) {
        fault = text_phrase("%s is too large", text_excerpt(text).text);
    } else {
        *count = value;
        return true;
    }
    return problem_input(problem, "%s. Enter %s from %s to %s.", fault.text, what,
                         number_grouped(lowest).text, number_grouped(highest).text);
}

bool number_skip_minus(const char **text) {
    const char *at = *text;
    bool is_minus = *at != '\0' && wcschr(L"-\u2212\u2013", text_next(&at)) != NULL;
    if (is_minus) {
        *text = at;
    }
    return is_minus;
}

bool number_read_whole(const char **text, int64_t *whole) {
    const char *at = *text;
    bool is_negative = number_skip_minus(&at);
    if (!is_negative && *at == '+') {
        at++;
    }
    uint64_t size = 0;
    if (read_digits(&at, &size) == 0 || size > INT64_MAX) {
        return false;
    }
    *whole = is_negative ? -(int64_t)size : (int64_t)size;
    *text = at;
    return true;
}

/* Puts commas into the run of digits that the text starts with. */
static phrase_type with_commas(const char *sign, const char *number) {
    phrase_type phrase = text_phrase("%s", sign);
    size_t length = strlen(sign);
    size_t digits = strspn(number, TEXT_DIGITS);
    for (size_t i = 0; number[i] != '\0' && length + 2 < sizeof phrase.text; i++) {
        if (i > 0 && i < digits && (digits - i) % 3 == 0) {
            phrase.text[length++] = ',';
        }
        phrase.text[length++] = number[i];
    }
    phrase.text[length] = '\0';
    return phrase;
}

phrase_type number_plain(int64_t number) {
    return text_phrase("%" PRId64, number);
}

int number_width(int64_t number) {
    int width = 1;
    if (number < 0) {
        width++; /* for the minus sign */
    }
    for (int64_t rest = number / 10; rest != 0; rest /= 10) {
        width++;
    }
    return width;
}

phrase_type number_grouped(uint64_t count) {
    return with_commas("", text_phrase("%" PRIu64, count).text);
}

phrase_type number_in_words(uint64_t count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return count < LENGTH_OF(words) ? text_phrase("%s", words[count]) : number_grouped(count);
}

phrase_type number_plural(const char *noun) {
    bool takes_es = strchr("sx", noun[strlen(noun) - 1]) != NULL || strcmp(noun, "go") == 0;
    return text_phrase("%s%s", noun, takes_es ? "es" : "s");
}

phrase_type number_of(uint64_t count, const char *noun) {
    return text_phrase("%s %s", number_grouped(count).text,
                       count == 1 ? noun : number_plural(noun).text);
}

phrase_type number_decimal(double value, int decimals) {
    double scale = pow(10, decimals);
    double size = fabs(value);
    if (size * scale < 1e15) {
        /* The nudge rounds up a half, such as 1.005, that a double holds just too low. */
        size = floor(size * scale + 0.5 + 1e-9) / scale;
    }
    return with_commas(value < 0 && size > 0 ? "-" : "", text_phrase("%.*f", decimals, size).text);
}

phrase_type number_brief(double value) {
    static const char *const suffixes[] = {"", "k", "M", "B", "T"};
    size_t suffix = 0;
    for (; fabs(value) >= 1000 && suffix + 1 < LENGTH_OF(suffixes); suffix++) {
        value /= 1000;
    }
    return text_phrase("%.4g%s", value, suffixes[suffix]);
}

phrase_type number_exact(double value) {
    phrase_type phrase = text_phrase("%.15g", value);
    for (int digits = 16; digits <= 17 && strtod(phrase.text, NULL) != value; digits++) {
        phrase = text_phrase("%.*g", digits, value);
    }
    return phrase;
}

void number_set_big(mpz_t big, int64_t value) {
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    mpz_import(big, 1, 1, sizeof size, 0, 0, &size);
    if (value < 0) {
        mpz_neg(big, big);
    }
}
