#include "boxcars/lessons/quotes.h"

#include "boxcars/engine/result.h"
#include "boxcars/lessons/lesson_parser.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TIED_SHOWN = 3, MOST_ROWS_SHOWN = 4 };

static void put_those_with(json_t *named, const char *name, const result_counts_type *results,
                           uint64_t count) {
    json_t *names = document_put(named, name, json_array());
    for (size_t row = 0; row < results->length; row++) {
        if (result_counts_count(results, row) == count) {
            document_text(names, NULL, result_counts_name(results, row).text);
        }
    }
    document_text(named, text_phrase("%s count", name).text, number_grouped(count).text);
    document_text(named, text_phrase("%s times", name).text,
                  text_phrase("%s%s", number_of(count, "time").text,
                              json_array_size(names) > 1 ? " each" : "")
                      .text);
}

static void put_results(json_t *named, const run_type *run) {
    result_counts_type results = run_count_results(run);
    uint64_t most = 0;
    uint64_t fewest = UINT64_MAX;
    uint64_t missing = 0;
    for (size_t row = 0; row < results.length; row++) {
        uint64_t count = result_counts_count(&results, row);
        most = LARGER(most, count);
        fewest = SMALLER(fewest, count);
        missing += count == 0;
    }
    put_those_with(named, "commonest", &results, most);
    put_those_with(named, "rarest", &results, fewest);
    document_text(named, "missing", number_grouped(missing).text);
}

void quotes_gather(quotes_type *quotes, const run_type *run, viewing_type viewing) {
    *quotes = (quotes_type){.named = json_object()};
    if (run == NULL) {
        return;
    }
    if (!run_is_odds_only(run)) {
        put_results(quotes->named, run);
    }
    if (run->experiment->figures != NULL) {
        run->experiment->figures(run, quotes->named);
    }
    viewing.hides_odds = false;
    viewing.shows_fractions = true;
    result_report(run, viewing, &quotes->report);
}

void quotes_free(quotes_type *quotes) {
    json_decref(quotes->named);
    report_free(&quotes->report);
}

static size_t naming_column(const table_type *table) {
    size_t column = 0;
    while (table_heading(table, column, MEDIUM_PRINT) == NULL) {
        column++;
    }
    return column;
}

size_t quotes_find_row(const table_type *table, const char *name) {
    size_t found = NO_ROW;
    for (size_t row = 0; row < table->row_count && found == NO_ROW; row++) {
        char *text = table_text(table, row, naming_column(table));
        found = text_is_same(text, name) ? row : NO_ROW;
        free(text);
    }
    return found;
}

bool quotes_refuse_row(const table_type *table, const char *name, problem_type *problem) {
    text_type rows = {0};
    for (size_t row = 0; row < SMALLER(table->row_count, MOST_ROWS_SHOWN); row++) {
        char *text = table_text(table, row, naming_column(table));
        text_add(&rows, "%s\"%s\"", row > 0 ? ", " : "Its rows are ", text_excerpt(text).text);
        free(text);
    }
    return problem_input(problem, "This step's table has no row \"%s\". %s%s.",
                         text_excerpt(name).text,
                         table->row_count > 0 ? text_take_phrase(&rows).text
                                              : "This view has none until the dice are rolled",
                         table->row_count > MOST_ROWS_SHOWN ? " and so on" : "");
}

static bool refuse_figure(quotes_type *quotes, const char *name, problem_type *problem) {
    if (quotes->report.table_count == 0) {
        return problem_input(problem, "{%s} is a figure, and this step has no \"run\" to give any.",
                             text_excerpt(name).text);
    }
    text_type list = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(quotes->named, key, value) {
        text_add(&list, "{%s}, ", key);
    }
    const table_type *table = quotes->report.tables;
    text_add(&list, "or as in {COLUMN of ROW}, a column of its table:");
    size_t first = naming_column(table) + 1;
    for (size_t column = first, listed = 0; column < table->column_count; column++) {
        if (table->columns[column].heading != NULL) {
            text_add(&list, "%s %s", listed++ > 0 ? "," : "", table->columns[column].heading);
        }
    }
    return problem_input(problem, "{%s} is not a figure of this step. It has %s.",
                         text_excerpt(name).text, report_take(&quotes->report, &list));
}

