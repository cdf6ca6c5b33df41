/* Readings in which cells are rolls: one in each cell, or one die of a roll in each column. */
#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/roll_files/layout_trials.h"
#include "boxcars/roll_files/named_dice.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TELLING_PATTERN = 10, TELLING_SUMS = 3, MOST_PICKED_FROM = 20 };

/* Totals this unlikely to look like single faces are taken to be faces. */
static const double TOO_LUCKY = 0.002;
static const double MOST_SLIPS = 0.05;

/* Rolls this unlikely to follow from their neighbours were worked out from them. */
static const double NO_COINCIDENCE = 1e-5;

typedef enum {
    ROLE_NONE,     /* empty, words, labels or row numbers */
    ROLE_UNUSED,   /* numbers that are not rolls, which a better reading would explain */
    ROLE_DOUBTFUL, /* may be rolls, or may be row or group numbers */
    ROLE_ROLLS,
} role_kind;

static bool is_face(const expression_type *expression, int64_t value) {
    uint32_t draw = 0;
    for (size_t t = 0; t < expression->term_count; t++) {
        if (term_find_face(&expression->terms[t], value, &draw)) {
            return true;
        }
    }
    return false;
}

static size_t count_faces(const layout_trials_type *trials, const sample_profile_type *sample,
                          size_t column) {
    size_t faces = 0;
    for (size_t r = 0; r < sample->row_count; r++) {
        cell_type cell = cell_at(sample->rows[r], column);
        faces += cell.kind == CELL_WHOLE && is_face(trials->options->expression, cell.value);
    }
    return faces;
}

/* Of the first column of numbers, when it has others beside it. */
static role_kind role_of_leading(const layout_trials_type *trials,
                                 const sample_profile_type *sample, size_t column) {
    const column_profile_type *profile = &sample->profiles[column];
    bool is_counting = profile->numbers > 1 && profile->steps + 1 == profile->numbers;
    bool is_nearly =
        profile->numbers >= TELLING_ROWS && 10 * profile->steps >= 7 * (profile->numbers - 1);
    bool starts_at_one = cell_at(sample->rows[0], column).value <= 1;
    if (is_counting && profile->numbers >= TELLING_ROWS) {
        return profile->meaning == HEADING_RESULT || profile->meaning == HEADING_TOTAL ? ROLE_UNUSED
                                                                                       : ROLE_NONE;
    }
    if (is_nearly || (is_counting && starts_at_one)) {
        if (profile->meaning == HEADING_ROLL ||
            (is_nearly && 2 * count_faces(trials, sample, column) < profile->numbers &&
             2 * profile->results < profile->numbers)) {
            return ROLE_NONE;
        }
        return profile->meaning == HEADING_RESULT ? ROLE_ROLLS : ROLE_DOUBTFUL;
    }
    return ROLE_ROLLS;
}

static role_kind role_of(const layout_trials_type *trials, const sample_profile_type *sample,
                         size_t column, bool is_first) {
    const column_profile_type *profile = &sample->profiles[column];
    if (profile->is_label || profile->meaning >= HEADING_LABEL ||
        profile->numbers + profile->others == 0) {
        return ROLE_NONE;
    }
    if (profile->others > profile->numbers) {
        /* A lone word in a line or two of bare numbers is a slip to report, not a note. */
        bool is_slip = sample->data.header == NULL && sample->row_count <= 2 &&
                       profile->others == 1 && column > 0;
        return is_slip ? ROLE_ROLLS : ROLE_NONE;
    }
    /* A few numbers to the right of a few words are a note, such as "Max, 6". */
    if (profile->may_number_dice ||
        (!is_first && sample->profiles[column - 1].others >= profile->numbers &&
         2 * profile->numbers < sample->row_count)) {
        return ROLE_DOUBTFUL;
    }
    role_kind role = is_first ? role_of_leading(trials, sample, column) : ROLE_ROLLS;
    if (role != ROLE_ROLLS || profile->numbers < TELLING_ROWS) {
        return profile->meaning == HEADING_COUNT ? ROLE_UNUSED : role;
    }
    bool is_foreign = profile->meaning == HEADING_UNKNOWN &&
                      2 * profile->results < profile->numbers &&
                      2 * count_faces(trials, sample, column) < profile->numbers;
    if (profile->meaning == HEADING_COUNT || is_foreign || profile->steps + 1 == profile->numbers) {
        return ROLE_UNUSED;
    }
    return profile->is_patterned && profile->numbers >= TELLING_PATTERN ? ROLE_DOUBTFUL
                                                                        : ROLE_ROLLS;
}

/* True if, were these cells whole totals, too many of them would be as small as single faces. */
static bool look_like_faces(const layout_trials_type *trials, const sample_profile_type *sample,
                            selection_type selection) {
    const distribution_type *distribution = trials->options->distribution;
    double chance = 0;
    double faces = 0;
    double values = 0;
    bool are_called_dice = true;
    for (size_t row = 0; row < distribution->length; row++) {
        chance += is_face(trials->options->expression, distribution->totals[row])
                      ? distribution->chances[row]
                      : 0;
    }
    for (size_t i = 0; i < selection.count; i++) {
        size_t column = selection.columns[i];
        faces += (double)count_faces(trials, sample, column);
        values += (double)sample->profiles[column].numbers;
        are_called_dice =
            are_called_dice && heading_names_one_die(cell_at(sample->data.header, column).text);
    }
    double slips = values - faces;
    return slips <= fmax(1, values * MOST_SLIPS) &&
           (are_called_dice || pow(chance, faces - slips) < TOO_LUCKY);
}

