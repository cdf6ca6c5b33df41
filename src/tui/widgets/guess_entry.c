#include "boxcars/tui/widgets/guess_entry.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <string.h>

enum { BOX_WIDTH = 7 };

bool guess_entry_is_started(const guess_entry_type *entry) {
    return entry->guesses.count > 0 || entry->typed[0] != '\0';
}

/* False if it is refused. In "10, 20" the comma only parts two guesses. */
static bool take_typed(guess_entry_type *entry, problem_type *problem) {
    size_t length = strlen(entry->typed);
    if (length > 0 && entry->typed[length - 1] == ',') {
        entry->typed[--length] = '\0';
    }
    bool is_taken = length == 0 || guesses_add(&entry->guesses, entry->typed, problem);
    entry->typed[0] = '\0';
    return is_taken;
}

static void type(guess_entry_type *entry, int64_t key, problem_type *problem) {
    size_t length = strlen(entry->typed);
    if (key == ' ') {
        take_typed(entry, problem);
    } else if (length < GUESS_ENTRY_LONGEST) {
        entry->typed[length] = (char)(key < TEXT_ASCII ? key : '?');
        entry->typed[length + 1] = '\0';
    }
}

/* With nothing typed, it takes back the last guess. */
static void erase(guess_entry_type *entry) {
    size_t length = strlen(entry->typed);
    if (length > 0) {
        entry->typed[length - 1] = '\0';
    } else if (entry->guesses.count > 0) {
        entry->guesses.count--;
    }
}

bool guess_entry_handle(guess_entry_type *entry, action_type action, problem_type *problem) {
    bool was_empty = entry->typed[0] == '\0';
    *problem = (problem_type){0};
    switch (action.kind) {
    case ACTION_TYPE:
        type(entry, action.value, problem);
        return false;
    case ACTION_ERASE:
        erase(entry);
        return false;
    case ACTION_CLEAR:
        entry->typed[0] = '\0';
        return false;
    case ACTION_ENTER:
        return take_typed(entry, problem) && was_empty;
    case ACTION_SKIP:
        return take_typed(entry, problem);
    default:
        return false;
    }
}

phrase_type guess_entry_hint(const guess_entry_type *entry, const char *last) {
    if (entry->guesses.count == 0 || entry->typed[0] != '\0') {
        return text_phrase("Type each guess, with Enter after it.");
    }
    return text_phrase("%s. Type more, or Enter to %s.",
                       number_of(entry->guesses.count, "guess").text, last);
}

/* The newest is nearest to the box, since Backspace takes that one back. */
static void draw_latest(const guesses_type *guesses, area_type line) {
    int x = 0;
    for (size_t left = guesses->count; left > 0; left--) {
        phrase_type guess = guesses_text(guesses, guesses->values[left - 1]);
        if (x + text_width(guess.text) > line.width) {
            break;
        }
        x = canvas_text(line, x, 0, left == guesses->count ? STYLE_PLAIN : STYLE_FAINT,
                        guess.text) +
            2;
    }
}

void guess_entry_draw(const guess_entry_type *entry, area_type line) {
    int x = canvas_text(line, 0, 0, STYLE_CHOSEN, "▸ Guess ");
    int width = LARGER(BOX_WIDTH, (int)strlen(entry->typed) + 1);
    canvas_cursor(line, x + 1 + (int)strlen(entry->typed), 0);
    x = canvas_text(
        line, x, 0, STYLE_CHOSEN,
        text_phrase("[%-*s]%s", width, entry->typed, entry->guesses.are_percents ? " %" : "").text);
    area_cut_left(&line, x + 3);
    draw_latest(&entry->guesses, line);
}
