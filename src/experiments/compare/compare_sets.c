/* What a report says of each set by itself. */
#include "boxcars/core/notation/try_text.h"
#include "boxcars/drawing/colours.h"
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"

enum { WIDEST_TAG = 10, WIDEST_NAME = 30 };

/* In fewer columns, the narrow spreads of averages would all look alike. */
enum { COLUMNS_FOR_SPREADS = 46 };

static bool have_good_titles(const compare_type *compare) {
    for (size_t i = 0; i < compare->count; i++) {
        const char *title = compare->sets[i].expression.title;
        if (title == NULL || text_width(title) > WIDEST_TAG) {
            return false;
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            const char *other = compare->sets[earlier].expression.title;
            if (text_is_same(text_initial(title).text, text_initial(other).text)) {
                return false;
            }
        }
    }
    return true;
}

void compare_choose_tags(compare_type *compare) {
    static const char *const letters[COMPARE_MOST_SETS] = {"A", "B", "C", "D", "E", "F", "G", "H"};
    compare->are_named = have_good_titles(compare);
    for (size_t i = 0; i < compare->count; i++) {
        compare->tags[i] = compare->are_named ? compare->sets[i].expression.title : letters[i];
    }
}

bool compare_are_all(const compare_type *compare, thing_kind thing) {
    for (size_t i = 0; i < compare->count; i++) {
        const expression_type *expression = &compare->sets[i].expression;
        for (size_t term = 0; term < expression->term_count; term++) {
            if (expression->terms[term].thing != thing) {
                return false;
            }
        }
    }
    return true;
}

const char *compare_trial_name(const compare_type *compare) {
    for (thing_kind thing = THING_DIE; thing <= THING_CARD; thing++) {
        if (compare_are_all(compare, thing)) {
            return naming_trial_of(thing).noun;
        }
    }
    return "round";
}

result_name_type compare_result_name(const compare_type *compare) {
    result_name_type name = labels_name(&compare_labelled_set(compare)->distribution.labels);
    for (size_t i = 0; i < compare->count; i++) {
        if (!naming_is_same(name, labels_name(&compare->sets[i].distribution.labels))) {
            return naming_usual_result(RESULT_WORD);
        }
    }
    return name;
}

static bool has_means(const compare_type *compare) {
    result_kind kind = compare_result_kind(compare);
    return kind == RESULT_NUMBER || kind == RESULT_FRACTION;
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

static const char *name_of(const counted_rolls_type *set, arena_type *memory) {
    const char *title = set->expression.title;
    if (title == NULL && set->expression.tries.count > 0) {
        const char *rules = arena_keep(memory, try_text_without_lines(&set->expression));
        return arena_keep(memory, text_format("%s, with %s", text_excerpt(rules).text,
                                              tries_values(&set->expression.tries).text));
    }
    if (set->reading != NULL && title == NULL) {
        return set->name;
    }
    return arena_copy_text(memory, text_excerpt(title != NULL ? title : set->name).text);
}

static int style_of(const compare_type *compare, text_list_type named_dice, size_t set) {
    const char *title = compare->sets[set].expression.title;
    size_t place = title != NULL ? arena_find_text(named_dice, title) : named_dice.count;
    /* Dice that are not on the list take the colours that come after it. */
    return colours_of_set(title != NULL ? title : "",
                          place < named_dice.count ? place : place + set);
}

named_set_type *compare_name_sets(const compare_type *compare, const viewing_type *viewing,
                                  arena_type *memory) {
    named_set_type *names = arena_allocate(memory, compare->count, sizeof *names);
    int styles[COMPARE_MOST_SETS] = {0};
    for (size_t i = 0; i < compare->count; i++) {
        styles[i] = style_of(compare, viewing->named_dice, i);
    }
    if (compare->count > COMPARE_FEW_SETS) {
        colours_set_apart(styles, compare->count);
    }
    for (size_t i = 0; i < compare->count; i++) {
        const char *tag = compare->tags[i];
        names[i] = (named_set_type){.name = tag, .tag = tag, .style = styles[i]};
        bool is_nameless = viewing->is_secret && compare->sets[i].expression.title == NULL;
        if (!compare->are_named && !is_nameless) {
            names[i].name =
                arena_keep(memory, text_format("%s: %s", tag, name_of(&compare->sets[i], memory)));
        }
    }
    return names;
}

phrase_type compare_full_name(const compare_type *compare, size_t set) {
    const counted_rolls_type *dice = &compare->sets[set];
    const char *title = dice->expression.title;
    if (compare->are_named) {
        return text_phrase("%s", title);
    }
    return text_phrase("%s (%s)", compare->tags[set],
                       text_shortened(title != NULL ? title : dice->name, WIDEST_NAME).text);
}

histogram_type *compare_histogram(const compare_type *compare, report_type *report) {
    const named_set_type *names = compare_name_sets(compare, &report->viewing, &report->memory);
    histogram_type *histogram = totals_chart_histogram(report, compare_labelled_set(compare),
                                                       compare_result_name(compare).noun);
    histogram->bars.series_count = compare->count;
    histogram->bars.rows = compare->totals;
    histogram->bars.row_count = compare->total_count;
    histogram->bars.rows_are = ROWS_OF_RESULTS; /* in tiers, the sets could not be compared */
    for (size_t i = 0; i < compare->count; i++) {
        series_type *series = &histogram->bars.series[i];
        *series = totals_chart_series(report, &compare->sets[i]);
        series->name = names[i].name;
        series->style = names[i].style;
    }
    if (compare->are_averages) {
        histogram->fewest_columns = COLUMNS_FOR_SPREADS;
    }
    return histogram;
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

void compare_report_sets(const compare_type *compare, report_type *report) {
    table_type *table = report_table(report, compare->count);
    value_type *names = report_column(
        report, table, compare_are_all(compare, THING_DIE) ? "Dice" : "Set", NULL, ITEM_MAIN);
    if (has_means(compare)) {
        report_means(compare, report, table);
    }
    value_type *words = report_column(report, table, "In words", NULL, ITEM_MAIN);
    const named_set_type *sets = compare_name_sets(compare, &report->viewing, &report->memory);
    text_type subject = {0};
    text_type brief_subject = {0};
    for (size_t i = 0; i < compare->count; i++) {
        const counted_rolls_type *set = &compare->sets[i];
        const char *name = name_of(set, &report->memory);
        names[i] = value_text(sets[i].name);
        words[i] = value_text(set->reading != NULL ? set->reading : "rules, shown as written");
        text_add(&subject, "%s%s", i > 0 ? " against " : "", name);
        text_add(&brief_subject, "%s%s", i > 0 ? " vs " : "", name);
    }

    report->about.subject = report_take(report, &subject);
    report->about.brief_subject = report_take(report, &brief_subject);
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
                     ? sentences_exact_chance(report,
                                              totals_table_chance_of_row(&compare->sets[i], row),
                                              distribution->weights.ways[row], distribution->all)
                           .text
                     : report_chance(report, value_chance(chance_all_or_nothing(false))).text,
                 compare->tags[i]);
    }
    report_say(report, ITEM_ODDS, "The odds give %s a chance of %s.",
               labels_quoted(labels, total).text, report_take(report, &list));
}
