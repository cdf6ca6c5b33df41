#include "boxcars/roll_files/summary_figures.h"

#include "boxcars/support/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

rounded_type summary_figures_read(cell_type cell) {
    if (cell.kind == CELL_WHOLE) {
        return (rounded_type){(double)cell.value, strpbrk(cell.text, ".,") != NULL ? 0.05 : 0.5};
    }
    phrase_type text = text_phrase("%s", cell.text);
    char *point = text.text + strcspn(text.text, ".,");
    size_t decimals = *point != '\0' ? strspn(point + 1, TEXT_DIGITS) : 0;
    *point = *point != '\0' ? '.' : '\0';
    /* Some people cut the last digit off, instead of rounding it. */
    return (rounded_type){strtod(text.text, NULL), pow(10, -(double)SMALLER(decimals, 6))};
}

bool summary_figures_is_near(rounded_type figure, double truth) {
    return fabs(figure.value - truth) <= figure.slack;
}

figures_type summary_figures_join(figures_type one, figures_type other) {
    if (one.count == 0 || other.count == 0) {
        return one.count == 0 ? other : one;
    }
    return (figures_type){one.count + other.count, one.sum + other.sum, one.squares + other.squares,
                          SMALLER(one.lowest, other.lowest), LARGER(one.highest, other.highest)};
}

static bool is_spread_of(figures_type figures, rounded_type figure) {
    double squares = fmax(figures.squares - figures.sum * figures.sum / figures.count, 0);
    double variances[] = {squares / figures.count, squares / fmax(figures.count - 1, 1)};
    return summary_figures_is_near(figure, figures.highest - figures.lowest) ||
           summary_figures_is_near(figure, variances[0]) ||
           summary_figures_is_near(figure, variances[1]) ||
           summary_figures_is_near(figure, sqrt(variances[0])) ||
           summary_figures_is_near(figure, sqrt(variances[1]));
}

bool summary_figures_bear_out(figures_type figures, claim_kind claim, rounded_type figure) {
    if (figures.count == 0) {
        return claim <= CLAIM_TOTAL && figure.value == 0;
    }
    switch (claim) {
    case CLAIM_COUNT:
    case CLAIM_TOTAL:
        return figure.value == figures.count || figure.value == figures.sum;
    case CLAIM_MEAN:
        return summary_figures_is_near(figure, figures.sum / figures.count);
    case CLAIM_LOWEST:
    case CLAIM_HIGHEST:
        return figure.value == (claim == CLAIM_LOWEST ? figures.lowest : figures.highest);
    case CLAIM_SPREAD:
        return is_spread_of(figures, figure);
    default:
        return false;
    }
}
