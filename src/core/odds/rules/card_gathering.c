#include "boxcars/core/odds/rules/card_gathering.h"

/* The note is a number in this base. For suits and colours it has a digit for each, which counts
 * those cards. For ranks, one digit counts the cards and the next says which rank they have. */
static const int64_t BASE = EXPRESSION_MOST_MEMBERS + 1;

arrival_type card_gathering_add(int64_t *note, aspect_kind aspect, arrival_type cards) {
    arrival_type complete = {.order = cards.order};
    if (cards.times == 0) {
        return complete;
    }
    int64_t place = cards_look_at(cards.value, aspect) - cards_first_word(aspect);
    if (aspect != ASPECT_RANK) {
        int64_t unit = 1;
        for (int64_t digit = 0; digit < place; digit++) {
            unit *= BASE;
        }
        *note += cards.times * unit;
        return complete;
    }
    if (*note != 0 && *note / BASE != place) {
        complete = card_gathering_take(note, aspect);
    }
    *note = place * BASE + *note % BASE + cards.times;
    return complete;
}

arrival_type card_gathering_take(int64_t *note, aspect_kind aspect) {
    arrival_type taken = {cards_first_word(aspect), .order = ARRIVING_UPWARDS};
    if (aspect == ASPECT_RANK) {
        taken.value += *note / BASE;
        taken.times = *note % BASE;
        *note = 0;
        return taken;
    }
    int64_t unit = 1;
    for (; *note / unit % BASE == 0; unit *= BASE) {
        taken.value++;
    }
    taken.times = *note / unit % BASE;
    *note -= taken.times * unit;
    return taken;
}
