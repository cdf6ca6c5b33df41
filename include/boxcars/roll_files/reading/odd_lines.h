/* Watches a table's rows go by, for a last row of totals and for lines unlike those around them. */
#pragma once

#include "boxcars/roll_files/reading/column_survey.h"
#include "boxcars/roll_files/reading/doubt.h"

typedef struct {
    const layout_type *layout;
    doubt_type lines;  /* about rows that may not be rolls */
    doubt_type strays; /* about cells outside the layout's columns */
    bool *is_read;     /* for each column of the table */
    bool *is_watched;  /* a result there would be a stray */
    bool is_numbered;  /* the first column has numbers or dates, and no rolls */
    double *sums;      /* of each of the layout's columns, */
    double *subtotals; /* and what they were at the last total */
    uint64_t rows;     /* that had rolls */
    uint64_t rolls;
    uint64_t next_line;    /* after the last of those rows */
    bool has_gaps;         /* so a blank line sets nothing off */
    bool is_after_summary; /* which may have ended the table */
    uint64_t title_line;   /* of a row of words alone, if no rolls have come since; or 0 */
    struct {
        uint64_t first_line; /* or 0 */
        uint64_t rows;
        bool is_set_off; /* by a blank line or a summary */
        bool is_telling;
    } tail; /* the latest rows, if they would be odd at the end of a table */
} odd_lines_type;

void odd_lines_start(odd_lines_type *odd, const layout_type *layout, const survey_type *survey);

/* True for a row that is surely no rolls: it is labelled as a total, and is; or as an average or
 * the like, and could not be counted. */
bool odd_lines_take_summary(odd_lines_type *odd, const row_type *row);

/* Takes a row of the data, and what was found in it. */
void odd_lines_take_row(odd_lines_type *odd, const row_type *row, const listener_type *found,
                        uint64_t rolls);

/* Takes a row that is not data. */
void odd_lines_pass_over(odd_lines_type *odd, const row_type *row, line_kind kind);

/* True if the next line needs no more than odd_lines_take_plain_row, if it is of good rolls. */
static inline bool odd_lines_are_calm(const odd_lines_type *odd, uint64_t line) {
    return line == odd->next_line && !odd->is_after_summary && odd->title_line == 0 &&
           odd->tail.first_line == 0;
}

/* `values` has one for each of the layout's columns. */
static inline void odd_lines_take_plain_row(odd_lines_type *odd, const int64_t *values,
                                            uint64_t rolls) {
    for (size_t i = 0; i < odd->layout->column_count; i++) {
        odd->sums[i] += (double)values[i];
    }
    odd->rolls += rolls;
    odd->rows++;
    odd->next_line++;
}

void odd_lines_finish(odd_lines_type *odd);
