/* The {facts} that a lesson quotes: those that an experiment names, such as {commonest}, and any
 * cell of its tables, such as {odds of 7}. */
#pragma once

#include "boxcars/engine/runs/run.h"

enum { QUOTES_MOST_TIED_SHOWN = 3 };

/* Good until the run next changes. */
typedef struct {
    json_t *named;
    report_type report;       /* with the odds shown */
    const char *lack_of_ways; /* why its dice have no equally likely ways to count; or NULL */
} quotes_type;

/* With no run, there is nothing to quote. */
void quotes_gather(quotes_type *quotes, const run_type *run, viewing_type viewing);
void quotes_free(quotes_type *quotes);

/* Where the first one starts, or NULL. */
const char *quotes_find_fact(const char *text);

/* Refuses a fact that cannot be filled in. *fault is then where it starts. */
bool quotes_check(quotes_type *quotes, const char *text, const char **fault, problem_type *problem);

/* The text must have passed quotes_check. A cell that these rolls do not give becomes "?". */
const char *quotes_fill(quotes_type *quotes, const char *text, arena_type *memory);

/* The text filled in; or, if it is one fact in which several results tie, each of those. */
text_list_type quotes_list(quotes_type *quotes, const char *text, arena_type *memory);

/* The row whose first cell says this, or NO_ROW. */
size_t quotes_find_row(const table_type *table, const char *name);

/* Fails, naming some of the rows that there are. */
bool quotes_refuse_row(const table_type *table, const char *name, problem_type *problem);

/* The name that people see for the result with this label in CSV. Any other name is returned. */
const char *quotes_result_named(quotes_type *quotes, const char *name, arena_type *memory);
