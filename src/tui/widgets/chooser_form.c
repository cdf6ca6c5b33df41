#include "boxcars/tui/widgets/chooser_form.h"

#include "boxcars/chooser/chooser_parts.h"
#include "boxcars/chooser/chooser_tries.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/widgets/chooser_rows.h"

#include <string.h>

enum { LONGEST_NAME = 12 };

static const char *const COLOURS[] = {"red",  "blue",  "green", "yellow", "purple", "orange",
                                      "pink", "brown", "black", "white",  NULL};

static void forget_typing(chooser_form_type *form) {
    form->stray = 0;
    form->has_digits = false;
    form->has_letters = false;
}

void chooser_form_open(chooser_form_type *form, const term_type *dice) {
    for (kit_kind kit = 0; kit < KIT_KINDS && !form->is_started; kit++) {
        form->kits[kit] = chooser_usual(kit);
    }
    if (dice != NULL) {
        form->kit = KIT_DICE;
        form->kits[KIT_DICE] = chooser_usual(KIT_DICE);
        form->kits[KIT_DICE].count = dice->count;
        form->kits[KIT_DICE].sides = (int)dice->face_count;
    }
    form->is_started = true;
    form->focus = 0;
    forget_typing(form);
}

void chooser_form_drop_tries(chooser_form_type *form) {
    for (kit_kind kit = 0; kit < KIT_KINDS; kit++) {
        memset(form->kits[kit].is_try, 0, sizeof form->kits[kit].is_try);
    }
}

choices_type chooser_form_choices(const chooser_form_type *form) {
    choices_type choices = form->kits[form->kit];
    chooser_settle(&choices);
    return choices;
}

static bool is_name_taken(const part_type *parts, const char *name) {
    for (int i = 0; i < CHOOSER_MOST_PARTS; i++) {
        if (text_is_same(parts[i].name.text, name)) {
            return true;
        }
    }
    return false;
}

/* Gives a part the next colour that no part has. */
static void next_colour(const part_type *parts, part_type *part) {
    int count = text_count(COLOURS);
    int colour = text_find(part->name.text, COLOURS);
    do {
        colour = (colour + 1) % count;
    } while (is_name_taken(parts, COLOURS[colour]));
    part->name = text_phrase("%s", COLOURS[colour]);
}

static int step_round(int value, int step, int count) {
    return (value + step + count) % count;
}

static void change(chooser_form_type *form, chooser_row_type row, int step) {
    choices_type *choices = &form->kits[form->kit];
    chooser_settle(choices);
    if (row.kind == ROW_KIT) {
        form->kit = (kit_kind)step_round((int)form->kit, step, KIT_KINDS);
    } else {
        chooser_rows_change(choices, row, step);
    }
    form->has_digits = false;
}

/* A number that is too small may yet grow, as 1 does into 12. */
static void type_digit(chooser_form_type *form, dial_type number, int digit,
                       problem_type *problem) {
    int typed = (form->has_digits ? 10 * *number.value : 0) + digit;
    if (typed > number.most) {
        problem_input(problem, "%d is too large. Enter %d to %d.", typed, number.least,
                      number.most);
    } else {
        *number.value = typed;
    }
    form->has_digits = typed <= number.most;
    form->has_letters = false;
}

static void type_letter(chooser_form_type *form, part_type *part, wchar_t letter,
                        problem_type *problem) {
    text_type text = {0};
    text_add_character(&text, letter);
    phrase_type typed = text_take_phrase(&text);
    const char *before = form->has_letters ? part->name.text : "";
    if (!text_is_letter(typed.text) && !(form->has_letters && strchr(" -'", typed.text[0]))) {
        problem_input(problem, "A name cannot have \"%s\" there. Use letters.", typed.text);
    } else if (text_characters(before) >= LONGEST_NAME) {
        problem_input(problem, "A name can have %d letters at most.", LONGEST_NAME);
    } else {
        if (chooser_rows_is_untouched(part)) {
            part->amount = 1;
        }
        part->name = text_phrase("%s%s", before, typed.text);
        form->has_letters = true;
        form->has_digits = false;
    }
}

/* True if the key is to be passed over: it is part of a number that is not whole, or a % sign. */
static bool is_kept_from_number(chooser_form_type *form, action_type action,
                                problem_type *problem) {
    int key = action.kind == ACTION_TYPE && action.value < TEXT_ASCII ? (int)action.value : 0;
    bool is_sign = key != 0 && strchr(".,/-", key) != NULL && !form->has_letters;
    if (is_sign) {
        form->stray = key;
    } else if (key < '0' || key > '9') {
        form->stray = 0;
    }
    if (form->stray != 0) {
        problem_input(problem,
                      "\"%c\" cannot be in a number here. Use whole numbers, such as 40 and 60 for "
                      "0.4 and 0.6.",
                      form->stray);
    }
    return form->stray != 0 || key == '%';
}

static void drop_last_character(char *text) {
    const char *last = text;
    for (const char *at = text; *at != '\0'; text_next(&at)) {
        last = at;
    }
    text[last - text] = '\0';
}

