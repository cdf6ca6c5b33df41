/* What a label such as "Total" or "Class average" claims about its row. It is only a claim, which
 * summary_rows.h puts to the test. */
#pragma once

#include "boxcars/roll_files/reading/cell.h"

typedef enum {
    CLAIM_NONE,
    CLAIM_COUNT,
    CLAIM_TOTAL,
    CLAIM_MEAN,
    CLAIM_MEDIAN,
    CLAIM_MODE,
    CLAIM_LOWEST,
    CLAIM_HIGHEST,
    CLAIM_SPREAD,
    CLAIM_DERIVED, /* expected, percent and the like */
} claim_kind;

typedef struct {
    claim_kind claim;
    bool has_sure_word; /* one that is nobody's name, as in "Table 1 total" */
    bool is_plain;      /* it can hardly be a name, as "Min" or "Average Joe" can */
    size_t column;      /* of its cell */
} summary_label_type;

/* A leading apostrophe marks a name, whatever follows. */
summary_label_type summary_label_read(const char *text);

/* "Class" or "Everyone": too common a word to claim a total, except on a class sheet. */
bool summary_label_names_class(const char *text);

/* From the first cell that has anything in it. */
summary_label_type summary_label_of_row(const row_type *row);
