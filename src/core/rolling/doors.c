#include "boxcars/core/rolling/doors.h"

#include "boxcars/core/rolling/outcomes.h"
#include "boxcars/core/rolling/retrace.h"

#include <string.h>

/* A step is too short to read a sentence in, so each stage has two. */
enum { STEPS_IN_A_STAGE = DOORS_STEPS / (DOORS_REVEALED + 1) };

doors_stage_kind doors_stage_at(size_t step) {
    return (doors_stage_kind)((step - 1) / STEPS_IN_A_STAGE);
}

int doors_other(doors_type doors) {
    return 1 + 2 + 3 - doors.pick - doors.opened;
}

/* 0 unless just one line sets the name, and it has set it to the number of a door. */
static int door_called(const char *spelling, const expression_type *expression,
                       const retraced_type *retraced) {
    const trace_type *door = NULL;
    int lines = 0;
    for (size_t i = 0; i < expression->name_count; i++) {
        const name_type *name = &expression->names[i];
        if (text_is_same(name->spelling, spelling)) {
            lines += name->let_count;
            door = name->shape.kind == RESULT_NUMBER ? retraced->names[i] : NULL;
        }
    }
    bool is_door = lines == 1 && door != NULL && door->value >= 1 && door->value <= DOORS_COUNT;
    return is_door ? (int)door->value : 0;
}

bool doors_find(doors_type *doors, const expression_type *expression, const one_roll_type *roll) {
    arena_type memory = {0};
    retraced_type retraced;
    *doors = (doors_type){0};
    if (retrace_roll(&retraced, expression, roll, &memory)) {
        doors->prize = door_called("prize", expression, &retraced);
        doors->pick = door_called("pick", expression, &retraced);
        doors->opened = door_called("opened", expression, &retraced);
    }
    arena_free(&memory);
    return doors->prize > 0 && doors->pick > 0 && doors->opened > 0 &&
           doors->opened != doors->prize && doors->opened != doors->pick;
}

static bool has_doors(const expression_type *expression, const way_type *way) {
    one_roll_type roll = {.count = (size_t)way->count};
    memcpy(roll.dice, way->dice, sizeof way->dice);
    doors_type doors;
    return doors_find(&doors, expression, &roll);
}

bool doors_fit(const expression_type *expression, const distribution_type *distribution) {
    /* Doors could not show why a go was thrown away. */
    if (expression->props != PROPS_DOORS || expression->has_given) {
        return false;
    }
    outcomes_type outcomes = outcomes_list(expression, distribution);
    bool do_fit = outcomes.listed == OUTCOMES_LISTED;
    for (size_t i = 0; i < outcomes.count && do_fit; i++) {
        do_fit = has_doors(expression, &outcomes.ways[i]);
    }
    outcomes_free(&outcomes);
    return do_fit;
}
