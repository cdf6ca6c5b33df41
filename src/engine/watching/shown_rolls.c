#include "boxcars/engine/watching/shown_rolls.h"

#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_DICE_ADDED = 6, LONGEST_SUM = 19, WIDEST_WORD = 8 };

const char *shown_rolls_describe(report_type *report, const counted_rolls_type *counted,
                                 const one_roll_type *roll) {
    const expression_type *expression = &counted->expression;
    const labels_type *labels = &counted->distribution.labels;
    if (roll->is_thrown_away) {
        return "Thrown away";
    }
    if (labels->kind != RESULT_NUMBER) {
        return report_text(report, "%s%s", labels->kind == RESULT_AVERAGE ? "Average " : "",
                           labels_within(labels, roll->total, LONGEST_SUM).text);
    }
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
    return report->viewing.moment == MOMENT_COUNTED && counted->recent_count > 0 &&
           !counted->last.is_thrown_away;
}

/* Of the longest total; 0 if there is no need to show one. */
static int total_width(const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    const labels_type *labels = &distribution->labels;
    int widest = 0;
    /* Of numbers, the longest is at one end. */
    size_t stride = labels->kind == RESULT_WORD ? 1 : LARGER(distribution->length - 1, 1);
    for (size_t row = 0; row < distribution->length && (widest < WIDEST_WORD || stride > 1);
         row += stride) {
        widest = LARGER(
            widest, text_width(labels_within(labels, distribution->totals[row], WIDEST_WORD).text));
    }
    return counted_rolls_is_one_die(counted) || counted->expression.is_for_passes ? 0 : widest;
}

shown_roll_type *shown_rolls_add(report_type *report, const char *label,
                                 const counted_rolls_type *counted) {
    bool is_thrown = report->viewing.moment == MOMENT_THROWN && counted_rolls_next(counted) != NULL;
    const one_roll_type *roll = is_thrown ? counted_rolls_next(counted) : &counted->last;
    bool has_faces = is_thrown || counted->recent_count > 0 || roll->is_thrown_away;
    shown_roll_type *shown = &report->shown_rolls[report->shown_roll_count++];
    *shown = (shown_roll_type){label,
                               roll,
                               &counted->distribution.labels,
                               has_faces,
                               has_faces && !roll->is_thrown_away,
                               .total_width = total_width(counted)};
    /* A mixture can be read off the table, and is in the headline too. */
    if (label == NULL && counted->expression.result.kind == RESULT_WORD &&
        counted->expression.result.size != 1) {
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

/* Rules are named by their title, and in words too if they are short. */
static const char *describe_subject(report_type *report, const counted_rolls_type *counted) {
    const char *title = counted->expression.title;
    if (title == NULL || title == report->test) {
        return counted->words;
    }
    return counted->is_in_words ? report_text(report, "%s (%s)", title, counted->words) : title;
}

void shown_rolls_supply_usual(report_type *report, const counted_rolls_type *counted) {
    uint64_t rolls = counted->tally.rolls;
    if (report->subject == NULL) {
        report->subject = describe_subject(report, counted);
        const char *title = counted->expression.title;
        report->brief_subject = title != NULL ? title : counted->name;
    }
    if (report->extent == NULL && rolls < counted->goes && counted->expression.has_given) {
        report->extent =
            report_text(report, "%s, %s kept", number_of(counted->goes, counted->unit).text,
                        number_grouped(rolls).text);
    } else if (report->extent == NULL) {
        report->extent = rolls == 0
                             ? "no rolls"
                             : report_text(report, "%s", number_of(rolls, counted->unit).text);
    }
    if (report->shown_roll_count > 0) {
        return;
    }
    const shown_roll_type *shown = shown_rolls_add(report, NULL, counted);
    if (report->headline == NULL && (shown->has_total || shown->roll->is_thrown_away)) {
        report->headline =
            shown_rolls_describe(report, counted, shown->has_faces ? shown->roll : &counted->last);
    }
    text_type recent = {0};
    const labels_type *labels = &counted->distribution.labels;
    for (size_t i = report->viewing.moment != MOMENT_THROWN && !counted->last.is_thrown_away;
         i < counted->recent_count && !counted->expression.is_for_passes; i++) {
        const char *joint = labels->kind == RESULT_WORD ? "," : "";
        text_add(&recent, "%s %s", recent.length == 0 ? "before that:" : joint,
                 labels_within(labels, counted->recent[i], WIDEST_WORD).text);
    }
    report->recent = report_take(report, &recent);
}
