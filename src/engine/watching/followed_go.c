#include "boxcars/engine/watching/followed_go.h"

#include "boxcars/engine/watching/shown_rolls.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

/* Lists the rules from `first` up to `end`, and notes the line of the one that is being played. */
static void list_rules(report_type *report, const expression_type *expression, size_t first,
                       size_t end, int depth, size_t played, game_chart_type *game) {
    for (size_t i = first; i < end; i = expression->rules[i].next) {
        const rule_type *rule = &expression->rules[i];
        char *text = arena_keep(&report->memory, text_shown(expression->cut + rule->offset));
        game->line = i == played ? game->lines.count : game->line;
        arena_add_text(&report->memory, &game->lines,
                       report_text(report, "%*s%s", 2 * depth, "", text_trim(text)));
        if (rule_is_loop(rule)) {
            list_rules(report, expression, i + 1, rule->next, depth + 1, played, game);
            arena_add_text(&report->memory, &game->lines,
                           report_text(report, "%*send", 2 * depth, ""));
        }
    }
}

/* Only the dice that the latest line has rolled are on the table. */
static void show_dice(report_type *report, shown_roll_type *shown, const story_type *story,
                      const story_step_type *step, bool is_last) {
    one_roll_type *roll = report_allocate(report, 1, sizeof *roll);
    roll->total = shown->roll->total;
    roll->is_thrown_away = is_last && shown->roll->is_thrown_away;
    for (size_t i = step->first; i < step->end; i++) {
        roll->dice[roll->count++] = story->dice[i];
        roll->status_counts[story->dice[i].status]++;
    }
    shown->roll = roll;
    shown->has_faces = true;
    shown->has_total = shown->has_total && is_last;
    shown->settled = step->settled - step->first;
    shown->waiting = step->end - step->shown;
}

static const char *describe_step(report_type *report, const story_type *story,
                                 const story_step_type *step) {
    if (step->changed >= 0) {
        named_value_type name = step->names[step->changed];
        return report_text(report, "%s = %s", name.spelling, name.value);
    }
    if (step->shown == step->end) {
        return "";
    }
    rolled_die_type counter = story->dice[step->shown - 1];
    return report_text(report, "%s", term_face_text(counter.term, counter.face).text);
}

static const char *describe_ending(report_type *report, const counted_rolls_type *counted,
                                   const one_roll_type *roll) {
    if (roll->is_thrown_away) {
        return "thrown away by \"given\"";
    }
    if (counted->expression.is_for_passes) {
        return report_text(report, "over after %s", number_of(roll->passes, "pass").text);
    }
    return report_text(report, "the result is %s",
                       labels_text(&counted->distribution.labels, roll->total).text);
}

void followed_go_supply(report_type *report, const counted_rolls_type *counted,
                        bool may_replace_chart) {
    following_type at = report->viewing.following;
    const story_type *story = at.is_on ? counted_rolls_story(counted, at.step > 0) : NULL;
    if (story == NULL) {
        return;
    }
    size_t index = (at.step > 0 ? SMALLER(at.step, story->step_count) : story->step_count) - 1;
    const story_step_type *step = &story->steps[index];
    bool is_over = index + 1 == story->step_count && !at.is_in_air;
    shown_roll_type *shown = shown_rolls_add(report, NULL, counted);
    const one_roll_type *whole = shown->roll;
    report->headline = is_over && !counted->expression.is_for_passes
                           ? shown_rolls_describe(report, counted, whole)
                           : describe_step(report, story, step);
    report->recent = "";
    show_dice(report, shown, story, step, is_over);
    if (!may_replace_chart || counted->expression.rule_count == 1) {
        return;
    }
    const char *name = report_text(report, "%s %s", text_capitalised(counted->unit).text,
                                   number_grouped(counted->goes + (at.step > 0)).text);
    chart_type chart = {
        CHART_GAME,
        is_over ? report_text(report, "%s: %s", name, describe_ending(report, counted, whole))
                : name,
        .caption = "The marked line of the rules is the one that is being played.",
        .game = {.story = story,
                 .step = !at.is_in_air ? step
                         : index > 0   ? step - 1
                                       : NULL,
                 .is_step_new = !at.is_in_air,
                 .is_thrown_away = is_over && whole->is_thrown_away}};
    const expression_type *expression = &counted->expression;
    list_rules(report, expression, 0, expression->rule_count, 0, step->rule, &chart.game);
    report->screen.chart_count = 0;
    report_chart(report, ITEM_LIVE, chart);
}
