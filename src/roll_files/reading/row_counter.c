#include "boxcars/roll_files/reading/row_counter.h"

#include "boxcars/support/number.h"

#include <inttypes.h>

/* After a bad value it reads on a while, to see what kind of trouble the file is in. */
enum { ROWS_AFTER_A_FAULT = 100000, ROWS_BETWEEN_UPDATES = 1024 };

static bool add_rolls(counting_type *counting, known_roll_type roll, uint64_t times) {
    if (times > TALLY_MOST_ROLLS - counting->pool.tally->rolls) {
        return problem_input(counting->problem, "%s has too many rolls. The most is %s in all.",
                             counting->sheet->name, number_grouped(TALLY_MOST_ROLLS).text);
    }
    tally_add(counting->pool.tally, roll.total_row, times);
    tally_add(&counting->tally, roll.total_row, times);
    if (roll.group != NULL) {
        tally_add(&roll.group->tally, roll.total_row, times);
    }
    return true;
}

static bool count_rolls(void *context, size_t column, size_t total_row, uint64_t times) {
    counting_type *counting = context;
    known_roll_type roll = {total_row, file_split_group(&counting->split, counting->row, column)};
    if (counting->row_roll_count < KNOWN_LINES_MOST_CELLS) {
        counting->row_rolls[counting->row_roll_count] = roll;
    }
    counting->row_roll_count++;
    return add_rolls(counting, roll, times);
}

static void list_skipped(file_counts_type *counts, refusal_type refusal) {
    uint64_t line = refusal.row->line;
    if (counts->skipped_values++ < FILE_COUNTS_MOST_EXAMPLES) {
        text_add(&counts->skipped_examples, "%sline %" PRIu64 " (\"%s\")",
                 counts->skipped_values > 1 ? ", " : "", line,
                 text_excerpt(cell_at(refusal.row, refusal.column).text).text);
    }
    size_t count = counts->skipped_line_count;
    if (count < FILE_COUNTS_MOST_SKIPS_LISTED &&
        (count == 0 || counts->skipped_lines[count - 1] != line)) {
        counts->skipped_lines[counts->skipped_line_count++] = line;
    }
}

static bool refuse_value(void *context, refusal_type refusal) {
    counting_type *counting = context;
    if (counting->bad.count == 0) {
        bad_values_describe(refusal, &counting->layout, counting->options, &counting->first_fault);
        if (refusal.fault == FAULT_SUMMARY) {
            text_add(&counting->first_fault, "%s",
                     summary_rows_explain(&counting->above, refusal.row).text);
        }
    }
    bad_values_add(&counting->bad, refusal, counting->options);
    if (counting->options->skips_bad) {
        list_skipped(counting->counts, refusal);
    }
    /* A whole row that is refused is no group's loss, and a tally's result is no one column's. */
    bool has_group = refusal.fault < FAULT_OTHER_DICE &&
                     !(counting->split.kind == SPLIT_BY_COLUMN &&
                       counting->layout.kind == LAYOUT_TALLY && refusal.fault == FAULT_RESULT);
    roll_group_type *group =
        has_group ? file_split_group(&counting->split, counting->row, refusal.column) : NULL;
    if (group != NULL) {
        verdict_add_skipped(&group->skipped, refusal.skipped);
    }
    return true;
}

static void account_for(counting_type *counting, const row_type *row, line_kind kind) {
    line_account_add(&counting->sheet->account, kind, row->line, row->line_count);
    if (kind == LINE_ROLLS || kind == LINE_SKIPPED || kind == LINE_FILTERED) {
        counting->place.next_line = row->line + row->line_count;
    }
}

static void doubt(counting_type *counting, const row_type *row, doubt_kind kind) {
    if (kind < DOUBT_KINDS && counting->counts->doubted_lines[kind] == 0) {
        counting->counts->doubted_lines[kind] = row->line;
    }
}

