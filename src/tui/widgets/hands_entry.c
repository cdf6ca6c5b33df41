#include "boxcars/tui/widgets/hands_entry.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

enum {
    MARKER_WIDTH = 2,
    BOX_WIDTH = 6,
    REVIEW_WIDTH = 10,
    COLUMN_GAP = 1,
    SHORTEST_BAR = 6,
    FEWEST_HANDS_ACROSS = 10
};

bool hands_entry_is_started(const hands_entry_type *entry) {
    for (size_t i = 0; i < entry->hands.choices.count; i++) {
        if (entry->is_filled[i]) {
            return true;
        }
    }
    return false;
}

static void move_to(hands_entry_type *entry, int64_t place) {
    entry->cursor = (size_t)CLAMPED(place, 0, (int64_t)entry->hands.choices.count - 1);
    entry->is_typing = false;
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
    return entry->cursor + 1 == entry->hands.choices.count || !hands_entry_is_started(entry);
}

bool hands_entry_handle(hands_entry_type *entry, action_type action) {
    unsigned *count = &entry->hands.counts[entry->cursor];
    bool ends = action.kind == ACTION_ENTER && is_at_end(entry);
    switch (action.kind) {
    case ACTION_TYPE:
        type(entry, action.value);
        break;
    case ACTION_ERASE:
    case ACTION_CLEAR:
        *count = action.kind == ACTION_ERASE ? *count / 10 : 0;
        entry->is_filled[entry->cursor] = *count > 0;
        entry->is_typing = *count > 0;
        break;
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
    if (!hands_entry_is_started(entry)) {
        return text_phrase("Type the hands for each, or Enter to skip.");
    }
    phrase_type so_far = number_of(hands_total(&entry->hands), "hand");
    return is_at_end(entry) ? text_phrase("%s. Press Enter to %s.", so_far.text, last)
                            : text_phrase("%s so far. Enter: next. End: last.", so_far.text);
}

/* What every row shares. */
typedef struct {
    int label_width;
    int note_width;
    uint64_t most_hands;
    uint64_t most_count;
    bool are_wins;
} hands_columns_type;

static bool has_counts(const hands_review_type *review) {
    return review != NULL && review->results != NULL;
}

static phrase_type note_for(hands_columns_type columns, uint64_t count) {
    return text_phrase(" %s %s ", columns.are_wins ? "won" : "came up", number_grouped(count).text);
}

static void draw_bar(area_type line, uint64_t count, uint64_t most, int style) {
    /* Whole cells for each where there is room, so that equal steps look equal. */
    uint64_t width = (uint64_t)line.width;
    uint64_t length = width >= most ? width / most * count : (width * count + most - 1) / most;
    canvas_repeat(line, 0, 0, line.width >= SHORTEST_BAR ? (int)length : 0, style,
                  canvas_grid()->is_ascii ? "#" : "▆");
}

static void draw_box(const hands_entry_type *entry, size_t choice, area_type line,
                     hands_columns_type columns) {
    unsigned count = entry->hands.counts[choice];
    area_type box = area_cut_left(&line, BOX_WIDTH + 1);
    canvas_text(
        box, 0, 0, choice == entry->cursor ? STYLE_CHOSEN : STYLE_PLAIN,
        text_phrase(" [%3s]", entry->is_filled[choice] ? number_plain(count).text : "").text);
    if (choice == entry->cursor) {
        canvas_cursor(box, BOX_WIDTH - 2, 0);
    }
    canvas_hotspot(box, ACTION_PICK, (int64_t)choice);
    draw_bar(line, count, columns.most_hands, STYLE_SET_A);
}

/* Draws the hands, and beside them what came up. */
static void draw_outcome(unsigned hands, const uint64_t *count, area_type line,
                         hands_columns_type columns, bool is_right) {
    int ink = is_right ? STYLE_LIT : STYLE_PLAIN;
    canvas_text(area_cut_left(&line, REVIEW_WIDTH + 1), 0, 0, ink,
                text_phrase(" %3u hand%s", hands, hands == 1 ? "" : "s").text);
    if (count != NULL && line.width >= columns.note_width) {
        area_type half = area_cut_right(&line, (line.width + columns.note_width) / 2);
        canvas_text(area_cut_left(&half, columns.note_width), 0, 0, ink,
                    note_for(columns, *count).text);
        draw_bar(half, *count, columns.most_count, is_right ? STYLE_LIT : STYLE_ODDS);
    }
    draw_bar(line, hands, columns.most_hands, is_right ? STYLE_LIT : STYLE_SET_A);
}

static void draw_choice(const hands_entry_type *entry, const hands_review_type *review,
                        size_t choice, hands_columns_type columns, area_type line) {
    const char *name = entry->hands.choices.items[choice];
    bool is_right =
        review != NULL && arena_find_text(review->answers, name) < review->answers.count;
    bool is_current = review == NULL && choice == entry->cursor;
    int style = STYLE_STRONG;
    const char *marker = "";
    if (is_right) {
        style = STYLE_LIT;
        marker = "✓";
    } else if (is_current) {
        style = STYLE_CHOSEN;
        marker = "▸";
    }
    canvas_text(area_cut_left(&line, MARKER_WIDTH), 0, 0, style, marker);
    canvas_text_within(area_cut_left(&line, columns.label_width), 0, 0, columns.label_width, style,
                       name);
    uint64_t count = has_counts(review) ? result_counts_count(review->results, choice) : 0;
    if (review == NULL) {
        draw_box(entry, choice, line, columns);
    } else {
        draw_outcome(entry->hands.counts[choice], has_counts(review) ? &count : NULL, line, columns,
                     is_right);
    }
}

static hands_columns_type measure(const hands_type *hands, const hands_review_type *review) {
    hands_columns_type columns = {.most_hands = FEWEST_HANDS_ACROSS, .most_count = 1};
    for (size_t i = 0; i < hands->choices.count; i++) {
        uint64_t count = has_counts(review) ? result_counts_count(review->results, i) : 0;
        columns.label_width = LARGER(columns.label_width, text_width(hands->choices.items[i]));
        columns.most_hands = LARGER(columns.most_hands, hands->counts[i]);
        columns.most_count = LARGER(columns.most_count, count);
    }
    columns.are_wins = has_counts(review) && review->results->are_wins;
    columns.note_width = text_width(note_for(columns, columns.most_count).text);
    return columns;
}

void hands_entry_draw(const hands_entry_type *entry, const hands_review_type *review,
                      area_type area) {
    text_list_type choices = entry->hands.choices;
    hands_columns_type widths = measure(&entry->hands, review);
    int besides_label = MARKER_WIDTH + (review != NULL ? REVIEW_WIDTH : BOX_WIDTH);
    widths.label_width = SMALLER(widths.label_width, area.width - besides_label);
    int rows = CLAMPED(area.height, 1, (int)LARGER(choices.count, 1));
    int needed = ((int)choices.count + rows - 1) / rows;
    int narrowest = widths.label_width + besides_label + COLUMN_GAP;
    int columns = CLAMPED((area.width + COLUMN_GAP) / narrowest, 1, LARGER(needed, 1));
    if (columns == needed) {
        rows = ((int)choices.count + columns - 1) / columns;
    }
    /* Choices that do not fit are on further pages. */
    size_t page = (size_t)rows * (size_t)columns;
    size_t first = entry->cursor / page * page;
    int pitch = (area.width + COLUMN_GAP) / columns;
    for (size_t i = first; i < SMALLER(first + page, choices.count); i++) {
        int place = (int)(i - first);
        draw_choice(entry, review, i, widths,
                    (area_type){area.x + place / rows * pitch, area.y + place % rows,
                                pitch - COLUMN_GAP, CLAMPED(area.height, 0, 1)});
    }
    if (first + page < choices.count) {
        canvas_text((area_type){area.x + area.width, area.y, 1, area.height}, 0, rows - 1,
                    STYLE_ACCENT, "↓");
    }
}
