/* Dice notation as a tree. parser.h builds it, exact.h calculates its odds and one_roll.h rolls it.
 * Those two check each other, except in what they share: the operations and the functions here. */
#pragma once

#include "boxcars/core/notation/operations.h"

enum {
    EXPRESSION_MOST_CHARACTERS = 1000,
    EXPRESSION_MOST_LEVELS = 50,
    EXPRESSION_MOST_DICE = 1000,
    EXPRESSION_MOST_SIDES = 10000,
    EXPRESSION_MOST_WEIGHT = 1000000000,
    EXPRESSION_MOST_REROLLS = 10,
    EXPRESSION_MOST_DRAWS = 1000000, /* on average, in one roll */
    EXPRESSION_USUAL_DEPTH = 9,
    EXPRESSION_MOST_DEPTH = 100,
};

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

typedef enum { EXPLOSION_NONE, EXPLOSION_SEPARATE, EXPLOSION_COMPOUND } explosion_kind;

/* Some dice of one kind with their modifiers, such as 4d6r1kh3. */
typedef struct {
    int count;
    face_type *faces; /* ascending, each value once */
    size_t face_count;
    uint32_t total_weight;
    reroll_type rerolls[EXPRESSION_MOST_REROLLS]; /* each applies to the die as modified so far */
    int reroll_count;
    explosion_kind explosion;
    condition_type explodes_on;
    int depth;
    int drop_lowest;
    int drop_highest;
    bool is_counted;
    condition_type counts;
} term_type;

typedef enum { NODE_NUMBER, NODE_DICE, NODE_OPERATION } node_kind;

typedef struct {
    node_kind kind;
    int64_t number;
    size_t term;
    const operation_type *operation; /* NULL for the other kinds */
    size_t left;
    size_t right;  /* the same as `left` if there is one operand */
    size_t offset; /* in the text, for error messages */
} node_type;

typedef struct {
    char *text;
    node_type *nodes; /* operands come before their operation, so the root is last */
    size_t node_count;
    term_type *terms; /* in the order written */
    size_t term_count;
} expression_type;

void expression_free(expression_type *expression);

/* Works out the total from each term's value. False on overflow or division by zero. */
bool expression_total(const expression_type *expression, const int64_t *term_values,
                      int64_t *total);

/* How many dice every roll takes, or -1 if rerolls or explosions make that vary. */
int expression_fixed_dice(const expression_type *expression);

/* The term that die number `die` of such a roll belongs to. */
const term_type *expression_term_of_die(const expression_type *expression, int die);

bool expression_explodes(const expression_type *expression);

bool condition_holds(condition_type condition, int64_t value);

int term_kept(const term_type *term);

/* True for dice that are only rolled and added up, such as 3d6. */
bool term_is_plain(const term_type *term);

/* True for faces 1, 2, 3 and so on, all equally likely. */
bool term_is_numbered(const term_type *term);

/* The face that a draw from 0 to total_weight - 1 lands on. */
int64_t term_face(const term_type *term, uint32_t draw);

/* The first draw that lands on a face. False if there is no such face. */
bool term_find_face(const term_type *term, int64_t value, uint32_t *draw);

/* What a kept die adds to the term: its value, or 1 or 0 if dice are being counted. */
int64_t term_score(const term_type *term, int64_t value);
