#include "boxcars/core/rolling/face_record.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

void face_record_start(face_record_type *record, size_t most) {
    record->most = most;
    record->count = 0;
    record->texts.length = 0;
}

void face_record_free(face_record_type *record) {
    free(record->faces);
    free(record->texts.bytes);
    free(record->line.bytes);
}

void face_record_add(face_record_type *record, const term_type *term, int64_t face) {
    size_t place = record->count++;
    if (place >= record->most) {
        return;
    }
    record->faces = memory_grow(record->faces, &record->capacity, place + 1, sizeof *record->faces);
    record->faces[place] = (recorded_face_type){record->texts.length, face, term->thing, DIE_PLAIN,
                                                term_has_words(term)};
    phrase_type text = term_face_text(term, face);
    text_add_bytes(&record->texts, text.text, strlen(text.text) + 1);
}

void face_record_mark(face_record_type *record, size_t first, size_t end, die_status_kind status) {
    for (size_t i = first; i < end && i < face_record_length(record); i++) {
        die_status_kind before = record->faces[i].status;
        if (before != DIE_REROLLED && (before == DIE_PLAIN || status != DIE_COUNTED)) {
            record->faces[i].status = status;
        }
    }
}

size_t face_record_length(const face_record_type *record) {
    return SMALLER(record->count, record->most);
}

const char *face_record_text(const face_record_type *record, size_t place) {
    return record->texts.bytes + record->faces[place].offset;
}
