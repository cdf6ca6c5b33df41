#include "boxcars/chooser/chooser_tries.h"

#include "boxcars/chooser/chooser_parts.h"
#include "boxcars/core/notation/tries.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <string.h>

/* Any two ranges of this length still fit in one what-if. */
enum { MOST_VALUES = 50, USUAL_MOST = 10, USUAL_MOST_SIDES = 20 };

static int value_of(const choices_type *choices, slot_kind slot) {
    switch (slot) {
    case SLOT_COUNT:
        return choices->count;
    case SLOT_SIDES:
        return choices->sides;
    case SLOT_FACE:
    case SLOT_SECOND_FACE:
        return choices->inquiries[slot - SLOT_FACE].face;
    case SLOT_NUMBER:
    case SLOT_SECOND_NUMBER:
        return choices->inquiries[slot - SLOT_NUMBER].number;
    default:
        return choices->parts[slot - SLOT_FIRST_PART].amount;
    }
}

/* "red_count", or for a name that is not plain letters, "count_2". */
static phrase_type name_for_part(const choices_type *choices, int part) {
    const char *noun = choices->kit == KIT_BAG ? "count" : "size";
    const char *name = choices->parts[part].name.text;
    if (name[strspn(name, TEXT_LETTERS)] == '\0') {
        return text_phrase("%s_%s", name, noun);
    }
    return text_phrase("%s_%d", noun, part + 1);
}

static phrase_type name_of(const choices_type *choices, slot_kind slot) {
    static const char *const counts[KIT_KINDS] = {[KIT_DICE] = "dice",
                                                  [KIT_COINS] = "tosses",
                                                  [KIT_SPINNER] = "spins",
                                                  [KIT_CARDS] = "draws",
                                                  [KIT_BAG] = "draws"};
    static const char *const others[] = {[SLOT_SIDES] = "sides",
                                         [SLOT_FACE] = "face",
                                         [SLOT_SECOND_FACE] = "face_2",
                                         [SLOT_NUMBER] = "target",
                                         [SLOT_SECOND_NUMBER] = "target_2"};
    if (slot >= SLOT_FIRST_PART && slot < SLOT_FACE) {
        return name_for_part(choices, (int)slot - SLOT_FIRST_PART);
    }
    return chooser_parts_free_name(choices,
                                   slot == SLOT_COUNT ? counts[choices->kit] : others[slot]);
}

/* With the tries that decide it at their highest. */
static range_type range_of_number(const choices_type *choices, look_kind look) {
    if (choices->is_try[SLOT_COUNT] && look == LOOK_HOW_MANY) {
        return (range_type){0, LARGER(choices->count, USUAL_MOST)};
    }
    return chooser_range(choices, look);
}

static range_type range_of_count(const choices_type *choices, int next_ten) {
    range_type range = {1, next_ten};
    for (int which = 0; which < CHOOSER_MOST_INQUIRIES; which++) {
        look_kind look = choices->inquiries[which].look;
        if (look == LOOK_DOUBLES || look == LOOK_DIFFERENCE) {
            range.lowest = 2;
        }
    }
    if (chooser_keeps_out(choices)) { /* few questions are about most of a pack */
        int stock = chooser_stock(choices);
        range.highest = choices->kit == KIT_CARDS ? SMALLER(next_ten, stock) : stock;
    }
    return range;
}

static range_type full_range_of(const choices_type *choices, slot_kind slot) {
    int next_ten = (value_of(choices, slot) / 10 + 1) * 10;
    switch (slot) {
    case SLOT_COUNT:
        return range_of_count(choices, next_ten);
    case SLOT_SIDES:
        return (range_type){2, LARGER(next_ten, USUAL_MOST_SIDES)};
    case SLOT_FACE:
    case SLOT_SECOND_FACE:
        return (range_type){1, choices->sides};
    case SLOT_NUMBER:
    case SLOT_SECOND_NUMBER:
        return range_of_number(choices, choices->inquiries[slot - SLOT_NUMBER].look);
    default:
        return (range_type){1, next_ten};
    }
}

/* It has the value in it, and is cut down to the values around that. */
static range_type range_of(const choices_type *choices, slot_kind slot) {
    int64_t value = value_of(choices, slot);
    range_type full = full_range_of(choices, slot);
    full = (range_type){SMALLER(full.lowest, value), LARGER(full.highest, value)};
    int64_t lowest =
        LARGER(full.lowest, SMALLER(value - MOST_VALUES / 2, full.highest - MOST_VALUES + 1));
    return (range_type){lowest, SMALLER(full.highest, lowest + MOST_VALUES - 1)};
}

phrase_type chooser_tries_write(const choices_type *choices, slot_kind slot) {
    return choices->is_try[slot] ? name_of(choices, slot) : number_plain(value_of(choices, slot));
}

void chooser_tries_add_lines(text_type *text, const choices_type *choices) {
    for (slot_kind slot = 0; slot < SLOT_KINDS; slot++) {
        if (choices->is_try[slot]) {
            range_type range = range_of(choices, slot);
            text_add(text, "try %s = %d from %s to %s; ", name_of(choices, slot).text,
                     value_of(choices, slot), number_plain(range.lowest).text,
                     number_plain(range.highest).text);
        }
    }
}

bool chooser_tries_toggle(choices_type *choices, slot_kind slot, problem_type *problem) {
    int count = 0;
    for (slot_kind other = 0; other < SLOT_KINDS; other++) {
        count += choices->is_try[other] ? 1 : 0;
    }
    if (!chooser_has_slot(choices, slot)) {
        return problem_input(problem,
                             slot == SLOT_COUNT
                                 ? "A product has a fixed number of dice. Its sides can vary."
                                 : "This row has no number that can vary.");
    }
    if (count == TRIES_MOST && !choices->is_try[slot]) {
        return problem_input(problem, "Only %d numbers can vary. Fix one of the others first.",
                             TRIES_MOST);
    }
    choices->is_try[slot] = !choices->is_try[slot];
    return true;
}
