#include "boxcars/tui/widgets/dice_row.h"

#include "boxcars/support/number.h"
#include "boxcars/tui/widgets/die.h"

enum { OWNER_GAP = 3, FEW_DICE = 4 };

static int gap_for(int height) {
    return height == 1 ? 0 : 1 + height / 7;
}

/* Lays dice out in rows, drawing them if `owner` is not negative. Returns the size they need. */
static area_type place_dice(area_type area, const one_roll_type *roll, int height, int owner,
                            dice_row_look_type look) {
    generator_type decoration =
        generator_make(GENERATOR_XOSHIRO, look.tumble * REPORT_MOST_SHOWN_ROLLS + (uint32_t)owner,
                       GENERATOR_LANE_DECORATION);
    area_type used = {0};
    int x = 0;
    int y = 0;
    for (size_t i = 0; i < SMALLER(roll->count, ONE_ROLL_MOST_SHOWN); i++) {
        rolled_die_type die = roll->dice[i];
        int width = die_width(die.term, height);
        if (x > 0 && x + width > area.width) {
            x = 0;
            y += height + height / 7;
        }
        if (owner >= 0 && y + height <= area.height && width <= area.width) {
            if (look.tumble != 0) {
                die.face =
                    die.term->faces[xoshiro_next(&decoration.xoshiro) % die.term->face_count].value;
                die.status = DIE_PLAIN;
            }
            int style =
                STYLE_SERIES + (look.colours_by_owner ? owner : (int)i % 2 + 2 * (owner % 2));
            die_draw((area_type){area.x + x, area.y + y, width, height}, die, style,
                     look.is_blank && look.tumble == 0);
        }
        used.width = LARGER(used.width, x + width);
        used.height = y + height;
        x += width + gap_for(height);
    }
    return used;
}

static bool can_vary(const one_roll_type *roll) {
    for (size_t i = 0; i < SMALLER(roll->count, ONE_ROLL_MOST_SHOWN); i++) {
        if (roll->dice[i].term->reroll_count > 0 ||
            roll->dice[i].term->explosion != EXPLOSION_NONE) {
            return true;
        }
    }
    return false;
}

/* Each owner's width at this height of die; false if they do not all fit. */
static bool measure(area_type area, const shown_roll_type *shown_rolls, size_t count, int height,
                    area_type *sizes) {
    int spare = area.width - OWNER_GAP * ((int)count - 1);
    bool fits = true;
    for (size_t h = 0; h < count; h++) {
        sizes[h] = place_dice(area, shown_rolls[h].roll, height, -1, (dice_row_look_type){0});
        spare -= sizes[h].width;
    }
    for (size_t h = 0; h < count; h++) {
        /* If one row each is too wide, they share the width equally and wrap. */
        area_type share = {.width = (area.width - OWNER_GAP * ((int)count - 1)) / (int)count};
        sizes[h] = spare >= 0 ? sizes[h]
                              : place_dice(share, shown_rolls[h].roll, height, -1,
                                           (dice_row_look_type){0});
        fits = fits && sizes[h].height <= area.height &&
               sizes[h].width <= (spare >= 0 ? area.width : share.width);
        int label = shown_rolls[h].label == NULL ? 0 : text_width(shown_rolls[h].label);
        int room = spare >= 0 ? sizes[h].width + spare / (int)count : share.width;
        sizes[h].width = LARGER(sizes[h].width, SMALLER(label, room));
    }
    return fits;
}

int dice_row_draw(area_type area, const shown_roll_type *shown_rolls, size_t count,
                  dice_row_look_type look) {
    int label_rows = shown_rolls[0].label != NULL;
    area_type sizes[REPORT_MOST_SHOWN_ROLLS] = {{0}};
    area_type table = area;
    area_cut_top(&table, label_rows);
    int height = LARGER(table.height - 1 + table.height % 2, 1);
    while (!measure(table, shown_rolls, count, height, sizes) && height > 1) {
        height -= 2;
    }
    area_type all = {.width = -OWNER_GAP};
    for (size_t h = 0; h < count; h++) {
        all.width += sizes[h].width + OWNER_GAP;
        all.height = LARGER(all.height, sizes[h].height + label_rows);
    }
    int full_width = area.width;
    area_type middle = area_centre(area, all.width, all.height);
    area = look.is_centred ? middle : (area_type){area.x, middle.y, area.width, middle.height};
    for (size_t h = 0; h < count; h++) {
        area_type own = area_cut_left(&area, sizes[h].width);
        area_cut_left(&area, OWNER_GAP);
        if (shown_rolls[h].label != NULL) {
            canvas_text_within(area_cut_top(&own, 1), 0, 0, own.width, STYLE_STRONG,
                               shown_rolls[h].label);
        }
        place_dice(own, shown_rolls[h].roll, height, (int)h, look);
        /* Holding the whole width keeps the words beside the dice from jumping about. */
        all.width = can_vary(shown_rolls[h].roll) ? full_width : all.width;
    }
    return SMALLER(all.width, full_width);
}

phrase_type dice_row_summary(const one_roll_type *roll) {
    text_type statuses = {0};
    for (int status = DIE_PLAIN + 1; status < DIE_STATUS_KINDS; status++) {
        if (roll->status_counts[status] > 0) {
            text_add(&statuses, "%s %s %s", statuses.length > 0 ? "," : ":",
                     number_grouped(roll->status_counts[status]).text, die_status_meanings[status]);
            /* Only dice that are many, and so small, carry a sign in place of the word. */
            if (roll->count > FEW_DICE) {
                text_add(&statuses, " (%s)", die_status_symbols[status]);
            }
        }
    }
    bool is_plain = statuses.length == 0 && roll->count <= FEW_DICE;
    phrase_type summary =
        text_phrase("%s %s%s", number_grouped(roll->count).text, roll->count == 1 ? "die" : "dice",
                    text_take_phrase(&statuses).text);
    return is_plain ? (phrase_type){""} : summary;
}
