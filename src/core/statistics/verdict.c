#include "boxcars/core/statistics/verdict.h"

#include "boxcars/core/statistics/evidence.h"
#include "boxcars/support/memory.h"

#include <math.h>

enum { VALUES_FOR_ONE_SKIP = 20, FEWEST_FOR_A_HINT = 20 };

static const double HINT = 0.05;
static const double STRONG = 0.005;

/* Somebody who is typing looks after every roll, and the first few swing wildly. */
static const double STRONG_AT_ONCE = 0.001;

const char *const verdict_names[] = {"too_early",  "no_sign", "hint",   "strong",
                                     "unreliable", "no_odds", "pending"};

void verdict_add_skipped(skipped_type *skipped, skipped_type more) {
    skipped->rolls =
        SMALLER(skipped->rolls + SMALLER(more.rolls, TALLY_MOST_ROLLS), TALLY_MOST_ROLLS);
    skipped->is_unbounded = skipped->is_unbounded || more.is_unbounded;
}

bool verdict_skips_too_many(skipped_type skipped, uint64_t rolls_counted) {
    return skipped.is_unbounded ||
           skipped.rolls * VALUES_FOR_ONE_SKIP > skipped.rolls + rolls_counted;
}

verdict_type verdict_reach(const distribution_type *distribution, const tally_type *tally,
                           bool is_reliable) {
    verdict_type verdict = {is_reliable ? VERDICT_TOO_EARLY : VERDICT_UNRELIABLE,
                            statistics_fit(distribution, tally), 1};
    if (!is_reliable || tally->rolls == 0 || distribution->length == 1) {
        return verdict;
    }
    verdict.p_value = evidence_p_value(distribution, tally);
    double threshold = tally->rolls < FEWEST_FOR_A_HINT ? STRONG_AT_ONCE : HINT;
    if (isnan(verdict.p_value)) {
        verdict.kind = VERDICT_PENDING;
    } else if (verdict.p_value <= threshold) {
        verdict.kind = verdict.p_value <= STRONG ? VERDICT_STRONG : VERDICT_HINT;
    } else if (verdict.fit.degrees > 0 && tally->rolls >= statistics_enough_rolls(distribution)) {
        verdict.kind = VERDICT_NO_SIGN;
    }
    return verdict;
}
