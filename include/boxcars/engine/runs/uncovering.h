/* While the odds are hidden, a diagram is uncovered piece by piece: a branch, a cell or a region at
 * a time. viewing.uncovered counts the pieces so far. */
#pragma once

#include "boxcars/engine/runs/run.h"
#include "boxcars/engine/runs/view.h"

/* There are none if the view has no such diagram, or if what is rolled is a secret. */
pieces_type uncovering_pieces(const run_type *run, viewing_type viewing);

/* True if the view has a diagram in pieces, whether or not the odds are hidden just now. */
bool uncovering_has_pieces(const run_type *run, viewing_type viewing);

/* True if no piece is covered: the odds are shown, or the view has none, or all are uncovered. */
bool uncovering_is_done(const run_type *run, viewing_type viewing);

/* What viewing.uncovered comes to after one more piece, or after the rest of that piece's row. */
size_t uncovering_next(const run_type *run, viewing_type viewing, bool is_whole_row);
