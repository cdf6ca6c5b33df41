/* Whether a row or a bar stands for one total, or takes in all those above or below it too. */
#pragma once

typedef enum { ACCUMULATE_NONE, ACCUMULATE_AT_LEAST, ACCUMULATE_AT_MOST } accumulate_kind;
