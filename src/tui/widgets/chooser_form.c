#include "boxcars/tui/widgets/chooser_form.h"

#include "boxcars/chooser/chooser_tries.h"
#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/support/memory.h"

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
    for (thing_kind thing = 0; thing <= THING_BAG && !form->is_started; thing++) {
        form->kinds[thing] = chooser_usual(thing);
    }
    if (dice != NULL) {
        form->thing = THING_DIE;
        form->kinds[THING_DIE] = chooser_usual(THING_DIE);
        form->kinds[THING_DIE].count = dice->count;
        form->kinds[THING_DIE].sides = (int)dice->face_count;
    }
    form->is_started = true;
    form->focus = 0;
    forget_typing(form);
}

void chooser_form_drop_tries(chooser_form_type *form) {
    for (thing_kind thing = 0; thing <= THING_BAG; thing++) {
        memset(form->kinds[thing].is_try, 0, sizeof form->kinds[thing].is_try);
    }
}

choices_type chooser_form_choices(const chooser_form_type *form) {
    choices_type choices = form->kinds[form->thing];
    chooser_settle(&choices);
    return choices;
}

static bool is_untouched(const part_type *part) {
    return part->name.text[0] == '\0' && part->amount == 0;
}

/* The parts on show are those that have been touched, and one more to add to. */
static int parts_on_show(const choices_type *choices) {
    int count = CHOOSER_MOST_PARTS;
    while (count > 0 && is_untouched(&choices->parts[count - 1])) {
        count--;
    }
    return SMALLER(count + 1, CHOOSER_MOST_PARTS);
}

static bool is_on_show(const choices_type *choices, chooser_row_kind kind) {
    switch (kind) {
    case ROW_SIDES:
        return choices->thing == THING_DIE;
    case ROW_PART:
        return choices->thing >= THING_SPINNER;
    case ROW_PUT_BACK:
        return choices->thing == THING_BAG && (choices->count > 1 || choices->is_try[SLOT_COUNT]);
    case ROW_FACE:
        return chooser_needs_face(choices);
    case ROW_ASK:
        return chooser_can_ask(choices, ASK_EXACTLY);
    case ROW_NUMBER:
        return chooser_needs_number(choices);
    default:
        return true;
    }
}

int chooser_form_rows(const choices_type *choices, chooser_row_type rows[CHOOSER_MOST_ROWS]) {
    int count = 0;
    for (chooser_row_kind kind = ROW_THING; kind <= ROW_NUMBER; kind++) {
        if (!is_on_show(choices, kind)) {
            continue;
        }
        int repeats = kind == ROW_PART ? parts_on_show(choices) : 1;
        for (int part = 0; part < repeats; part++) {
            rows[count++] = (chooser_row_type){kind, part};
        }
    }
    return count;
}

bool chooser_form_slot(chooser_row_type row, slot_kind *slot) {
    static const slot_kind slots[] = {
        [ROW_THING] = SLOT_KINDS,     [ROW_COUNT] = SLOT_COUNT,    [ROW_SIDES] = SLOT_SIDES,
        [ROW_PART] = SLOT_FIRST_PART, [ROW_PUT_BACK] = SLOT_KINDS, [ROW_LOOK] = SLOT_KINDS,
        [ROW_FACE] = SLOT_FACE,       [ROW_ASK] = SLOT_KINDS,      [ROW_NUMBER] = SLOT_NUMBER};
    *slot = slots[row.kind] + (slot_kind)row.part;
    return *slot != SLOT_KINDS;
}

/* A row's number, and what it may be. */
typedef struct {
    int *value; /* NULL if the row has none */
    int least;
    int most;
} dial_type;

static dial_type number_in(choices_type *choices, chooser_row_type row) {
    switch (row.kind) {
    case ROW_COUNT:
        return (dial_type){&choices->count, 1, CHOOSER_MOST_THINGS};
    case ROW_SIDES:
        return (dial_type){&choices->sides, PAIR_FEWEST_SIDES, PAIR_MOST_SIDES};
    case ROW_PART:
        return (dial_type){&choices->parts[row.part].amount, 0, CHOOSER_MOST_AMOUNT};
    case ROW_FACE:
        return (dial_type){choices->thing == THING_DIE ? &choices->face : NULL, 1, choices->sides};
    case ROW_NUMBER:
        return (dial_type){&choices->number, 0, CHOOSER_MOST_NUMBER};
    default:
        return (dial_type){0};
    }
}

static bool is_name_taken(const choices_type *choices, const char *name) {
    for (int i = 0; i < CHOOSER_MOST_PARTS; i++) {
        if (text_is_same(choices->parts[i].name.text, name)) {
            return true;
        }
    }
    return false;
}

