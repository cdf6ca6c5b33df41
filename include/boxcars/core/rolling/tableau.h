/* How the dice and tiles of a story lie on the table at one step: in one row, or in two that face
 * each other. */
#pragma once

#include "boxcars/core/rolling/deeds.h"

enum { TABLEAU_MOST_PLACES = DEEDS_MOST_MEMBERS };

typedef enum {
    PIECE_ABSENT, /* its place is kept, so that the others need not move */
    PIECE_PLAIN,
    PIECE_HELD,
    PIECE_FADED,
    PIECE_IN_TURN, /* the one that "for each" has got to */
} piece_kind;

typedef struct {
    piece_kind kind;
    origin_type origin;
    bool has_turn;    /* it is in the pool of the latest "for each" */
    bool is_opposing; /* it is in the second of two rows, or soon will be */
} table_piece_type;

typedef enum {
    MEETING_NONE,
    MEETING_FIRST_WINS,
    MEETING_SECOND_WINS,
    MEETING_TIE,
    MEETING_CANCELS,
} meeting_kind;

typedef struct {
    table_piece_type first;
    table_piece_type second;
    meeting_kind meeting;
} table_place_type;

typedef struct {
    table_place_type places[TABLEAU_MOST_PLACES];
    size_t count;
    const node_type *facing; /* the pooling whose operands the two rows are; NULL with one row */
    bool carries_on;         /* it has the places of the step before, and perhaps more */
} tableau_type;

/* Each of these changes the table for the next step. No pool may have more members than there can
 * be places. Whatever is on the table and is still wanted stays where it is. */

/* Brings on the dice from `first` to `end`, in the places of all but those that are held. */
void tableau_throw(tableau_type *tableau, const origin_pool_type *held, size_t first, size_t end);

/* Brings on those dice beside all that is there. */
void tableau_throw_more(tableau_type *tableau, size_t first, size_t end);

/* Lays out two pools that are about to meet, each in its own order. */
void tableau_line_up(tableau_type *tableau, const deed_type *deed);

/* Shows a pool. If there are flags, it fades the members that are not kept. */
void tableau_show_pool(tableau_type *tableau, const origin_pool_type *pool, const bool *is_kept);

/* Fades what a pooling has left out, or sets its pools face to face. */
void tableau_show_deed(tableau_type *tableau, const deed_type *deed);

/* Marks the member of a pool whose turn it is, and fades those that are no longer `waiting`. */
void tableau_show_turn(tableau_type *tableau, const origin_pool_type *pool,
                       const origin_pool_type *waiting, origin_type member);

/* Every member has had its turn, and none is marked or faded for that any more. */
void tableau_end_turns(tableau_type *tableau);

/* Leaves the pieces as they lie, for a line that does nothing to them. */
void tableau_rest(tableau_type *tableau);

/* Readies a table for the one that follows it, so that no die need move or change its colour. */
void tableau_look_ahead(tableau_type *tableau, const tableau_type *next);