/* "odds of 7", or "odds" of the selected row. */
static bool add_cell(quotes_type *quotes, const char *name, text_type *filled,
                     problem_type *problem) {
    const report_type *report = &quotes->report;
    const char *joint = strstr(name, " of ");
    const char *row_name = joint != NULL ? joint + strlen(" of ") : NULL;
    phrase_type heading = text_phrase("%.*s", joint != NULL ? (int)(joint - name) : 200, name);
    const table_type *without_row = NULL;
    for (size_t i = 0; i < (joint != NULL ? report->table_count : SMALLER(report->table_count, 1));
         i++) {
        const table_type *table = &report->tables[i];
        size_t column = table->column_count;
        while (column > 0 && (table->columns[column - 1].heading == NULL ||
                              !text_is_same(table->columns[column - 1].heading, heading.text))) {
            column--;
        }
        size_t row =
            column > 0 && joint != NULL ? quotes_find_row(table, row_name) : report->selected;
        if (column > 0 && row < table->row_count) {
            text_add(
                filled, "%s",
                (char *)arena_keep(&quotes->report.memory, table_text(table, row, column - 1)));
            return true;
        }
        without_row = without_row == NULL && column > 0 ? table : without_row;
    }
    return without_row != NULL && joint != NULL ? quotes_refuse_row(without_row, row_name, problem)
                                                : refuse_figure(quotes, name, problem);
}

/* An empty list if there is no figure of that name. */
static text_list_type find_named(quotes_type *quotes, const char *name, arena_type *memory) {
    text_list_type list = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(quotes->named, key, value) {
        size_t count = json_is_array(value) ? json_array_size(value) : 1;
        for (size_t i = 0; i < count && text_is_same(key, name); i++) {
            arena_add_text(
                memory, &list,
                json_string_value(json_is_array(value) ? json_array_get(value, i) : value));
        }
    }
    return list;
}

/* Braces round a number or a list, as in d{1,6} and bag{red:3}, are only text. */
static bool starts_figure(const char *text) {
    const char *inside = text + 1;
    text_skip_spaces(&inside);
    const char *joint = strstr(inside, " of ");
    size_t length = strcspn(inside, ",:}");
    bool is_list = inside[length] == ',' || inside[length] == ':';
    return *text == '{' && text_is_letter(inside) &&
           (!is_list || (joint != NULL && joint < inside + length));
}

const char *quotes_find_figure(const char *text) {
    text = strchr(text, '{');
    while (text != NULL && !starts_figure(text)) {
        text = strchr(text + 1, '{');
    }
    return text;
}

static const char *name_at(quotes_type *quotes, const char *brace) {
    return lesson_parser_squeeze(
        report_text(&quotes->report, "%.*s", (int)strcspn(brace + 1, "}"), brace + 1),
        &quotes->report.memory);
}

bool quotes_fill(quotes_type *quotes, const char *text, text_type *filled, const char **fault,
                 problem_type *problem) {
    for (; *text != '\0'; text++) {
        if (*text != '{' || !starts_figure(text)) {
            text_add_bytes(filled, text, 1);
            continue;
        }
        *fault = text;
        const char *name = name_at(quotes, text);
        text = strchr(text, '}');
        if (text == NULL) {
            return problem_input(problem, "The figure \"{%s\" has no closing brace.",
                                 text_excerpt(name).text);
        }
        text_list_type named = find_named(quotes, name, &quotes->report.memory);
        arena_join_texts(filled, named, MOST_TIED_SHOWN, "");
        if (named.count == 0 && !add_cell(quotes, name, filled, problem)) {
            return false;
        }
    }
    return true;
}

text_list_type quotes_list(quotes_type *quotes, const char *text, arena_type *memory) {
    bool is_one_figure = text[0] == '{' && strchr(text, '}') == text + strlen(text) - 1;
    text_list_type list =
        is_one_figure ? find_named(quotes, name_at(quotes, text), memory) : (text_list_type){0};
    if (list.count == 0) {
        text_type filled = {0};
        problem_type unused;
        quotes_fill(quotes, text, &filled, &text, &unused);
        arena_add_text(memory, &list, report_take(&quotes->report, &filled));
    }
    return list;
}
