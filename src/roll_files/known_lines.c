#include "boxcars/roll_files/known_lines.h"

#include <string.h>

static known_line_type *place_of(known_lines_type *known, const text_type *line) {
    size_t hash = 0;
    for (size_t i = 0; i < line->length; i++) {
        hash = 33 * hash + (uint8_t)line->bytes[i];
    }
    return &known->places[hash % KNOWN_LINES_PLACES];
}

known_line_type *known_lines_find(known_lines_type *known, const text_type *line) {
    if (line->length == 0 || line->length > KNOWN_LINES_LONGEST) {
        return NULL;
    }
    known_line_type *place = place_of(known, line);
    return place->length == line->length && memcmp(place->text, line->bytes, line->length) == 0
               ? place
               : NULL;
}

void known_lines_add(known_lines_type *known, const text_type *line, const row_type *row,
                     const known_roll_type *rolls, size_t roll_count) {
    if (line->length > KNOWN_LINES_LONGEST || row->count > KNOWN_LINES_MOST_CELLS) {
        return;
    }
    known_line_type *place = place_of(known, line);
    place->length = line->length;
    memcpy(place->text, line->bytes, line->length);
    place->roll_count = roll_count;
    memcpy(place->rolls, rolls, roll_count * sizeof *rolls);
    place->cell_count = row->count;
    for (size_t c = 0; c < row->count; c++) {
        place->cells[c] = row->cells[c];
        place->cells[c].text = "";
    }
}
