#include "boxcars/drawing/figures/axis.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>

enum { MOST_TICKS = 24, WIDEST_SPACING = 9 };

/* The less round steps are worth having only where they fill the height much better. */
static const struct {
    int digit;
    double roundness;
} STEPS[] = {{1, 1}, {2, 1}, {3, 0.72}, {4, 0.75}, {5, 1}, {6, 0.72}, {8, 0.72}};

double axis_round_step(double least) {
    static const double steps[] = {1, 2, 5};
    double decade = pow(10, floor(log10(least)));
    for (size_t i = 0; i < LENGTH_OF(steps); i++) {
        if (steps[i] * decade >= least * 0.999999) {
            return steps[i] * decade;
        }
    }
    return 10 * decade;
}

/* Ticks on every line are hard to read, and a lone tick says little. */
static double readability(int spacing, int length, int line) {
    if (spacing + line > length) {
        return 0.1;
    }
    double score = spacing < 2 * line ? 0.8 : 1;
    if (2 * spacing + line > length || spacing > WIDEST_SPACING * line) {
        score *= 0.85;
    }
    return score;
}

scale_type axis_scale(const axis_type *axis, int length, int line) {
    bool is_counted = axis->kind == AXIS_COUNTS;
    int lines = length / line;
    double high = fmax(axis->high - axis->low, fmin(axis->headroom, lines));
    if (is_counted && high <= lines) {
        /* Whole lines for each count, so that every roll adds a block of the same size. */
        int each = (int)(lines / fmax(high, SMALLER(lines, 2)));
        int step = 1;
        if (each <= 1 && lines >= 4) {
            step = lines > 20 ? 5 : 2;
        }
        return (scale_type){step, step * each * line};
    }
    if (axis->step > 0 && length * axis->step / high >= line) {
        return (scale_type){axis->step, (int)(length * axis->step / high)};
    }
    scale_type best = {high, length};
    double best_score = 0;
    for (int power = (int)floor(log10(high / MOST_TICKS)); pow(10, power) <= high; power++) {
        for (size_t i = 0; i < LENGTH_OF(STEPS) && (power >= 0 || !is_counted); i++) {
            double step = STEPS[i].digit * pow(10, power);
            /* A count that gets less than a line here must never get more later. */
            double most = fmin(length * step / high, is_counted ? line * step : length) + 1e-9;
            for (int spacing = line; spacing <= most; spacing++) {
                double score =
                    spacing / step * STEPS[i].roundness * readability(spacing, length, line);
                if (score > best_score * (1 + 1e-9)) {
                    best = (scale_type){step, spacing};
                    best_score = score;
                }
            }
        }
    }
    return best;
}

phrase_type axis_label(const axis_type *axis, double value) {
    if (axis->kind == AXIS_VALUES) {
        /* Adding up steps must not leave a speck in place of 0. */
        return text_phrase("%.12g", fabs(value) > 1e-9 * (axis->high - axis->low) ? value : 0);
    }
    if (axis->kind != AXIS_SHARES) {
        return text_phrase("%s%s", axis->is_signed && value > 0 ? "+" : "",
                           number_brief(value).text);
    }
    double percent = value * 100;
    int decimals = 0;
    while (decimals < 8 && fabs(remainder(percent * pow(10, decimals), 1)) > 1e-7) {
        decimals++;
    }
    return text_phrase("%.*f%%", decimals, percent);
}
