/* George's dice and Sally's, as a screen shows them. */
#include "boxcars/experiments/match/match.h"
#include "boxcars/support/number.h"

static void show_player(run_type *run, scene_type *scene, const char *name,
                        const pair_of_dice_type *pair, bool is_rolled) {
    one_roll_type *roll = arena_allocate(&scene->memory, 1, sizeof *roll);
    *roll = run->counted.last;
    if (is_rolled) {
        one_roll_show_pair(roll, pair);
    }
    shown_roll_type *shown = scene_add_roll(scene, name, &run->counted);
    shown->roll = roll;
    shown->working = NULL;
    shown->has_faces = shown->has_total = is_rolled;
}

void match_show(run_type *run, scene_type *scene) {
    /* Dice in the air show the next roll. It is made on a copy, so that the run loses no roll. */
    match_type match = *(const match_type *)run->state;
    bool is_thrown = scene->viewing.moment == MOMENT_THROWN;
    if (is_thrown) {
        match.george.dice = match.sally.dice = &match.dice;
        dice_seek(&match.dice, 1, &match.generator, run->rolls);
        pair_of_dice_roll(&match.george, &match.generator);
        pair_of_dice_roll(&match.sally, &match.generator);
    }
    bool is_rolled = is_thrown || run->rolls > 0;
    show_player(run, scene, "George", &match.george, is_rolled);
    show_player(run, scene, "Sally", &match.sally, is_rolled);
    uint64_t repeat = (LARGER(run->rolls, 1) - 1) / match.parameters.rolls;
    scene->status[0] = scene_text(
        scene, "%s", number_of(counter_value(&match.same[SAME_TOTAL][repeat]), "same total").text);
    scene->status[1] = scene_text(
        scene, "in %s", number_of(run->rolls - repeat * match.parameters.rolls, "roll").text);
    if (is_rolled) {
        same_kind kind = match_closest(&match.george, &match.sally);
        scene->headline =
            kind == SAME_KINDS ? "No match" : scene_text(scene, "%s!", match_labels[kind]);
    }
}
