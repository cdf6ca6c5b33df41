/* Rolls written one by one: as results, or with a column or a digit for each die. */
#include "boxcars/roll_files/reading/candidates.h"
#include "boxcars/roll_files/reading/named_dice.h"

#include <string.h>

enum { FEWEST_IN_A_BLOCK = 5, FEWEST_ROWS_AMONG_NUMBERS = 10, MOST_OFFERED_ALONE = 3 };

static bool is_any(const candidates_type *candidates, size_t column) {
    (void)candidates;
    (void)column;
    return true;
}

/* Each result once, with tally marks or the like beside it, is not so many rolls. */
static bool starts_a_tally(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return own->lists_results && !own->is_shuffled && column + 1 < candidates->table->width &&
           own[1].filled > 0 && !column_survey_is_most(own[1].results + own[1].words, own + 1);
}

/* True for a column of numbers or words that nothing else accounts for. */
static bool is_unexplained(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return column_survey_is_most(own->wholes + own->words, own) && !own->is_row_numbers &&
           !own->is_total && !candidates->is_explained[column] &&
           !starts_a_tally(candidates, column);
}

static bool could_be_results(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return is_unexplained(candidates, column) && column_survey_is_most(own->results, own);
}

/* Totals of two dice are often as small as faces, so nearly all must be. */
static bool could_be_faces(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return is_unexplained(candidates, column) && column_survey_is_most(own->faces, own) &&
           (own->faces + 1 >= own->filled || !column_survey_are_counts(own->faces, own->filled));
}

static bool is_headed_as_results(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return own->heading != HEADING_UNKNOWN && own->heading != HEADING_COUNT &&
           own->wholes + own->words > 0 && !own->is_row_numbers && !own->is_total &&
           !own->lists_results;
}

static bool is_headed_and_could_be(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    return own->heading != HEADING_UNKNOWN && own->heading != HEADING_COUNT &&
           could_be_results(candidates, column);
}

static bool is_unsorted(const candidates_type *candidates, size_t column) {
    return could_be_results(candidates, column) && !candidates->columns[column].is_sorted;
}

static bool has_sorted_column(const candidates_type *candidates, const layout_type *layout) {
    bool has = false;
    for (size_t i = 0; i < layout->column_count; i++) {
        has = has || candidates->columns[layout->columns[i]].is_sorted;
    }
    return has;
}

/* All the columns whose headings are of a set with this one's. None, if it is alone or not the
 * first, or they name dice such as d4 and d6. */
static layout_type select_set(const candidates_type *candidates, layout_kind kind, size_t first) {
    const file_table_type *table = candidates->table;
    const char *heading = file_table_heading(table, first);
    layout_type set = candidates_begin(candidates, kind);
    bool is_numbered = cell_at(table->header, first).kind == CELL_WHOLE;
    for (size_t c = 0; c < table->width; c++) {
        const file_column_type *own = &candidates->columns[c];
        const char *other = file_table_heading(table, c);
        if (own->is_open && !candidates->is_explained[c] && heading_are_of_a_set(heading, other) &&
            (own->filled == 0 || own->wholes + own->words > 0) &&
            (is_numbered || !named_dice_are_in(heading) || text_is_same(heading, other))) {
            candidates_take_column(&set, c);
        }
    }
    if (set.column_count < 2 ||
        (is_numbered && heading_number(file_table_heading(table, set.columns[0])).value > 1)) {
        set.column_count = 0;
    }
    return set;
}

static bool is_mostly(const candidates_type *candidates, const layout_type *layout,
                      bool (*passes)(const candidates_type *, size_t)) {
    size_t passed = 0;
    size_t filled = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        passed += passes(candidates, layout->columns[i]) ? 1 : 0;
        filled += candidates->columns[layout->columns[i]].filled > 0 ? 1 : 0;
    }
    return 2 * passed > filled;
}

/* Lists the sets that the first few of these columns belong to. Returns how many there are. */
static size_t find_sets(const candidates_type *candidates, const layout_type *among,
                        bool (*passes)(const candidates_type *, size_t), layout_type *sets) {
    size_t count = 0;
    for (size_t i = 0;
         i < SMALLER(among->column_count, CANDIDATES_MOST) && count < MOST_OFFERED_ALONE; i++) {
        layout_type set = select_set(candidates, among->kind, among->columns[i]);
        bool is_new = set.column_count > 0;
        for (size_t earlier = 0; earlier < count && is_new; earlier++) {
            is_new = sets[earlier].columns[0] != set.columns[0];
        }
        if (is_new && is_mostly(candidates, &set, passes)) {
            sets[count++] = set;
        }
    }
    return count;
}

/* The columns just before a column of their totals. */
static layout_type select_addends(const candidates_type *candidates, size_t count) {
    layout_type addends = candidates_begin(candidates, LAYOUT_SUM);
    for (size_t c = count; c < candidates->table->width && addends.column_count == 0; c++) {
        for (size_t i = c - count; i < c && candidates->columns[c].is_total; i++) {
            if (candidates->columns[i].is_open && could_be_faces(candidates, i)) {
                candidates_take_column(&addends, i);
            }
        }
        addends.column_count = addends.column_count == count ? count : 0;
    }
    return addends;
}

