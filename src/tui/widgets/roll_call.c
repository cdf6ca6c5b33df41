#include "boxcars/tui/widgets/roll_call.h"

#include "boxcars/support/memory.h"

/* Besides its name and its result, a line has a colour and two spaces. */
enum { BESIDES = 3, SHORT_RESULT = 2, NARROWEST_LINE = 6, WIDEST_LINE = 26 };

/* A name that has to be cut shorter than this says no more than its initial. */
enum { SHORTEST_CUT_NAME = 7 };

static phrase_type result_of(const shown_roll_type *shown) {
    if (shown->roll->is_thrown_away) {
        return text_phrase("-");
    }
    return shown->has_total ? labels_text(shown->labels, shown->roll->total) : text_phrase("?");
}

/* The width that every name can have, or 0 if they must all go by their initials. */
static int width_for_names(const shown_roll_type *shown_rolls, size_t count, int line_width) {
    int widest_name = 0;
    int widest_result = SHORT_RESULT;
    for (const shown_roll_type *shown = shown_rolls; shown < shown_rolls + count; shown++) {
        widest_name = LARGER(widest_name, text_width(shown->label));
        widest_result = LARGER(widest_result, text_width(result_of(shown).text));
    }
    int width = line_width - widest_result - BESIDES;
    return width >= SMALLER(widest_name, SHORTEST_CUT_NAME) ? width : 0;
}

static void draw_name(area_type line, const shown_roll_type *shown, int width) {
    canvas_text(line, 0, 0, shown->style, "█");
    if (width > 0) {
        canvas_text_within(line, 2, 0, width, STYLE_PLAIN, shown->label);
    } else {
        canvas_text(line, 2, 0, STYLE_PLAIN, text_initial(shown->label).text);
    }
}

/* A result that is cut short would read as another one. */
static void draw_result(area_type line, const shown_roll_type *shown) {
    phrase_type result = result_of(shown);
    bool does_fit = text_width(result.text) < line.width - BESIDES;
    canvas_text_right(line, 0, STYLE_STRONG, does_fit ? result.text : "..");
}

void roll_call_draw(area_type area, const shown_roll_type *shown_rolls, size_t count,
                    bool have_landed) {
    int rows = CLAMPED(area.height, 1, (int)count);
    int columns = LARGER(((int)count + rows - 1) / rows, 1);
    int width = SMALLER(area.width / columns - 1, WIDEST_LINE);
    if (width < NARROWEST_LINE) {
        return;
    }
    int name_width = width_for_names(shown_rolls, count, width);
    rows = ((int)count + columns - 1) / columns;
    area = area_centre(area, columns * (width + 1) - 1, rows);
    for (int i = 0; i < (int)count; i++) {
        area_type line = {area.x + i / rows * (width + 1), area.y + i % rows, width, 1};
        draw_name(line, &shown_rolls[i], name_width);
        if (have_landed) {
            draw_result(line, &shown_rolls[i]);
        }
    }
}
