#include "boxcars/tui/widgets/form_view.h"

#include "boxcars/tui/widgets/dice_preview.h"
#include "boxcars/tui/widgets/form_keys.h"

enum {
    LABEL_WIDTH = 23,
    FIELD_WIDTH = 19,
    WIDE_FIELD_WIDTH = 34,
    WIDE_FIELD_ROOM = 68, /* the room that a wide field and its hint need */
    FIELD_MARGINS = 5,    /* brackets, spaces and the cursor */
    WIDE_FORM = 74,
    WIDEST_FORM = 104,
    TALLEST_FORM = 28,
    ROOMY_ROWS = 16,
};

/* Rows of an area, from `first` up to but not including `end`. */
typedef struct {
    int first;
    int end;
} row_span_type;

/* The functions below draw from row y of an area that clips them, and return the row after. */
static int draw_problem(const problem_type *problem, area_type area, int y) {
    canvas_text(area, 0, y, STYLE_ERROR, "✗");
    area_cut_left(&area, 2);
    y = canvas_paragraph(area, y, STYLE_ERROR, problem->message);
    if (problem->source.text[0] != '\0') {
        int shift = SMALLER(area.width - 1 - problem->column, 0);
        canvas_text(area, shift, y++, STYLE_PLAIN, problem->source.text);
        canvas_text(area, shift + problem->column, y++, STYLE_ERROR, "^");
    }
    return y;
}

static void add_hotspot(area_type area, int y, size_t index, int choice) {
    if (y >= 0 && y < area.height) {
        canvas_hotspot((area_type){area.x, area.y + y, area.width, 1}, ACTION_PICK,
                       (int64_t)index + (int64_t)choice * FORM_CHOICE_STRIDE);
    }
}

static int draw_list(const form_type *form, size_t index, area_type area, int y) {
    const setting_type *setting = form_answer(form, index)->setting;
    bool has_focus = index == form->focus;
    for (int choice = 0; choice < text_count(setting->choices); choice++, y++) {
        bool is_chosen = choice == form_choice(form, index);
        int style = is_chosen ? STYLE_STRONG : STYLE_PLAIN;
        if (has_focus && choice == form->marked_choice) {
            style = STYLE_STRONG | STYLE_INVERSE;
        }
        int x = canvas_text(area, 0, y, has_focus ? STYLE_ACCENT : STYLE_FAINT,
                            is_chosen ? "(•) " : "( ) ");
        canvas_text(area, x, y, style, setting->choice_hints[choice]);
        add_hotspot(area, y, index, choice + 1);
    }
    return y;
}

static int draw_value(const form_type *form, size_t index, area_type area, int y) {
    const setting_type *setting = form_answer(form, index)->setting;
    bool has_focus = index == form->focus;
    if (setting->is_listed) {
        return draw_list(form, index, area, y);
    }
    if (setting->choices != NULL) {
        int frame = has_focus ? STYLE_ACCENT : STYLE_FAINT;
        int x = canvas_text(area, 0, y, frame, "‹ ");
        x = canvas_text(area, x, y, STYLE_STRONG, answers_text(&form->answers, setting));
        canvas_text(area, x, y, frame, " ›");
        add_hotspot(area, y, index, form_choice(form, index) + 2);
    } else if (y >= 0 && y < area.height) {
        field_draw(&form->fields[index], (area_type){area.x, area.y + y, area.width, 1}, has_focus);
    }
    return y + 1;
}

/* Where the form asks for sides, a number needs no reading back: the picture of the dice has it. */
static int draw_words(const form_type *form, size_t index, area_type area, int y) {
    const answer_type *answer = form_answer(form, index);
    if (answer->setting->bare_dice == NULL ||
        (answer->setting->dice_label != NULL && !setting_has_other_dice(answer))) {
        return y;
    }
    const char *words = form_in_words(form, index);
    if (words == NULL) {
        return y;
    }
    if (index == form->focus) {
        return canvas_paragraph(area, y, STYLE_ACCENT, words);
    }
    canvas_text_within(area, 0, y, area.width, STYLE_FAINT, words);
    return y + 1;
}

static int draw_way_to_files(area_type area, int y) {
    int end = canvas_text(area, 0, y, STYLE_ACCENT, "Ctrl-O");
    end = canvas_text(area, end, y, STYLE_PLAIN, ": pick a file from a list");
    if (y >= 0 && y < area.height) {
        canvas_hotspot((area_type){area.x, area.y + y, end, 1}, ACTION_LIST_FILES, 0);
    }
    return y + 1;
}

