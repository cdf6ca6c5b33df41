/* Runs a check that must ask, and then each command that it offers. */
#pragma once

#include "testing.h"

typedef struct {
    const char *message;
    int count;
    const char *commands[4];
    json_t *reports[4];
    const char *counts; /* of every offer, with " | " between */
} offers_tried_type;

/* Each command must work as it stands, and give as many rolls as the line above it says. */
PRINTF_LIKE(1, 2) offers_tried_type offers_tried(const char *pattern, ...);