static void add_plain_sum(candidates_type *candidates, layout_type layout, bool explains_the_rest) {
    candidates_add(candidates, layout, MATCH_PLAIN);
    for (size_t c = 0; c < candidates->table->width; c++) {
        bool is_in_sum = false;
        for (size_t i = 0; i < layout.column_count; i++) {
            is_in_sum = is_in_sum || layout.columns[i] == c;
        }
        if (candidates->wanted == LAYOUT_UNKNOWN && !is_headed_as_results(candidates, c) &&
            (is_in_sum || explains_the_rest)) {
            candidates->is_explained[c] = true;
        }
    }
}

static bool is_joined(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    enum { HIGHEST_AGE = 20 }; /* a column of 11s and 12s is more likely ages */
    bool is_small = own->wholes > 0 && own->sum < HIGHEST_AGE * (double)own->wholes;
    return own->joined > 0 && !column_survey_are_counts(own->joined, own->filled) && !is_small;
}

void candidates_add_sums(candidates_type *candidates) {
    int dice = results_faces_in_a_roll(candidates->results);
    bool are_named = candidates->table->named_count > 0;
    if (!results_have_dice(candidates->results) || candidates->table->width == 0) {
        return;
    }
    layout_type faces = candidates_select(candidates, LAYOUT_SUM, could_be_faces);
    layout_type sets[MOST_OFFERED_ALONE];
    size_t set_count =
        dice > 1 && !are_named ? find_sets(candidates, &faces, could_be_faces, sets) : 0;
    layout_type addends = select_addends(candidates, (size_t)LARGER(dice, 2));
    bool is_one_each =
        (int)faces.column_count == dice && faces.column_count >= candidates->table->named_count;
    const file_column_type *first =
        &candidates->columns[faces.column_count > 0 ? faces.columns[0] : 0];
    if (dice == 1 && is_one_each && first->results >= first->faces &&
        candidates->wanted != LAYOUT_SUM) {
        return; /* the faces are the results */
    }
    bool are_results = dice == 1 && is_one_each && column_survey_is_most(first->results, first);
    if (set_count == 1 && (int)sets[0].column_count == dice) {
        add_plain_sum(candidates, sets[0], true);
    } else if ((int)addends.column_count == dice && is_one_each) {
        add_plain_sum(candidates, addends, true);
    } else if (is_one_each && !are_results && !has_sorted_column(candidates, &faces)) {
        add_plain_sum(candidates, faces, false);
    } else if (is_one_each || (int)addends.column_count == dice) {
        candidates_add(candidates, is_one_each ? faces : addends, MATCH_POSSIBLE);
    } else if (candidates->wanted == LAYOUT_SUM) {
        candidates_add(
            candidates,
            candidates_select(candidates, LAYOUT_SUM, are_named ? is_any : is_unexplained),
            MATCH_POSSIBLE);
    } else if (dice > 1 && faces.column_count > (size_t)dice) {
        /* The first of them may be the numbers of groups. */
        faces.columns += faces.column_count - (size_t)dice;
        faces.column_count = (size_t)dice;
        candidates_add(candidates, faces, MATCH_POSSIBLE);
        for (size_t c = 0;
             c <= faces.columns[faces.column_count - 1] && candidates->wanted == LAYOUT_UNKNOWN;
             c++) {
            candidates->is_explained[c] =
                candidates->is_explained[c] ||
                (could_be_faces(candidates, c) && !is_headed_as_results(candidates, c));
        }
    }
}

static bool has_values(const candidates_type *candidates, size_t column) {
    return candidates->columns[column].wholes + candidates->columns[column].words > 0;
}

static bool is_in_block(const candidates_type *candidates, size_t column) {
    const file_column_type *own = &candidates->columns[column];
    bool is_label = column == 0 && !column_survey_is_most(own->wholes + own->words, own);
    bool numbers_rows = own->is_row_numbers && (column == 0 || !has_values(candidates, column - 1));
    return own->filled > 0 && !is_label && !numbers_rows && !own->is_total &&
           (has_values(candidates, column) || candidates->table->row_count == 1) &&
           !candidates->is_explained[column];
}