static int draw_entry(const form_type *form, size_t index, area_type area, int y) {
    const answer_type *answer = form_answer(form, index);
    const setting_type *setting = answer->setting;
    bool has_focus = index == form->focus;
    bool is_wide = area.width >= WIDE_FORM;
    bool has_other_dice = setting_has_other_dice(answer);
    add_hotspot(area, y, index, 0);
    if (has_focus) {
        canvas_text(area, 0, y + form->marked_choice, STYLE_ACCENT, "▸");
    }
    canvas_text_within(area, 2, y, LABEL_WIDTH - 3, has_focus ? STYLE_STRONG : STYLE_PLAIN,
                       has_other_dice ? setting->dice_label : setting->label);
    area_type below = area;
    area_cut_left(&below, is_wide ? LABEL_WIDTH : 2);
    area_cut_left(&area, !is_wide && setting->is_listed ? LABEL_WIDTH / 2 : LABEL_WIDTH);
    int width = area.width > WIDE_FIELD_ROOM ? WIDE_FIELD_WIDTH : FIELD_WIDTH;
    /* Text that outgrows the field takes the room of its hint too. */
    bool is_outgrown =
        setting->choices == NULL && (int)form->fields[index].length > width - FIELD_MARGINS;
    bool has_hint = !setting->is_listed && !has_other_dice;
    area_type value =
        area_cut_left(&area, is_wide && has_hint && !is_outgrown ? width : area.width);
    phrase_type hint = setting->field_hint != NULL ? text_phrase("%s", setting->field_hint)
                                                   : setting_hint(setting, answer->texts.items[0]);
    canvas_text(area, 1, y, STYLE_FAINT, hint.text);
    y = draw_value(form, index, value, y);
    if (has_focus && form->problem.kind != PROBLEM_NONE) {
        return draw_problem(&form->problem, below, y);
    }
    if (has_focus && has_hint && !is_wide) {
        canvas_text(below, 0, y++, STYLE_FAINT, hint.text);
    }
    if (setting->is_file) {
        return draw_way_to_files(below, y);
    }
    return has_focus || is_wide ? draw_words(form, index, below, y) : y;
}

/* Returns the row after the last entry, and notes the rows of the one that has the focus. */
static int draw_entries(const form_type *form, area_type area, int y, int gap,
                        row_span_type *focused) {
    form_entries_type entries = form_entries(form);
    for (size_t i = 0; i < entries.count; i++) {
        int first = y;
        y = draw_entry(form, entries.items[i], area, y);
        if (entries.items[i] == form->focus) {
            *focused = (row_span_type){first, y};
        }
        y += gap;
    }
    if (!entries.has_more) {
        return y - gap;
    }
    add_hotspot(area, y, FORM_MORE, 0);
    canvas_text(area, 2, y, STYLE_FAINT, "More settings...");
    return y + 1;
}

/* The foot of the frame shows the two ways to anything but a number of sides. */
static void draw_foot(area_type line) {
    static const char chooser[] = " F2: coins, cards, spinners ";
    static const char help[] = " F1: other dice ";
    line = area_centre(line, text_width(chooser) + text_width(help), 1);
    area_type left = area_cut_left(&line, text_width(chooser));
    canvas_text(left, 0, 0, STYLE_FAINT, chooser);
    canvas_hotspot(left, ACTION_CHOOSER, 0);
    canvas_text(line, 0, 0, STYLE_FAINT, help);
    canvas_hotspot(line, ACTION_HELP, 0);
}

void form_view_draw(const form_type *form, area_type area, const char *title) {
    area_type frame = area_centre(area, WIDEST_FORM, TALLEST_FORM);
    area = canvas_frame(frame, title);
    if (form_dice_setting(form) != NULL) {
        draw_foot(area_cut_bottom(&frame, 1));
    }
    bool is_roomy = area.height >= ROOMY_ROWS;
    int margin = is_roomy ? 1 : 0;
    area = area_inset(area, area.width > WIDE_FORM + 10 ? 2 : 0, margin);
    area_type fields = area;
    area_cut_right(&fields, 1);
    /* An area with no height draws nothing, and so measures. */
    area_type nowhere = {.width = fields.width};
    row_span_type focused = {0};
    int gap = is_roomy && draw_entries(form, nowhere, 0, 1, &focused) <= area.height ? 1 : 0;
    draw_entries(form, nowhere, 0, gap, &focused);
    int scrolled = CLAMPED(focused.end - area.height, 0, focused.first);
    area_cut_top(&area, draw_entries(form, fields, -scrolled, gap, &focused));
    const expression_type *dice = form_chosen_dice(form);
    if (dice != NULL) {
        dice_preview_draw(dice, area);
    }
}
