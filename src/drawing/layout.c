#include "boxcars/drawing/layout.h"

#include "boxcars/drawing/axis.h"
#include "boxcars/support/memory.h"

#include <math.h>
#include <stdio.h>

/* In characters and lines. The margin has room for "100%" and its tick, so that the plot does not
 * move when the labels change. */
enum { MARGIN = 5, WIDEST_SLOT = 18, ROOMY_LINES = 21, WIDEST_CELL = 13, TALLEST_STRIP = 5 };

static bool is_grid(const figure_type *figure) {
    return figure->across.kind == AXIS_SLOTS && figure->up.kind == AXIS_SLOTS;
}

int layout_most_slots(room_type room, int bars, bool is_signed) {
    return LARGER((room.area.width - (MARGIN + is_signed) * room.character) / room.thinnest / bars,
                  1);
}

static int dot_slot(int width, int character, int slot_count) {
    return CLAMPED(width / character / slot_count, 1, WIDEST_SLOT) * character;
}

int layout_dots_abreast(room_type room, int slot_count) {
    return LARGER(dot_slot(room.area.width, room.character, slot_count) / room.character - 1, 1);
}

/* Returns the width of the title and the legend together, in characters. */
static int choose_words(figure_layout_type *layout, const figure_type *figure, bool is_brief) {
    layout->title_text =
        is_brief && figure->brief_title != NULL ? figure->brief_title : figure->title;
    int width = text_width(layout->title_text) + 2 + (figure->key_count > 0);
    for (int i = 0; i < figure->key_count; i++) {
        const mark_type *key = &figure->keys[i];
        layout->key_texts[i] = is_brief && key->brief != NULL ? key->brief : key->text;
        width += text_width(layout->key_texts[i]) + 3;
    }
    return width;
}

/* The legend goes beside the title, in fewer words if need be, or failing that under it. */
static void place_heading(figure_layout_type *layout, const figure_type *figure, room_type room,
                          area_type *area) {
    int columns = area->width / room.character;
    int width = choose_words(layout, figure, false);
    width = width <= columns ? width : choose_words(layout, figure, true);
    area_type line = area_cut_top(area, room.line);
    area_cut_left(&line, (width != columns) * room.character);
    layout->title = area_cut_left(&line, (text_width(layout->title_text) + 2) * room.character);
    line = width > columns && figure->key_count > 0 ? area_cut_top(area, room.line) : line;
    for (int i = figure->key_count; i-- > 0;) {
        int needed = (text_width(layout->key_texts[i]) + 3) * room.character;
        layout->keys[i] = area_cut_right(&line, needed <= line.width ? needed : 0);
    }
}

/* Returns what is left for the plot. */
static area_type place_words(figure_layout_type *layout, const figure_type *figure,
                             room_type room) {
    area_type area = room.area;
    place_heading(layout, figure, room, &area);
    const axis_type *across = &figure->across;
    bool has_title = across->title != NULL &&
                     (across->is_title_needed || room.area.height >= ROOMY_LINES * room.line);
    layout->across_title = area_cut_bottom(&area, has_title * room.line);
    layout->labels = (is_grid(figure) ? area_cut_top : area_cut_bottom)(
        &area, (across->kind != AXIS_NONE) * room.line);
    return area;
}

int layout_plot_lines(const figure_type *figure, room_type room) {
    figure_layout_type layout;
    return place_words(&layout, figure, room).height / room.line;
}

static void add_tick(ticks_type *ticks, double place, int style, const char *text) {
    if (ticks->count < LAYOUT_MOST_TICKS) {
        tick_type *tick = &ticks->items[ticks->count++];
        *tick = (tick_type){.place = place, .style = style};
        snprintf(tick->text, sizeof tick->text, "%.*s", (int)sizeof tick->text - 1, text);
    }
}

static bool is_marked(slot_type slot) {
    return slot.style >= STYLE_CHOSEN;
}

static int widest_label(const axis_type *axis) {
    int widest = 0;
    for (int i = 0; i < axis->slot_count; i++) {
        /* The odd long label makes its neighbours give way, and not all the rest. */
        bool is_odd = (axis->labels_edges && is_marked(axis->slots[i])) ||
                      (axis->names_last && i + 1 == axis->slot_count);
        widest = LARGER(widest, is_odd ? 0 : text_width(axis->slots[i].label));
    }
    return widest;
}

/* Labels go on every so many slots, `least` or more, at round values where that is possible. */
static bool is_labelled(const axis_type *axis, int slot, double least) {
    int64_t every = (int64_t)(least <= 1 ? 1 : axis_round_step(least));
    return (axis->first_number % every + slot) % every == 0;
}

