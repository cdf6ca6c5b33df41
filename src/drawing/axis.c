#include "boxcars/drawing/axis.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>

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

phrase_type axis_label(double value, bool is_in_counts) {
    if (is_in_counts) {
        return number_brief(value);
    }
    double percent = value * 100;
    int decimals = 0;
    while (decimals < 8 && fabs(remainder(percent * pow(10, decimals), 1)) > 1e-7) {
        decimals++;
    }
    return text_phrase("%.*f%%", decimals, percent);
}
