/* The odds and the actual share of one part of a diagram, written out. What came up is in brackets,
 * so that the two differ without colour. Hidden odds are there too, for a cover to lie over. */
#pragma once

#include "boxcars/charts/covers.h"

typedef enum { SHARE_TEXTS_FULL, SHARE_TEXTS_BRIEF, SHARE_TEXTS_FORMS } share_form_kind;

typedef struct {
    const char *lines[SHARE_TEXTS_FORMS][2];
    int count;                     /* 2, or 1 with no rolls */
    int widths[SHARE_TEXTS_FORMS]; /* that the longer line may come to need */
} share_texts_type;

/* The texts last as long as the report, which must have its first table. */
share_texts_type share_texts_make(report_type *report, value_type odds, uint64_t count,
                                  uint64_t rolls);

/* What they are, for a title: "odds (actual)" or "odds". */
const char *share_texts_key(const report_type *report);

/* What is seen of one line. The cover lies over the first, which is the odds. */
const char *share_texts_line(const share_texts_type *texts, share_form_kind form, int line,
                             cover_kind cover);

/* Both on one line, which lasts as long as the arena. */
const char *share_texts_joined(const share_texts_type *texts, share_form_kind form,
                               cover_kind cover, arena_type *memory);