static void place_lanes(figure_layout_type *layout, area_type plot, room_type room) {
    int count = layout->lane_count;
    int height = plot.height / count;
    area_cut_top(&plot, plot.height - height * count);
    for (int i = 0; i < count; i++) {
        area_type lane = area_cut_top(&plot, height);
        layout->lane_names[i] =
            area_cut_top(&lane, (count > 1 && height > 3 * room.line) * room.line);
        layout->lanes[i] = lane;
    }
}

/* Returns the width of the margin that the labels need. */
static int place_scale(figure_layout_type *layout, room_type room) {
    const axis_type *up = &layout->figure->up;
    int length = LARGER(layout->lanes[0].height / (up->is_signed ? 2 : 1), 1);
    scale_type scale = axis_scale(up, length, room.line);
    layout->unit = scale.spacing / scale.step;
    int last = (length - room.line) / scale.spacing;
    int margin = MARGIN + up->has_long_labels;
    for (int tick = up->is_signed ? -(length / scale.spacing) : 0; tick <= last; tick++) {
        double value = tick * scale.step;
        phrase_type label = axis_label(up, value);
        if (up->kind != AXIS_SHARES || value < 1 + 1e-9) {
            add_tick(&layout->up, layout_y(layout, 0, value), STYLE_FAINT, label.text);
            margin = LARGER(margin, text_width(label.text) + 1);
        }
    }
    return margin * room.character;
}

/* Whole units where there are enough, so that every slot comes out the same size. */
static double share_out(double length, int count, double most) {
    return length >= count ? fmin(floor(length / count), most) : length / count;
}

static int place_rows(figure_layout_type *layout, room_type room) {
    const figure_type *figure = layout->figure;
    const axis_type *up = &figure->up;
    area_type *lane = &layout->lanes[0];
    int margin = (widest_label(up) + 2) * room.character;
    double most = TALLEST_STRIP * room.line;
    if (is_grid(figure)) {
        /* Cells look about square, unless their text needs them wider. */
        double width = share_out(lane->width - margin, figure->across.slot_count,
                                 WIDEST_CELL * room.character);
        most = fmax(floor(width * room.line / room.character / 2), 0.5);
    }
    layout->slot_height = lane->height >= up->slot_count
                              ? share_out(lane->height, up->slot_count, most)
                              : share_out(2.0 * lane->height, up->slot_count, 1) / 2;
    /* Text is in the middle of an even number of lines only if they start half way down one,
     * as a grid's can if it has a line to spare. */
    bool is_even = room.line == 1 && fmod(layout->slot_height, 2) == 0;
    if (is_even && (!is_grid(figure) || layout->slot_height * up->slot_count >= lane->height)) {
        layout->slot_height--;
    }
    int spare = lane->height - (int)ceil(layout->slot_height * up->slot_count);
    lane->y += spare / 2;
    lane->height -= spare;
    layout->labels.y = is_grid(figure) ? lane->y - room.line : lane->y + lane->height;
    if (is_grid(figure)) {
        layout->across_title.y =
            SMALLER(layout->across_title.y, lane->y + lane->height + room.line);
    }
    for (int i = 0; i < up->slot_count; i++) {
        if (is_labelled(up, i, room.line / layout->slot_height)) {
            add_tick(&layout->up, layout_y(layout, 0, i + 0.5), up->slots[i].style,
                     up->slots[i].label);
        }
    }
    return margin;
}

/* Returns the width that the slots take. */
static int place_slots(figure_layout_type *layout, int width, room_type room) {
    const figure_type *figure = layout->figure;
    int count = figure->across.slot_count;
    if (is_grid(figure)) {
        double most = (2.5 * layout->slot_height / room.line + 3.5) * room.character;
        bool has_text = layout->slot_height >= room.line;
        layout->slot_width = share_out(
            width, count,
            has_text ? floor(most) : ceil(3 * layout->slot_height * room.character / room.line));
        return (int)ceil(layout->slot_width * count);
    }
    if (figure->up.kind == AXIS_STACKS) {
        layout->slot_width = dot_slot(width, room.character, count);
        layout->wide = figure->up.slot_count * room.character;
        layout->inset = ((int)layout->slot_width - layout->wide) / 2;
        return (int)layout->slot_width * count;
    }
    /* The last slot does without the gap after it. */
    int slot = SMALLER((width + room.thinnest) / count, WIDEST_SLOT * room.character);
    slot = slot >= 4 * room.thinnest ? slot : LARGER(width / count, 2);
    int gap = slot >= 4 * room.thinnest ? LARGER(slot / 6, room.thinnest) : 0;
    layout->slot_width = slot;
    layout->narrow = LARGER((slot - gap) / 3, 1);
    layout->wide = slot - gap - layout->narrow;
    return slot * count - gap;
}

