#include "boxcars/drawing/props/door.h"

#include "boxcars/drawing/props/prop.h"
#include "boxcars/support/memory.h"

/* In dots, each of which is half a cell times the scale. */
enum { PICTURE_WIDTH = 7, PICTURE_HEIGHT = 6 };

/* clang-format off */
static const struct {
    const char *word;
    int style;
    const char *dots[PICTURE_HEIGHT];
} PICTURES[] = {
    [DOOR_GOAT] = {"goat", STYLE_PLAIN, {"..#....",
                                         "##....#",
                                         "######.",
                                         "#.####.",
                                         "..#..#.",
                                         "..#..#."}},
    [DOOR_CAR] = {"CAR", STYLE_RED, {".......",
                                     ".####..",
                                     ".#..#..",
                                     "#######",
                                     "#######",
                                     ".#...#."}},
};
/* clang-format on */

static void draw_picture(grid_type *grid, area_type area, door_kind kind, int scale) {
    for (int y = 0; y < PICTURE_HEIGHT * scale; y++) {
        for (int x = 0; x < PICTURE_WIDTH * scale; x++) {
            if (PICTURES[kind].dots[y / scale][x / scale] == '#') {
                grid_half(grid, area, x, y, PICTURES[kind].style);
            }
        }
    }
}

void door_draw(grid_type *grid, area_type doorway, door_kind kind, int number) {
    if (kind == DOOR_SHUT) {
        prop_draw_tile(grid, doorway, text_phrase("%d", number).text, true, STYLE_BROWN);
        return;
    }
    int scale = SMALLER(doorway.width / PICTURE_WIDTH, 2 * (doorway.height - 1) / PICTURE_HEIGHT);
    if (grid->is_ascii) { /* it has no half cells */
        scale -= scale % 2;
    }
    if (scale > 0) {
        area_type word = area_cut_bottom(&doorway, 1);
        area_type picture = area_cut_bottom(&doorway, PICTURE_HEIGHT * scale / 2);
        draw_picture(grid, area_centre(picture, PICTURE_WIDTH * scale, picture.height), kind,
                     scale);
        doorway = word;
    }
    grid_write_centred(grid, doorway, kind == DOOR_CAR ? STYLE_STRONG : STYLE_PLAIN,
                       PICTURES[kind].word);
}
