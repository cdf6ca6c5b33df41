/* A die in the air. A small one hops along and tips over sideways. A large square one is a cube,
 * drawn by casting one ray for each half cell, and the other large ones are their outlines,
 * spinning. */
#include "boxcars/drawing/props/die.h"
#include "boxcars/drawing/props/die_face.h"
#include "boxcars/support/memory.h"

#include <math.h>

/* A die of fewer half cells than this is only a blot once it is tilted. */
enum { SMALLEST_TILTED = 18 };

/* A numeral shows only once its die has all but stopped. */
static const double NEARLY_STILL = 0.12;

typedef struct {
    double x; /* the place of its middle, in half cells from the corner of the bounds */
    double y;
    double side;
    double axes[3][3]; /* its own axes, as seen from the front: right, down, and towards us */
    die_face_type faces[6];
} flying_die_type;

/* Turns two of the axes about the third. */
static void turn(double axes[3][3], int from, int to, double angle) {
    for (int i = 0; i < 3; i++) {
        double first = axes[from][i];
        axes[from][i] = first * cos(angle) + axes[to][i] * sin(angle);
        axes[to][i] = axes[to][i] * cos(angle) - first * sin(angle);
    }
}

/* The face that was rolled is the fifth, which looks at us when the cube is at rest. On a plain
 * die, opposite faces add up to seven. */
static void paint_faces(flying_die_type *cube, const grid_type *grid, rolled_die_type die,
                        int side) {
    const term_type *term = die.term;
    size_t rolled = term_index_of(term, die.face);
    for (size_t i = 0; i < 6; i++) {
        size_t front = i >= 4 ? rolled : (SMALLER(rolled, 5 - rolled % 6) + 1 + i / 2) % 3;
        size_t index = i % 2 == 0 ? front : term->face_count - 1 - front % term->face_count;
        const int64_t *value = &term->faces[index % term->face_count].value;
        cube->faces[i] = die_face_make(grid, term, value, side, side);
    }
}

/* The style of the cube at a point measured from its middle in half sides, or -1 for a miss. */
static int cast_ray(const flying_die_type *cube, const grid_type *grid, int style, double x,
                    double y) {
    for (int axis = 0; axis < 3; axis++) {
        const double *normal = cube->axes[axis];
        double sign = normal[2] >= 0 ? 1 : -1;
        if (fabs(normal[2]) < 1e-6) {
            continue;
        }
        double point[] = {x, y, (sign - x * normal[0] - y * normal[1]) / normal[2]};
        double across = 0;
        double down = 0;
        for (int i = 0; i < 3; i++) {
            across += sign * point[i] * cube->axes[(axis + 1) % 3][i];
            down += point[i] * cube->axes[(axis + 2) % 3][i];
        }
        double edge = fmax(fabs(across), fabs(down));
        if (edge >= 1) {
            continue;
        }
        const die_face_type *face = &cube->faces[sign > 0 ? 2 * axis : 2 * axis + 1];
        spot_kind spot =
            die_face_spot(face, (across + 1) * face->width / 2, (down + 1) * face->height / 2);
        /* Without tones, a gap along each edge tells the faces apart. */
        if (grid->palette < PALETTE_RICH && (1 - edge) * cube->side * fabs(normal[2]) < 1) {
            return -1;
        }
        /* The more a face turns away the darker it is, and no two are alike. */
        int tone = 0;
        for (int other = 0; other < 3; other++) {
            if (fabs(normal[2]) < fabs(cube->axes[other][2])) {
                tone++;
            }
        }
        return die_face_style(grid, spot, style, tone);
    }
    return -1;
}

/* The style of a flat shape at a point measured from its middle in half sides, or -1 for a miss.
 * Its two halves differ in tone, so that it is seen to turn. */
static int style_at_outline(const flying_die_type *die, const grid_type *grid, int style, double x,
                            double y, bool is_settling) {
    const die_face_type *face = &die->faces[0];
    double across = x * die->axes[0][0] + y * die->axes[0][1];
    double down = x * die->axes[1][0] + y * die->axes[1][1];
    spot_kind spot =
        die_face_spot(face, (across + 1) * face->width / 2, (down + 1) * face->height / 2);
    if (spot == SPOT_OUTSIDE) {
        return -1;
    }
    bool is_shaded = !is_settling && across > 0;
    return die_face_style(grid, spot, style, is_shaded ? 1 : 0);
}

