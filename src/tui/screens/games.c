/* The built-in rules: a list of their titles, and what the chosen one is about. */
#include "boxcars/core/notation/try_text.h"
#include "boxcars/engine/settings/shared_settings.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/canvas.h"
#include "boxcars/tui/screen.h"
#include "boxcars/tui/widgets/table_view.h"

enum { PAGE_WIDTH = 80, ABOUT_ROWS = 4, FEWEST_WITH_RULES = 28, MOST_RULES_ROWS = 14 };

static void draw_list(const user_interface_type *ui, area_type area) {
    int count = built_in_rules_count();
    int top = CLAMPED(ui->cursor - area.height / 2, 0, LARGER(count - area.height, 0));
    int end = SMALLER(top + area.height, count);
    for (int i = top; i < end; i++) {
        area_type line = area_cut_top(&area, 1);
        int style = i == ui->cursor ? STYLE_CHOSEN : STYLE_PLAIN;
        canvas_hotspot(line, ACTION_PICK, i);
        canvas_text(line, 0, 0, style,
                    table_view_marker((size_t)i, (size_t)ui->cursor, (size_t)top, (size_t)end,
                                      (size_t)count));
        if (line.width > PAGE_WIDTH * 3 / 4) {
            area_type name = area_cut_right(&line, PAGE_WIDTH / 5);
            canvas_text(name, 0, 0, STYLE_FAINT, built_in_rules[i].name);
        }
        canvas_text_within(line, 2, 0, line.width - 2, style,
                           built_in_rules_title(&built_in_rules[i]).text);
    }
}

/* In the bottom of a frame. It names the tries if there is room. */
static void draw_invitation(const built_in_rules_type *rules, area_type line) {
    tries_type tries = try_text_find(rules->text);
    if (!tries_are_declared(&tries)) {
        return;
    }
    phrase_type words = text_phrase(" In the run, < > change %s, and w shows every value. ",
                                    tries_names(&tries).text);
    if (text_width(words.text) > line.width - 2) {
        words = text_phrase(" In the run, try the keys <, > and w. ");
    }
    canvas_text_centred(line, 0, STYLE_ACCENT, words.text);
}

static void games_draw(const user_interface_type *ui, area_type area) {
    const built_in_rules_type *rules = &built_in_rules[ui->cursor];
    int list_rows = built_in_rules_count() + 2;
    int rules_rows = area.height >= FEWEST_WITH_RULES ? MOST_RULES_ROWS : 0;
    area = area_centre(area, PAGE_WIDTH, list_rows + ABOUT_ROWS + rules_rows);
    area_type list = area_cut_top(&area, SMALLER(list_rows, area.height - ABOUT_ROWS));
    draw_list(ui, canvas_frame(list, "Games and famous questions"));
    area_type frame = area;
    area = area_inset(canvas_frame(frame, NULL), 1, 0);
    draw_invitation(rules, area_cut_bottom(&frame, 1));
    int y = canvas_paragraph(area, 0, STYLE_STRONG, built_in_rules_sentence(rules).text);
    if (rules_rows > 0) {
        canvas_paragraph(area, y + 1, STYLE_PLAIN, built_in_rules_body(rules));
    }
}

/* A game starts at once, in the view that it recommends or else the usual one. */
static void play(user_interface_type *ui, const built_in_rules_type *rules) {
    screen_open(ui, menu_place_of_game(&ui->menu, rules));
    open_experiment_type *opened = ui->opened;
    form_type *form = &opened->form;
    form_fill_in(form, &setting_dice, rules->name);
    for (size_t i = 0; i < form->answers.count; i++) {
        const setting_type *other = form->answers.items[i].setting;
        if (other->propose != NULL) { /* what suited the last dice may not suit these */
            form_set(form, other, other->propose(&form->answers).text);
        }
    }
    phrase_type view_name = built_in_rules_view_name(rules);
    problem_type unused;
    opened->view = view_name.text[0] != '\0'
                       ? experiment_view(opened->experiment, view_name.text, &unused)
                       : NULL;
    screen_show(ui, SCREEN_FORM);
    screen_start_run(ui, &form->answers, false);
}

static void games_handle(user_interface_type *ui, action_type action) {
    if (action.kind == ACTION_BACK) {
        screen_go_home(ui);
        ui->cursor = ui->menu.games;
    } else if (screen_steer_menu(ui, action, built_in_rules_count())) {
        play(ui, &built_in_rules[ui->cursor]);
    }
}

const screen_type screen_games = {
    IN(GAMES),
    .draw = games_draw,
    .handle = games_handle,
    .purpose =
        "Choose a game or a famous question. Boxcars plays it many times, and works out its odds.",
};
