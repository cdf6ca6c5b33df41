/* A screen is a small table of operations. It draws from the state alone, and changes the state
 * only when it is handed an action or a tick. */
#ifndef BOXCARS_TUI_SCREEN_H
#define BOXCARS_TUI_SCREEN_H

#include "boxcars/tui/user_interface.h"

struct screen_type {
    int (*where)(const user_interface_type *ui); /* IN_ flags, for the keys */
    void (*draw)(user_interface_type *ui, area_type area);
    void (*handle)(user_interface_type *ui, action_type action);
    /* May be NULL. Returns how long the loop may sleep. */
    double (*tick)(user_interface_type *ui);
};

extern const screen_type screen_name;
extern const screen_type screen_home;
extern const screen_type screen_lessons;
extern const screen_type screen_question;
extern const screen_type screen_form;
extern const screen_type screen_starting;
extern const screen_type screen_run;
extern const screen_type screen_save;
extern const screen_type screen_help;

void screen_show(user_interface_type *ui, const screen_type *screen);

/* A message for the foot of the screen. */
PRINTF_LIKE(2, 3) void screen_say(user_interface_type *ui, const char *pattern, ...);
void screen_complain(user_interface_type *ui, const problem_type *problem);

/* Opens an experiment at its last run, or else its form. One past the last opens the lessons. */
void screen_open(user_interface_type *ui, int index);

/* Leaves any lesson, and goes home. */
void screen_go_home(user_interface_type *ui);

/* Starts a run on the current desk. A repeat keeps the view. */
void screen_start_run(user_interface_type *ui, const answers_type *answers, bool is_repeat);

void screen_start_save(user_interface_type *ui);

void screen_start_lesson(user_interface_type *ui, const lesson_type *lesson);
void screen_next_step(user_interface_type *ui);
void screen_end_lesson(user_interface_type *ui);

#endif
