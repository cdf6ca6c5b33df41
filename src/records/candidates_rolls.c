/* Readings in which cells are rolls: one in each cell, or one die of a roll in each column. */
#include "boxcars/core/throw.h"
#include "boxcars/records/candidates.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TELLING_PATTERN = 10, TELLING_SUMS = 3 };

/* Totals this unlikely to look like single faces are taken to be faces. */
static const double TOO_LUCKY = 0.002;
static const double MOST_SLIPS = 0.05;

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

static size_t count_faces(const candidates_type *candidates, const survey_type *survey,
                          size_t column) {
    size_t faces = 0;
    for (size_t r = 0; r < survey->row_count; r++) {
        cell_type cell = row_cell(survey->rows[r], column);
        faces += cell.kind == CELL_WHOLE && is_face(candidates->request->expression, cell.value);
    }
    return faces;
}

/* Of the first column of numbers, when it has others beside it. */
static role_kind role_of_leading(const candidates_type *candidates, const survey_type *survey,
                                 size_t column) {
    const profile_type *profile = &survey->profiles[column];
    bool is_counting = profile->numbers > 1 && profile->steps + 1 == profile->numbers;
    bool is_nearly =
        profile->numbers >= TELLING_ROWS && 10 * profile->steps >= 7 * (profile->numbers - 1);
    bool starts_at_one = row_cell(survey->rows[0], column).value <= 1;
    if (is_counting && profile->numbers >= TELLING_ROWS) {
        return profile->meaning == HEADING_RESULT || profile->meaning == HEADING_TOTAL ? ROLE_UNUSED
                                                                                       : ROLE_NONE;
    }
    if (is_nearly || (is_counting && starts_at_one)) {
        if (profile->meaning == HEADING_ROLL ||
            (is_nearly && 2 * count_faces(candidates, survey, column) < profile->numbers &&
             2 * profile->results < profile->numbers)) {
            return ROLE_NONE;
        }
        return profile->meaning == HEADING_RESULT ? ROLE_ROLLS : ROLE_DOUBTFUL;
    }
    return ROLE_ROLLS;
}

static role_kind role_of(const candidates_type *candidates, const survey_type *survey,
                         size_t column, bool is_first) {
    const profile_type *profile = &survey->profiles[column];
    if (profile->is_filter || profile->meaning >= HEADING_LABEL ||
        profile->numbers + profile->others == 0) {
        return ROLE_NONE;
    }
    if (profile->others > profile->numbers) {
        /* A lone word in a line or two of bare numbers is a slip to report, not a column of notes.
         */
        bool is_slip = survey->body.header == NULL && survey->row_count <= 2 &&
                       profile->others == 1 && column > 0;
        return is_slip ? ROLE_ROLLS : ROLE_NONE;
    }
    /* A few numbers to the right of a few words are a note, such as "Max, 6". */
    if (!is_first && survey->profiles[column - 1].others >= profile->numbers &&
        2 * profile->numbers < survey->row_count) {
        return ROLE_DOUBTFUL;
    }
    role_kind role = is_first ? role_of_leading(candidates, survey, column) : ROLE_ROLLS;
    if (role != ROLE_ROLLS || profile->numbers < TELLING_ROWS) {
        return profile->meaning == HEADING_COUNT ? ROLE_UNUSED : role;
    }
    bool is_foreign = profile->meaning == HEADING_UNKNOWN &&
                      2 * profile->results < profile->numbers &&
                      2 * count_faces(candidates, survey, column) < profile->numbers;
    if (profile->meaning == HEADING_COUNT || is_foreign || profile->steps + 1 == profile->numbers) {
        return ROLE_UNUSED;
    }
    return profile->is_patterned && profile->numbers >= TELLING_PATTERN ? ROLE_DOUBTFUL
                                                                        : ROLE_ROLLS;
}

