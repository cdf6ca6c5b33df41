#include "boxcars/roll_files/reading/advice.h"

#include "boxcars/roll_files/reading/layout_description.h"
#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/roll_files/reading/word_advice.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_COLUMNS_OFFERED = 24,
    MOST_VALUES_OFFERED = 4,
    MOST_CUBES = 10,
    FATE_DICE = 4,
    FEWEST_IN_ORDER = 10
};

const char advice_for_log[] =
    "It looks like a chat or a dice bot's log, which Boxcars cannot read. "
    "Copy the results into a file of their own, one on each line.";
const char advice_for_words[] =
    "If its results are words, name each in the dice, as in --dice 'spinner{red,white,blue}'.";

void advice_add_options(const layout_type *layout, const file_options_type *options,
                        bool needs_columns, text_type *text) {
    if (options->layout == LAYOUT_UNKNOWN) {
        text_add(text, " --layout %s", layout_names[layout->kind]);
    }
    for (size_t i = 0; i < layout->column_count && needs_columns && options->columns.count == 0;
         i++) {
        if (i == MOST_COLUMNS_OFFERED) {
            text_add(text, " and so on");
            break;
        }
        if (layout->stride > 0 && i > 1) {
            text_add(text, " --column %zu", layout_results_for(layout, i) + 1);
        }
        text_add(text, " --column %zu", layout->columns[i] + 1);
    }
}

static bool is_data(const diagnosis_type *diagnosis, const row_type *row) {
    return data_rows_classify(&diagnosis->layout->data, row) == LINE_ROLLS;
}

static void add_option(text_type *text, const char *name, const char *value) {
    text_add(text, " --%s ", name);
    text_add_shell_word(text, value);
}

void advice_add_where(const data_rows_type *data, size_t column, const char *value,
                      text_type *text) {
    add_option(text, "where",
               text_phrase("%s=%s", data_rows_column_name(data, column).text, value).text);
}

static void offer_rows(const diagnosis_type *diagnosis, text_type *text) {
    const file_options_type *options = diagnosis->options;
    const layout_type *layout = diagnosis->layout;
    const char *ours[MOST_VALUES_OFFERED + 1] = {NULL};
    const char *other = NULL;
    for (size_t r = 0; r < diagnosis->sheet->sample_count; r++) {
        const row_type *row = &diagnosis->sheet->sample[r];
        cell_type cell = cell_at(row, layout->dice_column);
        named_dice_type named;
        if (!is_data(diagnosis, row) || !named_dice_in_cell(cell, &named)) {
            continue;
        }
        if (named_dice_differ(cell, options->expression, options->distribution,
                              layout->kind == LAYOUT_SUM)) {
            other = other != NULL ? other : cell.text;
        } else if (text_count(ours) < MOST_VALUES_OFFERED && text_find(cell.text, ours) < 0) {
            ours[text_count(ours)] = cell.text;
        }
    }
    text_add(text, ours[0] != NULL ? " To read only the rows of these dice, add"
                                   : " Choose one kind of dice with --dice, and its rows with");
    ours[0] = ours[0] != NULL ? ours[0] : other;
    for (const char *const *value = ours; *value != NULL; value++) {
        advice_add_where(&layout->data, layout->dice_column, *value, text);
    }
    text_add(text, ".");
}

/* True if in the sample it is mostly words, has many numbers that do not fit, or never falls. */
static bool is_stray(const diagnosis_type *diagnosis, size_t column) {
    size_t words = 0;
    size_t numbers = 0;
    size_t misfits = 0;
    size_t falls = 0;
    int64_t previous = INT64_MIN;
    for (size_t r = 0; r < diagnosis->sheet->sample_count; r++) {
        const row_type *row = &diagnosis->sheet->sample[r];
        cell_type cell = cell_at(is_data(diagnosis, row) ? row : NULL, column);
        size_t total_row = 0;
        words += cell.kind == CELL_TEXT || cell.kind == CELL_DECIMAL;
        numbers += cell_has_value(cell);
        if (cell.kind == CELL_WHOLE) {
            misfits += !distribution_find(diagnosis->options->distribution, cell.value, &total_row);
            falls += cell.value < previous;
            previous = cell.value;
        }
    }
    return words > numbers || (misfits > 1 && 10 * misfits > numbers) ||
           (falls == 0 && numbers > FEWEST_IN_ORDER && !diagnosis->layout->data.has_words);
}

