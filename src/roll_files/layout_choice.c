#include "boxcars/roll_files/layout_choice.h"

#include "boxcars/roll_files/layout_trials.h"

#include <stdlib.h>

enum { MOST_COLUMNS_NAMED = 8, MOST_READINGS_NAMED = 5 };

static void add_column(text_type *text, const layout_type *layout, size_t index) {
    size_t column = layout->columns[index];
    bool is_named = cell_at(layout->data.header, column).kind != CELL_EMPTY;
    text_add(text, is_named ? "\"%s\"" : "%s", data_rows_column_name(&layout->data, column).text);
}

static void add_columns(text_type *text, const layout_type *layout, size_t first) {
    size_t count = layout->column_count - first;
    if (count > MOST_COLUMNS_NAMED) {
        text_add(text, "%zu columns", count);
        return;
    }
    text_add(text, count == 1 ? "column " : "columns ");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, "and");
        add_column(text, layout, first + i);
    }
}

char *layout_choice_describe(const layout_type *layout) {
    static const char *const starts[] = {
        "one roll in each cell of ", "one roll in each row, the sum of the dice in ",
        "a tally, with results in column ", "a wide table, with counts under the results in "};
    text_type text = {0};
    text_add(&text, "%s", starts[layout->kind]);
    if (layout->kind == LAYOUT_TALLY) {
        add_column(&text, layout, 0);
        text_add(&text, " and counts in ");
    }
    add_columns(&text, layout, layout->kind == LAYOUT_TALLY);
    return text_take(&text);
}

static void add_reading(text_type *text, const layout_type *layout) {
    char *description = layout_choice_describe(layout);
    text_add(text, "\n  For %s, add --layout %s", description, layout_names[layout->kind]);
    free(description);
    for (size_t i = 0; i < layout->column_count && layout->kind != LAYOUT_WIDE; i++) {
        if (i == (size_t)2 * MOST_COLUMNS_NAMED) {
            text_add(text, " and so on");
            break;
        }
        text_add(text, " --column %zu", layout->columns[i] + 1);
    }
}

static bool refuse_ambiguous(const layout_trials_type *trials, size_t penalty,
                             problem_type *problem) {
    text_type readings = {0};
    size_t named = 0;
    for (size_t i = 0; i < trials->count && named < MOST_READINGS_NAMED; i++) {
        if (trials->items[i].penalty == penalty) {
            add_reading(&readings, &trials->items[i].layout);
            named++;
        }
    }
    char *list = text_take(&readings);
    problem_input(problem, "%s can be read in more than one way.%s", trials->sheet->name, list);
    free(list);
    return false;
}

static bool refuse_unreadable(const sheet_type *sheet, const file_options_type *options,
                              problem_type *problem) {
    static const char *const needs[] = {"a column of results", "a column for each die",
                                        "a column of results and a column of counts",
                                        "results across its header and counts below",
                                        "whole numbers"};
    return problem_input(
        problem,
        "No rolls of %s were found in %s, which needs %s. These dice make %s. Name "
        "the columns with --layout and --column.",
        text_excerpt(options->expression->text).text, sheet->name, needs[options->layout],
        distribution_range(options->distribution).text);
}

bool layout_choice_make(sheet_type *sheet, const file_options_type *options, layout_type *layout,
                        problem_type *problem) {
    layout_trials_type trials = {.sheet = sheet, .options = options};
    sample_profile_type sample;
    problem_type wide_problem;
    bool is_wide = options->layout == LAYOUT_WIDE;
    bool has_columns = true;
    if (!is_wide) {
        has_columns = sample_profile_make(&sample, sheet, options, false, problem);
        if (has_columns && sample.row_count > 0) {
            layout_trials_add_rolls(&trials, &sample);
            layout_trials_add_tallies(&trials, &sample);
        }
    }
    if (sample_profile_make(&sample, sheet, options, true, is_wide ? problem : &wide_problem)) {
        layout_trials_add_wide(&trials, &sample);
    } else if (is_wide) {
        return false;
    }
    if (trials.count == 0) {
        return has_columns && refuse_unreadable(sheet, options, problem);
    }
    const trial_type *best = &trials.items[0];
    size_t ties = 0;
    for (size_t i = 1; i < trials.count; i++) {
        if (trials.items[i].penalty < best->penalty) {
            best = &trials.items[i];
            ties = 0;
        } else {
            ties += trials.items[i].penalty == best->penalty;
        }
    }
    *layout = best->layout;
    return ties == 0 || refuse_ambiguous(&trials, best->penalty, problem);
}
