/* Readings in which words are rolls: one in each cell, or one face of a roll in each column. */
#include "boxcars/roll_files/reading/layout_trials.h"

static bool is_mostly_words(const column_profile_type *profile) {
    return profile->words > 0 && 2 * profile->words >= profile->numbers + profile->others;
}

static bool is_mostly_numbers(const column_profile_type *profile) {
    return profile->numbers - profile->words > profile->words + profile->others;
}

/* "Heads, 19" above "Tails, 21", which may stand beside the rolls that it counts. */
static bool is_list(const sample_profile_type *sample, size_t column) {
    const column_profile_type *profile = &sample->profiles[column];
    return !profile->has_repeats && column + 1 < sample->data.width &&
           is_mostly_numbers(profile + 1) && 2 * profile->words < sample->row_count;
}

/* With no header to go by, a stray word in a block of rolls is a slip to report, not a note. */
static bool is_among_rolls(const sample_profile_type *sample, size_t column) {
    const column_profile_type *profile = &sample->profiles[column];
    bool ends_short_block = column > 1 && is_mostly_words(profile - 2) && sample->row_count <= 2;
    return sample->data.header == NULL && column > 0 && is_mostly_words(profile - 1) &&
           profile->others + profile->words > 0 && !is_mostly_numbers(profile) &&
           (ends_short_block || (column + 1 < sample->data.width && is_mostly_words(profile + 1)));
}

/* If no column is mostly words, the one with the most shows what is wrong with the rest. */
static selection_type select_words(const layout_trials_type *trials,
                                   const sample_profile_type *sample) {
    selection_type all = layout_trials_selection(trials, sample->data.width);
    size_t best = 0;
    for (size_t c = 0; c < sample->data.width; c++) {
        const column_profile_type *profile = &sample->profiles[c];
        best = profile->words > sample->profiles[best].words ? c : best;
        if (!profile->is_label && profile->meaning < HEADING_LABEL && !is_list(sample, c) &&
            (is_mostly_words(profile) || is_among_rolls(sample, c))) {
            all.columns[all.count++] = c;
        }
    }
    const column_profile_type *profile = &sample->profiles[best];
    bool has_other_results = trials->options->distribution->labels.kind != RESULT_WORD &&
                             !is_mostly_words(profile) && profile->results < profile->numbers;
    if (all.count == 0 && profile->words > 0 && !profile->is_label && !has_other_results) {
        all.columns[all.count++] = best;
    }
    return all;
}

static bool counts_rows(const sample_profile_type *sample, const column_profile_type *profile) {
    return (profile->is_patterned && profile->numbers > profile->others &&
            (uint64_t)profile->highest <= sample->row_count) ||
           (profile->numbers >= TELLING_ROWS && 10 * profile->steps >= 7 * profile->numbers);
}

/* True if some column of numbers is neither row numbers, nor labelled, nor a note at the side. */
static bool has_unexplained_numbers(const sample_profile_type *sample, size_t rolls) {
    for (size_t c = 0; c < sample->data.width; c++) {
        const column_profile_type *profile = &sample->profiles[c];
        /* A count that is mistyped must be reported, and not turn its tally into rolls. */
        bool may_be_counts =
            profile->words == 0 &&
            (profile->meaning == HEADING_COUNT ||
             (profile->meaning < HEADING_COUNT && 2 * profile->numbers > profile->others));
        if (may_be_counts && !profile->is_label && !counts_rows(sample, profile) &&
            2 * (profile->numbers + profile->others) >= sample->profiles[rolls].words) {
            return true;
        }
    }
    return false;
}

/* Words beside numbers that could be their counts lose to that reading. With too little to tell,
 * the two tie, so that the user is asked. */
static size_t doubt_rolls(const layout_trials_type *trials, const sample_profile_type *sample,
                          size_t column) {
    if (trials->count == 0 || !has_unexplained_numbers(sample, column)) {
        return 0;
    }
    const trial_type *tally = &trials->items[0];
    for (size_t i = 1; i < trials->count; i++) {
        tally = trials->items[i].penalty < tally->penalty ? &trials->items[i] : tally;
    }
    bool is_sure = sample->profiles[column].takes_turns ||
                   sample->profiles[tally->layout.columns[1]].meaning == HEADING_COUNT;
    return tally->penalty + (is_sure ? PENALTY_DOUBT : 0);
}

