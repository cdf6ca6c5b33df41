#include "boxcars/tui/widgets/count_entry.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

void count_entry_start(count_entry_type *entry, const count_grid_type *grid) {
    free(entry->undos);
    free(entry->pending.grid);
    *entry = (count_entry_type){.view.place = 1};
    if (grid == NULL) {
        return;
    }
    for (size_t row = 0; row < grid->row_count; row++) {
        for (size_t place = 1; place <= grid->column_count; place++) {
            if (grid->rows[row].counts[place - 1] == COUNT_GRID_BLANK) {
                entry->view = (count_grid_view_type){.row = row, .place = place};
                return;
            }
        }
    }
}

bool count_entry_takes_letters(const count_entry_type *entry) {
    return entry->view.place == 0 || (entry->is_editing && entry->fault.kind == PROBLEM_INPUT);
}

static const count_grid_type *grid_of(const count_entry_type *entry, const run_type *run) {
    return entry->pending.grid != NULL ? entry->pending.grid : run_grid(run);
}

static bool change(count_entry_type *entry, run_type *run, const count_grid_type *grid,
                   problem_type *problem) {
    if (entry->pending.grid == NULL) {
        return run_question(run)->change_grid(run, grid, problem);
    }
    *entry->pending.grid = *grid;
    return true;
}

static void hold_back(count_entry_type *entry, const run_type *run) {
    if (entry->pending.grid == NULL) {
        entry->pending.grid = memory_allocate(1, sizeof *entry->pending.grid);
        *entry->pending.grid = *run_grid(run);
        entry->pending.view = entry->view;
        entry->pending.undo_count = entry->undo_count;
    }
}

bool count_entry_settle(count_entry_type *entry, run_type *run, problem_type *problem) {
    count_grid_type *grid = entry->pending.grid;
    entry->pending.grid = NULL;
    bool is_taken = grid == NULL || run_question(run)->change_grid(run, grid, problem);
    if (!is_taken) {
        entry->view = entry->pending.view;
        entry->undo_count = SMALLER(entry->undo_count, entry->pending.undo_count);
        entry->is_editing = false;
        entry->paste.is_on = false;
        entry->paste.has_ended_line = false;
    }
    free(grid);
    return is_taken;
}

static count_undo_type *remember(count_entry_type *entry, const count_grid_type *grid) {
    entry->undos = memory_grow(entry->undos, &entry->undo_capacity, entry->undo_count + 1,
                               sizeof *entry->undos);
    count_undo_type *undo = &entry->undos[entry->undo_count++];
    *undo = (count_undo_type){
        entry->view.row, entry->view.place, grid->row_count, grid->rows[entry->view.row],
        entry->paste.is_on && entry->undo_count > entry->paste.first_undo + 1};
    return undo;
}

static bool is_same_row(const count_row_type *row, const count_row_type *other) {
    return strcmp(row->name.text, other->name.text) == 0 &&
           memcmp(row->counts, other->counts, sizeof row->counts) == 0;
}

/* Puts a row into the grid. False if the grid was like that already. */
static bool put_row(count_grid_type *grid, size_t row, const count_row_type *changed,
                    size_t row_count) {
    bool is_same = grid->row_count == row_count && is_same_row(&grid->rows[row], changed);
    grid->rows[row] = *changed;
    grid->row_count = row_count;
    return !is_same;
}

static void stop_editing(count_entry_type *entry, const count_grid_type *grid) {
    if (entry->is_editing &&
        is_same_row(&entry->undos[entry->undo_count - 1].before, &grid->rows[entry->view.row])) {
        entry->undo_count--;
    }
    entry->is_editing = false;
    entry->fault.kind = PROBLEM_NONE;
}

static void undo(count_entry_type *entry, run_type *run, problem_type *problem) {
    if (entry->undo_count == 0) {
        problem_input(problem, "There is nothing to undo. Move to a cell, and type over it.");
        return;
    }
    /* The cells of a paste go back together, so that the file is written once. */
    count_grid_type grid = *grid_of(entry, run);
    const count_undo_type *undone = entry->undos + entry->undo_count;
    bool has_changed = false;
    do {
        undone--;
        if (put_row(&grid, undone->row, &undone->before, undone->row_count)) {
            has_changed = true;
        }
    } while (undone->is_joined);
    if (!has_changed || change(entry, run, &grid, problem)) {
        entry->view.row = undone->row;
        entry->view.place = undone->place;
        entry->undo_count = (size_t)(undone - entry->undos);
    }
}

