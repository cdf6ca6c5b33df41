/* For each pair of sets, a bar split into the first's wins, the ties and the second's wins. */
#include "boxcars/charts/charts.h"
#include "boxcars/core/odds/chance.h"

/* The title, and the labels of the axis. */
enum { OTHER_LINES = 2 };

/* The columns that neither a bar nor its label has. */
enum { MARGINS = 3 };

/* A heading, then the odds and what happened, where there are any. */
static int lines_for_each(const chart_type *chart) {
    return 1 + chart->shows_odds + !chart->is_odds_only;
}

int duels_lines_wanted(const chart_type *chart) {
    return OTHER_LINES + (int)chart->duel_count * lines_for_each(chart);
}

/* Bars that touch differ in tone. */
static void add_strips(figure_type *figure, const chart_type *chart, size_t index, int slot,
                       bool is_odds, bool is_darker, int columns) {
    static const fill_kind fills[OUTCOME_KINDS] = {FILL_SOLID, FILL_LIGHT, FILL_HATCHED};
    const duel_result_type *duel = &chart->duels[index];
    mark_type strip = {MARK_STRIP, .y = slot, .has_pick = true, .pick = (int64_t)index};
    uint64_t rolled = 0;
    for (int outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
        rolled += counter_value(&duel->counters[outcome]);
    }
    for (int outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
        size_t winner = (size_t)duel->sets[outcome == OUTCOME_LOSE];
        chance_type share = is_odds
                                ? (chance_type){.value = duel->chances[outcome]}
                                : chance_of_counts(counter_value(&duel->counters[outcome]), rolled);
        bool is_tie = outcome == OUTCOME_TIE;
        const char *name = is_tie ? "tie" : chart->series[winner].tag;
        strip.style =
            style_in_tone(is_tie ? STYLE_NEUTRAL : charts_series_style(chart, winner), is_darker);
        strip.fill = fills[outcome];
        strip.from = strip.to;
        strip.to += share.value;
        strip.text = figure_text(figure, "%s %s", name, chance_percent(share, 1).text);
        if (!is_tie && text_width(strip.text) > share.value * columns) {
            strip.text = figure_text(figure, "%s %s", text_initial(name).text,
                                     chance_percent(share, 1).text);
        }
        strip.brief = is_tie ? name : figure_text(figure, "%s", text_initial(name).text);
        figure_add(figure, strip);
    }
}

static const char *pair_name(figure_type *figure, const chart_type *chart,
                             const duel_result_type *duel) {
    return figure_text(figure, "%s vs %s", chart->series[duel->sets[0]].tag,
                       chart->series[duel->sets[1]].tag);
}

static void add_duel(figure_type *figure, const chart_type *chart, size_t index, int style,
                     int columns) {
    const duel_result_type *duel = &chart->duels[index];
    int slot = (int)index * lines_for_each(chart);
    figure_add(figure, (mark_type){MARK_LABEL, style, .y = slot,
                                   .text = figure_text(figure, "%s  vs  %s",
                                                       chart->series[duel->sets[0]].name,
                                                       chart->series[duel->sets[1]].name),
                                   .brief = pair_name(figure, chart, duel), .has_pick = true,
                                   .pick = (int64_t)index});
    if (chart->shows_odds) {
        figure->up.slots[++slot].label = "odds";
        add_strips(figure, chart, index, slot, true, !chart->is_odds_only, columns);
    }
    if (!chart->is_odds_only) {
        figure->up.slots[++slot].label = "actual";
        add_strips(figure, chart, index, slot, false, false, columns);
    }
}

void duels_marks(figure_type *figure, const chart_type *chart, room_type room) {
    bool is_roomy = duels_lines_wanted(chart) * room.line <= room.area.height;
    int count = (int)chart->duel_count;
    int columns = room.area.width / room.character - MARGINS;
    figure->across.kind = AXIS_SHARES;
    figure->up = figure_slots(figure, is_roomy ? count * lines_for_each(chart) : count);
    for (size_t i = 0; i < chart->duel_count; i++) {
        int style = count > 1 && chart->selection == (int64_t)i ? STYLE_CHOSEN : STYLE_STRONG;
        if (is_roomy) {
            add_duel(figure, chart, i, style, columns - text_width("actual"));
        } else {
            figure->up.slots[i] = (slot_type){pair_name(figure, chart, &chart->duels[i]), style};
            add_strips(figure, chart, i, (int)i, chart->is_odds_only && chart->shows_odds, i % 2,
                       columns - text_width(figure->up.slots[i].label));
        }
    }
    if (!is_roomy && !chart->is_odds_only) {
        figure->title = "Who has won";
    }
}
