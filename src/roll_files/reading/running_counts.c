#include "boxcars/roll_files/reading/running_counts.h"

#include "boxcars/roll_files/reading/advice.h"

#include <gsl/gsl_sf_gamma.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { FEWEST_ROWS = 3 };

/* How many times better "the counts so far" must explain the table than separate rows do. */
static const double TELLING_RATIO = 20;

/* Rows of counts, taken to be separate rolls of the same dice. */
typedef struct {
    double log_orders; /* in which each row's rolls could have come */
    double *sums;      /* of each column */
} explanation_type;

static double log_factorial(double n) {
    return gsl_sf_lngamma(n + 1);
}

/* Adds what `row` has more than `before`, which may be NULL. */
static void add_row(explanation_type *explanation, const layout_type *layout,
                    const row_type *before, const row_type *row) {
    double rolls = 0;
    for (size_t i = 0; i < layout->column_count; i++) {
        size_t column = layout->columns[i];
        double count = (double)(cell_at(row, column).value - cell_at(before, column).value);
        explanation->log_orders -= log_factorial(count);
        explanation->sums[i] += count;
        rolls += count;
    }
    explanation->log_orders += log_factorial(rolls);
}

/* Averaged over every way the dice could be loaded, so that a real bias favours neither one. */
static double log_chance(const explanation_type *explanation, size_t columns) {
    double chance = explanation->log_orders;
    double rolls = 0;
    for (size_t i = 0; i < columns; i++) {
        chance += log_factorial(explanation->sums[i]);
        rolls += explanation->sums[i];
    }
    return chance - log_factorial(rolls + (double)columns - 1);
}

static bool has_grown(const layout_type *layout, const row_type *before, const row_type *row) {
    bool has_risen = false;
    for (size_t i = 0; i < layout->column_count; i++) {
        int64_t was = cell_at(before, layout->columns[i]).value;
        int64_t is = cell_at(row, layout->columns[i]).value;
        if (is < was) {
            return false;
        }
        has_risen |= is > was;
    }
    return has_risen;
}

running_counts_type running_counts_find(sheet_type *sheet, const layout_type *layout) {
    if (layout->kind != LAYOUT_WIDE || layout->is_class_sheet) {
        return (running_counts_type){0};
    }
    size_t columns = layout->column_count;
    explanation_type rows = {.sums =
                                 arena_allocate(&sheet->sample_memory, columns, sizeof(double))};
    explanation_type steps = {.sums =
                                  arena_allocate(&sheet->sample_memory, columns, sizeof(double))};
    const row_type *last = NULL;
    size_t row_count = 0;
    for (const row_type *row = sheet->sample; row < sheet->sample + sheet->sample_count; row++) {
        if (data_rows_classify(&layout->data, row) != LINE_ROLLS ||
            line_account_left_out(&sheet->account, row->line)) {
            continue;
        }
        if (!has_grown(layout, last, row)) {
            return (running_counts_type){0};
        }
        add_row(&rows, layout, NULL, row);
        add_row(&steps, layout, last, row);
        last = row;
        row_count++;
    }
    if (row_count < FEWEST_ROWS) {
        return (running_counts_type){0};
    }
    double log_ratio = log_chance(&steps, columns) - log_chance(&rows, columns);
    return (running_counts_type){last, .is_beyond_luck = log_ratio > log(TELLING_RATIO)};
}

/* True if --where could pick out the last row by its first cell. */
static bool has_own_label(const sheet_type *sheet, const layout_type *layout,
                          const row_type *last) {
    size_t namesakes = 0;
    for (size_t r = 0; r < sheet->sample_count; r++) {
        namesakes += text_is_same(sheet->sample[r].cells[0].text, last->cells[0].text);
    }
    return sheet->is_all_sampled && layout->data.filter_count == 0 && layout->columns[0] > 0 &&
           last->cells[0].kind != CELL_EMPTY && namesakes == 1;
}

bool running_counts_refuse(const sheet_type *sheet, const layout_type *layout, const row_type *last,
                           problem_type *problem) {
    text_type offer = {0};
    if (has_own_label(sheet, layout, last)) {
        text_add(&offer, "To read only the last row, add");
        advice_add_where(&layout->data, 0, last->cells[0].text, &offer);
    } else {
        text_add(&offer, "Keep only the header and the last row");
    }
    problem_input(problem,
                  "In %s, the counts only ever grow, down to line %" PRIu64 ". Each row seems to "
                  "include the one above, so adding them up would count rolls twice. %s. If the "
                  "rows are separate rolls, add --layout wide.",
                  sheet->name, last->line, offer.bytes);
    free(offer.bytes);
    return false;
}
