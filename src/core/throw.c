#include "boxcars/core/throw.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>

/* A hundred times the longest average that notation allows: a fair generator never gets here. */
static const size_t HOPELESS_DRAWS = (size_t)100 * EXPRESSION_MOST_DRAWS;

enum { FEW_DICE = 16, MOST_TERMS = EXPRESSION_MOST_CHARACTERS / 2 };

typedef struct {
    throw_type *throw;
    const term_type *term;
    dice_type *dice;
    generator_type *generator;
    const uint32_t *script; /* if not NULL, draws come from here */
} hand_type;

/* A die with its rerolls and explosions: its value, and where its dice lie on the table. */
typedef struct {
    int64_t value;
    size_t first;
    size_t end;
} chain_type;

static void mark_last(throw_type *throw, mark_kind mark) {
    throw->marked[mark]++;
    if (throw->count <= THROW_MOST_SHOWN) {
        throw->dice[throw->count - 1].mark = mark;
    }
}

static void mark_chain(throw_type *throw, chain_type chain, mark_kind mark) {
    throw->marked[mark]++;
    for (size_t i = chain.first; i < chain.end && i < THROW_MOST_SHOWN; i++) {
        if (throw->dice[i].mark != MARK_REROLLED) {
            throw->dice[i].mark = mark;
        }
    }
}

static void put_down(throw_type *throw, const term_type *term, int64_t face) {
    if (throw->count < THROW_MOST_SHOWN) {
        throw->dice[throw->count] = (fallen_die_type){term, face, MARK_NONE};
    }
    throw->count++;
}

/* Rolls a die that obeys the term's first `rerolls` rerolls. */
static int64_t roll_face(hand_type *hand, int rerolls) {
    if (rerolls == 0) {
        uint32_t draw = hand->script ? *hand->script++ : dice_draw(hand->dice, hand->generator);
        int64_t face = term_face(hand->term, draw);
        put_down(hand->throw, hand->term, face);
        return face;
    }
    reroll_type reroll = hand->term->rerolls[rerolls - 1];
    int64_t face = roll_face(hand, rerolls - 1);
    while (condition_holds(reroll.condition, face) && hand->throw->count < HOPELESS_DRAWS) {
        mark_last(hand->throw, MARK_REROLLED);
        face = roll_face(hand, rerolls - 1);
        if (reroll.is_once) {
            break;
        }
    }
    return face;
}

static chain_type roll_chain(hand_type *hand) {
    const term_type *term = hand->term;
    chain_type chain = {.first = hand->throw->count};
    for (int extra = 0;; extra++) {
        int64_t face = roll_face(hand, term->reroll_count);
        int64_t value = term->explosion == EXPLOSION_SEPARATE ? term_score(term, face) : face;
        chain.value += value;
        if (term->explosion == EXPLOSION_SEPARATE && term->is_counted && value == 1) {
            mark_last(hand->throw, MARK_COUNTED);
        }
        if (term->explosion == EXPLOSION_NONE || extra == term->depth ||
            !condition_holds(term->explodes_on, face)) {
            break;
        }
        mark_last(hand->throw, MARK_EXPLODED);
    }
    chain.end = hand->throw->count;
    return chain;
}

static int compare_chains(const void *a, const void *b) {
    const chain_type *first = a;
    const chain_type *second = b;
    if (first->value != second->value) {
        return first->value < second->value ? -1 : 1;
    }
    return first->first < second->first ? -1 : 1;
}

static void sort_chains(chain_type *chains, int count) {
    if (count > FEW_DICE) {
        qsort(chains, (size_t)count, sizeof *chains, compare_chains);
        return;
    }
    for (int i = 1; i < count; i++) {
        chain_type chain = chains[i];
        int place = i;
        for (; place > 0 && chains[place - 1].value > chain.value; place--) {
            chains[place] = chains[place - 1];
        }
        chains[place] = chain;
    }
}

static int64_t roll_term(hand_type *hand) {
    const term_type *term = hand->term;
    int count = term->count;
    chain_type chains[EXPRESSION_MOST_DICE];
    for (int i = 0; i < count; i++) {
        chains[i] = roll_chain(hand);
    }
    if (term_kept(term) < count) {
        sort_chains(chains, count);
    }
    int64_t sum = 0;
    for (int rank = 0; rank < count; rank++) {
        if (rank < term->drop_lowest || rank >= count - term->drop_highest) {
            mark_chain(hand->throw, chains[rank], MARK_DROPPED);
        } else if (!term->is_counted || term->explosion == EXPLOSION_SEPARATE) {
            sum += chains[rank].value;
        } else if (condition_holds(term->counts, chains[rank].value)) {
            mark_chain(hand->throw, chains[rank], MARK_COUNTED);
            sum++;
        }
    }
    return sum;
}

static void clear_table(throw_type *throw) {
    throw->count = 0;
    for (int mark = 0; mark < MARK_KINDS; mark++) {
        throw->marked[mark] = 0;
    }
}

static bool roll_expression(hand_type *hand, const expression_type *expression, dice_type *dice) {
    int64_t values[MOST_TERMS];
    values[0] = 0;
    clear_table(hand->throw);
    for (size_t i = 0; i < expression->term_count; i++) {
        hand->term = &expression->terms[i];
        hand->dice = dice == NULL ? NULL : &dice[i];
        values[i] = roll_term(hand);
    }
    return hand->throw->count < HOPELESS_DRAWS &&
           expression_total(expression, values, &hand->throw->total);
}

bool throw_roll(throw_type *throw, const expression_type *expression, dice_type *dice,
                generator_type *generator) {
    return roll_expression(&(hand_type){.throw = throw, .generator = generator}, expression, dice);
}

void throw_replay(throw_type *throw, const expression_type *expression, const uint32_t *draws) {
    roll_expression(&(hand_type){.throw = throw, .script = draws}, expression, NULL);
}

int throw_from_faces(throw_type *throw, const expression_type *expression, const int64_t *faces) {
    int count = expression_fixed_dice(expression);
    uint32_t *draws = memory_allocate((size_t)count, sizeof *draws);
    int good = 0;
    while (good < count &&
           term_find_face(expression_term_of_die(expression, good), faces[good], &draws[good])) {
        good++;
    }
    if (good == count) {
        throw_replay(throw, expression, draws);
    }
    free(draws);
    return good;
}

void throw_lay_out(throw_type *throw, const expression_type *expression) {
    clear_table(throw);
    throw->total = 0;
    for (size_t i = 0; i < expression->term_count; i++) {
        const term_type *term = &expression->terms[i];
        for (int die = 0; die < term->count; die++) {
            put_down(throw, term, term->faces[term->face_count - 1].value);
        }
    }
}