/* Unless it would touch a label that is already there. */
static void add_label(figure_layout_type *layout, room_type room, double place, int style,
                      const char *text) {
    area_type line = layout->labels;
    int width = text_width(text) * room.character;
    int start = (int)floor(place - width / 2.0 + 0.25);
    start = CLAMPED(start, line.x, line.x + line.width - width);
    ticks_type *ticks = &layout->across;
    for (const tick_type *other = ticks->items; other < ticks->items + ticks->count; other++) {
        if (start < other->start + (text_width(other->text) + 1) * room.character &&
            other->start < start + width + room.character) {
            return;
        }
    }
    add_tick(ticks, place, style, text);
    ticks->items[ticks->count - 1].start = start;
}

static void label_slots(figure_layout_type *layout, room_type room) {
    const axis_type *across = &layout->figure->across;
    double least = (widest_label(across) + 1) * room.character / layout->slot_width;
    double middle = layout->wide > 0 ? layout->inset + (layout->wide + layout->narrow) / 2.0
                                     : layout->slot_width / 2;

    /* A marked slot is always named, and its neighbours make way. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < across->slot_count; i++) {
            slot_type slot = across->slots[i];
            bool is_needed = is_marked(slot) || (across->names_last && i + 1 == across->slot_count);
            if (pass == 0 ? is_needed : !is_needed && is_labelled(across, i, least)) {
                add_label(layout, room,
                          layout_x(layout, i) + (across->labels_edges && pass > 0 ? 0 : middle),
                          slot.style, slot.label);
            }
        }
    }
}

static void label_across(figure_layout_type *layout, room_type room) {
    const axis_type *across = &layout->figure->across;
    if (across->kind == AXIS_SLOTS) {
        label_slots(layout, room);
    }
    for (int power = 0; across->kind == AXIS_POWERS && pow(10, power) <= across->high; power++) {
        add_label(layout, room, layout_x(layout, pow(10, power)), STYLE_PLAIN,
                  axis_label(across, pow(10, power)).text);
    }
    for (int half = 0; across->kind == AXIS_SHARES && half <= 2; half++) {
        add_label(layout, room, layout_x(layout, half / 2.0), STYLE_FAINT,
                  axis_label(across, half / 2.0).text);
    }
}

void layout_figure(figure_layout_type *layout, const figure_type *figure, room_type room) {
    *layout = (figure_layout_type){.figure = figure, .lane_count = LARGER(figure->lane_count, 1)};
    place_lanes(layout, place_words(layout, figure, room), room);
    int margin = 0;
    if (figure->up.kind == AXIS_SLOTS) {
        margin = place_rows(layout, room);
    } else if (figure->up.kind == AXIS_COUNTS || figure->up.kind == AXIS_SHARES) {
        margin = place_scale(layout, room);
    }
    int width = LARGER(room.area.width - margin, 1);
    int used = figure->across.kind == AXIS_SLOTS ? place_slots(layout, width, room)
                                                 : LARGER(width - room.character, 1);
    for (int i = 0; i < layout->lane_count; i++) {
        layout->lanes[i].x = room.area.x + margin + LARGER(width - used, 0) / 2;
        layout->lanes[i].width = SMALLER(used, width);
    }
    label_across(layout, room);
}

double layout_x(const figure_layout_type *layout, double value) {
    const axis_type *across = &layout->figure->across;
    area_type plot = layout->lanes[0];
    if (across->kind == AXIS_SLOTS) {
        return plot.x + value * layout->slot_width;
    }
    return plot.x +
           plot.width * (across->kind == AXIS_POWERS ? log(value) / log(across->high) : value);
}

double layout_y(const figure_layout_type *layout, int lane, double value) {
    const axis_type *up = &layout->figure->up;
    area_type plot = layout->lanes[lane];
    if (up->kind == AXIS_SLOTS) {
        return plot.y + value * layout->slot_height;
    }
    int below_zero = up->is_signed ? plot.height / 2 : 0;
    return plot.y + plot.height - below_zero - value * layout->unit;
}

area_type layout_bar(const figure_layout_type *layout, const mark_type *bar) {
    area_type area = layout->lanes[bar->lane];
    area.x = (int)layout_x(layout, bar->x) + layout->inset + (bar->is_narrow ? layout->wide : 0);
    area.width = bar->is_narrow ? layout->narrow : layout->wide;
    return area;
}
