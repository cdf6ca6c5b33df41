#include "boxcars/roll_files/reading/remedies.h"

#include "boxcars/core/statistics/fitting_dice.h"
#include "boxcars/roll_files/reading/candidates.h"
#include "boxcars/roll_files/reading/count_headings.h"
#include "boxcars/roll_files/reading/header_search.h"
#include "boxcars/roll_files/reading/layout_choice.h"
#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TABLES = 3, MOST_COLUMNS_SPELLED = 4, FEWEST_TOSSES = 8 };

typedef struct {
    remedies_type *remedies;
    sheet_type *sheet;
    const remedy_type *tried;
    const file_counts_type *failed;
    arena_type *memory;
    size_t mentions;   /* how many results the headings speak of */
    remedy_type spare; /* takes the changes for which there is no room */
} list_type;

/* Adds a copy of what was tried, to be changed. */
static remedy_type *add(list_type *list, phrase_type note) {
    remedies_type *remedies = list->remedies;
    remedy_type *remedy =
        remedies->count < REMEDIES_MOST ? &remedies->items[remedies->count++] : &list->spare;
    *remedy = *list->tried;
    remedy->is_one_of_a_pair = false;
    remedy->note = arena_keep(list->memory, text_format("%s%s", list->tried->note, note.text));
    return remedy;
}

static remedy_type *add_lines(list_type *list, const line_ranges_type *lines, phrase_type note) {
    remedy_type *remedy = add(list, note);
    remedy->reading.options.lines = arena_keep(list->memory, line_ranges_text(lines));
    return remedy;
}

/* The lines of the data that was tried. */
static line_ranges_type lines_of_data(const list_type *list) {
    line_ranges_type lines = list->sheet->pass.chosen;
    line_ranges_remove(&lines, 1, list->failed->survey->table->first_line - 1);
    return lines;
}

static void add_without_rows(list_type *list) {
    const line_ranges_type *rows = &list->failed->doubt.rows;
    line_ranges_type lines = lines_of_data(list);
    uint64_t count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        bool is_last = rows->items[i].last >= list->sheet->lines.number;
        line_ranges_remove(&lines, rows->items[i].first,
                           is_last ? LINE_RANGES_END : rows->items[i].last);
        count += rows->items[i].last - rows->items[i].first + 1;
    }
    bool has_words = list->sheet->pass.results.words.expression != NULL &&
                     !layout_has_counts(list->failed->layout);
    /* Many bad rows are not remarks: they are rolls that have been misunderstood. */
    bool are_few = list->failed->doubt.kind != DOUBT_VALUES ||
                   (count > 2 && has_words ? 4 * count : 2 * count - 1) <=
                       list->failed->account.counts[LINE_ROLLS];
    if (count > 0 && are_few && !rows->is_overfull && !lines.is_overfull && lines.count > 0) {
        add_lines(list, &lines, text_phrase(", without %s", line_ranges_words(rows).text));
    }
}

static size_t count_texts(const row_type *row) {
    size_t count = 0;
    for (size_t c = 0; c < row->count; c++) {
        count += row->cells[c].kind == CELL_TEXT ? 1 : 0;
    }
    return count;
}

/* True for the title or header of another table, in the middle of the sample. */
static bool starts_a_table(const file_table_type *table, const row_type *row) {
    bool is_after_gap = row->line > row[-1].line + row[-1].line_count;
    if (header_search_count_values(&row[-1]) == 0 || row[-1].line < table->first_line) {
        return false;
    }
    bool has_heading_again = row->cells[0].kind == CELL_TEXT &&
                             text_is_same(row->cells[0].text, file_table_heading(table, 0));
    if (has_heading_again || file_table_classify(table, row) == LINE_HEADING ||
        (is_after_gap && count_texts(row) > count_texts(row + 1))) {
        return true;
    }
    return header_search_count_values(row) == 0 && count_texts(row) > 0 &&
           (is_after_gap || row->count == 1 || count_texts(row) > count_texts(row + 1) + 1 ||
            heading_meaning(row->cells[row->count - 1].text) != HEADING_UNKNOWN);
}

/* Lists the first line of each table, and returns how many there are. `*differ` becomes true if one
 * has a header of its own. */
