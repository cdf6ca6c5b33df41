/* As much of a text as fits in large letters, in whole sentences. */
#pragma once

#include "boxcars/tui/canvas.h"

/* A question comes last in its text, and an answer first. */
typedef enum { HEADLINE_QUESTION, HEADLINE_ANSWER } headline_kind;

typedef struct {
    phrase_type text;
    int scale;
    int height; /* 0 if not even one sentence fits */
} headline_type;

headline_type headline_fit(const char *text, headline_kind kind, int width, int height);
void headline_draw(const headline_type *headline, area_type area, int style);

/* In ordinary type: a question whole, or if that takes too many rows, its last sentences. The
 * caller frees it. */
char *headline_ending(const char *text, int width, int height);
