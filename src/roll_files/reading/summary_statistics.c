#include "boxcars/roll_files/reading/summary_statistics.h"

#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The last point or comma, since any before it mark thousands. NULL if there is none. */
static const char *find_decimal_point(const char *text) {
    const char *last = NULL;
    for (const char *mark = strpbrk(text, ".,"); mark != NULL; mark = strpbrk(mark + 1, ".,")) {
        last = mark;
    }
    return last;
}

rounded_type summary_statistics_read(cell_type cell) {
    const char *point = find_decimal_point(cell.text);
    if (cell.kind == CELL_WHOLE) {
        return (rounded_type){(double)cell.value, point != NULL ? 0.05 : 0.5};
    }
    /* It is written out again as strtod would have it. */
    const char *at = cell_name(cell);
    text_type plain = {0};
    text_add(&plain, "%s", number_skip_minus(&at) ? "-" : "");
    for (; point != NULL && at < point; at++) {
        if (*at >= '0' && *at <= '9') {
            text_add_bytes(&plain, at, 1);
        }
    }
    text_add(&plain, point != NULL ? ".%s" : "%s", point != NULL ? point + 1 : at);
    double value = strtod(text_take_phrase(&plain).text, NULL);
    /* Some people cut the last digit off, instead of rounding it. */
    size_t decimals = point != NULL ? strspn(point + 1, TEXT_DIGITS) : 0;
    return (rounded_type){value, pow(10, -(double)SMALLER(decimals, 6))};
}

bool summary_statistics_is_near(rounded_type statistic, double truth) {
    return fabs(statistic.value - truth) <= statistic.slack;
}

summary_statistics_type summary_statistics_join(summary_statistics_type one,
                                                summary_statistics_type other) {
    if (one.count == 0 || other.count == 0) {
        return one.count == 0 ? other : one;
    }
    return (summary_statistics_type){one.count + other.count, one.sum + other.sum,
                                     one.squares + other.squares, SMALLER(one.lowest, other.lowest),
                                     LARGER(one.highest, other.highest)};
}

static bool is_spread_of(summary_statistics_type statistics, rounded_type statistic) {
    double squares =
        fmax(statistics.squares - statistics.sum * statistics.sum / statistics.count, 0);
    double variances[] = {squares / statistics.count, squares / fmax(statistics.count - 1, 1)};
    return summary_statistics_is_near(statistic, statistics.highest - statistics.lowest) ||
           summary_statistics_is_near(statistic, variances[0]) ||
           summary_statistics_is_near(statistic, variances[1]) ||
           summary_statistics_is_near(statistic, sqrt(variances[0])) ||
           summary_statistics_is_near(statistic, sqrt(variances[1]));
}

bool summary_statistics_bear_out(summary_statistics_type statistics, claim_kind claim,
                                 rounded_type statistic) {
    if (statistics.count == 0) {
        return claim <= CLAIM_TOTAL && statistic.value == 0;
    }
    switch (claim) {
    case CLAIM_COUNT:
    case CLAIM_TOTAL:
        return statistic.value == statistics.count || statistic.value == statistics.sum;
    case CLAIM_MEAN:
        return summary_statistics_is_near(statistic, statistics.sum / statistics.count);
    case CLAIM_LOWEST:
    case CLAIM_HIGHEST:
        return statistic.value == (claim == CLAIM_LOWEST ? statistics.lowest : statistics.highest);
    case CLAIM_SPREAD:
        return is_spread_of(statistics, statistic);
    default:
        return false;
    }
}
