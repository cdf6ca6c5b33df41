#include "boxcars/report/report.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

const char *const view_names[] = {"exactly", "at-least", "at-most", "ways", "long-run",
                                  "gaps",    "repeats",  "duels",   "due",  NULL};

static const char TABLE_KEY[] = "$table";

void report_init(report_type *report, viewing_type viewing) {
    *report = (report_type){.viewing = viewing, .json = json_object()};
}

void report_free(report_type *report) {
    json_decref(report->json);
    free(report->command.bytes);
    free(report->notes);
    arena_free(&report->arena);
}

const char *report_keep(report_type *report, char *text) {
    return arena_keep(&report->arena, text);
}

void *report_allocate(report_type *report, size_t count, size_t size) {
    return arena_allocate(&report->arena, count, size);
}

const char *report_text(report_type *report, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    return report_keep(report, text);
}

void report_note(report_type *report, int when, const char *pattern, ...) {
    int unwanted = (report->viewing.hides_odds ? NOTE_ODDS : 0) |
                   (report->viewing.is_for_screen ? NOTE_PAPER : NOTE_SCREEN);
    if ((when & unwanted) != 0) {
        return;
    }
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    report->notes = memory_grow(report->notes, &report->note_capacity, report->note_count + 1,
                                sizeof(const char *));
    report->notes[report->note_count++] = report_keep(report, text);
}

void report_figure(report_type *report, const char *name, phrase_type text) {
    assert(report->figure_count < REPORT_MOST_FIGURES);
    report->figures[report->figure_count++] =
        (figure_type){name, report_text(report, "%s", text.text)};
}

void report_option(report_type *report, const char *name, const char *value) {
    text_add(&report->command, " --%s", name);
    if (value != NULL) {
        text_add(&report->command, " ");
        text_add_shell_word(&report->command, value);
    }
}

void report_count_option(report_type *report, const char *name, uint64_t count) {
    report_option(report, name, text_phrase("%" PRIu64, count).text);
}

void report_operands(report_type *report, const char *const *words, size_t count) {
    bool has_ended_options = false;
    for (size_t i = 0; i < count; i++) {
        if (words[i] == NULL) {
            continue;
        }
        bool looks_like_option = words[i][0] == '-' && words[i][1] != '\0';
        text_add(&report->command, looks_like_option && !has_ended_options ? " -- " : " ");
        has_ended_options = has_ended_options || looks_like_option;
        text_add_shell_word(&report->command, words[i]);
    }
}

table_type *report_table(report_type *report, const char *title, size_t rows) {
    assert(report->table_count < REPORT_MOST_TABLES);
    table_type *table = &report->tables[report->table_count++];
    *table = (table_type){.title = title,
                          .row_count = rows,
                          .percent_decimals = 2,
                          .hides_odds = report->viewing.hides_odds};
    return table;
}

static value_type stored_cell(void *source, size_t row) {
    return ((const value_type *)source)[row];
}

value_type *report_column(report_type *report, table_type *table, column_type column) {
    column.cell = stored_cell;
    column.source = report_allocate(report, table->row_count, sizeof(value_type));
    table_add(table, column);
    return column.source;
}

chart_type *report_chart(report_type *report, chart_kind kind, const char *title) {
    assert(report->chart_count < REPORT_MOST_CHARTS);
    chart_type *chart = &report->charts[report->chart_count++];
    *chart = (chart_type){
        .kind = kind, .title = title, .odds_name = report->viewing.hides_odds ? NULL : "odds"};
    return chart;
}

size_t report_select(report_type *report, size_t row_count, size_t usual) {
    size_t *selected = &report->viewing.selected;
    if (*selected == NO_ROW) {
        /* The usual row is the likeliest, which would give the hidden odds away. */
        *selected = report->viewing.hides_odds ? 0 : usual;
    }
    *selected = SMALLER(*selected, LARGER(row_count, 1) - 1);
    return *selected;
}

table_type *report_json_table(report_type *report, json_t *object, const char *key, size_t rows) {
    assert(report->json_table_count < REPORT_MOST_JSON_TABLES);
    json_object_set_new(object, key, json_pack("{si}", TABLE_KEY, (int)report->json_table_count));
    table_type *table = &report->json_tables[report->json_table_count++];
    table->row_count = rows;
    return table;
}

const table_type *report_table_behind(const report_type *report, const json_t *value) {
    const json_t *index = json_object_get(value, TABLE_KEY);
    return index == NULL ? NULL : &report->json_tables[json_integer_value(index)];
}

json_t *report_json_text(const char *text) {
    if (text_is_utf8(text)) {
        return json_string(text);
    }
    char *shown = text_shown(text);
    json_t *string = json_string(shown);
    free(shown);
    return string;
}

json_t *report_json_count(uint64_t count) {
    return json_integer((json_int_t)count);
}

json_t *report_json_fraction(const mpz_t numerator, const mpz_t denominator) {
    char *fraction = chance_fraction(numerator, denominator);
    json_t *string = json_string(fraction);
    free(fraction);
    return string;
}
