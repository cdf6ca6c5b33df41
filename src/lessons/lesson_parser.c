#include "boxcars/lessons/lesson_parser.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_KEY = 20, WIDEST_DICE_NAME = 20 };

const char *const lesson_keys[] = {"title", "ages",    "minutes", "point", "story",  "dice",
                                   "ask",   "predict", "run",     "say",   "answer", "select",
                                   "show",  "reveal",  "paper",   NULL};
_Static_assert(LENGTH_OF(lesson_keys) == ENTRY_KINDS + 1, "each key needs a name");

/* The entry that is being read. */
typedef struct {
    lesson_key_kind key;
    unsigned first_line; /* 0 until the first entry is opened */
    unsigned last_line;
    text_type lines;
} open_entry_type;

static const char *after_spaces(const char *text) {
    text_skip_spaces(&text);
    return text;
}

char *lesson_parser_squeeze(const char *text, arena_type *memory) {
    text_type squeezed = {0};
    for (text = after_spaces(text); *text != '\0'; text++) {
        const char *next = after_spaces(text);
        if (*next == '\0') {
            break;
        }
        if (next > text) {
            text_add(&squeezed, " ");
        }
        text = next;
        text_add_bytes(&squeezed, text, 1);
    }
    return arena_keep(memory, text_take(&squeezed));
}

static bool add_dice(lesson_type *lesson, lesson_entry_type entry, problem_type *problem) {
    size_t length = strcspn(entry.text, "=;#(){}");
    const char *name =
        lesson_parser_squeeze(text_phrase("%.*s", (int)length, entry.text).text, &lesson->memory);
    if (entry.text[length] != '=' || !text_is_letter(name) || text_width(name) > WIDEST_DICE_NAME) {
        return problem_input(problem,
                             "\"%s\" is not a short name and some dice, such as Nines = d{2,4,9}.",
                             text_excerpt(entry.text).text);
    }
    if (arena_find_text(lesson->dice_names, name) < lesson->dice_names.count) {
        return problem_input(problem, "Other dice are already called %s.", name);
    }
    if (lesson->dice_names.count == LESSON_MOST_DICE) {
        return problem_input(problem, "A lesson may name %d dice at most.", LESSON_MOST_DICE);
    }
    entry.text = after_spaces(entry.text + length + 1);
    lesson->dice[lesson->dice_names.count] = entry;
    arena_add_text(&lesson->memory, &lesson->dice_names, name);
    return true;
}

static bool check_text(lesson_key_kind key, const char *text, problem_type *problem) {
    if (text[0] == '\0') {
        return problem_input(problem, "Nothing follows \"%s:\". Write something, or remove it.",
                             lesson_keys[key]);
    }
    if (key == ENTRY_MINUTES && !text_is_digit(text)) {
        return problem_input(problem, "\"%s\" is not a number of minutes, such as 10.",
                             text_excerpt(text).text);
    }
    if (key != ENTRY_RUN && key != ENTRY_DICE && text_width(text) > LESSON_MOST_WIDTH) {
        return problem_input(
            problem,
            "This \"%s\" has %d characters, and the screen holds %d. Shorten it, or "
            "share it between two steps.",
            lesson_keys[key], text_width(text), LESSON_MOST_WIDTH);
    }
    return true;
}

static bool store(lesson_type *lesson, lesson_key_kind key, lesson_entry_type entry,
                  problem_type *problem) {
    if (key == ENTRY_DICE) {
        return add_dice(lesson, entry, problem);
    }
    if (key == ENTRY_ASK && lesson->step_count == LESSON_MOST_STEPS) {
        return problem_input(problem, "A lesson may have %d steps at most.", LESSON_MOST_STEPS);
    }
    if (key == ENTRY_ASK) {
        lesson->step_count++;
    }
    if (key > ENTRY_ASK && lesson->step_count == 0) {
        return problem_input(problem,
                             "\"%s\" belongs to a step, and each step starts with \"ask:\".",
                             lesson_keys[key]);
    }
    lesson_entry_type *place = key < ENTRY_ASK
                                   ? &lesson->entries[key]
                                   : &lesson->steps[lesson->step_count - 1].entries[key];
    if (place->text != NULL) {
        return problem_input(problem, "There is already a \"%s\" on line %u.%s", lesson_keys[key],
                             place->line,
                             key > ENTRY_ASK ? " A new step starts with \"ask:\"." : "");
    }
    *place = entry;
    return true;
}