static void add_rolls(layout_trials_type *trials, const sample_profile_type *sample,
                      selection_type selection, size_t penalty) {
    trial_type *rolls = layout_trials_add(trials, sample, LAYOUT_ROLLS, selection, penalty);
    if (rolls == NULL) {
        return;
    }
    rolls->penalty = penalty; /* an unknown word is reported, and is no reason to read otherwise */
    rolls->layout.is_watched =
        arena_allocate(&trials->sheet->sample_memory, sample->data.width, sizeof(bool));
    /* The 19 of a last line "Heads,19" must not be passed over, or it would count as one head. */
    for (size_t i = 0; i < selection.count && selection.columns[i] + 1 < sample->data.width; i++) {
        size_t next = selection.columns[i] + 1;
        const column_profile_type *profile = &sample->profiles[next];
        rolls->layout.is_watched[next] = cell_at(sample->data.header, next).kind == CELL_EMPTY &&
                                         !profile->is_label && profile->words == 0 &&
                                         2 * profile->numbers <= profile[-1].words;
    }
}

/* "Heads: 12, Tails: 8" is a tally along the line. */
static void add_pairs(layout_trials_type *trials, const sample_profile_type *sample,
                      selection_type words) {
    selection_type pairs = layout_trials_selection(trials, words.count + 1);
    pairs.columns[pairs.count++] = words.columns[0];
    pairs.stride = 2;
    for (size_t i = 0; i < words.count; i++) {
        size_t counts = words.columns[0] + i * pairs.stride + 1;
        if (counts != words.columns[i] + 1 || counts == sample->data.width ||
            !is_mostly_numbers(&sample->profiles[counts])) {
            return;
        }
        pairs.columns[pairs.count++] = counts;
    }
    if (words.count > 1 && sample->data.header == NULL) {
        layout_trials_add(trials, sample, LAYOUT_TALLY, pairs, 0);
    }
}

/* The columns that hold single faces, or else those that are headed as results. */
static selection_type narrow(const layout_trials_type *trials, const sample_profile_type *sample,
                             selection_type all, bool to_faces) {
    selection_type part = layout_trials_selection(trials, all.count);
    for (size_t i = 0; i < all.count; i++) {
        const column_profile_type *profile = &sample->profiles[all.columns[i]];
        if (to_faces ? 2 * profile->faces > profile->words : profile->meaning != HEADING_UNKNOWN) {
            part.columns[part.count++] = all.columns[i];
        }
    }
    return part;
}

/* True if a column could hold the faces of die number `die`. */
static bool may_be_die(const expression_type *expression, const column_profile_type *profile,
                       int die) {
    uint32_t draw = 0;
    return die < expression_fixed_dice(expression) &&
           term_find_face(expression_term_of_die(expression, die), profile->highest, &draw);
}

/* In "Die 1, Die 2, Rained", the yes and no are about something else. That is so if their heading
 * says nothing of results, and the sheet has a column for each die, or results as 1s and 0s. */
static bool is_other_question(const file_options_type *options, const sample_profile_type *sample,
                              size_t words) {
    if (options->distribution->labels.kind != RESULT_TEST || options->expression->has_given ||
        sample->profiles[words].meaning != HEADING_UNKNOWN) {
        return false;
    }
    int dice = 0;
    for (size_t c = 0; c < sample->data.width; c++) {
        const column_profile_type *profile = &sample->profiles[c];
        if (profile->meaning >= HEADING_TOTAL || profile->is_label || !is_mostly_numbers(profile)) {
            continue;
        }
        if (profile->meaning == HEADING_RESULT && profile->results == profile->numbers) {
            return true;
        }
        if (!counts_rows(sample, profile) && may_be_die(options->expression, profile, dice)) {
            dice++;
        }
    }
    return dice > 0 && dice == expression_fixed_dice(options->expression);
}

void layout_trials_add_words(layout_trials_type *trials, const sample_profile_type *sample) {
    const file_options_type *options = trials->options;
    selection_type all = select_words(trials, sample);
    if (all.count == 0 || is_other_question(options, sample, all.columns[0])) {
        return;
    }
    add_pairs(trials, sample, all);
    size_t penalty = doubt_rolls(trials, sample, all.columns[0]);
    selection_type faces = narrow(trials, sample, all, true);
    bool is_one_roll =
        faces.count > 1 && result_words_in_a_roll(options->expression) == (int)faces.count;
    if (options->layout == LAYOUT_SUM || (is_one_roll && options->layout == LAYOUT_UNKNOWN)) {
        layout_trials_add(trials, sample, LAYOUT_SUM, faces, penalty);
        return;
    }
    add_rolls(trials, sample, all, penalty);
    /* In "Call, Result", the user must say whether both are meant. */
    selection_type named = narrow(trials, sample, all, false);
    if (named.count < all.count) {
        add_rolls(trials, sample, named, penalty);
    }
}
