/* Readings in which cells are counts: down the page in a tally, or across it in a wide table. */
#include "boxcars/roll_files/reading/layout_trials.h"

#include <string.h>

enum { MOST_TALLY_COLUMNS = 12, FEWEST_TALLY_ROWS = 3 };

static bool could_be_tally(const layout_trials_type *trials, const sample_profile_type *sample,
                           size_t results, size_t counts) {
    const column_profile_type *result = &sample->profiles[results];
    const column_profile_type *count = &sample->profiles[counts];
    size_t totals = trials->options->distribution->length;
    bool is_told = trials->options->layout == LAYOUT_TALLY || count->meaning == HEADING_COUNT;
    bool has_heading = sample->data.header == NULL || counts < sample->data.header->count;
    if (sample->data.has_words) {
        return 2 * result->words > result->numbers && !result->is_label && !count->is_label &&
               has_heading &&
               (count->numbers > 2 * count->words + count->others / 2 ||
                (count->meaning == HEADING_COUNT && count->words == 0)) &&
               count->meaning <= HEADING_COUNT && (is_told || !result->has_repeats);
    }
    return results != counts && has_heading && !result->is_label && !count->is_label &&
           (2 * result->results >= result->numbers || (is_told && !result->has_repeats)) &&
           result->numbers > result->others &&
           (count->numbers > count->others || count->meaning == HEADING_COUNT) &&
           count->meaning <= HEADING_COUNT &&
           (result->meaning < HEADING_COUNT ||
            (result->meaning == HEADING_LABEL && is_told && result->lists_every_total)) &&
           (is_told ||
            (!result->has_repeats && result->numbers >= SMALLER(totals, FEWEST_TALLY_ROWS)));
}

static size_t doubt_tally(const layout_trials_type *trials, const column_profile_type *result,
                          const column_profile_type *count) {
    if (trials->options->layout == LAYOUT_TALLY || count->meaning == HEADING_COUNT) {
        return result->has_repeats ? PENALTY_DOUBT : 0;
    }
    if (result->words > 0) {
        return 0;
    }
    bool lists_most_totals = 3 * result->results >= 2 * trials->options->distribution->length;
    bool counts_could_be_rolls = 2 * count->results > count->numbers;
    bool counts_are_called_rolls = count->meaning == HEADING_RESULT ||
                                   (count->meaning != HEADING_UNKNOWN && !lists_most_totals);
    return counts_are_called_rolls || (counts_could_be_rolls && !lists_most_totals)
               ? PENALTY_STRONG_DOUBT
               : 0;
}

/* "Face" comes again as "Face", or as "Face.1" from a program that wants them to differ. */
static bool share_heading(const row_type *header, size_t column, size_t other) {
    const char *rest = cell_at(header, other).text;
    return cell_at(header, column).kind == CELL_TEXT &&
           text_skip(&rest, cell_at(header, column).text) && strpbrk(rest, TEXT_LETTERS) == NULL;
}

/* "Face, Count, Face, Count": the pair of columns, and the counts of each repeat of it. */
static selection_type select_side_by_side(const layout_trials_type *trials, const row_type *header,
                                          size_t results, size_t counts) {
    size_t width = header != NULL ? header->count : 0;
    selection_type all = layout_trials_selection(trials, width + 2);
    all.columns[all.count++] = results;
    all.columns[all.count++] = counts;
    size_t stride = 1;
    while (results + stride < width && !share_heading(header, results, results + stride)) {
        stride++;
    }
    for (size_t shift = stride;
         counts < results + stride && share_heading(header, results, results + shift) &&
         share_heading(header, counts, counts + shift);
         shift += stride) {
        all.columns[all.count++] = counts + shift;
        all.stride = stride;
    }
    return all;
}

/* The first two columns are results and counts that could be a tally. */
static void add_tallies(layout_trials_type *trials, const sample_profile_type *sample,
                        selection_type selection, size_t penalty) {
    const column_profile_type *result = &sample->profiles[selection.columns[0]];
    const column_profile_type *count = &sample->profiles[selection.columns[1]];
    layout_trials_add(trials, sample, LAYOUT_TALLY, selection,
                      penalty + doubt_tally(trials, result, count));
}

static void add_tally(layout_trials_type *trials, const sample_profile_type *sample, size_t results,
                      size_t counts, size_t penalty) {
    if (!could_be_tally(trials, sample, results, counts)) {
        return;
    }
    selection_type pair = layout_trials_selection(trials, 2);
    pair.columns[pair.count++] = results;
    pair.columns[pair.count++] = counts;
    add_tallies(trials, sample, pair, penalty);
}

