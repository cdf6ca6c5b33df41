#include "boxcars/tui/widgets/form.h"

#include "boxcars/engine/settings/shared_settings.h"

#include <stdlib.h>

enum {
    LABEL_WIDTH = 23,
    FIELD_WIDTH = 19,
    WIDE_FIELD_WIDTH = 34,
    WIDE_FIELD_ROOM = 68, /* the room that a wide field and its hint need */
    FIELD_MARGINS = 5,    /* brackets, spaces and the cursor */
    WIDE_FORM = 74,
    WIDEST_FORM = 104,
    TALLEST_FORM = 22,
    CHOICE_STRIDE = 100
};

/* What has been worked out from the answers as they stand. Long rules are slow to read. */
struct form_notes {
    struct {
        bool knows_if_asked;
        bool is_asked;
        bool knows_words;
        char *words; /* or NULL */
    } of[ANSWERS_MOST];
};

static void forget_notes(form_type *form) {
    for (size_t i = 0; i < ANSWERS_MOST; i++) {
        free(form->notes->of[i].words);
    }
    *form->notes = (struct form_notes){0};
}

static const setting_type *setting_at(const form_type *form, size_t index) {
    return form->answers.items[index].setting;
}

static bool is_asked(const form_type *form, size_t index) {
    if (!form->notes->of[index].knows_if_asked) {
        form->notes->of[index].is_asked = answers_is_asked(&form->answers, setting_at(form, index));
        form->notes->of[index].knows_if_asked = true;
    }
    return form->notes->of[index].is_asked;
}

static const char *in_words(const form_type *form, size_t index) {
    if (!form->notes->of[index].knows_words) {
        form->notes->of[index].words =
            shared_settings_describe(&form->answers, setting_at(form, index));
        form->notes->of[index].knows_words = true;
    }
    return form->notes->of[index].words;
}

/* What is on show, from the top: the usual settings, More settings, and any that are behind it.
 * Returns how many. */
static size_t list_entries(const form_type *form, size_t entries[ANSWERS_MOST + 1]) {
    size_t count = 0;
    for (size_t i = 0; i < form->answers.count; i++) {
        if (is_asked(form, i) && !setting_at(form, i)->is_advanced) {
            entries[count++] = i;
        }
    }
    size_t usual = count;
    for (size_t i = 0; i < form->answers.count; i++) {
        bool is_behind = is_asked(form, i) && setting_at(form, i)->is_advanced;
        if (is_behind && count == usual) {
            entries[count++] = form->answers.count;
        }
        if (is_behind && form->shows_more) {
            entries[count++] = i;
        }
    }
    return count;
}

void form_set(form_type *form, const setting_type *setting, const char *text) {
    answers_set(&form->answers, setting->name, text, SOURCE_TYPED);
    forget_notes(form);
    field_set(&form->fields[answers_find(&form->answers, setting->name) - form->answers.items],
              text);
}

void form_init(form_type *form, const answers_type *answers) {
    *form = (form_type){answers_copy(answers),
                        .fields = memory_allocate(answers->count + 1, sizeof(field_type)),
                        .notes = memory_allocate(1, sizeof *form->notes)};
    for (size_t i = 0; i < answers->count; i++) {
        const answer_type *answer = &answers->items[i];
        char *text = answers_proposal(answers, answer);
        /* A setting that has been changed must not work unseen. */
        if (answer->setting->is_advanced && answer->source != SOURCE_DEFAULT) {
            form->shows_more = true;
        }
        /* Bare words and defaults keep their own meaning until they are edited. */
        if (answer->source == SOURCE_OPERAND ||
            (answer->source == SOURCE_DEFAULT && answer->setting->propose == NULL)) {
            field_set(&form->fields[i], text);
        } else {
            form_set(form, answer->setting, text);
        }
        free(text);
    }
}

void form_free(form_type *form) {
    answers_free(&form->answers);
    answers_free(&form->before_typing);
    if (form->notes != NULL) {
        forget_notes(form);
    }
    free(form->notes);
    free(form->fields);
    *form = (form_type){0};
}

static void focus_on(form_type *form, size_t index) {
    field_type *field = &form->fields[index];
    form->focus = index;
    form->problem.kind = PROBLEM_NONE;
    field->cursor = field->length;
    field->is_selected = field->length > 0;
}

void form_rewind(form_type *form) {
    focus_on(form, 0);
}

void form_show_problem(form_type *form, const problem_type *problem) {
    const answer_type *blamed =
        problem->setting == NULL ? NULL : answers_find(&form->answers, problem->setting);
    size_t index = blamed == NULL ? 0 : (size_t)(blamed - form->answers.items);
    focus_on(form, is_asked(form, index) ? index : 0);
    /* The cure for a file that cannot be read is among the other settings. */
    if (setting_at(form, form->focus)->is_advanced || setting_at(form, form->focus)->is_file) {
        form->shows_more = true;
    }
    form->problem = *problem;
}

bool form_is_on_more(const form_type *form) {
    return form->focus == form->answers.count;
}

bool form_is_typing(const form_type *form) {
    return !form_is_on_more(form) && setting_at(form, form->focus)->choices == NULL;
}

