#include "boxcars/core/rolling/card_kinds.h"

#include "boxcars/core/odds/rules/card_likeness.h"

#include <string.h>

/* Stands for every suit, or every rank. */
static const int64_t ANY = 0;

enum { MOST_LISTED = 3 };

card_kinds_type card_kinds_find(const expression_type *expression) {
    card_kinds_type kinds = {0};
    if (!expression->has_pack) {
        return kinds;
    }
    card_likeness_type likeness = card_likeness_find(expression);
    int sizes[CARDS_IN_PACK] = {0};
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        sizes[likeness.stand_ins[card] - TERM_FIRST_WORD]++;
    }
    int numbers[CARDS_IN_PACK] = {0};
    for (int size = 1; size <= CARDS_IN_PACK; size++) {
        for (int card = 0; card < CARDS_IN_PACK; card++) {
            if (sizes[card] == size) {
                numbers[card] = kinds.count++;
            }
        }
    }
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        kinds.kinds[card] = numbers[likeness.stand_ins[card] - TERM_FIRST_WORD];
    }
    return kinds;
}

int card_kinds_of(const card_kinds_type *kinds, const term_type *term, int64_t face) {
    bool is_card = kinds->count > 0 && term_has_words(term) && face >= TERM_FIRST_WORD &&
                   face < TERM_FIRST_WORD + CARDS_IN_PACK;
    return is_card ? kinds->kinds[face - TERM_FIRST_WORD] : -1;
}

void card_kinds_merge(card_kinds_type *kinds, int kind, int other) {
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        if (kinds->kinds[card] == kind) {
            kinds->kinds[card] = other;
        }
    }
}

/* What all the cards of a kind have in common, and how they differ from other cards that have it.
 */
typedef struct {
    int64_t card;                /* the first of them */
    int64_t words[ASPECT_KINDS]; /* ANY where they differ */
    int size;
    bool leaves_earlier; /* some cards that have those words are of an earlier kind */
    bool leaves_later;
} common_type;

static bool has_words(const common_type *common, int64_t card) {
    bool has_all = true;
    for (aspect_kind aspect = ASPECT_SUIT; aspect < ASPECT_KINDS; aspect++) {
        int64_t word = common->words[aspect];
        has_all = has_all && (word == ANY || word == cards_look_at(card, aspect));
    }
    return has_all;
}

static common_type find_common(const card_kinds_type *kinds, int kind) {
    common_type common = {0};
    for (int64_t card = TERM_FIRST_WORD; card < TERM_FIRST_WORD + CARDS_IN_PACK; card++) {
        if (kinds->kinds[card - TERM_FIRST_WORD] != kind) {
            continue;
        }
        for (aspect_kind aspect = ASPECT_WHOLE; aspect < ASPECT_KINDS; aspect++) {
            int64_t word = cards_look_at(card, aspect);
            common.words[aspect] = common.size == 0 || common.words[aspect] == word ? word : ANY;
        }
        common.card = common.size == 0 ? card : common.card;
        common.size++;
    }
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        if (has_words(&common, TERM_FIRST_WORD + card)) {
            common.leaves_earlier = common.leaves_earlier || kinds->kinds[card] < kind;
            common.leaves_later = common.leaves_later || kinds->kinds[card] > kind;
        }
    }
    return common;
}

static phrase_type spell(int64_t word) {
    return cards_word((int)(word - TERM_FIRST_WORD));
}

/* "♥" or "K" for a suit or a rank of the card. A colour has no sign. */
static phrase_type sign_of(int64_t card, aspect_kind aspect) {
    const char *rank = cards_rank_sign(card);
    phrase_type corner = cards_corner(card);
    if (aspect == ASPECT_COLOUR) {
        return spell(cards_look_at(card, aspect));
    }
    return text_phrase("%s", aspect == ASPECT_RANK ? rank : corner.text + strlen(rank));
}

static phrase_type write_aspect(int64_t card, aspect_kind aspect, bool is_brief) {
    return is_brief ? sign_of(card, aspect) : spell(cards_look_at(card, aspect));
}

/* "king of hearts", "red king", "hearts" or "king"; or nothing, if they have nothing in common. */
static phrase_type write_common(const common_type *common, bool is_brief) {
    if (common->size == 1) {
        return is_brief ? cards_corner(common->card) : spell(common->card);
    }
    text_type text = {0};
    aspect_kind side = common->words[ASPECT_SUIT] != ANY ? ASPECT_SUIT : ASPECT_COLOUR;
    text_add(&text, "%s",
             common->words[side] != ANY ? write_aspect(common->card, side, is_brief).text : "");
    if (common->words[ASPECT_RANK] != ANY) {
        text_add(&text, "%s%s", text.length > 0 ? " " : "",
                 write_aspect(common->card, ASPECT_RANK, is_brief).text);
    }
    return text_take_phrase(&text);
}

/* "jack,queen,king", for a kind that is all of a few ranks or suits. Otherwise it is empty. */
static phrase_type write_list(const card_kinds_type *kinds, int kind, aspect_kind aspect,
                              bool is_brief) {
    int step = aspect == ASPECT_RANK ? CARDS_SUITS : 1;
    text_type list = {0};
    int listed = 0;
    bool is_whole = true;
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        int64_t own = TERM_FIRST_WORD + card;
        int first = step * (int)(cards_look_at(own, aspect) - cards_first_word(aspect));
        is_whole = is_whole && (kinds->kinds[card] == kind) == (kinds->kinds[first] == kind);
        if (card == first && kinds->kinds[card] == kind) {
            text_add(&list, "%s%s", listed++ > 0 ? "," : "",
                     write_aspect(own, aspect, is_brief).text);
        }
    }
    phrase_type text = text_take_phrase(&list);
    return is_whole && listed <= MOST_LISTED ? text : (phrase_type){""};
}

/* The one other kind, or -1 if there are more. */
static int find_only_other(const card_kinds_type *kinds, int kind) {
    int other = -1;
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        int own = kinds->kinds[card];
        if (own != kind && other >= 0 && own != other) {
            return -1;
        }
        other = own != kind ? own : other;
    }
    return other;
}

static bool is_all_there_is(const common_type *common) {
    return !common->leaves_earlier && !common->leaves_later;
}

static phrase_type write_name(const card_kinds_type *kinds, int kind, bool is_brief) {
    common_type common = find_common(kinds, kind);
    phrase_type words = write_common(&common, is_brief);
    if (is_all_there_is(&common)) {
        return common.size == CARDS_IN_PACK ? text_phrase("any") : words;
    }
    int other = find_only_other(kinds, kind);
    common_type rest = other >= 0 ? find_common(kinds, other) : common;
    if (is_all_there_is(&rest)) {
        return text_phrase("not %s", write_common(&rest, is_brief).text);
    }
    if (!common.leaves_later) {
        return text_phrase("other%s%s", words.text[0] != '\0' ? " " : "", words.text);
    }
    for (aspect_kind aspect = ASPECT_SUIT; aspect <= ASPECT_RANK; aspect++) {
        phrase_type list = write_list(kinds, kind, aspect, is_brief);
        if (list.text[0] != '\0') {
            return list;
        }
    }
    return text_phrase("one of %d", common.size);
}

card_kind_name_type card_kinds_name(const card_kinds_type *kinds, int kind) {
    card_kind_name_type name = {write_name(kinds, kind, false), write_name(kinds, kind, true),
                                NULL};
    common_type common = find_common(kinds, kind);
    if (common.words[ASPECT_COLOUR] != ANY) {
        name.colour = cards_is_red(common.card) ? "red" : "black";
    }
    return name;
}
