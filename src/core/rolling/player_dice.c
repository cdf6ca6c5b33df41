#include "boxcars/core/rolling/player_dice.h"

#include "boxcars/core/notation/shelf.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

/* The rules hold decimals as fractions, and a term holds them as whole parts. */
static int64_t as_fraction(player_type *player, const node_type *node, const term_type *term,
                           int64_t parts) {
    int64_t value = 0;
    if (!term_value(term, parts, &value)) {
        player_note_mishap(player, (mishap_type){.node = node});
    }
    return value;
}

/* The dice on the table outlive any copy of the term that was made to roll them. */
static void relabel(rolling_type *rolling, size_t first_die, const term_type *term) {
    rolling->term = term;
    for (size_t i = first_die; i < SMALLER(rolling->roll->count, ONE_ROLL_MOST_SHOWN); i++) {
        rolling->roll->dice[i].term = term;
    }
}

static int64_t roll_term(player_type *player, const node_type *node, const term_type *term,
                         int count, members_type *pool) {
    term_type counted;
    rolling_type *rolling = &player->rolling;
    rolling->term = term;
    if (node->kind == NODE_DICE && node->operand_count > 0) {
        counted = term_with_count(term, count);
        rolling->term = &counted;
    }
    size_t first_die = rolling->roll->count;
    size_t first_member = pool != NULL ? pool->count : 0;
    rolling->dice = player->dice != NULL ? &player->dice[node->term] : NULL;
    rolling->members = pool;
    if (node->kind == NODE_DRAW && (uint32_t)count > term->total_weight) {
        player_note_mishap(player, (mishap_type){.node = node});
    }
    int64_t total = node->kind == NODE_DRAW
                        ? term_roll_draw(rolling, (int)SMALLER((uint32_t)count, term->total_weight))
                        : term_roll_dice(rolling);
    relabel(rolling, first_die, term);
    if (term->scale == 0) {
        return total;
    }
    for (size_t i = first_member; pool != NULL && i < pool->count; i++) {
        pool->values[i] = as_fraction(player, node, term, pool->values[i]);
    }
    return as_fraction(player, node, term, total);
}

/* Dice of another size cannot use what is left of the last word. */
static void fit_dice(player_type *player, size_t term, uint32_t sides) {
    if (player->dice != NULL && player->dice[term].sides != sides) {
        player->dice[term] = dice_make(sides);
    }
}

int64_t player_dice_roll(player_type *player, const node_type *node, int count,
                         members_type *pool) {
    return roll_term(player, node, &player->expression->terms[node->term], count, pool);
}

int64_t player_dice_roll_recipe(player_type *player, const node_type *node, int count,
                                const blank_value_type *fillings, members_type *pool) {
    const expression_type *expression = player->expression;
    const term_type *written = &expression->terms[node->term];
    term_type settled;
    int64_t total = 0;
    one_roll_type *roll = player->rolling.roll;
    bool is_settled = recipe_settle(expression, node, fillings, &settled) == NULL;
    if (!is_settled || (settled.face_count == 0 && count > 0)) {
        player_note_mishap(player, (mishap_type){.node = node});
    } else if (settled.face_count > 0) {
        size_t first_die = roll->count;
        /* A pack can be left in endless ways. A card is drawn the same whatever is left, so only
         * a go that is played from a script, as a tree is, keeps that. */
        bool is_wanted = written->thing != THING_CARD || player->dice == NULL;
        bool is_on_show = is_wanted && player->shows_dice && first_die < ONE_ROLL_MOST_SHOWN;
        const term_type *lasting = is_on_show ? shelf_keep(expression->shelf, &settled) : written;
        fit_dice(player, node->term, settled.total_weight);
        total = roll_term(player, node, &settled, count, pool);
        relabel(&player->rolling, first_die, lasting);
    }
    free(settled.faces);
    return total;
}
