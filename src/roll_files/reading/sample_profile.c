#include "boxcars/roll_files/reading/sample_profile.h"

#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/roll_files/reading/summary_label.h"
#include "boxcars/roll_files/reading/word_search.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_LISTED = 12, FEWEST_SIDES = 10 };

static bool refuse_column(const sheet_type *sheet, const data_rows_type *data, const char *name,
                          problem_type *problem) {
    text_type names = {0};
    size_t count = data->header == NULL ? 0 : SMALLER(data->header->count, MOST_NAMES_LISTED);
    for (size_t c = 0; c < count; c++) {
        text_add(&names, "%s\"%s\"", c == 0 ? ", or one of " : ", ",
                 data_rows_column_name(data, c).text);
    }
    char *list = text_take(&names);
    problem_input(problem, "%s has no column \"%s\". Give a number from 1 to %zu%s.", sheet->name,
                  text_excerpt(name).text, data->width, list);
    free(list);
    return false;
}

static bool find_column(const sheet_type *sheet, const data_rows_type *data, const char *name,
                        size_t *column, problem_type *problem) {
    cell_type number = cell_read(name, false);
    if (number.kind == CELL_WHOLE && number.value >= 1 && (uint64_t)number.value <= data->width) {
        *column = (size_t)number.value - 1;
        return true;
    }
    size_t found = 0;
    /* Letter case is ignored only if it must be, since two headings may differ in nothing else. */
    for (int ignores_case = 0; ignores_case <= 1 && found == 0 && data->header != NULL;
         ignores_case++) {
        for (size_t c = 0; c < data->header->count; c++) {
            const char *heading = data->header->cells[c].text;
            if (ignores_case ? text_is_same(heading, name) : strcmp(heading, name) == 0) {
                *column = c;
                found++;
            }
        }
    }
    if (found > 1) {
        return problem_input(problem,
                             "%s has %zu columns called \"%s\". Give a number from 1 to %zu.",
                             sheet->name, found, text_excerpt(name).text, data->width);
    }
    return found == 1 || refuse_column(sheet, data, name, problem);
}

static bool apply_options(sample_profile_type *sample, sheet_type *sheet,
                          const file_options_type *options, problem_type *problem) {
    arena_type *arena = &sheet->sample_memory;
    data_rows_type *data = &sample->data;
    sample->chosen = arena_allocate(arena, options->columns.count, sizeof(size_t));
    for (size_t i = 0; i < options->columns.count; i++) {
        size_t *column = &sample->chosen[sample->chosen_count++];
        if (!find_column(sheet, data, options->columns.items[i], column, problem)) {
            return false;
        }
        for (const size_t *earlier = sample->chosen; earlier < column; earlier++) {
            if (*earlier == *column) {
                return problem_input(problem,
                                     "Column \"%s\" is named twice. Name each column once.",
                                     text_excerpt(options->columns.items[i]).text);
            }
        }
    }
    data->filters = arena_allocate(arena, options->filters.count, sizeof(filter_type));
    for (size_t i = 0; i < options->filters.count; i++) {
        filter_type *filter = &data->filters[data->filter_count++];
        char *name = arena_copy_text(arena, options->filters.items[i]);
        char *equals = name + strcspn(name, "=");
        filter->value = cell_read(text_trim(equals + (*equals == '=')), false);
        *equals = '\0';
        if (!find_column(sheet, data, text_trim(name), &filter->column, problem)) {
            return false;
        }
        sample->profiles[filter->column].is_label = true;
    }
    if (options->by != NULL) {
        if (!find_column(sheet, data, options->by, &sample->by_column, problem)) {
            return false;
        }
        sample->profiles[sample->by_column].is_label = true;
    }
    return true;
}

static void gather_rows(sample_profile_type *sample, const sheet_type *sheet,
                        const data_rows_type *data, bool as_wide) {
    for (size_t r = 0; r < sheet->sample_count; r++) {
        summary_label_type label = summary_label_of_row(&sheet->sample[r]);
        /* With no rows above it to add up, a row called "Total" is the counts themselves. */
        bool is_data =
            !label.is_plain || (as_wide && label.claim <= CLAIM_TOTAL && sample->row_count == 0);
        if (is_data && data_rows_classify(data, &sheet->sample[r]) == LINE_ROLLS) {
            sample->rows[sample->row_count++] = &sheet->sample[r];
        }
    }
}

