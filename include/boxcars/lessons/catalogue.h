/* What the Lessons menu or the Games menu lists: the teacher's own, and then the built-in ones. */
#pragma once

#include "boxcars/lessons/lesson.h"

typedef enum { CATALOGUE_LESSONS, CATALOGUE_GAMES } catalogue_kind;

/* Its texts are safe to show, and none is NULL but the fault. */
typedef struct {
    const char *path; /* of the teacher's file, as it is opened; NULL if it is built in */
    int place;        /* among the built-in ones */
    const char *name; /* the built-in name, or the file's */
    const char *title;
    const char *ages;
    const char *minutes;
    const char *audience;
    const char *point;
    const char *tries; /* the names of a game's numbers that keys can change */
    const char *fault; /* why it cannot be opened, as far as that is known */
} catalogue_item_type;

/* Starts zeroed. */
typedef struct {
    catalogue_kind kind;
    catalogue_item_type *items;
    int count;
    int own_count;
    arena_type memory;
} catalogue_type;

catalogue_type catalogue_make(catalogue_kind kind);
void catalogue_free(catalogue_type *catalogue);

/* Reads an item afresh, ready for lesson_opening_begin. Call lesson_free whatever this returns. */
bool catalogue_read(const catalogue_type *catalogue, int place, lesson_type *lesson,
                    problem_type *problem);

/* Records what opening an item has shown. The problem is NULL if there was none. */
void catalogue_note(catalogue_type *catalogue, int place, const problem_type *problem);
