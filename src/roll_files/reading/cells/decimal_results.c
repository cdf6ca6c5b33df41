#include "boxcars/roll_files/reading/cells/decimal_results.h"

#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_ROUNDED_DECIMALS = 2 };

/* A spreadsheet keeps 15 digits of a number. */
static const double FINEST_SHARE = 1e-14;

typedef struct {
    double value;
    int decimals;
} written_type;

/* A comma is taken for a decimal point, even in 1,125. */
static bool read_written(const char *text, written_type *written) {
    bool is_negative = number_skip_minus(&text);
    phrase_type copy = text_phrase("%s", text);
    char *mark = strpbrk(copy.text, ".,");
    written->decimals = 0;
    if (mark != NULL) {
        *mark = '.';
        written->decimals = (int)strspn(mark + 1, TEXT_DIGITS);
    }
    const char *exponent = strpbrk(copy.text, "eE");
    if (exponent != NULL) {
        written->decimals -= (int)fmax(fmin(strtod(exponent + 1, NULL), 99), -99);
    }
    char *end = NULL;
    double size = strtod(copy.text, &end);
    written->value = is_negative ? -size : size;
    return end > copy.text && *end == '\0';
}

/* The first row whose result is at least this much. */
static size_t first_row_from(const distribution_type *distribution, double value) {
    size_t low = 0;
    size_t high = distribution->length;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (labels_number(&distribution->labels, distribution->totals[middle]) < value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* False unless just one result lies this near. */
static bool find_near(const distribution_type *distribution, double value, double reach,
                      size_t *row) {
    *row = first_row_from(distribution, value - reach);
    return first_row_from(distribution, nextafter(value + reach, INFINITY)) == *row + 1;
}

static bool needs_rounding(const distribution_type *distribution, size_t row) {
    fraction_type result = {distribution->totals[row], distribution->labels.scale};
    return fraction_decimals(fraction_in_lowest_terms(result).below) < 0;
}

static bool find_written(const distribution_type *distribution, written_type written, size_t *row) {
    if (find_near(distribution, written.value, 0, row) ||
        find_near(distribution, written.value, fabs(written.value) * FINEST_SHARE, row)) {
        return true;
    }
    return written.decimals >= FEWEST_ROUNDED_DECIMALS &&
           find_near(distribution, written.value, pow(10, -written.decimals) / 2, row) &&
           needs_rounding(distribution, *row);
}

bool decimal_results_find_row(const distribution_type *distribution, cell_type cell, size_t *row) {
    written_type written;
    size_t as_decimal = 0;
    size_t as_whole = 0;
    bool is_decimal =
        read_written(cell_name(cell), &written) && find_written(distribution, written, &as_decimal);
    bool is_whole =
        cell.kind == CELL_WHOLE && find_near(distribution, (double)cell.value, 0, &as_whole);
    *row = is_decimal ? as_decimal : as_whole;
    /* 1,125 names no result if it could name two. */
    return is_decimal && is_whole ? as_decimal == as_whole : is_decimal || is_whole;
}
