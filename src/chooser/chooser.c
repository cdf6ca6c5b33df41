#include "boxcars/chooser/chooser.h"

#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/support/memory.h"

#include <math.h>

enum { MOST_MULTIPLIED = 6 };

choices_type chooser_usual(thing_kind thing) {
    static const choices_type usual[] = {
        {THING_DIE, 2, .sides = 6, .look = LOOK_TOTAL, .face = 6, .number = 7},
        {THING_COIN, 2, .parts = {{{"heads"}, 1}, {{"tails"}, 1}}, .number = 1},
        {THING_SPINNER, 1, .parts = {{{"red"}, 1}, {{"blue"}, 3}}, .number = 1},
        {THING_BAG, 2, .parts = {{{"red"}, 3}, {{"blue"}, 2}}, .number = 1}};
    return usual[thing];
}

bool chooser_has_part(const choices_type *choices, int part) {
    return choices->parts[part].amount > 0 && !text_is_blank(choices->parts[part].name.text);
}

int chooser_total_amount(const choices_type *choices) {
    int total = 0;
    for (int part = 0; part < CHOOSER_MOST_PARTS; part++) {
        total += chooser_has_part(choices, part) ? choices->parts[part].amount : 0;
    }
    return total;
}

bool chooser_can_look(const choices_type *choices, look_kind look) {
    bool has_numbers = choices->thing == THING_DIE;
    switch (look) {
    case LOOK_RESULT:
        return !has_numbers;
    case LOOK_TOTAL:
    case LOOK_AVERAGE:
        return has_numbers;
    case LOOK_PRODUCT:
        return has_numbers && choices->count > 1 && choices->count <= MOST_MULTIPLIED;
    case LOOK_DOUBLES:
        return choices->count > 1;
    case LOOK_HOW_MANY:
    case LOOK_AT_LEAST_ONE:
        return true;
    default:
        return has_numbers && choices->count > 1;
    }
}

bool chooser_needs_face(const choices_type *choices) {
    return choices->look == LOOK_HOW_MANY || choices->look == LOOK_AT_LEAST_ONE;
}

bool chooser_can_ask(const choices_type *choices, ask_kind ask) {
    look_kind look = choices->look;
    bool is_number = look != LOOK_RESULT && look != LOOK_DOUBLES && look != LOOK_AT_LEAST_ONE;
    return ask == ASK_EACH || (is_number && (look != LOOK_AVERAGE || ask > ASK_EVEN));
}

bool chooser_needs_number(const choices_type *choices) {
    return choices->ask > ASK_EVEN;
}

/* A product is written with one term for each die, so their number is written nowhere. */
bool chooser_has_slot(const choices_type *choices, slot_kind slot) {
    switch (slot) {
    case SLOT_COUNT:
        return choices->look != LOOK_PRODUCT;
    case SLOT_SIDES:
        return choices->thing == THING_DIE;
    case SLOT_FACE:
        return choices->thing == THING_DIE && chooser_needs_face(choices);
    case SLOT_NUMBER:
        return chooser_needs_number(choices);
    default:
        return choices->thing >= THING_SPINNER &&
               chooser_has_part(choices, (int)slot - SLOT_FIRST_PART);
    }
}

void chooser_settle(choices_type *choices) {
    choices->count = CLAMPED(choices->count, 1, CHOOSER_MOST_THINGS);
    if (!chooser_can_look(choices, choices->look)) {
        choices->look = chooser_usual(choices->thing).look;
    }
    choices->ask = chooser_can_ask(choices, choices->ask) ? choices->ask : ASK_EACH;
    for (slot_kind slot = 0; slot < SLOT_KINDS; slot++) {
        choices->is_try[slot] = choices->is_try[slot] && chooser_has_slot(choices, slot);
    }
    if (choices->thing == THING_DIE) {
        choices->sides = CLAMPED(choices->sides, PAIR_FEWEST_SIDES, PAIR_MOST_SIDES);
        choices->face = CLAMPED(choices->face, 1, choices->sides);
        return;
    }
    for (int i = 0; i < CHOOSER_MOST_PARTS && !chooser_has_part(choices, choices->face); i++) {
        choices->face = (choices->face + 1) % CHOOSER_MOST_PARTS;
    }
}

range_type chooser_range(const choices_type *choices) {
    switch (choices->look) {
    case LOOK_TOTAL:
        return (range_type){choices->count, (int64_t)choices->count * choices->sides};
    case LOOK_DIFFERENCE:
        return (range_type){0, choices->sides - 1};
    case LOOK_PRODUCT:
        return (range_type){1, llround(pow(choices->sides, choices->count))};
    case LOOK_HOW_MANY:
        return (range_type){0, choices->count};
    default:
        return (range_type){1, choices->sides};
    }
}

void chooser_bring_number_in(choices_type *choices) {
    range_type range = chooser_range(choices);
    if (choices->number < range.lowest || choices->number > range.highest) {
        choices->number = (int)SMALLER((range.lowest + range.highest + 1) / 2, CHOOSER_MOST_NUMBER);
    }
}

bool chooser_check(const choices_type *choices, problem_type *problem) {
    int total = chooser_total_amount(choices);
    if (choices->thing != THING_DIE && total == 0) {
        return problem_input(problem, "It is empty. Give a colour an amount of 1 or more.");
    }
    for (int part = 0; part < CHOOSER_MOST_PARTS; part++) {
        const char *name = choices->parts[part].name.text;
        for (int other = 0; other < part && chooser_has_part(choices, part); other++) {
            if (chooser_has_part(choices, other) &&
                text_is_same(name, choices->parts[other].name.text)) {
                return problem_input(problem, "Two rows are called %s. Rename one, or remove it.",
                                     name);
            }
        }
    }
    return choices->thing != THING_BAG || choices->puts_back || choices->count <= total ||
           problem_input(problem, "The bag has only %d. Take %d at most, or put them back.", total,
                         total);
}
