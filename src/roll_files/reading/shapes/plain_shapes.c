#include "boxcars/roll_files/reading/shapes/plain_shapes.h"

#include "boxcars/roll_files/reading/shapes/count_headings.h"
#include "boxcars/roll_files/reading/shapes/named_dice.h"
#include "boxcars/roll_files/reading/shapes/tally_columns.h"

#include <math.h>
#include <string.h>

enum { FEWEST_IN_A_BLOCK = 5, FEWEST_ROLLS = 5, FEWEST_ROLLS_AMONG_NUMBERS = 10 };

/* What a table is, as far as one shape goes. */
typedef enum {
    SHAPE_OTHER,
    SHAPE_PLAIN,
    SHAPE_ALIKE,   /* it has this shape, but could have another layout's too */
    SHAPE_UNCLEAR, /* it may have this shape, but with which columns is not known */
} shape_kind;

static double sum_of_row(const layout_type *layout, const row_type *row) {
    double sum = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        cell_type cell = cell_at(row, layout->columns[i]);
        sum += cell.kind == CELL_WHOLE ? (double)cell.value : 0;
    }
    return sum;
}

/* Groups are told how many rolls to make, so nearly all their rows of counts add up to the same.
 * Returns how many do, or 0 if it is not nearly all. */
static size_t count_equal_rows(const layout_type *layout) {
    const file_table_type *table = layout->table;
    double usual = 0;
    for (size_t r = table->row_count / 2; r < table->row_count && usual == 0; r++) {
        usual = sum_of_row(layout, table->rows[r]);
    }
    size_t equal = 0;
    for (size_t r = 0; r < table->row_count; r++) {
        equal += usual > 0 && sum_of_row(layout, table->rows[r]) == usual ? 1 : 0;
    }
    return 4 * equal >= 3 * table->row_count ? equal : 0;
}

/* True if the headings of the columns from `first` on are of one set, as "Die 1" and "Die 2". */
static bool are_a_set(const layout_type *layout, size_t first) {
    bool are = layout->column_count > first + 1;
    for (size_t i = first + 1; i < layout->column_count && are; i++) {
        are = heading_are_of_a_set(file_table_heading(layout->table, layout->columns[first]),
                                   file_table_heading(layout->table, layout->columns[i]));
    }
    return are;
}

/* "Name,1,2,3,4,5,6" may also number six rolls that each pupil made. */
static bool may_number_rolls(const survey_type *survey, const layout_type *wide) {
    const file_table_type *table = survey->table;
    bool is_labelled_as_counts = wide->columns[0] > 0 && table->row_count > 0 &&
                                 (survey->columns[0].heading == HEADING_RESULT ||
                                  heading_meaning(table->rows[0]->cells[0].text) >= HEADING_TOTAL);
    return strcmp(wide->results[0].text, "1") == 0 && !is_labelled_as_counts &&
           count_equal_rows(wide) < 3 &&
           !column_survey_are_counts(column_survey_join(survey, wide, 0));
}

/* A header that names the results, each once, over rows of counts. */
static shape_kind try_wide(const survey_type *survey, layout_type *wide) {
    cover_type cover;
    *wide = count_headings_select(survey, false, &cover);
    if (cover.results < 2) {
        return SHAPE_OTHER;
    }
    if (may_number_rolls(survey, wide)) {
        return cover.chance == 1 && !cover.has_strangers ? SHAPE_ALIKE : SHAPE_OTHER;
    }
    return cover.chance == 1 && !cover.has_repeats ? SHAPE_PLAIN : SHAPE_ALIKE;
}

/* With no dice, any headings may be results, as in "Group,Up,Down". */
static shape_kind try_any_wide(const survey_type *survey, layout_type *wide) {
    *wide = column_survey_select(survey, LAYOUT_WIDE, TRAIT_NUMBERS, TRAIT_HEADED);
    if (wide->column_count == 1 && survey->table->row_count > 2) {
        *wide = column_survey_select(survey, LAYOUT_WIDE, TRAIT_NUMBERS, 0); /* "Pile,Face" */
    }
    if (results_have_dice(survey->results) || are_a_set(wide, 0) ||
        !count_headings_assign(survey, wide)) {
        return SHAPE_OTHER;
    }
    return count_equal_rows(wide) >= SMALLER(survey->table->row_count, 3) ? SHAPE_PLAIN
                                                                          : SHAPE_OTHER;
}

