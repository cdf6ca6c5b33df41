#include "boxcars/records/candidates.h"

#include <stdlib.h>
#include <string.h>

/* With fewer rows than this, a pattern in a column may well be luck. */
enum { TELLING_ROWS = 5, TELLING_PATTERN = 10, MOST_TALLY_COLUMNS = 12 };

typedef enum {
    ROLE_NONE,     /* empty, words, labels or row numbers */
    ROLE_UNUSED,   /* numbers that are not rolls, which a better reading would explain */
    ROLE_DOUBTFUL, /* may be rolls, or may be row or group numbers */
    ROLE_ROLLS,
} role_kind;

typedef struct {
    size_t *columns;
    size_t count;
} selection_type;

static selection_type make_selection(const candidates_type *candidates, size_t most) {
    return (selection_type){pool_allocate(&candidates->sheet->sample_memory, most, sizeof(size_t)),
                            0};
}

static bool ignore_count(void *context, size_t total_row, uint64_t times) {
    (void)context;
    (void)total_row;
    (void)times;
    return true;
}

static bool add_penalty(void *context, const row_type *row, size_t column, const char *reason) {
    (void)row;
    (void)column;
    (void)reason;
    *(size_t *)context += PENALTY_BAD_VALUE;
    return true;
}

/* Tries a reading on the sample, and lists it. Returns NULL if it is not wanted. */
static candidate_type *add(candidates_type *candidates, const survey_type *survey, layout_kind kind,
                           selection_type selection, size_t penalty) {
    layout_kind wanted = candidates->request->layout;
    if ((wanted != LAYOUT_UNKNOWN && wanted != kind) || selection.count == 0 ||
        candidates->count == CANDIDATES_MOST) {
        return NULL;
    }
    candidate_type *candidate = &candidates->items[candidates->count++];
    *candidate =
        (candidate_type){{kind, survey->body, selection.columns, selection.count, NULL}, penalty};
    listener_type listener = {ignore_count, add_penalty, &candidate->penalty};
    for (size_t r = 0; r < survey->row_count; r++) {
        layout_read_row(&candidate->layout, candidates->request, survey->rows[r], &listener);
    }
    return candidate;
}

static bool mostly_faces(const candidates_type *candidates, const survey_type *survey,
                         size_t column) {
    const expression_type *expression = candidates->request->expression;
    size_t faces = 0;
    for (size_t r = 0; r < survey->row_count; r++) {
        cell_type cell = row_cell(survey->rows[r], column);
        bool is_face = false;
        for (size_t t = 0; t < expression->term_count && cell.kind == CELL_WHOLE && !is_face; t++) {
            uint32_t draw = 0;
            is_face = term_find_face(&expression->terms[t], cell.value, &draw);
        }
        faces += is_face;
    }
    return 2 * faces >= survey->profiles[column].numbers;
}

static role_kind role_of(const candidates_type *candidates, const survey_type *survey,
                         size_t column, bool is_first) {
    const profile_type *profile = &survey->profiles[column];
    if (profile->is_filter || profile->meaning == HEADING_LABEL ||
        profile->meaning == HEADING_DERIVED || profile->numbers + profile->others == 0) {
        return ROLE_NONE;
    }
    if (profile->others > profile->numbers) {
        /* A lone word among bare numbers is a slip to report, not a column of names. */
        bool is_slip = survey->body.header == NULL && profile->others == 1 && column > 0;
        return is_slip ? ROLE_ROLLS : ROLE_NONE;
    }
    if (profile->is_counting && profile->numbers >= TELLING_ROWS) {
        return ROLE_NONE;
    }
    if (profile->meaning == HEADING_COUNT ||
        (profile->numbers >= TELLING_ROWS && 2 * profile->results < profile->numbers &&
         !mostly_faces(candidates, survey, column))) {
        return ROLE_UNUSED;
    }
    bool starts_at_one = row_cell(survey->rows[0], column).value <= 1;
    bool is_doubtful = (is_first && profile->is_counting && starts_at_one) ||
                       (profile->is_patterned && profile->numbers >= TELLING_PATTERN);
    return is_doubtful ? ROLE_DOUBTFUL : ROLE_ROLLS;
}

