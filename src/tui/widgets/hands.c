#include "boxcars/tui/widgets/hands.h"

#include "boxcars/support/number.h"
#include "boxcars/tui/widgets/die.h"

#include <stdlib.h>

enum { HAND_GAP = 3, FEW_DICE = 4 };

static int gap_for(int height) {
    return height == 1 ? 0 : 1 + height / 7;
}

/* Lays dice out in rows, drawing them if `hand` is not negative. Returns the size that they need.
 */
static area_type place_dice(area_type area, const throw_type *throw, int height, int hand,
                            hands_look_type look) {
    area_type used = {0};
    int x = 0;
    int y = 0;
    for (size_t i = 0; i < SMALLER(throw->count, THROW_MOST_SHOWN); i++) {
        fallen_die_type die = throw->dice[i];
        int width = die_width(die.term, height);
        if (x > 0 && x + width > area.width) {
            x = 0;
            y += height + height / 7;
        }
        if (hand >= 0 && y + height <= area.height && width <= area.width) {
            if (look.tumbling != NULL) {
                die.face =
                    die.term->faces[xoshiro_next(&look.tumbling->xoshiro) % die.term->face_count]
                        .value;
                die.mark = MARK_NONE;
            }
            int style = STYLE_SERIES + (look.colours_by_hand ? hand : (int)i % 2 + 2 * (hand % 2));
            die_draw((area_type){area.x + x, area.y + y, width, height}, die, style,
                     look.is_blank && look.tumbling == NULL);
        }
        used.width = LARGER(used.width, x + width);
        used.height = y + height;
        x += width + gap_for(height);
    }
    return used;
}

static bool can_vary(const throw_type *throw) {
    for (size_t i = 0; i < SMALLER(throw->count, THROW_MOST_SHOWN); i++) {
        if (throw->dice[i].term->reroll_count > 0 ||
            throw->dice[i].term->explosion != EXPLOSION_NONE) {
            return true;
        }
    }
    return false;
}

/* Each hand's width at this height of die; false if they do not all fit. */
static bool measure(area_type area, const shown_hand_type *hands, size_t count, int height,
                    area_type *sizes) {
    int spare = area.width - HAND_GAP * ((int)count - 1);
    bool fits = true;
    for (size_t h = 0; h < count; h++) {
        sizes[h] = place_dice(area, hands[h].throw, height, -1, (hands_look_type){0});
        spare -= sizes[h].width;
    }
    for (size_t h = 0; h < count; h++) {
        /* If one row each is too wide, they share the width equally and wrap. */
        area_type share = {.width = (area.width - HAND_GAP * ((int)count - 1)) / (int)count};
        sizes[h] = spare >= 0 ? sizes[h]
                              : place_dice(share, hands[h].throw, height, -1, (hands_look_type){0});
        fits = fits && sizes[h].height <= area.height &&
               sizes[h].width <= (spare >= 0 ? area.width : share.width);
        int label = hands[h].label == NULL ? 0 : text_width(hands[h].label);
        int room = spare >= 0 ? sizes[h].width + spare / (int)count : share.width;
        sizes[h].width = LARGER(sizes[h].width, SMALLER(label, room));
    }
    return fits;
}

int hands_draw(area_type area, const shown_hand_type *hands, size_t count, hands_look_type look) {
    int label_rows = hands[0].label != NULL;
    area_type sizes[REPORT_MOST_HANDS] = {{0}};
    area_type table = area;
    area_cut_top(&table, label_rows);
    int height = LARGER(table.height - 1 + table.height % 2, 1);
    while (!measure(table, hands, count, height, sizes) && height > 1) {
        height -= 2;
    }
    area_type all = {.width = -HAND_GAP};
    for (size_t h = 0; h < count; h++) {
        all.width += sizes[h].width + HAND_GAP;
        all.height = LARGER(all.height, sizes[h].height + label_rows);
    }
    int full_width = area.width;
    area_type middle = area_centre(area, all.width, all.height);
    area = look.is_centred ? middle : (area_type){area.x, middle.y, area.width, middle.height};
    for (size_t h = 0; h < count; h++) {
        area_type own = area_cut_left(&area, sizes[h].width);
        area_cut_left(&area, HAND_GAP);
        if (hands[h].label != NULL) {
            canvas_text_within(area_cut_top(&own, 1), 0, 0, own.width, STYLE_STRONG,
                               hands[h].label);
        }
        place_dice(own, hands[h].throw, height, (int)h, look);
        /* Holding the whole width keeps the words beside the dice from jumping about. */
        all.width = can_vary(hands[h].throw) ? full_width : all.width;
    }
    return SMALLER(all.width, full_width);
}

phrase_type hands_summary(const throw_type *throw) {
    text_type marks = {0};
    for (int mark = MARK_NONE + 1; mark < MARK_KINDS; mark++) {
        if (throw->marked[mark] > 0) {
            text_add(&marks, "%s %s %s", marks.length > 0 ? "," : ":",
                     number_grouped(throw->marked[mark]).text, die_mark_meaning((mark_kind)mark));
            /* Only dice that are many, and so small, carry a sign in place of the word. */
            if (throw->count > FEW_DICE) {
                text_add(&marks, " (%s)", die_mark_symbol((mark_kind)mark));
            }
        }
    }
    bool is_plain = marks.length == 0 && throw->count <= FEW_DICE;
    char *list = text_take(&marks);
    phrase_type summary = text_phrase("%s %s%s", number_grouped(throw->count).text,
                                      throw->count == 1 ? "die" : "dice", list);
    free(list);
    return is_plain ? (phrase_type){""} : summary;
}