/* Its cells may be counts, or only the totals that the pairs would make. */
static shape_kind try_pairs(const survey_type *survey, layout_type *pairs) {
    *pairs = tally_columns_select_pairs(survey);
    return pairs->column_count > 0 ? SHAPE_ALIKE : SHAPE_OTHER;
}

/* False for a list of the results that may instead be row numbers, or a few rolls, or names. */
static bool is_surely_a_tally(const survey_type *survey, const layout_type *tally) {
    size_t results = tally->columns[0];
    const file_column_type *listed = &survey->columns[results];
    const file_column_type *counted = &survey->columns[tally->columns[1]];
    bool is_list = column_survey_has(survey, results, TRAIT_LIST);
    bool is_headed = listed->heading == HEADING_RESULT || listed->heading == HEADING_TOTAL;
    bool has_counts = column_survey_are_counts(column_survey_join(survey, tally, 1));
    if (counted->heading == HEADING_COUNT) {
        return is_list || is_headed || has_counts ||
               !column_survey_has(survey, results, TRAIT_ROW_NUMBERS);
    }
    if (!is_list || tally_columns_may_be_tosses(survey, tally) ||
        (column_survey_has(survey, results, TRAIT_SHUFFLED) && tally->columns[1] < results)) {
        return false;
    }
    if (is_headed || counted->results == 0) {
        return true;
    }
    if (counted->heading == HEADING_RESULT || counted->heading == HEADING_ROLL) {
        return false;
    }
    if (listed->wholes == 0) {
        /* With no dice, they may be the names of pupils. */
        size_t most = survey->table->header == NULL ? FEWEST_ROLLS - 1 : 2;
        return results_have_dice(survey->results) || listed->filled <= most;
    }
    return has_counts ||
           (listed->filled > 2 && listed->filled <= results_count(survey->results->rolled) + 1 &&
            !column_survey_has(survey, results, TRAIT_ROW_NUMBERS | TRAIT_SHUFFLED));
}

/* Several columns of counts belong together if the file adds them up, or they are equal groups, or
 * the tally goes on beside itself. */
static bool are_one_tally(const survey_type *survey, const layout_type *tally) {
    const row_type *top = survey->table->rows[0];
    if (tally->column_count > 2 && layout_lists_results(tally, 2)) {
        return cell_at(top, tally->columns[0]).value != cell_at(top, tally->columns[2]).value;
    }
    return tally->column_count == 2 ||
           (results_have_dice(survey->results) &&
            column_survey_has(survey, tally->columns[tally->column_count - 1] + 1, TRAIT_TOTAL)) ||
           (are_a_set(tally, 1) && tally_columns_have_equal_sums(survey, tally));
}

/* A column that names each result once, beside one column of counts. */
static shape_kind try_tally(const survey_type *survey, layout_type *tally) {
    const file_table_type *table = survey->table;
    *tally = tally_columns_select(survey);
    size_t value_columns = column_survey_select(survey, LAYOUT_ROLLS, TRAIT_VALUES, 0).column_count;
    if (tally->column_count == 0 ||
        (table->header == NULL && value_columns + 1 >= FEWEST_IN_A_BLOCK)) {
        return SHAPE_OTHER;
    }
    size_t results = tally->columns[0];
    bool is_in_order = column_survey_has(survey, results, TRAIT_LIST) &&
                       !column_survey_has(survey, results, TRAIT_SHUFFLED);
    if (tally->column_count == 1) {
        /* Tally marks are then refused, as counts that are not numbers. */
        bool has_marks = results + 1 < table->width && survey->columns[results + 1].filled > 0 &&
                         !column_survey_has(survey, results + 1, TRAIT_VALUES);
        layout_add_column(tally, results + 1);
        return is_in_order && has_marks ? SHAPE_PLAIN : SHAPE_OTHER;
    }
    if (is_surely_a_tally(survey, tally)) {
        layout_type lists = column_survey_select(survey, LAYOUT_ROLLS, TRAIT_RESULTS, 0);
        bool is_beside_rolls = false;
        for (size_t i = 0; i < lists.column_count; i++) {
            is_beside_rolls = is_beside_rolls || survey->columns[lists.columns[i]].filled >
                                                     survey->columns[results].filled + 1;
        }
        if (!are_one_tally(survey, tally)) {
            return SHAPE_UNCLEAR;
        }
        return is_beside_rolls ? SHAPE_ALIKE : SHAPE_PLAIN;
    }
    bool is_headed = survey->columns[tally->columns[1]].heading == HEADING_COUNT &&
                     survey->columns[results].results == survey->columns[results].filled;
    if (is_headed || tally_columns_may_stop_short(survey, tally) ||
        (is_in_order && tally->column_count == 2 &&
         !column_survey_has(survey, tally->columns[1], TRAIT_HEADED))) {
        return SHAPE_ALIKE;
    }
    return is_in_order && tally_columns_have_equal_sums(survey, tally) &&
                   survey->columns[results].filled > 3
               ? SHAPE_UNCLEAR
               : SHAPE_OTHER;
}

