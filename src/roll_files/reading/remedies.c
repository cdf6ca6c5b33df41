#include "boxcars/roll_files/reading/remedies.h"

remedy_type *remedies_add(remedies_type *list, phrase_type note) {
    remedy_type *remedy = &list->items[list->count];
    list->count = SMALLER(list->count + 1, REMEDIES_MOST);
    *remedy = *list->tried;
    remedy->is_one_of_a_pair = false;
    remedy->note = arena_keep(list->memory, text_format("%s%s", list->tried->note, note.text));
    return remedy;
}

void remedies_extend(remedies_type *list, text_list_type *texts, const char *text) {
    text_list_type longer = {0};
    for (size_t i = 0; i < texts->count; i++) {
        arena_add_text(list->memory, &longer, texts->items[i]);
    }
    arena_add_text(list->memory, &longer, text);
    *texts = longer;
}
