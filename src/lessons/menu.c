#include "boxcars/lessons/menu.h"

menu_type menu_make(void) {
    menu_type menu = {.count = 1};
    for (const experiment_type *const *each = experiments; *each != NULL; each++, menu.count++) {
        const experiment_type *own = *each;
        bool is_before = own->key >= '1' && own->key < MENU_LESSONS_KEY;
        menu.items[menu.count - is_before] =
            (menu_item_type){own->key, own->name, own->title, own->summary, own};
        menu.lessons += is_before;
        menu.last_key = own->key;
    }
    menu.items[menu.lessons] = (menu_item_type){MENU_LESSONS_KEY, "lessons", "Lessons",
                                                "Six short lessons for a class", NULL};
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
