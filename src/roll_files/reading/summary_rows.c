#include "boxcars/roll_files/reading/summary_rows.h"

#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/support/number.h"

#include <math.h>

enum { FEWEST_SUMMED = 2, FEWEST_ROLLS_SUMMED = 5, TELLING_COLUMNS = 6, TELLING_ROLLS = 10 };

/* Of the rolls themselves, which in a tally or a sum are not the numbers in any one column. */
static bool is_true_of_rolls(const summary_rows_type *above, claim_kind claim,
                             rounded_type statistic) {
    const distribution_type *distribution = above->options->distribution;
    summary_statistics_type all = {0};
    double below = 0;
    double own = 0;
    double most = 0;
    for (size_t row = 0; row < distribution->length; row++) {
        double total = (double)distribution->totals[row];
        double times = (double)tally_count(above->tally, row);
        if (times > 0) {
            summary_statistics_add(&all, total, times);
        }
        below += total < statistic.value ? times : 0;
        own += total == statistic.value ? times : 0;
        most = fmax(most, times);
    }
    return summary_statistics_bear_out(all, claim, statistic) ||
           (claim == CLAIM_MODE && own == most) ||
           (claim == CLAIM_MEDIAN && 2 * below <= all.count && 2 * (below + own) >= all.count) ||
           (claim == CLAIM_DERIVED &&
            summary_statistics_is_near(statistic, distribution->mean.nearest));
}

static size_t first_value(const layout_type *layout) {
    return layout->kind == LAYOUT_TALLY; /* its label stands among the results */
}

static summary_statistics_type column_statistics(const summary_rows_type *above, size_t index) {
    return summary_statistics_join(above->earlier[index], above->block[index]);
}

/* True of the column since the last summary, or of all of it; or else of all the columns. */
static bool is_true_statistic(const summary_rows_type *above, summary_label_type label,
                              size_t index, rounded_type statistic) {
    const layout_type *layout = above->layout;
    summary_statistics_type column = column_statistics(above, index);
    if (summary_statistics_bear_out(above->block[index], label.claim, statistic) ||
        summary_statistics_bear_out(column, label.claim, statistic)) {
        return true;
    }
    /* A spreadsheet's sum of a whole column takes in the number that heads it. */
    if (layout->kind == LAYOUT_WIDE && label.claim == CLAIM_TOTAL &&
        statistic.value ==
            column.sum + (double)cell_at(layout->data.header, layout->columns[index]).value) {
        return true;
    }
    /* These two would need every number of the column, so with several the range must do. */
    if ((label.claim == CLAIM_MEDIAN || label.claim == CLAIM_MODE) && layout->column_count > 1 &&
        statistic.value >= column.lowest && statistic.value <= column.highest) {
        return true;
    }
    return layout->kind != LAYOUT_WIDE && (label.is_plain || layout->kind != LAYOUT_ROLLS) &&
           is_true_of_rolls(above, label.claim, statistic);
}

/* The ways in which a row of a wide table may have been worked out. */
typedef struct {
    bool is_like_odds; /* in proportion to them */
    bool is_like_counts;
    bool is_percentages;
    bool is_cumulative;
    bool is_weighted; /* each count times its result */
} working_type;

static working_type study_working(const summary_rows_type *above, const row_type *row) {
    const layout_type *layout = above->layout;
    const distribution_type *distribution = above->options->distribution;
    double rolls = fmax((double)above->tally->rolls, 1);
    double sum = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        sum += (double)cell_at(row, layout->columns[i]).value;
    }
    working_type working = {true, true, true, true, true};
    double so_far = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        int64_t result = cell_at(layout->data.header, layout->columns[i]).value;
        size_t total_row = 0;
        double chance = distribution_find(distribution, result, &total_row)
                            ? distribution->chances[total_row]
                            : 0;
        rounded_type statistic = {(double)cell_at(row, layout->columns[i]).value, 1};
        double count = column_statistics(above, i).sum;
        so_far += count;
        working.is_like_odds &= summary_statistics_is_near(statistic, sum * chance);
        working.is_like_counts &= summary_statistics_is_near(statistic, sum * count / rolls);
        working.is_percentages &= statistic.value == round(100 * count / rolls);
        working.is_cumulative &= statistic.value == so_far;
        working.is_weighted &= statistic.value == count * (double)result;
    }
    return working;
}

static bool follows_odds_or_counts(const summary_rows_type *above, const row_type *row) {
    working_type working = study_working(above, row);
    return working.is_like_odds || working.is_like_counts || working.is_cumulative ||
           working.is_weighted;
}