static int compare_columns(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static void add_both_readings(layout_trials_type *trials, const sample_profile_type *sample,
                              selection_type selection, size_t penalty) {
    const file_options_type *options = trials->options;
    size_t sum_penalty = 0;
    if (options->layout == LAYOUT_SUM ||
        (selection.count > 1 &&
         expression_fixed_dice(options->expression) == (int)selection.count)) {
        const trial_type *sum = layout_trials_add(trials, sample, LAYOUT_SUM, selection, penalty);
        sum_penalty = sum != NULL && look_like_faces(trials, sample, selection)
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

/* True if in every row the column is what the dice make of the others, or else their plain sum. */
static bool follows_from(const layout_trials_type *trials, const sample_profile_type *sample,
                         size_t column, selection_type others) {
    const expression_type *expression = trials->options->expression;
    int64_t *faces = arena_allocate(&trials->sheet->sample_memory, others.count, sizeof *faces);
    for (size_t r = 0; r < sample->row_count; r++) {
        uint64_t sum = 0;
        for (size_t i = 0; i < others.count; i++) {
            faces[i] = cell_at(sample->rows[r], others.columns[i]).value;
            sum += (uint64_t)faces[i];
        }
        one_roll_type roll;
        int64_t total = cell_at(sample->rows[r], column).value;
        if (sum != (uint64_t)total &&
            !(expression_fixed_dice(expression) == (int)others.count &&
              one_roll_from_faces(&roll, expression, faces) == (int)others.count &&
              roll.total == total)) {
            return false;
        }
    }
    return sample->row_count >= TELLING_SUMS;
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
            !follows_from(trials, sample, total.columns[0], others)) {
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

/* True if in every row the column is the highest of the others; or the lowest; or the gap between
 * those, with a 0 that no die would show. A row of equal dice shows nothing, since a loaded die
 * would make many. */
static bool is_picked_from(const file_options_type *options, const sample_profile_type *sample,
                           size_t column, selection_type others) {
    const distribution_type *distribution = options->distribution;
    bool is_highest = true;
    bool is_lowest = true;
    bool is_gap = !is_face(options->expression, 0);
    bool has_zero = false;
    double luck = 1;
    for (size_t r = 0; r < sample->row_count && (is_highest || is_lowest || is_gap); r++) {
        double lowest = INFINITY;
        double highest = -INFINITY;
        for (size_t i = 0; i < others.count; i++) {
            cell_type cell = cell_at(sample->rows[r], others.columns[i]);
            lowest = cell.kind == CELL_WHOLE ? fmin(lowest, (double)cell.value) : lowest;
            highest = cell.kind == CELL_WHOLE ? fmax(highest, (double)cell.value) : highest;
        }
        if (cell_at(sample->rows[r], column).kind != CELL_WHOLE) {
            continue;
        }
        double own = (double)cell_at(sample->rows[r], column).value;
        is_highest &= own == highest;
        is_lowest &= own == lowest;
        is_gap &= own == highest - lowest;
        has_zero |= own == 0;
        luck *= lowest < highest ? distribution->chances[distribution->likeliest] : 1;
    }
    size_t total_row = 0;
    is_gap = is_gap && has_zero && !distribution_find(distribution, 0, &total_row);
    return (is_highest || is_lowest || is_gap) && luck < NO_COINCIDENCE;
}

/* "First, Second, Kept": the last is no roll of its own, unless it is what the dice make. */
static bool is_worked_out(const layout_trials_type *trials, const sample_profile_type *sample,
                          size_t column, selection_type before) {
    return before.count > 1 && before.count <= MOST_PICKED_FROM &&
           is_picked_from(trials->options, sample, column, before) &&
           !follows_from(trials, sample, column, before);
}

static void include(selection_type *selection, size_t column, bool is_included) {
    selection->columns[selection->count] = column;
    selection->count += is_included;
}

/* Where headings differ in kind, the user must say whether all the columns are meant. */
static void add_by_heading(layout_trials_type *trials, const sample_profile_type *sample,
                           selection_type sure, size_t penalty) {
    if (sure.count > 2 && follows_from(trials, sample, sure.columns[sure.count - 1],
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
        if (header->cells[c].kind == CELL_TEXT && named_dice_in_cell(header->cells[c], &named) &&
            named.sides < 2) {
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
           (heading.kind == CELL_TEXT && named_dice_in_cell(heading, &named) &&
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
           pow(chance, (double)count_numbers(sample, selection)) < TOO_LUCKY;
}

static void add_unchosen(layout_trials_type *trials, const sample_profile_type *sample) {
    size_t room = sample->data.width + 1;
    selection_type numeric = layout_trials_selection(trials, room);
    selection_type unused = layout_trials_selection(trials, room);
    selection_type all = layout_trials_selection(trials, room);
    selection_type sure = layout_trials_selection(trials, room);
    selection_type own = layout_trials_selection(trials, room);
    size_t penalty = 0;
    for (size_t c = 0; c < sample->data.width; c++) {
        const column_profile_type *profile = &sample->profiles[c];
        role_kind role = role_of(trials, sample, c, numeric.count == 0);
        role = role == ROLE_ROLLS && is_worked_out(trials, sample, c, sure) ? ROLE_NONE : role;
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
