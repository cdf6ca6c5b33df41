/* What would really help with a file that has bad values. It never asks for an option that was
 * given, and offers --skip-bad only where a verdict would survive it. */
#pragma once

#include "boxcars/roll_files/reading/bad_values.h"

extern const char advice_for_log[];
extern const char advice_for_words[];

typedef struct {
    const sheet_type *sheet;
    const file_options_type *options;
    const layout_type *layout;
    const bad_values_type *bad;
    const tally_type *tally; /* of the good values */
    bool has_read_all;
} diagnosis_type;

/* Adds sentences, each after a space. False if there is nothing particular to suggest. */
bool advice_add(const diagnosis_type *diagnosis, text_type *text);

/* Fails with the first fault, how many more there are, and the advice. */
bool advice_refuse(const diagnosis_type *diagnosis, const char *first_fault, problem_type *problem);

/* Adds " --layout sum --column 1 --column 2", or whichever part has not been given. */
void advice_add_options(const layout_type *layout, const file_options_type *options,
                        bool needs_columns, text_type *text);

/* Adds " --where die=d20". */
void advice_add_where(const data_rows_type *data, size_t column, const char *value,
                      text_type *text);