/* True if, were these cells whole totals, too many of them would be as small as single faces. */
static bool look_like_faces(const candidates_type *candidates, const survey_type *survey,
                            selection_type selection) {
    const distribution_type *distribution = candidates->request->distribution;
    double chance = 0;
    double faces = 0;
    double values = 0;
    bool are_called_dice = true;
    for (size_t row = 0; row < distribution->length; row++) {
        chance += is_face(candidates->request->expression, distribution->totals[row])
                      ? distribution->chances[row]
                      : 0;
    }
    for (size_t i = 0; i < selection.count; i++) {
        size_t column = selection.columns[i];
        faces += (double)count_faces(candidates, survey, column);
        values += (double)survey->profiles[column].numbers;
        are_called_dice =
            are_called_dice && heading_names_one_die(row_cell(survey->body.header, column).text);
    }
    double slips = values - faces;
    return slips <= fmax(1, values * MOST_SLIPS) &&
           (are_called_dice || pow(chance, faces - slips) < TOO_LUCKY);
}

static int compare_columns(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static void add_both_readings(candidates_type *candidates, const survey_type *survey,
                              selection_type selection, size_t penalty) {
    const request_type *request = candidates->request;
    size_t sum_penalty = 0;
    if (request->layout == LAYOUT_SUM ||
        (selection.count > 1 &&
         expression_fixed_dice(request->expression) == (int)selection.count)) {
        const candidate_type *sum =
            candidates_add(candidates, survey, LAYOUT_SUM, selection, penalty);
        sum_penalty = sum != NULL && look_like_faces(candidates, survey, selection)
                          ? sum->penalty + PENALTY_DOUBT
                          : 0;
    }
    selection_type sorted = candidates_selection(candidates, selection.count);
    sorted.count = selection.count;
    memcpy(sorted.columns, selection.columns, selection.count * sizeof(size_t));
    qsort(sorted.columns, sorted.count, sizeof(size_t), compare_columns);
    candidate_type *rolls = candidates_add(candidates, survey, LAYOUT_ROLLS, sorted, penalty);
    if (rolls == NULL) {
        return;
    }
    rolls->penalty = LARGER(rolls->penalty, sum_penalty);
    if (survey->chosen_count == 0) {
        rolls->layout.is_watched =
            pool_allocate(&candidates->sheet->sample_memory, survey->body.width, sizeof(bool));
        for (size_t c = 0; c < survey->body.width; c++) {
            const profile_type *profile = &survey->profiles[c];
            rolls->layout.is_watched[c] = profile->numbers + profile->others == 0 &&
                                          !profile->is_filter && profile->meaning < HEADING_COUNT;
        }
    }
}

/* True if in every row the column is what the dice make of the others, or else their plain sum. */
static bool follows_from(const candidates_type *candidates, const survey_type *survey,
                         size_t column, selection_type others) {
    const expression_type *expression = candidates->request->expression;
    int64_t *faces = pool_allocate(&candidates->sheet->sample_memory, others.count, sizeof *faces);
    for (size_t r = 0; r < survey->row_count; r++) {
        uint64_t sum = 0;
        for (size_t i = 0; i < others.count; i++) {
            faces[i] = row_cell(survey->rows[r], others.columns[i]).value;
            sum += (uint64_t)faces[i];
        }
        throw_type throw;
        int64_t total = row_cell(survey->rows[r], column).value;
        if (sum != (uint64_t)total &&
            !(expression_fixed_dice(expression) == (int)others.count &&
              throw_from_faces(&throw, expression, faces) == (int)others.count &&
              throw.total == total)) {
            return false;
        }
    }
    return survey->row_count >= TELLING_SUMS;
}

/* "Die 1, Die 2, Total": a column at either end may repeat the others, and must not count again. */
static void add_without_total(candidates_type *candidates, const survey_type *survey,
                              selection_type selection, size_t penalty) {
    const request_type *request = candidates->request;
    for (size_t is_first = 0; is_first < 2 && selection.count >= 3; is_first++) {
        selection_type total = {&selection.columns[is_first ? 0 : selection.count - 1], 1};
        selection_type others = {selection.columns + is_first, selection.count - 1};
        const profile_type *profile = &survey->profiles[total.columns[0]];
        if (profile->meaning != HEADING_TOTAL &&
            !follows_from(candidates, survey, total.columns[0], others)) {
            continue;
        }
        int dice = expression_fixed_dice(request->expression);
        if (request->layout == LAYOUT_SUM ||
            (dice == (int)others.count && request->layout == LAYOUT_UNKNOWN)) {
            candidates_add(candidates, survey, LAYOUT_SUM, others, penalty);
        } else {
            bool totals_fit = dice != 1 && 2 * profile->results > profile->numbers;
            candidates_add(candidates, survey, LAYOUT_ROLLS, totals_fit ? total : others, penalty);
        }
        return;
    }
    add_both_readings(candidates, survey, selection, penalty);
}

static void include(selection_type *selection, size_t column, bool is_included) {
    selection->columns[selection->count] = column;
    selection->count += is_included;
}

/* Where headings differ in kind, the user must say whether all the columns are meant. */
static void add_by_heading(candidates_type *candidates, const survey_type *survey,
                           selection_type sure, size_t penalty) {
    selection_type named = candidates_selection(candidates, sure.count + 1);
    for (size_t i = 0; i < sure.count; i++) {
        heading_kind meaning = survey->profiles[sure.columns[i]].meaning;
        bool is_stray =
            survey->body.header != NULL && sure.columns[i] >= survey->body.header->count;
        include(&named, sure.columns[i],
                is_stray || meaning == HEADING_RESULT || meaning == HEADING_ROLL ||
                    (meaning == HEADING_TOTAL && sure.count == 2));
    }
    bool has_total =
        sure.count > 2 && (survey->profiles[sure.columns[0]].meaning == HEADING_TOTAL ||
                           survey->profiles[sure.columns[sure.count - 1]].meaning == HEADING_TOTAL);
    if (named.count > 0 && named.count + has_total < sure.count) {
        add_both_readings(candidates, survey, named, penalty);
    }
    /* "Roll, Total" may be a roll and the same roll with a bonus. */
    if (sure.count == 2 && named.count == 2 &&
        survey->profiles[sure.columns[1]].meaning == HEADING_TOTAL) {
        add_both_readings(candidates, survey, (selection_type){sure.columns, 1}, penalty);
    }
}

static void add_unchosen(candidates_type *candidates, const survey_type *survey) {
    size_t room = survey->body.width + 1;
    selection_type numeric = candidates_selection(candidates, room);
    selection_type unused = candidates_selection(candidates, room);
    selection_type all = candidates_selection(candidates, room);
    selection_type sure = candidates_selection(candidates, room);
    selection_type own = candidates_selection(candidates, room);
    size_t penalty = 0;
    for (size_t c = 0; c < survey->body.width; c++) {
        const profile_type *profile = &survey->profiles[c];
        role_kind role = role_of(candidates, survey, c, numeric.count == 0);
        include(&numeric, c, profile->numbers > profile->others && !profile->is_filter);
        include(&unused, c, role == ROLE_UNUSED);
        include(&all, c, role >= ROLE_DOUBTFUL);
        include(&sure, c, role == ROLE_ROLLS);
        include(&own, c,
                role == ROLE_ROLLS && strcasecmp(row_cell(survey->body.header, c).text,
                                                 candidates->request->expression->text) == 0);
        if (role == ROLE_UNUSED || profile->meaning == HEADING_COUNT) {
            penalty += (profile->numbers + profile->others) * PENALTY_BAD_VALUE + PENALTY_DOUBT;
        }
    }
    if (all.count == 0) {
        /* Nothing looks like rolls, so let the likeliest columns show what is wrong with them. */
        add_both_readings(candidates, survey, numeric.count == 1 ? numeric : unused,
                          penalty + PENALTY_STRONG_DOUBT);
    } else if (own.count > 0) {
        add_both_readings(candidates, survey, own,
                          penalty); /* a column headed "d20" holds the d20 */
    } else {
        add_without_total(candidates, survey, all, penalty);
        if (sure.count < all.count) {
            add_without_total(candidates, survey, sure, penalty);
        }
        add_by_heading(candidates, survey, sure, penalty);
    }
}

void candidates_add_rolls(candidates_type *candidates, const survey_type *survey) {
    if (survey->chosen_count == 0) {
        add_unchosen(candidates, survey);
        return;
    }
    size_t penalty = 0;
    for (size_t i = 0; i < survey->chosen_count && survey->chosen_count > 1; i++) {
        penalty +=
            survey->profiles[survey->chosen[i]].meaning == HEADING_COUNT ? PENALTY_BAD_VALUE : 0;
    }
    add_both_readings(candidates, survey, (selection_type){survey->chosen, survey->chosen_count},
                      penalty);
}
