/* Dice as they are drawn, at every size. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/drawing/numerals.h"
#include "boxcars/drawing/props/die.h"
#include "reading.h"

#include <string.h>

enum { SIDE = 100, LARGEST_SIZE = 22 };

/* A die as square dots: ' ' outside it, '#' for its body and 'o' for a marking. */
typedef struct {
    char dots[SIDE][SIDE];
} die_picture_type;

static char dot_for(int style) {
    if (style == STYLE_NONE) {
        return ' ';
    }
    return style == STYLE_PIP || style == STYLE_ODDS ? 'o' : '#';
}

static void take_picture(die_picture_type *picture, const char *dice, int face, int size,
                         flight_type flight) {
    expression_type expression;
    problem_type problem;
    ck_assert(parser_read(dice, 0, &expression, &problem));
    grid_type grid = {.palette = PALETTE_RICH};
    area_type whole = grid_clear(&grid, SIDE, SIDE / 2);
    area_type extent = die_extent(expression.terms, size);
    area_type place = area_centre(whole, extent.width, extent.height);
    rolled_die_type die = {expression.terms, .face = face};
    if (flight.unrest > 0) {
        die_draw_in_flight(&grid, place, whole, die, STYLE_SET_A, flight);
    } else {
        die_draw(&grid, place, die, STYLE_SET_A, false);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        const grid_cell_type *cell = reading_cell(&grid, i % SIDE, i / SIDE / 2);
        int half = i / SIDE % 2;
        int style = cell->halves[0] + cell->halves[1] > 0 ? cell->halves[half] : cell->paper;
        picture->dots[i / SIDE][i % SIDE] =
            dot_for(cell->characters[0] == L'●' && half == 0 ? STYLE_PIP : style);
    }
    grid_free(&grid);
    expression_free(&expression);
}

/* Rubs out the patch that a dot belongs to, and returns its area. */
static int rub_out(die_picture_type *picture, int x, int y, area_type *box) {
    if (picture->dots[y][x] != 'o') {
        return 0;
    }
    picture->dots[y][x] = '#';
    int right = LARGER(box->x + box->width, x + 1);
    box->x = SMALLER(box->x, x);
    box->width = right - box->x;
    box->height = LARGER(box->height, y + 1 - box->y);
    return 1 + rub_out(picture, x + 1, y, box) + rub_out(picture, x - 1, y, box) +
           rub_out(picture, x, y + 1, box) + rub_out(picture, x, y - 1, box);
}

static int count_pips(die_picture_type *picture) {
    int pips = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        area_type box = {i % SIDE, i / SIDE, 1, 1};
        int area = rub_out(picture, box.x, box.y, &box);
        if (area > 0) {
            /* A square fills its box, and a disc three quarters of it; a small plus sign fills
             * less. */
            ck_assert_int_eq(box.width, box.height);
            ck_assert_double_ge(area, (box.width <= 4 ? 1 : 0.74) * box.width * box.height);
            pips++;
        }
    }
    return pips;
}

TEST_EACH(a_die_has_as_many_round_or_square_pips_as_its_face, 6) {
    for (int size = 1; size <= LARGEST_SIZE; size++) {
        die_picture_type picture;
        take_picture(&picture, "d6", _i + 1, size, (flight_type){0});
        ck_assert_int_eq(count_pips(&picture), _i + 1);
    }
}

static int count_differences(const die_picture_type *one, const die_picture_type *other) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (one->dots[i / SIDE][i % SIDE] != other->dots[i / SIDE][i % SIDE]) {
            count++;
        }
    }
    return count;
}

TEST_EACH(a_cube_turns_and_comes_to_rest_on_the_face_that_was_rolled, 6) {
    die_picture_type resting;
    die_picture_type before;
    die_picture_type now;
    take_picture(&resting, "d6", _i + 1, 8, (flight_type){0});
    take_picture(&before, "d6", _i + 1, 8, (flight_type){1, 7});
    for (int tenths = 9; tenths > 0; tenths--) {
        take_picture(&now, "d6", _i + 1, 8, (flight_type){tenths / 10.0, 0.7 * tenths});
        ck_assert(count_differences(&now, &before) > 40 && count_differences(&now, &resting) > 40);
        before = now;
    }
    take_picture(&now, "d6", _i + 1, 8, (flight_type){1e-4, 1e-4});
    ck_assert_int_le(count_differences(&now, &resting), 12); /* its corners are sharper */
    ck_assert_int_eq(count_pips(&now), _i + 1);
}

TEST(a_small_die_in_the_air_shows_no_face) {
    for (int size = 0; size <= DIE_FIRST_LARGE_SIZE + 1; size++) {
        die_picture_type one;
        die_picture_type six;
        take_picture(&one, "d6", 1, size, (flight_type){0.5, 2});
        take_picture(&six, "d6", 6, size, (flight_type){0.5, 2});
        ck_assert_int_eq(count_differences(&one, &six), 0);
    }
}

TEST(each_kind_of_die_has_an_outline_of_its_own_and_a_loaded_one_does_not) {
    static const char *const dice[] = {
        "d4", "d6", "d8", "d10", "d12", "d20", "d{1:2,2:1,3:1,4:1,5:1,6:2}"};
    static die_picture_type pictures[LENGTH_OF(dice)];
    for (size_t i = 0; i < LENGTH_OF(dice); i++) {
        take_picture(&pictures[i], dice[i], 1, 8, (flight_type){0});
        for (int dot = 0; dot < SIDE * SIDE; dot++) {
            rub_out(&pictures[i], dot % SIDE, dot / SIDE, &(area_type){0});
        }
        for (size_t other = 0; other < i; other++) {
            int differences = count_differences(&pictures[i], &pictures[other]);
            if (i == 6 && other == 1) {
                ck_assert_int_eq(differences, 0);
            } else {
                ck_assert_int_gt(differences, 20);
            }
        }
    }
}

TEST(large_numerals_read_as_their_number) {
    grid_type grid = {.palette = PALETTE_MONO};
    area_type area = grid_clear(&grid, 47, 3);
    numerals_draw(&grid, area, STYLE_PLAIN, "=-0123456789", 1);
    ck_assert_str_eq(reading_text(&grid), "▄▄▄     █▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█\n"
                                          "▄▄▄ ▀▀▀ █ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█  █  █▀█ ▀▀█\n"
                                          "        ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀  ▀  ▀▀▀ ▀▀▀\n");
    grid_free(&grid);
}

TEST(half_of_a_wide_character_is_never_left_behind) {
    grid_type grid = {0};
    area_type area = grid_clear(&grid, 7, 1);
    grid_text(&grid, area, 0, 0, STYLE_PLAIN, "李明李明", strlen("李明李明"));
    ck_assert_str_eq(reading_text(&grid), "李明李\n");
    grid_put(&grid, area, 1, 0, STYLE_PLAIN, L'a');
    grid_put(&grid, area, 4, 0, STYLE_PLAIN, L'b');
    ck_assert_str_eq(reading_text(&grid), " a明b\n");
    grid_free(&grid);
}
