/* Large letters, read back off the grid. */
#include "boxcars/drawing/lettering.h"
#include "testing.h"

#include <limits.h>
#include <string.h>

/* A line of text for each row of half cells. */
static const char *dots_of(const char *text, int width, int scale) {
    grid_type grid = {.palette = PALETTE_RICH};
    area_type area = grid_clear(&grid, width, lettering_height(&grid, text, width, scale));
    lettering_draw(&grid, area, STYLE_STRONG, text, scale);
    text_type dots = {0};
    for (int y = 0; y < 2 * grid.height; y++) {
        for (int x = 0; x < width; x++) {
            text_add(&dots,
                     grid_at(&grid, area, x, y / 2)->halves[y % 2] == STYLE_STRONG ? "#" : ".");
        }
        text_add(&dots, "\n");
    }
    grid_free(&grid);
    return testing_keep(text_take(&dots));
}

TEST(words_are_set_in_capitals_and_wrap_whole) {
    ck_assert_str_eq(dots_of("a 7 hat?", 15, 1), ".#....###......\n"
                                                 "#.#.....#......\n"
                                                 "###....#.......\n"
                                                 "#.#....#.......\n"
                                                 "#.#....#.......\n"
                                                 "...............\n"
                                                 "#.#..#..###.###\n"
                                                 "#.#.#.#..#....#\n"
                                                 "###.###..#...#.\n"
                                                 "#.#.#.#..#.....\n"
                                                 "#.#.#.#..#...#.\n"
                                                 "...............\n");
}

TEST(a_larger_scale_doubles_each_dot) {
    ASSERT_HAS(dots_of("7", 6, 2), "######\n######\n....##\n....##\n..##..\n");
}

TEST(no_two_letters_or_digits_look_alike) {
    static const char signs[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const char *shapes[sizeof signs];
    for (size_t i = 0; i < strlen(signs); i++) {
        shapes[i] = dots_of((char[]){signs[i], '\0'}, 6, 1);
        for (size_t other = 0; other < i; other++) {
            ck_assert_msg(strcmp(shapes[i], shapes[other]) != 0, "%c is %c", signs[i],
                          signs[other]);
        }
    }
}

TEST(text_that_cannot_be_set_whole_is_not_set) {
    ck_assert_int_eq(lettering_height(&(grid_type){0}, "Zoë", 80, 1), INT_MAX);
    ck_assert_int_eq(lettering_height(&(grid_type){0}, "hat?", 14, 1), INT_MAX);
    ck_assert_int_eq(lettering_height(&(grid_type){.is_ascii = true}, "hat?", 80, 1), INT_MAX);
}
