#include "boxcars/views/list_faces.h"

#include "boxcars/core/notation/cards.h"
#include "boxcars/core/notation/dates.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS_IN_A_GROUP = 3 };

typedef enum { SHORTENED_NONE, SHORTENED_CARDS, SHORTENED_CARDS_AND_COINS } shortened_kind;

static void add(text_type *text, const char *more) {
    text_add_bytes(text, more, strlen(more));
}

static text_type *start_line(face_record_type *record, const char *start) {
    record->line.length = 0;
    add(&record->line, start);
    return &record->line;
}

static const char *gap_between(const face_record_type *record) {
    return record->has_spaced_words ? ", " : " ";
}

static bool is_shortened(const recorded_face_type *face, shortened_kind shortened) {
    return (face->thing == THING_CARD && shortened >= SHORTENED_CARDS) ||
           (face->thing == THING_COIN && shortened == SHORTENED_CARDS_AND_COINS);
}

static phrase_type short_form(const face_record_type *record, size_t place) {
    if (record->faces[place].thing == THING_CARD) {
        return cards_corner(record->faces[place].value);
    }
    return text_initial(text_capitalised(face_record_text(record, place)).text);
}

static value_type write_with_marks(face_record_type *record, shortened_kind shortened) {
    const char *gap = record->has_dates ? ", " : gap_between(record);
    text_type *text = start_line(record, "");
    for (size_t i = 0; i < face_record_length(record); i++) {
        die_status_kind status = record->faces[i].status;
        bool is_left_out = status == DIE_DROPPED || status == DIE_REROLLED;
        bool is_short = is_shortened(&record->faces[i], shortened);
        if (i > 0) {
            add(text, is_short ? " " : gap);
        }
        add(text, is_left_out ? "(" : "");
        if (record->has_dates) {
            add(text, dates_text(record->faces[i].value).text);
        } else {
            add(text, is_short ? short_form(record, i).text : face_record_text(record, i));
        }
        add(text, is_left_out ? ")" : "");
        add(text, status == DIE_EXPLODED ? "!" : "");
    }
    add(text, record->count > record->most ? " ..." : "");
    return value_text(text->bytes);
}

value_type list_faces_for_people(face_record_type *record) {
    return write_with_marks(record, SHORTENED_NONE);
}

value_type list_faces_for_pages(face_record_type *record) {
    return write_with_marks(record, SHORTENED_CARDS);
}

value_type list_faces_in_brief(face_record_type *record) {
    return write_with_marks(record, SHORTENED_CARDS_AND_COINS);
}

/* True for a word, and for a fraction such as 1/3. */
static bool is_text(const face_record_type *record, size_t place) {
    return record->faces[place].is_word || strchr(face_record_text(record, place), '/') != NULL;
}

value_type list_faces_for_spreadsheets(face_record_type *record) {
    const char *gap = gap_between(record);
    size_t length = face_record_length(record);
    bool has_text = false;
    bool is_like_thousands = length > 1; /* in some countries, 5 100 is one number */
    text_type *text = start_line(record, "");
    for (size_t i = 0; i < length; i++) {
        const char *face = face_record_text(record, i);
        add(text, i > 0 ? gap : "");
        add(text, face);
        has_text = has_text || is_text(record, i);
        is_like_thousands =
            is_like_thousands && (i == 0 || strspn(face, TEXT_DIGITS) == DIGITS_IN_A_GROUP);
    }
    if (has_text || is_like_thousands) {
        return value_words(text->bytes);
    }
    return length == 1 ? value_numeral(text->bytes) : value_text(text->bytes);
}

static void add_json_string(text_type *text, const char *word) {
    json_t *string = json_string(word);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    add(text, quoted);
    free(quoted);
    json_decref(string);
}

value_type list_faces_as_json(face_record_type *record) {
    text_type *text = start_line(record, "[");
    for (size_t i = 0; i < face_record_length(record); i++) {
        add(text, i > 0 ? ", " : "");
        if (is_text(record, i)) {
            add_json_string(text, face_record_text(record, i));
        } else {
            add(text, face_record_text(record, i));
        }
    }
    add(text, "]");
    return value_json(text->bytes);
}
