/* The main menu, which both front ends offer: every experiment and the lessons, by key. */
#pragma once

#include "boxcars/experiments/experiments.h"

enum { MENU_MOST_ITEMS = EXPERIMENTS_MOST + 1, MENU_LESSONS_KEY = '8' };

typedef struct {
    char key;
    const char *name;
    const char *title;
    const char *summary;
    const char *group;
    const experiment_type *experiment; /* NULL for the lessons */
} menu_item_type;

typedef struct {
    menu_item_type items[MENU_MOST_ITEMS];
    int count;
    int lessons;   /* their place */
    char last_key; /* of an experiment */
} menu_type;

menu_type menu_make(void);

/* The place of the item with this key or name, or -1. */
int menu_find(const menu_type *menu, const char *word);
