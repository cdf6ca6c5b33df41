/* What totals stand for. Every result is held as a whole number, and is shown through here. */
#pragma once

#include "boxcars/core/notation/naming.h"

/* The total of the first word. Like TERM_FIRST_WORD, it lies far from any count in a file. */
#define LABELS_FIRST_WORD (2 * TERM_FIRST_WORD)

/* The total that stands for a fraction stays within this. */
#define LABELS_MOST_SCALED 4e18

/* One of two results, and the values that it can have. */
typedef struct {
    const char *heading;
    result_kind kind;
    text_list_type words; /* as programs have them; a test always has yes, and then no */
    text_list_type shown;
    int initials; /* the columns that tell its words apart; 0 for numbers */
} pair_side_type;

/* Zeroed, it is for plain numbers. Pairs of results are words, such as "yes, no". */
typedef struct {
    result_kind kind;
    int64_t scale;         /* a fraction is its total divided by this */
    int fewest_decimals;   /* see labels_fit_decimals */
    result_name_type name; /* see labels_name */
    text_list_type
        words; /* for each total from LABELS_FIRST_WORD on, as files and programs have it */
    text_list_type shown;  /* the same, as people read it */
    text_list_type briefs; /* a shorter form of each word: "2h 1t" */
    pair_side_type sides[2];
    size_t (*places)[2]; /* for each word, the place of its value on each side; NULL unless pairs */
    arena_type memory;
} labels_type;

void labels_free(labels_type *labels);
labels_type labels_copy(const labels_type *labels);

/* Adds a word, whose total is returned. */
int64_t labels_add(labels_type *labels, const char *word, const char *shown, const char *brief);

/* The fewest columns of each word that tell them all apart. */
int labels_width_of_initials(text_list_type words);

/* Adds the word for a pair, whose total is returned. `places` must have room for it. */
int64_t labels_add_pair(labels_type *labels, const size_t places[2]);

/* What totals are divided by to be shown: 1, except for fractions. */
int64_t labels_scale(const labels_type *labels);

/* The row that a question is about: Yes, which comes last, or else the first. */
size_t labels_asked_row(const labels_type *labels, size_t row_count);

/* Makes sure of enough decimals to show each short decimal in full, and to tell these totals apart.
 * They must be in order. An average is known to be rounded, and gets no more. */
void labels_fit_decimals(labels_type *labels, const int64_t *totals, size_t count);

/* The double that is nearest to what a total stands for, and how many decimals it is shown with. */
double labels_number(const labels_type *labels, int64_t total);
int labels_decimals(const labels_type *labels, int64_t total);

/* "7", "Yes", "3.5" or "2 heads, 1 tail". NULL labels are for plain numbers. */
phrase_type labels_text(const labels_type *labels, int64_t total);

/* The same, as files and programs have it: "2 heads, 1 tails". */
phrase_type labels_spelling(const labels_type *labels, int64_t total);

/* A total's text, as near as it can be told in so many columns. */
phrase_type labels_within(const labels_type *labels, int64_t total, int width);

/* A total's text, in quotation marks if it could not otherwise be told from the text around it. */
phrase_type labels_quoted(const labels_type *labels, int64_t total);

/* What the results are called; and that name's noun alone, such as "total" or "product". */
result_name_type labels_name(const labels_type *labels);
const char *labels_noun(const labels_type *labels);

/* The total that somebody means by a word: "yes", "Heads", "head", or "H" if no other starts so.
 * False if there is none. */
bool labels_find(const labels_type *labels, const char *word, int64_t *total);

/* The place of the word that somebody means in any list, found as labels_find does. Case matters
 * only between words that differ in nothing else. */
bool labels_find_among(text_list_type words, const char *word, size_t *place);
