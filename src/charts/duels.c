#include "boxcars/charts/duels.h"

/* The lines of the title, and of the labels of the axis. */
enum { OTHER_LINES = 2 };

/* The columns that neither a bar nor its label has. */
enum { MARGINS = 3 };

/* One bar across the chart: a duel's odds, or what came of it. */
typedef struct {
    size_t duel;
    int slot;
    bool is_odds;
    int tone; /* bars that touch differ in tone */
    int columns;
} duel_bar_type;

/* A duel has a heading, then a bar of odds and a bar of what happened, where there are any. */
static int lines_for_each(const chart_type *chart) {
    int lines = 1;
    if (chart->shows_odds) {
        lines++;
    }
    if (!chart->stage.is_odds_only) {
        lines++;
    }
    return lines;
}

static int lines_wanted(const chart_type *chart) {
    const duels_type *duels = chart->data;
    return OTHER_LINES + (int)duels->count * lines_for_each(chart);
}

static void add_bar(figure_type *figure, const chart_type *chart, duel_bar_type bar) {
    static const fill_kind fills[OUTCOME_KINDS] = {FILL_SOLID, FILL_LIGHT, FILL_HATCHED};
    const duels_type *duels = chart->data;
    const duel_result_type *duel = &duels->results[bar.duel];
    const named_set_type winners[OUTCOME_KINDS] = {
        [OUTCOME_WIN] = duel->first,
        [OUTCOME_TIE] = {.tag = "tie", .style = STYLE_NEUTRAL},
        [OUTCOME_LOSE] = duel->second};
    mark_type strip = {MARK_STRIP, .y = bar.slot, .has_pick = true, .pick = (int64_t)bar.duel};
    for (outcome_kind outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
        const char *tag = winners[outcome].tag;
        value_type value = bar.is_odds ? duel->odds[outcome] : duel->shares[outcome];
        double share = chance_as_double(value.chance);
        phrase_type chance = value_chance_text(value, chart->units.numbers, 2);
        strip.style = style_in_tone(winners[outcome].style, bar.tone);
        strip.fill = fills[outcome];
        strip.from = strip.to;
        strip.to += share;
        strip.brief =
            outcome == OUTCOME_TIE ? tag : figure_text(figure, "%s", text_initial(tag).text);
        strip.text = figure_text(figure, "%s %s", tag, chance.text);
        if (text_width(strip.text) > share * bar.columns) {
            strip.text = figure_text(figure, "%s %s", strip.brief, chance.text);
        }
        figure_add(figure, strip);
    }
}

static const char *brief_name(figure_type *figure, const duel_result_type *duel) {
    return figure_text(figure, "%s vs %s", duel->first.tag, duel->second.tag);
}

static int heading_style(const chart_type *chart, size_t index) {
    const duels_type *duels = chart->data;
    return duels->count > 1 && chart->selection == (int64_t)index ? STYLE_CHOSEN : STYLE_STRONG;
}

static void add_roomy_duel(figure_type *figure, const chart_type *chart, size_t index,
                           int columns) {
    const duels_type *duels = chart->data;
    const duel_result_type *duel = &duels->results[index];
    int slot = (int)index * lines_for_each(chart);
    columns -= text_width("actual");
    figure_add(
        figure,
        (mark_type){MARK_LABEL, heading_style(chart, index), .y = slot,
                    .text = figure_text(figure, "%s  vs  %s", duel->first.name, duel->second.name),
                    .brief = brief_name(figure, duel), .has_pick = true, .pick = (int64_t)index});
    if (chart->shows_odds) {
        slot++;
        figure->up.slots[slot].label = "odds";
        add_bar(figure, chart,
                (duel_bar_type){index, slot, .is_odds = true,
                                .tone = chart->stage.is_odds_only ? 0 : 1, .columns = columns});
    }
    if (!chart->stage.is_odds_only) {
        slot++;
        figure->up.slots[slot].label = "actual";
        add_bar(figure, chart, (duel_bar_type){index, slot, .columns = columns});
    }
}

/* Where lines are short, a duel has only one bar, with its name beside it. */
static void add_cramped_duel(figure_type *figure, const chart_type *chart, size_t index,
                             int columns) {
    const duels_type *duels = chart->data;
    const char *name = brief_name(figure, &duels->results[index]);
    figure->up.slots[index] = (slot_type){name, .style = heading_style(chart, index)};
    add_bar(figure, chart,
            (duel_bar_type){index, (int)index,
                            .is_odds = chart->stage.is_odds_only && chart->shows_odds,
                            .tone = (int)index % 2, .columns = columns - text_width(name)});
}

static void duels_marks(figure_type *figure, const chart_type *chart, room_type room) {
    const duels_type *duels = chart->data;
    bool is_roomy = lines_wanted(chart) * room.line <= room.area.height;
    int count = (int)duels->count;
    int columns = room.area.width / room.character - MARGINS;
    figure->across.kind = AXIS_SHARES;
    figure->up = figure_slots(figure, is_roomy ? count * lines_for_each(chart) : count);
    for (size_t i = 0; i < duels->count; i++) {
        if (is_roomy) {
            add_roomy_duel(figure, chart, i, columns);
        } else {
            add_cramped_duel(figure, chart, i, columns);
        }
    }
    if (!is_roomy && !chart->stage.is_odds_only) {
        figure->title = "Who has won so far";
        figure->brief_title = "Wins so far";
    }
}

chart_type duels_chart(const duels_type *duels) {
    static const chart_drawer_type drawer = {.marks = duels_marks, .lines_wanted = lines_wanted};
    return (chart_type){.drawer = &drawer, .data = duels};
}