static size_t find_tables(const list_type *list, uint64_t *starts, bool *differ) {
    const sheet_pass_type *pass = &list->sheet->pass;
    const file_table_type *table = list->failed->survey->table;
    size_t count = 0;
    starts[count++] = table->first_line;
    for (size_t r = 1; r + 1 < pass->sample_count && count <= MOST_TABLES; r++) {
        const row_type *row = &pass->sample[r];
        if (starts_a_table(table, row)) {
            const row_type *header = count_texts(row + 1) > 1 && row->count == 1 ? row + 1 : row;
            starts[count++] = row->line;
            *differ = *differ || named_dice_are_in(row->cells[row->count - 1].text) ||
                      (header_search_counts_up(row, 3) &&
                       row->cells[row->count - 1].value !=
                           cell_at(table->header, row->count - 1).value) ||
                      (count_texts(header) > 1 && pass->separator != ' ' &&
                       file_table_classify(table, header) != LINE_HEADING);
        }
    }
    if (count == 1 && pass->other_dice != NULL) {
        starts[count++] = pass->other_dice_line;
        *differ = true;
    }
    return count;
}

static void add_rows(list_type *list) {
    const doubt_type *doubt = &list->failed->doubt;
    uint64_t starts[MOST_TABLES + 1];
    bool differ = false;
    size_t tables = find_tables(list, starts, &differ);

    if (!differ) {
        add_without_rows(list);
    }
    if (doubt->may_be_right && doubt->kind > DOUBT_COLUMNS && !differ) {
        line_ranges_type lines = lines_of_data(list);
        phrase_type note = doubt->rows.count > 0 ? text_phrase(", with %s counted too",
                                                               line_ranges_words(&doubt->rows).text)
                                                 : text_phrase(", in all its tables together");
        add_lines(list, &lines, note)->reading.is_settled[doubt->kind] = true;
    }
    for (size_t i = 0; i < SMALLER(tables, MOST_TABLES) && tables > 1; i++) {
        line_ranges_type lines = list->sheet->pass.chosen;
        line_ranges_remove(&lines, 1, starts[i] - 1);
        line_ranges_remove(&lines, i + 1 < tables ? starts[i + 1] : LINE_RANGES_END + 1,
                           LINE_RANGES_END);
        if (lines.count > 0) {
            add_lines(list, &lines,
                      text_phrase(", in the table that starts on line %" PRIu64, starts[i]));
        }
    }
}

static void add_last_row(list_type *list) {
    const doubt_type *doubt = &list->failed->doubt;
    line_ranges_type lines = {{{doubt->line, doubt->line}}, .count = 1};
    if (doubt->line > 0) {
        add_lines(list, &lines, text_phrase(", on the last line of the counts so far alone"));
    }
    if (doubt->may_be_right) {
        lines = lines_of_data(list);
        add_lines(list, &lines, text_phrase(", with all its rows added up"))
            ->reading.is_settled[DOUBT_RUNNING] = true;
    }
    add_without_rows(list);
}

static void add_to_list(list_type *list, text_list_type *texts, const char *text) {
    text_list_type longer = {0};
    for (size_t i = 0; i < texts->count; i++) {
        arena_add_text(list->memory, &longer, texts->items[i]);
    }
    arena_add_text(list->memory, &longer, text);
    *texts = longer;
}

/* Only the rows that name the dice being checked. */
static void add_filter(list_type *list) {
    const file_table_type *table = list->failed->survey->table;
    text_list_type values = {0};
    for (size_t r = 0; r < table->row_count; r++) {
        cell_type cell = cell_at(table->rows[r], table->dice_column);
        if (cell.kind != CELL_EMPTY && arena_find_text(values, cell.text) == values.count &&
            !named_dice_differ(cell, list->tried->reading.rolled,
                               list->failed->layout == LAYOUT_SUM)) {
            arena_add_text(list->memory, &values, cell.text);
        }
    }
    const char *heading = file_table_heading(table, table->dice_column);
    bool is_plain = heading[0] != '\0' && heading[strspn(heading, TEXT_LETTERS)] == '\0';
    phrase_type name =
        is_plain ? text_phrase("%s", heading) : text_phrase("%zu", table->dice_column + 1);
    if (values.count > 0) {
        remedy_type *remedy =
            add(list, text_phrase(", in the rows for %s", text_excerpt(values.items[0]).text));
        for (size_t i = 0; i < values.count; i++) {
            add_to_list(list, &remedy->reading.options.filters,
                        text_phrase("%s=%s", name.text, values.items[i]).text);
        }
    }
}

