/* What the files of the parser share: the tree so far, and the place in its text. */
#pragma once

#include "boxcars/core/notation/scanner.h"

/* What a "die" line or a "bag" line has given a name to. */
typedef struct {
    const char *spelling;

    int loop_level;         /* how many loops are open around it */
    scanner_type text;      /* for a die: where its dice are written */
    struct deck_type *deck; /* NULL for a die */
} named_thing_type;

typedef struct {
    size_t rule;
    size_t
        next_test; /* for a test that draws from a deck: its copy for each later pass; or NO_NODE */
} open_loop_type;

/* Rules that draw from the pack just once have no need to keep track of what has gone. */
typedef enum { PACK_NONE, PACK_FRESH, PACK_DECK } pack_kind;

typedef struct {
    pack_kind kind;
    bool is_asked_for;      /* "cards" has followed "from" or "of" */
    struct deck_type *deck; /* with PACK_DECK, once it has been filled */
} pack_state_type;

typedef struct parser_type {
    scanner_type scanner;
    /* Reads a whole value. A part in brackets needs that, and so calls back through here. */
    bool (*read_value)(struct parser_type *parser);
    expression_type *expression;
    size_t node_capacity;
    size_t term_capacity;
    size_t rule_capacity;
    size_t name_capacity;
    int depth; /* the most extra rolls of an exploding die */
    int level; /* how many brackets are open */
    double draws;
    open_loop_type loops[EXPRESSION_MOST_LOOP_LEVELS];
    int loop_count;
    bool has_bare_result;
    bool has_met_two_meanings;             /* if reading fails, that is why */
    bool is_listed[EXPRESSION_MOST_WORDS]; /* for each word, whether it is a face */
    text_list_type cased; /* the words in which case matters, since one die has them in two ways */
    named_thing_type *things;
    size_t thing_count;
    size_t thing_capacity;
    pack_state_type pack;
    size_t written_out; /* the characters that the mentions of named dice have stood for */
    size_t line_start;  /* the first node of this line */
    text_type hints;
} parser_type;

/* The place of the last node. Each function that reads a value leaves that value's node last. */
size_t building_last(const parser_type *parser);

/* The pointer is good until the next node is added. */
static inline node_type *building_node(const parser_type *parser, size_t index) {
    return &parser->expression->nodes[index];
}

/* Adds a node with `count` operands. Each function that adds a node returns its place. */
size_t building_add(parser_type *parser, const char *place, node_type node, const size_t *operands,
                    size_t count);
size_t building_add_number(parser_type *parser, const char *place, int64_t number);
size_t building_add_name(parser_type *parser, const char *place, size_t name);

/* Adds a measure that takes no argument. */
size_t building_add_measure(parser_type *parser, const char *place,
                            const measure_spelling_type *measure, size_t pool);

/* `right` is NO_NODE for a pooling of one operand. */
size_t building_add_pooling(parser_type *parser, const char *place, pooling_kind pooling,
                            size_t left, size_t right);

/* Adds a pooling that only keeps track of something, and that nobody wrote. */
size_t building_add_hidden_pooling(parser_type *parser, const char *place, pooling_kind pooling,
                                   size_t left, size_t right);

/* Adds a group that keeps all its members. */
size_t building_add_group(parser_type *parser, const char *place, const size_t *members,
                          size_t count);

/* These two put a new node around an old one, so that whatever points at it need not change. The
 * first adds a copy of the old node; the second moves the last node into the old one's place. */
size_t building_copy(parser_type *parser, size_t index);
void building_replace(parser_type *parser, size_t index);

/* Where a node's text starts. */
const char *building_start_of(const parser_type *parser, size_t index);

/* Reads a value, and gives the place of its node. */
bool building_read(parser_type *parser, size_t *node);

/* Makes the last node's text run from `start` up to the scanner. */
void building_stretch(parser_type *parser, const char *start);

/* Adds an operation. Its operands are `left`, and the last node if it takes two. */
size_t building_add_operation(parser_type *parser, const char *place,
                              const operation_type *operation, size_t left);

/* Takes over a term and its faces, and returns its place. */
size_t building_add_term(parser_type *parser, term_type term);

/* The value of a word, which is added if it is new. */
bool building_word(parser_type *parser, const char *place, const char *word, int64_t *value);

/* Reads a word, bare or in quotation marks. The spelling is as it was written here. */
bool building_take_word(parser_type *parser, const char **spelling, int64_t *value);

/* Records an error for a node that could mean two things. Returns false. */
PRINTF_LIKE(3, 4)
bool building_refuse_meanings(parser_type *parser, size_t index, const char *pattern, ...);

/* Adds a sentence to the hints, unless it is there already. */
PRINTF_LIKE(2, 3) void building_hint(parser_type *parser, const char *pattern, ...);

/* The name with this spelling that can be used here. False if there is none. */
bool building_find_name(const parser_type *parser, const char *spelling, size_t *name);

/* The die or deck with this spelling that can be used here, or NULL. */
const named_thing_type *building_find_thing(const parser_type *parser, const char *spelling);

/* True for a word that the rules keep for themselves, such as "end". */
bool building_is_reserved(const char *word);
