#include "boxcars/report/report.h"

#include <assert.h>
#include <stdlib.h>

void report_free(report_type *report) {
    arena_free(&report->memory);
}

const char *report_take(report_type *report, text_type *text) {
    return arena_keep(&report->memory, text_take(text));
}

void *report_allocate(report_type *report, size_t count, size_t size) {
    return arena_allocate(&report->memory, count, size);
}

const char *report_text(report_type *report, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    return arena_keep(&report->memory, text);
}

void report_say(report_type *report, int flags, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    int hidden = report->viewing.hides_odds ? ITEM_ODDS : 0;
    if (!(flags & (hidden | ITEM_LIVE))) {
        arena_add_text(&report->memory, &report->print.sentences, text);
        arena_add_text(&report->memory,
                       flags & ITEM_STATISTIC ? &report->statistics : &report->findings, text);
    }
    if (!(flags & (hidden | ITEM_DETAIL))) {
        arena_add_text(&report->memory, &report->screen.sentences, text);
    }
    free(text);
}

void report_chart(report_type *report, int flags, chart_type chart) {
    chart.shows_odds = !report->viewing.hides_odds;
    chart.is_odds_only = report->is_odds_only;
    chart.is_final = report->is_final;
    chart.planned_trials = report->planned_trials;
    if (!(flags & ITEM_LIVE)) {
        assert(report->print.chart_count < REPORT_MOST_CHARTS);
        report->print.charts[report->print.chart_count] = chart;
        report->print.charts[report->print.chart_count++].has_selection = false;
    }
    if (!(flags & ITEM_DETAIL)) {
        assert(report->screen.chart_count < REPORT_MOST_CHARTS);
        report->screen.charts[report->screen.chart_count++] = chart;
    }
}

table_type *report_table(report_type *report, size_t rows) {
    assert(report->table_count < REPORT_MOST_TABLES);
    table_type *table = &report->tables[report->table_count++];
    *table = (table_type){
        .row_count = rows, .percent_decimals = 2, .hides_odds = report->viewing.hides_odds};
    return table;
}

static value_type stored_cell(void *source, size_t row) {
    return ((const value_type *)source)[row];
}

value_type *report_column(report_type *report, table_type *table, const char *heading,
                          const char *key, int flags) {
    value_type *values = report_allocate(report, table->row_count, sizeof *values);
    table_add(table, heading, key, flags, stored_cell, values);
    return values;
}

const char *report_heading(const report_type *report) {
    return report->viewing.title != NULL ? report->viewing.title : report->question;
}

bool report_is_blank(const report_type *report) {
    return report->is_odds_only && report->viewing.hides_odds;
}

size_t report_select(report_type *report, size_t row_count, size_t usual) {
    size_t wanted = report->viewing.selected != NO_ROW ? report->viewing.selected : usual;
    report->selected = SMALLER(wanted, LARGER(row_count, 1) - 1);
    return report->selected;
}
