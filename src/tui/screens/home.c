/* The way in: the name, the menu of experiments and the list of lessons. */
#include "boxcars/tui/screen.h"
#include "boxcars/tui/widgets/die.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 72 };

/* A double six is "boxcars". Returns what is left to the right. */
static area_type draw_emblem(area_type area) {
    face_type faces[] = {{.value = 1}, {.value = 6}};
    term_type term = {.faces = faces, .face_count = 2};
    int height = area.height - 1 + area.height % 2;
    for (int die = 0; die < 2; die++) {
        area_type place = area_cut_left(&area, die_width(&term, height));
        place.height = height;
        die_draw(place, (rolled_die_type){&term, 6, DIE_PLAIN}, STYLE_SERIES + die, false);
        area_cut_left(&area, 1 + height / 7);
    }
    area_cut_left(&area, 2);
    return area;
}

static void name_draw(const user_interface_type *ui, area_type area) {
    int height = CLAMPED((area.height - 8) / 2, 5, 15) | 1;
    int emblem_width = height < 7 ? 4 * height - 1 : 4 * height + 1 + height / 7;
    area = area_centre(area, area.width, height + 7);
    draw_emblem(area_centre(area_cut_top(&area, height), emblem_width, height));
    canvas_text_centred(area, 1, STYLE_ACCENT, "Boxcars, a dice laboratory");
    canvas_text_centred(area, 3, STYLE_STRONG, "What is your name?");
    area_cut_top(&area, 5);
    field_draw(&ui->field, area_centre(area_cut_top(&area, 1), 40, 1), true);
}

static void name_handle(user_interface_type *ui, action_type action) {
    if (field_handle(&ui->field, action) || action.kind != ACTION_ENTER) {
        return;
    }
    char *name = field_text(&ui->field);
    if (name[0] == '\0') {
        free(name);
        screen_say(ui, "Please type your name, then press Enter.");
        return;
    }
    ui->viewing.author = ui->name = name;
    screen_go_home(ui);
}

const screen_type screen_name = {IN_NAME | IN_TEXT, .draw = name_draw, .handle = name_handle};

static void draw_item(const user_interface_type *ui, area_type *area, int index, int count_left,
                      menu_item_type item) {
    bool is_chosen = index == ui->cursor;
    area_type line =
        area_cut_top(area, area->height >= 2 * count_left - 1 && count_left > 1 ? 2 : 1);
    canvas_hotspot(line, ACTION_PICK, index);
    canvas_text(line, 0, 0, STYLE_CHOSEN, is_chosen ? "▸" : "");
    canvas_text(line, 2, 0, STYLE_ACCENT, (char[]){item.key, '\0'});
    canvas_text(line, 5, 0, is_chosen ? STYLE_CHOSEN : STYLE_STRONG, item.title);
    canvas_text_within(line, 14, 0, line.width - 14, STYLE_PLAIN, item.summary);
}

/* True if the item under the cursor is to be opened. */
static bool steer_menu(user_interface_type *ui, action_type action, int count) {
    switch (action.kind) {
    case ACTION_MOVE:
    case ACTION_TAB:
    case ACTION_SCROLL:
        ui->cursor = (ui->cursor + count + (int)action.value) % count;
        return false;
    case ACTION_EDGE:
    case ACTION_PAGE:
        ui->cursor = action.value < 0 ? 0 : count - 1;
        return false;
    case ACTION_PICK:
        ui->cursor = (int)CLAMPED(action.value, 0, count - 1);
        return action.value < count;
    default:
        return action.kind == ACTION_ENTER;
    }
}

static void home_draw(const user_interface_type *ui, area_type area) {
    int height = area.height >= 20 ? CLAMPED(area.height - 22, 5, 11) | 1 : 3;
    area = area_centre(area_inset(area, 1, 0), PAGE_WIDTH + 4 * (height - 5) * (height > 5),
                       height + 2 * ui->menu.count + 1);
    area_cut_top(&area, area.height > height + ui->menu.count + 1);
    area_type words = draw_emblem(area_cut_top(&area, height));
    int y = height / 2 - 1;
    int x = canvas_text(words, 0, y, STYLE_STRONG, "Welcome, ");
    x = canvas_text_within(words, x, y, words.width - x - 1, STYLE_STRONG,
                           ui->name != NULL ? ui->name : "friend");
    canvas_text(words, x, y, STYLE_STRONG, "!");
    canvas_text(words, 0, y + 2, STYLE_PLAIN, "What shall we find out today?");
    area_cut_top(&area, 1);
    area.height = area.height >= 2 * ui->menu.count - 1 ? area.height : ui->menu.count;
    for (int i = 0; i < ui->menu.count; i++) {
        draw_item(ui, &area, i, ui->menu.count - i, ui->menu.items[i]);
    }
}

static void home_handle(user_interface_type *ui, action_type action) {
    if (steer_menu(ui, action, ui->menu.count)) {
        screen_open(ui, ui->cursor);
    }
}

const screen_type screen_home = {IN_MENU, .draw = home_draw, .handle = home_handle};

static void lessons_draw(const user_interface_type *ui, area_type area) {
    area =
        area_centre(area_inset(area, 1, 0), 46,
                    area.height > 2 * LESSON_COUNT + 3 ? 2 * LESSON_COUNT + 2 : LESSON_COUNT + 2);
    canvas_text(area_cut_top(&area, 2), 2, 0, STYLE_ACCENT, "Lessons: predict, roll, then explain");
    for (int i = 0; i < LESSON_COUNT; i++) {
        draw_item(ui, &area, i, LESSON_COUNT - i,
                  (menu_item_type){(char)('1' + i), .title = lessons[i].title, .summary = ""});
    }
}

static void lessons_handle(user_interface_type *ui, action_type action) {
    if (action.kind == ACTION_BACK) {
        screen_go_home(ui);
    } else if (steer_menu(ui, action, LESSON_COUNT)) {
        screen_start_lesson(ui, &lessons[ui->cursor]);
    }
}

const screen_type screen_lessons = {IN_LESSONS, .draw = lessons_draw, .handle = lessons_handle};
