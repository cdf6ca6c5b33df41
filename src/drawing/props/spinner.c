#include "boxcars/drawing/props/spinner.h"

#include "boxcars/drawing/colours.h"
#include "boxcars/drawing/props/die_face.h"
#include "boxcars/support/memory.h"

#include <math.h>

enum { SHORTEST_WHEEL = 4, SHORTEST_WITH_WORDS = 9 }; /* in rows */

static const double TURNS_PER_SPIN = 0.36;
static const double NEEDLE_LENGTH = 0.85; /* as a share of the radius */
static const double WORD_DISTANCE = 0.58; /* from the hub, as a share of the radius */

/* Places on the wheel are in turns, clockwise from the top. */
static double place_in_sector(const term_type *term, size_t sector, double share) {
    face_type face = term->faces[sector];
    return (face.end - face.weight * (1 - share)) / term->total_weight;
}

static int64_t face_at(const term_type *term, double turns) {
    double draw = (turns - floor(turns)) * term->total_weight;
    return term_face(term, SMALLER((uint32_t)draw, term->total_weight - 1));
}

/* Without colour, a sector is filled with a letter of its word. */
static void fill(grid_type *grid, area_type area, int x, int half, const term_type *term,
                 double turns) {
    int64_t face = face_at(term, turns);
    if (grid_has_colour(grid)) {
        grid_half(grid, area, x, half, colours_of_face(term, face));
    } else {
        grid_put(grid, area, x, half / 2, STYLE_PLAIN, die_face_initial(term, face));
    }
}

/* A small spinner is unrolled, with an arrow above it. */
static void draw_strip(grid_type *grid, area_type area, const term_type *term, double needle) {
    for (int x = 0; x < area.width; x++) {
        fill(grid, area, x, 2, term, (x + 0.5) / area.width);
        fill(grid, area, x, 3, term, (x + 0.5) / area.width);
    }
    grid_put(grid, area, (int)((needle - floor(needle)) * area.width), 0, STYLE_STRONG, L'▼');
}

static void name_sectors(grid_type *grid, area_type wheel, const term_type *term) {
    double radius = wheel.height;
    for (size_t i = 0; i < term->face_count; i++) {
        int64_t face = term->faces[i].value;
        phrase_type word = die_face_text(term, face);
        double angle = 2 * M_PI * place_in_sector(term, i, 0.5);
        double arc = 2 * M_PI * radius * WORD_DISTANCE * term->faces[i].weight / term->total_weight;
        int width = text_width(word.text);
        if (arc >= width + 2 && width < radius * 0.8) {
            grid_write_on(grid, wheel,
                          (int)lround(radius * (1 + WORD_DISTANCE * sin(angle)) - width / 2.0),
                          (int)(radius * (1 - WORD_DISTANCE * cos(angle)) / 2),
                          colours_of_face(term, face), word.text);
        }
    }
}

static void draw_needle(grid_type *grid, area_type wheel, const term_type *term, double needle) {
    double radius = wheel.height;
    double across = sin(2 * M_PI * needle);
    double up = cos(2 * M_PI * needle);
    bool is_on_pale = style_is_pale(colours_of_face(term, face_at(term, needle)));
    for (int i = 0; i < 4 * wheel.height * wheel.height; i++) {
        int x = i % wheel.width;
        int y = i / wheel.width;
        double along = (x + 0.5 - radius) * across + (radius - y - 0.5) * up;
        double aside = fabs((x + 0.5 - radius) * up - (radius - y - 0.5) * across);
        /* The needle tapers from the hub to its point. */
        double thickness = fmax(radius / 8 * (1 - along / radius), 0.62);
        if (along < -thickness || along > radius * NEEDLE_LENGTH || aside > thickness) {
            continue;
        }
        if (grid_has_colour(grid)) {
            grid_half(grid, wheel, x, y, is_on_pale ? STYLE_BLACK : STYLE_WHITE);
        } else {
            grid_put(grid, wheel, x, y / 2, STYLE_STRONG, L'█');
        }
    }
}

static void draw_wheel(grid_type *grid, area_type area, const term_type *term, double needle) {
    area_type wheel = area_centre(area, 2 * area.height, area.height);
    double radius = wheel.height;
    for (int i = 0; i < 4 * wheel.height * wheel.height; i++) {
        int x = i % wheel.width;
        int y = i / wheel.width;
        if (hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius + 0.1) {
            fill(grid, wheel, x, y, term, atan2(x + 0.5 - radius, radius - y - 0.5) / (2 * M_PI));
        }
    }
    if (wheel.height >= SHORTEST_WITH_WORDS && grid_has_colour(grid)) {
        name_sectors(grid, wheel, term);
    }
    draw_needle(grid, wheel, term, needle);
}

void spinner_draw(grid_type *grid, area_type place, rolled_die_type die, int style, bool is_blank,
                  double spin) {
    const term_type *term = die.term;
    area_type line = area_cut_bottom(&place, 1);
    /* On a large wheel the needle rests to one side of the sector's word. */
    double rest = place_in_sector(term, term_index_of(term, die.face),
                                  place.height >= SHORTEST_WITH_WORDS ? 0.2 : 0.5);
    double needle = is_blank && spin == 0 ? 0 : rest - spin * TURNS_PER_SPIN;
    if (place.height >= SHORTEST_WHEEL) {
        draw_wheel(grid, place, term, needle);
    } else {
        draw_strip(grid, place, term, needle);
    }
    phrase_type word = text_phrase(" %s ", is_blank ? "?" : die_face_text(term, die.face).text);
    grid_write_on(grid, line, (line.width - text_width(word.text) + 1) / 2, 0, style, word.text);
}
