#include "boxcars/roll_files/reading/column_role.h"

#include "boxcars/core/rolling/one_roll.h"

#include <math.h>

enum { TELLING_PATTERN = 10, TELLING_SUMS = 3, MOST_PICKED_FROM = 20 };

static const double MOST_SLIPS = 0.05;

/* Rolls this unlikely to follow from their neighbours were worked out from them. */
static const double NO_COINCIDENCE = 1e-5;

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

static role_kind role_alone(const layout_trials_type *trials, const sample_profile_type *sample,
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

bool column_role_are_faces(const layout_trials_type *trials, const sample_profile_type *sample,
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
           (are_called_dice || pow(chance, faces - slips) < LAYOUT_TRIALS_TOO_LUCKY);
}

bool column_role_is_total(const layout_trials_type *trials, const sample_profile_type *sample,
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
              one_roll_from_faces(&roll, expression, &trials->options->distribution->index,
                                  faces) == (int)others.count &&
              roll.total == total)) {
            return false;
        }
    }
    return sample->row_count >= TELLING_SUMS;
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
           !column_role_is_total(trials, sample, column, before);
}

role_kind column_role_of(const layout_trials_type *trials, const sample_profile_type *sample,
                         size_t column, bool is_first, selection_type rolls_before) {
    role_kind role = role_alone(trials, sample, column, is_first);
    return role == ROLE_ROLLS && is_worked_out(trials, sample, column, rolls_before) ? ROLE_NONE
                                                                                     : role;
}