static phrase_type text_of_cell(const count_grid_type *grid, count_grid_view_type at) {
    const count_row_type *row = &grid->rows[at.row];
    if (at.place == 0) {
        return row->name;
    }
    return row->counts[at.place - 1] == COUNT_GRID_BLANK ? (phrase_type){""}
                                                         : number_plain(row->counts[at.place - 1]);
}

/* True if a character, or the first byte of one, can start a name but not a count. */
static bool starts_name(int64_t character) {
    return character < 0 || character >= 'A';
}

/* While what has been typed will not do, the cell holds what it did before. */
static void edit(count_entry_type *entry, run_type *run, action_type action,
                 problem_type *problem) {
    const count_grid_type *grid = grid_of(entry, run);
    size_t place = entry->view.place;
    if (!entry->is_editing) {
        remember(entry, grid);
        field_set(&entry->field, text_of_cell(grid, entry->view).text);
        entry->is_editing = true;
    }
    field_handle(&entry->field, action);
    char *text = field_text(&entry->field);
    count_row_type row = entry->undos[entry->undo_count - 1].before;
    problem_type *fault = &entry->fault;
    fault->kind = PROBLEM_NONE;
    if (place > 0) {
        if (!count_grid_set_count(&row, place - 1, text, fault) && starts_name(text[0])) {
            problem_input(fault,
                          "\"%s\" is not a whole number. To name the group, press Esc and n.",
                          text_excerpt(text).text);
        }
    } else if (text[0] != '\0') {
        count_grid_set_name(&row, text, fault);
    }
    free(text);
    count_grid_type changed = *grid;
    if (put_row(&changed, entry->view.row, &row, grid->row_count)) {
        change(entry, run, &changed, fault);
    }
    *problem = *fault;
}

static bool add_row(count_entry_type *entry, run_type *run, problem_type *problem) {
    count_grid_type grid = *grid_of(entry, run);
    remember(entry, &grid);
    if (!count_grid_add_row(&grid, problem) || !change(entry, run, &grid, problem)) {
        entry->undo_count--;
        return false;
    }
    entry->view.row = grid.row_count - 1;
    entry->view.place = 1;
    return true;
}

/* Steps along the counts, and on to the next row. Names are passed over, since few of them
 * change. */
static void step(count_entry_type *entry, const count_grid_type *grid, bool is_forward,
                 problem_type *problem) {
    count_grid_view_type *at = &entry->view;
    if (is_forward && at->place < grid->column_count) {
        at->place++;
    } else if (is_forward && entry->paste.is_on) {
        problem_input(
            problem,
            "The paste is wider than the sheet, so it stopped here. Press u to take it back.");
    } else if (is_forward && at->row + 1 < grid->row_count) {
        at->row++;
        at->place = 1;
    } else if (is_forward) {
        entry->is_past_end = true;
    } else if (at->place <= 1 && at->row > 0) {
        at->row--;
        at->place = grid->column_count;
    } else if (at->place > 0) {
        at->place--;
    }
}

static size_t moved(size_t from, int64_t by, size_t last) {
    return (size_t)CLAMPED((int64_t)from + by, 0, (int64_t)last);
}

static bool move(count_grid_view_type *at, const count_grid_type *grid, action_type action) {
    size_t last_row = grid->row_count - 1;
    if (action.kind == ACTION_MOVE || action.kind == ACTION_SCROLL || action.kind == ACTION_PAGE) {
        at->row = moved(
            at->row, action.value * (action.kind == ACTION_PAGE ? (int64_t)at->page : 1), last_row);
    } else if (action.kind == ACTION_ACROSS) {
        at->place = moved(at->place, action.value, grid->column_count);
    } else if (action.kind == ACTION_EDGE) {
        at->place = action.value > 0 ? grid->column_count : 1;
    } else if (action.kind == ACTION_RENAME) {
        at->place = 0;
    } else if (action.kind == ACTION_PICK_CELL) {
        at->row = moved(0, action.value / COUNT_GRID_VIEW_PLACES, last_row);
        at->place = moved(0, action.value % COUNT_GRID_VIEW_PLACES, grid->column_count);
    } else if (action.kind == ACTION_PICK_BAR) {
        at->place = moved(totals_search(grid->totals, grid->column_count, action.value), 1,
                          grid->column_count);
    } else {
        return false;
    }
    return true;
}

