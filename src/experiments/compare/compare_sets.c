/* What a report says of each set by itself. */
#include "boxcars/drawing/colours.h"
#include "boxcars/engine/watching/shown_rolls.h"
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"

#include <string.h>

enum { WIDEST_TAG = 10 };

void compare_choose_tags(compare_type *compare) {
    static const char *const letters[COMPARE_MOST_SETS] = {"A", "B", "C", "D"};
    compare->are_named = true;
    for (size_t i = 0; i < compare->count; i++) {
        const char *title = compare->tags[i] = compare->sets[i].expression.title;
        compare->are_named &= title != NULL && text_width(title) <= WIDEST_TAG;
        for (size_t other = 0; other < i && compare->are_named; other++) {
            compare->are_named =
                !text_is_same(text_initial(title).text, text_initial(compare->tags[other]).text);
        }
    }
    if (!compare->are_named) {
        memcpy(compare->tags, letters, sizeof letters);
    }
}

static bool has_means(const compare_type *compare) {
    result_kind kind = compare_labelled_set(compare)->distribution.labels.kind;
    return kind == RESULT_NUMBER || kind == RESULT_AVERAGE;
}

/* NULL if there is nothing to say. */
static const char *name_winner(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < report->shown_roll_count; i++) {
        const shown_roll_type *shown = &report->shown_rolls[i];
        if (!shown->has_total || run->has_words) {
            return shown->roll->is_thrown_away
                       ? report_text(report, "%s thrown away", compare->tags[i])
                       : NULL;
        }
        highest = LARGER(highest, shown->roll->total);
    }
    text_type winners = {0};
    int count = 0;
    for (size_t i = 0; i < report->shown_roll_count; i++) {
        if (report->shown_rolls[i].roll->total == highest) {
            text_add(&winners, "%s%s", count++ > 0 ? ", " : "", compare->tags[i]);
        }
    }
    const char *list = report_take(report, &winners);
    if (count > 1) {
        return report_text(report, "%s tied", list);
    }
    return report_text(report, compare->are_named ? "Higher: %s" : "%s won this roll", list);
}

static void report_means(const compare_type *compare, report_type *report, table_type *table) {
    value_type *means = report_column(report, table, "Mean", NULL, ITEM_ODDS);
    value_type *spreads = report_column(report, table, "Standard deviation", NULL, ITEM_ODDS);
    text_type list = {0};
    for (size_t i = 0; i < compare->count; i++) {
        const distribution_type *distribution = &compare->sets[i].distribution;
        means[i] = value_mean(distribution->mean, 2);
        spreads[i] = value_decimal(distribution->standard_deviation, 2);
        text_add_separator(&list, i, compare->count, "and");
        text_add(&list, "%s for %s", mixed_number_text(distribution->mean, 2).text,
                 compare->tags[i]);
    }
    report_say(report, ITEM_ODDS, "The odds give a mean of %s.", report_take(report, &list));
}

static const char *name_of(report_type *report, const counted_rolls_type *set) {
    const char *title = set->expression.title;
    return set->is_in_words && title == NULL
               ? set->name
               : report_text(report, "%s", text_excerpt(title != NULL ? title : set->name).text);
}

static int style_of(const compare_type *compare, text_list_type named_dice, size_t set) {
    const char *title = compare->sets[set].expression.title;
    size_t place = title != NULL ? arena_find_text(named_dice, title) : named_dice.count;
    /* Dice that are not on the list take the colours that come after it. */
    return colours_of_set(title != NULL ? title : "",
                          place < named_dice.count ? place : place + set);
}

series_type *compare_series(const compare_type *compare, report_type *report) {
    series_type *series = report_allocate(report, compare->count, sizeof *series);
    for (size_t i = 0; i < compare->count; i++) {
        const counted_rolls_type *set = &compare->sets[i];
        series[i] =
            totals_chart_series(report, set,
                                compare->are_named ? compare->tags[i]
                                                   : report_text(report, "%s: %s", compare->tags[i],
                                                                 name_of(report, set)));
        series[i].tag = compare->tags[i];
        series[i].style = style_of(compare, report->viewing.named_dice, i);
    }
    return series;
}

void compare_say_spreads(const compare_type *compare, report_type *report) {
    if (!compare->are_averages) {
        return;
    }
    text_type list = {0};
    for (size_t i = 0; i < compare->count; i++) {
        text_add(&list, "%s%s %s", i > 0 ? ", " : "", compare->tags[i],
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
    const series_type *series = compare_series(compare, report);
    text_type subject = {0};
    text_type brief_subject = {0};
    for (size_t i = 0; i < compare->count; i++) {
        const counted_rolls_type *set = &compare->sets[i];
        const char *name = name_of(report, set);
        names[i] = value_text(series[i].name);
        words[i] = value_text(set->is_in_words ? set->words : "rules, shown as written");
        shown_rolls_add(report, names[i].text, set)->style = series[i].style;
        chart->series[chart->series_count++] = series[i];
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
                 compare->tags[i]);
    }
    report_say(report, ITEM_ODDS, "The odds give %s a chance of %s.",
               labels_quoted(labels, total).text, report_take(report, &list));
}
