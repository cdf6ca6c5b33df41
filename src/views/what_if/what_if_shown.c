#include "boxcars/views/what_if/what_if_shown.h"

#include <math.h>

double what_if_shown_exact(const what_if_subject_type *subject, size_t cell, size_t set,
                           const report_type *report) {
    mpq_srcptr exact = what_if_answer(subject->run, cell, set).exact;
    if (exact == NULL || report->viewing.hides_odds) {
        return NAN;
    }
    return chance_ratio(mpq_numref(exact), mpq_denref(exact));
}

double what_if_shown_actual(const what_if_subject_type *subject, size_t cell, size_t set,
                            const report_type *report) {
    actual_type actual = what_if_answer(subject->run, cell, set).actual;
    return actual.trials == 0 || report->stage.is_odds_only ? NAN : actual.average.nearest;
}

double what_if_shown_number(const what_if_subject_type *subject, size_t cell, size_t set,
                            const report_type *report) {
    if (report->viewing.hides_odds) {
        return what_if_shown_actual(subject, cell, set, report);
    }
    return what_if_shown_exact(subject, cell, set, report);
}

bool what_if_shown_is_settled(const what_if_subject_type *subject, const report_type *report) {
    what_if_progress_type progress = what_if_progress(subject->run);
    return (report->viewing.hides_odds ? progress.done : progress.with_odds) == progress.all;
}
