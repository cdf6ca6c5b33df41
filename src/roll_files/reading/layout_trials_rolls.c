/* Readings in which cells are rolls: one in each cell, or one die of a roll in each column. */
#include "boxcars/roll_files/reading/column_role.h"
#include "boxcars/roll_files/reading/named_dice.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_columns(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static void add_both_readings(layout_trials_type *trials, const sample_profile_type *sample,
                              selection_type selection, size_t penalty) {
    const file_options_type *options = trials->options;
    size_t sum_penalty = 0;
    int dice = sample->data.has_words ? result_words_in_a_roll(options->expression)
                                      : expression_fixed_dice(options->expression);
    if (options->layout == LAYOUT_SUM || (selection.count > 1 && dice == (int)selection.count)) {
        const trial_type *sum = layout_trials_add(trials, sample, LAYOUT_SUM, selection, penalty);
        sum_penalty = sum != NULL && column_role_are_faces(trials, sample, selection)
                          ? sum->penalty + PENALTY_DOUBT
                          : 0;
    }
    selection_type sorted = layout_trials_selection(trials, selection.count);
    sorted.count = selection.count;
    memcpy(sorted.columns, selection.columns, selection.count * sizeof(size_t));
    qsort(sorted.columns, sorted.count, sizeof(size_t), compare_columns);
    trial_type *rolls = layout_trials_add(trials, sample, LAYOUT_ROLLS, sorted, penalty);
    if (rolls == NULL) {
        return;
    }
    rolls->penalty = LARGER(rolls->penalty, sum_penalty);
    if (sample->chosen_count == 0) {
        rolls->layout.is_watched =
            arena_allocate(&trials->sheet->sample_memory, sample->data.width, sizeof(bool));
        for (size_t c = 0; c < sample->data.width; c++) {
            const column_profile_type *profile = &sample->profiles[c];
            rolls->layout.is_watched[c] = profile->numbers + profile->others == 0 &&
                                          !profile->is_label && profile->meaning < HEADING_COUNT;
        }
    }
}

/* "Die 1, Die 2, Total": a column at either end may repeat the others, and must not count again. */
static void add_without_total(layout_trials_type *trials, const sample_profile_type *sample,
                              selection_type selection, size_t penalty) {
    const file_options_type *options = trials->options;
    for (size_t is_first = 0; is_first < 2 && selection.count >= 3; is_first++) {
        selection_type total = {&selection.columns[is_first ? 0 : selection.count - 1], .count = 1};
        selection_type others = {selection.columns + is_first, .count = selection.count - 1};
        const column_profile_type *profile = &sample->profiles[total.columns[0]];
        if (profile->meaning != HEADING_TOTAL &&
            !column_role_is_total(trials, sample, total.columns[0], others)) {
            continue;
        }
        int dice = expression_fixed_dice(options->expression);
        if (options->layout == LAYOUT_SUM ||
            (dice == (int)others.count && options->layout == LAYOUT_UNKNOWN)) {
            layout_trials_add(trials, sample, LAYOUT_SUM, others, penalty);
        } else {
            bool totals_fit = dice != 1 && 2 * profile->results > profile->numbers;
            layout_trials_add(trials, sample, LAYOUT_ROLLS, totals_fit ? total : others, penalty);
        }
        return;
    }
    add_both_readings(trials, sample, selection, penalty);
}

static void include(selection_type *selection, size_t column, bool is_included) {
    selection->columns[selection->count] = column;
    selection->count += is_included;
}

/* Where headings differ in kind, the user must say whether all the columns are meant. */
static void add_by_heading(layout_trials_type *trials, const sample_profile_type *sample,
                           selection_type sure, size_t penalty) {
    if (sure.count > 2 &&
        column_role_is_total(trials, sample, sure.columns[sure.count - 1],
                             (selection_type){sure.columns, .count = sure.count - 1})) {
        return; /* the last column shows what the others are */
    }
    selection_type named = layout_trials_selection(trials, sure.count + 1);
    for (size_t i = 0; i < sure.count; i++) {
        heading_kind meaning = sample->profiles[sure.columns[i]].meaning;
        bool is_stray =
            sample->data.header != NULL && sure.columns[i] >= sample->data.header->count;
        include(&named, sure.columns[i],
                is_stray || meaning == HEADING_RESULT || meaning == HEADING_ROLL ||
                    (meaning == HEADING_TOTAL && sure.count == 2));
    }
    bool has_total =
        sure.count > 2 && (sample->profiles[sure.columns[0]].meaning == HEADING_TOTAL ||
                           sample->profiles[sure.columns[sure.count - 1]].meaning == HEADING_TOTAL);
    if (named.count > 0 && named.count + has_total < sure.count) {
        bool is_list = named.count == 1 && sample->profiles[named.columns[0]].lists_every_total;
        add_both_readings(trials, sample, named, penalty + (is_list ? PENALTY_STRONG_DOUBT : 0));
    }
    /* "Roll, Total" may be a roll and the same roll with a bonus. */
    if (sure.count == 2 && named.count == 2 &&
        sample->profiles[sure.columns[1]].meaning == HEADING_TOTAL) {
        add_both_readings(trials, sample, (selection_type){sure.columns, .count = 1}, penalty);
    }
}

