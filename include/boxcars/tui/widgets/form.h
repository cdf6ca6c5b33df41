/* A form for any list of settings: what it holds. form_keys.h edits it, and form_view.h draws it.
 */
#pragma once

#include "boxcars/engine/settings/answers.h"
#include "boxcars/tui/widgets/field.h"
#include "boxcars/tui/widgets/try_fields.h"

/* Each field has a place. Those of the answers come first, and those of the tries follow. */
enum { FORM_MOST_FIELDS = ANSWERS_MOST + TRIES_MOST };

typedef struct {
    answers_type answers; /* up to date with the fields, once form_settle has been called */
    try_fields_type *tries;
    field_type *fields;
    size_t focus;      /* the place of a field */
    int marked_choice; /* the row that has the focus, where a setting lists its choices; or 0 */
    bool is_users_own[ANSWERS_MOST]; /* the user gave this answer, so no proposal replaces it */
    bool is_for_file[ANSWERS_MOST];  /* it says how to read the present file, and no other */
    bool shows_more;
    bool has_pasted_line;       /* a pasted line has ended; that is put in only if more follows */
    problem_type problem;       /* shown under the field with the focus */
    answers_type before_typing; /* the answers before some typing, until proposals follow it */
    struct form_notes *notes;   /* these only save work, so even a reader may change them */
} form_type;

/* Starts from a copy of the answers. Freeing a zeroed form does nothing. */
void form_init(form_type *form, const answers_type *answers);
void form_free(form_type *form);

/* Changes an answer on the program's behalf. */
void form_set(form_type *form, const setting_type *setting, const char *text);

/* Takes over each answer that differs from its own, just as it stands. Those among More settings
 * last only until the file is changed. */
void form_take_reading(form_type *form, const answers_type *answers);

/* Takes over the dice of a run, and what it says of their tries. */
void form_take_dice(form_type *form, const answers_type *answers);

/* The setting for dice that has the focus, or else the first. NULL if there is none. */
const setting_type *form_dice_setting(const form_type *form);

/* The setting that names a file to read, or NULL if there is none. */
const setting_type *form_file_setting(const form_type *form);

/* Moves to a setting and changes it, as if that had been typed. */
void form_fill_in(form_type *form, const setting_type *setting, const char *text);

/* Moves to the field at fault, or else the first, and shows the message there. */
void form_show_problem(form_type *form, const problem_type *problem);

/* Gives the first field the focus, and closes More settings. */
void form_rewind(form_type *form);

void form_focus_on(form_type *form, size_t index);

bool form_is_typing(const form_type *form);

/* True if a listed choice is marked that is not the chosen one. */
bool form_is_on_other_choice(const form_type *form);

/* Makes an answer of the text in the field that has the focus. */
void form_take_typing(form_type *form);

/* Lets proposals follow what has been typed. That means reading the dice, so a paste has it done
 * once for many characters. */
void form_settle(form_type *form);

/* The places of the fields that are on show, from the top. */
typedef struct {
    size_t items[FORM_MOST_FIELDS];
    size_t count;
    bool has_more; /* others are behind More settings */
    size_t first_hidden;
} form_entries_type;

form_entries_type form_entries(const form_type *form);

/* False for a place that has no field, with the answers as they stand. */
bool form_is_asked(const form_type *form, size_t index);

const answer_type *form_answer(const form_type *form, size_t index);

/* Which of its choices the answer at this place is. */
int form_choice(const form_type *form, size_t index);

/* The dice of the answer at this place, in words. NULL unless they are good dice. */
const char *form_in_words(const form_type *form, size_t index);

/* The dice that the run would roll, if the form has one set and it is good. Otherwise NULL. */
const expression_type *form_chosen_dice(const form_type *form);
