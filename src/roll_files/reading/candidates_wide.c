/* Wide tables: a column of counts for each result. */
#include "boxcars/roll_files/reading/candidates.h"

#include <string.h>

/* So many rows of rolls would hardly all add up to the same. */
enum { TELLING_ROWS = 3, FEWEST_IN_A_BLOCK = 5 };

/* How far the headings of a wide table cover the results. */
typedef struct {
    size_t results;
    bool is_complete;
    bool has_repeats;   /* the same heading comes twice */
    double chance;      /* that a roll is one of those results */
    bool has_strangers; /* a number that is no result */
} cover_type;

static bool holds_numbers(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return own->filled == 0 || (own->wholes > own->words && 3 * own->wholes >= own->filled);
}

static bool may_hold_counts(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return own->wholes > 0 && holds_numbers(candidates, column) && !own->is_row_numbers &&
           !own->is_total;
}

static bool are_counts(const candidates_type *candidates, const layout_type *layout) {
    size_t results = 0;
    size_t wholes = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        const file_column_type *own = &candidates->columns[layout->columns[i]];
        results += SMALLER(own->results, own->wholes);
        wholes += own->wholes;
    }
    return column_survey_are_counts(results, wholes);
}

static double sum_of_row(const layout_type *layout, const row_type *row) {
    double sum = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        cell_type cell = cell_at(row, layout->columns[i]);
        sum += cell.kind == CELL_WHOLE ? (double)cell.value : 0;
    }
    return sum;
}

/* Groups are told how many rolls to make, so nearly all their rows add up to the same. */
static bool have_equal_sums(const layout_type *layout, size_t fewest_rows) {
    const file_table_type *table = layout->table;
    size_t rows = table->row_count;
    size_t equal = 0;
    for (size_t r = 0; r < rows; r++) {
        if (sum_of_row(layout, table->rows[r]) == sum_of_row(layout, table->rows[rows / 2])) {
            equal++;
        }
    }
    return equal >= fewest_rows && 4 * equal >= 3 * rows;
}

static cell_type cell_of_result(const candidates_type *candidates, size_t row) {
    const distribution_type *distribution = candidates->results->rolled.distribution;
    int64_t total = distribution->totals[row];
    char *text = result_words_spell(distribution, total);
    return (cell_type){arena_keep(&candidates->table->sheet->pass.memory, text),
                       distribution->labels.kind == RESULT_WORD ? CELL_WORD : CELL_WHOLE, total,
                       .word = -1};
}

/* A heading that is a result, such as "Heads", "3" or "Rolled a 3". */
static cell_type result_named(const candidates_type *candidates, cell_type heading) {
    if (heading_counts_a_number(heading.text)) {
        return heading_number(heading.text);
    }
    bool is_result = heading.kind == CELL_WORD && heading.value != CELL_RUN &&
                     results_have_dice(candidates->results) &&
                     results_could_be(candidates->results, heading);
    return is_result || heading.kind == CELL_WHOLE ? heading : (cell_type){.text = ""};
}

/* A heading that has a result among its words, such as "Final Heads" or "Face 3". */
static cell_type result_mentioned(const candidates_type *candidates, cell_type heading) {
    sheet_pass_type *pass = &candidates->table->sheet->pass;
    if (pass->results.words.expression == NULL) {
        return heading_number(heading.text);
    }
    cell_type found = {.text = ""};
    char *rest = arena_copy_text(&pass->memory, strchr(heading.text, '%') ? "" : heading.text);
    for (char *word = strtok_r(rest, " _-", &rest); word; word = strtok_r(NULL, " _-", &rest)) {
        cell_type cell = results_read_cell(&pass->results, cell_read(word, false));
        size_t row = 0;
        if (cell.kind == CELL_WORD && results_find(&pass->results, cell, &row)) {
            found = cell_of_result(candidates, row);
        }
    }
    return found;
}

static layout_type select_by(const candidates_type *candidates,
                             cell_type (*result_of)(const candidates_type *, cell_type)) {
    layout_type all = candidates_select(candidates, LAYOUT_WIDE, holds_numbers);
    layout_type layout = candidates_begin(candidates, LAYOUT_WIDE);
    for (size_t i = 0; i < all.column_count; i++) {
        cell_type result = result_of(candidates, cell_at(all.table->header, all.columns[i]));
        if (result.kind != CELL_EMPTY) {
            layout.results[layout.column_count] = result;
            candidates_take_column(&layout, all.columns[i]);
        }
    }
    /* No column that has been named may be passed over. */
    layout.column_count = layout.column_count < all.table->named_count ? 0 : layout.column_count;
    return layout;
}

