/* Where one experiment lives on screen: its form, its last run, and how that is being watched. */
#ifndef BOXCARS_TUI_DESK_H
#define BOXCARS_TUI_DESK_H

#include "boxcars/tui/pace.h"
#include "boxcars/tui/widgets/form.h"
#include "boxcars/tui/widgets/table_view.h"

typedef enum { PANEL_TABLE, PANEL_CHART, PANEL_DICE, PANEL_NOTES, PANEL_KINDS } panel_kind;

/* Starts zeroed. */
typedef struct {
    const experiment_type *experiment;
    form_type form;
    run_type *run;        /* or NULL */
    answers_type started; /* what the run was started with */
    pace_type pace;
    view_kind view;
    size_t selected;
    table_view_type table_view;
    panel_kind panel; /* the one to show alone; PANEL_KINDS until the user chooses */
    int notes_top;
    field_type entry; /* a real roll, being typed */
    bool is_voting;
    vote_kind ballot;
} desk_type;

/* Sets up the form, if that has not been done. */
void desk_prepare(desk_type *desk, const experiment_type *experiment, const answers_type *answers);
void desk_free(desk_type *desk);

/* Takes over a started run in place of the last. With `is_repeat` the view stays as it was. */
void desk_adopt(desk_type *desk, run_type *run, const answers_type *answers, bool has_motion,
                bool is_repeat);

/* `shared` carries what all desks have in common. */
void desk_report(desk_type *desk, viewing_type shared, report_type *report);

/* Moves the selection for a key or a click. False if the action is not of that kind. */
bool desk_select(desk_type *desk, viewing_type shared, action_type action);

/* False if it has come back round to the first. */
bool desk_next_view(desk_type *desk);

#endif
