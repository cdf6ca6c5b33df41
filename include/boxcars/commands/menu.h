/* The main menu, which both front ends offer: every experiment, the lessons and the games. */
#pragma once

#include "boxcars/engine/settings/built_in_rules.h"
#include "boxcars/experiments/experiments.h"

enum { MENU_MOST_ITEMS = EXPERIMENTS_MOST + 2, MENU_LESSONS_KEY = '8', MENU_GAMES_KEY = 'g' };

typedef struct {
    char key;
    const char *name;
    const char *title;
    const char *summary;
    const char *group;
    const experiment_type *experiment; /* NULL for the lessons and the games */
} menu_item_type;

typedef struct {
    menu_item_type items[MENU_MOST_ITEMS];
    int count;
    int lessons;   /* the place of the lessons among the items */
    int games;     /* the place of the games among the items */
    char last_key; /* the key of the last experiment */
} menu_type;

menu_type menu_make(void);

/* The place of the item with this key or name, or -1. */
int menu_find(const menu_type *menu, const char *word);
