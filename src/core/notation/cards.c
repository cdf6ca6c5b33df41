#include "boxcars/core/notation/cards.h"

#include "boxcars/core/notation/term.h"
#include "boxcars/support/number.h"

#include <string.h>

const char *const cards_aspect_names[ASPECT_KINDS] = {"card", "suit", "rank", "colour"};

static const char *const SUITS[CARDS_SUITS] = {"clubs", "diamonds", "hearts", "spades"};
static const char *const RANKS[CARDS_RANKS] = {"ace",  "two",   "three", "four", "five",
                                               "six",  "seven", "eight", "nine", "ten",
                                               "jack", "queen", "king"};
static const char *const COLOURS[CARDS_COLOURS] = {"red", "black"};

/* Where the words of each aspect start, and where the last ends. */
static const int STARTS[ASPECT_KINDS + 1] = {0, CARDS_IN_PACK, CARDS_IN_PACK + CARDS_SUITS,
                                             CARDS_WORDS - CARDS_COLOURS, CARDS_WORDS};

static int suit_of(int64_t card) {
    return (int)((card - TERM_FIRST_WORD) % CARDS_SUITS);
}

static int rank_of(int64_t card) {
    return (int)((card - TERM_FIRST_WORD) / CARDS_SUITS);
}

int64_t cards_first_word(aspect_kind aspect) {
    return TERM_FIRST_WORD + STARTS[aspect];
}

aspect_kind cards_aspect_of_word(int64_t word) {
    for (aspect_kind aspect = ASPECT_WHOLE; aspect < ASPECT_KINDS; aspect++) {
        if (word >= cards_first_word(aspect) && word < TERM_FIRST_WORD + STARTS[aspect + 1]) {
            return aspect;
        }
    }
    return ASPECT_KINDS;
}

phrase_type cards_word(int place) {
    int64_t word = TERM_FIRST_WORD + place;
    switch (cards_aspect_of_word(word)) {
    case ASPECT_WHOLE:
        return text_phrase("%s of %s", RANKS[rank_of(word)], SUITS[suit_of(word)]);
    case ASPECT_SUIT:
        return text_phrase("%s", SUITS[place - STARTS[ASPECT_SUIT]]);
    case ASPECT_RANK:
        return text_phrase("%s", RANKS[place - STARTS[ASPECT_RANK]]);
    default:
        return text_phrase("%s", COLOURS[place - STARTS[ASPECT_COLOUR]]);
    }
}

int64_t cards_of(int64_t rank, int64_t suit) {
    return cards_first_word(ASPECT_WHOLE) + (rank - cards_first_word(ASPECT_RANK)) * CARDS_SUITS +
           (suit - cards_first_word(ASPECT_SUIT));
}

bool cards_is_red(int64_t card) {
    static const bool is_red[CARDS_SUITS] = {false, true, true, false};
    return is_red[suit_of(card)];
}

int64_t cards_look_at(int64_t card, aspect_kind aspect) {
    if (card < TERM_FIRST_WORD || card >= TERM_FIRST_WORD + CARDS_IN_PACK) {
        return card;
    }
    switch (aspect) {
    case ASPECT_SUIT:
        return cards_first_word(aspect) + suit_of(card);
    case ASPECT_RANK:
        return cards_first_word(aspect) + rank_of(card);
    case ASPECT_COLOUR:
        return cards_first_word(aspect) + (cards_is_red(card) ? 0 : 1);
    default:
        return card;
    }
}

const char *cards_rank_sign(int64_t card) {
    static const char *const signs[CARDS_RANKS] = {"A", "2", "3",  "4", "5", "6", "7",
                                                   "8", "9", "10", "J", "Q", "K"};
    return signs[rank_of(card)];
}

phrase_type cards_corner(int64_t card) {
    static const char *const signs[CARDS_SUITS] = {"♣", "♦", "♥", "♠"};
    return text_phrase("%s%s", cards_rank_sign(card), signs[suit_of(card)]);
}

phrase_type cards_counted_word(int64_t word, bool is_plural) {
    phrase_type spelling = cards_word((int)(word - TERM_FIRST_WORD));
    aspect_kind aspect = cards_aspect_of_word(word);
    if (aspect == ASPECT_SUIT && !is_plural) {
        return text_phrase("%.*s", (int)strlen(spelling.text) - 1, spelling.text);
    }
    return aspect == ASPECT_RANK && is_plural ? number_plural(spelling.text) : spelling;
}
