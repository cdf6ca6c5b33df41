#include "boxcars/drawing/figures/geometry_text.h"

#include "boxcars/support/memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* With fewer lines than this, an axis goes without a title that it does not need. */
enum { ROOMY_LINES = 21 };

/* Returns the width of the title and the legend together, in characters. */
static int choose_words(geometry_type *geometry, const figure_type *figure, bool is_brief) {
    geometry->title_text =
        is_brief && figure->brief_title != NULL ? figure->brief_title : figure->title;
    int width = text_width(geometry->title_text) + 2;
    if (figure->key_count > 0) {
        width++;
    }
    for (int i = 0; i < figure->key_count; i++) {
        const mark_type *key = &figure->keys[i];
        geometry->key_texts[i] = is_brief && key->brief != NULL ? key->brief : key->text;
        width += text_width(geometry->key_texts[i]) + 3;
    }
    return width;
}

static int key_width(const geometry_type *geometry, int key, room_type room) {
    return (text_width(geometry->key_texts[key]) + 3) * room.character;
}

/* A legend that is too long for one line runs on in columns, under the rest of the title's `line`.
 * A first key that is unlike the last stays up there. */
static void place_keys_in_columns(geometry_type *geometry, const figure_type *figure,
                                  room_type room, area_type line, area_type *area) {
    int count = figure->key_count;
    int first = 0;
    if (figure->keys[0].kind != figure->keys[count - 1].kind &&
        key_width(geometry, 0, room) <= line.width) {
        geometry->keys[first++] = area_cut_right(&line, key_width(geometry, 0, room));
    }
    int widest = 1;
    for (int i = first; i < count; i++) {
        widest = LARGER(widest, key_width(geometry, i, room));
    }
    int abreast = LARGER((area->width - room.character) / widest, 1);
    int lines = (count - first + abreast - 1) / abreast;
    abreast = (count - first + lines - 1) / lines;
    int each = SMALLER((area->width - room.character) / abreast, widest + 2 * room.character);
    for (int i = first; i < count; i++) {
        if ((i - first) % abreast == 0) {
            line = area_cut_top(area, room.line);
            area_cut_left(&line, room.character);
        }
        geometry->keys[i] = area_cut_left(&line, each);
    }
}

/* The legend goes beside the title, in fewer words if need be, or failing that under it. */
void geometry_text_heading(geometry_type *geometry, const figure_type *figure, room_type room,
                           area_type *area) {
    int columns = area->width / room.character;
    int width = choose_words(geometry, figure, false);
    if (width > columns) {
        width = choose_words(geometry, figure, true);
    }
    area_type line = area_cut_top(area, room.line);
    if (width != columns) {
        area_cut_left(&line, room.character);
    }
    geometry->title = area_cut_left(&line, (text_width(geometry->title_text) + 2) * room.character);
    int all_keys = 0;
    for (int i = 0; i < figure->key_count; i++) {
        all_keys += key_width(geometry, i, room);
    }
    if (all_keys > area->width) {
        place_keys_in_columns(geometry, figure, room, line, area);
        return;
    }
    if (width > columns && figure->key_count > 0) {
        line = area_cut_top(area, room.line);
    }
    for (int i = figure->key_count - 1; i >= 0; i--) {
        int needed = key_width(geometry, i, room);
        geometry->keys[i] = area_cut_right(&line, needed <= line.width ? needed : 0);
    }
}

/* Takes the next line off a label, which becomes NULL after its last line. */
static phrase_type take_line(const char **label) {
    const char *line = *label;
    size_t length = strcspn(line, "\n");
    *label = line[length] != '\0' ? line + length + 1 : NULL;
    return text_phrase("%.*s", (int)length, line);
}

/* The size of a label, in characters and lines. */
static area_type size_of_label(const char *label) {
    area_type size = {0};
    for (; label != NULL; size.height++) {
        int width = text_width(take_line(&label).text);
        size.width = LARGER(size.width, width);
    }
    return size;
}