static bool offer_columns(const diagnosis_type *diagnosis, text_type *text) {
    const layout_type *layout = diagnosis->layout;
    if (diagnosis->options->columns.count > 0 ||
        (layout->kind != LAYOUT_ROLLS && layout->kind != LAYOUT_WIDE)) {
        return false;
    }
    layout_type rest = *layout;
    rest.columns = memory_allocate(layout->column_count, sizeof(size_t));
    rest.column_count = 0;
    for (size_t i = 0; i < layout->column_count && !sheet_is_cancelled(diagnosis->sheet); i++) {
        if (layout->kind == LAYOUT_WIDE || !is_stray(diagnosis, layout->columns[i])) {
            rest.columns[rest.column_count++] = layout->columns[i];
        }
    }
    const uint64_t *faults = diagnosis->bad->faults;
    bool helps = rest.column_count > 0 && rest.column_count <= MOST_COLUMNS_OFFERED &&
                 (rest.column_count < layout->column_count ||
                  faults[FAULT_NO_HEADING] + faults[FAULT_NO_RESULT] > 1);
    if (helps) {
        text_add(text, " To leave out the columns that do not fit, add");
        advice_add_options(&rest, diagnosis->options, true, text);
        text_add(text, ".");
    }
    free(rest.columns);
    return helps;
}

static void offer_apart(const diagnosis_type *diagnosis, text_type *text) {
    const char *joined = diagnosis->bad->first_joined.text;
    bool is_pair = strlen(joined) == 2;
    text_add(text, " %s looks like %s faces run together: put a space between them.", joined,
             is_pair ? "two" : "several");
    const term_type *die = &diagnosis->options->expression->terms[0];
    if (is_pair && diagnosis->bad->count > 1 && term_is_numbered(die)) {
        text_add(text, " Or check them as they stand, with");
        add_option(text, "dice",
                   text_phrase("d%zu*10+d%zu", die->face_count, die->face_count).text);
        text_add(text, ".");
    }
}

/* The likeliest dice to make every number from `lowest` to `highest`. Either may be empty. */
static void name_dice(int64_t lowest, int64_t highest, phrase_type dice[2]) {
    int64_t sides = named_dice_usual_sides(highest + (lowest == 0));
    int64_t cubes = (highest + 5) / 6;
    if (lowest < 0) {
        int64_t reach = LARGER(-lowest, highest);
        dice[0] = text_phrase("%s", reach == 1 ? "dF" : reach <= FATE_DICE ? "4dF" : "");
    } else if (lowest == 0 && highest <= 1) {
        dice[0] = text_phrase("d{0,1}");
    } else if (sides > 0) {
        dice[0] = text_phrase("d%" PRId64 "%s", sides, lowest == 0 ? "-1" : "");
    }
    if (cubes > 1 && cubes <= SMALLER(lowest, MOST_CUBES)) {
        dice[1] = text_phrase("%" PRId64 "d6", cubes);
    }
}

static bool offer_dice(const diagnosis_type *diagnosis, text_type *text) {
    const distribution_type *distribution = diagnosis->options->distribution;
    bool are_faces = diagnosis->layout->kind == LAYOUT_SUM;
    int64_t lowest = diagnosis->bad->lowest;
    int64_t highest = diagnosis->bad->highest;
    for (size_t row = 0; row < distribution->length && !are_faces; row++) {
        if (tally_count(diagnosis->tally, row) > 0) {
            lowest = SMALLER(lowest, distribution->totals[row]);
            highest = LARGER(highest, distribution->totals[row]);
        }
    }
    phrase_type dice[2] = {{""}, {""}};
    if (lowest > INT32_MIN && highest < INT32_MAX) {
        name_dice(lowest, highest, dice);
    }
    if (are_faces) {
        bool fits = lowest > 0 && dice[0].text[0] != '\0';
        dice[0] = fits ? text_phrase("%zu%s", diagnosis->layout->column_count, dice[0].text)
                       : (phrase_type){""};
        dice[1] = (phrase_type){""};
    }
    size_t offered = 0;
    for (size_t i = 0; i < LENGTH_OF(dice); i++) {
        if (dice[i].text[0] != '\0' &&
            !text_is_same(dice[i].text, diagnosis->options->expression->text)) {
            text_add(text,
                     offered++ == 0 ? " If they are of other dice, the numbers would fit" : " or");
            add_option(text, "dice", dice[i].text);
        }
    }
    text_add(text, "%s", offered > 0 ? "." : "");
    return offered > 0;
}

