/* A show of hands: how many went up for each choice. */
#pragma once

#include "boxcars/support/arena.h"
#include "boxcars/support/text.h"

enum { HANDS_MOST_CHOICES = 200, HANDS_MOST = 999 };

typedef struct {
    text_list_type choices; /* borrowed */
    unsigned counts[HANDS_MOST_CHOICES];
} hands_type;

unsigned hands_total(const hands_type *hands);

/* The choice with the most hands, or NULL if several share that. */
const char *hands_favourite(const hands_type *hands);

/* "The class chose 7 (12 of 20 hands). The answer is 8 (5 hands)." `verdict` is "The answer is".
 * With no answers, it only says what was chosen. The caller frees it. */
char *hands_describe(const hands_type *hands, const char *verdict, text_list_type answers);
