#include "boxcars/core/rolling/one_roll.h"

#include "boxcars/core/rolling/player.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

enum { MOST_TERMS = EXPRESSION_MOST_CHARACTERS / 2 };

static bool roll_expression(rolling_type *rolling, const expression_type *expression,
                            dice_type *dice) {
    int64_t values[MOST_TERMS];
    values[0] = 0;
    term_roll_start(rolling->roll);
    for (size_t i = 0; i < expression->term_count; i++) {
        rolling->term = &expression->terms[i];
        rolling->dice = dice == NULL ? NULL : &dice[i];
        values[i] = term_roll_dice(rolling);
    }
    return rolling->roll->count < TERM_ROLL_HOPELESS &&
           expression_total(expression, values, &rolling->roll->total);
}

bool one_roll_make(one_roll_type *roll, const expression_type *expression, dice_type *dice,
                   generator_type *generator, face_record_type *record) {
    rolling_type rolling = {.roll = roll, .generator = generator, .record = record};
    return roll_expression(&rolling, expression, dice);
}

void one_roll_replay(one_roll_type *roll, const expression_type *expression,
                     const result_index_type *index, const uint32_t *draws) {
    rolling_type rolling = {.roll = roll, .script = draws};
    if (expression->is_plain) {
        roll_expression(&rolling, expression, NULL);
        return;
    }
    player_type *player = player_make(expression);
    player->rolling = rolling;
    player_play(player, roll, index);
    player_free(player);
}

bool one_roll_find_whole_face(const term_type *term, int64_t face, uint32_t *draw) {
    int64_t parts = 0;
    return !__builtin_mul_overflow(face, LARGER(term->scale, 1), &parts) &&
           term_find_face(term, parts, draw);
}

int one_roll_from_faces(one_roll_type *roll, const expression_type *expression,
                        const result_index_type *index, const int64_t *faces) {
    int count = expression_fixed_dice(expression);
    uint32_t *draws = memory_allocate((size_t)count, sizeof *draws);
    int good = 0;
    while (good < count && one_roll_find_whole_face(expression_term_of_die(expression, good),
                                                    faces[good], &draws[good])) {
        good++;
    }
    if (good == count) {
        one_roll_replay(roll, expression, index, draws);
    }
    free(draws);
    return good;
}

void one_roll_lay_out(one_roll_type *roll, const expression_type *expression) {
    term_roll_start(roll);
    roll->total = 0;
    for (size_t i = 0; i < expression->term_count; i++) {
        const term_type *term = &expression->terms[i];
        for (int die = 0; die < term->count; die++) {
            term_roll_show(roll, term, term->faces[term->face_count - 1].value);
        }
    }
}

void one_roll_show_pair(one_roll_type *roll, const pair_of_dice_type *pair) {
    roll->dice[0].face = pair->faces[0];
    roll->dice[1].face = pair->faces[1];
    roll->total = pair_of_dice_total(pair);
}
