#include "boxcars/lessons/lesson_migration.h"

#include "boxcars/views/totals_views.h"

/* 1.0 took dice such as 2d6>=10 for the numbers 1 and 0, unless they were written as rules. */
static bool has_no_rules(const answers_type *answers) {
    bool is_plain = true;
    for (size_t i = 0; i < answers->count && is_plain; i++) {
        const setting_type *setting = answers->items[i].setting;
        expression_type dice;
        if (setting->operand != NULL && shared_settings_read_dice(answers, setting, &dice)) {
            is_plain = dice.is_plain;
            expression_free(&dice);
        }
    }
    return is_plain;
}

bool lesson_migration_mend_view(lesson_type *lesson, step_type *step, const run_type *run) {
    const view_type *view = step->viewing.view;
    /* To name an experiment's first view was the same as to name none. */
    if (view == step->experiment->views[0]) {
        step->viewing.view = NULL;
        return true;
    }
    if (view->lack(run) != totals_views_lack_of_test || !has_no_rules(&step->answers)) {
        return false;
    }
    /* The step may quote from this view, so it keeps a copy that asks nothing of the dice. */
    view_type *kept = arena_allocate(&lesson->memory, 1, sizeof *kept);
    *kept = *view;
    kept->lack = NULL;
    step->viewing.view = kept;
    return true;
}

/* Compare used to quote from its first view, the duels, for averages and for some tests. For other
 * tests it quoted from its usual view, even if the duels were named. */
bool lesson_migration_other_view(step_type *step, const run_type *run) {
    const view_type *first = step->experiment->views[0];
    if (first == run_usual_view(run) || !run_has_view(run, first)) {
        return false;
    }
    if (step->viewing.view == NULL) {
        step->viewing.view = first;
        return true;
    }
    if (step->viewing.view == first) {
        step->viewing.view = NULL;
        return true;
    }
    return false;
}
