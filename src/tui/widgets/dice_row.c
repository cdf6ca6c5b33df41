#include "boxcars/tui/widgets/dice_row.h"

#include "boxcars/drawing/numerals.h"
#include "boxcars/drawing/props/bag.h"
#include "boxcars/drawing/props/prop.h"
#include "boxcars/support/number.h"

#include <math.h>

enum { FEW_DICE = 4, ROOMY_ROWS = 17, SHORTEST_LABEL = 6 };

enum { NARROWEST_BESIDE_BAG = 22, SHORTEST_UNDER_BAG = 7 };

/* It takes a counter from the bag to its place in one throw. */
static const double COUNTER_SPEED = 0.22;

typedef enum { TOTAL_BESIDE, TOTAL_BY_LABEL, TOTAL_BELOW, TOTAL_KINDS } total_kind;

/* One owner's dice, placed. */
typedef struct {
    area_type label;
    area_type bounds; /* that the dice may fly about in */
    area_type dice;
    area_type total;
    area_type mouth; /* of the bag, if one is on show */
    int size;
    int scale; /* of the total; 0 for ordinary text */
} seating_type;

static size_t shown_count(const one_roll_type *roll) {
    return SMALLER(roll->count, ONE_ROLL_MOST_SHOWN);
}

/* Steps to the place of the next die, in rows no wider than `width`. Start with a zeroed place. */
static void step_to(area_type *place, const term_type *term, int size, int width) {
    area_type next = die_extent(term, size);
    int gap = place->width > 0 ? 1 + next.height / 6 : 0;
    next.x = place->x + place->width + gap;
    next.y = place->y;
    if (next.x + next.width > width && place->width > 0) {
        next.x = 0;
        /* The smallest dice touch, and those that end in half a cell need no gap. */
        next.y += next.height + (size == 0 || next.height == DIE_TALLEST_SMALL ? 0 : 1);
    }
    *place = next;
}

static area_type measure_dice(const one_roll_type *roll, int size, int width) {
    area_type all = {0};
    area_type place = {0};
    for (size_t i = 0; i < shown_count(roll); i++) {
        step_to(&place, roll->dice[i].term, size, width);
        all.width = LARGER(all.width, place.x + place.width);
        all.height = place.y + place.height;
    }
    return all;
}

/* Room for the longest total, so that the dice hold still. Large dice get large numerals, and so
 * do many small ones that have a large area to themselves. */
static area_type measure_total(const shown_roll_type *shown, area_type area, int die_height,
                               int *scale) {
    *scale = die_height <= DIE_TALLEST_SMALL
                 ? 0
                 : numerals_scale(canvas_grid(), 1, 2 * die_height, die_height * 5 / 4 + 1);
    if (shown->label == NULL && area.height >= ROOMY_ROWS) {
        *scale = LARGER(*scale, SMALLER(numerals_scale(canvas_grid(), shown->total_width + 1,
                                                       area.width / 2, area.height),
                                        2));
    }
    if (shown->labels != NULL && shown->labels->kind != RESULT_NUMBER) {
        *scale = 0; /* only numerals come large */
    }
    if (shown->total_width == 0) {
        return (area_type){0};
    }
    if (*scale == 0) {
        return (area_type){.width = text_width("= ") + shown->total_width, .height = 1};
    }
    return (area_type){.width = numerals_width(text_width("=") + shown->total_width, *scale),
                       .height = (NUMERALS_HEIGHT * *scale + 1) / 2};
}

/* False if they do not fit. */
static bool seat(seating_type *seating, area_type area, const shown_roll_type *shown, int size,
                 total_kind where) {
    int height = shown->roll->count > 0 ? die_extent(shown->roll->dice[0].term, size).height : 1;
    int scale = 0;
    area_type total = measure_total(shown, area, height, &scale);
    int beside = where == TOTAL_BESIDE && total.width > 0 ? 1 + scale + total.width : 0;
    int below = where == TOTAL_BELOW ? total.height : 0;
    int label = shown->label != NULL ? 1 : 0;
    area_type dice = measure_dice(shown->roll, size, area.width - beside);
    /* Large dice need room above and below to turn and bounce in. */
    int air = height > DIE_TALLEST_SMALL ? height / 4 : 0;
    area_type all = {.width = LARGER(dice.width + beside, total.width),
                     .height = label + dice.height + air + below};
    area_type block = area_centre(area, area.width, all.height);
    *seating = (seating_type){.label = area_cut_top(&block, label), .size = size, .scale = scale};
    seating->total = area_centre(area_cut_bottom(&block, below), total.width, total.height);
    seating->bounds = label + below > 0 ? block : area;
    block = area_centre(block, all.width, dice.height);
    seating->dice = area_centre(area_cut_left(&block, all.width - beside), dice.width, dice.height);
    if (label > 0) {
        int wanted = text_width(shown->label) + (where == TOTAL_BY_LABEL ? total.width + 1 : 0);
        seating->label = area_centre(seating->label, LARGER(all.width, wanted), 1);
    }
    if (where == TOTAL_BESIDE) {
        seating->total =
            area_centre(area_cut_right(&block, total.width), total.width, total.height);
    } else if (where == TOTAL_BY_LABEL) {
        seating->total = area_cut_right(&seating->label, total.width);
        area_cut_right(&seating->label, 1);
    }
    bool has_label_room = label && scale == 0 &&
                          seating->label.width >= SMALLER(text_width(shown->label), SHORTEST_LABEL);
    return all.width <= area.width && all.height <= area.height &&
           (where != TOTAL_BY_LABEL || has_label_room);
}

