/* A pack of 52 playing cards. Cards, suits, ranks and colours are all words. Rules that draw from
 * the pack have these as their first words, so arithmetic turns a card into its suit or its rank.
 *
 * The cards come first, rank by rank: the four aces, then the four twos, and so on. */
#pragma once

#include "boxcars/support/text.h"

#include <stdint.h>

enum { CARDS_SUITS = 4, CARDS_RANKS = 13, CARDS_COLOURS = 2 };
enum { CARDS_WIDEST_CORNER = 3 };
enum { CARDS_IN_PACK = CARDS_SUITS * CARDS_RANKS };
enum { CARDS_WORDS = CARDS_IN_PACK + CARDS_SUITS + CARDS_RANKS + CARDS_COLOURS };

/* What is looked at in a card. */
typedef enum { ASPECT_WHOLE, ASPECT_SUIT, ASPECT_RANK, ASPECT_COLOUR, ASPECT_KINDS } aspect_kind;

/* "card", "suit", "rank" and "colour". */
extern const char *const cards_aspect_names[ASPECT_KINDS];

/* One of the pack's words, counting from 0: "ace of clubs", "hearts", "king" or "red". */
phrase_type cards_word(int place);

/* The value of an aspect's first word. Its others follow. */
int64_t cards_first_word(aspect_kind aspect);

/* The aspect that a word is of; or ASPECT_KINDS, if it is not one of the pack's. */
aspect_kind cards_aspect_of_word(int64_t word);

/* The word for one aspect of a card. Any other value is given back as it is. */
int64_t cards_look_at(int64_t card, aspect_kind aspect);

/* The card with the words for a rank and a suit. */
int64_t cards_of(int64_t rank, int64_t suit);

bool cards_is_red(int64_t card);

/* What stands in a card's corner, such as "10♥"; and its first part, such as "10" or "K". */
phrase_type cards_corner(int64_t card);
const char *cards_rank_sign(int64_t card);

/* One of the pack's words as it follows a number: "heart" or "hearts", "six" or "sixes". */
phrase_type cards_counted_word(int64_t word, bool is_plural);