/* True if the other column never goes beyond this one, upwards or else downwards. */
static bool stays_within(const sample_profile_type *sample, size_t other, size_t column,
                         bool is_highest) {
    for (size_t r = 0; r < sample->row_count; r++) {
        cell_type own = cell_at(sample->rows[r], column);
        cell_type cell = cell_at(sample->rows[r], other);
        if (own.kind == CELL_WHOLE && cell.kind == CELL_WHOLE &&
            (is_highest ? cell.value > own.value : cell.value < own.value)) {
            return false;
        }
    }
    return true;
}

/* A column headed Min or Max is a pupil's, unless in every row it is that of some other columns. */
static bool repeats_an_extreme(const sample_profile_type *sample, size_t column) {
    claim_kind claim = summary_label_read(cell_at(sample->data.header, column).text).claim;
    if (claim != CLAIM_LOWEST && claim != CLAIM_HIGHEST) {
        return false;
    }
    bool *is_matched = memory_allocate(sample->row_count + 1, sizeof(bool));
    for (size_t other = 0; other < sample->data.width; other++) {
        if (other == column || !stays_within(sample, other, column, claim == CLAIM_HIGHEST)) {
            continue;
        }
        for (size_t r = 0; r < sample->row_count; r++) {
            cell_type own = cell_at(sample->rows[r], column);
            cell_type cell = cell_at(sample->rows[r], other);
            is_matched[r] |=
                own.kind != CELL_WHOLE || (cell.kind == CELL_WHOLE && cell.value == own.value);
        }
    }
    bool repeats = memchr(is_matched, false, sample->row_count) == NULL;
    free(is_matched);
    return repeats;
}

static bool is_spoken_for(const sample_profile_type *sample, size_t column) {
    bool is_named = false;
    for (size_t i = 0; i < sample->data.filter_count; i++) {
        is_named = is_named || sample->data.filters[i].column == column;
    }
    for (size_t i = 0; i < sample->chosen_count; i++) {
        is_named = is_named || sample->chosen[i] == column;
    }
    return is_named;
}

static bool has_other_numbers(const sample_profile_type *sample, size_t column) {
    for (size_t c = 0; c < sample->data.width; c++) {
        const column_profile_type *profile = &sample->profiles[c];
        if (c != column && profile->numbers > profile->others && profile->meaning < HEADING_LABEL &&
            profile->steps + 1 < profile->numbers) {
            return true;
        }
    }
    return false;
}

/* "D1, D2, D3" only numbers the dice, and "Die" may head rolls: so every one must be a real die. */
static bool names_dice(const sample_profile_type *sample, size_t column) {
    const char *heading = cell_at(sample->data.header, column).text;
    bool takes_sides = sample->profiles[column].may_number_dice &&
                       (sample->row_count >= FEWEST_SIDES || !heading_names_one_die(heading));
    size_t count = 0;
    for (size_t r = 0; r < sample->row_count; r++) {
        cell_type cell = cell_at(sample->rows[r], column);
        named_dice_type named;
        if (named_dice_in_cell(cell, &named)) {
            bool is_real = named.sides == named_dice_usual_sides(named.sides);
            if (cell.kind == CELL_WHOLE ? !takes_sides || !is_real : named.sides < 2) {
                return false;
            }
            count += is_real && strchr(cell.text, '=') == NULL;
        }
    }
    return 2 * count > sample->row_count && heading_meaning(heading) != HEADING_LABEL;
}

/* A tally names each word once, or once for each group. Real rolls soon give one twice running. */
static void profile_words(sample_profile_type *sample, size_t column) {
    column_profile_type *profile = &sample->profiles[column];
    int64_t *values = memory_allocate(sample->row_count + 1, sizeof *values);
    size_t turn = 0;
    bool has_neighbours = false;
    profile->takes_turns = true;
    for (size_t r = 0; r < sample->row_count; r++) {
        cell_type cell = cell_at(sample->rows[r], column);
        if (cell.kind == CELL_WORD) {
            size_t place = profile->words++;
            values[place] = cell.value;
            profile->faces += cell.word >= 0;
            has_neighbours |= place > 0 && cell.value == values[place - 1];
            turn = turn == 0 && cell.value == values[0] ? place : turn;
            profile->takes_turns &= turn == 0 || cell.value == values[place - turn];
        }
    }
    profile->takes_turns &= !has_neighbours && (turn > 0 || !profile->has_repeats);
    profile->has_repeats = profile->words > 0 ? has_neighbours : profile->has_repeats;
    free(values);
}

