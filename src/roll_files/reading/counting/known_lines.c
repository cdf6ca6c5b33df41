#include "boxcars/roll_files/reading/counting/known_lines.h"

#include <string.h>

typedef struct {
    const char *bytes;
    size_t length; /* 0 for a line that cannot be known */
} line_key_type;

static line_key_type key_of(const known_lines_type *known, const text_type *line) {
    size_t start = 0;
    if (known->separator != '\0') {
        /* Digits, and the marks of a date or a time, lie together in ASCII. */
        while ((line->bytes[start] >= '-' && line->bytes[start] <= ':') ||
               (start > 0 && line->bytes[start] == ' ')) {
            start++;
        }
        if (start == 0 && line->bytes[0] == known->separator) {
            return (line_key_type){0};
        }
        start = line->bytes[start] == known->separator && line->bytes[0] != '/' ? start : 0;
    }
    size_t length = line->length - start;
    return (line_key_type){line->bytes + start, length <= KNOWN_LINES_LONGEST ? length : 0};
}

static known_line_type *place_of(known_lines_type *known, line_key_type key) {
    size_t hash = 0;
    for (size_t i = 0; i < key.length; i++) {
        hash = 33 * hash + (uint8_t)key.bytes[i];
    }
    return &known->places[hash % KNOWN_LINES_PLACES];
}

known_line_type *known_lines_find(known_lines_type *known, const text_type *line) {
    line_key_type key = key_of(known, line);
    known_line_type *place = place_of(known, key);
    return key.length > 0 && place->length == key.length &&
                   memcmp(place->text, key.bytes, key.length) == 0
               ? place
               : NULL;
}

void known_lines_add(known_lines_type *known, const text_type *line, const known_line_type *found) {
    line_key_type key = key_of(known, line);
    if (key.length > 0) {
        known_line_type *place = place_of(known, key);
        *place = *found;
        place->length = key.length;
        memcpy(place->text, key.bytes, key.length);
    }
}