/* One row of dice is best, wherever that puts the total. A large pair has nothing else. */
static bool seat_somehow(seating_type *seating, area_type area, const shown_roll_type *shown,
                         int size) {
    int one_row = measure_dice(shown->roll, size, INT16_MAX).height;
    bool may_stack = size < DIE_FIRST_LARGE_SIZE || shown->roll->count > 2;
    for (int attempt = 0; attempt < (may_stack ? 2 * TOTAL_KINDS : 1); attempt++) {
        if (seat(seating, area, shown, size, (total_kind)(attempt % TOTAL_KINDS)) &&
            (attempt >= TOTAL_KINDS || seating->dice.height == one_row)) {
            return true;
        }
    }
    return false;
}

/* Owners share the area equally, in this many columns. False if somebody's dice do not fit. */
static bool seat_all(seating_type *seatings, area_type area, const shown_roll_type *shown_rolls,
                     int count, int size, int columns) {
    int rows = (count + columns - 1) / columns;
    bool do_fit = true;
    for (int i = 0; i < count; i++) {
        area_type own = {area.x + i % columns * (area.width / columns),
                         area.y + i / columns * (area.height / rows), area.width / columns,
                         area.height / rows};
        if (columns > 1) {
            own = area_inset(own, 1, 0);
        }
        if (!seat_somehow(&seatings[i], own, &shown_rolls[i], size)) {
            do_fit = false;
        }
    }
    return do_fit;
}

/* A counter grows as it comes from the mouth of the bag to its place. */
static void draw_leaving_bag(const seating_type *seating, area_type place, rolled_die_type die,
                             flight_type flight) {
    double away = fabs(sin(flight.spin * COUNTER_SPEED));
    area_type mouth = seating->mouth;
    area_type now = {(int)lround(place.x + away * (mouth.x - place.x)),
                     (int)lround(place.y + away * (mouth.y - place.y)),
                     (int)lround(place.width + away * (mouth.width - place.width)),
                     (int)lround(place.height + away * (SMALLER(2, place.height) - place.height))};
    prop_draw_in_flight(canvas_grid(), now, now, die, STYLE_SET_A, flight);
}

/* Dice spread out over the room that there is, come together as they land, and all turn
 * differently. */
static void draw_in_flight(const seating_type *seating, area_type place, rolled_die_type die,
                           int style, flight_type flight, size_t number) {
    if (die.term->thing == THING_BAG && seating->mouth.width > 0) {
        draw_leaving_bag(seating, place, die, flight);
        return;
    }
    double middle = place.x + place.width / 2.0;
    double across = (middle - seating->dice.x) / seating->dice.width - 0.5;
    double apart = seating->bounds.x + seating->bounds.width / 2.0 +
                   across * fmin(seating->bounds.width, 1.4 * seating->dice.width);
    if (die.term->thing == THING_DIE) {
        place.x += (int)lround((apart - middle) * fmin(2 * flight.unrest, 1));
    }
    flight.spin *= (1 + 0.13 * (double)(number % 5)) * (number % 2 == 0 ? 1 : -1);
    prop_draw_in_flight(canvas_grid(), place, seating->bounds, die, style, flight);
}

static void draw_dice(const seating_type *seating, const shown_roll_type *shown, int owner,
                      flight_type flight) {
    area_type place = {0};
    for (size_t i = 0; i + shown->waiting < shown_count(shown->roll); i++) {
        rolled_die_type die = shown->roll->dice[i];
        step_to(&place, die.term, seating->size, seating->dice.width);
        area_type own = {seating->dice.x + place.x, seating->dice.y + place.y, place.width,
                         place.height};
        if (place.y + place.height > seating->dice.height ||
            place.x + place.width > seating->dice.width) {
            return;
        }
        /* The dice of a pair differ, unless their colour says whose they are. */
        int style = style_of_set(shown->label != NULL ? owner : (int)i % 2);
        style = shown->style != STYLE_NONE ? shown->style : style;
        style = style_in_tone(style, seating->size == 0 ? place.y % 2 : 0);
        if (flight.unrest > 0 && i >= shown->settled) {
            draw_in_flight(seating, own, die, style, flight, i + 2 * (size_t)owner);
        } else {
            bool is_out = shown->roll->is_thrown_away && flight.unrest == 0;
            prop_draw(canvas_grid(), own, die, is_out ? STYLE_NEUTRAL : style, !shown->has_faces);
        }
    }
}