static int compare_columns(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

/* The readings of some columns as single results, and as the dice of one roll. */
static void add_rolls_and_sum(candidates_type *candidates, const survey_type *survey,
                              selection_type selection, size_t penalty) {
    const request_type *request = candidates->request;
    if (request->layout == LAYOUT_SUM ||
        (selection.count > 1 &&
         expression_fixed_dice(request->expression) == (int)selection.count)) {
        add(candidates, survey, LAYOUT_SUM, selection, penalty);
    }
    selection_type sorted = make_selection(candidates, selection.count);
    sorted.count = selection.count;
    memcpy(sorted.columns, selection.columns, selection.count * sizeof(size_t));
    qsort(sorted.columns, sorted.count, sizeof(size_t), compare_columns);
    candidate_type *rolls = add(candidates, survey, LAYOUT_ROLLS, sorted, penalty);
    if (rolls != NULL && survey->chosen_count == 0) {
        bool *is_unexplored =
            pool_allocate(&candidates->sheet->sample_memory, survey->body.width, sizeof(bool));
        for (size_t c = 0; c < survey->body.width; c++) {
            const profile_type *profile = &survey->profiles[c];
            is_unexplored[c] = profile->numbers + profile->others == 0 && !profile->is_filter &&
                               profile->meaning <= HEADING_RESULT;
        }
        rolls->layout.is_unexplored = is_unexplored;
    }
}

/* "Die 1, Die 2, Total": the last column repeats the others, and must not be counted again. */
static void add_without_total(candidates_type *candidates, const survey_type *survey,
                              selection_type selection, size_t penalty) {
    size_t last = selection.count > 0 ? selection.columns[selection.count - 1] : 0;
    bool is_named = heading_is_total(row_cell(survey->body.header, last).text);
    bool adds_up = survey_is_row_total(survey, last, selection.columns, selection.count);
    if (selection.count < 3 || !(is_named || (adds_up && survey->row_count >= TELLING_ROWS))) {
        add_rolls_and_sum(candidates, survey, selection, penalty);
        return;
    }
    selection.count--;
    const profile_type *totals = &survey->profiles[last];
    int dice = expression_fixed_dice(candidates->request->expression);
    bool totals_fit = dice != 1 && 2 * totals->results > totals->numbers;
    if (!totals_fit || candidates->request->layout == LAYOUT_SUM ||
        (dice == (int)selection.count && candidates->request->layout == LAYOUT_UNKNOWN)) {
        add(candidates, survey, totals_fit ? LAYOUT_SUM : LAYOUT_ROLLS, selection, penalty);
    } else {
        add(candidates, survey, LAYOUT_ROLLS,
            (selection_type){&selection.columns[selection.count], 1}, penalty);
    }
}

static void add_unchosen(candidates_type *candidates, const survey_type *survey) {
    size_t width = survey->body.width;
    selection_type numeric = make_selection(candidates, width);
    selection_type all = make_selection(candidates, width);
    selection_type sure = make_selection(candidates, width);
    selection_type named = make_selection(candidates, width);
    selection_type unused = make_selection(candidates, width);
    size_t penalty = 0;
    for (size_t c = 0; c < width; c++) {
        const profile_type *profile = &survey->profiles[c];
        role_kind role = role_of(candidates, survey, c, numeric.count == 0);
        if (profile->numbers > 0 && !profile->is_filter) {
            numeric.columns[numeric.count++] = c;
        }
        if (role == ROLE_UNUSED) {
            unused.columns[unused.count++] = c;
            penalty += profile->numbers * PENALTY_BAD_VALUE;
        }
        if (role >= ROLE_DOUBTFUL) {
            all.columns[all.count++] = c;
        }
        if (role == ROLE_ROLLS) {
            sure.columns[sure.count++] = c;
        }
        if (role == ROLE_ROLLS && profile->meaning == HEADING_RESULT) {
            named.columns[named.count++] = c;
        }
    }
    if (all.count == 0) {
        /* Nothing looks like rolls, so let the likeliest columns show what is wrong with them. */
        add_rolls_and_sum(candidates, survey, numeric.count == 1 ? numeric : unused, PENALTY_DOUBT);
        return;
    }
    add_without_total(candidates, survey, all, penalty);
    if (sure.count > 0 && sure.count < all.count) {
        add_without_total(candidates, survey, sure, penalty);
    }
    bool has_one_name = named.count == 1 && sure.count > 2 &&
                        heading_is_total(row_cell(survey->body.header, named.columns[0]).text);
    if (named.count > 0 && named.count < sure.count && !has_one_name) {
        add_without_total(candidates, survey, named, penalty);
    }
}

static void add_tally(candidates_type *candidates, const survey_type *survey, size_t results,
                      size_t counts, size_t penalty) {
    const profile_type *result = &survey->profiles[results];
    const profile_type *count = &survey->profiles[counts];
    bool is_told = candidates->request->layout == LAYOUT_TALLY || count->meaning == HEADING_COUNT;
    bool is_chosen = is_told && survey->chosen_count == 2;
    bool is_plausible = 2 * result->results >= result->numbers &&
                        result->numbers > result->others && count->numbers > count->others &&
                        !result->is_filter && !count->is_filter &&
                        result->meaning <= HEADING_RESULT && count->meaning <= HEADING_COUNT &&
                        (is_told || (!result->has_repeats && result->numbers > 1));
    if (results == counts || !(is_chosen || is_plausible)) {
        return;
    }
    selection_type pair = make_selection(candidates, 2);
    pair.columns[pair.count++] = results;
    pair.columns[pair.count++] = counts;
    if (count->meaning == HEADING_RESULT && !is_told) {
        penalty += PENALTY_BAD_VALUE + PENALTY_DOUBT;
    }
    add(candidates, survey, LAYOUT_TALLY, pair,
        penalty + (result->has_repeats ? PENALTY_DOUBT : 0));
}

static void add_unchosen_tallies(candidates_type *candidates, const survey_type *survey) {
    size_t numeric = 0;
    for (size_t c = 0; c < survey->body.width; c++) {
        const profile_type *profile = &survey->profiles[c];
        numeric += profile->numbers > profile->others && profile->meaning <= HEADING_COUNT;
    }
    for (size_t results = 0; results < survey->body.width && numeric <= MOST_TALLY_COLUMNS;
         results++) {
        for (size_t counts = 0;
             counts < survey->body.width && survey->profiles[results].numbers > 0; counts++) {
            /* Results usually come first, and a tally explains only two columns of many. */
            size_t doubts = (size_t)(counts < results) + (numeric > 2);
            add_tally(candidates, survey, results, counts, doubts * PENALTY_DOUBT);
        }
    }
}

void candidates_add_columns(candidates_type *candidates, const survey_type *survey) {
    const size_t *chosen = survey->chosen;
    if (survey->chosen_count == 0) {
        add_unchosen(candidates, survey);
        add_unchosen_tallies(candidates, survey);
        return;
    }
    size_t penalty = 0;
    for (size_t i = 0; i < survey->chosen_count && survey->chosen_count > 1; i++) {
        penalty += survey->profiles[chosen[i]].meaning == HEADING_COUNT ? PENALTY_BAD_VALUE : 0;
    }
    add_rolls_and_sum(candidates, survey, (selection_type){survey->chosen, survey->chosen_count},
                      penalty);
    if (survey->chosen_count == 2) {
        add_tally(candidates, survey, chosen[0], chosen[1], 0);
        add_tally(candidates, survey, chosen[1], chosen[0], PENALTY_BAD_VALUE + PENALTY_DOUBT);
    }
    for (size_t results = 0; results < survey->body.width && survey->chosen_count == 1; results++) {
        bool is_counts = survey->profiles[chosen[0]].meaning == HEADING_COUNT;
        add_tally(candidates, survey, results, chosen[0],
                  is_counts ? 0 : PENALTY_BAD_VALUE + PENALTY_DOUBT);
    }
}

void candidates_add_wide(candidates_type *candidates, const survey_type *survey) {
    const row_type *header = survey->body.header;
    const distribution_type *distribution = candidates->request->distribution;
    if (header == NULL || survey->row_count == 0) {
        return;
    }
    selection_type selection = make_selection(candidates, header->count);
    bool *is_seen = pool_allocate(&candidates->sheet->sample_memory, distribution->length, 1);
    size_t possible = 0;
    bool is_ordered[2] = {true, true};
    bool has_repeats = false;
    for (size_t c = 0; c < header->count; c++) {
        const cell_type *cell = &header->cells[c];
        size_t row = 0;
        if (cell->kind != CELL_WHOLE) {
            continue;
        }
        if (distribution_find(distribution, cell->value, &row)) {
            has_repeats = has_repeats || is_seen[row];
            is_seen[row] = true;
            possible++;
        }
        if (selection.count > 0) {
            is_ordered[cell->value < header->cells[selection.columns[selection.count - 1]].value] =
                false;
        }
        selection.columns[selection.count++] = c;
    }
    bool is_complete = possible == distribution->length && possible > 1;
    bool is_plausible = !has_repeats && 2 * possible > selection.count &&
                        (is_complete || (possible >= 3 && (is_ordered[0] || is_ordered[1])));
    if (survey->chosen_count > 0) {
        selection = (selection_type){survey->chosen, survey->chosen_count};
    }
    if (candidates->request->layout == LAYOUT_WIDE || (is_plausible && survey->chosen_count == 0)) {
        /* Three rolls in a row can rise by luck; a real header names most of the totals. */
        bool is_sparse = 2 * possible < distribution->length || !(is_ordered[0] || is_ordered[1]);
        add(candidates, survey, LAYOUT_WIDE, selection,
            is_sparse ? PENALTY_BAD_VALUE + PENALTY_DOUBT : 0);
    }
}