/* The columns whose headings are of a set with that of the first one to have this trait and to be
 * in any set. Headings such as d4 and d6 are of different dice. */
static layout_type select_set(const survey_type *survey, layout_kind kind, unsigned trait,
                              size_t from) {
    enum { MOST_TRIED = 30 };
    const file_table_type *table = survey->table;
    layout_type set = layout_begin(table, kind);
    for (size_t first = from;
         first < SMALLER(table->width, from + MOST_TRIED) && set.column_count < 2; first++) {
        const char *heading = file_table_heading(table, first);
        set.column_count = 0;
        for (size_t c = from; c < table->width && column_survey_has(survey, first, trait); c++) {
            const file_column_type *own = &survey->columns[c];
            const char *other = file_table_heading(table, c);
            if (column_survey_has(survey, c, TRAIT_OPEN) && heading_are_of_a_set(heading, other) &&
                (own->filled == 0 || own->wholes + own->words > 0)) {
                layout_add_column(&set, c);
            }
        }
    }
    const char *heading = set.column_count > 1 ? file_table_heading(table, set.columns[0]) : "";
    bool are_dice = named_dice_are_in(heading) &&
                    !text_is_same(heading, file_table_heading(table, set.columns[1]));
    set.column_count = set.column_count < 2 || are_dice ? 0 : set.column_count;
    return set;
}

/* Two sets, such as guesses and rolls, leave it open which to read. */
static bool has_second_set(const survey_type *survey, const layout_type *set) {
    layout_type other = select_set(survey, LAYOUT_ROLLS, TRAIT_RESULTS, set->columns[0] + 1);
    bool is_between = set->columns[1] > set->columns[0] + 1 && other.column_count > 0 &&
                      other.columns[0] != set->columns[1];
    return is_between ||
           select_set(survey, LAYOUT_ROLLS, TRAIT_RESULTS, set->columns[set->column_count - 1] + 1)
                   .column_count > 0;
}

/* As many columns as the dice have faces to show. */
static shape_kind try_sum(const survey_type *survey, layout_type *sum) {
    int dice = results_faces_in_a_roll(survey->results);
    *sum = select_set(survey, LAYOUT_SUM, TRAIT_FACES, 0);
    file_column_type all = column_survey_join(survey, sum, 0);
    if (dice > 1 && sum->column_count == (size_t)dice && 10 * all.faces + 10 > 9 * all.filled) {
        return has_second_set(survey, sum) ? SHAPE_UNCLEAR : SHAPE_PLAIN;
    }
    if (sum->column_count > (size_t)LARGER(dice, 1)) {
        return SHAPE_OTHER;
    }
    *sum = column_survey_select(survey, LAYOUT_SUM, TRAIT_FACES, 0);
    all = column_survey_join(survey, sum, 0);
    if (dice < 1 || sum->column_count != (size_t)dice ||
        (dice == 1 && (all.traits & TRAIT_RESULTS) != 0)) {
        return SHAPE_OTHER;
    }
    layout_type rivals = column_survey_select(survey, LAYOUT_ROLLS, TRAIT_RESULTS, TRAIT_FACES);
    if (rivals.column_count > 0) {
        bool is_headed = (column_survey_join(survey, &rivals, 0).traits & TRAIT_HEADED) != 0;
        return is_headed || survey->table->header == NULL ? SHAPE_OTHER : SHAPE_ALIKE;
    }
    /* One of them may be the numbers of groups, or the totals themselves. */
    bool may_be_other =
        (all.traits & TRAIT_SORTED) != 0 || (dice > 1 && (all.traits & TRAIT_HEADED) != 0);
    return may_be_other ? SHAPE_ALIKE : SHAPE_PLAIN;
}

