#include "boxcars/core/odds/labels.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_MOST_DECIMALS = 4 };

void labels_free(labels_type *labels) {
    arena_free(&labels->memory);
    *labels = (labels_type){0};
}

int64_t labels_add(labels_type *labels, const char *word, const char *shown, const char *brief) {
    arena_add_text(&labels->memory, &labels->shown, shown);
    arena_add_text(&labels->memory, &labels->words, word);
    arena_add_text(&labels->memory, &labels->briefs, brief);
    return LABELS_FIRST_WORD + (int64_t)labels->words.count - 1;
}

/* A number stays whole, and a word keeps as much as tells it from the others on its side. */
static phrase_type initial_on(const pair_side_type *side, size_t place) {
    const char *text = side->shown.items[place];
    size_t length = side->initials > 0 ? text_fit(text, side->initials) : strlen(text);
    return text_phrase("%.*s", (int)length, text);
}

int labels_width_of_initials(text_list_type words) {
    int width = 1;
    for (size_t i = 0; i < words.count; i++) {
        for (size_t j = 0; j < i; j++) {
            while (width < EXPRESSION_LONGEST_WORD &&
                   strncmp(words.items[i], words.items[j], text_fit(words.items[i], width)) == 0) {
                width++;
            }
        }
    }
    return width;
}

int64_t labels_add_pair(labels_type *labels, const size_t places[2]) {
    const pair_side_type *sides = labels->sides;
    memcpy(labels->places[labels->words.count], places, sizeof *labels->places);
    char *word =
        text_format("%s, %s", sides[0].words.items[places[0]], sides[1].words.items[places[1]]);
    char *shown =
        text_format("%s, %s", sides[0].shown.items[places[0]], sides[1].shown.items[places[1]]);
    phrase_type brief = text_phrase("%s,%s", initial_on(&sides[0], places[0]).text,
                                    initial_on(&sides[1], places[1]).text);
    int64_t total = labels_add(labels, word, shown, brief.text);
    free(word);
    free(shown);
    return total;
}

labels_type labels_copy(const labels_type *labels) {
    labels_type copy = {labels->kind, .scale = labels->scale,
                        .fewest_decimals = labels->fewest_decimals};
    for (size_t i = 0; i < labels->words.count; i++) {
        labels_add(&copy, labels->words.items[i], labels->shown.items[i], labels->briefs.items[i]);
    }
    return copy;
}

int64_t labels_scale(const labels_type *labels) {
    return labels->kind == RESULT_FRACTION ? labels->scale : 1;
}

size_t labels_asked_row(const labels_type *labels, size_t row_count) {
    return labels->kind == RESULT_TEST ? row_count - 1 : 0;
}

static fraction_type fraction_of(const labels_type *labels, int64_t total) {
    return fraction_in_lowest_terms((fraction_type){total, labels_scale(labels)});
}

void labels_fit_decimals(labels_type *labels, const int64_t *totals, size_t count) {
    if (labels->kind != RESULT_FRACTION || naming_is_average(labels->name)) {
        return;
    }
    int decimals = 0;
    uint64_t least_gap = (uint64_t)labels->scale;
    for (size_t row = 0; row < count; row++) {
        int own = fraction_decimals(fraction_of(labels, totals[row]).below);
        decimals = LARGER(decimals, own);
        if (row > 0) {
            least_gap = SMALLER(least_gap, totals_distance(totals[row - 1], totals[row]));
        }
    }
    while ((double)least_gap * pow(10, decimals) < (double)labels->scale) {
        decimals++;
    }
    labels->fewest_decimals = decimals;
}

double labels_number(const labels_type *labels, int64_t total) {
    fraction_type fraction = fraction_of(labels, total);
    return (double)fraction.above / (double)fraction.below;
}

/* Enough to be exact; or else to tell neighbours apart, with one to spare. */
static int usual_decimals(int64_t scale) {
    int decimals = 0;
    for (int64_t power = 1;
         power % scale != 0 && power / 10 < scale && decimals < USUAL_MOST_DECIMALS; power *= 10) {
        decimals++;
    }
    return decimals;
}

