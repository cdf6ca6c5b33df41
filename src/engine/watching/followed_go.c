#include "boxcars/engine/watching/followed_go.h"

#include "boxcars/charts/game.h"
#include "boxcars/engine/watching/acted_step.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <string.h>

/* Lists the lines as they were written, and notes the one that is being played. One line may have
 * several rules, or none. */
static void list_rules(scene_type *scene, const expression_type *expression, size_t played,
                       game_chart_type *game) {
    const char *end = expression->cut + strlen(expression->source);
    const rule_type *rule = expression->rules;
    int depth = 0;
    for (const char *line = expression->cut; line < end; line += strlen(line) + 1) {
        if (text_is_blank(line)) {
            continue;
        }
        const char *text =
            text_trim(arena_keep(&scene->memory, text_shown(line + strspn(line, " \t"))));
        depth -= text_is_same(text, "end") && depth > 0 ? 1 : 0;
        arena_add_text(&scene->memory, &game->lines,
                       scene_text(scene, "%*s%s", 2 * depth, "", text));
        size_t line_end = (size_t)(line - expression->cut) + strlen(line);
        if (expression->rules[played].offset >= (size_t)(line - expression->cut)) {
            game->line = game->lines.count - 1;
        }
        for (; rule < expression->rules + expression->rule_count && rule->offset < line_end;
             rule++) {
            depth += rule_is_loop(rule) ? 1 : 0;
        }
    }
}

/* Only the dice that the latest line has rolled are on the table. */
static void show_latest_dice(scene_type *scene, shown_roll_type *shown, const story_type *story,
                             const story_step_type *step, bool is_over) {
    one_roll_type *roll = arena_allocate(&scene->memory, 1, sizeof *roll);
    roll->total = shown->roll->total;
    roll->is_thrown_away = is_over && shown->roll->is_thrown_away;
    for (size_t i = step->first; i < step->end; i++) {
        roll->dice[roll->count++] = story->dice[i];
        roll->status_counts[story->dice[i].status]++;
    }
    shown->roll = roll;
    shown->has_faces = true;
    shown->has_total = shown->has_total && is_over;
    shown->settled = step->settled - step->first;
    shown->waiting = step->end - step->shown;
    if (is_over && shown->working != NULL) {
        roll_working_type *working = arena_allocate(&scene->memory, 1, sizeof *working);
        *working = *shown->working;
        working->roll = *roll;
        shown->working = working;
    } else {
        shown->working = NULL;
    }
}

/* NULL if the step has nothing to tell. */
static const char *describe_step(scene_type *scene, const story_type *story,
                                 const story_step_type *step) {
    if (step->changed >= 0) {
        named_value_type name = step->names[step->changed];
        return scene_text(scene, "%s = %s", name.spelling, name.value);
    }
    if (step->shown == step->settled || !term_is_drawn(story->dice[step->shown - 1].term)) {
        return NULL;
    }
    rolled_die_type counter = story->dice[step->shown - 1];
    return scene_text(scene, "%s", term_face_text(counter.term, counter.face).text);
}

static const char *describe_ending(scene_type *scene, const counted_rolls_type *counted,
                                   const one_roll_type *roll) {
    if (roll->is_thrown_away) {
        return "thrown away by \"given\"";
    }
    if (counted->expression.is_for_passes) {
        return scene_text(scene, "over after %s", number_of(roll->passes, "pass").text);
    }
    return scene_text(scene, "the result is %s",
                      labels_text(&counted->distribution.labels, roll->total).text);
}

/* A step of a story, and how far it has got. */
typedef struct {
    const story_type *story;
    const story_step_type *step;
    uint64_t go; /* its number, from 1 */
    bool is_in_air;
    bool is_over; /* the last step has landed */
} place_in_story_type;

static void add_chart(scene_type *scene, const counted_rolls_type *counted, place_in_story_type at,
                      const one_roll_type *whole) {
    const expression_type *expression = &counted->expression;
    game_chart_type *game = arena_allocate(&scene->memory, 1, sizeof *game);
    *game = (game_chart_type){.story = at.story,
                              .step = at.step,
                              .is_step_new = !at.is_in_air,
                              .is_thrown_away = at.is_over && whole->is_thrown_away};
    if (at.is_in_air) { /* what these dice will show is not known yet */
        game->step = at.step > at.story->steps ? at.step - 1 : NULL;
    }
    list_rules(scene, expression, at.step->rule, game);
    chart_type chart = game_chart(game);
    chart.title = scene_text(scene, "%s %s", text_capitalised(counted->unit).text,
                             number_grouped(at.go).text);
    if (at.is_over) {
        chart.title =
            scene_text(scene, "%s: %s", chart.title, describe_ending(scene, counted, whole));
    }
    chart.caption = "The marked line of the rules is the one that is being played.";
    scene->chart = chart;
    scene->has_chart = true;
}

/* False if there is no story to follow. */
static bool find_place(counted_rolls_type *counted, following_type following,
                       place_in_story_type *at) {
    bool is_next = following.step > 0;
    const story_type *story =
        is_next ? counted_rolls_next_story(counted) : counted_rolls_last_story(counted);
    if (story == NULL) {
        return false;
    }
    size_t reached = is_next ? SMALLER(following.step, story->step_count) : story->step_count;
    *at = (place_in_story_type){.story = story,
                                .step = &story->steps[reached - 1],
                                .go = is_next ? counted->goes + 1 : counted->goes,
                                .is_in_air = following.is_in_air,
                                .is_over = reached == story->step_count && !following.is_in_air};
    return true;
}

void followed_go_show(scene_type *scene, counted_rolls_type *counted, following_type following,
                      bool may_add_chart) {
    place_in_story_type at;
    /* The lines of the rules would give away what is behind a door. */
    if (!following.is_on || counted->props == PROPS_DOORS || !find_place(counted, following, &at)) {
        return;
    }
    shown_roll_type *shown = scene_add_roll(scene, NULL, counted);
    const one_roll_type *whole = shown->roll;
    if (at.is_over && shown->working != NULL) {
        scene->headline = scene_describe(shown);
    } else {
        scene->headline = describe_step(scene, at.story, at.step);
    }
    scene->has_recent = at.step->tableau == NULL;
    bool is_last_step = at.step == &at.story->steps[at.story->step_count - 1];
    if (at.step->tableau != NULL) {
        acted_step_show(scene, at.story, at.step, at.is_over ? shown : NULL);
    } else if (is_last_step && shown->working != NULL && shown->working->is_traced) {
        shown->settled = at.step->settled; /* the working needs every die back on the table */
    } else {
        show_latest_dice(scene, shown, at.story, at.step, at.is_over);
    }
    if (may_add_chart && counted->expression.rule_count > 1) {
        add_chart(scene, counted, at, whole);
    }
}
