#include "boxcars/tui/user_interface.h"

#include "boxcars/support/system.h"
#include "boxcars/tui/dispatch.h"
#include "boxcars/tui/screens/run_layout.h"
#include "boxcars/tui/teaching.h"
#include "boxcars/tui/terminal.h"
#include "boxcars/tui/widgets/key_bar.h"
#include "boxcars/tui/widgets/title_bar.h"

#include <stdlib.h>

static void draw_message(const user_interface_type *ui, area_type area) {
    area = area_inset(area, 1, 0);
    area = area_cut_bottom(&area, canvas_paragraph_height(area.width, ui->message));
    canvas_paint(area_inset(area, -1, 0), STYLE_NONE);
    canvas_paragraph(area, 0, ui->is_message_bad ? STYLE_ERROR : STYLE_ACCENT, ui->message);
}

static const char *place_of(const user_interface_type *ui) {
    if (ui->screen == SCREEN_HELP || ui->screen == SCREEN_LESSONS) {
        return ui->screen == SCREEN_HELP ? "Help" : "Lessons";
    }
    if (ui->screen == SCREEN_GAMES) {
        return "Games";
    }
    if (ui->teaching.lesson != NULL) {
        return lesson_title(ui->teaching.lesson);
    }
    return ui->opened != NULL ? ui->opened->experiment->title : "";
}

static void draw_title(const user_interface_type *ui, area_type line) {
    const report_type *report = &ui->frame.report;
    title_type title = {place_of(ui), "", "", ui->name != NULL ? ui->name : "", ""};
    phrase_type subjects[2];
    phrase_type place;
    if (ui->screen == SCREEN_RUN && ui->teaching.lesson != NULL) {
        place = teaching_place(&ui->teaching);
        title.place = place.text;
    }
    if (ui->screen == SCREEN_RUN) {
        phrase_type aim =
            report->aim != NULL ? text_phrase(", %s", report->aim) : (phrase_type){""};
        subjects[0] = text_phrase("%s%s", report->subject, aim.text);
        subjects[1] = text_phrase(
            "%s%s", report->brief_subject != NULL ? report->brief_subject : report->subject,
            aim.text);
        title = (title_type){title.place, subjects[0].text, subjects[1].text, title.name,
                             report->brief_origin};
    }
    title_bar_draw(line, title);
}

static void show_frame(user_interface_type *ui) {
    double started = system_seconds();
    area_type area = canvas_clear();
    if (dispatch_is_cramped(ui)) {
        canvas_paragraph(
            area, 0, STYLE_STRONG,
            text_phrase(
                "Boxcars needs more room: make the window at least %d by %d. Nothing is lost.",
                DISPATCH_FEWEST_COLUMNS, DISPATCH_FEWEST_ROWS)
                .text);
    } else {
        area_type title = area_cut_top(&area, 1);
        key_bar_draw(area_cut_bottom(&area, 1), &ui->keys, dispatch_where(ui));
        if (dispatch_screen(ui)->arrange != NULL) {
            dispatch_screen(ui)->arrange(ui, area);
        }
        dispatch_screen(ui)->draw(ui, area);
        draw_title(ui, title);
        if (ui->message != NULL) {
            draw_message(ui, area);
        }
    }
    canvas_show();
    ui->draw_seconds = system_seconds() - started;
}

static void open_first_screen(user_interface_type *ui) {
    const launch_type *launch = ui->launch;
    screen_show(ui, ui->name != NULL ? SCREEN_HOME : SCREEN_NAME);
    if (launch->lesson != NULL) {
        teaching_start(ui, launch->lesson, 0);
    } else if (launch->experiment != NULL) {
        ui->opened = &ui->experiments[menu_find(&ui->menu, launch->experiment->name)];
        open_experiment_prepare(ui->opened, launch->experiment, launch->answers);
        for (size_t i = 0; i < launch->answers->count; i++) {
            /* The form must describe this run, and not propose another. */
            const answer_type *answer = &launch->answers->items[i];
            if (answer->source == SOURCE_DEFAULT && answer->setting->propose != NULL &&
                !answer->setting->runs_as_proposed) {
                form_set(&ui->opened->form, answer->setting, answer->texts.items[0]);
            }
        }
        ui->opened->view = launch->viewing.view;
        ui->opened->is_view_chosen = launch->is_view_chosen;
        ui->screen = SCREEN_NONE;
        screen_start_run(ui, launch->answers, false);
    }
}

static void run_loop(user_interface_type *ui) {
    input_type input;
    input_init(&input);
    bool has_more_input = false;
    for (;;) {
        ui->whole = canvas_size();
        double held = dispatch_held_key(ui);
        bool is_moving = dispatch_screen(ui)->tick != NULL && !dispatch_is_cramped(ui);
        double sleep = is_moving ? dispatch_screen(ui)->tick(ui) : TERMINAL_FOR_EVER;
        if (ui->is_leaving) {
            return;
        }
        dispatch_bind_keys(ui); /* a run may just have started, with a question of its own */
        show_frame(ui);
        if (!terminal_wait(has_more_input ? 0 : held > 0 ? held : sleep)) {
            return;
        }
        ui->whole = canvas_size();
        has_more_input = dispatch_input(ui, &input);
    }
}

static void free_all(user_interface_type *ui) {
    if (ui->starting.task != NULL) {
        background_task_cancel(ui->starting.task);
    }
    screen_stop_choosing(ui);
    run_layout_free(&ui->frame);
    teaching_stop(ui);
    for (int i = 0; i < ui->menu.count; i++) {
        open_experiment_free(&ui->experiments[i]);
    }
    form_free(&ui->saving.form);
    free(ui->message);
    free(ui->name);
    free(ui);
}

bool user_interface_run(const launch_type *launch, problem_type *problem) {
    user_interface_type *ui = memory_allocate(1, sizeof *ui);
    ui->launch = launch;
    ui->name = launch->viewing.author != NULL ? memory_copy_text(launch->viewing.author) : NULL;
    ui->viewing = launch->viewing;
    ui->menu = menu_make();
    /* Before the screen is taken over, so that a bad command line is just a message. */
    open_first_screen(ui);
    bool has_screen = !ui->is_leaving && terminal_open(&ui->failure);
    if (has_screen) {
        canvas_start(launch->theme, launch->is_ascii || !terminal_has_blocks());
        run_loop(ui);
        canvas_stop();
    }
    *problem = ui->failure;
    free_all(ui);
    if (has_screen) {
        terminal_close();
    }
    return problem->kind == PROBLEM_NONE;
}
