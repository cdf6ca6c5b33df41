#include "boxcars/views/what_if/what_if_table.h"

void what_if_table_add(const what_if_subject_type *subject, report_type *report) {
    const what_if_plan_type *plan = subject->plan;
    table_type *table = report_table(report, plan->cell_count);
    for (size_t i = 0; i < plan->varied.count; i++) {
        const char *name = plan->varied.items[i].name.text;
        value_type *values = report_column(report, table, name, name, ITEM_MAIN);
        for (size_t cell = 0; cell < plan->cell_count; cell++) {
            values[cell] = value_total(what_if_plan_value(plan, cell, i) / TRIES_ONE);
        }
    }
    value_type *odds = report_column(report, table, "Odds", "odds", ITEM_ODDS);
    value_type *actuals = report_column(report, table, "Actual", "actual", ITEM_MAIN);
    for (size_t cell = 0; cell < plan->cell_count; cell++) {
        odds[cell] = what_if_subject_exact(subject, cell, 0);
        actuals[cell] = what_if_subject_actual(subject, cell, 0);
    }
}
