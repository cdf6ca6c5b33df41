#include "boxcars/tui/desk.h"

enum { WHEEL_ROWS = 3 };

void desk_prepare(desk_type *desk, const experiment_type *experiment, const answers_type *answers) {
    if (desk->experiment == NULL) {
        desk->experiment = experiment;
        desk->view = experiment->views[0];
        form_init(&desk->form, answers);
    }
}

void desk_free(desk_type *desk) {
    run_free(desk->run);
    form_free(&desk->form);
    answers_free(&desk->started);
    *desk = (desk_type){0};
}

void desk_adopt(desk_type *desk, run_type *run, const answers_type *answers, bool has_motion,
                bool is_repeat) {
    answers_type started;
    answers_copy(&started, answers);
    answers_free(&desk->started);
    desk->started = started;
    if (desk->run != NULL) {
        run->score = desk->run->score;
    }
    run_free(desk->run);
    desk->run = run;
    desk->pace = pace_make(has_motion);
    desk->is_voting = false;
    field_set(&desk->entry, "");
    if (!run_has_view(run, desk->view)) {
        desk->view = run->experiment->views[0];
    }
    if (!is_repeat) {
        desk->selected = NO_ROW;
        desk->table_view = (table_view_type){0};
        desk->panel = desk->view == run->experiment->views[0] ? PANEL_KINDS : PANEL_CHART;
        desk->notes_top = 0;
    }
}

void desk_report(desk_type *desk, viewing_type shared, report_type *report) {
    shared.view = desk->view;
    shared.selected = desk->selected;
    run_report(desk->run, shared, report);
}

static int64_t row_for(const desk_type *desk, const report_type *report, action_type action) {
    const table_type *table = &report->tables[0];
    int64_t row = (int64_t)report->viewing.selected;
    switch (action.request) {
    case REQUEST_PAGE:
        return row + action.value * LARGER(desk->table_view.page, 1);
    case REQUEST_SCROLL:
        return row +
               action.value * (table->row_count > (size_t)desk->table_view.page ? WHEEL_ROWS : 1);
    case REQUEST_EDGE:
        return action.value < 0 ? 0 : (int64_t)table->row_count;
    case REQUEST_PICK:
        return action.value;
    case REQUEST_PICK_BAR:
        return table->positions == NULL
                   ? row
                   : (int64_t)totals_search(table->positions, table->row_count, action.value);
    default:
        return row + action.value;
    }
}

bool desk_select(desk_type *desk, viewing_type shared, action_type action) {
    request_kind request = action.request;
    if (request != REQUEST_MOVE && request != REQUEST_ACROSS && request != REQUEST_PAGE &&
        request != REQUEST_SCROLL && request != REQUEST_EDGE && request != REQUEST_PICK &&
        request != REQUEST_PICK_BAR) {
        return false;
    }
    report_type report;
    desk_report(desk, shared, &report);
    if (report.viewing.selected != NO_ROW && report.tables[0].row_count > 0) {
        int64_t row = row_for(desk, &report, action);
        desk->selected = (size_t)CLAMPED(row, 0, (int64_t)report.tables[0].row_count - 1);
    }
    report_free(&report);
    return true;
}

/* The other views share their rows, and so keep the selection. */
static bool has_own_table(view_kind view) {
    return view == VIEW_REPEATS || view == VIEW_DUELS || view == VIEW_DUE;
}

bool desk_next_view(desk_type *desk) {
    const view_kind *views = desk->experiment->views;
    const view_kind *view = views;
    while (*view != desk->view) {
        view++;
    }
    do {
        view = view[1] == VIEW_KINDS ? views : view + 1;
    } while (!run_has_view(desk->run, *view));

    if (has_own_table(*view) || has_own_table(desk->view)) {
        desk->selected = NO_ROW;
        desk->table_view = (table_view_type){0};
    }
    desk->view = *view;
    return view != views;
}
