/* What a row's place in its table says about it: that it is a footer under numbered rolls, or that
 * there is room for doubt about how it was read. */
#pragma once

#include "boxcars/roll_files/reading/layout.h"

/* Lines that could have been read another way. The report names the first of each kind. */
typedef enum {
    DOUBT_SUMMARY,    /* read as rolls, in spite of a label such as Total, or of its numbers */
    DOUBT_UNNUMBERED, /* read as rolls, though it has words where the others have a number */
    DOUBT_HEADER,     /* read as counts, though they are the numbers of the header */
    DOUBT_RUNNING,    /* the last row of counts, each of which may include the one before */
    DOUBT_QUOTED,     /* read as part of a note, though it looks like a row */
    DOUBT_KINDS,
} doubt_kind;

typedef struct {
    const layout_type *layout;
    const file_options_type *options;
    bool has_labels;        /* in the first column, which holds no rolls */
    bool is_numbered;       /* nearly all of those are numbers or dates */
    uint64_t next_line;     /* after the last row of the table; the reader keeps it */
    bool follows_odd_title; /* "d4" or "Class total" was the last row; */
    bool has_odd_table;     /* or stood above any header so far */
} row_place_type;

row_place_type row_place_start(const sheet_type *sheet, const layout_type *layout,
                               const file_options_type *options);

/* "Sixes,4", set off from the table. It is a footer only if the table does not go on below it. A
 * row that could be a roll needs a label that says otherwise, or a summary or footer above it. */
bool row_place_may_be_footer(const row_place_type *place, const row_type *row, bool follows_footer);

/* True if a row that would be read is the header of another table of the same results. */
bool row_place_is_header(const row_place_type *place, const row_type *row);

/* Must see every row. True if one that is not data must not be passed over, because rolls would be
 * lost or misread. */
bool row_place_refuse(row_place_type *place, const row_type *row, line_kind kind,
                      refusal_type *refusal);

/* Of a row that has been read as rolls. DOUBT_KINDS if there is none. */
doubt_kind row_place_doubt(const row_place_type *place, const row_type *row);
