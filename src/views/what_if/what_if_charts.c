#include "boxcars/views/what_if/what_if_charts.h"

#include "boxcars/charts/hidden.h"

void what_if_charts_add(const what_if_subject_type *subject, report_type *report) {
    chart_type chart = hidden_chart(subject->noun);
    report_chart(report, ITEM_MAIN, chart);
}
