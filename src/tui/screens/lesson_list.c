/* The built-in lessons: who each is for, and the point of the chosen one. */
#include "boxcars/lessons/lesson_shelf.h"
#include "boxcars/tui/screen.h"
#include "boxcars/tui/teaching.h"
#include "boxcars/tui/widgets/table_view.h"

enum { PAGE_WIDTH = 76, TITLE_START = 5, AGES_WIDTH = 7, MINUTES_WIDTH = 8, ROOMY_EXTRA_ROWS = 9 };

/* The digits open the first ten. Under the list come the point of one, and a note. */
enum { KEYED_LESSONS = 10, ROWS_UNDER = 3 };

static void draw_row(area_type line, int style, const char *title, const char *ages,
                     const char *minutes) {
    canvas_text_right(area_cut_right(&line, MINUTES_WIDTH), 0, style, minutes);
    canvas_text_right(area_cut_right(&line, AGES_WIDTH), 0, style, ages);
    canvas_text_within(line, TITLE_START, 0, line.width - TITLE_START, style, title);
}

static void lessons_draw(const user_interface_type *ui, area_type area) {
    int count = lesson_shelf_count();
    bool is_roomy = area.height >= count + ROOMY_EXTRA_ROWS;
    if (is_roomy) {
        area = area_centre(area, PAGE_WIDTH, count + ROOMY_EXTRA_ROWS);
        area = area_inset(canvas_frame(area, "Lessons: predict, roll, then explain"), 1, 1);
    } else {
        area = area_inset(area_centre(area, PAGE_WIDTH, count + 4), 1, 0);
    }
    draw_row(area_cut_top(&area, 1), STYLE_FAINT, "Lesson", "Ages", "Minutes");
    area_type list = area_cut_top(&area, SMALLER(count, area.height - ROWS_UNDER));
    int top = LARGER(ui->cursor + 1 - list.height, 0);
    int end = top + list.height;
    canvas_text(area_cut_bottom(&area, 1), 0, 0, STYLE_FAINT, lesson_shelf_note);
    for (int i = top; i < end; i++) {
        lesson_type lesson = lesson_shelf_glance(i);
        area_type line = area_cut_top(&list, 1);
        bool is_chosen = i == ui->cursor;
        canvas_hotspot(line, ACTION_PICK, i);
        canvas_text(line, 0, 0, STYLE_CHOSEN,
                    table_view_marker((size_t)i, (size_t)ui->cursor, (size_t)top, (size_t)end,
                                      (size_t)count));
        if (i < KEYED_LESSONS) {
            canvas_text(line, 2, 0, STYLE_ACCENT, text_phrase("%d", (i + 1) % KEYED_LESSONS).text);
        }
        draw_row(line, is_chosen ? STYLE_CHOSEN : STYLE_PLAIN, lesson_title(&lesson),
                 lesson.entries[ENTRY_AGES].text, lesson.entries[ENTRY_MINUTES].text);
        if (is_chosen) {
            canvas_paragraph(area, is_roomy ? 1 : 0, STYLE_STRONG,
                             lesson.entries[ENTRY_POINT].text);
        }
        lesson_free(&lesson);
    }
}

static void lessons_handle(user_interface_type *ui, action_type action) {
    if (action.kind == ACTION_BACK) {
        screen_go_home(ui);
    } else if (screen_steer_menu(ui, action, lesson_shelf_count())) {
        teaching_start(ui, NULL, ui->cursor);
    }
}

const screen_type screen_lessons = {
    IN(LESSONS),
    .draw = lessons_draw,
    .handle = lessons_handle,
    .purpose = "Choose a lesson. The class says what it thinks will happen, and then the dice are "
               "rolled to see.",
};