/* A summary if it follows so exactly, in so many columns, that no label is needed. Real counts may
 * be like the odds, or a whole multiple of those above. */
static row_kind judge_working(const summary_rows_type *above, const row_type *row) {
    uint64_t rolls = above->tally->rolls;
    if (above->layout->kind != LAYOUT_WIDE || above->layout->column_count < TELLING_COLUMNS ||
        rolls < TELLING_ROLLS) {
        return ROW_DATA;
    }
    working_type working = study_working(above, row);
    if (working.is_percentages && !working.is_like_odds) {
        return 100 % rolls != 0 ? ROW_SUMMARY : ROW_DOUBTED;
    }
    return working.is_cumulative || working.is_weighted ? ROW_SUMMARY : ROW_DATA;
}

/* The first of the layout's columns whose statistic belies the label, or one past the last. */
static size_t find_untrue(const summary_rows_type *above, const row_type *row,
                          summary_label_type label) {
    const layout_type *layout = above->layout;
    size_t index = first_value(layout);
    for (; index < layout->column_count; index++) {
        cell_type cell = cell_at(row, layout->columns[index]);
        if (cell_is_number(cell) &&
            !is_true_statistic(above, label, index, summary_statistics_read(cell))) {
            break;
        }
    }
    return index;
}

static bool could_be_rolls(const summary_rows_type *above, const row_type *row) {
    listener_type listener = {0};
    layout_read_row(above->layout, above->options, row, &listener);
    return listener.refusals == 0;
}

static bool has_statistic(const layout_type *layout, const row_type *row) {
    for (size_t i = first_value(layout); i < layout->column_count; i++) {
        if (cell_is_number(cell_at(row, layout->columns[i]))) {
            return true;
        }
    }
    return false;
}

static row_kind judge_labelled(const summary_rows_type *above, const row_type *row,
                               summary_label_type label) {
    bool is_wide = above->layout->kind == LAYOUT_WIDE;
    bool is_readable = could_be_rolls(above, row);
    if (above->rows == 0 && label.is_plain && !above->is_at_end) {
        return ROW_ABOVE_DATA;
    }
    /* With nothing to add up, a row called "Total" is the counts themselves. */
    if (above->rows == 0 && is_readable && !(is_wide && label.claim == CLAIM_DERIVED)) {
        return ROW_DATA;
    }
    /* No statistic could bear out "Chi" alone, so that is a pupil. */
    bool is_name =
        (above->names >> label.claim & 1) || (label.claim == CLAIM_DERIVED && !label.has_sure_word);
    if (is_readable && !label.is_plain && is_name) {
        return ROW_DATA;
    }
    bool is_true = find_untrue(above, row, label) == above->layout->column_count;
    if (label.claim == CLAIM_DERIVED) {
        is_true = is_readable ? (is_wide ? follows_odds_or_counts(above, row) : is_true)
                              : label.is_plain || above->layout->kind >= LAYOUT_TALLY;
    }
    if (!is_true) {
        /* Any number can be a count, so a total that is added up wrongly would double the rolls. */
        bool may_be_rolls = is_readable && !is_wide && label.claim != CLAIM_DERIVED;
        return !label.is_plain ? ROW_DATA : may_be_rolls ? ROW_DOUBTED : ROW_UNTRUE;
    }
    bool is_sure = label.is_plain
                       ? is_wide || label.claim == CLAIM_TOTAL
                       : is_wide && label.has_sure_word &&
                             (label.claim == CLAIM_DERIVED ||
                              (label.claim == CLAIM_TOTAL && above->rows >= FEWEST_SUMMED));
    if (!is_readable || above->follows_summary || is_sure) {
        return ROW_SUMMARY;
    }
    return above->rows >= FEWEST_SUMMED ? ROW_SUMMARY_IF_LAST : ROW_DATA;
}

/* A row that is worked out from those above it, most often as their sum, and which is no ordinary
 * data. */
static row_kind judge_unlabelled(const summary_rows_type *above, const row_type *row) {
    const layout_type *layout = above->layout;
    row_kind kind = judge_working(above, row);
    if (kind != ROW_DATA) {
        return kind;
    }
    size_t summed = 0;
    for (size_t i = first_value(layout); i < layout->column_count; i++) {
        cell_type cell = cell_at(row, layout->columns[i]);
        if (cell.kind != CELL_WHOLE ||
            (double)cell.value != above->earlier[i].sum + above->block[i].sum) {
            return ROW_DATA;
        }
        summed += column_statistics(above, i).highest < (double)cell.value;
    }
    if (layout->kind == LAYOUT_WIDE) {
        /* A coin has only two columns, so the rows must be more. */
        bool is_long = layout->data.has_words && summed > 1 && above->rows > FEWEST_SUMMED;
        return summed > FEWEST_SUMMED || is_long ? ROW_SUMMARY_IF_LAST : ROW_DATA;
    }
    bool is_odd =
        layout->kind == LAYOUT_TALLY
            ? above->rows >= FEWEST_SUMMED && !cell_has_value(cell_at(row, layout->columns[0]))
            : above->rows >= FEWEST_ROLLS_SUMMED && !could_be_rolls(above, row);
    return is_odd ? ROW_SUMMARY : ROW_DATA;
}