static void move_focus(form_type *form, bool is_forward) {
    size_t entries[ANSWERS_MOST + 1] = {0};
    size_t count = list_entries(form, entries);
    size_t place = 0;
    while (place + 1 < count && entries[place] != form->focus) {
        place++;
    }
    focus_on(form, entries[(place + (is_forward ? 1 : count - 1)) % LARGER(count, 1)]);
}

static int current_choice(const form_type *form, const setting_type *setting) {
    return LARGER(text_find(answers_text(&form->answers, setting), setting->choices), 0);
}

/* A proposal that the user has left as it was follows the other answers. */
static void follow_change(form_type *form, const answers_type *before) {
    for (size_t i = 0; i < before->count; i++) {
        const setting_type *other = setting_at(form, i);
        if (other->propose != NULL && i != form->focus &&
            text_is_same(answers_text(before, other), other->propose(before).text)) {
            form_set(form, other, other->propose(&form->answers).text);
        }
    }
}

void form_settle(form_type *form) {
    follow_change(form, &form->before_typing);
    answers_free(&form->before_typing);
    form->before_typing = (answers_type){0};
}

void form_fill_in(form_type *form, const setting_type *setting, const char *text) {
    answers_type before = answers_copy(&form->answers);
    focus_on(form, (size_t)(answers_find(&form->answers, setting->name) - form->answers.items));
    form_set(form, setting, text);
    follow_change(form, &before);
    answers_free(&before);
}

const setting_type *form_dice_setting(const form_type *form) {
    const setting_type *found = NULL;
    for (size_t i = 0; i < form->answers.count; i++) {
        if (setting_at(form, i)->bare_dice != NULL && is_asked(form, i) &&
            (found == NULL || i == form->focus)) {
            found = setting_at(form, i);
        }
    }
    return found;
}

static void choose(form_type *form, int choice) {
    const setting_type *setting = setting_at(form, form->focus);
    int count = text_count(setting->choices);
    form_fill_in(form, setting, setting->choices[(choice + count) % LARGER(count, 1)]);
}

static void edit(form_type *form, action_type action) {
    const setting_type *setting = setting_at(form, form->focus);
    field_type *field = &form->fields[form->focus];
    /* The lines of a paste run together, with a ; between those of rules. */
    if (form->has_pasted_line && action.kind == ACTION_TYPE) {
        field_handle(field, (action_type){ACTION_TYPE, setting->bare_dice != NULL ? ';' : ' '});
    }
    if (!field_handle(field, action) || action.kind == ACTION_ACROSS ||
        action.kind == ACTION_EDGE) {
        return;
    }
    if (setting->bare_dice != NULL && form->before_typing.count == 0) {
        form->before_typing = answers_copy(&form->answers);
    }
    char *text = field_text(field);
    answers_set(&form->answers, setting->name, text, SOURCE_TYPED);
    forget_notes(form);
    free(text);
    form->problem.kind = PROBLEM_NONE;
}

/* A click gives the field and, for a choice, which one, counted from 1. */
static void pick(form_type *form, int64_t value) {
    size_t index = (size_t)(value % CHOICE_STRIDE);
    if (index == form->answers.count) {
        focus_on(form, index);
        form->shows_more = !form->shows_more;
    } else if (index < form->answers.count && is_asked(form, index)) {
        focus_on(form, index);
        if (value >= CHOICE_STRIDE && !form_is_typing(form)) {
            choose(form, (int)(value / CHOICE_STRIDE) - 1);
        }
    }
}

void form_handle(form_type *form, action_type action) {
    const setting_type *setting = form_is_on_more(form) ? NULL : setting_at(form, form->focus);
    if (action.kind == ACTION_TAB || action.kind == ACTION_MOVE || action.kind == ACTION_SCROLL) {
        move_focus(form, action.value > 0);
    } else if (action.kind == ACTION_PAGE) {
        focus_on(form, 0);
        if (action.value > 0) {
            move_focus(form, false);
        }
    } else if (action.kind == ACTION_PICK) {
        pick(form, action.value);
    } else if (setting == NULL) {
        if (action.kind == ACTION_ACROSS) {
            form->shows_more = !form->shows_more;
        }
    } else if (setting->choices != NULL && action.kind == ACTION_ACROSS) {
        choose(form, current_choice(form, setting) + (int)action.value);
    } else if (setting->choices == NULL) {
        edit(form, action);
    }
    form->has_pasted_line =
        action.kind == ACTION_PASTED_LINE && !form->fields[form->focus].is_selected;
}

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
                       (int64_t)index + (int64_t)choice * CHOICE_STRIDE);
    }
}