static bool close_entry(lesson_type *lesson, open_entry_type *open, problem_type *problem) {
    const char *lines = arena_keep(&lesson->memory, text_take(&open->lines));
    const char *text =
        arena_keep(&lesson->memory, text_shown(lesson_parser_squeeze(lines, &lesson->memory)));
    if (open->first_line == 0) {
        return true;
    }
    lesson_entry_type entry = {text, lines, open->first_line};
    if (!check_text(open->key, text, problem) || !store(lesson, open->key, entry, problem)) {
        return lesson_blame(lesson, open->first_line, problem);
    }
    return true;
}

/* Reads the key that starts a line. Returns what follows the colon, or NULL on failure. */
static const char *read_key(const char *line, lesson_key_kind *key, problem_type *problem) {
    size_t length = strcspn(line, ":");
    phrase_type word = text_phrase("%.*s", (int)length, line);
    int found = 0;
    if (line[length] != ':' || length > LONGEST_KEY) {
        problem_input(problem,
                      "\"%s\" does not start with a key, such as \"ask:\". To carry on the line "
                      "above, start this one with a space.",
                      text_excerpt(line).text);
        return NULL;
    }
    bool is_known = setting_choose("a key", text_trim(word.text), lesson_keys, &found, problem);
    *key = (lesson_key_kind)found;
    return is_known ? line + length + 1 : NULL;
}

/* An indented "#1" is more likely a number than a comment. */
static bool is_ignored(const char *line) {
    const char *start = after_spaces(line);
    return *start == '\0' || (*start == '#' && (start == line || !text_is_digit(start + 1)));
}

/* Swallowed into the text above, an indented "run: odds" would vanish without a word. But
 * "answer:" can well start a line of prose. */
static bool is_stray_key(const char *text) {
    for (const char *const *key = lesson_keys + ENTRY_ASK; *key != NULL; key++) {
        size_t length = strlen(*key);
        if (strncmp(text, *key, length) == 0 && text[length] == ':' &&
            *key != lesson_keys[ENTRY_ANSWER]) {
            return true;
        }
    }
    return false;
}

static bool read_line(lesson_type *lesson, open_entry_type *open, const char *line, unsigned number,
                      problem_type *problem) {
    const char *text = after_spaces(line);
    if (text > line && (open->first_line == 0 || is_stray_key(text))) {
        problem_input(problem,
                      "\"%s\" is indented, so it would carry on the line above. Start it at the "
                      "left edge.",
                      text_excerpt(text).text);
        return lesson_blame(lesson, number, problem);
    }
    if (text == line) {
        if (!close_entry(lesson, open, problem)) {
            return false;
        }
        open->first_line = number;
        open->last_line = number;
        text = read_key(line, &open->key, problem);
        if (text == NULL) {
            return lesson_blame(lesson, number, problem);
        }
    }
    for (; open->last_line < number; open->last_line++) {
        text_add(&open->lines, "\n");
    }
    text_add(&open->lines, "%s", text);
    return true;
}

bool lesson_parser_read(lesson_type *lesson, problem_type *problem) {
    lesson->steps = arena_allocate(&lesson->memory, LESSON_MOST_STEPS, sizeof *lesson->steps);
    open_entry_type open = {0};
    bool is_good = true;
    unsigned number = 1;
    for (const char *at = lesson->source; *at != '\0' && is_good; number++) {
        size_t length = strcspn(at, "\n");
        char *line = text_format("%.*s", (int)length, at);
        is_good = is_ignored(line) || read_line(lesson, &open, line, number, problem);
        free(line);
        at += length;
        if (*at == '\n') {
            at++;
        }
    }
    is_good = is_good && close_entry(lesson, &open, problem);
    free(open.lines.bytes);
    if (is_good && lesson->step_count == 0) {
        return problem_input(problem,
                             "%s has no line that starts with \"ask:\". boxcars lessons due "
                             "--source shows what a lesson looks like.",
                             text_excerpt(lesson->name).text);
    }
    return is_good;
}
