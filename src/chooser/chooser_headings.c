#include "boxcars/chooser/chooser_headings.h"

#include "boxcars/chooser/chooser_parts.h"
#include "boxcars/chooser/chooser_tries.h"

#include <string.h>

/* A face as part of a name: "6", "red" or "sky_blue". */
static phrase_type name_face(const choices_type *choices, int which) {
    if (choices->kit == KIT_DICE) {
        return chooser_tries_write(choices, (slot_kind)(SLOT_FACE + which));
    }
    phrase_type name = chooser_parts_face(choices, choices->inquiries[which].face);
    for (char *sign = strpbrk(name.text, " -'"); sign != NULL; sign = strpbrk(sign, " -'")) {
        *sign = '_';
    }
    return name;
}

static phrase_type name_count(const choices_type *choices, int which, const char *number) {
    static const char *const starts[ASK_KINDS] = {"how_many", "odd_count_of", "even_count_of",
                                                  "exactly_", "at_least_",    "at_most_"};
    return text_phrase("%s%s_%s%s", starts[choices->inquiries[which].ask], number,
                       name_face(choices, which).text, choices->kit == KIT_DICE ? "s" : "");
}

static phrase_type name_number(const choices_type *choices, int which) {
    static const char *const nouns[] = {
        [LOOK_TOTAL] = "total",     [LOOK_DIFFERENCE] = "difference", [LOOK_PRODUCT] = "product",
        [LOOK_HIGHEST] = "highest", [LOOK_LOWEST] = "lowest",         [LOOK_AVERAGE] = "average"};
    inquiry_type inquiry = choices->inquiries[which];
    phrase_type number = {""};
    if (chooser_needs_number(inquiry)) {
        number = chooser_tries_write(choices, (slot_kind)(SLOT_NUMBER + which));
    }
    if (inquiry.look == LOOK_HOW_MANY) {
        return name_count(choices, which, number.text);
    }
    const char *noun = nouns[inquiry.look];
    if (inquiry.ask == ASK_EACH) {
        return text_phrase("%s", noun);
    }
    if (inquiry.ask == ASK_EXACTLY) {
        return text_phrase("%s_is_%s", noun, number.text);
    }
    if (!chooser_needs_number(inquiry)) {
        return text_phrase("%s_%s", inquiry.ask == ASK_ODD ? "odd" : "even", noun);
    }
    /* A number that is not said to be anything else is taken to be the total. */
    const char *side = inquiry.ask == ASK_AT_LEAST ? "at_least" : "at_most";
    return inquiry.look == LOOK_TOTAL ? text_phrase("%s_%s", side, number.text)
                                      : text_phrase("%s_%s_%s", noun, side, number.text);
}

static phrase_type name_inquiry(const choices_type *choices, int which) {
    switch (choices->inquiries[which].look) {
    case LOOK_RESULT:
        return text_phrase("outcome");
    case LOOK_SUIT:
        return text_phrase("suit");
    case LOOK_COLOUR:
        return text_phrase("colour");
    case LOOK_RANK:
        return text_phrase("rank");
    case LOOK_DOUBLES:
        return text_phrase(choices->kit == KIT_CARDS ? "pair" : "double");
    case LOOK_AT_LEAST_ONE:
        return text_phrase("%s_%s", chooser_is_single(choices) ? "is" : "any",
                           name_face(choices, which).text);
    default:
        return name_number(choices, which);
    }
}

phrase_type chooser_headings_name(const choices_type *choices, int which) {
    phrase_type name = name_inquiry(choices, which);
    if (which > 0 && text_is_same(name.text, name_inquiry(choices, 0).text)) {
        return text_phrase("%s_again", name.text);
    }
    return chooser_parts_free_name(choices, name.text);
}
