#include "boxcars/drawing/props/card.h"

#include "boxcars/core/notation/cards.h"
#include "boxcars/drawing/glyphs.h"
#include "boxcars/drawing/props/die_status.h"
#include "boxcars/support/memory.h"

#include <math.h>

/* These sizes are in half cells, which are about square. A large card has its rank above its suit,
 * and a gap above, between and below. */
enum { SUIT_SIZE = 7, LARGE_FACE_HEIGHT = GLYPHS_HEIGHT + SUIT_SIZE + 4 };

/* Up to this many rows, a card is as narrow as its corner allows. */
enum { TALLEST_NARROW = 3 };

/* In the order of the pack: clubs, diamonds, hearts and spades. */
/* clang-format off */
static const char *const SUITS[CARDS_SUITS][SUIT_SIZE] = {
    {"..###..",
     "..###..",
     "##.#.##",
     "#######",
     "##.#.##",
     "...#...",
     "..###.."},
    {"...#...",
     "..###..",
     ".#####.",
     "#######",
     ".#####.",
     "..###..",
     "...#..."},
    {".##.##.",
     "#######",
     "#######",
     "#######",
     ".#####.",
     "..###..",
     "...#..."},
    {"...#...",
     "..###..",
     ".#####.",
     "#######",
     "#######",
     "...#...",
     "..###.."},
};
/* clang-format on */

/* How a face is inked. With few colours there is no white, so a card is only its outline. */
typedef struct {
    grid_type *grid;
    area_type inside;
    int paper; /* STYLE_NONE for an outline */
    int ink;
} card_pen_type;

int card_width(int height) {
    if (height <= TALLEST_NARROW) {
        return height == 1 ? CARDS_WIDEST_CORNER + 1 : CARDS_WIDEST_CORNER + 2;
    }
    return (height * 3 / 2) | 1; /* an odd width has a middle column */
}

static area_type area_of_card(area_type place) {
    return area_centre(place, SMALLER(card_width(place.height), place.width), place.height);
}

static void draw_outline(grid_type *grid, area_type area, int style) {
    static const wchar_t *const edges[] = {L"╭─╮", L"│ │", L"╰─╯"};
    for (int y = 0; y < area.height; y++) {
        int row = y == area.height - 1 ? 2 : SMALLER(y, 1);
        for (int x = 0; x < area.width; x++) {
            int column = x == area.width - 1 ? 2 : SMALLER(x, 1);
            grid_put(grid, area, x, y, style, edges[row][column]);
        }
    }
}

static void fill(grid_type *grid, area_type area, int paper) {
    for (int i = 0; i < area.width * 2 * area.height; i++) {
        grid_half(grid, area, i % area.width, i / area.width, paper);
    }
}

static void write_line(card_pen_type pen, int y, const char *text) {
    int x = (pen.inside.width - text_width(text)) / 2;
    for (int i = 0; i < text_width(text); i++) {
        grid_paint(pen.grid, pen.inside, x + i, y, pen.paper);
    }
    grid_write(pen.grid, pen.inside, x, y, pen.ink, text);
}

static void draw_dot(card_pen_type pen, int x, int y, int scale) {
    for (int i = 0; i < scale * scale; i++) {
        grid_half(pen.grid, pen.inside, x + i % scale, y + i / scale, pen.ink);
    }
}

static void draw_large_suit(card_pen_type pen, int64_t card, int top, int scale) {
    const char *const *rows =
        SUITS[cards_look_at(card, ASPECT_SUIT) - cards_first_word(ASPECT_SUIT)];
    int left = (pen.inside.width - SUIT_SIZE * scale) / 2;
    for (int i = 0; i < SUIT_SIZE * SUIT_SIZE; i++) {
        if (rows[i / SUIT_SIZE][i % SUIT_SIZE] == '#') {
            draw_dot(pen, left + i % SUIT_SIZE * scale, top + i / SUIT_SIZE * scale, scale);
        }
    }
}