/* "Total,40" or "Heads,19", among rolls that are words. A number cannot be one of those. */
static bool sums_up_words(const summary_rows_type *above, const row_type *row,
                          summary_label_type label) {
    cell_type first = row->cells[label.column];
    size_t column = label.column + 1;
    while (column < row->count && row->cells[column].kind == CELL_EMPTY) {
        column++;
    }
    cell_type statistic = cell_at(row, column);
    if (!cell_is_number(statistic) || cell_is_number(first) || could_be_rolls(above, row)) {
        return false;
    }
    if (first.kind == CELL_TEXT) {
        return label.claim != CLAIM_NONE || heading_meaning(first.text) >= HEADING_TOTAL;
    }
    size_t total_row = 0;
    return !layout_heeds_column(above->layout, label.column) || statistic.kind == CELL_DECIMAL ||
           (result_words_find_row(above->options->distribution, first, &total_row) &&
            (uint64_t)statistic.value == tally_count(above->tally, total_row));
}

summary_rows_type summary_rows_start(const layout_type *layout, const file_options_type *options,
                                     const tally_type *tally, arena_type *memory) {
    return (summary_rows_type){
        layout, options, tally,
        arena_allocate(memory, layout->column_count, sizeof(summary_statistics_type)),
        .earlier = arena_allocate(memory, layout->column_count, sizeof(summary_statistics_type))};
}

row_kind summary_rows_judge(const summary_rows_type *above, const row_type *row) {
    const layout_type *layout = above->layout;
    summary_label_type label = summary_label_of_row(row);
    if (layout->is_class_sheet && !label.is_plain && label.column == 0 &&
        !summary_label_names_class(row->cells[0].text)) {
        return ROW_DATA; /* any name will do for a group */
    }
    if (layout->data.has_words && layout->kind <= LAYOUT_SUM && sums_up_words(above, row, label)) {
        return ROW_SUMMARY;
    }
    if (label.claim == CLAIM_NONE || (label.claim == CLAIM_COUNT && layout->kind == LAYOUT_WIDE)) {
        return judge_unlabelled(above, row);
    }
    if (!has_statistic(layout, row)) {
        return label.is_plain ? ROW_SUMMARY : ROW_DATA; /* either way, it has no rolls to lose */
    }
    return judge_labelled(above, row, label);
}

void summary_rows_add(summary_rows_type *above, const row_type *row) {
    const layout_type *layout = above->layout;
    for (size_t i = 0; above->follows_summary && i < layout->column_count; i++) {
        above->earlier[i] = column_statistics(above, i);
        above->block[i] = (summary_statistics_type){0};
    }
    /* A short row ends the loop early, where the columns are in ascending order. */
    for (size_t i = 0; i < layout->column_count &&
                       (layout->kind != LAYOUT_ROLLS || layout->columns[i] < row->count);
         i++) {
        size_t column = layout->columns[i];
        if (column < row->count && row->cells[column].kind == CELL_WHOLE) {
            summary_statistics_add(&above->block[i], (double)row->cells[column].value, 1);
        }
    }
    above->follows_summary = false;
    above->rows++;
}

phrase_type summary_rows_explain(const summary_rows_type *above, const row_type *row) {
    summary_label_type label = summary_label_of_row(row);
    size_t index = find_untrue(above, row, label);
    if (index == above->layout->column_count ||
        (label.claim != CLAIM_TOTAL && label.claim != CLAIM_MEAN)) {
        return text_phrase("has figures that do not follow from the other rows");
    }
    summary_statistics_type column = column_statistics(above, index);
    bool is_total = label.claim == CLAIM_TOTAL;
    return text_phrase(
        "has %s in column %zu, but the other rows %s %s",
        text_excerpt(cell_at(row, above->layout->columns[index]).text).text,
        above->layout->columns[index] + 1, is_total ? "add up to" : "average",
        number_decimal(column.sum / (is_total ? 1 : fmax(column.count, 1)), is_total ? 0 : 2).text);
}
