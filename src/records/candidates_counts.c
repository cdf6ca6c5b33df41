/* Readings in which cells are counts: down the page in a tally, or across it in a wide table. */
#include "boxcars/records/candidates.h"

enum { MOST_TALLY_COLUMNS = 12, FEWEST_TALLY_ROWS = 3 };

static bool could_be_tally(const candidates_type *candidates, const survey_type *survey,
                           size_t results, size_t counts) {
    const profile_type *result = &survey->profiles[results];
    const profile_type *count = &survey->profiles[counts];
    size_t totals = candidates->request->distribution->length;
    bool is_told = candidates->request->layout == LAYOUT_TALLY || count->meaning == HEADING_COUNT;
    bool is_complete =
        result->results == totals && result->numbers == totals && !result->has_repeats;
    bool has_heading = survey->body.header == NULL || counts < survey->body.header->count;
    return results != counts && has_heading && !result->is_filter && !count->is_filter &&
           2 * result->results >= result->numbers && result->numbers > result->others &&
           (count->numbers > count->others || count->meaning == HEADING_COUNT) &&
           count->meaning <= HEADING_COUNT &&
           (result->meaning < HEADING_COUNT ||
            (result->meaning == HEADING_LABEL && is_told && is_complete)) &&
           (is_told ||
            (!result->has_repeats && result->numbers >= SMALLER(totals, FEWEST_TALLY_ROWS)));
}

static size_t doubt_tally(const candidates_type *candidates, const profile_type *result,
                          const profile_type *count) {
    if (candidates->request->layout == LAYOUT_TALLY || count->meaning == HEADING_COUNT) {
        return result->has_repeats ? PENALTY_DOUBT : 0;
    }
    bool lists_most_totals = 3 * result->results >= 2 * candidates->request->distribution->length;
    bool counts_could_be_rolls = 2 * count->results > count->numbers;
    bool counts_are_called_rolls = count->meaning == HEADING_RESULT ||
                                   (count->meaning != HEADING_UNKNOWN && !lists_most_totals);
    return counts_are_called_rolls || (counts_could_be_rolls && !lists_most_totals)
               ? PENALTY_STRONG_DOUBT
               : 0;
}

static void add_tally(candidates_type *candidates, const survey_type *survey, size_t results,
                      size_t counts, size_t penalty) {
    if (could_be_tally(candidates, survey, results, counts)) {
        selection_type pair = candidates_selection(candidates, 2);
        pair.columns[pair.count++] = results;
        pair.columns[pair.count++] = counts;
        candidates_add(candidates, survey, LAYOUT_TALLY, pair,
                       penalty + doubt_tally(candidates, &survey->profiles[results],
                                             &survey->profiles[counts]));
    }
}

static void add_unchosen(candidates_type *candidates, const survey_type *survey) {
    size_t width = survey->body.width;
    size_t numeric = 0;
    for (size_t c = 0; c < width; c++) {
        const profile_type *profile = &survey->profiles[c];
        numeric += profile->numbers > profile->others && profile->meaning <= HEADING_COUNT;
    }
    for (size_t results = 0; results < width && numeric <= MOST_TALLY_COLUMNS; results++) {
        for (size_t counts = 0; counts < width && survey->profiles[results].numbers > 0; counts++) {
            /* Results usually come first, and a tally explains only two columns of many. */
            add_tally(candidates, survey, results, counts,
                      ((size_t)(counts < results) + (numeric > 2)) * PENALTY_DOUBT);
        }
    }
}

void candidates_add_tallies(candidates_type *candidates, const survey_type *survey) {
    size_t *chosen = survey->chosen;
    if (survey->chosen_count == 0) {
        add_unchosen(candidates, survey);
    } else if (survey->chosen_count == 1) {
        bool is_counts = survey->profiles[chosen[0]].meaning == HEADING_COUNT;
        for (size_t results = 0; results < survey->body.width; results++) {
            add_tally(candidates, survey, results, chosen[0], is_counts ? 0 : PENALTY_STRONG_DOUBT);
        }
    } else {
        if (candidates->request->layout == LAYOUT_TALLY) {
            candidates_add(candidates, survey, LAYOUT_TALLY,
                           (selection_type){chosen, survey->chosen_count}, 0);
        } else if (survey->chosen_count == 2) {
            add_tally(candidates, survey, chosen[0], chosen[1], 0);
        }
        if (survey->chosen_count == 2) {
            add_tally(candidates, survey, chosen[1], chosen[0], PENALTY_STRONG_DOUBT);
        }
    }
}

