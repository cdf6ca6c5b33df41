/* What the user has said about how to read their files. */
#pragma once

#include "boxcars/support/arena.h"

typedef enum {
    LAYOUT_ROLLS,
    LAYOUT_SUM,
    LAYOUT_TALLY,
    LAYOUT_WIDE,
    LAYOUT_DIGITS,
    LAYOUT_PART,
    LAYOUT_PAIRS,
    LAYOUT_UNKNOWN,
} layout_kind;

/* In the order of layout_kind, ended by NULL. */
extern const char *const layout_names[];

/* Each member is an option of the same meaning, and is zeroed if that was not given. The layout is
 * then LAYOUT_UNKNOWN. */
typedef struct {
    layout_kind layout;
    text_list_type columns;  /* names or numbers */
    text_list_type filters;  /* COLUMN=VALUE */
    text_list_type meanings; /* VALUE=RESULT */
    const char *lines;       /* see line_ranges.h */
    const char *by;
    bool skips_bad;
} file_options_type;
