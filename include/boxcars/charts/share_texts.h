/* The odds and the actual share of one part of a diagram, written out. What came up is in brackets
 * if the odds are there too, so that the two differ without colour. */
#pragma once

#include "boxcars/report/report.h"

typedef enum { SHARE_TEXTS_FULL, SHARE_TEXTS_BRIEF, SHARE_TEXTS_FORMS } share_form_kind;

typedef struct {
    const char *lines[SHARE_TEXTS_FORMS][2];
    int count;                     /* 2, or 1 with hidden odds or no rolls; with neither, 0 */
    int widths[SHARE_TEXTS_FORMS]; /* that the longer line may come to need */
} share_texts_type;

/* The texts last as long as the report, which must have its first table. */
share_texts_type share_texts_make(report_type *report, value_type odds, uint64_t count,
                                  uint64_t rolls);

/* What they are, for a title: "odds (actual)", "odds" or "actual". */
const char *share_texts_key(const report_type *report);

/* Both on one line, which lasts as long as the arena. */
const char *share_texts_joined(const share_texts_type *texts, share_form_kind form,
                               arena_type *memory);
