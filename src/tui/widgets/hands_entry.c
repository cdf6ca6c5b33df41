#include "boxcars/tui/widgets/hands_entry.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

bool hands_entry_is_started(const hands_entry_type *entry) {
    for (size_t i = 0; i < entry->hands.choices.count; i++) {
        if (entry->is_filled[i]) {
            return true;
        }
    }
    return false;
}

void hands_entry_move_to(hands_entry_type *entry, size_t choice) {
    entry->cursor = choice;
    entry->is_typing = false;
}

static void move_to(hands_entry_type *entry, int64_t place) {
    hands_entry_move_to(entry, (size_t)CLAMPED(place, 0, (int64_t)entry->hands.choices.count - 1));
}

static void type(hands_entry_type *entry, int64_t key) {
    unsigned *count = &entry->hands.counts[entry->cursor];
    if (key == ',' || (key == ' ' && entry->is_typing)) {
        move_to(entry, (int64_t)entry->cursor + 1);
    } else if (key >= '0' && key <= '9') {
        unsigned longer = (entry->is_typing ? 10 * *count : 0) + (unsigned)(key - '0');
        if (longer <= HANDS_MOST) {
            *count = longer;
        }
        entry->is_filled[entry->cursor] = true;
        entry->is_typing = true;
    }
}

static bool is_at_end(const hands_entry_type *entry) {
    return entry->cursor + 1 == entry->hands.choices.count;
}

bool hands_entry_handle(hands_entry_type *entry, action_type action) {
    unsigned *count = &entry->hands.counts[entry->cursor];
    bool ends = action.kind == ACTION_SKIP || (action.kind == ACTION_ENTER && is_at_end(entry));
    switch (action.kind) {
    case ACTION_TYPE:
        type(entry, action.value);
        break;
    case ACTION_ERASE:
    case ACTION_CLEAR:
        if (action.kind == ACTION_ERASE && action.value < 0 && !entry->is_filled[entry->cursor]) {
            move_to(entry, (int64_t)entry->cursor - 1); /* to mend the number before */
            break;
        }
        *count = action.kind == ACTION_ERASE ? *count / 10 : 0;
        entry->is_filled[entry->cursor] = *count > 0;
        entry->is_typing = *count > 0;
        break;
    case ACTION_SKIP:
    case ACTION_ENTER:
        move_to(entry, ends ? (int64_t)entry->cursor : (int64_t)entry->cursor + 1);
        break;
    case ACTION_MOVE:
    case ACTION_ACROSS:
    case ACTION_TAB:
    case ACTION_SCROLL:
        move_to(entry, (int64_t)entry->cursor + action.value);
        break;
    case ACTION_EDGE:
    case ACTION_PAGE:
        move_to(entry, action.value * HANDS_MOST_CHOICES);
        break;
    case ACTION_PICK:
        move_to(entry, action.value);
        break;
    default:
        break;
    }
    return ends;
}

phrase_type hands_entry_hint(const hands_entry_type *entry, const char *last) {
    phrase_type so_far = number_of(hands_total(&entry->hands), "hand");
    if (is_at_end(entry)) {
        return text_phrase("%s. Press Enter to %s.", so_far.text, last);
    }
    return hands_entry_is_started(entry)
               ? text_phrase("%s so far. Enter goes to the next.", so_far.text)
               : text_phrase("Type the hands for each. Enter alone is none.");
}