/* A large number gets fewer, since a double has only so many true digits. */
int labels_decimals(const labels_type *labels, int64_t total) {
    int64_t scale = labels_scale(labels);
    int wanted = LARGER(usual_decimals(scale), labels->fewest_decimals);
    int room = DBL_DIG - number_width(llabs(total / scale));
    return CLAMPED(room, 0, wanted);
}

phrase_type labels_text(const labels_type *labels, int64_t total) {
    switch (labels != NULL ? labels->kind : RESULT_NUMBER) {
    case RESULT_TEST:
        return text_phrase("%s", total != 0 ? "Yes" : "No");
    case RESULT_FRACTION:
        return number_decimal(labels_number(labels, total), labels_decimals(labels, total));
    case RESULT_WORD:
        return text_shortened(labels->shown.items[total - LABELS_FIRST_WORD], sizeof(phrase_type));
    default:
        return number_plain(total);
    }
}

phrase_type labels_spelling(const labels_type *labels, int64_t total) {
    if (labels->kind != RESULT_WORD) {
        return labels_text(labels, total);
    }
    return text_shortened(labels->words.items[total - LABELS_FIRST_WORD], sizeof(phrase_type));
}

phrase_type labels_within(const labels_type *labels, int64_t total, int width) {
    phrase_type text = labels_text(labels, total);
    if (labels == NULL || (labels->kind != RESULT_WORD && labels->kind != RESULT_TEST) ||
        text_width(text.text) <= width) {
        return text;
    }
    /* A mixture or a number that was cut short would read as another. */
    const char *brief =
        labels->kind == RESULT_WORD ? labels->briefs.items[total - LABELS_FIRST_WORD] : text.text;
    bool has_number = text_is_digit(brief) || strpbrk(brief, TEXT_DIGITS) != NULL;
    return has_number ? text_excerpt(brief)
                      : text_phrase("%.*s", (int)text_fit(brief, width), brief);
}

phrase_type labels_quoted(const labels_type *labels, int64_t total) {
    phrase_type text = labels_text(labels, total);
    bool runs_on = labels != NULL && labels->kind == RESULT_WORD && strchr(text.text, ' ') != NULL;
    return runs_on ? text_phrase("\"%s\"", text_excerpt(text.text).text) : text;
}

result_name_type labels_name(const labels_type *labels) {
    return labels->name.noun != NULL ? labels->name : naming_usual_result(labels->kind);
}

const char *labels_noun(const labels_type *labels) {
    return labels_name(labels).noun;
}

static bool is_plural_of(const char *plural, const char *word) {
    return text_characters(word) > 1 && text_skip(&plural, word) &&
           text_find(plural, (const char *const[]){"s", "es", NULL}) >= 0;
}

static bool differs_in_number(const char *listed, const char *word) {
    return is_plural_of(listed, word) || is_plural_of(word, listed);
}

static bool starts_with(const char *listed, const char *word) {
    return text_is_letter(word) && text_skip(&listed, word);
}

static bool is_identical(const char *word, const char *other) {
    return strcmp(word, other) == 0;
}

bool labels_find_among(text_list_type words, const char *word, size_t *place) {
    /* The closest likeness that any word has decides. */
    bool (*const likenesses[])(const char *, const char *) = {is_identical, text_is_same,
                                                              differs_in_number, starts_with};
    size_t found = 0;
    for (size_t kind = 0; kind < LENGTH_OF(likenesses) && found == 0; kind++) {
        for (size_t i = 0; i < words.count; i++) {
            if (likenesses[kind](words.items[i], word)) {
                *place = i;
                found++;
            }
        }
    }
    return found == 1;
}

bool labels_find(const labels_type *labels, const char *word, int64_t *total) {
    static const char *answers[] = {"no", "yes"};
    bool is_test = labels->kind == RESULT_TEST;
    size_t place = 0;
    bool is_found =
        labels_find_among(is_test ? (text_list_type){answers, 2} : labels->words, word, &place) ||
        labels_find_among(labels->shown, word, &place);
    *total = (is_test ? 0 : LABELS_FIRST_WORD) + (int64_t)place;
    return is_found;
}
