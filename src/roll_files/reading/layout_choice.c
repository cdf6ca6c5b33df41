#include "boxcars/roll_files/reading/layout_choice.h"

#include "boxcars/roll_files/keeping/class_sheet.h"
#include "boxcars/roll_files/reading/advice.h"
#include "boxcars/roll_files/reading/layout_description.h"
#include "boxcars/roll_files/reading/layout_trials.h"
#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/roll_files/reading/word_advice.h"
#include "boxcars/roll_files/reading/word_search.h"

#include <stdlib.h>

enum { MOST_READINGS_NAMED = 5 };

static void add_reading(text_type *text, const layout_type *layout,
                        const file_options_type *options) {
    char *description = layout_description_write(layout, options->expression);
    text_add(text, "\n  For %s, add", description);
    advice_add_options(layout, options, layout->kind != LAYOUT_WIDE, text);
    free(description);
}

static bool refuse_ambiguous(const layout_trials_type *trials, size_t penalty,
                             problem_type *problem) {
    text_type readings = {0};
    size_t named = 0;
    for (size_t i = 0; i < trials->count && named < MOST_READINGS_NAMED; i++) {
        if (trials->items[i].penalty == penalty) {
            add_reading(&readings, &trials->items[i].layout, trials->options);
            named++;
        }
    }
    char *list = text_take(&readings);
    problem_input(problem, "%s can be read in more than one way.%s", trials->sheet->name, list);
    free(list);
    return false;
}

/* With no numbers at all, or only counts. */
static bool has_results_in_words(const sheet_type *sheet) {
    for (const row_type *row = sheet->sample; row < sheet->sample + sheet->sample_count; row++) {
        for (size_t c = 0; c < row->count; c++) {
            if (row->cells[c].kind == CELL_WHOLE &&
                heading_meaning(cell_at(sheet->sample, c).text) != HEADING_COUNT) {
                return false;
            }
        }
    }
    return true;
}

static bool refuse_unreadable(const sheet_type *sheet, const file_options_type *options,
                              problem_type *problem) {
    static const char *const needs[] = {"a column of results", "a column for each die",
                                        "a column of results and a column of counts",
                                        "results across its header and counts below",
                                        "whole numbers"};
    const char *advice = options->layout == LAYOUT_TALLY && options->columns.count == 1
                             ? "Name both columns, the results first."
                         : options->columns.count > 0 ? "The columns named do not have them."
                         : options->layout != LAYOUT_UNKNOWN
                             ? "Name its columns with --column."
                             : "Name its columns with --layout and --column.";
    if (has_results_in_words(sheet)) {
        advice = sheet->sample_count > 1 ? advice_for_words : "It has only one line.";
    }
    text_type help = {0};
    if (!word_advice_add(sheet, options->expression, &help)) {
        text_add(&help, " %s", advice);
    }
    bool wants_words =
        options->layout == LAYOUT_UNKNOWN && options->distribution->labels.kind == RESULT_WORD;
    problem_input(problem, "No rolls of %s were found in %s, which needs %s. These dice make %s.%s",
                  text_excerpt(options->expression->text).text, sheet->name,
                  wants_words ? "their words" : needs[options->layout],
                  distribution_range(options->distribution).text, help.bytes);
    free(help.bytes);
    return false;
}

/* Tries every reading that the options allow. False if they name a column that is not there. */
static bool try_readings(layout_trials_type *trials, problem_type *problem) {
    const file_options_type *options = trials->options;
    bool is_class_sheet = class_sheet_is_one(trials->sheet, options);
    sample_profile_type sample;
    bool has_words = trials->sheet->words.expression != NULL;
    if (is_class_sheet || options->layout == LAYOUT_WIDE ||
        (has_words && options->layout == LAYOUT_UNKNOWN && word_search_is_wide(trials->sheet))) {
        if (!sample_profile_make(&sample, trials->sheet, options,
                                 is_class_sheet ? HEADER_ON_TOP : HEADER_OF_NUMBERS, problem)) {
            return false;
        }
        layout_trials_add_wide(trials, &sample, true);
        trials->items[0].layout.is_class_sheet = is_class_sheet;
        return true;
    }
    bool has_columns =
        sample_profile_make(&sample, trials->sheet, options, HEADER_OF_WORDS, problem);
    if (has_columns && sample.row_count > 0 && has_words && sample.chosen_count == 0) {
        layout_trials_add_tallies(trials, &sample);
        layout_trials_add_words(trials, &sample);
    } else if (has_columns && sample.row_count > 0) {
        layout_trials_add_rolls(trials, &sample);
        layout_trials_add_tallies(trials, &sample);
    }
    problem_type unused;
    if (!has_words && !sheet_is_cancelled(trials->sheet) &&
        sample_profile_make(&sample, trials->sheet, options, HEADER_OF_NUMBERS, &unused)) {
        layout_trials_add_wide(trials, &sample, false);
    }
    return has_columns || trials->count > 0;
}

/* Dice that have words may still be written down as numbers: 1 and 0, or the faces of each die. */
static bool try_words_and_numbers(layout_trials_type *trials, problem_type *problem) {
    const file_options_type *options = trials->options;
    if (!result_words_apply(options->expression)) {
        return try_readings(trials, problem);
    }
    bool has_words = sheet_use_words(trials->sheet, options->expression, options->distribution);
    bool has_columns = has_words && try_readings(trials, problem);
    if (trials->count > 0 || (has_words && options->distribution->labels.kind == RESULT_WORD)) {
        return has_columns;
    }
    sheet_use_words(trials->sheet, NULL, NULL);
    return try_readings(trials, problem);
}

/* The numbers in a log's lines are times, bonuses and parts of rolls, however well they fit. */
static bool is_log(const layout_trials_type *trials, const trial_type *best) {
    const sheet_type *sheet = trials->sheet;
    bool is_read = trials->count > 0 && !best->is_hopeless;
    const row_type *header = best->layout.data.header;
    named_dice_type named;
    bool has_header =
        header != NULL && !named_dice_find(header->cells[header->count - 1].text, &named);
    return !(is_read && (has_header || trials->options->columns.count > 0)) &&
           named_dice_suggest_log(sheet->sample, sheet->sample_count, is_read);
}

/* A choice between two readings that will both fail would be no help. */
static bool fail_alike(const trial_type *one, const trial_type *other,
                       const file_options_type *options) {
    refusal_type first = one->first_refusal;
    return (one->is_hopeless && other->is_hopeless) ||
           (!options->skips_bad && first.row != NULL && first.row == other->first_refusal.row &&
            first.column == other->first_refusal.column);
}

bool layout_choice_make(sheet_type *sheet, const file_options_type *options, layout_type *layout,
                        problem_type *problem) {
    layout_trials_type trials = {.sheet = sheet, .options = options};
    if (!try_words_and_numbers(&trials, problem) || !lines_may_go_on(&sheet->lines, problem)) {
        return false;
    }
    const trial_type *best = &trials.items[0];
    size_t ties = 0;
    for (size_t i = 1; i < trials.count; i++) {
        if (trials.items[i].penalty < best->penalty) {
            best = &trials.items[i];
            ties = 0;
        } else {
            ties += trials.items[i].penalty == best->penalty &&
                    !fail_alike(best, &trials.items[i], options);
        }
    }
    if (is_log(&trials, best)) {
        return problem_input(problem, "%s is not a table of rolls. %s", sheet->name,
                             advice_for_log);
    }
    if (trials.count == 0) {
        return refuse_unreadable(sheet, options, problem);
    }
    *layout = best->layout;
    return ties == 0 || refuse_ambiguous(&trials, best->penalty, problem);
}
