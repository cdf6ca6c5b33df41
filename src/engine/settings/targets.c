#include "boxcars/engine/settings/targets.h"

#include "boxcars/support/number.h"

#include <inttypes.h>

/* "10-12" and "10 - 12" are ranges, but "3 -1" is two totals. */
static bool skip_range_sign(const char **text) {
    const char *at = *text;
    text_skip_spaces(&at);
    bool is_spaced = at != *text;
    if (text_skip(&at, "to") || text_skip(&at, "..") ||
        (number_skip_minus(&at) && !(is_spaced && text_is_digit(at)))) {
        text_skip_spaces(&at);
        *text = at;
        return true;
    }
    return false;
}

/* Steps past whatever lies between two totals. True if another total must follow. */
static bool skip_separator(const char **text) {
    text_skip_spaces(text);
    bool has_comma = text_skip(text, ",");
    text_skip_spaces(text);
    bool has_word = text_skip(text, "or");
    text_skip_spaces(text);
    return has_comma || has_word || **text != '\0';
}

bool targets_parse(const char *text, targets_type *targets, problem_type *problem) {
    static const char advice[] = "Enter totals such as 7, 11 or a range such as 10-12.";
    if (text_is_blank(text)) {
        return problem_input(problem, "The answer is empty. %s", advice);
    }
    const char *at = text;
    text_skip_spaces(&at);
    targets->count = 0;
    do {
        int64_t from = 0;
        bool is_good = number_read_whole(&at, &from);
        int64_t to = from;
        if (!is_good || (skip_range_sign(&at) && !number_read_whole(&at, &to)) || *at == '+') {
            return problem_input(problem, "\"%s\" is not a list of totals. %s",
                                 text_excerpt(text).text, advice);
        }
        if (to < from) {
            return problem_input(problem,
                                 "The range %" PRId64 "-%" PRId64 " runs backwards. Put the lower "
                                 "total first.",
                                 from, to);
        }
        if (targets->count == TARGETS_MOST_RANGES) {
            return problem_input(problem, "\"%s\" is too long. List %d totals or ranges at most.",
                                 text_excerpt(text).text, TARGETS_MOST_RANGES);
        }
        targets->ranges[targets->count].from = from;
        targets->ranges[targets->count].to = to;
        targets->count++;
    } while (skip_separator(&at));
    return true;
}

bool targets_check(const targets_type *targets, const distribution_type *distribution,
                   const char *dice, problem_type *problem) {
    for (size_t i = 0; i < 2 * targets->count; i++) {
        int64_t total = i % 2 == 0 ? targets->ranges[i / 2].from : targets->ranges[i / 2].to;
        size_t row = 0;
        if (!distribution_find(distribution, total, &row)) {
            return problem_input(problem, "%" PRId64 " cannot come up with %s, only %s.", total,
                                 text_excerpt(dice).text, distribution_range(distribution).text);
        }
    }
    return true;
}

bool targets_include(const targets_type *targets, int64_t total) {
    for (size_t i = 0; i < targets->count; i++) {
        if (total >= targets->ranges[i].from && total <= targets->ranges[i].to) {
            return true;
        }
    }
    return false;
}

char *targets_text(const targets_type *targets, bool is_for_people) {
    text_type text = {0};
    for (size_t i = 0; i < targets->count; i++) {
        if (is_for_people) {
            text_add_separator(&text, i, targets->count, "or");
        } else if (i > 0) {
            text_add(&text, ",");
        }
        text_add(&text, "%" PRId64, targets->ranges[i].from);
        if (targets->ranges[i].to != targets->ranges[i].from) {
            text_add(&text, "%s%" PRId64, is_for_people ? " to " : "-", targets->ranges[i].to);
        }
    }
    return text_take(&text);
}
