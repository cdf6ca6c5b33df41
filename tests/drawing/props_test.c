/* Coins, spinners and bags, read off the cells that they are drawn in. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/drawing/colours.h"
#include "boxcars/drawing/props/bag.h"
#include "boxcars/drawing/props/prop.h"
#include "reading.h"

#include <math.h>
#include <string.h>

enum { COLUMNS = 80, ROWS = 40, LARGEST_SIZE = 20 };

typedef struct {
    expression_type expression;
    const term_type *term;
    grid_type grid;
    area_type whole;
} tabletop_type;

static tabletop_type set_up(const char *notation, palette_kind palette) {
    tabletop_type tabletop = {.grid.palette = palette};
    problem_type problem;
    ck_assert(parser_read(notation, 0, &tabletop.expression, &problem));
    tabletop.term = tabletop.expression.terms;
    tabletop.whole = grid_clear(&tabletop.grid, COLUMNS, ROWS);
    return tabletop;
}

static void tear_down(tabletop_type *tabletop) {
    grid_free(&tabletop->grid);
    expression_free(&tabletop->expression);
}

static area_type draw(tabletop_type *tabletop, size_t face, int size, flight_type flight) {
    area_type extent = die_extent(tabletop->term, size);
    area_type place = area_centre(tabletop->whole, extent.width, extent.height);
    rolled_die_type die = {tabletop->term, .face = tabletop->term->faces[face].value};
    grid_clear(&tabletop->grid, COLUMNS, ROWS);
    if (flight.unrest > 0) {
        prop_draw_in_flight(&tabletop->grid, place, tabletop->whole, die, STYLE_SET_A, flight);
    } else {
        prop_draw(&tabletop->grid, place, die, STYLE_SET_A, false);
    }
    return place;
}

/* In any of its tones. */
static bool has_colour(const tabletop_type *tabletop, int x, int half, int style) {
    const grid_cell_type *cell = reading_cell(&tabletop->grid, x, half / 2);
    int own = cell->halves[0] + cell->halves[1] > 0 ? cell->halves[half % 2] : cell->paper;
    return own >= style && own < style + STYLE_TONES;
}

static int count_dots(const tabletop_type *tabletop, int style) {
    int count = 0;
    for (int i = 0; i < 2 * COLUMNS * ROWS; i++) {
        if (has_colour(tabletop, i % COLUMNS, i / COLUMNS, style)) {
            count++;
        }
    }
    return count;
}

static const char *const THINGS[] = {"d{green, red}", "spinner{green, red}", "bag{green, red}"};

TEST_EACH(a_face_named_for_a_colour_has_it_and_its_word, LENGTH_OF(THINGS) * LARGEST_SIZE) {
    tabletop_type tabletop = set_up(THINGS[_i / LARGEST_SIZE], PALETTE_RICH);
    draw(&tabletop, 1, _i % LARGEST_SIZE, (flight_type){0});
    int y = ROWS - 1;
    while (y > 0 && strstr(testing_keep(grid_row_text(&tabletop.grid, y)), "red") == NULL) {
        y--;
    }
    /* A spinner's word stands clear of its wheel, which has the colours. */
    bool is_under_wheel = tabletop.term->thing == THING_SPINNER && _i % LARGEST_SIZE > 0;
    ck_assert_int_eq(reading_cell(&tabletop.grid, COLUMNS / 2, y)->paper,
                     is_under_wheel ? STYLE_NONE : STYLE_RED);
    ck_assert(y > 0 && count_dots(&tabletop, STYLE_RED) > 0);
    tabletop.grid.palette = PALETTE_MONO;
    draw(&tabletop, 0, _i % LARGEST_SIZE, (flight_type){0});
    ASSERT_HAS(reading_text(&tabletop.grid), "green");
    tear_down(&tabletop);
}

TEST(no_face_borrows_a_colour_that_another_is_named_for) {
    tabletop_type tabletop = set_up("spinner{win, Blue, lose, purple}", PALETTE_RICH);
    const int styles[] = {STYLE_YELLOW, STYLE_BLUE, STYLE_CYAN, STYLE_PURPLE};
    for (size_t i = 0; i < LENGTH_OF(styles); i++) {
        ck_assert_int_eq(colours_of_face(tabletop.term, tabletop.term->faces[i].value), styles[i]);
    }
    ck_assert_int_eq(colours_of_word("2 red", NULL), STYLE_RED);
    ck_assert_int_eq(colours_of_word("not red", NULL), STYLE_NONE);
    ck_assert_int_eq(colours_of_word("1 red, 1 blue", NULL), STYLE_NONE);
    tear_down(&tabletop);
}

TEST(a_coin_turns_over_in_the_air_and_lands_on_its_face) {
    tabletop_type tabletop = set_up("coin", PALETTE_RICH);
    int thinnest = INT16_MAX;
    int most_gold = 0;
    for (int frame = 20; frame > 0; frame--) {
        draw(&tabletop, 1, 10, (flight_type){frame / 20.0, 7 * pow(frame / 20.0, 1.5)});
        int gold = count_dots(&tabletop, STYLE_GOLD);
        thinnest = SMALLER(thinnest, gold + count_dots(&tabletop, STYLE_SILVER));
        most_gold = LARGER(most_gold, gold);
        ASSERT_LACKS(reading_text(&tabletop.grid), "tails");
    }
    ck_assert_int_eq(count_dots(&tabletop, STYLE_GOLD), 0);
    ck_assert_int_gt(most_gold / 3, thinnest);
    draw(&tabletop, 1, 10, (flight_type){0});
    ASSERT_HAS(reading_text(&tabletop.grid), "tails");
    tear_down(&tabletop);
}

