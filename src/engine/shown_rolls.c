#include "boxcars/engine/shown_rolls.h"

#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_DICE_ADDED = 6, LONGEST_SUM = 19 };

static const char *describe_roll(report_type *report, const expression_type *expression,
                                 const one_roll_type *roll) {
    text_type text = {0};
    uint64_t sum = 0;
    size_t added = 0;
    for (size_t i = 0; i < roll->count && roll->count <= MOST_DICE_ADDED; i++) {
        int64_t face = roll->dice[i].face;
        if (roll->dice[i].status != DIE_DROPPED && roll->dice[i].status != DIE_REROLLED) {
            const char *sign = face < 0 ? " - " : " + ";
            text_add(&text, "%s%" PRId64, added > 0 ? sign : "",
                     added > 0 && face < 0 ? -face : face);
            sum += (uint64_t)face;
            added++;
        }
    }
    bool is_sum = added > 1 && sum == (uint64_t)roll->total;
    for (size_t i = 0; i < expression->node_count; i++) {
        const node_type *node = &expression->nodes[i];
        is_sum = is_sum && (node->operation == operations_find("+") ||
                            (node->kind == NODE_DICE && !expression->terms[node->term].is_counted));
    }
    text_add(&text, " = %" PRId64, roll->total);
    const char *working = report_take(report, &text);
    /* A long sum would push its own total off a narrow screen. */
    return is_sum && strlen(working) <= LONGEST_SUM
               ? working
               : report_text(report, "Total %" PRId64, roll->total);
}

bool shown_rolls_has_landed(const report_type *report, const counted_rolls_type *counted) {
    return report->viewing.moment == MOMENT_COUNTED && counted->recent_count > 0;
}

shown_roll_type *shown_rolls_add(report_type *report, const char *label,
                                 const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    bool is_thrown = report->viewing.moment == MOMENT_THROWN;
    bool has_total = is_thrown || counted->recent_count > 0;
    shown_roll_type *shown = &report->shown_rolls[report->shown_roll_count++];
    *shown = (shown_roll_type){
        label, is_thrown ? counted_rolls_next(counted) : &counted->last, has_total, has_total,
        LARGER(number_width(distribution->totals[0]),
               number_width(distribution->totals[distribution->length - 1]))};
    if (counted_rolls_is_one_die(counted)) {
        shown->total_width = 0;
    }
    if (shown->roll->count == 0) {
        one_roll_type *blank = report_allocate(report, 1, sizeof *blank);
        one_roll_lay_out(blank, &counted->expression);
        blank->total = shown->roll->total;
        shown->roll = blank;
        shown->has_faces = false;
    }
    return shown;
}

void shown_rolls_supply_usual(report_type *report, const counted_rolls_type *counted) {
    uint64_t rolls = counted->tally.rolls;
    if (report->subject == NULL) {
        report->subject = counted->words;
        report->brief_subject = counted->expression.text;
    }
    if (report->extent == NULL) {
        report->extent =
            rolls == 0 ? "no rolls" : report_text(report, "%s", number_of(rolls, "roll").text);
    }
    if (report->shown_roll_count > 0) {
        return;
    }
    const shown_roll_type *shown = shown_rolls_add(report, NULL, counted);
    if (report->headline == NULL && shown->has_total) {
        report->headline = describe_roll(report, &counted->expression,
                                         shown->has_faces ? shown->roll : &counted->last);
    }
    text_type recent = {0};
    for (size_t i = report->viewing.moment != MOMENT_THROWN; i < counted->recent_count; i++) {
        text_add(&recent, "%s %" PRId64, recent.length == 0 ? "before that:" : "",
                 counted->recent[i]);
    }
    report->recent = report_take(report, &recent);
}