static void draw_large_rank(card_pen_type pen, const char *rank, int top, int scale) {
    int width = -1;
    for (const char *at = rank; *at != '\0'; at++) {
        width += glyphs_width((wchar_t)*at) + 1;
    }
    int left = (pen.inside.width - width * scale) / 2;
    for (const char *at = rank; *at != '\0'; at++) {
        int own = glyphs_width((wchar_t)*at);
        for (int i = 0; i < own * GLYPHS_HEIGHT; i++) {
            if (glyphs_have_dot((wchar_t)*at, i % own, i / own)) {
                draw_dot(pen, left + i % own * scale, top + i / own * scale, scale);
            }
        }
        left += (own + 1) * scale;
    }
}

static void draw_face(card_pen_type pen, rolled_die_type card) {
    int rows = pen.inside.height;
    const char *sign = die_status_symbols[card.status];
    phrase_type corner = cards_corner(card.face);
    int scale = pen.grid->is_ascii ? 0 : 2 * rows / LARGE_FACE_HEIGHT;
    bool has_large_suit =
        !pen.grid->is_ascii && 2 * (rows - 1) > SUIT_SIZE && pen.inside.width >= SUIT_SIZE + 2;
    if (scale > 0) {
        int top = rows - (LARGE_FACE_HEIGHT / 2 - 1) * scale;
        draw_large_rank(pen, cards_rank_sign(card.face), top, scale);
        draw_large_suit(pen, card.face, top + (GLYPHS_HEIGHT + 2) * scale, scale);
        pen.inside = area_cut_left(&pen.inside, 1);
        write_line(pen, 0, sign);
    } else if (has_large_suit) {
        draw_large_suit(pen, card.face, rows - SUIT_SIZE / 2 + 1, 1);
        write_line(pen, (rows - DIE_TALLEST_SMALL) / 2,
                   text_phrase("%s%s", corner.text, sign).text);
    } else if (rows > 1) {
        write_line(pen, (rows - 1) / 2, corner.text);
        write_line(pen, (rows + 1) / 2, sign);
    } else {
        write_line(pen, 0, text_phrase("%s%s", corner.text, sign).text);
    }
}

void card_draw(grid_type *grid, area_type place, rolled_die_type card, bool is_dimmed) {
    area_type area = area_of_card(place);
    bool is_red = cards_is_red(card.face);
    card_pen_type pen = {grid, area, STYLE_NONE, is_red ? STYLE_RED : STYLE_STRONG};
    if (grid->palette == PALETTE_RICH) {
        pen.paper = is_dimmed ? STYLE_SILVER : STYLE_WHITE;
        int red = style_in_tone(STYLE_RED, is_dimmed ? 2 : 0);
        pen.ink = is_red ? red : STYLE_DARK_PIP;
        fill(grid, area, pen.paper);
    } else if (area.height > 1) {
        draw_outline(grid, area, is_dimmed ? STYLE_FADED : STYLE_PLAIN);
        pen.inside = area_inset(area, 1, 1);
    }
    /* One row inside an outline may have no room for the sign, so that goes in the edge. */
    if (pen.inside.height == 1 && area.height > 1) {
        grid_write(grid, area, area.width / 2, area.height - 1, STYLE_STRONG,
                   die_status_symbols[card.status]);
        card.status = DIE_PLAIN;
    }
    draw_face(pen, card);
}

void card_draw_back(grid_type *grid, area_type place, double share) {
    area_type whole = area_of_card(place);
    area_type area = area_centre(whole, (int)fmax(round(whole.width * share), 1), whole.height);
    for (int i = 0; i < area.width * area.height; i++) {
        int x = i % area.width;
        int y = i / area.width;
        grid_paint(grid, area, x, y, grid->palette == PALETTE_RICH ? STYLE_WHITE : STYLE_NONE);
        grid_put(grid, area, x, y, STYLE_BLUE, L'▒');
    }
}
