#include "boxcars/roll_files/reading/file_counts.h"

#include "boxcars/roll_files/reading/advice.h"
#include "boxcars/roll_files/reading/layout_choice.h"
#include "boxcars/roll_files/reading/layout_description.h"
#include "boxcars/roll_files/reading/row_counter.h"
#include "boxcars/roll_files/reading/running_counts.h"
#include "boxcars/roll_files/reading/separator.h"
#include "boxcars/support/number.h"

#include <stdlib.h>

static void describe(file_counts_type *counts, const layout_type *layout,
                     const expression_type *dice) {
    counts->layout = layout->kind;
    counts->description = arena_keep(&counts->memory, layout_description_write(layout, dice));
    counts->columns = layout_description_columns(layout, &counts->memory);
}

/* So that the groups add up to the whole, if another file is split. */
static void add_as_one_group(counting_type *counting) {
    roll_group_type *group = roll_groups_add(counting->pool.groups, counting->sheet->name);
    if (group == NULL) {
        return;
    }
    for (size_t row = 0; row < counting->tally.length; row++) {
        tally_add(&group->tally, row, tally_count(&counting->tally, row));
    }
    group->skipped = counting->bad.skipped;
}

static bool check_options_were_met(const counting_type *counting) {
    const file_options_type *options = counting->options;
    const sheet_type *sheet = counting->sheet;
    if (options->by != NULL && counting->pool.groups->is_overfull) {
        return problem_input(
            counting->problem,
            "Column \"%s\" of %s has too many different values for --by. The most is %s.",
            text_excerpt(options->by).text, sheet->name,
            number_grouped(roll_groups_most(counting->pool.groups)).text);
    }
    return options->filters.count == 0 || sheet->account.counts[LINE_ROLLS] > 0 ||
           line_account_sum(&sheet->account, LINE_SKIPPED, LINE_FILTERED) > 0 ||
           problem_input(counting->problem, "No row of %s has %s. Check the spelling of --where.",
                         sheet->name, text_excerpt(options->filters.items[0]).text);
}

static bool check_rows_are_separate(const counting_type *counting) {
    running_counts_type running = running_counts_find(counting->sheet, &counting->layout);
    counting->counts->doubted_lines[DOUBT_RUNNING] = running.last != NULL ? running.last->line : 0;
    return !running.is_beyond_luck || counting->options->layout == LAYOUT_WIDE ||
           running_counts_refuse(counting->sheet, &counting->layout, running.last,
                                 counting->problem);
}

static bool count_sheet(counting_type *counting) {
    file_counts_type *counts = counting->counts;
    const file_options_type *options = counting->options;
    describe(counts, &counting->layout, options->expression);
    counts->unread_columns =
        layout_description_unread(&counting->layout, counting->sheet, &counts->memory);
    counting->split =
        file_split_start(counting->sheet, &counting->layout, options, counting->pool.groups);
    counting->above = summary_rows_start(&counting->layout, options, &counting->tally,
                                         &counting->sheet->sample_memory);
    counting->place = row_place_start(counting->sheet, &counting->layout, options);
    counting->known = arena_allocate(&counting->sheet->sample_memory, 1, sizeof *counting->known);
    if (counting->sheet->separator != SEPARATOR_LOOSE &&
        !layout_heeds_column(&counting->layout, 0)) {
        counting->known->separator = counting->sheet->separator;
    }
    counts->skipped_lines = arena_allocate(
        &counts->memory, options->skips_bad ? FILE_COUNTS_MOST_SKIPS_LISTED : 0, sizeof(uint64_t));
    bool is_read = row_counter_read(counting);
    if (counting->split.kind == SPLIT_NONE && options->is_one_of_many) {
        add_as_one_group(counting);
    }
    diagnosis_type diagnosis = {counting->sheet, options,          &counting->layout,
                                &counting->bad,  &counting->tally, counting->above.is_at_end};
    /* A bad value comes first, even if the reading then failed on a later line. */
    if (counting->bad.count > 0 && !options->skips_bad) {
        return advice_refuse(&diagnosis, counting->first_fault.bytes, counting->problem);
    }
    if (counting->bad.count > 0) {
        advice_add(&diagnosis, &counts->advice);
    }
    return is_read && check_options_were_met(counting);
}

void file_counts_start_log(file_counts_type *counts) {
    describe(counts, &(layout_type){.columns = (size_t[]){0}, .column_count = 1}, NULL);
}

void file_counts_start_class_sheet(file_counts_type *counts, const expression_type *expression,
                                   const distribution_type *distribution) {
    describe(counts, &(layout_type){LAYOUT_WIDE, .is_class_sheet = true}, expression);
    for (size_t row = 0; row < distribution->length; row++) {
        char *result = result_words_spell(distribution, distribution->totals[row]);
        arena_add_text(&counts->memory, &counts->columns, result);
        free(result);
    }
}

bool file_counts_read(sheet_type *sheet, const file_options_type *options, pool_type pool,
                      file_counts_type *counts, problem_type *problem) {
    counting_type counting = {sheet, options, pool, counts, .problem = problem};
    tally_init(&counting.tally, pool.tally->length, false);
    bool is_read = false;
    if (sheet->sample_count == 0) {
        /* A file that names its dice is a log that is still waiting for its first roll. */
        file_counts_start_log(counts);
        is_read = sheet->dice != NULL ||
                  problem_input(problem, "%s is empty: it has no rolls in it.", sheet->name);
    } else {
        is_read = layout_choice_make(sheet, options, &counting.layout, problem) &&
                  count_sheet(&counting) && check_rows_are_separate(&counting);
    }
    counts->rolls = counting.tally.rolls;
    counts->skipped = counting.bad.skipped;
    counts->account = sheet->account;
    counts->doubted_lines[DOUBT_QUOTED] = sheet->quoted_line;
    tally_free(&counting.tally);
    arena_free(&counting.above_data.memory);
    arena_free(&counting.perhaps_last.memory);
    free(counting.first_fault.bytes);
    return lines_may_go_on(&sheet->lines, problem) && is_read;
}

void file_counts_free(file_counts_type *counts) {
    free(counts->skipped_examples.bytes);
    free(counts->advice.bytes);
    arena_free(&counts->memory);
}
