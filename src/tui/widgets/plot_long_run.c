#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/tui/widgets/plot.h"

#include <math.h>

/* The line between the two milestones on either side of a number of rolls. */
static milestone_type milestone_at(const long_run_type *run, double rolls) {
    size_t next = 0;
    while (next + 1 < run->count && run->milestones[next].rolls < rolls) {
        next++;
    }
    milestone_type after = run->milestones[next];
    if (next == 0 || rolls >= after.rolls) {
        return after;
    }
    milestone_type before = run->milestones[next - 1];
    double along = log(rolls / before.rolls) / log(after.rolls / before.rolls);
    return (milestone_type){rolls, before.share + along * (after.share - before.share),
                            before.low + along * (after.low - before.low),
                            before.high + along * (after.high - before.high)};
}

static void draw_labels(const plot_type *plot, const long_run_type *run, area_type line) {
    int free_from = 0;
    for (int power = 0; pow(10, power) <= run->last_roll; power++) {
        phrase_type label = number_brief(pow(10, power));
        int column = (int)lround((plot->area.width - 1) * power / log10(run->last_roll));
        int x = SMALLER(plot->area.x - line.x + column - text_width(label.text) / 2,
                        line.width - text_width(label.text));
        canvas_text(plot->area, column, plot->zero_row, STYLE_FAINT, "┬");
        if (x >= free_from) {
            free_from = canvas_text(line, x, 0, STYLE_PLAIN, label.text) + 1;
        }
    }
}

void plot_long_run(area_type area, const chart_type *chart) {
    const long_run_type *run = &chart->long_run;
    bool shows_odds = chart->odds_name != NULL;
    area_type legend = area_cut_top(&area, 1);
    area_cut_left(&legend, canvas_text(legend, 0, 0, STYLE_STRONG, chart->title) + 2);
    if (shows_odds) {
        plot_legend(&legend, STYLE_FAINT, "░", "95%");
        plot_legend(&legend, STYLE_ODDS, "╌", chart->odds_name);
    }
    plot_legend(&legend, STYLE_CHOSEN, "▄", "actual");
    canvas_text_centred(area_cut_bottom(&area, area.height >= 9), 0, STYLE_FAINT, chart->across);
    area_type labels = area_cut_bottom(&area, 1);
    plot_type plot = plot_draw_axis(area, chart, run->top);
    draw_labels(&plot, run, labels);
    if (shows_odds) {
        static const char *const heights[] = {"▁", "╌", "▔"};
        int row = plot_row(&plot, run->chance);
        double within = run->chance * plot.rows_per_unit - (plot.zero_row - row);
        canvas_repeat(plot.area, 0, row, plot.area.width, STYLE_ODDS,
                      heights[(within > -0.25) + (within > 0.25)]);
    }
    int previous = 0;
    for (int x = 0; x < plot.area.width && run->count > 0; x++) {
        double rolls = pow(run->last_roll, (double)x / LARGER(plot.area.width - 1, 1));
        if (rolls > run->milestones[run->count - 1].rolls * 1.0001) {
            break;
        }
        milestone_type here = milestone_at(run, rolls);
        int lowest = SMALLER(plot_row(&plot, here.low), plot.zero_row - 1);
        for (int y = LARGER(plot_row(&plot, here.high), 0); y <= lowest && shows_odds; y++) {
            canvas_text(plot.area, x, y, STYLE_FAINT, y == plot_row(&plot, run->chance) ? "" : "░");
        }
        int row = plot_row(&plot, here.share);
        for (int y = LARGER(SMALLER(row, previous) + 1, 0); y < LARGER(row, previous) && x > 0;
             y++) {
            canvas_text(plot.area, x, y, STYLE_CHOSEN, "│");
        }
        /* Half blocks double the height's precision. */
        bool is_upper = here.share * plot.rows_per_unit >= plot.zero_row - row;
        const char *dot = is_upper ? "▀" : "▄";
        canvas_text(plot.area, x, LARGER(row, 0), STYLE_CHOSEN, row < 0 ? "↑" : dot);
        previous = row;
    }
}
