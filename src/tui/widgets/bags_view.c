#include "boxcars/tui/widgets/bags_view.h"

#include "boxcars/drawing/colours.h"
#include "boxcars/drawing/props/bag.h"
#include "boxcars/drawing/props/die_face.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/canvas.h"

#include <stdlib.h>

enum { NARROWEST_BAG = 12, NARROWEST_BESIDE = 22, SHORTEST_BAG = 3, SHORTEST_WITH_NAME = 5 };

/* The rows that the area must have for the line of what has been drawn: with the bag beside the
 * dice, with it above them, and for a second line. */
enum { ROWS_FOR_PILE_BESIDE = 5, ROWS_FOR_PILE_ABOVE = 9, ROWS_FOR_LONG_PILE = 14 };

static const char PILE_HEADING[] = "Drawn ";

typedef struct {
    rolled_die_type *counters; /* the caller frees them */
    size_t count;
} pile_type;

/* What has left a bag, among the story's dice before `end`. */
static pile_type pile_of(const story_type *story, story_bag_type bag, size_t end) {
    pile_type pile = {memory_allocate(end, sizeof *pile.counters), 0};
    for (size_t i = bag.first_die; i < end && term_keeps_out(bag.term); i++) {
        if (story->dice[i].term == bag.term) {
            pile.counters[pile.count++] = story->dice[i];
        }
    }
    return pile;
}

static phrase_type pile_text(rolled_die_type counter, bool is_brief) {
    if (!is_brief || !term_has_words(counter.term) || counter.term->thing == THING_CARD) {
        return text_phrase(" %s ", die_face_text(counter.term, counter.face).text);
    }
    return text_phrase("%lc", (wint_t)die_face_initial(counter.term, counter.face));
}

/* Lays the counters from `first` on in lines, on the canvas if `is_drawn`. False if they do not
 * fit. */
static bool lay_pile(area_type area, pile_type pile, size_t first, bool is_brief, bool is_drawn) {
    int x = first > 0 ? text_width("...") : 0;
    int y = 0;
    for (size_t i = first; i < pile.count; i++) {
        rolled_die_type counter = pile.counters[i];
        phrase_type text = pile_text(counter, is_brief);
        if (x + text_width(text.text) > area.width) {
            x = 0;
            y++;
        }
        if (is_drawn) {
            int style = style_in_tone(colours_of_face(counter.term, counter.face), (int)(i % 2));
            grid_write_on(canvas_grid(), area, x, y, style, text.text);
        }
        x += text_width(text.text);
    }
    return y < area.height && x <= area.width;
}

/* Words give way to their letters, and then the earliest counters to dots. */
static void draw_pile(area_type area, pile_type pile) {
    if (area.width >= NARROWEST_BESIDE) {
        canvas_text(area_cut_left(&area, text_width(PILE_HEADING)), 0, 0, STYLE_FAINT,
                    PILE_HEADING);
    }
    bool is_brief = !lay_pile(area, pile, 0, false, false);
    size_t most = (size_t)area.width * (size_t)area.height;
    size_t first = pile.count - SMALLER(pile.count, most);
    while (first < pile.count && !lay_pile(area, pile, first, is_brief, false)) {
        first++;
    }
    canvas_text(area, 0, 0, STYLE_PLAIN, first > 0 ? "..." : "");
    lay_pile(area, pile, first, is_brief, true);
}

static area_type draw_bag(area_type area, const acting_type *acting, story_bag_type bag) {
    pile_type out = pile_of(acting->story, bag, acting->step->shown);
    area_type line =
        area_cut_top(&area, bag.name != NULL && area.height >= SHORTEST_WITH_NAME ? 1 : 0);
    area_type mouth = bag_draw(canvas_grid(), area, bag.term, out.counters, out.count);
    if (line.height > 0) {
        line.y = mouth.y - 1;
        canvas_text_centred(line, 0, STYLE_STRONG, text_shortened(bag.name, line.width).text);
    }
    free(out.counters);
    return mouth;
}

/* The deck whose counters are listed: the latest bag if that is one, or else the last. */
static const story_bag_type *deck_of(const story_step_type *step) {
    const story_bag_type *deck = NULL;
    for (int i = 0; i < step->bag_count; i++) {
        if (step->bags[i].name != NULL && deck != &step->bags[step->latest_bag]) {
            deck = &step->bags[i];
        }
    }
    return deck;
}

area_type bags_view_draw(area_type *area, const acting_type *acting, size_t landed) {
    const story_step_type *step = acting->step;
    bool is_beside = area->width >= NARROWEST_BESIDE && 2 * area->width >= 5 * area->height;
    if (step->bag_count == 0 || area->height < (is_beside ? SHORTEST_BAG : SHORTEST_BAG + 2)) {
        return (area_type){0};
    }
    if (deck_of(step) != NULL &&
        area->height >= (is_beside ? ROWS_FOR_PILE_BESIDE : ROWS_FOR_PILE_ABOVE)) {
        pile_type pile = pile_of(acting->story, *deck_of(step), landed);
        draw_pile(area_cut_bottom(area, area->height >= ROWS_FOR_LONG_PILE ? 2 : 1), pile);
        free(pile.counters);
    }
    if (step->bags[step->latest_bag].term->thing == THING_CARD) {
        return (area_type){0}; /* everybody knows what is in a pack, so the cards get its room */
    }
    int needed = step->bag_count * NARROWEST_BAG;
    bool has_room_for_all = needed <= (is_beside ? area->width * 2 / 3 : area->width);
    int count = has_room_for_all ? step->bag_count : 1;
    int width = LARGER(area->width / 2, has_room_for_all ? needed : 0);
    area_type shelf =
        is_beside ? area_cut_left(area, width) : area_cut_top(area, area->height / 2 + 1);
    area_type mouth = {0};
    for (int i = 0; i < count; i++) {
        int bag = has_room_for_all ? i : step->latest_bag;
        area_type own =
            draw_bag(area_cut_left(&shelf, shelf.width / (count - i)), acting, step->bags[bag]);
        mouth = bag == step->latest_bag ? own : mouth;
    }
    return mouth;
}
