#include "boxcars/charts/covers.h"

#include "boxcars/drawing/style.h"

covers_type covers_make(const report_type *report, size_t count) {
    const viewing_type *viewing = &report->viewing;
    if (!viewing->hides_odds) {
        return (covers_type){count, count, false};
    }
    return (covers_type){count, SMALLER(viewing->uncovered, count), viewing->selected == NO_ROW};
}

bool covers_remain(covers_type covers) {
    return covers.uncovered < covers.count;
}

bool covers_lead(covers_type covers) {
    return covers.are_followed && covers_remain(covers);
}

size_t covers_focus(covers_type covers) {
    return LARGER(covers.uncovered, 1) - 1;
}

/* Only a chart on a screen has a selection. */
bool covers_are_blank(covers_type covers, const chart_type *chart) {
    return chart_is_blank(chart) && !chart->has_selection && covers.uncovered == 0;
}

cover_kind covers_over(covers_type covers, const chart_type *chart, size_t piece) {
    if (piece < covers.uncovered) {
        return COVER_NONE;
    }
    if (covers_are_blank(covers, chart)) {
        return COVER_BLANK;
    }
    return chart->has_selection && piece == covers.uncovered ? COVER_NEXT : COVER_WAITING;
}

/* Brackets mark the next piece where there is no colour. */
const char *covers_text(cover_kind cover, const char *text) {
    const char *const texts[] = {
        [COVER_NONE] = text, [COVER_NEXT] = "[?]", [COVER_WAITING] = "?", [COVER_BLANK] = ""};
    return texts[cover];
}

int covers_style(cover_kind cover, int style) {
    return cover == COVER_NEXT ? STYLE_CHOSEN | STYLE_INVERSE : style;
}

void covers_ask(report_type *report, const char *question) {
    report_say_selection(report, "%s", question);
    report_mark_no_row(report);
}
