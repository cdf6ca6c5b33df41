/* The way in: the name, and the menu of experiments. */
#include "boxcars/drawing/props/die.h"
#include "boxcars/tui/screen.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 74, NARROW_PAGE = 70, TITLE_WIDTH = 14 };

static const term_type *emblem_term(void) {
    static face_type faces[] = {{.value = 1}, {.value = 6}};
    static const term_type term = {.faces = faces, .face_count = 2};
    return &term;
}

/* The two dice that fit in this many rows, with the gap between them. */
static area_type measure_emblem(int rows, int *size) {
    for (*size = rows; *size > 0 && die_extent(emblem_term(), *size).height > rows;) {
        --*size;
    }
    area_type die = die_extent(emblem_term(), *size);
    return (area_type){.width = 2 * die.width + 1 + rows / 6, .height = die.height};
}

/* A double six is "boxcars". It fills an area from measure_emblem. */
static void draw_emblem(area_type area, int size) {
    int width = die_extent(emblem_term(), size).width;
    rolled_die_type six = {emblem_term(), .face = 6};
    die_draw(canvas_grid(), area_cut_left(&area, width), six, STYLE_SET_A, false);
    die_draw(canvas_grid(), area_cut_right(&area, width), six, STYLE_SET_B, false);
}

static void name_draw(const user_interface_type *ui, area_type area) {
    int size = 0;
    area_type emblem = measure_emblem(CLAMPED((area.height - 4) / 2, 5, 16), &size);
    area = area_centre(area, area.width, emblem.height + 7);
    draw_emblem(area_centre(area_cut_top(&area, emblem.height), emblem.width, emblem.height), size);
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

const screen_type screen_name = {
    IN(NAME) | IN(TEXT),
    .draw = name_draw,
    .handle = name_handle,
    .purpose =
        "Boxcars rolls dice and works out their odds. Type your name, to go on your results.",
};

static void draw_item(const user_interface_type *ui, area_type line, int index, char key,
                      const char *title) {
    bool is_chosen = index == ui->cursor;
    canvas_hotspot(line, ACTION_PICK, index);
    canvas_text(line, 0, 0, STYLE_CHOSEN, is_chosen ? "▸" : "");
    canvas_text(line, 2, 0, STYLE_ACCENT, (char[]){key, '\0'});
    canvas_text(line, 5, 0, is_chosen ? STYLE_CHOSEN : STYLE_STRONG, title);
}

/* The place after the last item that is in the same group as this one. */
static int group_end(const menu_type *menu, int first) {
    int end = first;
    while (end < menu->count && strcmp(menu->items[end].group, menu->items[first].group) == 0) {
        end++;
    }
    return end;
}

static int framed_height(const menu_type *menu) {
    int height = menu->count;
    for (int i = 0; i < menu->count; i = group_end(menu, i)) {
        height += 2;
    }
    return height;
}

static void draw_welcome(const user_interface_type *ui, area_type area, int rows) {
    int size = 0;
    area_type emblem = measure_emblem(rows, &size);
    area_cut_left(&area, rows > 3 ? 2 : 0);
    draw_emblem(area_centre(area_cut_left(&area, emblem.width), emblem.width, emblem.height), size);
    area_cut_left(&area, 3);
    area = area_centre(area, area.width, rows > 3 ? 3 : 2);
    int x = canvas_text(area, 0, 0, STYLE_STRONG, "Welcome, ");
    x = canvas_text_within(area, x, 0, area.width - x - 1, STYLE_STRONG,
                           ui->name != NULL ? ui->name : "friend");
    canvas_text(area, x, 0, STYLE_STRONG, "!");
    canvas_text(area, 0, area.height - 1, STYLE_PLAIN, "What shall we find out today?");
}

/* Each group in a frame of its own. */
static void draw_framed_menu(const user_interface_type *ui, area_type area) {
    const menu_type *menu = &ui->menu;
    int rows = SMALLER(area.height - framed_height(menu) - 1, 12);
    area = area_centre(area, LARGER(PAGE_WIDTH, 4 * rows + 40), rows + 1 + framed_height(menu));
    draw_welcome(ui, area_cut_top(&area, rows + 1), rows);
    for (int first = 0; first < menu->count; first = group_end(menu, first)) {
        int end = group_end(menu, first);
        area_type inside = area_inset(
            canvas_frame(area_cut_top(&area, end - first + 2), menu->items[first].group), 1, 0);
        for (int i = first; i < end; i++) {
            area_type line = area_cut_top(&inside, 1);
            draw_item(ui, line, i, menu->items[i].key, menu->items[i].title);
            canvas_text_within(line, TITLE_WIDTH, 0, line.width - TITLE_WIDTH, STYLE_PLAIN,
                               menu->items[i].summary);
        }
    }
}

/* The groups are named in the margin, and only the chosen item is described. */
static void draw_small_menu(const user_interface_type *ui, area_type area) {
    const menu_type *menu = &ui->menu;
    area = area_centre(area_inset(area, 1, 0), 48, menu->count + 6);
    int rows = CLAMPED(area.height - menu->count, 2, 3);
    draw_welcome(ui, area_cut_top(&area, LARGER(area.height - menu->count - 2, rows)), rows);
    if (area.height > menu->count + 1) {
        area_cut_top(&area, 1);
    }
    area_type about = area;
    area_cut_left(&about, 2 * TITLE_WIDTH + 2);
    for (int i = 0, end = 0; i < menu->count; i++) {
        area_type line = area_cut_top(&area, 1);
        canvas_text(area_cut_left(&line, TITLE_WIDTH), 0, 0, STYLE_FAINT,
                    i == end ? menu->items[i].group : "");
        end = i == end ? group_end(menu, i) : end;
        draw_item(ui, line, i, menu->items[i].key, menu->items[i].title);
    }
    const char *summary = menu->items[ui->cursor].summary;
    int lowest = menu->count - canvas_paragraph_height(about.width, summary);
    canvas_paragraph(about, SMALLER(ui->cursor, lowest), STYLE_PLAIN, summary);
}

static void home_draw(const user_interface_type *ui, area_type area) {
    bool is_roomy = area.width >= NARROW_PAGE && area.height >= framed_height(&ui->menu) + 3;
    if (is_roomy) {
        draw_framed_menu(ui, area);
    } else {
        draw_small_menu(ui, area);
    }
}

static void home_handle(user_interface_type *ui, action_type action) {
    if (screen_steer_menu(ui, action, ui->menu.count)) {
        screen_open(ui, ui->cursor);
    }
}

const screen_type screen_home = {
    IN(MENU),
    .draw = home_draw,
    .handle = home_handle,
    .purpose = "Choose something to find out about dice. If you are new here, start with Roll.",
};
