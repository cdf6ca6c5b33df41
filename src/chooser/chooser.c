#include "boxcars/chooser/chooser.h"

#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/core/notation/building.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

void chooser_settle(choices_type *choices) {
    choices->count = CLAMPED(choices->count, 1, CHOOSER_MOST_THINGS);
    if (!chooser_can_look(choices, choices->look)) {
        choices->look = chooser_usual(choices->thing).look;
    }
    choices->ask = chooser_can_ask(choices, choices->ask) ? choices->ask : ASK_EACH;
    if (choices->thing == THING_DIE) {
        choices->sides = CLAMPED(choices->sides, PAIR_FEWEST_SIDES, PAIR_MOST_SIDES);
        choices->face = CLAMPED(choices->face, 1, choices->sides);
        return;
    }
    for (int i = 0; i < CHOOSER_MOST_PARTS && !chooser_has_part(choices, choices->face); i++) {
        choices->face = (choices->face + 1) % CHOOSER_MOST_PARTS;
    }
}

/* The least and the most that the look can give.  */
static range_type range_of(const choices_type *choices) {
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
    range_type range = range_of(choices);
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

/* A name goes in quotation marks unless it is one word that means nothing else. */
static phrase_type write_name(part_type part) {
    char *name = text_trim(part.name.text);
    expression_type expression;
    problem_type problem;
    bool is_word =
        text_is_letter(name) && !building_is_reserved(name) &&
        strcmp(scanner_word(&(scanner_type){.at = name}).text, name) == 0 &&
        parser_read(text_phrase("count(d{%s}, %s)", name, name).text, 0, &expression, &problem);
    if (is_word) {
        is_word = expression.term_count == 1;
        expression_free(&expression);
    }
    return text_phrase(is_word ? "%s" : "\"%s\"", name);
}

/* Shares that add up to 100 are written as percentages. */
static void add_parts(text_type *text, const choices_type *choices) {
    bool are_percentages = choices->thing == THING_SPINNER && chooser_total_amount(choices) == 100;
    const char *joint = "";
    text_add(text, "{");
    for (int part = 0; part < CHOOSER_MOST_PARTS; part++) {
        if (chooser_has_part(choices, part)) {
            text_add(text, "%s%s:%d%s", joint, write_name(choices->parts[part]).text,
                     choices->parts[part].amount, are_percentages ? "%" : "");
            joint = ", ";
        }
    }
    text_add(text, "}");
}

static char *write_pool(const choices_type *choices) {
    text_type text = {0};
    int count = choices->count;
    if (choices->thing == THING_DIE) {
        return count > 1 ? text_format("%dd%d", count, choices->sides)
                         : text_format("d%d", choices->sides);
    }
    if (choices->thing == THING_COIN) {
        return count > 1 ? text_format("%d coins", count) : text_format("coin");
    }
    if (count > 1) {
        text_add(&text, "%d %s ", count,
                 choices->thing == THING_BAG && !choices->puts_back ? "from" : "of");
    }
    text_add(&text, "%s", choices->thing == THING_BAG ? "bag" : "spinner");
    add_parts(&text, choices);
    return text_take(&text);
}

/* What is looked at. Anything that must come first is added to `text`. */
static char *write_look(text_type *text, const choices_type *choices, const char *pool) {
    phrase_type face = choices->thing == THING_DIE ? text_phrase("%d", choices->face)
                                                   : write_name(choices->parts[choices->face]);
    text_type product = {0};
    switch (choices->look) {
    case LOOK_DIFFERENCE:
        if (choices->count == 2) {
            return text_format("abs(d%d - d%d)", choices->sides, choices->sides);
        }
        text_add(text, "let dice = %s; ", pool);
        return text_format("highest(dice) - lowest(dice)");
    case LOOK_PRODUCT:
        for (int i = 0; i < choices->count; i++) {
            text_add(&product, "%sd%d", i > 0 ? " * " : "", choices->sides);
        }
        return text_take(&product);
    case LOOK_HIGHEST:
        return text_format("highest(%s)", pool);
    case LOOK_LOWEST:
        return text_format("lowest(%s)", pool);
    case LOOK_AVERAGE:
        return text_format("average(%s)", pool);
    case LOOK_DOUBLES:
        return text_format("alike(%s) %s 2", pool, choices->count == 2 ? "=" : ">=");
    case LOOK_HOW_MANY:
        return text_format("count(%s, %s)", pool, face.text);
    case LOOK_AT_LEAST_ONE:
        return text_format("count(%s, %s) >= 1", pool, face.text);
    default:
        return memory_copy_text(pool);
    }
}

char *chooser_write(const choices_type *choices) {
    static const char *const words[ASK_KINDS] = {"", "odd", "even", "=", ">=", "<="};
    text_type text = {0};
    char *pool = write_pool(choices);
    char *look = write_look(&text, choices, pool);
    if (chooser_needs_number(choices)) {
        text_add(&text, "%s %s %d", look, words[choices->ask], choices->number);
    } else if (choices->ask != ASK_EACH) {
        text_add(&text, "%s(%s)", words[choices->ask], look);
    } else {
        text_add(&text, "%s", look);
    }
    free(look);
    free(pool);
    return text_take(&text);
}