static void set_layout(list_type *list, file_options_type *options, const layout_type *layout) {
    options->layout =
        layout->kind == LAYOUT_ROLLS && layout->column_count == 1 ? options->layout : layout->kind;
    options->columns = (text_list_type){0};
    for (size_t i = 0; i < layout->column_count; i++) {
        arena_add_text(list->memory, &options->columns,
                       text_phrase("%zu", layout->columns[i] + 1).text);
    }
}

/* A heading that is no word of the dice may count either result. */
static void add_other_part(list_type *list, const layout_type *layout) {
    cell_type heading = cell_at(layout->table->header, layout->columns[1]);
    if (heading.kind == CELL_TEXT && list->tried->reading.rolled.found == NULL) {
        file_options_type *options = &add(list, (phrase_type){0})->reading.options;
        set_layout(list, options, layout);
        add_to_list(list, &options->meanings,
                    text_phrase("%s=%s", heading.text, layout->results[0].text).text);
    }
}

/* Dropping a column is no cure for a few bad values in it. */
static bool is_no_cure(const file_counts_type *failed, const layout_type *layout) {
    return failed->doubt.kind == DOUBT_VALUES && layout->kind == failed->layout &&
           (failed->bad.count < failed->rolls ||
            layout->column_count == failed->chosen->column_count) &&
           layout->columns[0] >= failed->chosen->columns[0] &&
           layout->columns[0] <= failed->chosen->columns[failed->chosen->column_count - 1];
}

static void add_layouts(list_type *list) {
    candidates_type candidates =
        candidates_list(list->failed->survey, list->tried->reading.options.layout);
    for (const layout_type *layout = candidates.items; layout < candidates.items + candidates.count;
         layout++) {
        if (is_no_cure(list->failed, layout)) {
            continue;
        }
        file_options_type *options = &add(list, (phrase_type){0})->reading.options;
        layout_type unnamed;
        /* A layout alone is shorter to type, if it leads to the same columns. */
        if (layout->column_count > MOST_COLUMNS_SPELLED &&
            layout_choice_make(list->failed->survey, layout->kind, &unnamed) &&
            unnamed.column_count == layout->column_count) {
            options->layout = layout->kind;
        } else {
            set_layout(list, options, layout);
        }
        if (layout->kind == LAYOUT_PART) {
            add_other_part(list, layout);
        }
    }
}

/* The columns that were read, without the one that has a stray value and with it. */
static void add_columns(list_type *list) {
    const layout_type *chosen = list->failed->chosen;
    set_layout(list, &add(list, (phrase_type){0})->reading.options, chosen);
    if (chosen->kind == LAYOUT_ROLLS) {
        file_options_type *options = &add(list, (phrase_type){0})->reading.options;
        set_layout(list, options, chosen);
        add_to_list(list, &options->columns,
                    text_phrase("%zu", list->failed->doubt.column + 1).text);
    }
}

/* The two values of a column that has just two, which are not in runs as those of groups are. */
static bool find_pair(const file_table_type *table, size_t column, bool may_be_tally,
                      const char **pair) {
    size_t changes = 0;
    const char *last = NULL;
    pair[0] = pair[1] = NULL;
    for (size_t r = 0; r < table->row_count; r++) {
        cell_type cell = cell_at(table->rows[r], column);
        size_t place = pair[0] == NULL || text_is_same(cell.text, pair[0]) ? 0 : 1;
        if (cell.kind == CELL_EMPTY) {
            continue;
        }
        if (pair[place] != NULL && !text_is_same(cell.text, pair[place])) {
            return false;
        }
        pair[place] = pair[place] != NULL ? pair[place] : cell.text;
        changes += last != NULL && last != pair[place] ? 1 : 0;
        last = pair[place];
    }
    if (changes == 0 || (changes == 1 && table->row_count > 4)) {
        return false;
    }
    bool are_codes = strlen(pair[0]) + strlen(pair[1]) == 2 &&
                     (strcmp(pair[0], "1") == 0 || strcmp(pair[1], "1") == 0);
    /* A few rows that have two words between them are more likely two kinds of group. */
    bool is_long = table->row_count >= FEWEST_TOSSES || table->width == 1 ||
                   (table->row_count == 2 && may_be_tally);
    return are_codes || (is_long && text_is_letter(pair[0]) && text_is_letter(pair[1]));
}

