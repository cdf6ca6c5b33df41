/* A lesson: the question before each step, and the way from one step to the next. */
#include "boxcars/tui/screen.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 64 };

void screen_start_lesson(user_interface_type *ui, const lesson_type *lesson) {
    ui->lesson.lesson = lesson;
    ui->lesson.step = 0;
    ui->lesson.seed = lesson_seed(ui->launch->general);
    ui->lesson.hid_odds = ui->viewing.hides_odds;
    ui->opened = &ui->experiments[ui->menu.lessons];
    screen_show(ui, SCREEN_LESSON_STEP);
}

void screen_next_step(user_interface_type *ui) {
    const lesson_type *lesson = ui->lesson.lesson;
    if (++ui->lesson.step < lesson->step_count) {
        screen_show(ui, SCREEN_LESSON_STEP);
        return;
    }
    screen_open(ui, ui->menu.lessons);
    ui->cursor = (int)(lesson - lessons + 1) % LESSON_COUNT;
    screen_say(ui, "That is the end of the lesson.");
}

static void step_draw(const user_interface_type *ui, area_type area) {
    const lesson_type *lesson = ui->lesson.lesson;
    const char *question = lesson->steps[ui->lesson.step].question;
    int width = SMALLER(area.width, PAGE_WIDTH);
    area = area_centre(area, width, canvas_paragraph_height(width - 6, question) + 8);
    area_type page = area_inset(canvas_frame(area, lesson->title), 2, 1);
    canvas_text(page, 0, 0, STYLE_ACCENT,
                text_phrase("Step %zu of %zu", ui->lesson.step + 1, lesson->step_count).text);
    int y = canvas_paragraph(page, 2, STYLE_STRONG, question);
    canvas_text(page, 0, y + 1, STYLE_FAINT, "When the class has answered, press Enter.");
    canvas_hotspot(area, ACTION_ENTER, 0);
}

static void step_handle(user_interface_type *ui, action_type action) {
    const step_type *step = &ui->lesson.lesson->steps[ui->lesson.step];
    if (action.kind == ACTION_BACK && ui->lesson.step > 0) {
        ui->lesson.step--;
    } else if (action.kind == ACTION_BACK) {
        screen_open(ui, ui->menu.lessons);
    } else if (action.kind == ACTION_ENTER) {
        answers_type answers;
        const view_type *view = NULL;
        const experiment_type *experiment = lesson_set_up(step, ui->lesson.seed, &answers, &view);
        open_experiment_free(ui->opened);
        free(ui->lesson.notice);
        ui->lesson.notice = NULL;
        open_experiment_prepare(ui->opened, experiment, &answers);
        ui->opened->view = view;
        ui->opened->is_view_chosen = step->view != NULL;
        ui->viewing.hides_odds = step->hides_odds;
        screen_start_run(ui, &answers, false);
        answers_free(&answers);
    }
}

const screen_type screen_lesson_step = {IN_LESSON_STEP, .draw = step_draw, .handle = step_handle};