static void draw_total(const seating_type *seating, const shown_roll_type *shown) {
    phrase_type text =
        text_phrase(seating->scale > 0 ? "=%s" : "= %s",
                    labels_within(shown->labels, shown->roll->total, shown->total_width).text);
    if (seating->scale > 0) {
        numerals_draw(canvas_grid(), seating->total, STYLE_PLAIN, text.text, seating->scale);
    } else if (text_width(text.text) <= seating->total.width) {
        canvas_text(seating->total, 0, 0, STYLE_STRONG, text.text);
    }
}

/* Gives the bag that the latest counter came from half of the area. Returns its mouth. */
static area_type draw_bag(area_type *area, const shown_roll_type *shown, flight_type flight) {
    const rolled_die_type *dice = shown->roll->dice;
    size_t end = shown_count(shown->roll) - shown->waiting;
    while (end > 0 && dice[end - 1].term->thing != THING_BAG) {
        end--;
    }
    bool is_beside = area->width >= NARROWEST_BESIDE_BAG && 2 * area->width >= 5 * area->height;
    if (end == 0 || shown->roll->count > ONE_ROLL_MOST_SHOWN ||
        (!is_beside && area->height < SHORTEST_UNDER_BAG)) {
        return (area_type){0};
    }
    rolled_die_type latest = dice[end - 1];
    bool is_out = shown->has_faces && (term_keeps_out(latest.term) || flight.unrest > 0);
    size_t out = is_out ? (size_t)latest.kept_out + 1 : 0;
    return bag_draw(canvas_grid(),
                    is_beside ? area_cut_left(area, area->width / 2)
                              : area_cut_top(area, area->height / 2 + 1),
                    latest.term, dice + end - out, out);
}

void dice_row_draw(area_type area, const shown_roll_type *shown_rolls, size_t count,
                   flight_type flight) {
    seating_type seatings[SCENE_MOST_ROLLS] = {0};
    area_type mouth = count == 1 ? draw_bag(&area, shown_rolls, flight) : (area_type){0};
    bool do_fit = false;
    for (int size = area.height; size >= 0 && !do_fit; size--) {
        for (int i = 0; i < (int)count && !do_fit; i++) {
            int columns = area.width > 3 * area.height ? (int)count - i : i + 1;
            do_fit = seat_all(seatings, area, shown_rolls, (int)count, size, columns);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const shown_roll_type *shown = &shown_rolls[i];
        seatings[i].mouth = mouth;
        draw_dice(&seatings[i], shown, (int)i, flight);
        if (shown->label != NULL) {
            area_type line = seatings[i].label;
            if (line.width > SHORTEST_LABEL) {
                canvas_text_within(line, 0, 0, line.width, STYLE_STRONG, shown->label);
            } else {
                canvas_paragraph(line, 0, STYLE_STRONG, shown->label);
            }
        }
        if (shown->has_total && shown->total_width > 0 && flight.unrest == 0) {
            draw_total(&seatings[i], shown);
        } else if (shown->roll->is_thrown_away && flight.unrest == 0) {
            area_type place = seatings[i].total;
            canvas_text(place, 0, place.height / 2, STYLE_ERROR, place.width >= 5 ? "✗ out" : "✗");
        }
    }
}

bool dice_row_needs_summary(const one_roll_type *roll) {
    for (size_t i = 0; i < shown_count(roll); i++) {
        const term_type *term = roll->dice[i].term;
        if (!term_is_unmodified(term)) {
            return true;
        }
    }
    return roll->count > FEW_DICE;
}

static const char *noun_for(const one_roll_type *roll) {
    for (size_t i = 1; i < shown_count(roll); i++) {
        if (roll->dice[i].term->thing != roll->dice[0].term->thing) {
            return "things";
        }
    }
    return roll->count > 0 ? term_noun(roll->dice[0].term, roll->count > 1) : "dice";
}

phrase_type dice_row_summary(const one_roll_type *roll) {
    text_type statuses = {0};
    for (int status = DIE_PLAIN + 1; status < DIE_STATUS_KINDS; status++) {
        if (roll->status_counts[status] > 0) {
            text_add(&statuses, "%s %s %s", statuses.length > 0 ? "," : ":",
                     number_grouped(roll->status_counts[status]).text, die_status_meanings[status]);
            text_add(&statuses, " (%s)", die_status_symbols[status]);
        }
    }
    bool is_plain = statuses.length == 0 && roll->count <= FEW_DICE;
    phrase_type summary = text_phrase("%s %s%s", number_grouped(roll->count).text, noun_for(roll),
                                      text_take_phrase(&statuses).text);
    return is_plain ? (phrase_type){""} : summary;
}
