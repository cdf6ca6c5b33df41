/* A lesson: the question before each step, and the way from one step to the next. */
#include "boxcars/tui/screen.h"

#include <stdlib.h>

static void clear_step(user_interface_type *ui) {
    open_experiment_free(&ui->lesson_experiment);
    free(ui->lesson.notice);
    ui->lesson.notice = NULL;
}

void screen_end_lesson(user_interface_type *ui) {
    if (ui->lesson.lesson != NULL) {
        clear_step(ui);
        ui->viewing.hides_odds = ui->lesson.hid_odds;
        ui->lesson.lesson = NULL;
    }
}

void screen_start_lesson(user_interface_type *ui, const lesson_type *lesson) {
    ui->lesson.lesson = lesson;
    ui->lesson.step = 0;
    ui->lesson.seed = lesson_seed(ui->launch->general);
    ui->lesson.hid_odds = ui->viewing.hides_odds;
    ui->opened = &ui->lesson_experiment;
    screen_show(ui, &screen_question);
}

void screen_next_step(user_interface_type *ui) {
    const lesson_type *lesson = ui->lesson.lesson;
    if (++ui->lesson.step < lesson_step_count(lesson)) {
        screen_show(ui, &screen_question);
        return;
    }
    screen_open(ui, EXPERIMENT_COUNT);
    ui->cursor = (int)(lesson - lessons + 1) % LESSON_COUNT;
    screen_say(ui, "That is the end of the lesson.");
}

static int question_where(const user_interface_type *ui) {
    (void)ui;
    return IN_QUESTION;
}

static void question_draw(user_interface_type *ui, area_type area) {
    const lesson_type *lesson = ui->lesson.lesson;
    area = area_centre(area_inset(area, 2, 0), 56, 10);
    canvas_text(area, 0, 0, STYLE_ACCENT, lesson->title);
    canvas_text(
        area, 0, 1, STYLE_FAINT,
        text_phrase("Step %zu of %zu", ui->lesson.step + 1, lesson_step_count(lesson)).text);
    int y = canvas_paragraph(area, 3, STYLE_STRONG, lesson->steps[ui->lesson.step].question);
    canvas_text(area, 0, y + 1, STYLE_FAINT, "When the class has answered, press Enter.");
    canvas_hotspot(area, ACTION_ENTER, 0);
}

static void question_handle(user_interface_type *ui, action_type action) {
    const step_type *step = &ui->lesson.lesson->steps[ui->lesson.step];
    if (action.kind == ACTION_BACK && ui->lesson.step > 0) {
        ui->lesson.step--;
    } else if (action.kind == ACTION_BACK) {
        screen_open(ui, EXPERIMENT_COUNT);
    } else if (action.kind == ACTION_ENTER) {
        answers_type answers;
        lesson_answers(step, ui->lesson.seed.text, &answers);
        clear_step(ui);
        open_experiment_prepare(ui->opened, step->experiment, &answers);
        ui->opened->view = step->view;
        ui->viewing.hides_odds = step->hides_odds;
        screen_start_run(ui, &answers, false);
        answers_free(&answers);
    }
}

const screen_type screen_question = {question_where, question_draw, question_handle, NULL};