static void profile_column(sample_profile_type *sample, size_t column,
                           const file_options_type *options) {
    column_profile_type *profile = &sample->profiles[column];
    profile->meaning = heading_meaning(cell_at(sample->data.header, column).text);
    if (repeats_an_extreme(sample, column)) {
        profile->meaning = HEADING_DERIVED;
    }
    profile->is_patterned = true;
    size_t falls = 0;
    int64_t first = 0;
    int64_t previous = 0;
    for (size_t r = 0; r < sample->row_count; r++) {
        cell_type cell = cell_at(sample->rows[r], column);
        size_t total_row = 0;
        profile->others += cell.kind == CELL_TEXT || cell.kind == CELL_DECIMAL;
        profile->decimals += cell.kind == CELL_DECIMAL;
        if (!cell_has_value(cell)) {
            continue;
        }
        /* The values of words are in no order, and some lie too low to step down from. */
        int64_t value = cell.kind == CELL_WHOLE ? cell.value : 0;
        if (profile->numbers++ == 0) {
            first = value;
        } else {
            profile->steps += value - 1 == previous;
            falls += previous - 1 == value;
            profile->has_risen |= value > previous;
            profile->has_fallen |= value < previous;
            profile->is_patterned = profile->is_patterned &&
                                    (value >= previous || value == first) &&
                                    (value == first || value - 1 <= previous);
        }
        profile->highest = profile->numbers == 1 ? value : LARGER(profile->highest, value);
        previous = value;
        profile->results += result_words_find_row(options->distribution, cell, &total_row);
        for (size_t earlier = 0; earlier < r && !profile->has_repeats; earlier++) {
            cell_type other = cell_at(sample->rows[earlier], column);
            profile->has_repeats = other.kind == cell.kind && other.value == cell.value;
        }
    }
    profile->steps = LARGER(profile->steps, falls);
    size_t totals = options->distribution->length;
    profile->lists_every_total =
        profile->results == totals && profile->numbers == totals && !profile->has_repeats;
    if (sample->data.has_words) {
        profile_words(sample, column);
    } else {
        /* Any run of 1s and 2s looks like counting that starts again. */
        profile->is_patterned &= totals > 2 || !profile->has_fallen;
    }
}

bool sample_profile_make(sample_profile_type *sample, sheet_type *sheet,
                         const file_options_type *options, header_kind header,
                         problem_type *problem) {
    bool as_wide = header != HEADER_OF_WORDS;
    arena_type *arena = &sheet->sample_memory;
    *sample = (sample_profile_type){.by_column = NO_COLUMN, .dice_column = NO_COLUMN};
    sample->data = sheet->words.expression != NULL ? word_search_find(sheet, header)
                                                   : data_search_find(sheet, header);
    sample->profiles = arena_allocate(arena, sample->data.width, sizeof(column_profile_type));
    sample->rows = arena_allocate(arena, sheet->sample_count, sizeof(const row_type *));
    data_rows_type unfiltered = sample->data;
    if (!apply_options(sample, sheet, options, problem)) {
        return false;
    }
    gather_rows(sample, sheet, &sample->data, as_wide);
    if (sample->row_count == 0) {
        gather_rows(sample, sheet, &unfiltered, as_wide);
    }
    for (size_t column = 0; column < sample->data.width && !as_wide && !sheet_is_cancelled(sheet);
         column++) {
        profile_column(sample, column, options);
    }
    for (size_t column = 0; column < sample->data.width && sample->dice_column == NO_COLUMN &&
                            !sheet_is_cancelled(sheet);
         column++) {
        sample->profiles[column].may_number_dice =
            heading_may_name_dice(cell_at(sample->data.header, column).text) &&
            has_other_numbers(sample, column);
        if (!is_spoken_for(sample, column) && names_dice(sample, column)) {
            sample->dice_column = column;
            sample->profiles[column].is_label = true;
        }
    }
    return true;
}