/* Clockwise from the top, in turns. */
static double needle_of(const tabletop_type *tabletop, area_type place) {
    int middle = place.x + place.width / 2; /* a wheel is an even number of dots across */
    double across = 0;
    double up = 0;
    for (int i = 0; i < 2 * COLUMNS * ROWS; i++) {
        int half = i / COLUMNS;
        if (reading_cell(&tabletop->grid, i % COLUMNS, half / 2)->halves[half % 2] == STYLE_PIP) {
            across += i % COLUMNS + 0.5 - middle;
            up += 2 * place.y + place.height - 1 - (half + 0.5);
        }
    }
    return fmod(atan2(across, up) / (2 * M_PI) + 1, 1);
}

TEST_EACH(a_spinner_stops_on_its_sector, LARGEST_SIZE - 3) {
    static const double ends[] = {0, 0.4, 0.5, 1};
    tabletop_type tabletop = set_up("spinner{red:40%, green:10%, blue:50%}", PALETTE_RICH);
    for (size_t face = 0; face < 3; face++) {
        double needle = needle_of(&tabletop, draw(&tabletop, face, _i + 3, (flight_type){0}));
        ck_assert_double_gt(needle, ends[face]);
        ck_assert_double_lt(needle, ends[face + 1]);
        double moving =
            needle_of(&tabletop, draw(&tabletop, face, _i + 3, (flight_type){0.2, 0.6}));
        ck_assert_double_gt(fabs(moving - needle), 0.15);
    }
    tear_down(&tabletop);
}

TEST(a_sector_is_as_large_as_its_chance) {
    tabletop_type tabletop = set_up("spinner{red:40%, green:10%, blue:50%}", PALETTE_RICH);
    area_type place = draw(&tabletop, 2, LARGEST_SIZE, (flight_type){0});
    double wheel = M_PI * pow(place.height - 1, 2);
    ck_assert_double_eq_tol(count_dots(&tabletop, STYLE_RED) / wheel, 0.4, 0.02);
    ck_assert_double_eq_tol(count_dots(&tabletop, STYLE_GREEN) / wheel, 0.1, 0.02);
    tear_down(&tabletop);
}

static int count_counters(const tabletop_type *tabletop, int style) {
    int count = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (tabletop->grid.cells[i].characters[0] == L'●' && tabletop->grid.cells[i].ink == style) {
            count++;
        }
    }
    return count;
}

TEST(a_bag_holds_what_has_not_come_out) {
    tabletop_type tabletop = set_up("2 from bag{red:3, blue:2}", PALETTE_RICH);
    const face_type *faces = tabletop.term->faces;
    const rolled_die_type out[] = {{tabletop.term, .face = faces[1].value},
                                   {tabletop.term, .face = faces[0].value}};
    int full = 0;
    for (int taken = 0; taken <= 2; taken++) {
        int reds = taken > 1 ? 2 : 3;
        int blues = taken > 0 ? 1 : 2;
        grid_clear(&tabletop.grid, COLUMNS, ROWS);
        bag_draw(&tabletop.grid, (area_type){0, 0, 10, 4}, tabletop.term, out, (size_t)taken);
        ck_assert_int_eq(count_counters(&tabletop, STYLE_RED), reds);
        ck_assert_int_eq(count_counters(&tabletop, STYLE_BLUE), blues);
        ASSERT_HAS(reading_text(&tabletop.grid), testing_text("%d left", 5 - taken));
        grid_clear(&tabletop.grid, COLUMNS, ROWS);
        bag_draw(&tabletop.grid, tabletop.whole, tabletop.term, out, (size_t)taken);
        full = taken == 0 ? count_dots(&tabletop, STYLE_BLUE) / 2 : full;
        ck_assert_int_gt(full, 10);
        int red = full * reds;
        ck_assert_int_eq(count_dots(&tabletop, STYLE_RED), red);
    }
    tear_down(&tabletop);
}

TEST(a_bag_too_full_to_draw_is_counted) {
    tabletop_type tabletop = set_up("2 from bag{red:300, blue:200}", PALETTE_RICH);
    bag_draw(&tabletop.grid, (area_type){0, 0, 16, 6}, tabletop.term,
             &(rolled_die_type){tabletop.term, .face = tabletop.term->faces[0].value}, 1);
    ASSERT_HAS(reading_text(&tabletop.grid), "×299");
    ASSERT_HAS(reading_text(&tabletop.grid), "×200");
    tear_down(&tabletop);
}

TEST(without_colour_faces_that_start_alike_get_different_letters) {
    tabletop_type tabletop = set_up("spinner{blue, black, brown}", PALETTE_MONO);
    draw(&tabletop, 0, 10, (flight_type){0});
    ASSERT_HAS(reading_text(&tabletop.grid), "rrrbbb");
    ASSERT_HAS(reading_text(&tabletop.grid), "llllll");
    tear_down(&tabletop);
}

TEST(with_eight_colours_each_counter_has_a_letter_too) {
    tabletop_type tabletop = set_up("bag{red, orange, brown, black}", PALETTE_BASIC);
    bag_draw(&tabletop.grid, (area_type){0, 0, 12, 3}, tabletop.term, NULL, 0);
    ASSERT_HAS(reading_text(&tabletop.grid), "r o b l");
    tear_down(&tabletop);
}
