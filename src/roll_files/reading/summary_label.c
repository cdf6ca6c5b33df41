#include "boxcars/roll_files/reading/summary_label.h"

#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *word;
    claim_kind claim; /* none, for a word that often goes with the others */
    bool may_be_name;
} summary_word_type;

/* In order, for bsearch. */
/* clang-format off */
static const summary_word_type WORDS[] = {
    {"%", CLAIM_DERIVED, false}, {"actual", CLAIM_NONE, false}, {"all", CLAIM_TOTAL, false},
    {"attendu", CLAIM_DERIVED, false}, {"average", CLAIM_MEAN, false},
    {"averages", CLAIM_MEAN, false}, {"avg", CLAIM_MEAN, false}, {"chi", CLAIM_DERIVED, true},
    {"class", CLAIM_NONE, false}, {"count", CLAIM_COUNT, false}, {"counts", CLAIM_NONE, false},
    {"cumulative", CLAIM_DERIVED, false}, {"dev", CLAIM_NONE, false},
    {"deviation", CLAIM_SPREAD, false}, {"difference", CLAIM_DERIVED, false},
    {"durchschnitt", CLAIM_MEAN, false}, {"each", CLAIM_NONE, false},
    {"erwartet", CLAIM_DERIVED, false}, {"esperado", CLAIM_DERIVED, false},
    {"expected", CLAIM_DERIVED, false}, {"experimental", CLAIM_NONE, false},
    {"fair", CLAIM_NONE, false}, {"for", CLAIM_NONE, false}, {"freq", CLAIM_NONE, false},
    {"frequency", CLAIM_NONE, false}, {"fx", CLAIM_DERIVED, false}, {"gesamt", CLAIM_TOTAL, false},
    {"grand", CLAIM_NONE, false}, {"groups", CLAIM_NONE, false}, {"guess", CLAIM_DERIVED, false},
    {"highest", CLAIM_HIGHEST, false}, {"ideal", CLAIM_DERIVED, false},
    {"if", CLAIM_DERIVED, false}, {"lowest", CLAIM_LOWEST, false}, {"max", CLAIM_HIGHEST, true},
    {"maximum", CLAIM_HIGHEST, false}, {"mean", CLAIM_MEAN, false}, {"median", CLAIM_MEDIAN, false},
    {"min", CLAIM_LOWEST, true}, {"minimum", CLAIM_LOWEST, false},
    {"mittelwert", CLAIM_MEAN, false}, {"mode", CLAIM_MODE, false}, {"moyenne", CLAIM_MEAN, false},
    {"n", CLAIM_COUNT, true}, {"number", CLAIM_NONE, false}, {"observed", CLAIM_NONE, false},
    {"odds", CLAIM_DERIVED, false}, {"of", CLAIM_NONE, false}, {"our", CLAIM_NONE, false},
    {"overall", CLAIM_TOTAL, false}, {"per", CLAIM_NONE, false}, {"percent", CLAIM_DERIVED, false},
    {"percentage", CLAIM_DERIVED, false}, {"percentages", CLAIM_DERIVED, false},
    {"predicted", CLAIM_DERIVED, false}, {"prediction", CLAIM_DERIVED, false},
    {"probabilities", CLAIM_DERIVED, false}, {"probability", CLAIM_DERIVED, false},
    {"promedio", CLAIM_MEAN, false}, {"proportion", CLAIM_DERIVED, false},
    {"range", CLAIM_SPREAD, false}, {"relative", CLAIM_DERIVED, false},
    {"result", CLAIM_NONE, false}, {"results", CLAIM_NONE, false}, {"roll", CLAIM_NONE, false},
    {"rolled", CLAIM_NONE, false}, {"rolls", CLAIM_COUNT, true}, {"score", CLAIM_NONE, false},
    {"sd", CLAIM_SPREAD, true}, {"share", CLAIM_DERIVED, false}, {"somme", CLAIM_TOTAL, false},
    {"square", CLAIM_NONE, false}, {"squared", CLAIM_NONE, false}, {"standard", CLAIM_NONE, false},
    {"std", CLAIM_SPREAD, false}, {"stddev", CLAIM_SPREAD, false}, {"stdev", CLAIM_SPREAD, false},
    {"subtotal", CLAIM_TOTAL, false}, {"sum", CLAIM_TOTAL, false}, {"suma", CLAIM_TOTAL, true},
    {"summe", CLAIM_TOTAL, false}, {"the", CLAIM_NONE, false},
    {"theoretical", CLAIM_DERIVED, false}, {"theory", CLAIM_DERIVED, false},
    {"throws", CLAIM_NONE, false}, {"total", CLAIM_TOTAL, false}, {"totale", CLAIM_TOTAL, false},
    {"totals", CLAIM_TOTAL, false}, {"value", CLAIM_NONE, false}, {"values", CLAIM_NONE, false},
    {"variance", CLAIM_SPREAD, false}, {"ways", CLAIM_DERIVED, false},
};
/* clang-format on */

static int compare_word(const void *word, const void *known) {
    /* Every labelled row is looked up, and its first letter nearly always decides. */
    const char *other = ((const summary_word_type *)known)->word;
    int order = *(const char *)word - *other;
    return order != 0 ? order : strcmp(word, other);
}

summary_label_type summary_label_read(const char *text) {
    summary_label_type label = {0};
    phrase_type words = heading_words(text[0] == '\'' ? "" : text);
    size_t strange = 0;
    for (char *word = words.text + 1, *end = NULL; *word != '\0'; word = end + 1) {
        end = strchr(word, ' ');
        *end = '\0';
        const summary_word_type *known =
            bsearch(word, WORDS, LENGTH_OF(WORDS), sizeof *WORDS, compare_word);
        strange += known == NULL;
        if (known != NULL) {
            /* The later claims are the more particular: an "expected total" is not a total. */
            label.claim = LARGER(label.claim, known->claim);
            label.has_sure_word |= !known->may_be_name && known->claim != CLAIM_NONE;
        }
    }
    label.is_plain = label.has_sure_word && strange == 0 && strpbrk(text, TEXT_DIGITS) == NULL;
    return label;
}

bool summary_label_names_class(const char *text) {
    return text_find(text, (const char *const[]){"class", "whole class", "everyone", "everybody",
                                                 NULL}) >= 0;
}

summary_label_type summary_label_of_row(const row_type *row) {
    size_t column = 0;
    while (column + 1 < row->count && row->cells[column].kind == CELL_EMPTY) {
        column++;
    }
    summary_label_type label = row->cells[column].kind == CELL_TEXT
                                   ? summary_label_read(row->cells[column].text)
                                   : (summary_label_type){0};
    label.column = column;
    return label;
}
