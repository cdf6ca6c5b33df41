/* A form for any list of settings. */
#pragma once

#include "boxcars/engine/settings/answers.h"
#include "boxcars/tui/widgets/field.h"

typedef struct {
    answers_type answers; /* up to date with the fields, once form_settle has been called */
    field_type *fields;   /* one for each answer */
    size_t focus;         /* an answer; or one past the last, for More settings */
    bool shows_more;
    bool has_pasted_line;       /* a pasted line has ended; that is put in only if more follows */
    problem_type problem;       /* shown under the field with the focus */
    answers_type before_typing; /* the answers before some typing, until proposals follow it */
    struct form_notes *notes;   /* these only save work, so even a reader may change them */
} form_type;

/* Starts from a copy of the answers. Freeing a zeroed form does nothing. */
void form_init(form_type *form, const answers_type *answers);
void form_free(form_type *form);

void form_set(form_type *form, const setting_type *setting, const char *text);

/* The setting for dice that has the focus, or else the first. NULL if there is none. */
const setting_type *form_dice_setting(const form_type *form);

/* Moves to a setting and changes it, as if that had been typed. */
void form_fill_in(form_type *form, const setting_type *setting, const char *text);

/* Moves to the field at fault, or else the first, and shows the message there. */
void form_show_problem(form_type *form, const problem_type *problem);

/* Gives the first field the focus. */
void form_rewind(form_type *form);

bool form_is_typing(const form_type *form);
bool form_is_on_more(const form_type *form);
void form_handle(form_type *form, action_type action);

/* Lets proposals follow what has been typed. That means reading the dice, so a paste has it done
 * once for many characters. */
void form_settle(form_type *form);
void form_draw(const form_type *form, area_type area, const char *title);