static void erase(chooser_form_type *form, dial_type number, part_type *part) {
    if (part != NULL && !form->has_digits) {
        drop_last_character(part->name.text);
        form->has_letters = true;
    } else if (number.value != NULL) {
        *number.value /= 10;
        form->has_digits = true;
    }
}

/* Closes the gap that one item leaves in a list of CHOOSER_MOST_PARTS, and clears the last. */
static void close_gap(void *list, size_t item_size, int place) {
    char *gap = (char *)list + (size_t)place * item_size;
    size_t rest = (size_t)(CHOOSER_MOST_PARTS - 1 - place) * item_size;
    memmove(gap, gap + item_size, rest);
    memset(gap + rest, 0, item_size);
}

/* The faces that are asked about keep their words, wherever those have moved to. */
static void remove_part(choices_type *choices, chooser_row_type row) {
    choices_type before = *choices;
    close_gap(chooser_rows_parts(choices, row), sizeof(part_type), row.which);
    if (row.kind == ROW_PART) {
        close_gap(&choices->is_try[SLOT_FIRST_PART], sizeof(bool), row.which);
        close_gap(choices->sequels, sizeof choices->sequels[0], row.which);
        if (choices->after > row.which) {
            choices->after--;
        }
    }
    for (int which = 0; which < CHOOSER_MOST_INQUIRIES; which++) {
        int *face = &choices->inquiries[which].face;
        chooser_parts_find_face(choices, chooser_parts_face(&before, *face).text, face);
    }
}

static void edit(chooser_form_type *form, chooser_row_type row, action_type action,
                 problem_type *problem) {
    choices_type *choices = &form->kits[form->kit];
    dial_type number = chooser_rows_dial(choices, row);
    part_type *parts = chooser_rows_parts(choices, row);
    part_type *part = parts != NULL ? &parts[row.which] : NULL;
    bool is_space = action.kind == ACTION_TYPE && action.value == ' ';
    if (number.value != NULL && is_kept_from_number(form, action, problem)) {
        return;
    }
    if (action.kind == ACTION_ACROSS || (is_space && part == NULL)) {
        change(form, row, is_space ? 1 : (int)action.value);
    } else if (part != NULL &&
               (action.kind == ACTION_CLEAR || (action.kind == ACTION_ERASE && action.value > 0))) {
        remove_part(choices, row);
        form->has_digits = false;
        form->has_letters = false;
    } else if (action.kind == ACTION_ERASE) {
        erase(form, number, part);
    } else if (action.kind != ACTION_TYPE) {
        return;
    } else if (action.value >= '0' && action.value <= '9' && number.value != NULL) {
        type_digit(form, number, (int)action.value - '0', problem);
    } else if (is_space && !form->has_letters) {
        if (chooser_rows_is_untouched(part)) {
            part->amount = 1;
        }
        next_colour(parts, part);
    } else if (part != NULL) {
        type_letter(form, part, (wchar_t)action.value, problem);
    }
    if (part != NULL && part->amount > 0 && part->name.text[0] == '\0' && !form->has_letters) {
        next_colour(parts, part);
    }
}

static void focus_on(chooser_form_type *form, int row) {
    chooser_settle(&form->kits[form->kit]);
    form->focus = row;
    forget_typing(form);
}

static void toggle_try(chooser_form_type *form, chooser_row_type row, problem_type *problem) {
    slot_kind slot = SLOT_COUNT;
    focus_on(form, form->focus);
    if (chooser_rows_slot(row, &slot)) {
        chooser_tries_toggle(&form->kits[form->kit], slot, problem);
    } else if (row.kind == ROW_SEQUEL) {
        problem_input(problem, "Only the amounts of the first spinner can vary.");
    } else {
        problem_input(problem, "Move to a number first, such as How many.");
    }
}

void chooser_form_handle(chooser_form_type *form, action_type action, problem_type *problem) {
    chooser_row_type rows[CHOOSER_MOST_ROWS];
    choices_type choices = chooser_form_choices(form);
    int count = chooser_rows_list(&choices, rows);
    problem->kind = PROBLEM_NONE;
    if (action.kind == ACTION_MOVE || action.kind == ACTION_TAB || action.kind == ACTION_SCROLL) {
        focus_on(form, step_round(form->focus, (int)action.value, count));
    } else if (action.kind == ACTION_PAGE || action.kind == ACTION_EDGE) {
        focus_on(form, action.value < 0 ? 0 : count - 1);
    } else if (action.kind == ACTION_PICK) {
        int arrow = (int)(action.value / CHOOSER_ARROW_STRIDE);
        focus_on(form, (int)SMALLER(action.value % CHOOSER_ARROW_STRIDE, count - 1));
        if (arrow > 0) {
            edit(form, rows[form->focus], (action_type){ACTION_ACROSS, arrow == 1 ? -1 : 1},
                 problem);
        }
    } else if (action.kind == ACTION_MAKE_TRY) {
        toggle_try(form, rows[form->focus], problem);
    } else {
        edit(form, rows[form->focus], action, problem);
    }
    choices = chooser_form_choices(form);
    form->focus = SMALLER(form->focus, chooser_rows_list(&choices, rows) - 1);
}
