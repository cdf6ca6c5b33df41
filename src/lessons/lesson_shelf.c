#include "boxcars/lessons/lesson_shelf.h"

#include "boxcars/lessons/lesson_check.h"
#include "boxcars/lessons/lesson_parser.h"
#include "boxcars/roll_files/keeping/write_guard.h"
#include "boxcars/support/number.h"
#include "boxcars/support/text_file.h"

#include <errno.h>
#include <string.h>

const char lesson_shelf_note[] = "Here \"odds\" means the chance as a percentage.";

int lesson_shelf_count(void) {
    int count = 0;
    while (built_in_lessons[count].name != NULL) {
        count++;
    }
    return count;
}

static lesson_type unread(int place) {
    return (lesson_type){built_in_lessons[place].name, place + 1,
                         .source = built_in_lessons[place].text};
}

lesson_type lesson_shelf_glance(int place) {
    lesson_type lesson = unread(place);
    problem_type unused; /* a test makes sure that every built-in lesson can be read */
    lesson_parser_read(&lesson, &unused);
    return lesson;
}

static bool refuse_name(const char *name, problem_type *problem) {
    size_t count = (size_t)lesson_shelf_count();
    text_type names = {0};
    for (size_t i = 0; i < count; i++) {
        text_add_separator(&names, i, count, "or");
        text_add(&names, "%s", built_in_lessons[i].name);
    }
    return problem_input(problem, "\"%s\" is not a lesson or a file. Choose %s.",
                         text_excerpt(name).text, text_take_phrase(&names).text);
}

static bool read_file(const char *path, lesson_type *lesson, problem_type *problem) {
    FILE *stream = fopen(path, "rb");
    if (stream == NULL && errno == ENOENT) {
        return refuse_name(path, problem);
    }
    if (stream == NULL) {
        return problem_file(problem, "read", path, strerror(errno));
    }
    write_guard_protect(path, PROTECTED_LESSON);
    text_type text = {0};
    phrase_type shown = text_excerpt(path);
    bool is_read =
        text_file_read(stream, shown.text, "the lesson", LESSON_MOST_BYTES, &text, problem);
    lesson->name = arena_copy_text(&lesson->memory, path);
    lesson->source = arena_keep(&lesson->memory, text.bytes);
    if (is_read && text.length > LESSON_MOST_BYTES) {
        return problem_input(problem, "%s is too long. A lesson may have %s bytes at most.",
                             shown.text, number_grouped(LESSON_MOST_BYTES).text);
    }
    return is_read;
}

int lesson_shelf_find(const char *name) {
    for (int place = 0; built_in_lessons[place].name != NULL; place++) {
        if (text_is_same(name, built_in_lessons[place].name) ||
            strcmp(name, number_plain(place + 1).text) == 0) {
            return place;
        }
    }
    return -1;
}

bool lesson_shelf_open(const char *name, lesson_type *lesson, problem_type *problem) {
    int place = lesson_shelf_find(name);
    *lesson = place >= 0 ? unread(place) : (lesson_type){0};
    if (place < 0 && !read_file(name, lesson, problem)) {
        return false;
    }
    return lesson_parser_read(lesson, problem) && lesson_check(lesson, problem);
}
