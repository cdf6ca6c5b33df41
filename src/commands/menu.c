#include "boxcars/commands/menu.h"

static const char LAST_GROUP[] = "For a class";

menu_type menu_make(void) {
    static const char keys[EXPERIMENTS_MOST + 1] = "123456790";
    menu_type menu = {.count = 1};
    for (int i = 0; experiments[i] != NULL; i++) {
        const experiment_type *own = experiments[i];
        bool is_before = i < MENU_LESSONS_KEY - '1';
        menu.items[menu.count++ - is_before] =
            (menu_item_type){keys[i],
                             own->name,
                             own->title,
                             own->summary,
                             own->group != NULL ? own->group : LAST_GROUP,
                             own};
        menu.lessons += is_before;
        menu.last_key = keys[i];
    }
    menu.items[menu.lessons] = (menu_item_type){
        MENU_LESSONS_KEY, "lessons", "Lessons", "Ten short lessons: predict, roll, then explain",
        LAST_GROUP,       NULL};
    menu.games = menu.count;
    menu.items[menu.count++] = (menu_item_type){
        MENU_GAMES_KEY, "rules", "Games", "Craps, Yahtzee, Monty Hall and other famous questions",
        LAST_GROUP,     NULL};
    return menu;
}

int menu_find(const menu_type *menu, const char *word) {
    for (int i = 0; i < menu->count; i++) {
        if ((word[0] == menu->items[i].key && word[1] == '\0') ||
            text_is_same(word, menu->items[i].name)) {
            return i;
        }
    }
    return -1;
}

int menu_place_of_game(const menu_type *menu, const built_in_rules_type *rules) {
    return menu_find(menu, built_in_rules_have_result(rules) ? "odds" : "wait");
}
