#include "boxcars/roll_files/reading/shapes/layout_choice.h"

#include "boxcars/roll_files/reading/shapes/candidates.h"
#include "boxcars/roll_files/reading/shapes/count_headings.h"
#include "boxcars/roll_files/reading/shapes/plain_shapes.h"
#include "boxcars/roll_files/reading/shapes/tally_columns.h"

/* The order in which columns are named matters, except for single rolls. */
static layout_type select_named(const survey_type *survey, layout_kind kind) {
    layout_type layout = column_survey_select(survey, kind, 0, 0);
    for (size_t i = 0;
         i < survey->table->named_count && kind != LAYOUT_ROLLS && kind != LAYOUT_DIGITS; i++) {
        layout.columns[i] = survey->table->named[i];
    }
    return layout;
}

/* False if these columns cannot be read in this layout at all. */
static bool complete(const survey_type *survey, layout_type *layout) {
    const expression_type *dice = survey->results->rolled.expression;
    switch (layout->kind) {
    case LAYOUT_WIDE:
    case LAYOUT_PART:
        return count_headings_assign(survey, layout);
    case LAYOUT_TALLY:
        return layout->column_count > 1;
    case LAYOUT_PAIRS:
        return dice != NULL && expression_fixed_dice(dice) == 2 && survey->table->header != NULL &&
               layout->column_count > 1;
    case LAYOUT_SUM:
        return dice != NULL && layout->column_count > 0;
    case LAYOUT_DIGITS:
        return dice != NULL && expression_fixed_dice(dice) > 0 && layout->column_count > 0;
    default:
        return layout->column_count > 0;
    }
}

/* Columns that are named are all read, whatever their headings. What they hold says how. */
static bool choose_for_named(const survey_type *survey, layout_type *layout) {
    size_t count = survey->table->named_count;
    if (plain_shapes_find(survey, LAYOUT_UNKNOWN, layout) && layout->column_count == count) {
        return true;
    }
    *layout = select_named(survey, LAYOUT_WIDE);
    file_column_type all = column_survey_join(survey, layout, 0);
    size_t first = layout->columns[0];
    bool starts_with_list =
        column_survey_has(survey, first, TRAIT_LIST) && survey->columns[first].filled > 2;
    bool are_counts = column_survey_are_counts(column_survey_join(survey, layout, 1)) &&
                      all.sum > (double)all.wholes;
    if (count > 1 && are_counts && (starts_with_list || survey->columns[first].words > 0)) {
        layout->kind = LAYOUT_TALLY;
    } else if (count > 1 && count == (size_t)results_faces_in_a_roll(survey->results) &&
               all.faces == all.filled) {
        layout->kind = LAYOUT_SUM;
    } else if (count < 2 || (!are_counts && results_have_dice(survey->results)) ||
               !complete(survey, layout)) {
        *layout = select_named(survey, LAYOUT_ROLLS);
    } else if (!results_have_dice(survey->results)) {
        return false; /* nothing says whether they are rolls or counts */
    }
    return true;
}

/* The layout is named and its columns are not, and no plain shape has it. */
static bool choose_columns(const survey_type *survey, layout_kind wanted, layout_type *layout) {
    candidates_type candidates = candidates_list(survey, wanted);
    if (candidates.count > 1) {
        return false;
    }
    if (candidates.count == 1) {
        *layout = candidates.items[0];
    } else if (wanted == LAYOUT_TALLY) {
        *layout = tally_columns_select(survey);
    } else {
        *layout =
            column_survey_select(survey, wanted, survey->table->width > 1 ? TRAIT_VALUES : 0, 0);
    }
    return complete(survey, layout) && (candidates.count == 1 || wanted != LAYOUT_ROLLS);
}

bool layout_choice_make(const survey_type *survey, layout_kind wanted, layout_type *layout) {
    const file_table_type *table = survey->table;
    if (table->named_count > 0 && wanted == LAYOUT_UNKNOWN) {
        return choose_for_named(survey, layout);
    }
    if (table->named_count > 0) {
        *layout = select_named(survey, wanted);
        return complete(survey, layout);
    }
    if (table->is_list) {
        *layout = layout_begin(table, LAYOUT_ROLLS);
        layout_add_column(layout, table->list.results);
        return true;
    }
    if (table->is_class_sheet) {
        *layout = layout_begin(table, LAYOUT_WIDE);
        for (size_t column = 1; column <= results_count(survey->results->rolled); column++) {
            layout->results[layout->column_count] = table->header->cells[column];
            layout_add_column(layout, column);
        }
        return true;
    }
    return plain_shapes_find(survey, wanted, layout) ||
           (wanted != LAYOUT_UNKNOWN && choose_columns(survey, wanted, layout));
}