static cover_type find_cover(const candidates_type *candidates, const layout_type *layout) {
    if (!results_have_dice(candidates->results)) {
        return (cover_type){layout->column_count, .is_complete = layout->column_count > 1};
    }
    size_t count = results_count(candidates->results->rolled);
    const char **headings = sheet_allocate(layout->table->sheet, count, sizeof *headings);
    cover_type cover = {0};
    for (size_t i = 0; i < layout->column_count; i++) {
        size_t row = 0;
        if (!results_find(candidates->results, layout->results[i], &row)) {
            cover.has_strangers = true;
        } else if (headings[row] == NULL) {
            headings[row] = layout->results[i].text;
            cover.results++;
            cover.chance += candidates->results->rolled.distribution->chances[row];
        } else if (text_is_same(headings[row], layout->results[i].text)) {
            cover.has_repeats = true; /* but HT and TH are two ways to one result */
        }
    }
    cover.is_complete = cover.results == count;
    return cover;
}

/* "Name,1,2,3,4,5,6" may also number six rolls that each pupil made. */
static bool may_number_rolls(const layout_type *layout) {
    const file_table_type *table = layout->table;
    cell_type first = layout->results[0];
    bool is_bare = first.text[strspn(first.text, TEXT_DIGITS)] == '\0';
    bool has_labels = layout->columns[0] > 0 && table->row_count > 0;
    if (has_labels && (heading_meaning(file_table_heading(table, 0)) == HEADING_RESULT ||
                       heading_meaning(table->rows[0]->cells[0].text) >= HEADING_TOTAL)) {
        return false;
    }
    return is_bare && first.value == 1 && !have_equal_sums(layout, TELLING_ROWS);
}

static void add_mentioned(candidates_type *candidates, layout_type layout) {
    bool has_words = candidates->results->words.expression != NULL;
    bool has_counts = are_counts(candidates, &layout);
    bool is_of_faces = heading_meaning(layout.results[0].text) == HEADING_RESULT;
    match_kind match = MATCH_POSSIBLE;
    if (layout.table->named_count > 0) {
        match = has_words || has_counts ? MATCH_SURE : MATCH_POSSIBLE;
    } else if (!has_words && has_counts) {
        match = is_of_faces || have_equal_sums(&layout, 2) ? MATCH_SURE : MATCH_POSSIBLE;
    } else if (!has_words && have_equal_sums(&layout, 1)) {
        match = MATCH_PLAIN;
    }
    candidates_add(candidates, layout, match);
}

/* Columns of 0s and 1s are more likely tosses than counts. */
static bool goes_above_one(const candidates_type *candidates, const layout_type *layout) {
    bool does = false;
    for (size_t i = 0; i < layout->column_count; i++) {
        const file_column_type *own = &candidates->columns[layout->columns[i]];
        does = does || own->sum > (double)own->wholes;
    }
    return does;
}

/* The counts of a coin's two sides are of a size, unlike a toss and the number of heads so far. */
static bool are_alike(const candidates_type *candidates, const layout_type *layout) {
    for (size_t i = 0; i < layout->column_count && candidates->table->named_count == 0; i++) {
        const file_column_type *own = &candidates->columns[layout->columns[i]];
        if (own->heading != HEADING_UNKNOWN ||
            (layout->column_count == 2 && own->faces == own->filled)) {
            return false;
        }
    }
    const file_column_type *first = &candidates->columns[layout->columns[0]];
    const file_column_type *second = &candidates->columns[layout->columns[1]];
    return layout->column_count > 2 || candidates->table->named_count > 0 ||
           first->is_sorted == second->is_sorted;
}

/* Where no heading says which result it counts, the columns may be in the order of the results. */
static void add_in_order(candidates_type *candidates) {
    const file_table_type *table = candidates->table;
    layout_type layout = candidates_select(candidates, LAYOUT_WIDE, may_hold_counts);
    size_t count = layout.column_count;
    if (count < 2 || count != results_count(candidates->results->rolled) ||
        !are_alike(candidates, &layout) ||
        (!goes_above_one(candidates, &layout) && candidates->wanted != LAYOUT_WIDE)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        layout.results[i] = cell_of_result(candidates, i);
    }
    bool has_counts = are_counts(candidates, &layout);
    if (table->named_count > 0) {
        candidates_add(candidates, layout, has_counts ? MATCH_SURE : MATCH_POSSIBLE);
        return;
    }
    bool rivals_block = !has_counts && table->header == NULL && count >= FEWEST_IN_A_BLOCK &&
                        have_equal_sums(&layout, layout.columns[0] > 0 ? 1 : 2);
    candidates_add(candidates, layout, rivals_block ? MATCH_PLAIN : MATCH_POSSIBLE);
    if (count == 2) {
        layout_type turned = candidates_begin(candidates, LAYOUT_WIDE);
        turned.results = layout.results;
        candidates_take_column(&turned, layout.columns[1]);
        candidates_take_column(&turned, layout.columns[0]);
        candidates_add(candidates, turned, MATCH_POSSIBLE);
    }
}

