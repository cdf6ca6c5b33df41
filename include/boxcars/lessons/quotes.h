/* The {figures} that a lesson quotes: those that an experiment names, such as {commonest}, and any
 * cell of its tables, such as {odds of 7}. */
#pragma once

#include "boxcars/engine/run.h"

/* Good until the run next changes. */
typedef struct {
    json_t *named;
    report_type report; /* with the odds shown */
} quotes_type;

/* With no run, there is nothing to quote. */
void quotes_gather(quotes_type *quotes, const run_type *run, viewing_type viewing);
void quotes_free(quotes_type *quotes);

/* Where the first one starts, or NULL. */
const char *quotes_find_figure(const char *text);

/* Adds the text, with its figures filled in. On failure, *fault is where the bad one starts. */
bool quotes_fill(quotes_type *quotes, const char *text, text_type *filled, const char **fault,
                 problem_type *problem);

/* The text filled in; or, if it is one figure in which several results tie, each of those. It must
 * have passed quotes_fill. */
text_list_type quotes_list(quotes_type *quotes, const char *text, arena_type *memory);

/* The row whose first cell says this, or NO_ROW. */
size_t quotes_find_row(const table_type *table, const char *name);

/* Fails, naming some of the rows that there are. */
bool quotes_refuse_row(const table_type *table, const char *name, problem_type *problem);