static bool offer_words(const diagnosis_type *diagnosis, text_type *text) {
    const bad_values_type *bad = diagnosis->bad;
    uint64_t numbers = diagnosis->layout->data.has_words ? 0 : diagnosis->tally->rolls;
    return 2 * bad->words > bad->count + numbers &&
           word_advice_add(diagnosis->sheet, diagnosis->options->expression, text);
}

bool advice_add(const diagnosis_type *diagnosis, text_type *text) {
    const bad_values_type *bad = diagnosis->bad;
    const sheet_type *sheet = diagnosis->sheet;
    bool are_many = bad->count > 1 && verdict_skips_too_many(bad->skipped, diagnosis->tally->rolls);
    if (bad->faults[FAULT_OTHER_DICE] > 0) {
        offer_rows(diagnosis, text);
    } else if (are_many && named_dice_suggest_log(sheet->sample, sheet->sample_count, false)) {
        text_add(text, " %s", advice_for_log);
    } else if (bad->other_dice > 0) {
        text_add(text, " The file also names other dice. Give each kind a file of its own.");
    } else if (bad->faults[FAULT_OTHER_TITLE] > 0) {
        text_add(text, " Give each table a file of its own.");
    } else if (bad->other_table_line > 0) {
        text_add(text,
                 " Line %" PRIu64 " seems to be of another table. Join the tables under one "
                 "header, or give each a file of its own.",
                 bad->other_table_line);
    } else if (bad->faults[FAULT_SUMMARY] == bad->count) {
        text_add(text, " Correct the figure, or remove the row. If it holds real rolls, give it "
                       "another name.");
    } else if (are_many && (offer_words(diagnosis, text) || offer_columns(diagnosis, text))) {
        return true;
    } else if (10 * bad->joined_faces >= 9 * bad->count) {
        offer_apart(diagnosis, text);
    } else if (are_many && 2 * bad->words > bad->count + diagnosis->tally->rolls) {
        text_add(text, " %s", advice_for_words);
    } else {
        return are_many && 2 * bad->numbers > bad->count && offer_dice(diagnosis, text);
    }
    return true;
}

bool advice_refuse(const diagnosis_type *diagnosis, const char *first_fault,
                   problem_type *problem) {
    const bad_values_type *bad = diagnosis->bad;
    text_type message = {0};
    text_add(&message, "%s, %s.", diagnosis->sheet->name, first_fault);
    if (bad->count > 1) {
        char *description =
            layout_description_write(diagnosis->layout, diagnosis->options->expression);
        text_add(&message, " That is the first of %s%s, with the file read as %s.",
                 diagnosis->has_read_all ? "" : "at least ",
                 number_of(bad->count, "bad value").text, description);
        free(description);
    }
    bool may_skip = bad->faults[FAULT_OTHER_DICE] == 0 &&
                    !verdict_skips_too_many(bad->skipped, diagnosis->tally->rolls);
    if (advice_add(diagnosis, &message)) {
        text_add(&message, "%s", may_skip ? " Or add --skip-bad." : "");
    } else {
        text_add(&message, " Correct %s%s.", bad->count > 1 ? "them" : "it",
                 may_skip ? ", or add --skip-bad" : "");
    }
    problem_input(problem, "%s", message.bytes);
    free(message.bytes);
    return false;
}
