#include "boxcars/tui/open_experiment.h"

#include "boxcars/engine/runs/result.h"
#include "boxcars/support/foreground.h"

#include <string.h>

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
    count_entry_start(&opened->counts, NULL);
    *opened = (open_experiment_type){0};
}

void open_experiment_adopt(open_experiment_type *opened, run_type *run, bool has_motion,
                           bool is_repeat) {
    run_follow(run, opened->run);
    opened->run = run;
    opened->pace = pace_make(has_motion);
    opened->is_choosing = opened->is_reading = false;
    open_experiment_refit(opened);
    field_set(&opened->reply, "");
    count_entry_start(&opened->counts, run_grid(run));
    if (!run_has_view(run, opened->view)) {
        opened->view = run_usual_view(run);
    }
    if (!is_repeat && !opened->is_view_chosen && run->opening_view != NULL &&
        opened->view == run_usual_view(run)) {
        opened->view = run->opening_view;
    }
    if (!is_repeat) {
        opened->selected = NO_ROW;
        opened->table_view = (table_view_type){0};
        opened->panel = PANEL_KINDS;
        opened->findings_top = 0;
    }
}

const count_grid_type *open_experiment_grid(const open_experiment_type *opened) {
    return opened->view == opened->experiment->views[0] ? run_grid(opened->run) : NULL;
}

viewing_type open_experiment_viewing(const open_experiment_type *opened, viewing_type shared) {
    shared.view = opened->view;
    shared.selected = opened->selected;
    shared.group = opened->counts.view.row;
    shared.is_filling_in = open_experiment_grid(opened) != NULL;
    if (shared.is_filling_in) {
        shared.selected = opened->counts.view.place > 0 ? opened->counts.view.place - 1 : NO_ROW;
    }
    return shared;
}

void open_experiment_note_rows(open_experiment_type *opened, const report_type *report) {
    opened->shown = (shown_rows_type){true, report->tables[0].row_count, report->selected};
}

void open_experiment_select(open_experiment_type *opened, viewing_type shared, action_type action) {
    int64_t page = opened->table_view.page;
    action_kind kind = action.kind;
    bool is_step = kind == ACTION_MOVE || kind == ACTION_ACROSS || kind == ACTION_SCROLL;
    if (!is_step && kind != ACTION_PAGE && kind != ACTION_EDGE && kind != ACTION_PICK &&
        kind != ACTION_PICK_BAR) {
        return;
    }
    /* A report of a million totals takes time, so the last frame's is used where it will do. */
    int64_t picked = action.value;
    if (!opened->shown.is_known || kind == ACTION_PICK_BAR) {
        report_type report;
        /* Only its rows are wanted, so nothing slow is waited for. */
        static const atomic_bool is_wanted = true;
        foreground_begin_picture(0, &is_wanted);
        result_report(opened->run, open_experiment_viewing(opened, shared), &report);
        foreground_end_picture();
        open_experiment_note_rows(opened, &report);
        const table_type *table = &report.tables[0];
        if (kind == ACTION_PICK_BAR) {
            picked = (int64_t)(table->positions != NULL
                                   ? totals_search(table->positions, table->row_count, action.value)
                                   : report.selected);
        }
        report_free(&report);
    }
    int64_t rows = (int64_t)opened->shown.row_count;
    int64_t row = (int64_t)opened->shown.selected;
    if (is_step) {
        row += action.value * (kind == ACTION_SCROLL && rows > page ? WHEEL_ROWS : 1);
    } else if (kind == ACTION_PAGE || kind == ACTION_EDGE) {
        row += action.value * (kind == ACTION_PAGE ? LARGER(page, 1) : rows);
    } else {
        row = picked;
    }
    if (opened->shown.selected != NO_ROW && rows > 0) {
        opened->shown.selected = opened->selected = (size_t)CLAMPED(row, 0, rows - 1);
    }
}

static const char *rows_of(const view_type *view) {
    return view->own_rows != NULL ? view->own_rows : "";
}

void open_experiment_show_view(open_experiment_type *opened, const view_type *view) {
    if (strcmp(rows_of(view), rows_of(opened->view)) != 0) {
        opened->selected = NO_ROW;
        opened->table_view = (table_view_type){0};
    }
    opened->view = view;
    open_experiment_refit(opened);
}

const view_type *open_experiment_keyed_view(const open_experiment_type *opened) {
    const view_type *const *view = opened->experiment->views;
    while (*view != NULL && !(*view)->has_own_key) {
        view++;
    }
    return *view;
}

void open_experiment_next_view(open_experiment_type *opened) {
    const view_type *const *views = opened->experiment->views;
    const view_type *const *view = views;
    while (*view != opened->view) {
        view++;
    }
    do {
        view = view[1] == NULL ? views : view + 1;
    } while (!run_has_view(opened->run, *view));
    open_experiment_show_view(opened, *view);
}

phrase_type open_experiment_view_place(const open_experiment_type *opened) {
    int place = 0;
    int count = 0;
    for (const view_type *const *view = opened->experiment->views; *view != NULL; view++) {
        count += run_has_view(opened->run, *view);
        place = *view == opened->view ? count : place;
    }
    return count > 1 ? text_phrase("view %d/%d", place, count) : (phrase_type){""};
}

void open_experiment_refit(open_experiment_type *opened) {
    opened->shown.is_known = false;
    memset(opened->scales, 0, sizeof opened->scales);
    memset(opened->table_view.widths, 0, sizeof opened->table_view.widths);
}
