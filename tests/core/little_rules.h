/* Small random rules, as a tree of the tests' own and as text. Their odds are found by playing
 * every way in which a go can fall. None of this uses the code that it is there to check. */
#pragma once

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LITTLE_FACES = 4,
    LITTLE_MEMBERS = 8,
    LITTLE_WORDS = 4,
    LITTLE_NAMES = 7,
    LITTLE_LINES = 40,
    LITTLE_LOOP_LEVELS = 3,
    LITTLE_EXTRA_ROLLS = 2,
    LITTLE_RESULTS = 200,
};

extern const char *const little_words[LITTLE_WORDS];

typedef enum {
    SORT_NUMBERS, /* a number, or a pool of them */
    SORT_TEST,
    SORT_AVERAGE,
    SORT_WORD,
    SORT_WORDS,
} sort_kind;

typedef enum {
    PART_CONSTANT,
    PART_NAME,
    PART_DICE,  /* dice; the operand says how many */
    PART_DRAW,  /* draws from a bag; the operand says how many */
    PART_OF,    /* goes at the second operand; the first says how many */
    PART_GROUP, /* a group of the operands */
    PART_LOOK,  /* a look at a pool, perhaps with an argument */
    PART_SIGN,  /* arithmetic, or a function of numbers */
    PART_COMPARISON,
    PART_AND,
    PART_OR,
    PART_IF,
} part_kind;

typedef struct {
    bool keeps;
    bool is_of_highest;
    int number;
} little_keep_type;

typedef struct part_type {
    part_kind kind;
    const char *word;     /* the look or sign, as it is written */
    const char *relation; /* the relation in a comparison, a look or a count; or NULL */
    int64_t value;        /* a constant; which name; or what a success is compared with */
    int64_t denominator;  /* what a constant's value is divided by */
    const struct part_type *operands[3];
    int operand_count;
    int face_count;
    int64_t faces[LITTLE_FACES];
    int weights[LITTLE_FACES];
    const char *reroll;    /* how the first face is rerolled: "ro", "rr" or NULL */
    const char *explosion; /* how the last face explodes: "!", "!!" or NULL */
    little_keep_type keeps[2];
    int keep_count;
    const char *text;
    int binding; /* how tightly the text holds together */
    int fewest;  /* it has at least this many members */
} part_type;

typedef enum {
    LINE_LET,
    LINE_GIVEN,
    LINE_RESULT,
    LINE_TIMES,
    LINE_UNTIL, /* with no test, a bare "repeat" */
    LINE_END,
} little_line_kind;

typedef struct {
    little_line_kind kind;
    const part_type *value;
    const part_type *test;
    int name;
    int level;                       /* how many loops lie around it */
    int other_end;                   /* the line at the other end of a loop */
    bool is_outliving[LITTLE_NAMES]; /* at an end: the names that are older than the loop */
} little_line_type;

typedef struct {
    little_line_type lines[LITTLE_LINES];
    int line_count;
    sort_kind sort; /* the sort of the result */
    const char *text;
} little_rules_type;

/* What may be used at some place in the rules. */
typedef struct {
    bool has_name[LITTLE_NAMES];
    int fewest[LITTLE_NAMES];
    bool has_word[LITTLE_WORDS];
} little_scope_type;

extern const struct little_name {
    const char *spelling;
    sort_kind sort;
} little_names[LITTLE_NAMES];

/* These use testing_random, and their memory lasts until the test ends. */
const part_type *little_part_make(little_scope_type *scope, sort_kind sort, int depth);
const part_type *little_part_make_count(little_scope_type *scope, int depth);
const part_type *little_part_make_small(little_scope_type *scope, int depth);
little_rules_type little_rules_make(void);

/* Numbers are the members over the denominator. Words are places in little_words. */
typedef struct {
    int64_t members[LITTLE_MEMBERS];
    int64_t count;
    int64_t denominator; /* 0 for a name that has no value */
} little_pool_type;

typedef enum {
    FLAW_NONE,
    FLAW_TOO_LARGE, /* too large for brute force; the rules may be good */
    FLAW_OF_VALUE,  /* a division by zero, too few members, a bad count, or a name with no value */
    FLAW_ENDLESS,
    FLAW_NO_RESULT,
    FLAW_NEVER,
} flaw_kind;

enum { LITTLE_CHOICES = 40 };

/* One way for the dice to fall: which face each took, and of how many. */
typedef struct {
    int taken[LITTLE_CHOICES];
    int options[LITTLE_CHOICES];
    int length;
    int place;
    mpq_t chance;
    flaw_kind flaw;
} little_path_type;

/* Follows the path, and carries it on with first faces if it is too short. */
little_pool_type little_part_play(const part_type *part, const little_pool_type *names,
                                  little_path_type *path);
int64_t little_pool_total(little_pool_type pool);

/* A pool of words is the sum of LITTLE_WORD_BASE to the power of each. */
enum { LITTLE_WORD_BASE = 10 };

typedef struct {
    flaw_kind flaw;
    int count;
    mpq_t results[LITTLE_RESULTS];
    mpq_t chances[LITTLE_RESULTS]; /* each chance, among the goes that are kept */
    mpq_t kept;
} little_odds_type;

void little_odds_find(little_odds_type *odds, const little_rules_type *rules);
void little_odds_free(little_odds_type *odds);
