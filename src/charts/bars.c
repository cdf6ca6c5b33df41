#include "boxcars/charts/bars.h"

#include "boxcars/drawing/colours.h"
#include "boxcars/drawing/figures/axis.h"

/* The tallest bar is at least the average one, and should have this many ticks beside it. */
static const double TICKS_FOR_AVERAGE_BAR = 3;

result_kind bars_result_kind(const bars_type *bars) {
    return bars->labels != NULL ? bars->labels->kind : RESULT_NUMBER;
}

bool bars_is_like_odds(int colour) {
    return colour == STYLE_NEUTRAL || colour == STYLE_SILVER || colour == STYLE_WHITE;
}

int bars_style(const bars_type *bars, size_t series) {
    int own = bars->series[series].style;
    return own != STYLE_NONE && !bars_is_like_odds(own) ? own : style_of_set((int)series);
}

int bars_colour(const bars_type *bars, int64_t position) {
    if (bars_result_kind(bars) != RESULT_WORD) {
        return STYLE_NONE;
    }
    return colours_of_word(labels_text(bars->labels, position).text, bars->prop);
}

int bars_label_width(const bars_type *bars, units_type units) {
    size_t rows = bars->rows != NULL ? bars->row_count : bars->series[0].length;
    double average = bars->accumulate == ACCUMULATE_NONE ? 1 / (double)rows : 1;
    return axis_share_width(units, axis_round_step(average / TICKS_FOR_AVERAGE_BAR));
}
