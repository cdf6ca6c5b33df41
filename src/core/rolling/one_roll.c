#include "boxcars/core/rolling/one_roll.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

/* A hundred times the longest average that notation allows: a fair generator never gets here. */
static const size_t HOPELESS_DRAWS = (size_t)100 * EXPRESSION_MOST_DRAWS;

enum { FEW_DICE = 16, MOST_TERMS = EXPRESSION_MOST_CHARACTERS / 2 };

typedef struct {
    one_roll_type *roll;
    const term_type *term;
    dice_type *dice;
    generator_type *generator;
    const uint32_t *script; /* if not NULL, draws come from here */
} rolling_type;

/* A die with its rerolls and explosions: its value, and where its dice lie on the table. */
typedef struct {
    int64_t value;
    size_t first;
    size_t end;
} chain_type;

static void mark_last(one_roll_type *roll, die_status_kind status) {
    roll->status_counts[status]++;
    if (roll->count <= ONE_ROLL_MOST_SHOWN) {
        roll->dice[roll->count - 1].status = status;
    }
}

static void mark_chain(one_roll_type *roll, chain_type chain, die_status_kind status) {
    roll->status_counts[status]++;
    for (size_t i = chain.first; i < chain.end && i < ONE_ROLL_MOST_SHOWN; i++) {
        if (roll->dice[i].status != DIE_REROLLED) {
            roll->dice[i].status = status;
        }
    }
}

static void add_die(one_roll_type *roll, const term_type *term, int64_t face) {
    if (roll->count < ONE_ROLL_MOST_SHOWN) {
        roll->dice[roll->count] = (rolled_die_type){term, face, DIE_PLAIN};
    }
    roll->count++;
}

/* Rolls a die that obeys the term's first `rerolls` rerolls. */
static int64_t roll_face(rolling_type *rolling, int rerolls) {
    if (rerolls == 0) {
        uint32_t draw =
            rolling->script ? *rolling->script++ : dice_draw(rolling->dice, rolling->generator);
        int64_t face = term_face(rolling->term, draw);
        add_die(rolling->roll, rolling->term, face);
        return face;
    }
    reroll_type reroll = rolling->term->rerolls[rerolls - 1];
    int64_t face = roll_face(rolling, rerolls - 1);
    while (condition_holds(reroll.condition, face) && rolling->roll->count < HOPELESS_DRAWS) {
        mark_last(rolling->roll, DIE_REROLLED);
        face = roll_face(rolling, rerolls - 1);
        if (reroll.is_once) {
            break;
        }
    }
    return face;
}

static chain_type roll_chain(rolling_type *rolling) {
    const term_type *term = rolling->term;
    chain_type chain = {.first = rolling->roll->count};
    for (int extra = 0;; extra++) {
        int64_t face = roll_face(rolling, term->reroll_count);
        int64_t value = term->explosion == EXPLOSION_SEPARATE ? term_score(term, face) : face;
        chain.value += value;
        if (term->explosion == EXPLOSION_SEPARATE && term->is_counted && value == 1) {
            mark_last(rolling->roll, DIE_COUNTED);
        }
        if (term->explosion == EXPLOSION_NONE || extra == term->depth ||
            !condition_holds(term->explodes_on, face)) {
            break;
        }
        mark_last(rolling->roll, DIE_EXPLODED);
    }
    chain.end = rolling->roll->count;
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

static int64_t roll_term(rolling_type *rolling) {
    const term_type *term = rolling->term;
    int count = term->count;
    chain_type chains[EXPRESSION_MOST_DICE];
    for (int i = 0; i < count; i++) {
        chains[i] = roll_chain(rolling);
    }
    if (term_kept(term) < count) {
        sort_chains(chains, count);
    }
    int64_t sum = 0;
    for (int rank = 0; rank < count; rank++) {
        if (rank < term->drop_lowest || rank >= count - term->drop_highest) {
            mark_chain(rolling->roll, chains[rank], DIE_DROPPED);
        } else if (!term->is_counted || term->explosion == EXPLOSION_SEPARATE) {
            sum += chains[rank].value;
        } else if (condition_holds(term->counts, chains[rank].value)) {
            mark_chain(rolling->roll, chains[rank], DIE_COUNTED);
            sum++;
        }
    }
    return sum;
}

static void start_roll(one_roll_type *roll) {
    roll->count = 0;
    memset(roll->status_counts, 0, sizeof roll->status_counts);
}

static bool roll_expression(rolling_type *rolling, const expression_type *expression,
                            dice_type *dice) {
    int64_t values[MOST_TERMS];
    values[0] = 0;
    start_roll(rolling->roll);
    for (size_t i = 0; i < expression->term_count; i++) {
        rolling->term = &expression->terms[i];
        rolling->dice = dice == NULL ? NULL : &dice[i];
        values[i] = roll_term(rolling);
    }
    return rolling->roll->count < HOPELESS_DRAWS &&
           expression_total(expression, values, &rolling->roll->total);
}

bool one_roll_make(one_roll_type *roll, const expression_type *expression, dice_type *dice,
                   generator_type *generator) {
    return roll_expression(&(rolling_type){.roll = roll, .generator = generator}, expression, dice);
}

void one_roll_replay(one_roll_type *roll, const expression_type *expression,
                     const uint32_t *draws) {
    roll_expression(&(rolling_type){.roll = roll, .script = draws}, expression, NULL);
}

int one_roll_from_faces(one_roll_type *roll, const expression_type *expression,
                        const int64_t *faces) {
    int count = expression_fixed_dice(expression);
    uint32_t *draws = memory_allocate((size_t)count, sizeof *draws);
    int good = 0;
    while (good < count &&
           term_find_face(expression_term_of_die(expression, good), faces[good], &draws[good])) {
        good++;
    }
    if (good == count) {
        one_roll_replay(roll, expression, draws);
    }
    free(draws);
    return good;
}

void one_roll_lay_out(one_roll_type *roll, const expression_type *expression) {
    start_roll(roll);
    roll->total = 0;
    for (size_t i = 0; i < expression->term_count; i++) {
        const term_type *term = &expression->terms[i];
        for (int die = 0; die < term->count; die++) {
            add_die(roll, term, term->faces[term->face_count - 1].value);
        }
    }
}

void one_roll_show_pair(one_roll_type *roll, const pair_of_dice_type *pair) {
    roll->dice[0].face = pair->faces[0];
    roll->dice[1].face = pair->faces[1];
    roll->total = pair_of_dice_total(pair);
}
