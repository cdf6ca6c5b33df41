/* What a report says of each set by itself. */
#include "boxcars/engine/sentences.h"
#include "boxcars/engine/shown_rolls.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"

const char *const compare_letters[COMPARE_MOST_SETS] = {"A", "B", "C", "D"};

static bool has_means(const compare_type *compare) {
    result_kind kind = compare_labelled_set(compare)->distribution.labels.kind;
    return kind == RESULT_NUMBER || kind == RESULT_AVERAGE;
}

/* NULL if there is nothing to say. */
static const char *name_winner(const run_type *run, report_type *report) {
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < report->shown_roll_count; i++) {
        const shown_roll_type *shown = &report->shown_rolls[i];
        if (!shown->has_total || run->has_words) {
            return shown->roll->is_thrown_away
                       ? report_text(report, "%s thrown away", compare_letters[i])
                       : NULL;
        }
        highest = LARGER(highest, shown->roll->total);
    }
    text_type winners = {0};
    for (size_t i = 0; i < report->shown_roll_count; i++) {
        if (report->shown_rolls[i].roll->total == highest) {
            text_add(&winners, "%s%s", winners.length > 0 ? ", " : "", compare_letters[i]);
        }
    }
    text_add(&winners, "%s", winners.length > 1 ? " tied" : " won this roll");
    return report_take(report, &winners);
}

static void report_means(const compare_type *compare, report_type *report, table_type *table) {
    value_type *means = report_column(report, table, "Mean", NULL, ITEM_ODDS);
    value_type *spreads = report_column(report, table, "Standard deviation", NULL, ITEM_ODDS);
    text_type list = {0};
    for (size_t i = 0; i < compare->count; i++) {
        const distribution_type *distribution = &compare->sets[i].distribution;
        means[i] = value_decimal(distribution->mean, 2);
        spreads[i] = value_decimal(distribution->standard_deviation, 2);
        text_add_separator(&list, i, compare->count, "and");
        text_add(&list, "%s for %s", number_decimal(distribution->mean, 2).text,
                 compare_letters[i]);
    }
    report_say(report, ITEM_ODDS, "The odds give a mean of %s.", report_take(report, &list));
}

static const char *name_of(report_type *report, const counted_rolls_type *set) {
    return set->is_in_words ? set->name : report_text(report, "%s", text_excerpt(set->name).text);
}

const char *const *compare_names(const compare_type *compare, report_type *report) {
    const char **names = report_allocate(report, compare->count, sizeof *names);
    for (size_t i = 0; i < compare->count; i++) {
        names[i] =
            report_text(report, "%s: %s", compare_letters[i], name_of(report, &compare->sets[i]));
    }
    return names;
}

void compare_say_spreads(const compare_type *compare, report_type *report) {
    if (!compare->are_averages) {
        return;
    }
    text_type list = {0};
    for (size_t i = 0; i < compare->count; i++) {
        text_add(&list, "%s%s %s", i > 0 ? ", " : "", compare_letters[i],
                 number_decimal(compare->sets[i].distribution.standard_deviation, 2).text);
    }
    report_say(report, ITEM_ODDS, "Spread: %s (standard deviations).", report_take(report, &list));
}

void compare_report_sets(const run_type *run, report_type *report, chart_type *chart) {
    const compare_type *compare = run->state;
    table_type *table = report_table(report, compare->count);
    value_type *names = report_column(report, table, "Dice", NULL, ITEM_MAIN);
    if (has_means(compare)) {
        report_means(compare, report, table);
    }
    value_type *words = report_column(report, table, "In words", NULL, ITEM_MAIN);
    const char *const *lettered = compare_names(compare, report);
    text_type subject = {0};
    text_type brief_subject = {0};
    for (size_t i = 0; i < compare->count; i++) {
        const counted_rolls_type *set = &compare->sets[i];
        const char *name = name_of(report, set);
        names[i] = value_text(lettered[i]);
        words[i] = value_text(set->is_in_words ? set->words : "rules, shown as written");
        shown_rolls_add(report, names[i].text, set);
        chart->series[chart->series_count++] = totals_chart_series(report, set, names[i].text);
        text_add(&subject, "%s%s", i > 0 ? " against " : "", name);
        text_add(&brief_subject, "%s%s", i > 0 ? " vs " : "", name);
    }
    report->headline = name_winner(run, report);
    report->subject = report_take(report, &subject);
    report->brief_subject = report_take(report, &brief_subject);
}

void compare_say_chances(const compare_type *compare, report_type *report) {
    if (has_means(compare)) {
        return;
    }
    const labels_type *labels = &compare->sets->distribution.labels;
    int64_t total = labels->kind == RESULT_TEST ? 1 : LABELS_FIRST_WORD;
    text_type list = {0};
    for (size_t i = 0; i < compare->count; i++) {
        const distribution_type *distribution = &compare->sets[i].distribution;
        size_t row = 0;
        text_add_separator(&list, i, compare->count, "and");
        text_add(&list, "%s for %s",
                 distribution_find(distribution, total, &row)
                     ? sentences_exactly(chance_percent(distribution_chance(distribution, row), 2),
                                         distribution->weights.ways[row], distribution->all)
                           .text
                     : "0%",
                 compare_letters[i]);
    }
    report_say(report, ITEM_ODDS, "The odds give %s a chance of %s.",
               labels_quoted(labels, total).text, report_take(report, &list));
}