/* "D1, D2, D3" only numbers the columns. */
static bool has_heading_of_no_die(const row_type *header) {
    for (size_t c = 0; header != NULL && c < header->count; c++) {
        named_dice_type named;
        if (named_dice_in_heading(header->cells[c], &named) && named.sides < 2) {
            return true;
        }
    }
    return false;
}

static bool is_headed_by_our_dice(const layout_trials_type *trials,
                                  const sample_profile_type *sample, size_t column) {
    const file_options_type *options = trials->options;
    cell_type heading = cell_at(sample->data.header, column);
    named_dice_type named;
    return text_is_same(heading.text, options->expression->text) ||
           (named_dice_in_heading(heading, &named) &&
            expression_fixed_dice(options->expression) == named.count &&
            !named_dice_differ(heading, options->expression, options->distribution, false));
}

static size_t count_numbers(const sample_profile_type *sample, selection_type selection) {
    size_t numbers = 0;
    for (size_t i = 0; i < selection.count; i++) {
        numbers += sample->profiles[selection.columns[i]].numbers;
    }
    return numbers;
}

/* 1, 2, 3 beside their percentages are not rolls, and nor are counts beside words. */
static bool is_half_a_tally(const sample_profile_type *sample, selection_type selection) {
    bool has_shares = false;
    for (size_t c = 0; c < sample->data.width; c++) {
        has_shares = has_shares || 2 * sample->profiles[c].decimals > sample->row_count;
    }
    const column_profile_type *profile = &sample->profiles[selection.columns[0]];
    return selection.count == 1 && ((has_shares && profile->steps + 1 == profile->numbers) ||
                                    (profile->meaning == HEADING_COUNT && sample->data.width > 1));
}

/* True if a column lists every total, and the numbers beside it are far too small for rolls. */
static bool look_like_counts(const layout_trials_type *trials, const sample_profile_type *sample,
                             selection_type selection) {
    const distribution_type *distribution = trials->options->distribution;
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < selection.count; i++) {
        highest = LARGER(highest, sample->profiles[selection.columns[i]].highest);
    }
    double chance = 0;
    for (size_t row = 0; row < distribution->length && distribution->totals[row] <= highest;
         row++) {
        chance += distribution->chances[row];
    }
    return sample->profiles[0].lists_every_total &&
           pow(chance, (double)count_numbers(sample, selection)) < LAYOUT_TRIALS_TOO_LUCKY;
}

static void add_unchosen(layout_trials_type *trials, const sample_profile_type *sample) {
    size_t room = sample->data.width + 1;
    selection_type numeric = layout_trials_selection(trials, room);
    selection_type unused = layout_trials_selection(trials, room);
    selection_type all = layout_trials_selection(trials, room);
    selection_type sure = layout_trials_selection(trials, room);
    selection_type own = layout_trials_selection(trials, room);
    size_t penalty = 0;
    for (size_t c = 0; c < sample->data.width && !sheet_is_cancelled(trials->sheet); c++) {
        const column_profile_type *profile = &sample->profiles[c];
        role_kind role = column_role_of(trials, sample, c, numeric.count == 0, sure);
        include(&numeric, c, profile->numbers > profile->others && !profile->is_label);
        include(&unused, c, role == ROLE_UNUSED);
        include(&all, c, role >= ROLE_DOUBTFUL);
        include(&sure, c, role == ROLE_ROLLS);
        include(&own, c, role == ROLE_ROLLS && is_headed_by_our_dice(trials, sample, c));
        if (role == ROLE_UNUSED || profile->meaning == HEADING_COUNT) {
            penalty += (profile->numbers + profile->others) * PENALTY_BAD_VALUE + PENALTY_DOUBT;
        }
    }
    penalty += all.count > 1 && look_like_counts(trials, sample, all) ? PENALTY_DOUBT : 0;
    if (all.count == 0 || (sample->data.header == NULL &&
                           4 * count_numbers(sample, all) < count_numbers(sample, unused) &&
                           2 * count_numbers(sample, all) < sample->row_count)) {
        /* Next to nothing looks like rolls, so let the likeliest columns show what is wrong with
         * them. */
        selection_type likeliest = numeric.count == 1 ? numeric : unused;
        if (!is_half_a_tally(sample, likeliest)) {
            add_both_readings(trials, sample, likeliest, penalty + PENALTY_STRONG_DOUBT);
        }
    } else if (own.count > 0 && !has_heading_of_no_die(sample->data.header)) {
        add_both_readings(trials, sample, own, penalty); /* a column headed "d20" holds the d20 */
    } else {
        add_without_total(trials, sample, all, penalty);
        if (sure.count < all.count) {
            add_without_total(trials, sample, sure, penalty);
        }
        add_by_heading(trials, sample, sure, penalty);
    }
}

void layout_trials_add_rolls(layout_trials_type *trials, const sample_profile_type *sample) {
    if (sample->chosen_count == 0) {
        add_unchosen(trials, sample);
        return;
    }
    size_t penalty = 0;
    for (size_t i = 0; i < sample->chosen_count && sample->chosen_count > 1; i++) {
        penalty +=
            sample->profiles[sample->chosen[i]].meaning == HEADING_COUNT ? PENALTY_BAD_VALUE : 0;
    }
    add_both_readings(trials, sample,
                      (selection_type){sample->chosen, .count = sample->chosen_count}, penalty);
}