static int draw_value(const form_type *form, size_t index, area_type area, int y) {
    const setting_type *setting = setting_at(form, index);
    bool has_focus = index == form->focus;
    if (setting->is_listed) {
        for (int choice = 0; choice < text_count(setting->choices); choice++, y++) {
            bool is_chosen = choice == current_choice(form, setting);
            int x = canvas_text(area, 0, y, has_focus ? STYLE_ACCENT : STYLE_FAINT,
                                is_chosen ? "(•) " : "( ) ");
            canvas_text(area, x, y, is_chosen ? STYLE_STRONG : STYLE_PLAIN,
                        setting->choice_hints[choice]);
            add_hotspot(area, y, index, choice + 1);
        }
        return y;
    }
    if (setting->choices != NULL) {
        int frame = has_focus ? STYLE_ACCENT : STYLE_FAINT;
        int x = canvas_text(area, 0, y, frame, "‹ ");
        x = canvas_text(area, x, y, STYLE_STRONG, answers_text(&form->answers, setting));
        canvas_text(area, x, y, frame, " ›");
        add_hotspot(area, y, index, current_choice(form, setting) + 2);
    } else if (y >= 0 && y < area.height) {
        field_draw(&form->fields[index], (area_type){area.x, area.y + y, area.width, 1}, has_focus);
    }
    return y + 1;
}

static int draw_entry(const form_type *form, size_t index, area_type area, int y) {
    const setting_type *setting = setting_at(form, index);
    bool has_focus = index == form->focus;
    bool is_wide = area.width >= WIDE_FORM;
    add_hotspot(area, y, index, 0);
    canvas_text(area, 0, y, STYLE_ACCENT, has_focus ? "▸" : "");
    canvas_text(area, 2, y, has_focus ? STYLE_STRONG : STYLE_PLAIN, setting->label);
    area_type below = area;
    area_cut_left(&below, is_wide ? LABEL_WIDTH : 2);
    area_cut_left(&area, !is_wide && setting->is_listed ? LABEL_WIDTH / 2 : LABEL_WIDTH);
    int width = area.width > WIDE_FIELD_ROOM ? WIDE_FIELD_WIDTH : FIELD_WIDTH;
    /* Text that outgrows the field takes the room of its hint too. */
    bool is_outgrown =
        setting->choices == NULL && (int)form->fields[index].length > width - FIELD_MARGINS;
    bool has_hint = is_wide && !setting->is_listed && !is_outgrown;
    area_type value = area_cut_left(&area, has_hint ? width : area.width);
    phrase_type hint = setting_hint(setting, answers_text(&form->answers, setting));
    canvas_text(area, 1, y, STYLE_FAINT, hint.text);
    y = draw_value(form, index, value, y);
    if (has_focus && form->problem.kind != PROBLEM_NONE) {
        return draw_problem(&form->problem, below, y);
    }
    if (has_focus && !is_wide && !setting->is_listed) {
        canvas_text(below, 0, y++, STYLE_FAINT, hint.text);
    }
    bool is_read_back = setting->bare_dice != NULL && (has_focus || is_wide);
    const char *words = is_read_back ? in_words(form, index) : NULL;
    if (words != NULL && has_focus) {
        y = canvas_paragraph(below, y, STYLE_ACCENT, words);
    } else if (words != NULL) {
        canvas_text_within(below, 0, y++, below.width, STYLE_FAINT, words);
    }
    return y;
}

static int draw_more(const form_type *form, area_type area, int y) {
    bool has_focus = form_is_on_more(form);
    add_hotspot(area, y, form->answers.count, 0);
    canvas_text(area, 0, y, STYLE_ACCENT, has_focus ? "▸" : "");
    canvas_text(area, 2, y, has_focus ? STYLE_STRONG : STYLE_FAINT,
                form->shows_more ? "More settings:" : "More settings...");
    return y + 1;
}

/* Returns the row after the last entry, and the rows that the focused one covers. */
static int draw_entries(const form_type *form, area_type area, int y, int gap, int focused[2]) {
    size_t entries[ANSWERS_MOST + 1];
    size_t count = list_entries(form, entries);
    for (size_t i = 0; i < count; i++) {
        int start = y;
        y = entries[i] == form->answers.count ? draw_more(form, area, y)
                                              : draw_entry(form, entries[i], area, y);
        if (entries[i] == form->focus) {
            focused[0] = start;
            focused[1] = y;
        }
        y += gap;
    }
    return y - gap;
}

void form_draw(const form_type *form, area_type area, const char *title) {
    area_type frame = area_centre(area, WIDEST_FORM, TALLEST_FORM);
    area = canvas_frame(frame, title);
    if (form_dice_setting(form) != NULL) {
        area_type foot = area_cut_bottom(&frame, 1);
        canvas_text_centred(foot, 0, STYLE_FAINT, " F2: choose dice, coins, a spinner or a bag ");
        canvas_hotspot(foot, ACTION_CHOOSER, 0);
    }
    int side_margin = area.width > WIDE_FORM + 10 ? 2 : 0;
    int top_margin = area.height >= 16 ? 1 : 0;
    area = area_inset(area, side_margin, top_margin);
    area_cut_right(&area, 1);
    /* An area with no height draws nothing, and so measures. */
    area_type nowhere = {.width = area.width};
    int focused[2] = {0, 0};
    int gap = 1;
    if (draw_entries(form, nowhere, 0, gap, focused) > area.height) {
        gap = 0;
    }
    draw_entries(form, nowhere, 0, gap, focused);
    draw_entries(form, area, -CLAMPED(focused[1] - area.height, 0, focused[0]), gap, focused);
}
