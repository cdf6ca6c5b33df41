/* Typing into a run's grid of counts. Every key goes to the run, and so to the disk, before it
 * shows: the grid on the screen is always the run's own. A paste goes there many keys at a time. */
#pragma once

#include "boxcars/engine/runs/run.h"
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

typedef struct {
    count_grid_view_type view;
    /* While a cell is being edited, the field holds what has been typed into it, and the last undo
     * holds its past. */
    bool is_editing;
    field_type field;
    problem_type fault; /* why what was typed will not do; it keeps Enter from moving on */
    bool is_past_end;   /* the last cell is done with, so that more counts start a new row */
    struct {
        bool is_on;
        bool has_ended_line;
        size_t place; /* where each line starts */
        size_t first_undo;
    } paste;
    struct {
        count_grid_type *grid; /* has what was pasted since the run last had the grid; or NULL */
        count_grid_view_type view; /* the view when the run last had the grid */
        size_t undo_count;         /* how many undos there were then */
    } pending;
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

/* Gives the run what has been pasted so far. Call it before showing the grid. */
bool count_entry_settle(count_entry_type *entry, run_type *run, problem_type *problem);