/* A coin may be written as 0 and 1, or in another language. Only the user knows which is which. */
static void add_meanings(list_type *list, const file_counts_type *unnamed) {
    const expression_type *dice = list->tried->reading.rolled.expression;
    bool may_be_tally = list->mentions == 0;
    const char *pair[2];
    size_t column = unnamed->survey->table->width;
    while (column > 0 && !(column_survey_has(unnamed->survey, column - 1, TRAIT_OPEN) &&
                           find_pair(unnamed->survey->table, column - 1, may_be_tally, pair))) {
        column--;
    }
    size_t place = 0;
    if (column == 0 || (labels_find_among(dice->words, pair[0], &place) &&
                        labels_find_among(dice->words, pair[1], &place))) {
        return;
    }
    /* 1 is more often heads than tails. */
    size_t first = text_is_digit(pair[0]) && strcmp(pair[1], "1") == 0 ? 1 : 0;
    for (size_t turn = 0; turn < 2; turn++) {
        if (text_is_same(pair[(first + turn) % 2], dice->words.items[1]) ||
            text_is_same(pair[(first + turn + 1) % 2], dice->words.items[0])) {
            continue; /* "tails" never means heads */
        }
        remedy_type *remedy = add(list, (phrase_type){0});
        remedy->is_one_of_a_pair = true;
        remedy->needed_column = column - 1;
        for (size_t i = 0; i < 2; i++) {
            add_to_list(
                list, &remedy->reading.options.meanings,
                text_phrase("%s=%s", pair[(first + turn + i) % 2], dice->words.items[i]).text);
        }
    }
}

/* Somebody who named a coin or a spinner is offered only other ways to toss coins. */
static void add_other_dice(list_type *list, const found_results_type *found,
                           const file_counts_type *unnamed) {
    const expression_type *given = list->tried->reading.rolled.expression;
    uint64_t counts[FOUND_RESULTS_MOST];
    for (size_t i = 0; i < found->names.count; i++) {
        counts[i] = tally_count(&unnamed->tally, i);
    }
    text_list_type fitting =
        fitting_dice_find((found_counts_type){found->names, counts}, list->memory);
    for (size_t i = 0; i < fitting.count; i++) {
        if (given->words.count == 0 || strstr(fitting.items[i], "coin") != NULL) {
            add(list, (phrase_type){0})->dice = fitting.items[i];
        }
    }
}

/* Reads the file as if no dice had been named, to see what it holds. */
static void add_from_what_it_holds(list_type *list) {
    const reading_type *tried = &list->tried->reading;
    found_results_type found = {0};
    reading_type reading = *tried;
    reading.rolled = (rolled_type){.found = &found};
    file_counts_type *unnamed = memory_allocate(1, sizeof *unnamed);
    problem_type unused;
    bool is_read = file_counts_read(list->sheet, &reading, (pool_type){0}, unnamed, &unused);
    if (unnamed->survey != NULL && tried->rolled.expression->words.count == 2) {
        add_meanings(list, unnamed);
    }
    if (is_read) {
        add_other_dice(list, &found, unnamed);
    }
    file_counts_free(unnamed);
    free(unnamed);
    found_results_free(&found);
}

void remedies_list(remedies_type *remedies, sheet_type *sheet, const remedy_type *tried,
                   const file_counts_type *failed, arena_type *memory) {
    list_type list = {remedies, sheet, tried, failed, .memory = memory};
    doubt_kind kind = failed->doubt.kind;
    const bad_values_type *bad = &failed->bad;
    bool has_bad_values = bad->count > 0 && !tried->reading.options.skips_bad;
    bool are_slips = has_bad_values && !verdict_skips_too_many(bad->skipped, failed->rolls);
    cover_type cover;
    count_headings_select(failed->survey, true, &cover);
    list.mentions = cover.results;
    remedies->count = 0;
    if (failed->doubt.is_for_editing) {
        return;
    }
    if (bad->of_other_dice > 0) {
        add_filter(&list);
        return;
    }
    if (kind == DOUBT_RUNNING) {
        add_last_row(&list);
    } else {
        add_rows(&list);
    }
    if (are_slips) {
        add(&list, text_phrase(", skipping %s", number_of(bad->count, "bad value").text))
            ->reading.options.skips_bad = true;
    }
    bool is_misread = kind == DOUBT_SHAPE || (kind == DOUBT_VALUES && !are_slips);
    if (is_misread) {
        add_layouts(&list);
    } else if (kind == DOUBT_COLUMNS) {
        add_columns(&list);
    }
    if (is_misread && tried->reading.rolled.found == NULL && tried->dice == NULL &&
        tried->reading.options.meanings.count == 0) {
        add_from_what_it_holds(&list);
    }
}
