#include "boxcars/core/rolling/player.h"

#include "boxcars/core/rolling/player_pools.h"
#include "boxcars/core/rolling/player_values.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/specialised.h"

#include <assert.h>
#include <stdlib.h>

typedef enum { GO_CONTINUES, GO_HAS_RESULT, GO_THROWN_AWAY } go_kind;

/* A rule, with all that it refers to at hand. */
typedef struct line_type {
    rule_kind kind;
    bool has_test;
    bool is_plain_let; /* a `let` with no test, of a name whose total is all that matters */
    method_type test;
    const rule_type *rule;
    held_type *held;
    method_type value;
    const struct line_type *next;
} line_type;

static void play_let(player_type *player, const line_type *line) {
    held_type *held = line->held;
    if (!held->keeps_members) {
        held->total = player_follow(player, &line->value);
        return;
    }
    /* The old members may be needed until the new ones are all there. */
    held->total = player_pools_members(player, line->rule->value);
    members_type old = held->members;
    held->members = player->pool;
    player->pool = old;
    player->pool.count = 0;
}

/* The playing is compiled twice, so that a go which nobody watches pays nothing for it. */
static go_kind play_loop(player_type *player, const line_type *loop, size_t *passes);
static go_kind play_watched_loop(player_type *player, const line_type *loop, size_t *passes);

SPECIALISED void tell(player_type *player, const line_type *line, bool has_acted, bool is_watched) {
    if (is_watched) {
        player->line_watcher->hear_line(player->line_watcher->listener, line->rule, has_acted);
    }
}

/* A result that is a list is left in the pool, and any other in the roll's total. The passes of
 * loops that lie directly among these lines are added to `passes`. */
SPECIALISED go_kind play_lines(player_type *player, const line_type *first, const line_type *end,
                               size_t *passes, bool is_watched) {
    for (const line_type *line = first; line < end; line++) {
        if (line->is_plain_let) {
            line->held->total = player_roll(player, &line->value);
        } else if (line->kind >= RULE_REPEAT_TIMES) {
            go_kind go = is_watched ? play_watched_loop(player, line, passes)
                                    : play_loop(player, line, passes);
            if (go != GO_CONTINUES) {
                return go;
            }
            line = line->next - 1;
            continue;
        } else if (line->has_test && !player_test(player, &line->test)) {
            tell(player, line, false, is_watched);
            if (line->kind == RULE_GIVEN) {
                return GO_THROWN_AWAY;
            }
            continue;
        } else if (line->kind == RULE_LET) {
            play_let(player, line);
        } else if (line->kind == RULE_RESULT) {
            player->rolling.roll->total = expression_gives_list(player->expression)
                                              ? player_pools_members(player, line->rule->value)
                                              : player_follow(player, &line->value);
            tell(player, line, true, is_watched);
            return GO_HAS_RESULT;
        }
        tell(player, line, true, is_watched);
    }
    return GO_CONTINUES;
}

SPECIALISED go_kind play_passes(player_type *player, const line_type *loop, size_t *passes,
                                bool is_watched) {
    size_t left = SIZE_MAX;
    if (loop->kind == RULE_REPEAT_TIMES) {
        left = (size_t)player_count(player, loop->rule->value, EXPRESSION_MOST_PASSES);
    }
    size_t inner_passes = 0;
    for (; left > 0 && !player_is_hopeless(player); left--) {
        if (loop->has_test && player_test(player, &loop->test)) {
            break;
        }
        *passes += 1;
        tell(player, loop, false, is_watched);
        go_kind go = play_lines(player, loop + 1, loop->next, &inner_passes, is_watched);
        if (go != GO_CONTINUES) {
            return go;
        }
    }
    tell(player, loop, true, is_watched);
    return GO_CONTINUES;
}

static go_kind play_loop(player_type *player, const line_type *loop, size_t *passes) {
    return play_passes(player, loop, passes, false);
}

static go_kind play_watched_loop(player_type *player, const line_type *loop, size_t *passes) {
    return play_passes(player, loop, passes, true);
}

