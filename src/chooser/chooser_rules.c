#include "boxcars/chooser/chooser_rules.h"

#include "boxcars/chooser/chooser_tries.h"
#include "boxcars/core/notation/building.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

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

/* Shares that always add up to 100 are written as percentages. */
static bool has_percentages(const choices_type *choices) {
    for (int part = 0; part < CHOOSER_MOST_PARTS; part++) {
        if (choices->is_try[SLOT_FIRST_PART + part]) {
            return false;
        }
    }
    return choices->thing == THING_SPINNER && chooser_total_amount(choices) == 100;
}

static void add_parts(text_type *text, const choices_type *choices) {
    const char *joint = "";
    text_add(text, "{");
    for (int part = 0; part < CHOOSER_MOST_PARTS; part++) {
        if (chooser_has_part(choices, part)) {
            text_add(text, "%s%s:%s%s", joint, write_name(choices->parts[part]).text,
                     chooser_tries_write(choices, (slot_kind)(SLOT_FIRST_PART + part)).text,
                     has_percentages(choices) ? "%" : "");
            joint = ", ";
        }
    }
    text_add(text, "}");
}

static phrase_type write_die(const choices_type *choices) {
    return text_phrase(choices->is_try[SLOT_SIDES] ? "d(%s)" : "d%s",
                       chooser_tries_write(choices, SLOT_SIDES).text);
}

static char *write_pool(const choices_type *choices) {
    text_type text = {0};
    phrase_type count = chooser_tries_write(choices, SLOT_COUNT);
    bool is_count_try = choices->is_try[SLOT_COUNT];
    bool has_count = is_count_try || choices->count > 1;
    if (choices->thing == THING_DIE) {
        return text_format("%s%s%s", has_count ? count.text : "", is_count_try ? " of " : "",
                           write_die(choices).text);
    }
    if (choices->thing == THING_COIN) {
        return has_count ? text_format("%s coins", count.text) : text_format("coin");
    }
    if (has_count) {
        text_add(&text, "%s %s ", count.text,
                 choices->thing == THING_BAG && !choices->puts_back ? "from" : "of");
    }
    text_add(&text, "%s", choices->thing == THING_BAG ? "bag" : "spinner");
    add_parts(&text, choices);
    return text_take(&text);
}

/* What is looked at. Anything that must come first is added to `text`. */
static char *write_look(text_type *text, const choices_type *choices, const char *pool) {
    phrase_type face = choices->thing == THING_DIE ? chooser_tries_write(choices, SLOT_FACE)
                                                   : write_name(choices->parts[choices->face]);
    bool is_pair = choices->count == 2 && !choices->is_try[SLOT_COUNT];
    const char *pool_name = choices->is_try[SLOT_COUNT] ? "roll" : "dice"; /* not the try's name */
    text_type product = {0};
    switch (choices->look) {
    case LOOK_DIFFERENCE:
        if (is_pair) {
            return text_format("abs(%s - %s)", write_die(choices).text, write_die(choices).text);
        }
        text_add(text, "let %s = %s; ", pool_name, pool);
        return text_format("highest(%s) - lowest(%s)", pool_name, pool_name);
    case LOOK_PRODUCT:
        for (int i = 0; i < choices->count; i++) {
            text_add(&product, "%s%s", i > 0 ? " * " : "", write_die(choices).text);
        }
        return text_take(&product);
    case LOOK_HIGHEST:
        return text_format("highest(%s)", pool);
    case LOOK_LOWEST:
        return text_format("lowest(%s)", pool);
    case LOOK_AVERAGE:
        return text_format("average(%s)", pool);
    case LOOK_DOUBLES:
        return text_format("alike(%s) %s 2", pool, is_pair ? "=" : ">=");
    case LOOK_HOW_MANY:
        return text_format("count(%s, %s)", pool, face.text);
    case LOOK_AT_LEAST_ONE:
        return text_format("count(%s, %s) >= 1", pool, face.text);
    default:
        return memory_copy_text(pool);
    }
}

char *chooser_rules_write(const choices_type *choices) {
    static const char *const words[ASK_KINDS] = {"", "odd", "even", "=", ">=", "<="};
    text_type text = {0};
    chooser_tries_add_lines(&text, choices);
    char *pool = write_pool(choices);
    char *look = write_look(&text, choices, pool);
    if (chooser_needs_number(choices)) {
        text_add(&text, "%s %s %s", look, words[choices->ask],
                 chooser_tries_write(choices, SLOT_NUMBER).text);
    } else if (choices->ask != ASK_EACH) {
        text_add(&text, "%s(%s)", words[choices->ask], look);
    } else {
        text_add(&text, "%s", look);
    }
    free(look);
    free(pool);
    return text_take(&text);
}
