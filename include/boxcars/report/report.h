/* A result as data: facts, tables, charts and sentences, with no layout. It is built once, the same
 * for every medium; screens and writers work nothing out, so they cannot disagree. It borrows from
 * its run, and is good only until the run next changes. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/report/chart.h"
#include "boxcars/report/table.h"
#include "boxcars/support/arena.h"
#include "boxcars/support/memory.h"

struct run_type;

/* One way to look at a result. */
typedef struct {
    const char *name; /* as --view spells it */
    accumulate_kind accumulate;
    const char *own_rows; /* their name, if not the usual; the same rows keep the selection */
    bool needs_history;   /* how the counts stood along the way, or how the dice fell */
    bool shows_gaps;      /* its table has each count's distance from what is expected */
    bool has_own_key;     /* one key goes straight to it: t, for the tree */
    /* Not every run can give every view: NULL, or what this one would need. May itself be NULL. */
    const char *(*lack)(const struct run_type *run);
} view_type;

/* Where somebody who watches the dice has got to. */
typedef enum {
    MOMENT_RESULT,  /* nothing is moving: the result stands as it is */
    MOMENT_BETWEEN, /* more rolls are to come */
    MOMENT_THROWN,  /* the dice show the next roll, which has not been counted yet */
    MOMENT_COUNTED, /* the last roll has just gone into its row */
} moment_kind;

/* Where somebody who follows a go step by step has got to. Zeroed, they do not. */
typedef struct {
    bool is_on;
    size_t step;    /* of the next go, from 1; at 0, the last go has just ended */
    bool is_in_air; /* the step's dice have yet to land */
} following_type;

/* What the reader has asked to see. */
typedef struct {
    const view_type *view;
    size_t selected;    /* a row of the first table; NO_ROW leaves the choice to the report */
    size_t group;       /* the row of a grid of counts that the reader is at */
    bool is_filling_in; /* that grid */
    bool hides_odds;
    bool hides_generator; /* whose name would give a lesson away */
    bool shows_fractions;
    bool ignores_rolls;        /* as on a worksheet, where they are still to be made */
    const char *author;        /* or NULL */
    const char *title;         /* the reader's own heading, or NULL */
    text_list_type named_dice; /* each keeps its colour from one run to the next */
    moment_kind moment;
    following_type following;
} viewing_type;

enum { REPORT_MOST_TABLES = 3, REPORT_MOST_CHARTS = 2, REPORT_MOST_SHOWN_ROLLS = 4 };

/* Somebody's dice, as they lie. */
typedef struct {
    const char *label; /* may be NULL */
    const one_roll_type *roll;
    const labels_type *labels; /* of its total; may be NULL */
    bool has_faces;            /* otherwise the dice are blank */
    bool has_total;
    size_t settled;  /* so many lie still, even while the rest move */
    size_t waiting;  /* so many at the end have places, but have not come yet */
    int total_width; /* of the longest that the dice can make; 0 if a die's face is the total */
    int style;       /* if not 0, the colour of them all */
} shown_roll_type;

/* What suits one medium. */
typedef struct {
    text_list_type sentences; /* the most important first */
    chart_type charts[REPORT_MOST_CHARTS];
    size_t chart_count;
} contents_type;

typedef struct {
    viewing_type viewing;
    size_t selected; /* or NO_ROW */
    size_t lit;      /* the row that the last roll has just gone into, or NO_ROW */
    bool is_final;   /* these three are as in a chart */
    bool is_odds_only;
    uint64_t planned_trials;
    const char *title;
    const char *question;
    const char *subject; /* the dice, in words */
    const char *brief_subject;
    const char *test;       /* the question that the first table answers with Yes and No; or NULL */
    text_list_type listing; /* rules that are too long for words, line by line */
    const char *extent;     /* how much was rolled */
    const char *origin;     /* the seed and generator, or where the rolls came from; may be NULL */
    const char *brief_origin;
    const char *method;
    const char *command;                   /* gives the same numbers again */
    table_type tables[REPORT_MOST_TABLES]; /* the first is the one for the screen and for CSV */
    size_t table_count;
    contents_type print;
    contents_type screen;
    text_list_type findings; /* the printed sentences again, without the statistics */
    text_list_type statistics;
    shown_roll_type shown_rolls[REPORT_MOST_SHOWN_ROLLS];
    size_t shown_roll_count;
    /* These are for watching, and may be NULL. */
    const char *aim;       /* what the dice are rolled for */
    const char *headline;  /* the roll that the dice show */
    const char *status[2]; /* where that leaves the experiment, in one or two short parts */
    const char *recent;    /* the rolls before it */
    const char *selection; /* a sentence on the selected row */
    const char *footnote;  /* a few words to go under the table */
    arena_type memory;
} report_type;

void report_free(report_type *report);

/* Text and memory that last as long as the report. */
PRINTF_LIKE(2, 3) const char *report_text(report_type *report, const char *pattern, ...);
const char *report_take(report_type *report, text_type *text);
void *report_allocate(report_type *report, size_t count, size_t size);

/* The flags are ITEM_ ones. */
PRINTF_LIKE(3, 4) void report_say(report_type *report, int flags, const char *pattern, ...);
void report_chart(report_type *report, int flags, chart_type chart);
table_type *report_table(report_type *report, size_t rows);

/* A column for a short table. The caller fills in the values returned. */
value_type *report_column(report_type *report, table_type *table, const char *heading,
                          const char *key, int flags);

/* The reader's own title, or else the question. */
const char *report_heading(const report_type *report);

/* True if it has neither odds nor rolls to show, and its charts are to be filled in by hand. */
bool report_is_blank(const report_type *report);

/* Settles which row is selected, given the one to take if the reader has not chosen. */
size_t report_select(report_type *report, size_t row_count, size_t usual);
