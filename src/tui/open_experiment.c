#include "boxcars/tui/open_experiment.h"

#include "boxcars/engine/result.h"

enum { WHEEL_ROWS = 3 };

void open_experiment_prepare(open_experiment_type *opened, const experiment_type *experiment,
                             const answers_type *answers) {
    if (opened->experiment == NULL) {
        opened->experiment = experiment;
        opened->view = experiment->views[0];
        form_init(&opened->form, answers);
    }
}

void open_experiment_free(open_experiment_type *opened) {
    run_free(opened->run);
    form_free(&opened->form);
    *opened = (open_experiment_type){0};
}

void open_experiment_adopt(open_experiment_type *opened, run_type *run, bool has_motion,
                           bool is_repeat) {
    run_follow(run, opened->run);
    opened->run = run;
    opened->pace = pace_make(has_motion);
    opened->is_choosing = false;
    field_set(&opened->reply, "");
    problem_type unused;
    if (!run_has_view(run, opened->view, &unused)) {
        opened->view = run->experiment->views[0];
    }
    if (!is_repeat) {
        opened->selected = NO_ROW;
        opened->table_view = (table_view_type){0};
        opened->panel = opened->view == run->experiment->views[0] ? PANEL_KINDS : PANEL_CHART;
        opened->sentences_top = 0;
    }
}

viewing_type open_experiment_viewing(const open_experiment_type *opened, viewing_type shared) {
    shared.view = opened->view;
    shared.selected = opened->selected;
    return shared;
}

static int64_t row_for(const open_experiment_type *opened, const report_type *report,
                       action_type action) {
    const table_type *table = &report->tables[0];
    int64_t row = (int64_t)report->selected;
    switch (action.kind) {
    case ACTION_PAGE:
        return row + action.value * LARGER(opened->table_view.page, 1);
    case ACTION_SCROLL:
        return row +
               action.value * (table->row_count > (size_t)opened->table_view.page ? WHEEL_ROWS : 1);
    case ACTION_EDGE:
        return action.value < 0 ? 0 : (int64_t)table->row_count;
    case ACTION_PICK:
        return action.value;
    case ACTION_PICK_BAR:
        return table->positions == NULL
                   ? row
                   : (int64_t)totals_search(table->positions, table->row_count, action.value);
    default:
        return row + action.value;
    }
}

bool open_experiment_select(open_experiment_type *opened, viewing_type shared, action_type action) {
    action_kind kind = action.kind;
    if (kind != ACTION_MOVE && kind != ACTION_ACROSS && kind != ACTION_PAGE &&
        kind != ACTION_SCROLL && kind != ACTION_EDGE && kind != ACTION_PICK &&
        kind != ACTION_PICK_BAR) {
        return false;
    }
    report_type report;
    result_report(opened->run, open_experiment_viewing(opened, shared), &report);
    if (report.selected != NO_ROW && report.tables[0].row_count > 0) {
        int64_t row = row_for(opened, &report, action);
        opened->selected = (size_t)CLAMPED(row, 0, (int64_t)report.tables[0].row_count - 1);
    }
    report_free(&report);
    return true;
}

bool open_experiment_next_view(open_experiment_type *opened) {
    const view_type *const *views = opened->experiment->views;
    const view_type *const *view = views;
    problem_type unused;
    while (*view != opened->view) {
        view++;
    }
    do {
        view = view[1] == NULL ? views : view + 1;
    } while (!run_has_view(opened->run, *view, &unused));

    if ((*view)->has_own_rows || opened->view->has_own_rows) {
        opened->selected = NO_ROW;
        opened->table_view = (table_view_type){0};
    }
    opened->view = *view;
    return view != views;
}
