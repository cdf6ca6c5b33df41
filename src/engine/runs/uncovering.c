#include "boxcars/engine/runs/uncovering.h"

pieces_type uncovering_pieces(const run_type *run, viewing_type viewing) {
    const view_type *view = run_view(run, viewing.view);
    if (view->pieces == NULL || viewing.is_secret) {
        return (pieces_type){0};
    }
    return view->pieces(run, &viewing);
}

bool uncovering_has_pieces(const run_type *run, viewing_type viewing) {
    return uncovering_pieces(run, viewing).count > 0;
}

bool uncovering_is_done(const run_type *run, viewing_type viewing) {
    return !viewing.hides_odds || viewing.uncovered >= uncovering_pieces(run, viewing).count;
}

size_t uncovering_next(const run_type *run, viewing_type viewing, bool is_whole_row) {
    if (uncovering_is_done(run, viewing)) {
        return viewing.uncovered;
    }
    return is_whole_row ? uncovering_pieces(run, viewing).row_end : viewing.uncovered + 1;
}