/* "Face, Ann, Bo". It fits no better than each column alone, so it is only ever offered. */
static void add_pooled(layout_trials_type *trials, const sample_profile_type *sample,
                       size_t results) {
    selection_type pooled = layout_trials_selection(trials, sample->data.width);
    pooled.columns[pooled.count++] = results;
    for (size_t counts = results + 1; counts < sample->data.width; counts++) {
        const column_profile_type *profile = &sample->profiles[counts];
        if (could_be_tally(trials, sample, results, counts) &&
            profile->meaning == HEADING_UNKNOWN &&
            doubt_tally(trials, &sample->profiles[results], profile) == 0) {
            pooled.columns[pooled.count++] = counts;
        }
    }
    if (pooled.count > 2) {
        add_tallies(trials, sample, pooled, PENALTY_DOUBT);
    }
}

/* Faces 1 to 10 beside 11 to 20 are one tally. Whole ones are only offered, since the second may be
 * of another die, or of what was expected. */
static void add_side_by_side(layout_trials_type *trials, const sample_profile_type *sample,
                             size_t results, size_t counts) {
    if (!could_be_tally(trials, sample, results, counts)) {
        return;
    }
    selection_type all = select_side_by_side(trials, sample->data.header, results, counts);
    bool are_parts =
        sample->profiles[counts].meaning == HEADING_COUNT &&
        cell_at(sample->rows[0], results + all.stride).value > sample->profiles[results].highest;
    if (all.stride > 0) {
        add_tallies(trials, sample, all, are_parts ? 0 : PENALTY_DOUBT);
    }
}

static void add_unchosen(layout_trials_type *trials, const sample_profile_type *sample) {
    size_t width = sample->data.width;
    size_t numeric = 0;
    for (size_t c = 0; c < width; c++) {
        const column_profile_type *profile = &sample->profiles[c];
        numeric += profile->numbers > profile->others && profile->meaning <= HEADING_COUNT;
    }
    for (size_t results = 0;
         results < width && numeric <= MOST_TALLY_COLUMNS && !sheet_is_cancelled(trials->sheet);
         results++) {
        const column_profile_type *result = &sample->profiles[results];
        /* Among many columns, some will have no repeats by luck. A list of results shows more. */
        bool is_list =
            numeric <= 2 || result->words > 0 || result->meaning != HEADING_UNKNOWN ||
            (!(result->has_risen && result->has_fallen) && result->numbers >= TELLING_ROWS) ||
            result->results == trials->options->distribution->length;
        if (is_list && result->numbers > 0) {
            add_pooled(trials, sample, results);
        }
        for (size_t counts = 0; counts < width && result->numbers > 0; counts++) {
            if (!is_list && sample->profiles[counts].meaning != HEADING_COUNT) {
                continue;
            }
            add_side_by_side(trials, sample, results, counts);
            /* Results usually come first, and a tally explains only two columns of many. */
            add_tally(trials, sample, results, counts,
                      ((size_t)(counts < results) + (numeric > 2)) * PENALTY_DOUBT);
        }
    }
}

/* Columns that are named as results, counts, results, counts are tallies side by side. */
static selection_type select_chosen(const layout_trials_type *trials,
                                    const sample_profile_type *sample) {
    const size_t *chosen = sample->chosen;
    selection_type all = select_side_by_side(trials, sample->data.header, chosen[0], chosen[1]);
    all.count = SMALLER(all.count, sample->chosen_count / 2 + 1);
    bool are_pairs = all.count > 2 && sample->chosen_count == 2 * (all.count - 1);
    for (size_t i = 2; i < sample->chosen_count && are_pairs; i++) {
        are_pairs = chosen[i] == chosen[i - 2] + all.stride;
    }
    return are_pairs ? all : (selection_type){sample->chosen, .count = sample->chosen_count};
}

void layout_trials_add_tallies(layout_trials_type *trials, const sample_profile_type *sample) {
    size_t *chosen = sample->chosen;
    if (sample->chosen_count == 0) {
        add_unchosen(trials, sample);
    } else if (sample->chosen_count == 1) {
        bool is_counts = sample->profiles[chosen[0]].meaning == HEADING_COUNT;
        bool may_be_counts = trials->options->layout == LAYOUT_TALLY ||
                             sample->profiles[chosen[0]].meaning != HEADING_RESULT;
        for (size_t results = 0; results < sample->data.width && may_be_counts; results++) {
            add_tally(trials, sample, results, chosen[0], is_counts ? 0 : PENALTY_STRONG_DOUBT);
        }
    } else if (trials->options->layout == LAYOUT_TALLY) {
        layout_trials_add(trials, sample, LAYOUT_TALLY, select_chosen(trials, sample), 0);
    } else if (sample->chosen_count == 2) {
        add_tally(trials, sample, chosen[0], chosen[1], 0);
        add_tally(trials, sample, chosen[1], chosen[0], PENALTY_STRONG_DOUBT);
    }
}

