#include "boxcars/support/text.h"

#include "boxcars/support/memory.h"

#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { EXCERPT_WIDTH = 60, LAST_CHARACTER = 0x10FFFF };

bool text_use_utf8(void) {
    /* LC_CTYPE alone, so that numbers keep their decimal point in every country. */
    if (setlocale(LC_CTYPE, "") != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return true;
    }
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    return false;
}

wchar_t text_next(const char **text) {
    if ((unsigned char)**text < 0x80) {
        return (unsigned char)*(*text)++;
    }
    mbstate_t state = {0};
    wchar_t character = 0;
    size_t available = strnlen(*text, 4);
    size_t length = mbrtowc(&character, *text, available, &state);
    if (length > available || character > LAST_CHARACTER) {
        (*text)++;
        return TEXT_REPLACEMENT;
    }
    *text += length;
    return character;
}

bool text_is_utf8(const char *text) {
    while (*text != '\0') {
        const char *start = text;
        if (text_next(&text) == TEXT_REPLACEMENT && text == start + 1) {
            return false;
        }
    }
    return true;
}

bool text_is_printable(wchar_t character) {
    bool turns_direction = (character >= 0x202A && character <= 0x202E) ||
                           (character >= 0x2066 && character <= 0x2069);
    return character != 0 && !turns_direction && wcwidth(character) >= 0;
}

int text_character_width(wchar_t character) {
    if (character < 0x80) {
        return 1;
    }
    return text_is_printable(character) ? wcwidth(character) : 1;
}

int text_width(const char *text) {
    int width = 0;
    while (*text != '\0') {
        width += text_character_width(text_next(&text));
    }
    return width;
}

size_t text_fit(const char *text, int width) {
    const char *end = text;
    for (const char *next = text; *next != '\0'; end = next) {
        width -= text_character_width(text_next(&next));
        if (width < 0) {
            break;
        }
    }
    return (size_t)(end - text);
}

size_t text_wrap(const char *text, int width, const char **rest) {
    size_t length = text_fit(text, LARGER(width, 2));
    const char *newline = memchr(text, '\n', length);
    if (newline != NULL) {
        length = (size_t)(newline - text);
    } else if (text[length] != '\0' && text[length] != '\n') {
        size_t space = length;
        while (space > 0 && text[space] != ' ') {
            space--;
        }
        length = space > 0 ? space : length;
    }
    *rest = text + length + (text[length] == ' ' || text[length] == '\n');
    return length;
}

char *text_trim(char *text) {
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        text[--length] = '\0';
    }
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool text_is_blank(const char *text) {
    text_skip_spaces(&text);
    return *text == '\0';
}

bool text_is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool text_skip(const char **text, const char *prefix) {
    size_t length = strlen(prefix);
    if (strncasecmp(*text, prefix, length) != 0) {
        return false;
    }
    *text += length;
    return true;
}

void text_skip_spaces(const char **text) {
    do {
        while (isspace((unsigned char)**text)) {
            (*text)++;
        }
    } while ((unsigned char)**text >= 0x80 && text_skip(text, "\u00A0"));
}

int text_find(const char *word, const char *const *words) {
    for (int i = 0; words[i] != NULL; i++) {
        if (strcasecmp(word, words[i]) == 0) {
            return i;
        }
    }
    return -1;
}

void text_add_bytes(text_type *text, const char *bytes, size_t length) {
    text->bytes = memory_grow(text->bytes, &text->capacity, text->length + length + 1, 1);
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add_list(text_type *text, const char *pattern, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int measured = vsnprintf(NULL, 0, pattern, again);
    va_end(again);
    size_t length = (size_t)LARGER(measured, 0);
    text->bytes = memory_grow(text->bytes, &text->capacity, text->length + length + 1, 1);
    vsnprintf(text->bytes + text->length, length + 1, pattern, arguments);
    text->length += length;
}

void text_add(text_type *text, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(text, pattern, arguments);
    va_end(arguments);
}

/* Steps past one character, and says whether it can be shown as it is. */
static bool pass_character(const char **text) {
    const char *start = *text;
    wchar_t character = text_next(text);
    return text_is_printable(character) && (character != TEXT_REPLACEMENT || *text > start + 1);
}

char *text_shown(const char *raw) {
    text_type text = {0};
    while (*raw != '\0') {
        const char *start = raw;
        if (pass_character(&raw)) {
            text_add_bytes(&text, start, (size_t)(raw - start));
            continue;
        }
        for (; start < raw; start++) {
            text_add(&text, "\\x%02x", (unsigned char)*start);
        }
    }
    return text_take(&text);
}

static void add_single_quoted(text_type *text, const char *word) {
    text_add(text, "'");
    while (*word != '\0') {
        const char *start = word;
        if (!pass_character(&word)) {
            /* $'...' lets the command hold an escape character without the report holding one. */
            for (; start < word; start++) {
                text_add(text, "'$'\\x%02x''", (unsigned char)*start);
            }
        } else if (*start == '\'') {
            text_add(text, "'\\''");
        } else {
            text_add_bytes(text, start, (size_t)(word - start));
        }
    }
    text_add(text, "'");
}

void text_add_shell_word(text_type *text, const char *word) {
    bool is_plain = word[0] != '\0' && word[0] != '=';
    for (const char *at = word; *at != '\0'; at++) {
        is_plain = is_plain && (isalnum((unsigned char)*at) || strchr("+,-./:=_%", *at) != NULL);
    }
    if (is_plain) {
        text_add(text, "%s", word);
    } else {
        add_single_quoted(text, word);
    }
}

void text_add_separator(text_type *text, size_t index, size_t count, const char *last_word) {
    if (index > 0 && index + 1 == count) {
        text_add(text, " %s ", last_word);
    } else if (index > 0) {
        text_add(text, ", ");
    }
}

char *text_take(text_type *text) {
    char *bytes = text->bytes != NULL ? text->bytes : memory_copy_text("");
    *text = (text_type){0};
    return bytes;
}

char *text_format(const char *pattern, ...) {
    text_type text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    return text_take(&text);
}

char *text_typed_path(const char *typed) {
    const char *home = getenv("HOME");
    return home != NULL && text_skip(&typed, "~/") ? text_format("%s/%s", home, typed)
                                                   : memory_copy_text(typed);
}

phrase_type text_phrase(const char *pattern, ...) {
    phrase_type phrase;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(phrase.text, sizeof phrase.text, pattern, arguments);
    va_end(arguments);
    return phrase;
}

phrase_type text_excerpt(const char *raw) {
    char *shown = text_shown(raw);
    size_t length = text_fit(shown, EXCERPT_WIDTH);
    /* Combining marks take bytes but no columns. */
    while (length > sizeof(phrase_type) - sizeof "..." || (shown[length] & 0xC0) == 0x80) {
        length--;
    }
    phrase_type excerpt = text_phrase("%.*s%s", (int)length, shown, shown[length] ? "..." : "");
    free(shown);
    return excerpt;
}

phrase_type text_choices(const char *const *words) {
    size_t count = 0;
    while (words[count] != NULL) {
        count++;
    }
    text_type list = {0};
    for (size_t i = 0; i < count; i++) {
        text_add_separator(&list, i, count, "or");
        text_add(&list, "%s", words[i]);
    }
    char *joined = text_take(&list);
    phrase_type phrase = text_phrase("%s", joined);
    free(joined);
    return phrase;
}
