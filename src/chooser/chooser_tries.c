#include "boxcars/chooser/chooser_tries.h"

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
        return choices->face;
    case SLOT_NUMBER:
        return choices->number;
    default:
        return choices->parts[slot - SLOT_FIRST_PART].amount;
    }
}

static bool is_name_of_part(const choices_type *choices, const char *name) {
    for (int part = 0; part < CHOOSER_MOST_PARTS; part++) {
        phrase_type own = choices->parts[part].name;
        if (text_is_same(text_trim(own.text), name)) {
            return true;
        }
    }
    return false;
}

/* "red_count", or for a name that is not plain letters, "count_2". */
static phrase_type name_for_part(const choices_type *choices, int part) {
    const char *noun = choices->thing == THING_BAG ? "count" : "size";
    const char *name = choices->parts[part].name.text;
    if (name[strspn(name, TEXT_LETTERS)] == '\0') {
        return text_phrase("%s_%s", name, noun);
    }
    return text_phrase("%s_%d", noun, part + 1);
}

static phrase_type name_of(const choices_type *choices, slot_kind slot) {
    static const char *const counts[] = {[THING_DIE] = "dice",
                                         [THING_COIN] = "tosses",
                                         [THING_SPINNER] = "spins",
                                         [THING_BAG] = "draws"};
    static const char *const others[] = {
        [SLOT_SIDES] = "sides", [SLOT_FACE] = "face", [SLOT_NUMBER] = "target"};
    if (slot >= SLOT_FIRST_PART && slot < SLOT_FACE) {
        return name_for_part(choices, (int)slot - SLOT_FIRST_PART);
    }
    const char *name = slot == SLOT_COUNT ? counts[choices->thing] : others[slot];
    /* A colour may have been given that name, but cannot have a digit. */
    return text_phrase("%s%s", name, is_name_of_part(choices, name) ? "_1" : "");
}

/* With the tries that decide it at their highest. */
static range_type range_of_number(const choices_type *choices) {
    choices_type largest = *choices;
    if (choices->is_try[SLOT_COUNT] && choices->look == LOOK_HOW_MANY) {
        largest.count = LARGER(choices->count, USUAL_MOST);
    }
    return chooser_range(&largest);
}

static range_type full_range_of(const choices_type *choices, slot_kind slot) {
    int next_ten = (value_of(choices, slot) / 10 + 1) * 10;
    bool needs_two = choices->look == LOOK_DOUBLES || choices->look == LOOK_DIFFERENCE;
    bool runs_out = choices->thing == THING_BAG && !choices->puts_back;
    switch (slot) {
    case SLOT_COUNT:
        return (range_type){needs_two ? 2 : 1, runs_out ? chooser_total_amount(choices) : next_ten};
    case SLOT_SIDES:
        return (range_type){2, LARGER(next_ten, USUAL_MOST_SIDES)};
    case SLOT_FACE:
        return (range_type){1, choices->sides};
    case SLOT_NUMBER:
        return range_of_number(choices);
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
