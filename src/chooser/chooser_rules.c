#include "boxcars/chooser/chooser_rules.h"

#include "boxcars/chooser/chooser_headings.h"
#include "boxcars/chooser/chooser_parts.h"
#include "boxcars/chooser/chooser_tries.h"
#include "boxcars/core/notation/building.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

/* A name goes in quotation marks unless it is one word that means nothing else. */
static phrase_type write_name(const char *typed) {
    phrase_type copy = text_phrase("%s", typed);
    char *name = text_trim(copy.text);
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

static phrase_type write_face(const choices_type *choices, int which) {
    if (choices->kit == KIT_DICE) {
        return chooser_tries_write(choices, (slot_kind)(SLOT_FACE + which));
    }
    phrase_type word = chooser_parts_face(choices, choices->inquiries[which].face);
    return choices->kit == KIT_CARDS ? word : write_name(word.text);
}

/* A spinner's shares that always add up to 100 are written as percentages. Only the amounts of a
 * first spinner or a bag can be tries. */
static void add_parts(text_type *text, const choices_type *choices, const part_type *parts) {
    bool can_vary = parts == choices->parts;
    bool has_percentages = choices->kit != KIT_BAG && chooser_parts_total(parts) == 100;
    for (int part = 0; part < CHOOSER_MOST_PARTS && can_vary; part++) {
        has_percentages = has_percentages && !choices->is_try[SLOT_FIRST_PART + part];
    }
    const char *joint = "";
    text_add(text, "%s{", choices->kit == KIT_BAG ? "bag" : "spinner");
    for (int part = 0; part < CHOOSER_MOST_PARTS; part++) {
        if (chooser_parts_has(parts, part)) {
            phrase_type amount =
                can_vary ? chooser_tries_write(choices, (slot_kind)(SLOT_FIRST_PART + part))
                         : number_plain(parts[part].amount);
            text_add(text, "%s%s:%s%s", joint, write_name(parts[part].name.text).text, amount.text,
                     has_percentages ? "%" : "");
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
    bool has_count = !chooser_is_single(choices);
    const char *taking = chooser_keeps_out(choices) ? "from" : "of";
    if (choices->kit == KIT_DICE) {
        return text_format("%s%s%s", has_count ? count.text : "",
                           choices->is_try[SLOT_COUNT] ? " of " : "", write_die(choices).text);
    }
    if (choices->kit == KIT_COINS) {
        return has_count ? text_format("%s coins", count.text) : text_format("coin");
    }
    if (choices->kit == KIT_CARDS) {
        return text_format("%s %s cards", count.text, has_count ? taking : "from");
    }
    if (has_count) {
        text_add(&text, "%s %s ", count.text, taking);
    }
    add_parts(&text, choices, choices->parts);
    return text_take(&text);
}

/* What a question is about: the things as they are rolled, or a name that they have been given. */
typedef struct {
    const char *text;
    bool is_named;
} subject_type;

static bool is_pair(const choices_type *choices) {
    return choices->count == 2 && !choices->is_try[SLOT_COUNT];
}

static char *write_product(const choices_type *choices, subject_type pool) {
    text_type product = {0};
    for (int i = 0; i < choices->count; i++) {
        phrase_type factor =
            pool.is_named ? text_phrase("nth(%s, %d)", pool.text, i + 1) : write_die(choices);
        text_add(&product, "%s%s", i > 0 ? " * " : "", factor.text);
    }
    return text_take(&product);
}

/* The faces that a look is at. Cards have three sorts. */
static char *write_faces(const choices_type *choices, inquiry_type inquiry, subject_type pool) {
    static const aspect_kind aspects[] = {[LOOK_SUIT] = ASPECT_SUIT,
                                          [LOOK_COLOUR] = ASPECT_COLOUR,
                                          [LOOK_RANK] = ASPECT_RANK,
                                          [LOOK_DOUBLES] = ASPECT_RANK};
    if (choices->kit != KIT_CARDS) {
        return memory_copy_text(pool.text);
    }
    aspect_kind aspect =
        chooser_needs_face(inquiry) ? chooser_parts_aspect(inquiry.face) : aspects[inquiry.look];
    return text_format("%s(%s)", cards_aspect_names[aspect], pool.text);
}

static char *write_look(const choices_type *choices, int which, subject_type pool) {
    switch (choices->inquiries[which].look) {
    case LOOK_DIFFERENCE:
        if (!pool.is_named) {
            return text_format("abs(%s - %s)", write_die(choices).text, write_die(choices).text);
        }
        return text_format("highest(%s) - lowest(%s)", pool.text, pool.text);
    case LOOK_PRODUCT:
        return write_product(choices, pool);
    case LOOK_HIGHEST:
        return text_format("highest(%s)", pool.text);
    case LOOK_LOWEST:
        return text_format("lowest(%s)", pool.text);
    case LOOK_AVERAGE:
        return text_format("average(%s)", pool.text);
    case LOOK_DOUBLES:
        return text_format("alike(%s) %s 2", pool.text, is_pair(choices) ? "=" : ">=");
    case LOOK_HOW_MANY:
        return text_format("count(%s, %s)", pool.text, write_face(choices, which).text);
    case LOOK_AT_LEAST_ONE:
        if (choices->kit == KIT_CARDS && chooser_is_single(choices)) {
            return text_format("%s = %s", pool.text, write_face(choices, which).text);
        }
        return text_format("count(%s, %s) >= 1", pool.text, write_face(choices, which).text);
    case LOOK_TOTAL:
        return text_format(pool.is_named ? "total(%s)" : "%s", pool.text);
    default:
        return memory_copy_text(pool.text);
    }
}

static void add_inquiry(text_type *text, const choices_type *choices, int which,
                        subject_type pool) {
    static const char *const words[ASK_KINDS] = {"", "odd", "even", "=", ">=", "<="};
    inquiry_type inquiry = choices->inquiries[which];
    char *faces = write_faces(choices, inquiry, pool);
    char *look = write_look(choices, which, (subject_type){faces, pool.is_named});
    if (chooser_needs_number(inquiry)) {
        text_add(text, "%s %s %s", look, words[inquiry.ask],
                 chooser_tries_write(choices, (slot_kind)(SLOT_NUMBER + which)).text);
    } else if (inquiry.ask != ASK_EACH) {
        text_add(text, "%s(%s)", words[inquiry.ask], look);
    } else {
        text_add(text, "%s", look);
    }
    free(look);
    free(faces);
}

static void add_one_question(text_type *text, const choices_type *choices, const char *pool) {
    subject_type subject = {pool, .is_named = false};
    if (choices->inquiries[0].look == LOOK_DIFFERENCE && !is_pair(choices)) {
        /* A try for their number is called "dice". */
        subject = (subject_type){choices->is_try[SLOT_COUNT] ? "roll" : "dice", .is_named = true};
        text_add(text, "let %s = %s; ", subject.text, pool);
    }
    add_inquiry(text, choices, 0, subject);
}

static void add_two_questions(text_type *text, const choices_type *choices, const char *pool) {
    static const char *const names[KIT_KINDS] = {[KIT_DICE] = "roll",
                                                 [KIT_COINS] = "toss",
                                                 [KIT_SPINNER] = "spin",
                                                 [KIT_CARDS] = "hand",
                                                 [KIT_BAG] = "draw"};
    phrase_type name = chooser_parts_free_name(choices, names[choices->kit]);
    text_add(text, "let %s = %s; ", name.text, pool);
    for (int which = 0; which < CHOOSER_MOST_INQUIRIES; which++) {
        text_add(text, "let %s = ", chooser_headings_name(choices, which).text);
        add_inquiry(text, choices, which, (subject_type){name.text, .is_named = true});
        text_add(text, "; ");
    }
    text_add(text, "%s, %s", chooser_headings_name(choices, 0).text,
             chooser_headings_name(choices, 1).text);
}

/* "if first = rain then spinner{...} else spinner{...}" */
static void add_sequels(text_type *text, const choices_type *choices, const char *first) {
    int last = chooser_parts_next(choices->parts, 0, -1);
    for (int part = 0; part < last; part++) {
        if (chooser_parts_has(choices->parts, part)) {
            text_add(text, "if %s = %s then ", first,
                     write_name(choices->parts[part].name.text).text);
            add_parts(text, choices, choices->sequels[part]);
            text_add(text, " else ");
        }
    }
    add_parts(text, choices, choices->sequels[last]);
}

/* Such rules are too long to be put into words, so they have a title. */
static void add_title_of_spinners(text_type *text, const choices_type *choices) {
    phrase_type face = chooser_parts_face(choices, choices->inquiries[0].face);
    if (choices->inquiries[0].look == LOOK_SECOND_SPIN) {
        text_add(text, "# Will the second spin give %s?; ", face.text);
    } else if (choices->inquiries[0].look == LOOK_FIRST_SPIN) {
        text_add(text, "# The first spin, if the second gives %s; ", face.text);
    } else {
        text_add(text, "# One spin, and then another; ");
    }
}

static void add_two_spinners(text_type *text, const choices_type *choices, const char *pool) {
    phrase_type first = chooser_parts_free_name(choices, "first");
    phrase_type second = chooser_parts_free_name(choices, "second");
    text_add(text, "let %s = %s; let %s = ", first.text, pool, second.text);
    add_sequels(text, choices, first.text);
    if (choices->inquiries[0].look == LOOK_SECOND_SPIN) {
        text_add(text, "; %s = %s", second.text, write_face(choices, 0).text);
    } else if (choices->inquiries[0].look == LOOK_FIRST_SPIN) {
        text_add(text, "; given %s = %s; %s", second.text, write_face(choices, 0).text, first.text);
    } else {
        text_add(text, "; %s, %s", first.text, second.text);
    }
}

char *chooser_rules_write(const choices_type *choices) {
    text_type text = {0};
    if (choices->kit == KIT_TWO_SPINNERS) {
        add_title_of_spinners(&text, choices);
    }
    chooser_tries_add_lines(&text, choices);
    char *pool = write_pool(choices);
    if (choices->kit == KIT_TWO_SPINNERS) {
        add_two_spinners(&text, choices, pool);
    } else if (choices->inquiries[1].look != LOOK_NOTHING) {
        add_two_questions(&text, choices, pool);
    } else {
        add_one_question(&text, choices, pool);
    }
    free(pool);
    return text_take(&text);
}
