/* A class's guesses: as they are typed, in words, and as dots on a line. */
#include "../drawing/reading.h"
#include "boxcars/tui/widgets/guess_line.h"
#include "console.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *typed;
    bool is_percent;
    const char *shown; /* NULL if it is refused */
} TYPED[] = {
    {"12", false, "12"},     {"1,200", false, "1,200"}, {"1200", false, "1,200"},
    {"-0.5", false, "-0.5"}, {".25", false, "0.25"},    {"−3", false, "-3"},
    {"-0", false, "0"},      {"1/4", false, "0.25"},    {"1/4", true, "25%"},
    {"30", true, "30%"},     {"30%", true, "30%"},      {"0.5%", true, "0.5%"},
    {"0.5", true, NULL},     {"1/6", true, "16.67%"},   {"30%", false, NULL},
    {"101", true, NULL},     {"-1", true, NULL},        {"10,20", false, NULL},
    {"3,5", false, NULL},    {"12k", false, NULL},      {"1/0", false, NULL},
    {".", false, NULL},      {"1.2.3", false, NULL},    {"9999999999999", false, NULL},
};

TEST_EACH(a_guess_is_read_as_it_was_meant_or_refused_by_name, LENGTH_OF(TYPED)) {
    guesses_type guesses = {.are_percents = TYPED[_i].is_percent};
    problem_type problem;
    ck_assert(guesses_add(&guesses, TYPED[_i].typed, &problem) == (TYPED[_i].shown != NULL));
    if (TYPED[_i].shown != NULL) {
        ck_assert_str_eq(guesses_text(&guesses, guesses.values[0]).text, TYPED[_i].shown);
    } else {
        ck_assert_uint_eq(guesses.count, 0);
        ASSERT_HAS(problem.message, TYPED[_i].typed);
    }
}

TEST(a_guess_past_the_limit_is_refused) {
    guesses_type guesses = {.count = GUESSES_MOST};
    problem_type problem;
    ck_assert(!guesses_add(&guesses, "1", &problem));
    ASSERT_HAS(problem.message, "200 guesses");
}

static const struct {
    guesses_type guesses;
    const char *answer;
    const char *text;
} OUTCOMES[] = {
    {{{40, 8, 100}, 3, false},
     "41",
     "The 3 guesses ran from 8 to 100. It is 41. The closest was 40."},
    {{{5, 3, 9}, 3, false},
     "4",
     "The 3 guesses ran from 3 to 9. It is 4. The closest were 3 and 5."},
    {{{0.1, 0.5}, 2, false},
     "0.3",
     "The 2 guesses ran from 0.1 to 0.5. It is 0.3. The closest were 0.1 and 0.5."},
    {{{4, 3, 4}, 3, false},
     "4 throws.",
     "The 3 guesses ran from 3 to 4. It is 4 throws. 2 guesses were right."},
    {{{4, 3}, 2, false}, "4.00", "The 2 guesses ran from 3 to 4. It is 4.00. One guess was right."},
    {{{20}, 1, true}, "50.73%", "The guess was 20%. It is 50.73%."},
    {{{7, 7}, 2, false}, NULL, "All 2 guesses were 7."},
    {{{7, 9}, 2, false}, "-", "The 2 guesses ran from 7 to 9."},
};

TEST_EACH(the_guesses_are_set_against_the_answer, LENGTH_OF(OUTCOMES)) {
    ck_assert_str_eq(
        testing_keep(guesses_describe(&OUTCOMES[_i].guesses, "It is", OUTCOMES[_i].answer)),
        OUTCOMES[_i].text);
}

enum { ROWS = 34 };

static wchar_t character_at(int x, int y) {
    return reading_cell(canvas_grid(), x, y)->characters[0];
}

static const char *draw(const guesses_type *guesses, const char *answer, int width, int height) {
    area_type area = {0, 0, width, height};
    canvas_stop();
    canvas_start(PALETTE_RICH, false);
    canvas_clear(area);
    guess_line_draw(guesses, answer, area);
    return reading_text(canvas_grid());
}

