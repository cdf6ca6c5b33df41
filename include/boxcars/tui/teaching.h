/* The way through a lesson or a game: each step's question, its run, and the class's prediction
 * against it. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* Takes over a lesson that has been checked, and shows its first step. */
void teaching_start(user_interface_type *ui, lesson_type lesson);

/* Leaves any lesson, but not its screen. */
void teaching_stop(user_interface_type *ui);

/* Shows a step's question. Every step keeps its hands or guesses until the lesson ends. */
void teaching_go_to(user_interface_type *ui, const step_type *step);

/* True if leaving the lesson now would throw away something that the class has said. */
bool teaching_has_predictions(const teaching_type *teaching);

/* Clears the way for the step's run, and returns its settings, for the caller to free. */
answers_type teaching_prepare_run(user_interface_type *ui);

/* Call this when that run has started, and before it is shown. */
void teaching_begin_run(user_interface_type *ui);

/* True while the run on show has other values of its tries than the step's own. Such a run gets no
 * conclusion, since the step's question was not about it. */
bool teaching_is_aside(const user_interface_type *ui);

/* Brings the step's own run to its end, as fast as it will go. */
void teaching_finish_run(user_interface_type *ui);

/* True if the lesson's words stand in place of the run's findings. A game gives way once its odds
 * are out and the player explores, with another view or other values. */
bool teaching_has_floor(const user_interface_type *ui);

/* True if the step's run has ended, and its conclusion waits for its diagram to be uncovered. */
bool teaching_is_uncovering(const user_interface_type *ui);

/* Uncovers the next piece or row, or from another view goes back to the diagram. */
void teaching_uncover(user_interface_type *ui);

/* Draws the conclusion when the run has ended, and takes it back if the run goes on. */
void teaching_follow_run(user_interface_type *ui);

/* Goes on to the step's page of predictions or its answer, if it has one, or else to the next step.
 * False if there is no more. */
bool teaching_go_on(user_interface_type *ui);

/* "Step 2 of 3" */
phrase_type teaching_place(const teaching_type *teaching);
