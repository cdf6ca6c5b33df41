#include "boxcars/lessons/guesses.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <string.h>

enum { MOST_DIGITS = 15, MOST_DECIMALS_SHOWN = 4 };

static const double LARGEST_GUESS = 1e12;

/* Adds the digits at *text to the end of a number, and returns how many there were. */
static int read_digits(const char **text, uint64_t *number) {
    int count = 0;
    for (; **text >= '0' && **text <= '9' && count < MOST_DIGITS; (*text)++, count++) {
        *number = 10 * *number + (uint64_t)(**text - '0');
    }
    return count;
}

static bool read_decimal(const char **text, double *value) {
    uint64_t whole = 0;
    uint64_t part = 0;
    int digits = read_digits(text, &whole);
    int decimals = 0;
    if (digits <= 3 && whole > 0) {
        number_read_groups(text, L",", &whole);
    }
    if (text_skip(text, ".")) {
        decimals = read_digits(text, &part);
    }
    *value = (double)whole + (double)part / pow(10, decimals);
    return digits + decimals > 0;
}

bool guesses_read_number(const char **text, double *value) {
    bool is_negative = number_skip_minus(text);
    double divisor = 1;
    if (!read_decimal(text, value) ||
        (text_skip(text, "/") && (!read_decimal(text, &divisor) || divisor == 0))) {
        return false;
    }
    *value /= is_negative && *value > 0 ? -divisor : divisor;
    return true;
}

/* To two decimals, as the odds are written, so that 1/6 is right if they are 16.67%. */
static double percent_of(double share) {
    return round(share * 10000) / 100;
}

char *guesses_with_percent(const char *answer) {
    const char *rest = answer;
    double value = 0;
    if (!guesses_read_number(&rest, &value) || *rest != '\0' || strchr(answer, '/') == NULL ||
        value < 0 || value > 1) {
        return memory_copy_text(answer);
    }
    guesses_type percents = {.are_percents = true};
    return text_format("%s (%s)", guesses_text(&percents, percent_of(value)).text, answer);
}

bool guesses_add(guesses_type *guesses, const char *typed, problem_type *problem) {
    const char *rest = typed;
    double value = 0;
    bool is_read = guesses_read_number(&rest, &value);
    bool lacks_sign = guesses->are_percents && !text_skip(&rest, "%");
    if (!is_read || *rest != '\0' || fabs(value) > LARGEST_GUESS) {
        return problem_input(problem, "\"%s\" is not a guess. Type one number, such as %s.",
                             text_excerpt(typed).text,
                             guesses->are_percents ? "30, 2.5 or 1/4" : "12, 2.5, -1 or 1,000");
    }
    if (lacks_sign && strchr(typed, '/') != NULL) {
        value = percent_of(value);
    } else if (lacks_sign && value > 0 && value < 1) {
        return problem_input(problem, "%s could be %s or %s. Type the one that you mean.", typed,
                             guesses_text(guesses, value).text,
                             guesses_text(guesses, 100 * value).text);
    }
    if (guesses->are_percents && (value < 0 || value > 100)) {
        return problem_input(problem, "A chance cannot be %s. It is from 0%% to 100%%.",
                             guesses_text(guesses, value).text);
    }
    if (guesses->count == GUESSES_MOST) {
        return problem_input(problem, "There is room for %d guesses, and no more.", GUESSES_MOST);
    }
    guesses->values[guesses->count++] = value;
    return true;
}

phrase_type guesses_text(const guesses_type *guesses, double value) {
    phrase_type number = number_decimal(value, MOST_DECIMALS_SHOWN);
    int length = (int)strlen(number.text);
    while (number.text[length - 1] == '0') {
        length--;
    }
    if (number.text[length - 1] == '.') {
        length--;
    }
    return text_phrase("%.*s%s", length, number.text, guesses->are_percents ? "%" : "");
}

static double find_closest(const guesses_type *guesses, double answer) {
    double closest = guesses->values[0];
    for (size_t i = 1; i < guesses->count; i++) {
        if (fabs(guesses->values[i] - answer) < fabs(closest - answer)) {
            closest = guesses->values[i];
        }
    }
    return closest;
}

static void add_spread(text_type *text, const guesses_type *guesses) {
    double lowest = guesses->values[0];
    double highest = guesses->values[0];
    for (size_t i = 1; i < guesses->count; i++) {
        lowest = SMALLER(lowest, guesses->values[i]);
        highest = LARGER(highest, guesses->values[i]);
    }
    if (guesses->count == 1) {
        text_add(text, "The guess was %s.", guesses_text(guesses, lowest).text);
    } else if (lowest == highest) {
        text_add(text, "All %zu guesses were %s.", guesses->count,
                 guesses_text(guesses, lowest).text);
    } else {
        text_add(text, "The %zu guesses ran from %s to %s.", guesses->count,
                 guesses_text(guesses, lowest).text, guesses_text(guesses, highest).text);
    }
}

static size_t count_equal(const guesses_type *guesses, double value) {
    size_t count = 0;
    for (size_t i = 0; i < guesses->count; i++) {
        if (fabs(guesses->values[i] - value) < GUESSES_FINEST / 2) {
            count++;
        }
    }
    return count;
}

static void add_closest(text_type *text, const guesses_type *guesses, double answer) {
    double closest = find_closest(guesses, answer);
    double opposite = 2 * answer - closest;
    size_t right = count_equal(guesses, answer);
    if (right > 0) {
        text_add(text, right == 1 ? " One guess was right." : " %zu guesses were right.", right);
    } else if (count_equal(guesses, opposite) > 0) {
        text_add(text, " The closest were %s and %s.",
                 guesses_text(guesses, fmin(closest, opposite)).text,
                 guesses_text(guesses, fmax(closest, opposite)).text);
    } else {
        text_add(text, " The closest was %s.", guesses_text(guesses, closest).text);
    }
}

char *guesses_describe(const guesses_type *guesses, const char *verdict, const char *answer) {
    text_type text = {0};
    add_spread(&text, guesses);
    const char *rest = answer;
    double value = 0;
    if (answer != NULL && guesses_read_number(&rest, &value)) {
        text_add(&text, " %s %s%s", verdict, answer,
                 strchr(".!", answer[strlen(answer) - 1]) ? "" : ".");
        if (count_equal(guesses, guesses->values[0]) < guesses->count) {
            add_closest(&text, guesses, value);
        }
    }
    return text_take(&text);
}
