#include "boxcars/tui/widgets/form_keys.h"

static void open_more(form_type *form) {
    form_entries_type entries = form_entries(form);
    if (entries.has_more) {
        form->shows_more = true;
        form_focus_on(form, entries.first_hidden);
    }
}

/* Going on from the last entry opens More settings. Otherwise the two ends join up. */
static void move_focus(form_type *form, bool is_forward) {
    form_entries_type entries = form_entries(form);
    size_t place = 0;
    while (place + 1 < entries.count && entries.items[place] != form->focus) {
        place++;
    }
    if (is_forward && place + 1 == entries.count && entries.has_more) {
        open_more(form);
        return;
    }
    size_t next = is_forward ? place + 1 : place + entries.count - 1;
    form_focus_on(form, entries.items[next % LARGER(entries.count, 1)]);
}

/* The rows that the setting with the focus takes: one for each choice, if they are listed. */
static int count_rows(const form_type *form) {
    const setting_type *setting = form_answer(form, form->focus)->setting;
    return setting->is_listed ? text_count(setting->choices) : 1;
}

/* A listed choice is only marked on the way past. To choose it would take away the fields that go
 * with the present choice, just as the user was making for them. */
static void move_by_row(form_type *form, bool is_down) {
    int row = form->marked_choice + (is_down ? 1 : -1);
    if (row < 0 || row >= count_rows(form)) {
        move_focus(form, is_down);
        row = is_down ? 0 : count_rows(form) - 1;
    }
    form->marked_choice = row;
}

static void choose(form_type *form, int choice) {
    const setting_type *setting = form_answer(form, form->focus)->setting;
    int count = text_count(setting->choices);
    choice = (choice + count) % LARGER(count, 1);
    form_fill_in(form, setting, setting->choices[choice]);
    form->marked_choice = choice;
}

static void edit(form_type *form, action_type action) {
    const setting_type *setting = form_answer(form, form->focus)->setting;
    field_type *field = &form->fields[form->focus];
    /* The lines of a paste run together, with a ; between those of rules. */
    if (form->has_pasted_line && action.kind == ACTION_TYPE) {
        field_handle(field, (action_type){ACTION_TYPE, setting->bare_dice != NULL ? ';' : ' '});
    }
    if (!field_handle(field, action) || action.kind == ACTION_ACROSS ||
        action.kind == ACTION_EDGE) {
        return;
    }
    form_take_typing(form);
}

static void pick(form_type *form, int64_t value) {
    size_t index = (size_t)(value % FORM_CHOICE_STRIDE);
    if (index == FORM_MORE) {
        open_more(form);
    } else if (form_is_asked(form, index)) {
        form_focus_on(form, index);
        if (value >= FORM_CHOICE_STRIDE && !form_is_typing(form)) {
            choose(form, (int)(value / FORM_CHOICE_STRIDE) - 1);
        }
    }
}

void form_keys_handle(form_type *form, action_type action) {
    if (action.kind == ACTION_TAB) {
        move_focus(form, action.value > 0);
    } else if (action.kind == ACTION_MOVE || action.kind == ACTION_SCROLL) {
        move_by_row(form, action.value > 0);
    } else if (action.kind == ACTION_PAGE) {
        form_focus_on(form, 0);
        if (action.value > 0) {
            move_focus(form, false);
        }
    } else if (action.kind == ACTION_PICK) {
        pick(form, action.value);
    } else if (form_is_typing(form)) {
        edit(form, action);
    } else if (action.kind == ACTION_ACROSS && form_is_on_other_choice(form)) {
        choose(form, form->marked_choice);
    } else if (action.kind == ACTION_ACROSS) {
        choose(form, form_choice(form, form->focus) + (int)action.value);
    }
    form->has_pasted_line =
        action.kind == ACTION_PASTED_LINE && !form->fields[form->focus].is_selected;
}
