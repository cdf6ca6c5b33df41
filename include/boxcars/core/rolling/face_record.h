/* The faces of one go, written down as they fall. A one_roll_type has room for only the dice that a
 * screen can draw, and this has room for them all. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"

typedef struct {
    size_t offset; /* of its text */
    int64_t value;
    thing_kind thing;
    die_status_kind status;
    bool is_word;
} recorded_face_type;

/* Starts zeroed. */
struct face_record_type {
    size_t most;  /* any later dice are counted, but not written down */
    size_t count; /* every die thrown */
    recorded_face_type *faces;
    size_t capacity;
    text_type texts;       /* each ended by a zero byte */
    bool has_spaced_words; /* some face that could come up is like "light blue" */
    bool has_dates;        /* people read its faces as days of the year */
    text_type line;        /* room for a reader to join them up in */
};

/* Gets ready for a go, of which so many faces are wanted. */
void face_record_start(face_record_type *record, size_t most);
void face_record_free(face_record_type *record);

void face_record_add(face_record_type *record, const term_type *term, int64_t face);

/* Says what became of the dice from `first` up to `end`. A die that was rerolled stays so, and so
 * does one that exploded and is then counted. */
void face_record_mark(face_record_type *record, size_t first, size_t end, die_status_kind status);

/* How many faces have been written down. */
size_t face_record_length(const face_record_type *record);

/* One of those, such as "6" or "heads". */
const char *face_record_text(const face_record_type *record, size_t place);
