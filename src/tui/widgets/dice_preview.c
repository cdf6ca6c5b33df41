#include "boxcars/tui/widgets/dice_preview.h"

#include "boxcars/core/notation/describe.h"
#include "boxcars/support/number.h"
#include "boxcars/tui/widgets/dice_row.h"

#include <stdlib.h>

enum { SHORTEST_DICE = 3 };

/* "Two 6-sided dice make totals from 2 to 12." Empty for dice whose totals are not so easily
 * told. */
static phrase_type describe_totals(const expression_type *dice) {
    const term_type *term = dice->terms;
    if (!dice->is_plain || dice->node_count != 1 || dice->term_count != 1 || !term_is_plain(term) ||
        term->thing != THING_DIE || term->count < 2) {
        return (phrase_type){""};
    }
    char *words = describe_in_words(dice);
    phrase_type sentence =
        text_phrase("%s make totals from %s to %s.",
                    words != NULL ? text_capitalised(words).text : "These dice",
                    number_grouped((uint64_t)term->count).text,
                    number_grouped((uint64_t)term->count * term->face_count).text);
    free(words);
    return sentence;
}

/* Counters stay blank, since a bag may not hold as many of one colour as are drawn. */
static bool has_bag(const expression_type *dice) {
    for (size_t i = 0; i < dice->term_count; i++) {
        if (dice->terms[i].thing == THING_BAG) {
            return true;
        }
    }
    return false;
}

void dice_preview_draw(const expression_type *dice, area_type area) {
    phrase_type totals = describe_totals(dice);
    if (totals.text[0] != '\0' && area.height > 0) {
        canvas_text_centred(area_cut_bottom(&area, 1), 0, STYLE_STRONG, totals.text);
    }
    one_roll_type roll;
    one_roll_lay_out(&roll, dice);
    /* Some of the dice would be taken for all of them. */
    if (area.height >= SHORTEST_DICE && roll.count > 0 && roll.count <= ONE_ROLL_MOST_SHOWN) {
        shown_roll_type shown = {.roll = &roll, .has_faces = !has_bag(dice)};
        dice_row_draw(area, &shown, 1, (flight_type){0});
    }
}