/* Nothing but results, with no headings: one line of them, or five or more on a line. */
static bool add_block(candidates_type *candidates) {
    const file_table_type *table = candidates->table;
    layout_type block = candidates_select(candidates, LAYOUT_ROLLS, is_in_block);
    size_t results = 0;
    size_t runs = 0;
    size_t filled = 0;
    for (size_t i = 0; i < block.column_count; i++) {
        results += candidates->columns[block.columns[i]].results;
        runs += candidates->columns[block.columns[i]].runs;
        filled += candidates->columns[block.columns[i]].filled;
    }
    bool is_empty_table = block.columns[0] > 0 && filled == 2; /* "Group,Heads,Tails" */
    bool is_block = (table->row_count == 1 && !is_empty_table) ||
                    block.column_count >= FEWEST_IN_A_BLOCK || 2 * runs > filled;
    if (table->header != NULL || block.column_count < 2 || !is_block || 2 * results <= filled) {
        return false;
    }
    /* Two lines that start with 1 and 2 may be numbered, or may be so by luck. */
    bool may_be_numbered = table->row_count == 2 && table->rows[0]->cells[0].value == 1 &&
                           table->rows[1]->cells[0].value == 2;
    candidates_add(candidates, block, may_be_numbered ? MATCH_POSSIBLE : MATCH_PLAIN);
    if (may_be_numbered) {
        block.columns++;
        block.column_count--;
        candidates_add(candidates, block, MATCH_POSSIBLE);
    }
    return true;
}

static layout_type select_one(const candidates_type *candidates, size_t column) {
    layout_type layout = candidates_begin(candidates, LAYOUT_ROLLS);
    candidates_take_column(&layout, column);
    return layout;
}

/* The one column that could be results. Beside other numbers, it may be their groups; and among
 * many, a short one may fit by luck. */
static bool stands_out(const candidates_type *candidates, size_t column) {
    size_t others = 0;
    for (size_t c = 0; c < candidates->table->width; c++) {
        const file_column_type *own = &candidates->columns[c];
        others += c != column && own->is_open && own->wholes > 0 && !own->is_row_numbers ? 1 : 0;
    }
    const file_column_type *own = &candidates->columns[column];
    return others == 0 || own->words > 0 ||
           (!own->is_sorted && (others == 1 || own->filled >= FEWEST_ROWS_AMONG_NUMBERS));
}

static void add_plain_columns(candidates_type *candidates, const layout_type *could_be) {
    layout_type sets[MOST_OFFERED_ALONE];
    size_t set_count = find_sets(candidates, could_be, could_be_results, sets);
    for (size_t i = 0; i < set_count; i++) {
        candidates_add(candidates, sets[i], MATCH_PLAIN);
    }
    layout_type headed = candidates_select(candidates, LAYOUT_ROLLS, is_headed_and_could_be);
    bool has_words =
        could_be->column_count > 0 && candidates->columns[could_be->columns[0]].words > 0;
    if (headed.column_count == 0 && set_count == 0 && !has_words) {
        /* Its values are then errors, which is better than counting another column. */
        headed = candidates_select(candidates, LAYOUT_ROLLS, is_headed_as_results);
    }
    if (headed.column_count == 1) {
        bool may_be_groups =
            candidates->columns[headed.columns[0]].is_sorted && could_be->column_count > 1;
        candidates_add(candidates, headed, may_be_groups ? MATCH_POSSIBLE : MATCH_PLAIN);
    } else if (could_be->column_count == 1 && stands_out(candidates, could_be->columns[0])) {
        candidates_add(candidates, *could_be, MATCH_PLAIN);
    }
}

void candidates_add_rolls(candidates_type *candidates) {
    const file_table_type *table = candidates->table;
    if (results_faces_in_a_roll(candidates->results) > 0 &&
        expression_fixed_dice(candidates->results->rolled.expression) > 0) {
        bool is_wanted = candidates->wanted == LAYOUT_DIGITS;
        layout_type digits = candidates_select(candidates, LAYOUT_DIGITS, is_joined);
        if (is_wanted && (table->named_count > 0 || table->width == 1)) {
            digits = candidates_select(candidates, LAYOUT_DIGITS, is_any);
        }
        candidates_add(candidates, digits, MATCH_POSSIBLE);
    }
    if (table->named_count > 0 || table->width == 1) {
        layout_type named = candidates_select(candidates, LAYOUT_ROLLS, is_any);
        bool is_explained = named.column_count > 0 && candidates->is_explained[named.columns[0]];
        candidates_add(candidates, named, is_explained ? MATCH_POSSIBLE : MATCH_PLAIN);
        return;
    }
    layout_type could_be = candidates_select(candidates, LAYOUT_ROLLS, could_be_results);
    if (!add_block(candidates)) {
        add_plain_columns(candidates, &could_be);
    }
    /* The numbers of groups are not offered as rolls, unless there is nothing else. */
    layout_type unsorted = candidates_select(candidates, LAYOUT_ROLLS, is_unsorted);
    layout_type offered = unsorted.column_count > 0 ? unsorted : could_be;
    if (offered.column_count == 0) {
        layout_type only = candidates_select(candidates, LAYOUT_ROLLS, is_unexplained);
        bool is_all = only.column_count == 1 && candidates->count == 0;
        candidates_add(candidates, only, is_all ? MATCH_PLAIN : MATCH_POSSIBLE);
    }
    candidates_add(candidates, offered, MATCH_POSSIBLE);
    for (size_t i = 0; i < offered.column_count && offered.column_count <= MOST_OFFERED_ALONE;
         i++) {
        candidates_add(candidates, select_one(candidates, offered.columns[i]), MATCH_POSSIBLE);
    }
}
