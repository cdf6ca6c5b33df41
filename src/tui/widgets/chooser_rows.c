#include "boxcars/tui/widgets/chooser_rows.h"

#include "boxcars/chooser/chooser_parts.h"
#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/support/memory.h"

bool chooser_rows_is_untouched(const part_type *part) {
    return part->name.text[0] == '\0' && part->amount == 0;
}

/* The parts on show are those that have been touched, and one more to add to. */
static int parts_on_show(const part_type *parts) {
    int count = CHOOSER_MOST_PARTS;
    while (count > 0 && chooser_rows_is_untouched(&parts[count - 1])) {
        count--;
    }
    return SMALLER(count + 1, CHOOSER_MOST_PARTS);
}

static bool is_on_show(const choices_type *choices, chooser_row_kind kind, int which) {
    switch (kind) {
    case ROW_COUNT:
        return choices->kit != KIT_TWO_SPINNERS;
    case ROW_SIDES:
        return choices->kit == KIT_DICE;
    case ROW_PART:
        return chooser_lists_parts(choices);
    case ROW_AFTER:
    case ROW_SEQUEL:
        return choices->kit == KIT_TWO_SPINNERS;
    case ROW_PUT_BACK:
        return (choices->kit == KIT_BAG || choices->kit == KIT_CARDS) &&
               !chooser_is_single(choices);
    case ROW_LOOK:
        return which == 0 || chooser_can_ask_again(choices);
    case ROW_FACE:
        return chooser_needs_face(choices->inquiries[which]);
    case ROW_ASK:
        return chooser_can_ask(choices->inquiries[which], ASK_EXACTLY);
    case ROW_NUMBER:
        return chooser_needs_number(choices->inquiries[which]);
    default:
        return true;
    }
}

static int repeats_of(const choices_type *choices, chooser_row_kind kind) {
    if (kind == ROW_PART) {
        return parts_on_show(choices->parts);
    }
    return kind == ROW_SEQUEL ? parts_on_show(choices->sequels[choices->after]) : 1;
}

int chooser_rows_list(const choices_type *choices, chooser_row_type rows[CHOOSER_MOST_ROWS]) {
    int count = 0;
    for (chooser_row_kind kind = ROW_KIT; kind < ROW_LOOK; kind++) {
        for (int part = 0; part < repeats_of(choices, kind) && is_on_show(choices, kind, part);
             part++) {
            rows[count++] = (chooser_row_type){kind, part};
        }
    }
    for (int which = 0; which < CHOOSER_MOST_INQUIRIES; which++) {
        for (chooser_row_kind kind = ROW_LOOK; kind < ROW_KINDS; kind++) {
            if (is_on_show(choices, kind, which)) {
                rows[count++] = (chooser_row_type){kind, which};
            }
        }
    }
    return count;
}

bool chooser_rows_slot(chooser_row_type row, slot_kind *slot) {
    static const struct {
        chooser_row_kind row;
        slot_kind first;
    } slots[] = {{ROW_COUNT, SLOT_COUNT},
                 {ROW_SIDES, SLOT_SIDES},
                 {ROW_PART, SLOT_FIRST_PART},
                 {ROW_FACE, SLOT_FACE},
                 {ROW_NUMBER, SLOT_NUMBER}};
    for (size_t i = 0; i < LENGTH_OF(slots); i++) {
        if (slots[i].row == row.kind) {
            *slot = slots[i].first + (slot_kind)row.which;
            return true;
        }
    }
    return false;
}

part_type *chooser_rows_parts(choices_type *choices, chooser_row_type row) {
    if (row.kind == ROW_SEQUEL) {
        return choices->sequels[choices->after];
    }
    return row.kind == ROW_PART ? choices->parts : NULL;
}

dial_type chooser_rows_dial(choices_type *choices, chooser_row_type row) {
    switch (row.kind) {
    case ROW_COUNT:
        return (dial_type){&choices->count, 1, CHOOSER_MOST_THINGS};
    case ROW_SIDES:
        return (dial_type){&choices->sides, PAIR_FEWEST_SIDES, PAIR_MOST_SIDES};
    case ROW_PART:
    case ROW_SEQUEL:
        return (dial_type){&chooser_rows_parts(choices, row)[row.which].amount, 0,
                           CHOOSER_MOST_AMOUNT};
    case ROW_FACE:
        return (dial_type){choices->kit == KIT_DICE ? &choices->inquiries[row.which].face : NULL, 1,
                           choices->sides};
    case ROW_NUMBER:
        return (dial_type){&choices->inquiries[row.which].number, 0, CHOOSER_MOST_NUMBER};
    default:
        return (dial_type){0};
    }
}

static void turn(dial_type dial, int step) {
    if (dial.value != NULL) {
        *dial.value = CLAMPED(*dial.value + step, dial.least, dial.most);
    }
}

static void change_inquiry(choices_type *choices, chooser_row_type row, int step) {
    inquiry_type *inquiry = &choices->inquiries[row.which];
    if (row.kind == ROW_LOOK) {
        do {
            inquiry->look = (look_kind)(((int)inquiry->look + step + LOOK_KINDS) % LOOK_KINDS);
        } while (!chooser_can_look(choices, row.which, inquiry->look));
    } else if (row.kind == ROW_ASK) {
        do {
            inquiry->ask = (ask_kind)(((int)inquiry->ask + step + ASK_KINDS) % ASK_KINDS);
        } while (!chooser_can_ask(*inquiry, inquiry->ask));
    } else {
        inquiry->face = chooser_parts_next_face(choices, inquiry->face, step);
    }
    if (row.kind == ROW_ASK || (row.kind == ROW_LOOK && chooser_needs_number(*inquiry))) {
        chooser_bring_number_in(choices, row.which);
    }
}

void chooser_rows_change(choices_type *choices, chooser_row_type row, int step) {
    bool is_word = row.kind == ROW_FACE && choices->kit != KIT_DICE;
    if (row.kind == ROW_LOOK || row.kind == ROW_ASK || is_word) {
        change_inquiry(choices, row, step);
    } else if (row.kind == ROW_AFTER) {
        choices->after = chooser_parts_next(choices->parts, choices->after, step);
    } else if (row.kind == ROW_PUT_BACK) {
        choices->puts_back = !choices->puts_back;
    } else {
        turn(chooser_rows_dial(choices, row), step);
    }
}
