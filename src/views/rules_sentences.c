/* The sentences about the dice or rules themselves, and not about what came up. */
#include "boxcars/core/notation/describe.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TYPED_TEST = 70 };

static const char USUAL_TEST[] = "Will the rules give Yes?";

/* For a test that cannot be put into words. */
static const char *ask_as_typed(report_type *report, const expression_type *expression) {
    const char *test = expression->title != NULL
                           ? expression->title
                           : arena_keep(&report->memory, describe_typed_test(expression));
    if (test == NULL || text_width(test) > LONGEST_TYPED_TEST) {
        return USUAL_TEST;
    }
    return report_text(report, "%s: yes or no?", test);
}

void sentences_test(report_type *report, const counted_rolls_type *counted) {
    const char *title = counted->expression.title;
    if (counted->distribution.labels.kind != RESULT_TEST) {
        return;
    }
    if (title != NULL && title[strlen(title) - 1] == '?') {
        report->about.test = title;
    } else if (counted->question != NULL) {
        report->about.test = counted->question;
    } else if (counted_rolls_is_stand_in(counted)) {
        report->about.test = USUAL_TEST;
    } else {
        report->about.test = ask_as_typed(report, &counted->expression);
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

static void say_depth(report_type *report, const expression_type *expression) {
    report_say(report, ITEM_MAIN, "An exploding die stops at the cap of %s.",
               number_of((uint64_t)expression->terms[0].depth, "extra roll").text);
}

static void say_cap(report_type *report, const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    chance_type cap = counted->distribution.cap_chance;
    phrase_type extra = number_of((uint64_t)expression->terms[0].depth, "extra roll");
    if (!expression->rolls_each_term_once) {
        say_depth(report, expression);
        return;
    }
    report_say(report, ITEM_ODDS, "In %s, a die reaches the cap of %s in %s rolls.",
               text_excerpt(expression->text).text, extra.text,
               chance_as_double(cap) < 0.01
                   ? chance_one_in(cap).text
                   : text_phrase("%s of", report_chance(report, value_chance(cap)).text).text);
}

/* Says whatever of the reading the heading and the question have left out. */
static void say_reading(report_type *report, const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    if (counted->question != NULL && report->about.test != counted->question) {
        report_say(report, ITEM_MAIN, "In words: %s", counted->reading);
    } else if (text_width(counted->words) > COUNTED_ROLLS_SHORT_WORDS) {
        bool is_dice = expression->is_plain && expression->term_count > 0 &&
                       expression->terms->thing == THING_DIE;
        report_say(report, ITEM_LIVE, "%s: %s.", is_dice ? "The dice" : "In words", counted->words);
    }
}

/* Tools disagree on what modifiers mean, so they are read back even from rules with no words. */
static void say_modified_dice(report_type *report, const expression_type *expression) {
    bool has_modifiers = false;
    for (size_t i = 0; i < expression->term_count; i++) {
        has_modifiers = has_modifiers || !term_is_unmodified(&expression->terms[i]);
    }
    const char *things =
        has_modifiers ? arena_keep(&report->memory, describe_things(expression)) : NULL;
    if (things != NULL) {
        report_say(report, ITEM_MAIN, "The dice: %s.", things);
    }
}

static void add_hint(report_type *report, const expression_type *expression) {
    text_list_type *hints = &report->about.hints;
    if (expression->hint != NULL && arena_find_text(*hints, expression->hint) == hints->count) {
        arena_add_text(&report->memory, hints, expression->hint);
    }
}

void sentences_rules(report_type *report, const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    add_hint(report, expression);
    if (expression_explodes(expression)) {
        say_depth(report, expression);
    }
    if (expression->tries.count > 0 || counted->is_listed) {
        say_listing(report, counted);
    }
}

void sentences_notation(report_type *report, const counted_rolls_type *counted, bool is_subject) {
    const expression_type *expression = &counted->expression;
    if (counted->reading == NULL) {
        say_modified_dice(report, expression);
    } else if (is_subject) {
        say_reading(report, counted);
    }
    if (expression_explodes(expression)) {
        say_cap(report, counted);
    }
    add_hint(report, expression);
    if (counted->is_listed) {
        say_listing(report, counted);
    }
}
