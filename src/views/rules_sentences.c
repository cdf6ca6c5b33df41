/* The sentences about the dice or rules themselves, and not about what came up. */
#include "boxcars/core/notation/describe.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_READING = 32 };

void sentences_test(report_type *report, const counted_rolls_type *counted) {
    const char *title = counted->expression.title;
    if (counted->distribution.labels.kind != RESULT_TEST) {
        return;
    }
    report->about.test = title != NULL && title[strlen(title) - 1] == '?'
                             ? title
                             : arena_keep(&report->memory, describe_question(&counted->expression));
    if (report->about.test == NULL) {
        report->about.test =
            report_text(report, "%s: yes or no?", text_excerpt(counted->name).text);
    }
}

static void say_listing(report_type *report, const counted_rolls_type *counted) {
    char *listing = describe_listing(&counted->expression);
    text_type shown = {0};
    if (report->about.listing.count > 0) {
        arena_add_text(&report->memory, &report->about.listing, "");
    }
    for (const char *line = listing, *rest = NULL; *line != '\0'; line = rest) {
        char *raw = text_format("%.*s", (int)text_wrap(line, INT_MAX, &rest), line);
        char *safe = text_shown(raw);
        for (size_t end = strlen(safe); end > 0 && safe[end - 1] == ' ';) {
            safe[--end] = '\0';
        }
        arena_add_text(&report->memory, &report->about.listing, safe);
        text_add(&shown, "\n  %s", safe);
        free(safe);
        free(raw);
    }
    report_say(report, ITEM_LIVE, "The rules:%s", report_take(report, &shown));
    free(listing);
}

static void say_cap(report_type *report, const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    chance_type cap = counted->distribution.cap_chance;
    phrase_type extra = number_of((uint64_t)expression->terms[0].depth, "extra roll");
    if (!expression->rolls_each_term_once) {
        report_say(report, ITEM_MAIN, "An exploding die stops at the cap of %s.", extra.text);
        return;
    }
    report_say(report, ITEM_ODDS, "In %s, a die reaches the cap of %s in %s rolls.",
               text_excerpt(expression->text).text, extra.text,
               chance_as_double(cap) < 0.01
                   ? chance_one_in(cap).text
                   : text_phrase("%s of", chance_percent(cap, 2).text).text);
}

void sentences_notation(report_type *report, const counted_rolls_type *counted, bool is_subject) {
    const expression_type *expression = &counted->expression;
    if (is_subject && counted->is_in_words && text_width(counted->words) > SHORT_READING) {
        report_say(report, ITEM_LIVE, "%s: %s.",
                   expression->term_count > 0 && expression->terms->thing != THING_DIE ? "In words"
                                                                                       : "The dice",
                   counted->words);
    }
    if (expression_explodes(expression)) {
        say_cap(report, counted);
    }
    if (expression->hint != NULL) {
        report_say(report, ITEM_MAIN, "%s", expression->hint);
    }
    if (!counted->is_in_words) {
        say_listing(report, counted);
    }
}