static bool refuse_row(counting_type *counting, refusal_type refusal) {
    account_for(counting, refusal.row, LINE_SKIPPED);
    return refuse_value(counting, refusal);
}

static bool count_row(counting_type *counting, const row_type *row) {
    listener_type listener = {count_rolls, refuse_value, .context = counting};
    counting->row = row;
    counting->row_roll_count = 0;
    bool goes_on = layout_read_row(&counting->layout, counting->options, row, &listener);
    /* A class sheet has a row for each group, even before it has any rolls. */
    bool is_group = counting->layout.is_class_sheet ||
                    (counting->layout.kind == LAYOUT_WIDE && listener.values > 0);
    if (is_group) {
        file_split_group(&counting->split, row, 0);
    }
    if (listener.values + listener.refusals > 0) {
        summary_rows_add(&counting->above, row);
    }
    if (listener.values > 0) {
        doubt(counting, row, row_place_doubt(&counting->place, row));
    }
    claim_kind claim = summary_label_of_row(row).claim;
    counting->above.names |= 1U << claim;
    /* Good rolls with no label such as Min mean the same wherever they stand. */
    if (row == &counting->sheet->row && row->line_count == 1 &&
        counting->layout.kind <= LAYOUT_SUM && listener.values > 0 && listener.refusals == 0 &&
        claim == CLAIM_NONE && counting->row_roll_count <= KNOWN_LINES_MOST_CELLS) {
        known_lines_add(counting->known, &counting->sheet->lines.line, row, counting->row_rolls,
                        counting->row_roll_count);
    }
    account_for(counting, row,
                listener.values > 0 || is_group ? LINE_ROLLS
                : listener.refusals > 0         ? LINE_SKIPPED
                                                : LINE_NO_ROLL);
    return goes_on;
}

static bool take_as(counting_type *counting, const row_type *row, row_kind kind) {
    if (kind == ROW_UNTRUE) {
        return refuse_row(counting,
                          (refusal_type){FAULT_SUMMARY, row, summary_label_of_row(row).column,
                                         .skipped = {.rolls = 1}});
    }
    if (kind == ROW_SUMMARY || kind == ROW_SUMMARY_IF_LAST) {
        account_for(counting, row, LINE_SUMMARY);
        counting->above.follows_summary = true;
        return true;
    }
    if (kind == ROW_FOOTER_IF_LAST) {
        account_for(counting, row, LINE_FOOTER);
        return true;
    }
    if (kind == ROW_DOUBTED) {
        doubt(counting, row, DOUBT_SUMMARY);
    }
    return count_row(counting, row);
}

/* False if there is no room for it. */
static bool keep_waiting(waiting_type *waiting, const row_type *row, row_kind kind) {
    if (waiting->count == ROW_COUNTER_MOST_WAITING) {
        return false;
    }
    waiting->kinds[waiting->count] = kind;
    waiting->rows[waiting->count++] = cell_copy_row(row, &waiting->memory);
    return true;
}

static bool settle_waiting(counting_type *counting, bool were_last) {
    waiting_type *waiting = &counting->perhaps_last;
    bool goes_on = true;
    for (size_t i = 0; i < waiting->count && goes_on; i++) {
        goes_on = take_as(counting, &waiting->rows[i], were_last ? waiting->kinds[i] : ROW_DATA);
    }
    waiting->count = 0;
    arena_free(&waiting->memory);
    return goes_on;
}

static bool take_row(counting_type *counting, const row_type *row) {
    row_kind kind = summary_rows_judge(&counting->above, row);
    if ((kind == ROW_DATA || kind == ROW_DOUBTED) &&
        row_place_may_be_footer(&counting->place, row,
                                counting->above.follows_summary ||
                                    counting->perhaps_last.count > 0)) {
        kind = ROW_FOOTER_IF_LAST;
    }
    if (kind == ROW_ABOVE_DATA || kind == ROW_SUMMARY_IF_LAST || kind == ROW_FOOTER_IF_LAST) {
        if (keep_waiting(kind == ROW_ABOVE_DATA ? &counting->above_data : &counting->perhaps_last,
                         row, kind)) {
            return true;
        }
        kind = ROW_DATA;
    }
    if (counting->perhaps_last.count == 0) {
        return take_as(counting, row, kind);
    }
    /* The rows that waited are summaries only if this is one. Otherwise it may yet add them up. */
    return settle_waiting(counting, kind == ROW_SUMMARY) && take_row(counting, row);
}