static void add_headed(candidates_type *candidates, layout_type layout, cover_type cover) {
    bool is_believed = layout.table->named_count > 0 || (cover.is_complete && !cover.has_repeats);
    /* A table may leave out results that never came up, but a likely one has more likely been
     * mistyped. */
    bool is_offered =
        is_believed || cover.is_complete || cover.chance > 0.9 || candidates->wanted == LAYOUT_WIDE;
    if (are_counts(candidates, &layout) || !may_number_rolls(&layout)) {
        if (is_offered) {
            candidates_add(candidates, layout, is_believed ? MATCH_SURE : MATCH_POSSIBLE);
        } else {
            add_in_order(candidates);
        }
        candidates_explain(candidates, &layout);
    } else if (!cover.has_strangers && is_offered) {
        candidates_add(candidates, layout, cover.is_complete ? MATCH_PLAIN : MATCH_POSSIBLE);
    }
}

static bool may_count_its_heading(const candidates_type *candidates, size_t column) {
    return may_hold_counts(candidates, column) &&
           cell_at(candidates->table->header, column).kind >= CELL_TEXT &&
           (candidates->table->named_count > 0 ||
            candidates->columns[column].heading == HEADING_UNKNOWN);
}

/* With no dice, any heading may be a result, as in "Group,Up,Down". */
static void add_any_headings(candidates_type *candidates) {
    const file_table_type *table = candidates->table;
    layout_type layout = candidates_select(candidates, LAYOUT_WIDE, may_count_its_heading);
    if (layout.column_count < 2 || layout.column_count < table->named_count ||
        candidates_are_a_set(&layout, 0)) {
        return;
    }
    for (size_t i = 0; i < layout.column_count; i++) {
        layout.results[i] = table->header->cells[layout.columns[i]];
    }
    bool is_sure = table->row_count == 1 || have_equal_sums(&layout, TELLING_ROWS);
    match_kind doubtful = table->named_count > 0 ? MATCH_PLAIN : MATCH_POSSIBLE;
    candidates_add(candidates, layout, is_sure ? MATCH_SURE : doubtful);
}

void candidates_add_wide(candidates_type *candidates) {
    layout_type headed = select_by(candidates, result_named);
    cover_type cover = find_cover(candidates, &headed);
    if (cover.results > 1) {
        add_headed(candidates, headed, cover);
    } else if (!results_have_dice(candidates->results)) {
        add_any_headings(candidates);
    } else if (!cover.has_repeats) {
        layout_type mentioned = select_by(candidates, result_mentioned);
        cover = find_cover(candidates, &mentioned);
        if (cover.is_complete && cover.results > 1 && !cover.has_strangers) {
            add_mentioned(candidates, mentioned);
        } else {
            add_in_order(candidates);
        }
    }
}

/* True if the second column is always part of the first, and never all or none of it. */
static bool is_part_of(const file_table_type *table, size_t whole, size_t part) {
    size_t parts = 0;
    size_t exceptions = 0;
    for (size_t r = 0; r < table->row_count; r++) {
        cell_type all = cell_at(table->rows[r], whole);
        cell_type some = cell_at(table->rows[r], part);
        if (all.kind == CELL_WHOLE && some.kind == CELL_WHOLE) {
            parts += some.value > 1 && some.value < all.value ? 1 : 0;
            exceptions += some.value > all.value ? 1 : 0;
        }
    }
    return 2 * parts > table->row_count && exceptions == 0;
}

static bool has_wholes(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    /* Row numbers that count in tens are the tosses so far. */
    bool counts_by_one = own->is_row_numbers && own->sum <= (double)(own->wholes * own->wholes);
    return own->wholes > 0 && holds_numbers(candidates, column) && !counts_by_one;
}

void candidates_add_parts(candidates_type *candidates) {
    const file_table_type *table = candidates->table;
    bool has_dice = results_have_dice(candidates->results);
    layout_type layout = candidates_select(candidates, LAYOUT_PART, has_wholes);
    if (layout.column_count != 2 || (has_dice && results_count(candidates->results->rolled) != 2)) {
        return;
    }
    if (is_part_of(table, layout.columns[1], layout.columns[0])) {
        size_t whole = layout.columns[1];
        layout.columns[1] = layout.columns[0];
        layout.columns[0] = whole;
    }
    cell_type heading = cell_at(table->header, layout.columns[1]);
    size_t row = 0;
    if (has_dice) {
        cell_type named =
            heading.kind == CELL_WORD ? heading : result_mentioned(candidates, heading);
        bool is_named = results_find(candidates->results, named, &row);
        row =
            is_named ? row : labels_asked_row(&candidates->results->rolled.distribution->labels, 2);
        layout.results[1] = cell_of_result(candidates, row);
        layout.results[0] = cell_of_result(candidates, 1 - row);
    } else {
        layout.results[1] = heading;
        layout.results[0] = (cell_type){"anything else", .kind = CELL_TEXT};
    }
    bool is_beside_its_rival =
        has_dice &&
        results_could_be(candidates->results, cell_at(table->header, layout.columns[0]));
    bool is_likely = is_part_of(table, layout.columns[0], layout.columns[1]) &&
                     !is_beside_its_rival &&
                     (!has_dice || candidates->results->words.expression != NULL);
    if ((is_likely || candidates->wanted == LAYOUT_PART) &&
        (has_dice || heading.kind >= CELL_TEXT)) {
        candidates_add(candidates, layout, MATCH_POSSIBLE);
    }
}