/* What the numbers in a header look like, as a list of results. */
typedef struct {
    selection_type columns;
    size_t possible;
    bool has_repeats;
    bool is_ordered;
    bool has_other_words; /* than one such as "Face" */
    bool is_of_results;   /* it has such a word */
} header_type;

static header_type study_header(const layout_trials_type *trials, const row_type *row) {
    const distribution_type *distribution = trials->options->distribution;
    header_type header = {.columns = layout_trials_selection(trials, row->count)};
    bool *is_seen = arena_allocate(&trials->sheet->sample_memory, distribution->length, 1);
    size_t rises = 0;
    for (size_t c = 0; c < row->count; c++) {
        const cell_type *cell = &row->cells[c];
        heading_kind meaning =
            cell->kind == CELL_TEXT ? heading_meaning(cell->text) : HEADING_RESULT;
        header.has_other_words =
            header.has_other_words || (meaning != HEADING_RESULT && meaning != HEADING_TOTAL);
        header.is_of_results |= cell->kind == CELL_TEXT && meaning == HEADING_RESULT &&
                                !heading_names_one_die(cell->text);
        size_t total_row = 0;
        if (!cell_has_value(*cell)) {
            continue;
        }
        if (result_words_find_row(distribution, *cell, &total_row)) {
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

static bool adds_up_row(const layout_type *layout, const row_type *row, size_t column) {
    double sum = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        sum += (double)cell_at(row, layout->columns[i]).value;
    }
    return sum == (double)cell_at(row, column).value;
}

/* Counts under a heading that is not a result would be lost, unless the heading explains them, or
 * every number has a column already. Beside words, one more word may be a result that was left out
 * of the dice. */
static void watch_other_columns(const layout_trials_type *trials, layout_type *layout,
                                const row_type *first, bool is_complete) {
    layout->is_watched =
        arena_allocate(&trials->sheet->sample_memory, layout->data.width, sizeof(bool));
    for (size_t c = 1; c < layout->data.width; c++) {
        cell_type heading = cell_at(layout->data.header, c);
        bool is_stray =
            !cell_has_value(heading) && heading_meaning(heading.text) == HEADING_UNKNOWN;
        bool is_label = c < layout->columns[0] && (is_complete || c == layout->by_column);
        layout->is_watched[c] = is_stray && !is_label &&
                                (heading.kind == CELL_EMPTY || !is_complete ||
                                 (layout->data.has_words && !adds_up_row(layout, first, c)));
    }
}

void layout_trials_add_wide(layout_trials_type *trials, const sample_profile_type *sample,
                            bool is_settled) {
    size_t totals = trials->options->distribution->length;
    if (sample->data.header == NULL || sample->row_count == 0) {
        return;
    }
    header_type header = study_header(trials, sample->data.header);
    bool is_complete = header.possible == totals && totals > 1;
    bool is_plausible = !header.has_repeats && !sample->data.is_below_header &&
                        sample->chosen_count == 0 && 2 * header.possible > header.columns.count &&
                        (is_complete || (header.possible >= 3 && header.is_ordered));
    /* A lone column of "Heads" says nothing of the tails. */
    bool is_one_sided = sample->data.has_words && header.possible < 2 && totals > 1;
    if ((!is_plausible && !is_settled) || is_one_sided) {
        return;
    }
    /* Three rolls in a row can rise by luck, but not a whole list of the totals, or one under
     * "Face". */
    bool is_clear = (is_complete || header.is_of_results) && header.is_ordered &&
                    header.possible >= TELLING_ROWS && !header.has_other_words;
    for (size_t i = 0; i < trials->count && is_clear; i++) {
        trials->items[i].penalty += PENALTY_STRONG_DOUBT;
    }
    size_t doubt = is_complete ? 0 : PENALTY_DOUBT;
    doubt = 2 * header.possible < totals || !header.is_ordered ? PENALTY_STRONG_DOUBT : doubt;
    trial_type *wide = layout_trials_add(
        trials, sample, LAYOUT_WIDE,
        sample->chosen_count > 0 ? (selection_type){sample->chosen, .count = sample->chosen_count}
                                 : header.columns,
        doubt);
    if (wide != NULL && sample->chosen_count == 0) {
        watch_other_columns(trials, &wide->layout, sample->rows[0], is_complete);
    }
}