/* Many a pupil is called Max, and few tables give a maximum and no other statistic. */
static bool end_table(counting_type *counting) {
    waiting_type *waiting = &counting->perhaps_last;
    if (waiting->count == 1 && !counting->place.is_numbered &&
        text_is_same(waiting->rows[0].cells[0].text, "max")) {
        waiting->kinds[0] = ROW_DOUBTED;
    }
    return settle_waiting(counting, true);
}

static bool finish_rows(counting_type *counting) {
    bool goes_on = end_table(counting);
    counting->above.is_at_end = true;
    for (size_t i = 0; i < counting->above_data.count && goes_on; i++) {
        const row_type *row = &counting->above_data.rows[i];
        goes_on = take_as(counting, row, summary_rows_judge(&counting->above, row));
    }
    return goes_on;
}

/* NULL if the next line has to be parsed. */
static known_line_type *take_known_line(counting_type *counting) {
    const text_type *line = counting->perhaps_last.count == 0
                                ? sheet_peek_line(counting->sheet, counting->problem)
                                : NULL;
    known_line_type *known = line != NULL ? known_lines_find(counting->known, line) : NULL;
    if (known != NULL) {
        sheet_drop_line(counting->sheet);
    }
    return known;
}

static bool count_known_line(counting_type *counting, known_line_type *known) {
    row_type row = {counting->sheet->lines.number, 1, known->cells, known->cell_count};
    summary_rows_add(&counting->above, &row);
    account_for(counting, &row, LINE_ROLLS);
    counting->place.follows_odd_title = false;
    bool goes_on = true;
    for (size_t i = 0; i < known->roll_count && goes_on; i++) {
        goes_on = add_rolls(counting, known->rolls[i], 1);
    }
    return goes_on;
}

static bool classify_row(counting_type *counting, const row_type *row) {
    line_kind kind = data_rows_classify(&counting->layout.data, row);
    kind = kind == LINE_ROLLS && row_place_is_header(&counting->place, row) ? LINE_HEADING : kind;
    refusal_type refusal;
    if (row_place_refuse(&counting->place, row, kind, &refusal)) {
        return end_table(counting) && refuse_row(counting, refusal);
    }
    if (kind == LINE_ROLLS) {
        return take_row(counting, row);
    }
    account_for(counting, row, kind);
    /* A repeated heading ends a table, as the end of the file does. */
    return kind != LINE_HEADING || end_table(counting);
}

bool row_counter_read(counting_type *counting) {
    sheet_type *sheet = counting->sheet;
    uint64_t after_fault = 0;
    for (uint64_t rows = 0; after_fault < ROWS_AFTER_A_FAULT; rows++) {
        const row_type *row = NULL;
        known_line_type *known = take_known_line(counting);
        read_kind result = known != NULL ? READ_ONE : sheet_next(sheet, &row, counting->problem);
        if (result != READ_ONE) {
            return result == READ_DONE && finish_rows(counting);
        }
        if (rows % ROWS_BETWEEN_UPDATES == 0) {
            progress_update(sheet->lines.progress, (double)sheet->lines.bytes_read,
                            (double)sheet->size);
        }
        /* One row can be slow: a summary is checked against every total. */
        bool goes_on = known != NULL ? count_known_line(counting, known)
                                     : lines_may_go_on(&sheet->lines, counting->problem) &&
                                           classify_row(counting, row);
        if (!goes_on) {
            return false;
        }
        after_fault += counting->bad.count > 0 && !counting->options->skips_bad;
    }
    return true;
}
