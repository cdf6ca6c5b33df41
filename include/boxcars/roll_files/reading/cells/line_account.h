/* What became of every line of a file. Each is of exactly one kind, so that they add up. */
#pragma once

#include "boxcars/support/text.h"

#include <stdint.h>

typedef enum {
    LINE_ROLLS,
    LINE_HEADING, /* also a comment that names the dice */
    /* The rest are left out. */
    LINE_SKIPPED, /* it has bad values, and no good ones */
    LINE_SUMMARY, /* totals or averages */
    LINE_NO_ROLL,
    LINE_FILTERED,
    LINE_UNCHOSEN, /* --lines does not name it */
    LINE_TITLE,
    LINE_COMMENT,
    LINE_BLANK,
    LINE_RULE, /* dashes, as under the header of a Markdown table */
    LINE_KINDS,
} line_kind;

/* In the order of line_kind, as JSON spells them. */
extern const char *const line_account_names[];

enum { LINE_ACCOUNT_MOST_LISTED = 100 };

/* Starts zeroed. */
typedef struct {
    uint64_t counts[LINE_KINDS];
    uint64_t numbers[LINE_KINDS][LINE_ACCOUNT_MOST_LISTED]; /* of the first lines of each kind */
} line_account_type;

static inline void line_account_add(line_account_type *account, line_kind kind, uint64_t first,
                                    uint64_t count) {
    for (uint64_t i = 0; i < count && account->counts[kind] + i < LINE_ACCOUNT_MOST_LISTED; i++) {
        /* The sample is read ahead, so its lines may come in late. */
        uint64_t *place = &account->numbers[kind][account->counts[kind] + i];
        for (; place > account->numbers[kind] && place[-1] > first; place--) {
            *place = place[-1];
        }
        *place = first + i;
    }
    account->counts[kind] += count;
}

enum { LINE_WINDOW_LINES = 1000 };

/* The kind of each row in one stretch of a file, for somebody who is looking at it. */
typedef struct {
    uint64_t first;
    line_kind kinds[LINE_WINDOW_LINES];
} line_window_type;

/* The lines of every kind from `first` up to, but not including, `end`. */
uint64_t line_account_sum(const line_account_type *account, line_kind first, line_kind end);

/* True if the line is one of the first of this kind, whose numbers are kept. */
bool line_account_lists(const line_account_type *account, line_kind kind, uint64_t line);

/* Adds "1 title (line 1); 2 blank (lines 2 and 9)". */
void line_account_describe(const line_account_type *account, text_type *text);