static flying_die_type launch(area_type place, area_type bounds, flight_type flight,
                              double diagonal) {
    flying_die_type die = {.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    /* The die is further off while it is in the air, which leaves it room to turn and to bounce. */
    double rest = fmin(place.width, 2 * place.height);
    double far = fmin(rest * 0.8, (2 * bounds.height - 1) / diagonal);
    double away = fmin(flight.unrest * 3, 1);
    die.side = rest + (far - rest) * away;
    double reach = die.side * (1 + (diagonal - 1) * away) / 2;
    die.x = place.x - bounds.x + place.width / 2.0 +
            rest * 0.2 * flight.unrest * sin(flight.spin * 0.6);
    die.y = 2 * (place.y - bounds.y) + place.height -
            rest * 0.5 * flight.unrest * (fabs(sin(flight.spin * 0.8)) - 0.4);
    die.x = CLAMPED(die.x, reach, bounds.width - reach);
    die.y = CLAMPED(die.y, reach, 2 * bounds.height - reach);
    turn(die.axes, 0, 1, flight.spin * 0.55);
    return die;
}

/* One face of a small die, squeezed to this width. Markings go last, so that none is lost. */
static void draw_squeezed(grid_type *grid, area_type bounds, area_type dots,
                          const die_face_type *face, int style, int tone) {
    for (int i = 0; i < 2 * face->width * face->height && dots.width > 0; i++) {
        int x = i % face->width;
        int y = i / face->width % face->height;
        spot_kind spot = die_face_spot(face, x + 0.5, y + 0.5);
        bool is_its_turn = (spot == SPOT_MARKING) == (i >= face->width * face->height);
        if (is_its_turn && (spot != SPOT_OUTSIDE || face->outline == NULL)) {
            grid_half(grid, bounds, dots.x + (int)((x + 0.5) * dots.width / face->width),
                      dots.y + y, die_face_style(grid, spot, style, tone));
        }
    }
}

/* The faces that go by are the same whatever was rolled, and never square on: none is a result. */
static void draw_tipping(grid_type *grid, area_type place, area_type bounds, const term_type *term,
                         int style, flight_type flight) {
    static const int64_t passing[] = {2, 1, 4, 3};
    int side = place.height > DIE_TALLEST_SMALL ? 2 * place.height - 2 : place.height + 2;
    double turns = fabs(flight.spin) / M_PI_2 * 0.6 + 0.8;
    double angle = (0.15 + 0.7 * fmod(turns, 1)) * M_PI_2;
    bool is_square = die_face_is_square(term);
    int widths[] = {(int)lround(side * (is_square ? cos(angle) : 0.5 + 0.5 * fabs(cos(2 * angle)))),
                    is_square ? (int)lround(side * sin(angle)) : 0};
    int width = widths[0] + widths[1];
    int foot = 2 * (place.y - bounds.y + place.height);
    if (place.height == 3) {
        foot++;
    }
    int ground = SMALLER(foot, 2 * bounds.height) - side;
    double hop = fabs(sin(flight.spin * 1.3)) * fmin(2 * flight.unrest, 1);
    area_type dots = {place.x - bounds.x + (place.width - width) / 2 +
                          (int)lround(side * 0.4 * flight.unrest * sin(flight.spin * 0.6)),
                      ground - (int)lround(hop * SMALLER(ground, side * 2 / 3)), .height = side};
    dots.x = CLAMPED(dots.x, 0, bounds.width - width);
    int narrower = widths[0] < widths[1] ? 0 : 1; /* this face of a square die is in shade */
    for (int i = 0; i < 2; i++) {
        const int64_t *value = &passing[((int)turns + i) % (side < 7 ? 2 : 4)];
        die_face_type face = die_face_make(
            grid, term, die_face_has_pips(term) && widths[i] > side / 2 + 1 ? value : NULL, side,
            side);
        dots.width = widths[i];
        bool is_shaded = is_square ? i == narrower : (int)turns % 2 == 1;
        draw_squeezed(grid, bounds, dots, &face, style, is_shaded ? 1 : 0);
        dots.x += widths[i];
    }
}

void die_draw_in_flight(grid_type *grid, area_type place, area_type bounds, rolled_die_type die,
                        int style, flight_type flight) {
    int side = SMALLER(place.width, 2 * place.height);
    if (place.height == 1) {
        for (int x = 0; x < place.width; x++) {
            grid_paint(grid, place, x, 0, style_in_tone(style, 1));
        }
        grid_put(grid, place, (int)(fabs(flight.spin) * 1.5) % LARGER(place.width, 1), 0, STYLE_PIP,
                 L'·');
        return;
    }
    if (side < SMALLEST_TILTED) {
        draw_tipping(grid, place, bounds, die.term, style, flight);
        return;
    }
    bool is_cube = die_face_is_square(die.term);
    bool is_settling = flight.unrest < NEARLY_STILL;
    flying_die_type flying = launch(place, bounds, flight, is_cube ? 1.5 : 1.2);
    if (is_cube) {
        turn(flying.axes, 0, 2, flight.spin);
        turn(flying.axes, 1, 2, flight.spin * 0.7);
        paint_faces(&flying, grid, die, side);
    } else {
        flying.faces[0] = die_face_make(grid, die.term, is_settling ? &die.face : NULL, side, side);
    }
    /* No corner of a cube is further than this from its middle. */
    double reach = flying.side * sqrt(3) / 2;
    for (int y = (int)(flying.y - reach); y <= flying.y + reach; y++) {
        double half_row = sqrt(fmax(reach * reach - pow(y + 0.5 - flying.y, 2), 0));
        for (int x = (int)(flying.x - half_row); x <= flying.x + half_row; x++) {
            double across = (x + 0.5 - flying.x) * 2 / flying.side;
            double down = (y + 0.5 - flying.y) * 2 / flying.side;
            int seen = is_cube ? cast_ray(&flying, grid, style, across, down)
                               : style_at_outline(&flying, grid, style, across, down, is_settling);
            if (seen >= 0) {
                grid_half(grid, bounds, x, y, seen);
            }
        }
    }
}