area_type geometry_text_label_size(const axis_type *axis) {
    area_type size = {.height = 1};
    for (int i = 0; i < axis->slot_count; i++) {
        area_type own = size_of_label(axis->slots[i].label);
        /* The odd long label makes its neighbours give way, and not all the rest. */
        bool is_odd = axis->names_last && i + 1 == axis->slot_count;
        size.width = is_odd ? size.width : LARGER(size.width, own.width);
        size.height = LARGER(size.height, own.height);
    }
    return size;
}

static int lines_of_labels(const axis_type *axis) {
    if (axis->kind != AXIS_SLOTS) {
        return axis->kind == AXIS_NONE ? 0 : 1;
    }
    int lines = geometry_text_label_size(axis).height * (axis->is_staggered ? 2 : 1);
    for (int i = 0; i < axis->slot_count; i++) {
        lines = LARGER(lines, size_of_label(axis->slots[i].marked_label).height);
    }
    return lines;
}

area_type geometry_text_frame(geometry_type *geometry, const figure_type *figure, room_type room,
                              int tier) {
    area_type area = room.area;
    geometry_text_heading(geometry, figure, room, &area);
    const axis_type *across = &figure->across;
    bool has_title = across->title != NULL &&
                     (across->is_title_needed || room.area.height >= ROOMY_LINES * room.line);
    geometry->across_title = area_cut_bottom(&area, has_title ? room.line : 0);
    int tier_height = area.height / figure_tiers(figure);
    area_cut_bottom(&area, (figure_tiers(figure) - 1 - tier) * tier_height);
    area = area_cut_bottom(&area, tier_height);
    int height = lines_of_labels(across) * room.line;
    if (figure_is_grid(figure)) {
        geometry->labels = area_cut_top(&area, height);
    } else {
        geometry->labels = area_cut_bottom(&area, height);
    }
    geometry->ribbon = area_cut_bottom(&area, figure->ribbon != NULL ? room.line : 0);
    return area;
}

static void add_tick(ticks_type *ticks, tick_type where, const char *text) {
    if (ticks->count < GEOMETRY_MOST_TICKS) {
        tick_type *tick = &ticks->items[ticks->count++];
        *tick = where;
        snprintf(tick->text, sizeof tick->text, "%.*s", (int)sizeof tick->text - 1, text);
    }
}

/* Labels go on every so many slots, `least` or more, at round values where that is possible. */
static bool is_labelled(const axis_type *axis, int slot, double least) {
    int64_t every = (int64_t)(least <= 1 ? 1 : axis_round_step(least));
    if (every > 1 && every <= axis->label_step) {
        every = axis->label_step;
    }
    return (axis->first_number % every + slot) % every == 0;
}

static double top_of_scale(const axis_type *axis) {
    if (axis->whole > 0) {
        return axis->whole;
    }
    return axis->kind == AXIS_SHARES ? 1 : INFINITY;
}

int geometry_text_scale(geometry_type *geometry, room_type room, scale_type scale, int length) {
    const axis_type *up = &geometry->figure->up;
    double lowest = up->is_signed ? -length / geometry->unit : geometry->low;
    double highest = fmin(geometry->low + (length - room.line) / geometry->unit, top_of_scale(up));
    double first = ceil(lowest / scale.step - 1e-9);
    int widest = 0;
    for (int tick = 0; tick < GEOMETRY_MOST_TICKS && first + tick <= highest / scale.step + 1e-9;
         tick++) {
        double value = (first + tick) * scale.step;
        phrase_type label = axis_label(up, value);
        add_tick(&geometry->up, (tick_type){geometry_y(geometry, 0, value), .style = STYLE_FAINT},
                 label.text);
        widest = LARGER(widest, text_width(label.text));
    }
    return widest;
}

void geometry_text_rows(geometry_type *geometry, room_type room) {
    const axis_type *up = &geometry->figure->up;
    for (int i = 0; i < up->slot_count; i++) {
        if (is_labelled(up, i, room.line / geometry->slot_height)) {
            add_tick(&geometry->up,
                     (tick_type){geometry_y(geometry, 0, i + 0.5), .style = up->slots[i].style},
                     up->slots[i].label);
        }
    }
}

