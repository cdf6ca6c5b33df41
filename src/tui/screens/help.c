/* The keys, straight from the table of bindings. */
#include "boxcars/tui/screen.h"

enum { NAME_WIDTH = 7, COLUMN_WIDTH = 39 };

/* Leaves the area as the frame, and returns how many rows the keys take. */
static int lay_out(const keys_type *keys, area_type *area) {
    int count = 0;
    for (size_t i = 0; i < keys->count; i++) {
        if (keys->bindings[i].help != NULL) {
            count++;
        }
    }
    int columns = area->width >= 2 * COLUMN_WIDTH + 2 ? 2 : 1;
    int rows = LARGER((count + columns - 1) / columns, 1);
    *area = area_centre(*area, columns * COLUMN_WIDTH + 4, rows + 4);
    return rows;
}

static void help_arrange(user_interface_type *ui, area_type area) {
    int rows = lay_out(&ui->keys, &area);
    ui->help_top = CLAMPED(ui->help_top, 0, LARGER(rows + 4 - area.height, 0));
}

static void help_draw(const user_interface_type *ui, area_type area) {
    const binding_type *bindings = ui->keys.bindings;
    int rows = lay_out(&ui->keys, &area);
    area = canvas_frame(area, "Keys");
    area_cut_left(&area, 1);
    int shown = 0;
    for (size_t i = 0; i < ui->keys.count; i++) {
        if (bindings[i].help != NULL) {
            int x = shown / rows * COLUMN_WIDTH;
            int y = shown++ % rows - ui->help_top;
            canvas_text(area, x, y, STYLE_ACCENT, bindings[i].name);
            canvas_text_within(area, x + NAME_WIDTH, y, COLUMN_WIDTH - NAME_WIDTH, STYLE_PLAIN,
                               bindings[i].help);
        }
    }
    canvas_text(area, 0, rows + 1 - ui->help_top, STYLE_FAINT,
                "Click to select; the wheel scrolls.");
}

static void help_handle(user_interface_type *ui, action_type action) {
    if (action.kind == ACTION_BACK || action.kind == ACTION_HELP || action.kind == ACTION_ENTER) {
        screen_show(ui, ui->under_help);
    } else if (action.kind == ACTION_MOVE || action.kind == ACTION_SCROLL) {
        ui->help_top += (int)action.value;
    } else if (action.kind == ACTION_PAGE || action.kind == ACTION_EDGE) {
        ui->help_top += (int)action.value * (action.kind == ACTION_PAGE ? 10 : KEYS_MOST);
    }
}

const screen_type screen_help = {IN(HELP), .draw = help_draw, .handle = help_handle,
                                 .arrange = help_arrange};
