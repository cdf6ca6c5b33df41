/* Typing into a run's grid of counts. Every key goes to the run, and so to the disk, before it
 * shows: the grid on the screen is always the run's own. */
#pragma once

#include "boxcars/engine/runs/run.h"
#include "boxcars/roll_files/pasting/pasted_counts.h"
#include "boxcars/tui/widgets/count_grid_view.h"
#include "boxcars/tui/widgets/field.h"

/* How a cell stood before it was changed, or the grid before a row was added. */
typedef struct {
    size_t row;
    size_t place;
    size_t row_count;
    count_row_type before;
    bool is_joined; /* it goes back with the undo before it, as part of the same paste */
} count_undo_type;

typedef enum { PASTE_NONE, PASTE_OF_VALUE, PASTE_OF_BLOCK } paste_kind;

typedef struct {
    count_grid_view_type view;
    /* While a cell is being edited, the field holds what has been typed into it, and the last undo
     * holds its past. */
    bool is_editing;
    field_type field;
    problem_type fault; /* why what was typed will not do; it keeps Enter from moving on */
    bool is_past_end;   /* the last cell is done with, so that more counts start a new row */
    /* What was pasted, if no key has come since. A block moves on by itself, so Enter must not. */
    paste_kind last_paste;
    count_undo_type *undos;
    size_t undo_count;
    size_t undo_capacity;
} count_entry_type;

/* Forgets any earlier grid, and starts at the first blank cell. The grid may be NULL. */
void count_entry_start(count_entry_type *entry, const count_grid_type *grid);

/* True while letters are text, and not shortcuts. */
bool count_entry_takes_letters(const count_entry_type *entry);

/* False if the action is not for the grid. Something that went wrong is left in `problem`. */
bool count_entry_handle(count_entry_type *entry, run_type *run, action_type action,
                        problem_type *problem);

/* One value is taken as if it were typed, and may leave a problem as a key does. A block goes in
 * whole, and fills in the outcome; or not at all, and then this is false. */
bool count_entry_paste(count_entry_type *entry, run_type *run, const char *text,
                       paste_outcome_type *outcome, problem_type *problem);
