#include "boxcars/charts/hidden.h"

static void hidden_marks(figure_type *figure, const chart_type *chart, room_type room) {
    (void)chart;
    (void)room;
    figure_add(figure, (mark_type){MARK_LABEL, STYLE_FAINT, .text = "Hidden with the odds"});
}

chart_type hidden_chart(const char *title) {
    static const chart_drawer_type drawer = {.marks = hidden_marks};
    return (chart_type){
        .drawer = &drawer,
        .title = title,
        .caption = "This view would give the odds away, so it waits until they are shown."};
}

static void marks_of_nothing(figure_type *figure, const chart_type *chart, room_type room) {
    (void)chart;
    (void)room;
    figure_add(figure, (mark_type){MARK_LABEL, STYLE_FAINT, .text = "Nothing has come up yet"});
}

chart_type hidden_chart_of_nothing(void) {
    static const chart_drawer_type drawer = {.marks = marks_of_nothing};
    return (chart_type){.drawer = &drawer, .title = "What has come up"};
}
