/* Reads "2 from cards", "2 of cards", and suit(p), rank(p) and colour(p).
 *
 * "cards" is not a reserved word, so the rules are first read with no pack. If they then draw from
 * a word "cards" that is no name and no face, they are read again with one. */
#pragma once

#include "boxcars/core/notation/building.h"

/* True, after a reading with no pack, if the rules want one. */
bool pack_parser_is_wanted(const parser_type *parser);

/* True, after a reading with a fresh pack, if some draw could come after another. */
bool pack_parser_needs_deck(const expression_type *expression);

/* Starts a reading that has a pack, by making the pack's words the first. */
void pack_parser_start(parser_type *parser, pack_kind pack);

/* Adds the line that fills a pack which stays drawn. Call it before the first line. */
void pack_parser_fill(parser_type *parser, size_t offset);

/* Takes the word "cards", if it comes next and means the pack. */
bool pack_parser_take(parser_type *parser);

/* Adds a draw that stays out of the pack; or for a count of NO_NODE, one card that is put back. */
void pack_parser_add_draw(parser_type *parser, size_t count, const char *start);

/* Takes the name of a function such as "suit", if one comes next. Otherwise gives ASPECT_WHOLE. */
aspect_kind pack_parser_take_aspect(scanner_type *scanner);