/* Adds a label at the place and line of a tick, unless it would touch one that is already there. */
static void add_label(geometry_type *geometry, room_type room, tick_type tick, const char *text) {
    area_type line = geometry->labels;
    area_type size = size_of_label(text);
    int width = size.width * room.character;
    tick.start = (int)floor(tick.place - width / 2.0 + 0.25);
    tick.start = CLAMPED(tick.start, line.x, line.x + line.width - width);
    tick.line = SMALLER(tick.line, line.height / room.line - size.height);
    ticks_type *ticks = &geometry->across;
    for (const tick_type *other = ticks->items; other < ticks->items + ticks->count; other++) {
        if (other->line >= tick.line && other->line < tick.line + size.height &&
            tick.start < other->start + (text_width(other->text) + 1) * room.character &&
            other->start < tick.start + width + room.character) {
            return;
        }
    }
    for (; text != NULL; tick.line++) {
        add_tick(ticks, tick, take_line(&text).text);
    }
}

static bool must_be_labelled(const axis_type *axis, int slot) {
    return style_is_marked(axis->slots[slot].style) ||
           (axis->names_last && slot + 1 == axis->slot_count);
}

/* `offset` is from the start of the slot to the middle of its label. */
static void label_slot(geometry_type *geometry, room_type room, int index, double offset) {
    const axis_type *across = &geometry->figure->across;
    slot_type slot = across->slots[index];
    tick_type tick = {geometry_x(geometry, index) + offset, .style = slot.style};
    if (across->kind == AXIS_PLACES) {
        tick.place = floor(tick.place) + 0.5; /* the middle of the cell that its points are in */
    }
    if (across->is_staggered && (index - geometry->first_slot) % 2 == 1) {
        tick.line = geometry->labels.height / room.line / 2;
    }
    add_label(geometry, room, tick, slot.marked_label != NULL ? slot.marked_label : slot.label);
}

static void label_slots(geometry_type *geometry, room_type room) {
    const axis_type *across = &geometry->figure->across;
    int end = geometry->first_slot + geometry->slot_count;
    double least =
        (geometry_text_label_size(across).width + 1) * room.character / geometry->slot_width;
    double middle = geometry->wide > 0 ? geometry->inset + (geometry->wide + geometry->narrow) / 2.0
                                       : geometry->slot_width / 2;

    /* A marked slot is always named, and its neighbours make way. */
    for (int i = geometry->first_slot; i < end; i++) {
        if (style_is_marked(across->slots[i].style)) {
            label_slot(geometry, room, i, middle);
        }
    }
    if (across->names_last && !style_is_marked(across->slots[end - 1].style)) {
        label_slot(geometry, room, end - 1, middle);
    }
    for (int i = geometry->first_slot; i < end; i++) {
        if (!must_be_labelled(across, i) &&
            (across->is_staggered || is_labelled(across, i, least))) {
            label_slot(geometry, room, i, across->labels_edges ? 0 : middle);
        }
    }
}

void geometry_text_across(geometry_type *geometry, room_type room) {
    const axis_type *across = &geometry->figure->across;
    if (across->kind == AXIS_SLOTS || across->kind == AXIS_PLACES) {
        label_slots(geometry, room);
    }
    for (int power = 0; across->kind == AXIS_POWERS && pow(10, power) <= across->high; power++) {
        add_label(geometry, room,
                  (tick_type){geometry_x(geometry, pow(10, power)), .style = STYLE_PLAIN},
                  axis_label(across, pow(10, power)).text);
    }
    for (int half = 0; across->kind == AXIS_SHARES && half <= 2; half++) {
        add_label(geometry, room,
                  (tick_type){geometry_x(geometry, half / 2.0), .style = STYLE_FAINT},
                  axis_label(across, half / 2.0).text);
    }
}
