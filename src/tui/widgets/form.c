#include "boxcars/tui/widgets/form.h"

#include "boxcars/engine/settings/shared_settings.h"

#include <stdlib.h>
#include <string.h>

/* What has been worked out from the answers as they stand. Long rules are slow to read. */
struct form_notes {
    struct {
        bool knows_if_asked;
        bool is_asked;
        bool knows_words;
        char *words; /* or NULL */
    } of[ANSWERS_MOST];
    bool knows_dice;
    bool has_dice;
    expression_type dice;
};

static void forget_notes(form_type *form) {
    for (size_t i = 0; i < ANSWERS_MOST; i++) {
        free(form->notes->of[i].words);
    }
    if (form->notes->has_dice) {
        expression_free(&form->notes->dice);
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

const char *form_in_words(const form_type *form, size_t index) {
    if (!form->notes->of[index].knows_words) {
        form->notes->of[index].words =
            shared_settings_describe(&form->answers, setting_at(form, index));
        form->notes->of[index].knows_words = true;
    }
    return form->notes->of[index].words;
}

const expression_type *form_chosen_dice(const form_type *form) {
    struct form_notes *notes = form->notes;
    if (!notes->knows_dice) {
        notes->has_dice = shared_settings_chosen_dice(&form->answers, &notes->dice);
        notes->knows_dice = true;
    }
    return notes->has_dice ? &notes->dice : NULL;
}

/* A setting that has been changed must not work unseen. */
static bool is_behind_more(const form_type *form, size_t index) {
    const setting_type *setting = setting_at(form, index);
    return setting->is_advanced && !form->shows_more && index != form->focus &&
           text_is_same(answers_text(&form->answers, setting), setting->initial);
}

form_entries_type form_entries(const form_type *form) {
    form_entries_type entries = {0};
    for (size_t i = 0; i < form->answers.count; i++) {
        /* A field does not vanish while it is being emptied. */
        if ((is_asked(form, i) || i == form->focus) && !setting_at(form, i)->is_advanced) {
            entries.items[entries.count++] = i;
        }
    }
    for (size_t i = 0; i < form->answers.count; i++) {
        if (!is_asked(form, i) || !setting_at(form, i)->is_advanced) {
            continue;
        }
        if (!is_behind_more(form, i)) {
            entries.items[entries.count++] = i;
        } else if (!entries.has_more) {
            entries.has_more = true;
            entries.first_hidden = i;
        }
    }
    return entries;
}

int form_choice(const form_type *form, size_t index) {
    const setting_type *setting = setting_at(form, index);
    return LARGER(text_find(answers_text(&form->answers, setting), setting->choices), 0);
}

static size_t place_of(const form_type *form, const setting_type *setting) {
    return (size_t)(answers_find(&form->answers, setting->name) - form->answers.items);
}

void form_set(form_type *form, const setting_type *setting, const char *text) {
    answers_set(&form->answers, setting->name, text, SOURCE_TYPED);
    forget_notes(form);
    field_set(&form->fields[place_of(form, setting)], text);
    form->is_users_own[place_of(form, setting)] = false;
}

void form_init(form_type *form, const answers_type *answers) {
    *form = (form_type){answers_copy(answers),
                        .fields = memory_allocate(answers->count + 1, sizeof(field_type)),
                        .notes = memory_allocate(1, sizeof *form->notes)};
    for (size_t i = 0; i < answers->count; i++) {
        const answer_type *answer = &answers->items[i];
        char *text = answers_proposal(answers, answer);
        /* Bare words and defaults keep their own meaning until they are edited. */
        if (answer->source == SOURCE_OPERAND ||
            (answer->source == SOURCE_DEFAULT && answer->setting->propose == NULL)) {
            field_set(&form->fields[i], text);
        } else {
            form_set(form, answer->setting, text);
        }
        form->is_users_own[i] = answer->source != SOURCE_DEFAULT;
        free(text);
    }
}

static bool say_the_same(const answer_type *answer, const answer_type *other) {
    bool is_same = answer->texts.count == other->texts.count;
    for (size_t i = 0; i < answer->texts.count && is_same; i++) {
        is_same = strcmp(answer->texts.items[i], other->texts.items[i]) == 0;
    }
    return is_same;
}

void form_take_reading(form_type *form, const answers_type *answers) {
    answers_type taken = answers_copy(answers);
    for (size_t i = 0; i < taken.count; i++) {
        answer_type own = form->answers.items[i];
        if (say_the_same(&own, &taken.items[i])) {
            continue;
        }
        char *text = answers_proposal(&taken, &taken.items[i]);
        field_set(&form->fields[i], text);
        free(text);
        form->answers.items[i] = taken.items[i];
        taken.items[i] = own;
        form->is_users_own[i] = true;
        form->is_for_file[i] = own.setting->is_advanced;
    }
    answers_free(&taken);
    forget_notes(form);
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
    form->marked_choice = setting_at(form, index)->is_listed ? form_choice(form, index) : 0;
}

void form_rewind(form_type *form) {
    form->shows_more = false;
    focus_on(form, 0);
}

void form_show_problem(form_type *form, const problem_type *problem) {
    const answer_type *blamed =
        problem->setting == NULL ? NULL : answers_find(&form->answers, problem->setting);
    size_t index = blamed == NULL ? 0 : (size_t)(blamed - form->answers.items);
    focus_on(form, is_asked(form, index) ? index : 0);
    /* The cure for a file that cannot be read is among the other settings. */
    if (setting_at(form, form->focus)->is_file) {
        form->shows_more = true;
    }
    form->problem = *problem;
}

bool form_is_typing(const form_type *form) {
    return setting_at(form, form->focus)->choices == NULL;
}

bool form_is_on_other_choice(const form_type *form) {
    return setting_at(form, form->focus)->is_listed &&
           form->marked_choice != form_choice(form, form->focus);
}

static void open_more(form_type *form) {
    form_entries_type entries = form_entries(form);
    if (entries.has_more) {
        form->shows_more = true;
        focus_on(form, entries.first_hidden);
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
    focus_on(form, entries.items[next % LARGER(entries.count, 1)]);
}

/* The rows that the setting with the focus takes: one for each choice, if they are listed. */
static int count_rows(const form_type *form) {
    const setting_type *setting = setting_at(form, form->focus);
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

static void forget_reading(form_type *form) {
    for (size_t i = 0; i < form->answers.count; i++) {
        if (form->is_for_file[i]) {
            form_set(form, setting_at(form, i), setting_at(form, i)->initial);
            form->is_for_file[i] = false;
        }
    }
}

/* A proposal that the user has left as it was follows the other answers. */
static void follow_change(form_type *form, const answers_type *before) {
    for (size_t i = 0; i < before->count; i++) {
        const setting_type *other = setting_at(form, i);
        if (other->is_file && !say_the_same(&before->items[i], &form->answers.items[i])) {
            forget_reading(form);
        }
        if (other->propose != NULL && i != form->focus && !form->is_users_own[i] &&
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
    focus_on(form, place_of(form, setting));
    form_set(form, setting, text);
    form->is_users_own[form->focus] = true;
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

const setting_type *form_file_setting(const form_type *form) {
    for (size_t i = 0; i < form->answers.count; i++) {
        if (setting_at(form, i)->is_file && is_asked(form, i)) {
            return setting_at(form, i);
        }
    }
    return NULL;
}

static void choose(form_type *form, int choice) {
    const setting_type *setting = setting_at(form, form->focus);
    int count = text_count(setting->choices);
    choice = (choice + count) % LARGER(count, 1);
    form_fill_in(form, setting, setting->choices[choice]);
    form->marked_choice = choice;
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
    if ((setting->bare_dice != NULL || setting->is_file) && form->before_typing.count == 0) {
        form->before_typing = answers_copy(&form->answers);
    }
    char *text = field_text(field);
    answers_set(&form->answers, setting->name, text, SOURCE_TYPED);
    forget_notes(form);
    free(text);
    form->is_users_own[form->focus] = true;
    form->problem.kind = PROBLEM_NONE;
}

static void pick(form_type *form, int64_t value) {
    size_t index = (size_t)(value % FORM_CHOICE_STRIDE);
    if (index == form->answers.count) {
        open_more(form);
    } else if (index < form->answers.count && is_asked(form, index)) {
        focus_on(form, index);
        if (value >= FORM_CHOICE_STRIDE && !form_is_typing(form)) {
            choose(form, (int)(value / FORM_CHOICE_STRIDE) - 1);
        }
    }
}

void form_handle(form_type *form, action_type action) {
    if (action.kind == ACTION_TAB) {
        move_focus(form, action.value > 0);
    } else if (action.kind == ACTION_MOVE || action.kind == ACTION_SCROLL) {
        move_by_row(form, action.value > 0);
    } else if (action.kind == ACTION_PAGE) {
        focus_on(form, 0);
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