/* What the numbers in a header look like, as a list of results. */
typedef struct {
    selection_type columns;
    size_t possible;
    bool has_repeats;
    bool is_ordered;
    bool has_other_words; /* than one such as "Face" */
} header_type;

static header_type study_header(const candidates_type *candidates, const row_type *row) {
    const distribution_type *distribution = candidates->request->distribution;
    header_type header = {.columns = candidates_selection(candidates, row->count)};
    bool *is_seen = pool_allocate(&candidates->sheet->sample_memory, distribution->length, 1);
    size_t rises = 0;
    for (size_t c = 0; c < row->count; c++) {
        const cell_type *cell = &row->cells[c];
        heading_kind meaning =
            cell->kind == CELL_TEXT ? heading_meaning(cell->text) : HEADING_RESULT;
        header.has_other_words =
            header.has_other_words || (meaning != HEADING_RESULT && meaning != HEADING_TOTAL);
        size_t total_row = 0;
        if (cell->kind != CELL_WHOLE) {
            continue;
        }
        if (distribution_find(distribution, cell->value, &total_row)) {
            header.has_repeats = header.has_repeats || is_seen[total_row];
            is_seen[total_row] = true;
            header.possible++;
        }
        size_t count = header.columns.count++;
        rises += count > 0 && cell->value > row->cells[header.columns.columns[count - 1]].value;
        header.columns.columns[count] = c;
    }
    header.is_ordered = rises == 0 || rises + 1 == header.columns.count;
    return header;
}

/* Counts under a heading that is not a result would be lost, unless the heading explains them. */
static void watch_other_columns(const candidates_type *candidates, layout_type *layout) {
    layout->is_watched =
        pool_allocate(&candidates->sheet->sample_memory, layout->body.width, sizeof(bool));
    for (size_t c = 1; c < layout->body.width; c++) {
        cell_type heading = row_cell(layout->body.header, c);
        layout->is_watched[c] =
            heading.kind != CELL_WHOLE && heading_meaning(heading.text) == HEADING_UNKNOWN;
    }
}

void candidates_add_wide(candidates_type *candidates, const survey_type *survey) {
    size_t totals = candidates->request->distribution->length;
    if (survey->body.header == NULL || survey->row_count == 0) {
        return;
    }
    header_type header = study_header(candidates, survey->body.header);
    bool is_complete = header.possible == totals && totals > 1;
    bool is_plausible = !header.has_repeats && !survey->body.is_below_header &&
                        survey->chosen_count == 0 && 2 * header.possible > header.columns.count &&
                        (is_complete || (header.possible >= 3 && header.is_ordered));
    if (!is_plausible && candidates->request->layout != LAYOUT_WIDE) {
        return;
    }
    /* Three rolls in a row can rise by luck, but not a whole list of the totals. */
    bool is_clear =
        is_complete && header.is_ordered && totals >= TELLING_ROWS && !header.has_other_words;
    for (size_t i = 0; i < candidates->count && is_clear; i++) {
        candidates->items[i].penalty += PENALTY_STRONG_DOUBT;
    }
    size_t doubt = is_complete ? 0 : PENALTY_DOUBT;
    doubt = 2 * header.possible < totals || !header.is_ordered ? PENALTY_STRONG_DOUBT : doubt;
    candidate_type *wide = candidates_add(
        candidates, survey, LAYOUT_WIDE,
        survey->chosen_count > 0 ? (selection_type){survey->chosen, survey->chosen_count}
                                 : header.columns,
        doubt);
    if (wide != NULL && survey->chosen_count == 0) {
        watch_other_columns(candidates, &wide->layout);
    }
}
