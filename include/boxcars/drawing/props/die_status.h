/* The sign on a marked die, and what it means. An idle die has neither. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"

extern const char *const die_status_symbols[DIE_STATUS_KINDS];
extern const char *const die_status_meanings[DIE_STATUS_KINDS];
