/* What every chart has. Each kind keeps the rest in a struct of its own, which its header in
 * charts/ declares, beside a function that makes a chart of it. */
#pragma once

#include "boxcars/core/odds/chance.h"

#include <stdbool.h>
#include <stdint.h>

/* How far the trials behind a result have come. */
typedef struct {
    bool is_odds_only;       /* there will be no trials */
    bool is_final;           /* the reader will not see more trials come in */
    uint64_t planned_trials; /* 0 if that is not known */
} stage_type;

/* How a chart writes a chance, so that it agrees with its table. */
typedef struct {
    numbers_kind numbers;
    uint64_t ways; /* the denominator that all of its odds share, or 0 */
} units_type;

typedef struct {
    const struct chart_drawer *drawer; /* its kind: see charts.h */
    const void *data;                  /* that kind's own struct */
    const char *title;                 /* every chart needs one */
    const char *brief_title;           /* may be NULL */
    const char *caption;               /* one sentence on how to read it; may be NULL */
    bool has_selection;
    int64_t selection; /* a position on its axis, or the number of a duel or a leaf */
    bool shows_odds;   /* report_chart fills in this and the rest */
    stage_type stage;
    units_type units;
} chart_type;

/* With neither odds nor trials, a chart is there to be filled in by hand. */
static inline bool chart_is_blank(const chart_type *chart) {
    return chart->stage.is_odds_only && !chart->shows_odds;
}