/* Rolls in as many columns as there are results may be counts. */
static shape_kind judge_pooled(const survey_type *survey, const layout_type *rolls,
                               size_t fewest_equal_rows) {
    bool may_be_counts = rolls->column_count == results_count(survey->results->rolled) &&
                         count_equal_rows(rolls) >= fewest_equal_rows;
    return may_be_counts ? SHAPE_ALIKE : SHAPE_PLAIN;
}

/* A few lines that start with 1, 2 and 3 may be numbered, or may only have been rolled so. */
static bool may_be_numbered_by_luck(const survey_type *survey) {
    enum { UNLIKELY = 5000 };
    const file_table_type *table = survey->table;
    if (table->row_count == 2) {
        return table->rows[0]->cells[0].value == 1 && table->rows[1]->cells[0].value == 2;
    }
    return column_survey_has(survey, 0, TRAIT_ROW_NUMBERS) &&
           survey->columns[0].results == table->row_count &&
           pow((double)results_count(survey->results->rolled), (double)table->row_count) < UNLIKELY;
}

/* Nothing but results, with no headings: one column, one line, or a block at least five wide. */
static shape_kind try_block(const survey_type *survey, layout_type *rolls) {
    const file_table_type *table = survey->table;
    bool has_labels = table->width > 1 && !column_survey_has(survey, 0, TRAIT_VALUES);
    *rolls = layout_begin(table, LAYOUT_ROLLS);
    for (size_t c = has_labels ? 1 : 0; c < table->width; c++) {
        const file_column_type *own = &survey->columns[c];
        bool is_aside = own->filled == 0 ||
                        (own->numbers + own->words == 0 && table->row_count > 1) ||
                        (rolls->column_count == 0 && table->width > 1 &&
                         column_survey_has(survey, c, TRAIT_ROW_NUMBERS));
        if (column_survey_has(survey, c, TRAIT_OPEN) &&
            !column_survey_has(survey, c, TRAIT_TOTAL) && !is_aside) {
            layout_add_column(rolls, c);
        }
    }
    file_column_type all = column_survey_join(survey, rolls, 0);
    if (table->width == 1) {
        return rolls->column_count > 0 ? SHAPE_PLAIN : SHAPE_OTHER;
    }
    bool is_one_line = table->row_count == 1 && rolls->column_count > (has_labels ? 2 : 1);
    bool is_block =
        is_one_line || rolls->column_count >= FEWEST_IN_A_BLOCK || 2 * all.runs > all.filled;
    if (table->header != NULL || !is_block || 2 * all.results <= all.filled) {
        return SHAPE_OTHER;
    }
    if (may_be_numbered_by_luck(survey)) {
        return SHAPE_ALIKE;
    }
    return judge_pooled(survey, rolls, has_labels ? 1 : 2);
}

/* Headings that differ only by a number. */
static shape_kind try_set(const survey_type *survey, layout_type *rolls) {
    *rolls = select_set(survey, LAYOUT_ROLLS, TRAIT_RESULTS, 0);
    if (rolls->column_count == 0) {
        return SHAPE_OTHER;
    }
    layout_type headed =
        column_survey_select(survey, LAYOUT_ROLLS, TRAIT_RESULTS | TRAIT_HEADED, 0);
    bool is_set_headed = (column_survey_join(survey, rolls, 0).traits & TRAIT_HEADED) != 0;
    if ((headed.column_count > 0 && !is_set_headed) || has_second_set(survey, rolls)) {
        return SHAPE_UNCLEAR;
    }
    return judge_pooled(survey, rolls, 1);
}

