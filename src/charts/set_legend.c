#include "boxcars/charts/set_legend.h"

#include "boxcars/support/memory.h"

/* A key has a sample and two spaces besides its text. A name is cut no shorter than "A: 2d...". */
enum {
    AROUND_TEXT = 3,
    SHORTEST_NAME = 8,
    USUAL_NOTE = 6,
    LONGEST_NAME = 40,
    LINES_FOR_EACH_OF_LEGEND = 8
};

static int longest_name(set_legend_type legend) {
    int longest = 0;
    for (size_t i = 0; i < legend.count; i++) {
        longest = LARGER(longest, text_width(legend.sets[i].name));
    }
    return SMALLER(longest, LONGEST_NAME);
}

/* Most numbers fit in the same width, so that the legend holds still. */
static int note_width_of(set_legend_type legend) {
    int width = USUAL_NOTE;
    for (size_t i = 0; i < legend.count && legend.notes != NULL; i++) {
        width = LARGER(width, text_width(legend.notes[i]));
    }
    return width;
}

void set_legend_add(figure_type *figure, set_legend_type legend, mark_type sample, room_type room) {
    int lines = LARGER(room.area.height / room.line / LINES_FOR_EACH_OF_LEGEND, 1);
    int abreast = ((int)legend.count + lines - 1) / lines;
    int each = (room.area.width / room.character - 1) / abreast - AROUND_TEXT;
    int note_width = note_width_of(legend);
    int beside_note = each - note_width - 1;
    int longest = longest_name(legend);
    bool has_notes = legend.notes != NULL && beside_note >= SMALLER(longest, SHORTEST_NAME);
    int width = SMALLER(has_notes ? beside_note : each, longest);
    if (width < SMALLER(longest, SHORTEST_NAME)) {
        return;
    }
    for (size_t i = 0; i < legend.count; i++) {
        const named_set_type *set = &legend.sets[i];
        phrase_type name = text_shortened(set->name, width);
        if (has_notes) {
            name = text_phrase("%s %*s", name.text, width - text_width(name.text) + note_width,
                               legend.notes[i]);
        }
        sample.style = set->style;
        sample.variant = (int)i + 1;
        figure_add_key(figure, sample, figure_text(figure, "%s", name.text), NULL);
    }
}