/* As in a spreadsheet, each line of a paste starts under the first. It adds rows as it needs. */
static bool start_pasted_line(count_entry_type *entry, run_type *run, problem_type *problem) {
    entry->paste.has_ended_line = false;
    if (entry->view.row + 1 < grid_of(entry, run)->row_count) {
        entry->view.row++;
    } else if (!add_row(entry, run, problem)) {
        return false;
    }
    entry->view.place = entry->paste.place;
    return true;
}

/* Rows that are pasted with their names start one cell to the left of the first count. */
static void find_pasted_name(count_entry_type *entry, action_type action) {
    if (entry->paste.is_on && entry->view.place == 1 &&
        entry->undo_count == entry->paste.first_undo && starts_name(action.value)) {
        entry->view.place = 0;
        entry->paste.place = 0;
    }
}

/* Finishes with the cell, and does what the action says. */
static bool go_on(count_entry_type *entry, run_type *run, action_type action,
                  problem_type *problem) {
    const count_grid_type *grid = grid_of(entry, run);
    bool was_editing = entry->is_editing;
    bool is_onward =
        action.kind == ACTION_ENTER || action.kind == ACTION_TAB || action.kind == ACTION_TYPE;
    if (is_onward) {
        *problem = entry->fault;
    }
    if (action.kind == ACTION_BACK && was_editing) {
        entry->is_editing = false;
        undo(entry, run, problem);
    }
    stop_editing(entry, grid);
    if (is_onward && problem->kind == PROBLEM_NONE && (was_editing || action.kind != ACTION_TYPE)) {
        step(entry, grid, action.value >= 0, problem);
    } else if (action.kind == ACTION_PASTE) {
        entry->paste.is_on = false;
        if (action.value == 0 && (was_editing || entry->paste.has_ended_line)) {
            step(entry, grid, true, problem);
        }
        entry->paste.is_on = action.value == 1;
        entry->paste.has_ended_line = false;
        entry->paste.place = entry->view.place;
        entry->paste.first_undo = entry->undo_count;
    } else if (action.kind == ACTION_PASTED_LINE) {
        entry->paste.has_ended_line = true;
    } else if (action.kind == ACTION_ADD_GROUP) {
        add_row(entry, run, problem);
    } else if (action.kind == ACTION_UNDO) {
        undo(entry, run, problem);
        /* In a name, the next u would be a letter. */
        entry->view.place = LARGER(entry->view.place, 1);
    } else if (action.kind == ACTION_BACK && !was_editing && entry->view.place == 0) {
        entry->view.place = 1;
    } else {
        return is_onward || (action.kind == ACTION_BACK && was_editing) ||
               move(&entry->view, grid, action);
    }
    return true;
}

bool count_entry_handle(count_entry_type *entry, run_type *run, action_type action,
                        problem_type *problem) {
    problem->kind = PROBLEM_NONE;
    if (entry->paste.is_on && (action.kind == ACTION_TYPE || action.kind == ACTION_TAB ||
                               action.kind == ACTION_PASTED_LINE)) {
        hold_back(entry, run);
    } else if (!count_entry_settle(entry, run, problem)) {
        return true;
    }
    bool is_more_paste =
        entry->paste.has_ended_line && (action.kind == ACTION_TYPE || action.kind == ACTION_TAB);
    bool is_for_grid = true;
    /* Counts that are called out get typed with spaces between. */
    bool is_gap = action.kind == ACTION_TYPE && action.value == ' ' && entry->view.place > 0;
    bool is_typed = action.kind == ACTION_TYPE && !is_gap;
    bool needs_row =
        entry->is_past_end && (is_typed || (action.kind == ACTION_PASTE && action.value == 1));
    if (!is_gap) {
        entry->is_past_end = false;
    }
    bool has_row = true;
    if (is_more_paste) {
        has_row = start_pasted_line(entry, run, problem);
    } else if (needs_row) {
        has_row = add_row(entry, run, problem);
    }
    if (has_row) {
        if (is_typed) {
            find_pasted_name(entry, action);
        }
        if (is_typed || action.kind == ACTION_ERASE || action.kind == ACTION_CLEAR) {
            edit(entry, run, action, problem);
        } else {
            is_for_grid = go_on(entry, run, action, problem);
        }
    }
    /* A fault ends a paste, whose own end then never comes. */
    if (problem->kind != PROBLEM_NONE && entry->paste.is_on) {
        stop_editing(entry, grid_of(entry, run));
        entry->paste.is_on = false;
        entry->paste.has_ended_line = false;
        count_entry_settle(entry, run, problem);
    }
    return is_for_grid;
}
