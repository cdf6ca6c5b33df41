#include "boxcars/engine/watching/scene.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_DICE_ADDED = 6, LONGEST_SUM = 19, WIDEST_WORD = 8 };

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

/* True if the notation does nothing with its dice but add them up. */
static bool only_adds(const expression_type *expression) {
    for (size_t i = 0; i < expression->node_count; i++) {
        const node_type *node = &expression->nodes[i];
        bool is_plain_dice = node->kind == NODE_DICE && !expression->terms[node->term].is_counted;
        if (!is_plain_dice && node->operation != operations_find("+")) {
            return false;
        }
    }
    return true;
}

/* "3 + 4 = 7". NULL unless a few faces add up to the total. */
static const char *describe_sum(scene_type *scene, const one_roll_type *roll) {
    if (roll->count > MOST_DICE_ADDED) {
        return NULL;
    }
    text_type text = {0};
    uint64_t sum = 0; /* unsigned, so that huge faces may wrap round safely */
    size_t added = 0;
    for (size_t i = 0; i < roll->count; i++) {
        int64_t face = roll->dice[i].face;
        if (roll->dice[i].status == DIE_DROPPED || roll->dice[i].status == DIE_REROLLED) {
            continue;
        }
        if (added == 0) {
            text_add(&text, "%" PRId64, face);
        } else if (face < 0) {
            text_add(&text, " - %" PRId64, -face);
        } else {
            text_add(&text, " + %" PRId64, face);
        }
        sum += (uint64_t)face;
        added++;
    }
    text_add(&text, " = %" PRId64, roll->total);
    const char *working = arena_keep(&scene->memory, text_take(&text));
    return added > 1 && sum == (uint64_t)roll->total ? working : NULL;
}

const char *scene_describe(scene_type *scene, const counted_rolls_type *counted,
                           const one_roll_type *roll) {
    const labels_type *labels = &counted->distribution.labels;
    if (roll->is_thrown_away) {
        return "Thrown away";
    }
    if (labels->kind != RESULT_NUMBER) {
        return scene_text(scene, "%s%s", labels->kind == RESULT_AVERAGE ? "Average " : "",
                          labels_within(labels, roll->total, LONGEST_SUM).text);
    }
    const char *sum = only_adds(&counted->expression) ? describe_sum(scene, roll) : NULL;
    /* A long sum would push its own total off a narrow screen. */
    if (sum == NULL || strlen(sum) > LONGEST_SUM) {
        return scene_text(scene, "Total %" PRId64, roll->total);
    }
    return sum;
}

static int width_of_total(const distribution_type *distribution, size_t row) {
    return text_width(
        labels_within(&distribution->labels, distribution->totals[row], WIDEST_WORD).text);
}

/* The width of the longest total, or 0 if there is no need to show one. */
static int widest_total(const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    if (counted_rolls_is_one_die(counted) || counted->expression.is_for_passes) {
        return 0;
    }
    if (distribution->labels.kind != RESULT_WORD) {
        /* The longest number is at one end or the other. */
        return LARGER(width_of_total(distribution, 0),
                      width_of_total(distribution, distribution->length - 1));
    }
    int widest = 0;
    for (size_t row = 0; row < distribution->length && widest < WIDEST_WORD; row++) {
        widest = LARGER(widest, width_of_total(distribution, row));
    }
    return widest;
}

shown_roll_type *scene_add_roll(scene_type *scene, const char *label, counted_rolls_type *counted) {
    const one_roll_type *thrown =
        scene->viewing.moment == MOMENT_THROWN ? counted_rolls_next(counted) : NULL;
    const one_roll_type *roll = thrown != NULL ? thrown : &counted->last;
    bool has_faces = thrown != NULL || counted->recent_count > 0 || roll->is_thrown_away;
    shown_roll_type *shown = &scene->rolls[scene->roll_count++];
    *shown = (shown_roll_type){.label = label,
                               .roll = roll,
                               .labels = &counted->distribution.labels,
                               .has_faces = has_faces,
                               .has_total = has_faces && !roll->is_thrown_away,
                               .total_width = widest_total(counted)};
    /* A mixture can be read off the table, and is in the headline too. */
    if (label == NULL && counted->expression.result.kind == RESULT_WORD &&
        counted->expression.result.size != 1) {
        shown->total_width = 0;
    }
    if (roll->count == 0) {
        one_roll_type *blank = arena_allocate(&scene->memory, 1, sizeof *blank);
        one_roll_lay_out(blank, &counted->expression);
        blank->total = roll->total;
        shown->roll = blank;
        shown->has_faces = false;
    }
    return shown;
}

static const char *list_recent(scene_type *scene, const counted_rolls_type *counted) {
    const labels_type *labels = &counted->distribution.labels;
    if (counted->expression.is_for_passes) {
        return "";
    }
    /* The newest total is left out while the dice themselves still show it. */
    bool is_newest_shown = scene->viewing.moment != MOMENT_THROWN && !counted->last.is_thrown_away;
    const char *joint = labels->kind == RESULT_WORD ? "," : "";
    text_type recent = {0};
    for (size_t i = is_newest_shown ? 1 : 0; i < counted->recent_count; i++) {
        text_add(&recent, "%s %s", recent.length == 0 ? "before that:" : joint,
                 labels_within(labels, counted->recent[i], WIDEST_WORD).text);
    }
    return arena_keep(&scene->memory, text_take(&recent));
}

void scene_add_usual(scene_type *scene, counted_rolls_type *counted) {
    const shown_roll_type *shown = scene_add_roll(scene, NULL, counted);
    if (scene->headline == NULL && (shown->has_total || shown->roll->is_thrown_away)) {
        scene->headline =
            scene_describe(scene, counted, shown->has_faces ? shown->roll : &counted->last);
    }
    scene->recent = list_recent(scene, counted);
}
