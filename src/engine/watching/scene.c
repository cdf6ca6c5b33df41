#include "boxcars/engine/watching/scene.h"

#include "boxcars/support/memory.h"

enum { LONGEST_SUM = 19 };

void scene_free(scene_type *scene) {
    arena_free(&scene->memory);
}

const char *scene_text(scene_type *scene, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    return arena_keep(&scene->memory, text);
}

const char *scene_describe(const shown_roll_type *shown) {
    const char *sum = shown->working->lines.forms[WORKING_FULL].text;
    /* A long sum would push its own total off a narrow screen. */
    bool shows_sum = shown->total_width > 0 && text_width(sum) <= LONGEST_SUM;
    return shows_sum ? sum : shown->working->name.text;
}

/* The longest number is at one end or the other. */
static int widest_total(const distribution_type *distribution) {
    const labels_type *labels = &distribution->labels;
    return LARGER(
        text_width(labels_text(labels, distribution->totals[0]).text),
        text_width(labels_text(labels, distribution->totals[distribution->length - 1]).text));
}

static void keep_room_for_result(shown_roll_type *shown, counted_rolls_type *counted) {
    if (counted_rolls_is_one_die(counted) || counted->expression.is_for_passes) {
        return;
    }
    if (working_only_adds(&counted->expression)) {
        shown->total_width = widest_total(&counted->distribution);
    }
    shown->widest = counted_rolls_widest_working(counted);
}

/* Of secret dice, nothing is on show but the result. */
static shown_roll_type *add_secret(scene_type *scene, const char *label,
                                   const counted_rolls_type *stand_in) {
    counted_rolls_type *secret = stand_in->secret.dice;
    const one_roll_type *thrown =
        scene->viewing.moment == MOMENT_THROWN ? counted_rolls_next(secret) : NULL;
    const one_roll_type *real = thrown != NULL ? thrown : &secret->last;
    bool is_rolled = thrown != NULL || secret->recent_count > 0 || real->is_thrown_away;
    one_roll_type *roll = arena_copy_items(&scene->memory, &stand_in->last, 1, 0, sizeof *roll);
    roll->total = real->total;
    roll->is_thrown_away = real->is_thrown_away;
    if (scene->roll_count == 0) {
        scene->doing = naming_trial(&secret->expression).doing;
        scene->things = stand_in->words;
    }
    shown_roll_type *shown = &scene->rolls[scene->roll_count++];
    *shown = (shown_roll_type){.label = label,
                               .roll = roll,
                               .labels = &secret->distribution.labels,
                               .has_faces = is_rolled,
                               .has_total = is_rolled && !roll->is_thrown_away &&
                                            !secret->expression.is_for_passes};
    return shown;
}

shown_roll_type *scene_add_roll(scene_type *scene, const char *label, counted_rolls_type *counted) {
    if (counted_rolls_is_stand_in(counted)) {
        return add_secret(scene, label, counted);
    }
    const one_roll_type *thrown =
        scene->viewing.moment == MOMENT_THROWN ? counted_rolls_next(counted) : NULL;
    const one_roll_type *roll = thrown != NULL ? thrown : &counted->last;
    bool has_faces = thrown != NULL || counted->recent_count > 0 || roll->is_thrown_away;
    if (scene->roll_count == 0) {
        scene->doing = naming_trial(&counted->expression).doing;
        scene->things = expression_noun(&counted->expression);
    }
    shown_roll_type *shown = &scene->rolls[scene->roll_count++];
    *shown = (shown_roll_type){.label = label,
                               .roll = roll,
                               .labels = &counted->distribution.labels,
                               .has_faces = has_faces,
                               .has_total = has_faces && !roll->is_thrown_away};
    keep_room_for_result(shown, counted);
    if (roll->count == 0) {
        one_roll_type *blank = arena_allocate(&scene->memory, 1, sizeof *blank);
        one_roll_lay_out(blank, &counted->expression);
        blank->total = roll->total;
        blank->is_thrown_away = roll->is_thrown_away;
        shown->roll = blank;
        shown->has_faces = false;
    }
    if (has_faces && !counted->expression.is_for_passes) {
        roll_working_type *working = arena_allocate(&scene->memory, 1, sizeof *working);
        working_find(working, &counted->expression, shown->labels, roll);
        if (roll->count == 0) {
            working->roll = *shown->roll;
        }
        shown->working = working;
    }
    return shown;
}

static void list_recent(scene_type *scene, const counted_rolls_type *counted) {
    scene->has_recent = true;
    /* The newest total is left out while the dice themselves still show it. */
    bool is_newest_shown = scene->viewing.moment != MOMENT_THROWN && !counted->last.is_thrown_away;
    size_t end = counted->expression.is_for_passes ? 0 : counted->recent_count;
    for (size_t i = is_newest_shown ? 1 : 0; i < end; i++) {
        arena_add_text(&scene->memory, &scene->recent,
                       labels_text(&counted->distribution.labels, counted->recent[i]).text);
    }
}

void scene_add_usual(scene_type *scene, counted_rolls_type *counted) {
    const shown_roll_type *shown = scene_add_roll(scene, NULL, counted);
    if (scene->headline == NULL && shown->working != NULL) {
        scene->headline = scene_describe(shown);
    }
    list_recent(scene, counted);
}
