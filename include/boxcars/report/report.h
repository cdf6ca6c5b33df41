/* A result as data: facts, tables, charts and sentences, with no layout. Screens and writers draw
 * it and work nothing out, so they cannot disagree. It borrows from its run, and is good only
 * until the run next changes. */
#ifndef BOXCARS_REPORT_REPORT_H
#define BOXCARS_REPORT_REPORT_H

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/report/chart.h"
#include "boxcars/report/table.h"
#include "boxcars/support/arena.h"
#include "boxcars/support/memory.h"

#include <jansson.h>
#include <stdio.h>

typedef enum {
    VIEW_EXACTLY,
    VIEW_AT_LEAST,
    VIEW_AT_MOST,
    VIEW_WAYS,
    VIEW_LONG_RUN,
    VIEW_GAPS,
    VIEW_REPEATS,
    VIEW_DUELS,
    VIEW_DUE,
    VIEW_KINDS,
} view_kind;

/* As --view spells them, in the order of view_kind, ended by NULL. */
extern const char *const view_names[];

#define NO_ROW SIZE_MAX

/* What the reader has asked to see. */
typedef struct {
    view_kind view;
    size_t selected; /* a row of the first table; NO_ROW leaves the choice to the report */
    bool hides_odds;
    bool shows_fractions;
    bool is_for_screen;
    const char *author; /* or NULL */
} viewing_type;

enum {
    NOTE_ALWAYS = 0,
    NOTE_ODDS = 1,   /* left out while the odds are hidden */
    NOTE_SCREEN = 2, /* only on the screen */
    NOTE_PAPER = 4,  /* only off it */
};

enum {
    REPORT_MOST_TABLES = 3,
    REPORT_MOST_CHARTS = 2,
    REPORT_MOST_SHOWN_ROLLS = 4,
    REPORT_MOST_JSON_TABLES = 4,
    REPORT_MOST_FIGURES = 12,
};

/* Somebody's dice, as they last fell. */
typedef struct {
    const char *label;
    const one_roll_type *roll;
} shown_roll_type;

/* A number that a lesson can quote by name. */
typedef struct {
    const char *name;
    const char *text;
} figure_type;

typedef struct {
    viewing_type viewing;
    const char *title;
    const char *question;
    const char *subject; /* the dice, in words */
    const char *extent;  /* how much was rolled */
    const char *origin;  /* the seed and generator, or where the rolls came from */
    const char *method;
    const char *caption;                   /* one sentence on how to read the view */
    text_type command;                     /* gives the same numbers again */
    table_type tables[REPORT_MOST_TABLES]; /* the first is the one for the screen and for CSV */
    size_t table_count;
    chart_type charts[REPORT_MOST_CHARTS];
    size_t chart_count;
    const char **notes; /* the findings, most important first */
    size_t note_count;
    size_t note_capacity;
    shown_roll_type shown_rolls[REPORT_MOST_SHOWN_ROLLS];
    size_t shown_roll_count;
    const char *headline; /* the last roll; NULL before the first */
    const char *recent;   /* the ones before it */
    figure_type figures[REPORT_MOST_FIGURES];
    size_t figure_count;
    json_t *json;
    table_type json_tables[REPORT_MOST_JSON_TABLES];
    size_t json_table_count;
    arena_type arena;
} report_type;

void report_init(report_type *report, viewing_type viewing);
void report_free(report_type *report);

/* Text and memory that last as long as the report. */
PRINTF_LIKE(2, 3) const char *report_text(report_type *report, const char *pattern, ...);
const char *report_keep(report_type *report, char *text);
void *report_allocate(report_type *report, size_t count, size_t size);

PRINTF_LIKE(3, 4) void report_note(report_type *report, int when, const char *pattern, ...);
void report_figure(report_type *report, const char *name, phrase_type text);

/* Adds "--name value" to the command. The value may be NULL. */
void report_option(report_type *report, const char *name, const char *value);
void report_count_option(report_type *report, const char *name, uint64_t count);

/* Ends the command with words that are not options, passing over any that are NULL. */
void report_operands(report_type *report, const char *const *words, size_t count);

table_type *report_table(report_type *report, const char *title, size_t rows);

/* A column for a short table. The caller fills in the values returned. */
value_type *report_column(report_type *report, table_type *table, column_type column);

chart_type *report_chart(report_type *report, chart_kind kind, const char *title);

/* Settles which row is selected, given the one to take if the reader has not chosen. */
size_t report_select(report_type *report, size_t row_count, size_t usual);

/* Puts an array under `key` whose rows are written straight from the table returned. A row is an
 * object, or a bare value if the table's one column has no key. */
table_type *report_json_table(report_type *report, json_t *object, const char *key, size_t rows);

/* The table that a JSON value stands for, or NULL. */
const table_type *report_table_behind(const report_type *report, const json_t *value);

json_t *report_json_text(const char *text);
json_t *report_json_count(uint64_t count);
json_t *report_json_fraction(const mpz_t numerator, const mpz_t denominator);

#endif
