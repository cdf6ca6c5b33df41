#include "boxcars/commands/menu.h"

static const char LAST_GROUP[] = "For a class";

static const menu_item_type LESSONS = {.key = MENU_LESSONS_KEY,
                                       .name = "lessons",
                                       .title = "Lessons",
                                       .summary = "Short lessons: predict, roll, then explain",
                                       .group = LAST_GROUP};

static const menu_item_type GAMES = {.key = MENU_GAMES_KEY,
                                     .name = "rules",
                                     .title = "Games",
                                     .summary =
                                         "Craps, Yahtzee, Monty Hall and other famous questions",
                                     .group = LAST_GROUP};

static void add_experiment(menu_type *menu, const experiment_type *experiment, char key) {
    const char *group = experiment->group != NULL ? experiment->group : LAST_GROUP;
    menu->items[menu->count++] = (menu_item_type){.key = key,
                                                  .name = experiment->name,
                                                  .title = experiment->title,
                                                  .summary = experiment->summary,
                                                  .group = group,
                                                  .experiment = experiment};
    menu->last_key = key;
}

/* The items are in the order of their keys, so the lessons come among the experiments. */
menu_type menu_make(void) {
    static const char keys[EXPERIMENTS_MOST + 1] = "123456790";
    const int experiments_before_lessons = MENU_LESSONS_KEY - '1';
    menu_type menu = {0};
    int next = 0;
    for (; experiments[next] != NULL && next < experiments_before_lessons; next++) {
        add_experiment(&menu, experiments[next], keys[next]);
    }
    menu.lessons = menu.count;
    menu.items[menu.count++] = LESSONS;
    for (; experiments[next] != NULL; next++) {
        add_experiment(&menu, experiments[next], keys[next]);
    }
    menu.games = menu.count;
    menu.items[menu.count++] = GAMES;
    return menu;
}

int menu_find(const menu_type *menu, const char *word) {
    for (int i = 0; i < menu->count; i++) {
        bool is_its_key = word[0] == menu->items[i].key && word[1] == '\0';
        if (is_its_key || text_is_same(word, menu->items[i].name)) {
            return i;
        }
    }
    return -1;
}