/* Gives a part the next colour that no part has. */
static void next_colour(choices_type *choices, part_type *part) {
    int count = text_count(COLOURS);
    int colour = text_find(part->name.text, COLOURS);
    do {
        colour = (colour + 1) % count;
    } while (is_name_taken(choices, COLOURS[colour]));
    part->name = text_phrase("%s", COLOURS[colour]);
}

static int step_round(int value, int step, int count) {
    return (value + step + count) % count;
}

static void change(chooser_form_type *form, chooser_row_type row, int step) {
    choices_type *choices = &form->kinds[form->thing];
    chooser_settle(choices);
    dial_type number = number_in(choices, row);
    if (number.value != NULL) {
        *number.value = CLAMPED(*number.value + step, number.least, number.most);
    } else if (row.kind == ROW_THING) {
        form->thing = (thing_kind)step_round((int)form->thing, step, THING_BAG + 1);
    } else if (row.kind == ROW_PUT_BACK) {
        choices->puts_back = !choices->puts_back;
    } else if (row.kind == ROW_LOOK) {
        do {
            choices->look = (look_kind)step_round((int)choices->look, step, LOOK_KINDS);
        } while (!chooser_can_look(choices, choices->look));
    } else if (row.kind == ROW_ASK) {
        do {
            choices->ask = (ask_kind)step_round((int)choices->ask, step, ASK_KINDS);
        } while (!chooser_can_ask(choices, choices->ask));
    } else if (chooser_total_amount(choices) > 0) {
        do {
            choices->face = step_round(choices->face, step, CHOOSER_MOST_PARTS);
        } while (!chooser_has_part(choices, choices->face));
    }
    if (row.kind == ROW_ASK || (row.kind == ROW_LOOK && chooser_needs_number(choices))) {
        chooser_bring_number_in(choices);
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
        if (is_untouched(part)) {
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

static void remove_part(choices_type *choices, int part) {
    for (int i = part; i + 1 < CHOOSER_MOST_PARTS; i++) {
        choices->parts[i] = choices->parts[i + 1];
        choices->is_try[SLOT_FIRST_PART + i] = choices->is_try[SLOT_FIRST_PART + i + 1];
    }
    choices->parts[CHOOSER_MOST_PARTS - 1] = (part_type){0};
    if (choices->face > part) {
        choices->face--; /* the colour that is counted has moved up too */
    }
}

static void edit(chooser_form_type *form, chooser_row_type row, action_type action,
                 problem_type *problem) {
    choices_type *choices = &form->kinds[form->thing];
    dial_type number = number_in(choices, row);
    part_type *part = row.kind == ROW_PART ? &choices->parts[row.part] : NULL;
    bool is_space = action.kind == ACTION_TYPE && action.value == ' ';
    if (number.value != NULL && is_kept_from_number(form, action, problem)) {
        return;
    }
    if (action.kind == ACTION_ACROSS || (is_space && part == NULL)) {
        change(form, row, is_space ? 1 : (int)action.value);
    } else if (part != NULL &&
               (action.kind == ACTION_CLEAR || (action.kind == ACTION_ERASE && action.value > 0))) {
        remove_part(choices, row.part);
        form->has_digits = false;
        form->has_letters = false;
    } else if (action.kind == ACTION_ERASE) {
        erase(form, number, part);
    } else if (action.kind != ACTION_TYPE) {
        return;
    } else if (action.value >= '0' && action.value <= '9' && number.value != NULL) {
        type_digit(form, number, (int)action.value - '0', problem);
    } else if (is_space && !form->has_letters) {
        if (is_untouched(part)) {
            part->amount = 1;
        }
        next_colour(choices, part);
    } else if (part != NULL) {
        type_letter(form, part, (wchar_t)action.value, problem);
    }
    if (part != NULL && part->amount > 0 && part->name.text[0] == '\0' && !form->has_letters) {
        next_colour(choices, part);
    }
}

static void focus_on(chooser_form_type *form, int row) {
    chooser_settle(&form->kinds[form->thing]);
    form->focus = row;
    forget_typing(form);
}

static void toggle_try(chooser_form_type *form, chooser_row_type row, problem_type *problem) {
    slot_kind slot = SLOT_COUNT;
    focus_on(form, form->focus);
    if (chooser_form_slot(row, &slot)) {
        chooser_tries_toggle(&form->kinds[form->thing], slot, problem);
    } else {
        problem_input(problem, "Move to a number first, such as How many.");
    }
}

void chooser_form_handle(chooser_form_type *form, action_type action, problem_type *problem) {
    chooser_row_type rows[CHOOSER_MOST_ROWS];
    choices_type choices = chooser_form_choices(form);
    int count = chooser_form_rows(&choices, rows);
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
    form->focus = SMALLER(form->focus, chooser_form_rows(&choices, rows) - 1);
}
