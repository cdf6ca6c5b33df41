#include "boxcars/core/notation/describe_term.h"

#include "boxcars/core/notation/cards.h"
#include "boxcars/core/notation/relation.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

phrase_type describe_term_word(const char *word) {
    bool is_one_word = text_is_letter(word);
    for (const char *at = word; *at != '\0' && is_one_word; text_next(&at)) {
        is_one_word = text_is_letter(at) || text_is_digit(at);
    }
    return text_phrase(is_one_word ? "%s" : "\"%s\"", word);
}

static void add_condition(text_type *text, const term_type *term, condition_type condition) {
    static const char *const patterns[] = {[RELATION_EQUAL] = "%s",
                                           [RELATION_UNEQUAL] = "anything but %s",
                                           [RELATION_AT_LEAST] = "%s or more",
                                           [RELATION_AT_MOST] = "%s or less",
                                           [RELATION_MORE] = "more than %s",
                                           [RELATION_LESS] = "less than %s"};
    text_add(text, patterns[relation_of(condition.relation)],
             term_face_text(term, condition.value).text);
}

/* Whole weights stay as they were written, so that hidden odds are not given away. */
static phrase_type describe_share(const term_type *term, uint32_t weight) {
    if (!term->has_shares) {
        return number_of(weight, "part");
    }
    if (100 % term->total_weight == 0) {
        return text_phrase("%" PRIu32 "%%", 100 / term->total_weight * weight);
    }
    return text_phrase("%" PRIu32 " in %" PRIu32, weight, term->total_weight);
}

static void add_faces(text_type *text, const term_type *term) {
    for (size_t i = 0; i < term->face_count; i++) {
        uint32_t weight = term->faces[i].weight;
        phrase_type face = term_face_text(term, term->faces[i].value);
        if (term_has_words(term)) {
            face = describe_term_word(face.text);
        }
        text_add_separator(text, i, term->face_count, "and");
        if (term->thing == THING_BAG && term_has_words(term)) {
            /* Without its quotation marks, 1 "heads" would look like a slip. */
            bool seems_plural = weight == 1 && face.text[strlen(face.text) - 1] == 's';
            text_add(text, seems_plural ? "%s \"%s\"" : "%s %s", number_grouped(weight).text,
                     face.text);
        } else if (term->thing == THING_SPINNER && term->total_weight > term->face_count) {
            text_add(text, "%s (%s)", face.text, describe_share(term, weight).text);
        } else if (weight > 2) {
            text_add(text, "%s (%s times)", face.text, number_grouped(weight).text);
        } else {
            text_add(text, "%s%s", face.text, weight == 2 ? " (twice)" : "");
        }
    }
}

void describe_term_things(text_type *text, const term_type *term, int count) {
    const char *plural = count == 1 ? "" : "s";
    const char *noun = count == 1 ? "die" : "dice";
    size_t sides = term_is_numbered(term) ? term->face_count : term->written_sides;
    if (term->thing == THING_COIN) {
        text_add(text, "coin%s", plural);
    } else if (term->thing == THING_SPINNER) {
        text_add(text, "spin%s of a spinner with ", plural);
        add_faces(text, term);
    } else if (term->thing == THING_CARD) {
        text_add(text, "card%s from a pack of %d", plural, CARDS_IN_PACK);
    } else if (term->thing == THING_BAG) {
        text_add(text, "draw%s from a bag of ", plural);
        if (term_is_numbered(term)) {
            text_add(text, "the numbers 1 to %zu", sides);
        } else {
            add_faces(text, term);
        }
    } else if (sides == 0) {
        text_add(text, "%s with face%s ", noun, term->face_count == 1 ? "" : "s");
        add_faces(text, term);
    } else if (count > 12) {
        /* Two numerals side by side, as in "100 20-sided", are easy to misread. */
        text_add(text, "dice of %zu sides", sides);
    } else {
        text_add(text, "%zu-sided %s", sides, noun);
    }
    if (term->thing == THING_DIE && !term_is_numbered(term) && sides > 0) {
        text_add(text, ", %sheld between %s and %s", count == 1 ? "" : "each ",
                 term_face_text(term, term->faces[0].value).text,
                 term_face_text(term, term->faces[term->face_count - 1].value).text);
    }
}

static void add_keeps(text_type *text, const term_type *term) {
    for (const keep_type *keep = term->keeps; keep < term->keeps + term->keep_count; keep++) {
        text_add(text, ", %s the %s %" PRId64, keep->keeps ? "keeping" : "dropping",
                 keep->keeps == keep->drops_highest ? "lowest" : "highest", keep->number);
    }
    if (term->drop_lowest > 0 && term->drop_highest > 0) {
        text_add(text, ", dropping the lowest %d and the highest %d", term->drop_lowest,
                 term->drop_highest);
    } else if (term_kept(term) < term->count) {
        text_add(text, ", keeping the %s", term->drop_lowest > 0 ? "highest" : "lowest");
        if (term_kept(term) > 1) {
            text_add(text, " %d", term_kept(term));
        }
    }
}

void describe_term_modifiers(text_type *text, const term_type *term) {
    for (int i = 0; i < term->reroll_count; i++) {
        text_add(text, ", rerolling ");
        add_condition(text, term, term->rerolls[i].condition);
        text_add(text, term->rerolls[i].is_once ? " once" : " every time");
    }
    if (term->explosion != EXPLOSION_NONE) {
        text_add(text, ", exploding on ");
        add_condition(text, term, term->explodes_on);
        text_add(text, " up to %s%s", number_of((uint64_t)term->depth, "time").text,
                 term->explosion == EXPLOSION_COMPOUND ? " with each chain as one die" : "");
    }
    add_keeps(text, term);
    if (term->is_counted) {
        text_add(text, ", counting those that show ");
        add_condition(text, term, term->counts);
    }
}

void describe_term(text_type *text, const term_type *term, int count) {
    text_add(text, "%s ", number_in_words((uint64_t)count).text);
    describe_term_things(text, term, count);
    describe_term_modifiers(text, term);
    if (term_is_drawn(term) && count > 1) {
        text_add(text, term_keeps_out(term) ? ", not put back" : ", each put back");
    }
}