/* Under "Sixes" or "Number of 6s" are counts, unless it is the rules that count sixes. */
static bool counts_a_face(const survey_type *survey, size_t column) {
    const char *heading = file_table_heading(survey->table, column);
    bool does = heading_counts_a_number(heading);
    char *rest = arena_copy_text(&survey->table->sheet->pass.memory, heading);
    for (char *word = strtok_r(rest, " ", &rest); word != NULL; word = strtok_r(NULL, " ", &rest)) {
        does = does || (cell_is_spelled(cell_read(word, false)) && word[strlen(word) - 1] == 's');
    }
    return does && results_have_dice(survey->results) &&
           survey->results->rolled.expression->is_plain;
}

/* One column that could be results, or among several just one with a heading such as Roll. */
static shape_kind try_column(const survey_type *survey, layout_type *rolls) {
    layout_type could_be = column_survey_select(survey, LAYOUT_ROLLS, TRAIT_RESULTS, 0);
    layout_type values = column_survey_select(survey, LAYOUT_ROLLS, TRAIT_VALUES, 0);
    bool has_words =
        column_survey_join(survey, &could_be, 0).wholes == 0 && could_be.column_count > 0;
    *rolls = column_survey_select(survey, LAYOUT_ROLLS, TRAIT_RESULTS | TRAIT_HEADED, 0);
    /* A column that is headed so, or is alone, is read even if its values are errors. */
    if (rolls->column_count == 0 && !has_words) {
        *rolls = column_survey_select(survey, LAYOUT_ROLLS, TRAIT_HEADED, 0);
    }
    bool is_headed = rolls->column_count > 0;
    if (!is_headed) {
        *rolls = could_be.column_count > 0 ? could_be : values;
    }
    if (rolls->column_count != 1) {
        return SHAPE_OTHER;
    }
    /* Beside other numbers, it may be their groups or results; and among many, a short one may fit
     * by luck. */
    size_t column = rolls->columns[0];
    bool is_listed = column_survey_has(survey, column, TRAIT_LIST) &&
                     !column_survey_has(survey, column, TRAIT_SHUFFLED) &&
                     survey->columns[column].wholes > 3;
    bool may_be_groups =
        (is_listed || column_survey_has(survey, column, TRAIT_SORTED)) && values.column_count > 1;
    bool may_be_luck = !is_headed && !has_words && values.column_count > 2 &&
                       survey->columns[column].filled < FEWEST_ROLLS_AMONG_NUMBERS;
    size_t equal = count_equal_rows(rolls);
    bool may_count_throws =
        values.column_count > 1 && equal > 2 &&
        (equal == survey->table->row_count || !results_have_dice(survey->results));
    return may_be_groups || may_be_luck || may_count_throws || counts_a_face(survey, column)
               ? SHAPE_UNCLEAR
               : SHAPE_PLAIN;
}

/* Counts come first, since small counts look like rolls but rolls seldom look like counts. */
static const struct {
    layout_kind kind;
    shape_kind (*try)(const survey_type *survey, layout_type *layout);
} SHAPES[] = {{LAYOUT_PAIRS, try_pairs}, {LAYOUT_WIDE, try_wide},   {LAYOUT_WIDE, try_any_wide},
              {LAYOUT_TALLY, try_tally}, {LAYOUT_SUM, try_sum},     {LAYOUT_ROLLS, try_block},
              {LAYOUT_ROLLS, try_set},   {LAYOUT_ROLLS, try_column}};

bool plain_shapes_find(const survey_type *survey, layout_kind wanted, layout_type *layout) {
    for (size_t i = 0; i < LENGTH_OF(SHAPES) && survey->table->row_count > 0; i++) {
        if (wanted != LAYOUT_UNKNOWN && wanted != SHAPES[i].kind) {
            continue;
        }
        shape_kind shape = SHAPES[i].try(survey, layout);
        if (shape != SHAPE_OTHER) {
            return shape == SHAPE_PLAIN || (shape == SHAPE_ALIKE && wanted != LAYOUT_UNKNOWN);
        }
    }
    return false;
}
