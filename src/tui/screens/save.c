/* Saves the current result, finished or not. */
#include "boxcars/engine/runs/result.h"
#include "boxcars/roll_files/keeping/write_guard.h"
#include "boxcars/support/foreground.h"
#include "boxcars/support/number.h"
#include "boxcars/tui/screen.h"
#include "boxcars/tui/screens/run_cells.h"
#include "boxcars/tui/widgets/form_keys.h"
#include "boxcars/tui/widgets/form_view.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const setting_type setting_file = {
    .name = "file", .label = "File name", .hint = "its ending picks the format", .initial = ""};

static const setting_type setting_format = {
    .name = "format",
    .is_listed = true,
    .label = "Format",
    .initial = "table",
    .choices = format_names,
    .choice_hints =
        (const char *const[]){"Text", "CSV spreadsheet", "JSON data", "Markdown lab report",
                              "SVG poster", "HTML page, to print"},
};

static format_kind chosen_format(const form_type *form) {
    return (format_kind)text_find(answers_text(&form->answers, &setting_format), format_names);
}

void screen_start_save(user_interface_type *ui) {
    const run_type *run = ui->opened->run;
    if (run_trials(run)->done == 0 && run_trials(run)->goal > 0 &&
        !open_experiment_shows_cells(ui->opened)) {
        screen_say(ui, "There is nothing to save until the first %s is done.",
                   run_trials(run)->unit);
        return;
    }
    answers_type answers = {0};
    answers_add(&answers, &setting_file);
    answers_add(&answers, &setting_format);
    form_free(&ui->saving.form);
    form_init(&ui->saving.form, &answers);
    answers_free(&answers);
    phrase_type tag =
        run_experiment(run)->roll != NULL ? number_plain(run_seed(run)) : text_phrase("report");
    form_set(&ui->saving.form, &setting_file,
             text_phrase("%s-%s.txt", run_experiment(run)->name, tag.text).text);
    ui->saving.is_confirming = false;
    screen_show(ui, SCREEN_SAVE);
}

/* Keeps the name's ending and the format in step, whichever of them has changed. */
static void follow(form_type *form, format_kind before) {
    const char *name = answers_text(&form->answers, &setting_file);
    format_kind named = before;
    bool has_ending = result_format_of(name, &named);
    if (chosen_format(form) == before) {
        form_set(form, &setting_format, format_names[named]);
        return;
    }
    int stem = has_ending ? (int)(strrchr(name, '.') - name) : (int)strlen(name);
    char *renamed = text_format("%.*s.%s", stem, name, format_extensions[chosen_format(form)]);
    form_set(form, &setting_file, renamed);
    free(renamed);
}

/* A file must not lack what its view is still working out. */
static void settle_view(open_experiment_type *opened) {
    const double stretch_seconds = 0.05;
    while (run_work_on(opened->run, open_experiment_view(opened), stretch_seconds) !=
               VIEW_WORK_DONE &&
           !foreground_must_stop()) {
    }
}

static void write_file(user_interface_type *ui, const char *name, const char *path) {
    output_type output;
    problem_type problem;
    if (!write_guard_open(&output, path, &problem)) {
        form_show_problem(&ui->saving.form, &problem);
        return;
    }
    viewing_type viewing = open_experiment_viewing(ui->opened, ui->viewing);
    viewing.is_filling_in = false;
    foreground_name("Saving");
    bool is_unfinished = false;
    if (open_experiment_shows_cells(ui->opened)) {
        run_cells_settle(ui->opened);
        is_unfinished = run_cells_where(ui->opened) != 0;
    }
    settle_view(ui->opened);
    result_write(output.stream, ui->opened->run, viewing, chosen_format(&ui->saving.form),
                 (page_type){0});
    if (foreground_must_stop()) {
        output_abandon(&output);
        screen_say(ui, "Cancelled. Nothing was saved.");
        screen_show(ui, SCREEN_RUN);
    } else if (output_close(&output, &problem)) {
        screen_say(ui, "Saved %s.%s", name,
                   is_unfinished ? " It is unfinished: the values still to come are blank." : "");
        screen_show(ui, SCREEN_RUN);
    } else {
        form_show_problem(&ui->saving.form, &problem);
    }
    foreground_name(NULL);
}

static bool check_path(const char *path, problem_type *problem) {
    struct stat status;
    if (path[0] == '\0' || strcmp(path, "-") == 0) {
        return problem_input(problem, "Type a name for the file, such as dice.svg.");
    }
    /* A pipe could block for ever, and a device could be this very terminal. */
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return problem_file(problem, "write", path, "it is not an ordinary file");
    }
    return write_guard_allows(path, problem) && result_check_ending(path, problem);
}

static void save(user_interface_type *ui, bool may_overwrite) {
    const char *name = answers_text(&ui->saving.form.answers, &setting_file);
    char *path = text_typed_path(name);
    problem_type problem;
    bool is_allowed = check_path(path, &problem);
    ui->saving.is_confirming = is_allowed && !may_overwrite && access(path, F_OK) == 0;
    if (!is_allowed) {
        form_show_problem(&ui->saving.form, &problem);
    } else if (!ui->saving.is_confirming) {
        write_file(ui, name, path);
    }
    free(path);
}

static where_type save_where(const user_interface_type *ui) {
    if (ui->saving.is_confirming) {
        return IN(CONFIRM);
    }
    const form_type *form = &ui->saving.form;
    return IN(SAVE) | (form_is_typing(form) ? IN(TEXT) : 0) |
           (form_is_on_other_choice(form) ? IN(OTHER_CHOICE) : 0);
}

static void save_draw(const user_interface_type *ui, area_type area) {
    if (!ui->saving.is_confirming) {
        form_view_draw(&ui->saving.form, area, "Save this result");
        return;
    }
    const char *name = answers_text(&ui->saving.form.answers, &setting_file);
    canvas_paragraph(
        area_inset(canvas_frame(area_centre(area, 50, 7), "Save this result"), 1, 1), 0,
        STYLE_STRONG,
        text_phrase("%s already exists.\nOverwrite it? (y/n)", text_excerpt(name).text).text);
}

static void save_handle(user_interface_type *ui, action_type action) {
    form_type *form = &ui->saving.form;
    if (ui->saving.is_confirming) {
        if (action.kind == ACTION_CONFIRM && action.value == 1) {
            save(ui, true);
        } else if (action.kind == ACTION_CONFIRM || action.kind == ACTION_BACK) {
            ui->saving.is_confirming = false;
            form_rewind(form);
        }
    } else if (action.kind == ACTION_ENTER) {
        save(ui, false);
    } else if (action.kind == ACTION_BACK) {
        screen_show(ui, SCREEN_RUN);
    } else {
        format_kind before = chosen_format(form);
        form_keys_handle(form, action);
        follow(form, before);
    }
}

const screen_type screen_save = {
    .draw = save_draw,
    .handle = save_handle,
    .where_now = save_where,
    .purpose = "Keep this result in a file, to print it, hand it in or open it in a spreadsheet.",
};