/* Turns the go's result into the total that stands for it. False if there is none. */
static bool find_total(player_type *player, const result_index_type *index, int64_t *total) {
    if (expression_gives_list(player->expression)) {
        if (player->expression->result.kind == RESULT_WORD) { /* a pair keeps its order */
            members_sort(&player->pool);
        }
        return result_index_find(index, player->pool.values, player->pool.count, total);
    }
    if (player->expression->result.kind != RESULT_WORD) {
        return result_index_find(index, total, 1, total);
    }
    int64_t *known = &player->word_totals[*total - TERM_FIRST_WORD];
    bool is_found = *known != 0 || result_index_find(index, total, 1, known);
    *total = *known;
    return is_found;
}

bool player_play(player_type *player, one_roll_type *roll, const result_index_type *index) {
    const expression_type *expression = player->expression;
    player->rolling.roll = roll;
    player->pool.count = 0;
    term_roll_start(roll);
    const line_type *end = player->lines + expression->rule_count;
    go_kind go = player->line_watcher != NULL
                     ? play_lines(player, player->lines, end, &roll->passes, true)
                     : play_lines(player, player->lines, end, &roll->passes, false);
    roll->is_thrown_away = go == GO_THROWN_AWAY;
    if (player_is_hopeless(player) || roll->is_thrown_away || expression->is_for_passes) {
        roll->total = 0;
        return !player_is_hopeless(player);
    }
    bool is_possible = find_total(player, index, &roll->total);
    assert(is_possible && "the dice gave a result that the exact odds rule out");
    return is_possible;
}

static void keep_members_of(player_type *player, size_t index) {
    const node_type *node = &player->expression->nodes[index];
    if (node->kind == NODE_NAME) {
        player->names[node->name].keeps_members = true;
    } else if (node->kind == NODE_IF) {
        keep_members_of(player, node->operands[1]);
        keep_members_of(player, node->operands[2]);
    }
}

static line_type *make_lines(const player_type *player) {
    const expression_type *expression = player->expression;
    line_type *lines = memory_allocate(expression->rule_count, sizeof *lines);
    for (size_t i = 0; i < expression->rule_count; i++) {
        const rule_type *rule = &expression->rules[i];
        lines[i] = (line_type){rule->kind, rule->test != NO_NODE, .rule = rule,
                               .held = rule->kind == RULE_LET ? &player->names[rule->name] : NULL,
                               .next = &lines[rule->next]};
        lines[i].is_plain_let =
            rule->kind == RULE_LET && !lines[i].has_test && !lines[i].held->keeps_members;
        if (rule->value != NO_NODE) {
            lines[i].value = player->methods[rule->value];
        }
        if (lines[i].has_test) {
            lines[i].test = player->methods[rule->test];
        }
    }
    return lines;
}

player_type *player_make(const expression_type *expression) {
    player_type *player = memory_allocate_apart(1, sizeof *player);
    *player = (player_type){
        expression, memory_allocate_apart(expression->name_count, sizeof(held_type)),
        memory_allocate(expression->words.count, sizeof(int64_t)), .shows_dice = true};
    player->methods = player_choose_methods(player);
    members_add(&player->pool, 0, ONE_ROLL_MOST_SHOWN);
    for (size_t i = 0; i < expression->node_count; i++) {
        const node_type *node = &expression->nodes[i];
        for (size_t k = 0; k < node->operand_count; k++) {
            if (expression_takes_members(expression, node, k)) {
                keep_members_of(player, node->operands[k]);
            }
        }
    }
    for (size_t i = 0; i < expression->rule_count; i++) {
        if (expression->rules[i].value != NO_NODE) {
            keep_members_of(player, expression->rules[i].value);
        }
    }
    for (size_t i = 0; i < expression->name_count; i++) {
        members_add(&player->names[i].members, 0, 1); /* so that no array is ever NULL */
    }
    player->lines = make_lines(player);
    return player;
}

void player_watch_lines(player_type *player, const watcher_type *watcher) {
    player->line_watcher = watcher;
}

void player_watch(player_type *player, const watcher_type *watcher) {
    player_watch_lines(player, watcher);
    player->watcher = watcher;
    for (size_t i = 0; i < player->expression->name_count; i++) {
        player->names[i].keeps_members = true;
    }
    free(player->lines);
    player->lines = make_lines(player);
}

void player_free(player_type *player) {
    if (player == NULL) {
        return;
    }
    for (size_t i = 0; i < player->expression->name_count; i++) {
        free(player->names[i].members.values);
    }
    free(player->names);
    free(player->word_totals);
    free(player->methods);
    free(player->lines);
    free(player->pool.values);
    free(player);
}
