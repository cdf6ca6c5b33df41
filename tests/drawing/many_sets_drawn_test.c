/* The charts and colours of more sets of dice than a few. */
#include "boxcars/drawing/colours.h"
#include "boxcars/drawing/figures/paint.h"
#include "boxcars/engine/runs/result.h"
#include "reading.h"

#include <string.h>

enum { SETS = 8 };

/* Set number n is a die with n + 2 sides. */
static run_type *start_dice(int count, int rolls) {
    const char *settings = testing_text("seed=1;rolls=%d", rolls);
    for (int set = 0; set < count; set++) {
        settings = testing_text("%s;dice %c=d%d", settings, 'A' + set, set + 2);
    }
    run_type *run = testing_start("compare", settings, 1);
    while (!run->ending.is_finished) {
        run_advance(run, UINT64_MAX);
    }
    return run;
}

static const char *draw(const run_type *run, const char *view, int columns, int rows) {
    grid_type grid = reading_draw_run(run, view, testing_viewing(), columns, rows, NULL);
    return reading_text(&grid);
}

/* The chance that a die beats another, in per cent. */
static double percent_of_wins(int sides, int other_sides) {
    int wins = 0;
    for (int face = 1; face <= sides; face++) {
        wins += SMALLER(face - 1, other_sides);
    }
    return 100.0 * wins / (sides * other_sides);
}

TEST_EACH(a_cell_of_the_league_says_how_often_its_row_beats_its_column, 2) {
    run_type *run = start_dice(SETS, _i == 0 ? 0 : 100000);
    const char *text = draw(run, "duels", 70, 10);
    for (int row = 0; row < SETS; row++) {
        const char *name = testing_text("%c: d%d", 'A' + row, row + 2);
        ASSERT_HAS(text, name);
        const char *at = strstr(text, name) + strlen(name);
        for (int column = 0; column < SETS; column++) {
            if (column != row) {
                char *end = NULL;
                ck_assert_double_eq_tol(strtod(at, &end), percent_of_wins(row + 2, column + 2), 1);
                ck_assert_int_eq(*end, '%');
                at = end + 1;
            }
        }
    }
    run_free(run);
}

TEST(a_cell_of_the_league_has_the_colour_of_its_row_if_that_is_ahead) {
    run_type *run = start_dice(SETS, 0);
    grid_type grid = reading_draw_run(run, "duels", testing_viewing(), 70, 10, NULL);
    for (int row = 0; row < SETS; row++) {
        int filled = 0;
        for (int x = 0; x < grid.width; x++) {
            const grid_cell_type *cell = reading_cell(&grid, x, 2 + row);
            filled += cell->characters[0] == L'%' && cell->paper == style_of_set(row) ? 1 : 0;
        }
        ck_assert_int_eq(filled, row);
    }
    run_free(run);
}

static const char *const VIEWS[] = {"duels", "exactly", "at-least", "average"};

TEST_EACH(a_chart_names_every_set_or_says_that_it_has_no_room, 4 * LENGTH_OF(VIEWS)) {
    int count = SETS - _i % 4;
    run_type *run = start_dice(count, 1000);
    for (int rows = 3; rows < 40; rows++) {
        const char *text = draw(run, VIEWS[_i / 4], 48, rows);
        bool has_room = strstr(text, testing_text("%d sets need a taller window", count)) == NULL;
        ck_assert(has_room || rows < 3 * count + 4);
        for (int set = 0; set < count && has_room; set++) {
            ASSERT_HAS(text, testing_text("%c: d%d", 'A' + set, set + 2));
        }
    }
    run_free(run);
}

TEST(a_lane_that_is_named_at_its_side_has_its_own_bars) {
    run_type *run = start_dice(SETS, 0);
    grid_type grid = reading_draw_run(run, "exactly", testing_viewing(), 48, 2 + SETS, NULL);
    int last_end = 0;
    for (int set = 0; set < SETS; set++) {
        int end = grid.width - 1;
        while (reading_cell(&grid, end, 1 + set)->characters[0] == L' ') {
            end--;
        }
        ck_assert_int_eq(reading_cell(&grid, 3, 1 + set)->characters[0], 'A' + set);
        ck_assert_int_eq(reading_cell(&grid, end, 1 + set)->ink, style_of_set(set));
        ck_assert_int_gt(end, last_end);
        last_end = end;
    }
    run_free(run);
}

TEST(on_paper_every_set_has_a_colour_unlike_the_rest_and_the_odds) {
    for (int set = 0; set < SETS; set++) {
        phrase_type own = paint_fill(PAINT_COLOUR, style_of_set(set), FILL_SOLID);
        ck_assert_str_ne(own.text, paint_fill(PAINT_COLOUR, STYLE_ODDS, FILL_SOLID).text);
        for (int other = 0; other < set; other++) {
            ck_assert_str_ne(own.text,
                             paint_fill(PAINT_COLOUR, style_of_set(other), FILL_SOLID).text);
        }
    }
}

TEST(sets_give_way_to_those_that_are_called_after_their_colour) {
    int styles[SETS] = {STYLE_SET_A, STYLE_SET_B, STYLE_RED,   STYLE_SILVER,
                        STYLE_RED,   STYLE_SET_F, STYLE_SET_F, STYLE_BLUE};
    static const int wanted[SETS] = {STYLE_SET_C, STYLE_SET_D, STYLE_RED,   STYLE_SET_E,
                                     STYLE_SET_G, STYLE_SET_F, STYLE_SET_H, STYLE_BLUE};
    colours_set_apart(styles, SETS);
    ck_assert_mem_eq(styles, wanted, sizeof wanted);
}