/* The number that is written under a column. */
static double label_under(int x) {
    while (x > 0 && character_at(x - 1, ROWS - 1) != ' ') {
        x--;
    }
    const char *text = testing_keep(grid_row_text(canvas_grid(), ROWS - 1)) + x;
    double value = 0;
    ck_assert(guesses_read_number(&text, &value));
    return value;
}

/* What each column stands for, by the two ends of the line. */
typedef struct {
    int first;
    double low;
    double each;
} line_reading_type;

static line_reading_type read_line(int width) {
    int first = 0;
    int last = width - 1;
    while (character_at(first, ROWS - 2) == ' ') {
        first++;
    }
    while (character_at(last, ROWS - 2) == ' ') {
        last--;
    }
    line_reading_type line = {first, label_under(first),
                              (label_under(last) - label_under(first)) / (last - first)};
    for (int x = first; x <= last; x++) {
        if (character_at(x, ROWS - 2) == L'┬') {
            ck_assert_double_eq_tol(label_under(x), line.low + (x - first) * line.each,
                                    line.each / 100);
        }
    }
    return line;
}

static int compare_numbers(const void *first, const void *second) {
    return (int)copysign(1, *(const double *)first - *(const double *)second);
}

TEST_EACH(each_dot_and_the_answer_stand_at_their_values, 200) {
    static const double units[] = {0.01, 1, 7, 1000};
    testing_seed(_i);
    double unit = units[_i % 4];
    int least = testing_random(3) == 0 ? -30 : 20 + testing_random(900);
    int width = 44 + testing_random(70);
    guesses_type guesses = {.count = 1 + (size_t)testing_random(30)};
    for (size_t i = 0; i < guesses.count; i++) {
        guesses.values[i] = unit * (least + testing_random(60));
    }
    double answer = unit * (least + 40 + testing_random(60));
    const char *written = testing_text("%s", guesses_text(&guesses, answer).text);
    ASSERT_HAS(draw(&guesses, written, width, ROWS), testing_text("answer: %s", written));
    line_reading_type line = read_line(width);
    qsort(guesses.values, guesses.count, sizeof(double), compare_numbers);
    size_t found = 0;
    int markers = 0;
    for (int x = 0; x < width; x++) {
        double value = line.low + (x - line.first) * line.each;
        for (int y = ROWS - 3; character_at(x, y) == L'●'; y--) {
            ck_assert_double_eq_tol(guesses.values[found++], value, 0.501 * line.each);
        }
        if (character_at(x, ROWS - 2) == L'▲') {
            ck_assert_double_eq_tol(answer, value, 0.501 * line.each);
            markers++;
        }
    }
    ck_assert_uint_eq(found, guesses.count);
    ck_assert_int_eq(markers, 1);
}

TEST(a_wild_guess_stands_apart_and_a_tall_stack_has_its_count) {
    guesses_type guesses = {{10, 10, 10, 10, 20, 1000000}, 6, false};
    ck_assert_str_eq(draw(&guesses, NULL, 40, 4), " 4\n"
                                                  " ●                             ●     ●\n"
                                                  " ┬─────┬─────┬─────┬─────┬─────┬    ─┬─\n"
                                                  "10    12    14    16    18    20   more\n");
}

TEST(a_plain_lesson_asks_for_guesses_at_a_terminal) {
    console_open(120, 60, "exec boxcars lessons due --plain --seed 1");
    console_expect("Guesses (with spaces between; Enter goes on):");
    console_type("10 lots\r");
    console_expect("\"lots\" is not a guess");
    console_type("20, 1,000 35\r\r");
    console_expect("The 3 guesses ran from 20 to 1,000. This time it was 37. The closest was 35.");
    console_type("\004");
    ck_assert_int_eq(console_finish(), 0);
}
