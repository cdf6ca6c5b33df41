#include "boxcars/drawing/props/spinner.h"

#include "boxcars/drawing/colours.h"
#include "boxcars/drawing/props/die.h"
#include "boxcars/drawing/props/die_face.h"
#include "boxcars/drawing/props/die_status.h"
#include "boxcars/support/memory.h"

#include <math.h>

enum { SHORTEST_WHEEL = 4, SHORTEST_WITH_WORDS = 9 }; /* in rows */

static const double TURNS_PER_SPIN = 0.36;
static const double NEEDLE_LENGTH = 0.85; /* as a share of the radius */
static const double WORD_DISTANCE = 0.58; /* from the hub, as a share of the radius */

typedef struct {
    const term_type *term;
    double needle; /* where it points, in turns */
    bool is_dimmed;
} spinner_type;

/* Places on the wheel are in turns, clockwise from the top. */
static double place_in_sector(const term_type *term, size_t sector, double share) {
    face_type face = term->faces[sector];
    return (face.end - face.weight * (1 - share)) / term->total_weight;
}

static int64_t face_at(const term_type *term, double turns) {
    double draw = (turns - floor(turns)) * term->total_weight;
    return term_face(term, SMALLER((uint32_t)draw, term->total_weight - 1));
}

static int style_of_sector(const spinner_type *spinner, int64_t face) {
    if (spinner->is_dimmed) {
        return style_in_tone(STYLE_NEUTRAL,
                             (int)(term_index_of(spinner->term, face) % STYLE_TONES));
    }
    return colours_of_face(spinner->term, face);
}

/* Without colour, a sector is filled with a letter of its word. */
static void fill(grid_type *grid, area_type area, int x, int half, const spinner_type *spinner,
                 double turns) {
    int64_t face = face_at(spinner->term, turns);
    if (grid_has_colour(grid) || spinner->is_dimmed) {
        grid_half(grid, area, x, half, style_of_sector(spinner, face));
    } else {
        grid_put(grid, area, x, half / 2, STYLE_PLAIN, die_face_initial(spinner->term, face));
    }
}

/* A small spinner is unrolled, with an arrow above it. */
static void draw_strip(grid_type *grid, area_type area, const spinner_type *spinner) {
    for (int x = 0; x < area.width; x++) {
        fill(grid, area, x, 2, spinner, (x + 0.5) / area.width);
        fill(grid, area, x, 3, spinner, (x + 0.5) / area.width);
    }
    grid_put(grid, area, (int)((spinner->needle - floor(spinner->needle)) * area.width), 0,
             STYLE_STRONG, L'▼');
}

static void name_sectors(grid_type *grid, area_type wheel, const spinner_type *spinner) {
    const term_type *term = spinner->term;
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
                          style_of_sector(spinner, face), word.text);
        }
    }
}

static void draw_needle(grid_type *grid, area_type wheel, const spinner_type *spinner) {
    double radius = wheel.height;
    double across = sin(2 * M_PI * spinner->needle);
    double up = cos(2 * M_PI * spinner->needle);
    int sector = style_of_sector(spinner, face_at(spinner->term, spinner->needle));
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
        if (grid_has_colour(grid) || spinner->is_dimmed) {
            grid_half(grid, wheel, x, y, die_face_style(grid, SPOT_MARKING, sector, 0));
        } else {
            grid_put(grid, wheel, x, y / 2, STYLE_STRONG, L'█');
        }
    }
}

static void draw_wheel(grid_type *grid, area_type area, const spinner_type *spinner) {
    area_type wheel = area_centre(area, 2 * area.height, area.height);
    double radius = wheel.height;
    for (int i = 0; i < 4 * wheel.height * wheel.height; i++) {
        int x = i % wheel.width;
        int y = i / wheel.width;
        if (hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius + 0.1) {
            fill(grid, wheel, x, y, spinner,
                 atan2(x + 0.5 - radius, radius - y - 0.5) / (2 * M_PI));
        }
    }
    if (wheel.height >= SHORTEST_WITH_WORDS && grid_has_colour(grid)) {
        name_sectors(grid, wheel, spinner);
    }
    draw_needle(grid, wheel, spinner);
}

void spinner_draw(grid_type *grid, area_type place, rolled_die_type die, bool is_dimmed,
                  bool is_blank, double spin) {
    const term_type *term = die.term;
    area_type line = area_cut_bottom(&place, 1);
    /* On a large wheel the needle rests to one side of the sector's word. */
    double rest = place_in_sector(term, term_index_of(term, die.face),
                                  place.height >= SHORTEST_WITH_WORDS ? 0.2 : 0.5);
    spinner_type spinner = {term, is_blank && spin == 0 ? 0 : rest - spin * TURNS_PER_SPIN,
                            is_dimmed};
    if (place.height >= SHORTEST_WHEEL) {
        draw_wheel(grid, place, &spinner);
    } else {
        draw_strip(grid, place, &spinner);
    }
    /* On paper of its own colour, the word would run into the wheel. */
    phrase_type word = is_blank ? text_phrase("?") : die_face_text(term, die.face);
    int end = grid_write(grid, line, (line.width - text_width(word.text)) / 2, 0,
                         is_dimmed ? STYLE_FAINT : STYLE_STRONG, word.text);
    grid_write(grid, line, end, 0, STYLE_STRONG, is_blank ? "" : die_status_symbols[die.status]);
}
