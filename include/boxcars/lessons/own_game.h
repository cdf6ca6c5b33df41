/* A teacher's rules, made into a game: a lesson of one step, which tells their story, asks for a
 * prediction, plays, and then shows the odds. */
#pragma once

#include "boxcars/lessons/lesson.h"
#include "boxcars/support/progress.h"

/* Fills in the entries of a lesson whose source is rules. */
bool own_game_make(lesson_type *game, problem_type *problem);

/* As lesson_check. Rules that give nothing to predict, such as those with hundreds of different
 * words for results, are played without a prediction. A loop whose result has no odds is followed
 * pass by pass. */
bool own_game_check(lesson_type *game, progress_type *progress, problem_type *problem);
