/* A term is some dice of one kind with their modifiers, such as 4d6r1kh3. Coins, spinners and bags
 * are terms too. */
#pragma once

#include "boxcars/core/notation/operations.h"
#include "boxcars/support/text.h"

enum {
    TERM_MOST_DICE = 1000,
    TERM_MOST_SIDES = 10000,
    TERM_MOST_WEIGHT = 1000000000,
    TERM_MOST_REROLLS = 10,
    TERM_MOST_KEEPS = 4, /* the limit where the number of dice varies */
};

/* A word's value is TERM_FIRST_WORD plus its place in order of first mention. It lies far from any
 * count or line number, so that a file can hold both. */
#define TERM_FIRST_WORD INT64_C(1000000000000000)

/* A test of a face, such as >=5. */
typedef struct {
    const operation_type *relation; /* a comparison */
    int64_t value;
} condition_type;

typedef struct {
    int64_t value;
    uint32_t weight;
    uint32_t end; /* the weight of this face and all lower ones */
} face_type;

typedef struct {
    condition_type condition;
    bool is_once;
} reroll_type;

/* A keep or drop, as written. */
typedef struct {
    bool keeps;
    bool drops_highest;
    int64_t number;
} keep_type;

typedef enum { EXPLOSION_NONE, EXPLOSION_SEPARATE, EXPLOSION_COMPOUND } explosion_kind;
typedef enum { THING_DIE, THING_COIN, THING_SPINNER, THING_BAG } thing_kind;

typedef struct {
    int count;
    thing_kind thing;
    face_type *faces; /* ascending, each value once */
    size_t face_count;
    uint32_t total_weight;
    bool has_shares;          /* it has weights such as 0.4, which are not ways to land */
    const char *const *words; /* every word of the rules, if its faces are words; or NULL */
    uint32_t written_sides;   /* a numbered die's sides before min or max changed them; or 0 */
    reroll_type rerolls[TERM_MOST_REROLLS]; /* each applies to the die as modified so far */
    int reroll_count;
    explosion_kind explosion;
    condition_type explodes_on;
    int depth;
    int drop_lowest;
    int drop_highest;
    bool is_counted;
    condition_type counts;
    double draws; /* the draws that one die takes on average, with rerolls and explosions */
    /* In (d4)d6kh2 the count is rolled. It stands at 1 here, until term_with_count settles it. */
    bool has_varying_count;
    keep_type keeps[TERM_MOST_KEEPS];
    int keep_count;
} term_type;

bool condition_holds(condition_type condition, int64_t value);

int term_kept(const term_type *term);

/* Applies a keep or drop, as far as there are dice left. */
void term_keep(term_type *term, keep_type keep);

/* Copies a term whose count varies, and settles its count. The copy borrows the faces. */
term_type term_with_count(const term_type *term, int count);

/* True if the term has no rerolls, explosions, keeps or counts. */
bool term_is_unmodified(const term_type *term);

/* True for dice that are only rolled and added up, such as 3d6. */
bool term_is_plain(const term_type *term);

/* True for faces 1, 2, 3 and so on, all equally likely. */
bool term_is_numbered(const term_type *term);

bool term_has_words(const term_type *term);

/* True for a bag whose counters are not put back. */
bool term_keeps_out(const term_type *term);

/* The face that a draw from 0 to total_weight - 1 lands on: its place in `faces`, and its value. */
size_t term_face_index(const term_type *term, uint32_t draw);
int64_t term_face(const term_type *term, uint32_t draw);

/* The place in `faces` of the face with this value, or of a neighbour if there is none. */
size_t term_index_of(const term_type *term, int64_t value);

/* The first draw that lands on a face. False if there is no such face. */
bool term_find_face(const term_type *term, int64_t value, uint32_t *draw);

/* What the term rolls: "die", "coin", "spinner" or "counter", or the plural. */
const char *term_noun(const term_type *term, bool is_plural);

/* A face as it is shown, such as "6" or "heads". */
phrase_type term_face_text(const term_type *term, int64_t value);

/* What a kept die adds to the term: its value, or 1 or 0 if dice are being counted. */
int64_t term_score(const term_type *term, int64_t value);
