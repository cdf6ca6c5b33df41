#include "boxcars/support/text.h"

#include "boxcars/support/memory.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>
#include <uniwidth.h>

enum { EXCERPT_WIDTH = 63 };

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
    if ((uint8_t)(*text)[0] < TEXT_ASCII) {
        char ascii = **text;
        *text += 1;
        return ascii;
    }
    ucs4_t character = 0;
    int length = u8_strmbtouc(&character, (const uint8_t *)*text);
    *text += LARGER(length, 1);
    return length < 0 ? TEXT_REPLACEMENT : (wchar_t)character;
}

bool text_is_utf8(const char *text) {
    return u8_check((const uint8_t *)text, strlen(text)) == NULL;
}

bool text_is_printable(wchar_t character) {
    bool turns_direction = (character >= 0x202A && character <= 0x202E) ||
                           (character >= 0x2066 && character <= 0x2069);
    return !turns_direction && uc_is_print((ucs4_t)character);
}

size_t text_characters(const char *text) {
    size_t characters = 0;
    for (; *text != '\0'; characters++) {
        text_next(&text);
    }
    return characters;
}

int text_character_width(wchar_t character) {
    if (character >= TEXT_ASCII && text_is_printable(character)) {
        return uc_width((ucs4_t)character, "UTF-8");
    }
    return 1;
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

/* Unicode's line breaking would split --skip-bad at its hyphens, and leave a long path whole. */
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
    *rest = text + length;
    if (text[length] == ' ' || text[length] == '\n') {
        *rest += 1;
    }
    return length;
}

char *text_trim(char *text) {
    size_t length = strlen(text);
    while (length > 0 && uc_is_c_whitespace((uint8_t)text[length - 1])) {
        text[--length] = '\0';
    }
    while (uc_is_c_whitespace((uint8_t)*text)) {
        text++;
    }
    return text;
}

bool text_is_blank(const char *text) {
    text_skip_spaces(&text);
    return *text == '\0';
}

bool text_is_digit(const char *text) {
    if ((uint8_t)*text < TEXT_ASCII) {
        return *text >= '0' && *text <= '9';
    }
    return uc_decimal_value((ucs4_t)text_next(&text)) >= 0;
}

bool text_is_letter(const char *text) {
    wchar_t character = text_next(&text);
    return character == '_' ||
           (character != TEXT_REPLACEMENT &&
            uc_is_general_category_withtable(
                (ucs4_t)character, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_M | UC_CATEGORY_MASK_So));
}

/* The first letter of a text, in lower case and without its accents. */
static ucs4_t first_letter(const char *text) {
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    parts[0] = (ucs4_t)text_next(&text);
    while (uc_canonical_decomposition(parts[0], parts) > 0) {
        /* Each turn takes one accent off parts[0]. */
    }
    return uc_tolower(parts[0]);
}

char *text_folded(const char *text) {
    text_type folded = {0};
    while (*text != '\0') {
        const char *start = text;
        if (text_character_width(text_next(&text)) > 0) {
            text_add_character(&folded, (wchar_t)first_letter(start));
        }
    }
    return text_take(&folded);
}

/* True if two texts differ, ignoring case, before either has anything but ASCII. */
static bool differ_in_ascii(const char *text, const char *other) {
    for (; (uint8_t)*text < TEXT_ASCII && (uint8_t)*other < TEXT_ASCII; text++, other++) {
        if (*text != *other && uc_tolower((uint8_t)*text) != uc_tolower((uint8_t)*other)) {
            return true;
        }
        if (*text == '\0') {
            break;
        }
    }
    return false;
}

bool text_is_same(const char *text, const char *other) {
    /* Folding is slow, and every row of a file is compared with something. */
    if (differ_in_ascii(text, other) || first_letter(text) != first_letter(other)) {
        return false;
    }
    int order = strcmp(text, other);
    if (order != 0) {
        u8_casecmp((const uint8_t *)text, strlen(text), (const uint8_t *)other, strlen(other), NULL,
                   UNINORM_NFC, &order);
    }
    return order == 0;
}

bool text_skip(const char **text, const char *prefix) {
    const char *at = *text;
    while (*prefix != '\0') {
        if (uc_tolower((ucs4_t)text_next(&at)) != uc_tolower((ucs4_t)text_next(&prefix))) {
            return false;
        }
    }
    *text = at;
    return true;
}

void text_skip_spaces(const char **text) {
    while (uc_is_c_whitespace((uint8_t)(*text)[0]) || strncmp(*text, "\u00A0", 2) == 0) {
        text_next(text);
    }
}

int text_count(const char *const *words) {
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    return count;
}

int text_find(const char *word, const char *const *words) {
    for (int i = 0; words[i] != NULL; i++) {
        if (text_is_same(word, words[i])) {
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

void text_add_character(text_type *text, wchar_t character) {
    uint8_t bytes[4];
    int length = u8_uctomb(bytes, (ucs4_t)character, sizeof bytes);
    text_add_bytes(text, (const char *)bytes, (size_t)LARGER(length, 0));
}

PRINTF_LIKE(2, 0)
static void add_formatted(text_type *text, const char *pattern, va_list arguments) {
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
    add_formatted(text, pattern, arguments);
    va_end(arguments);
}

char *text_escaped(const char *raw, const char *byte_pattern, const char *const *replacements) {
    text_type text = {0};
    while (*raw != '\0') {
        const char *start = raw;
        wchar_t character = text_next(&raw);
        if (!text_is_printable(character) || (character == TEXT_REPLACEMENT && raw == start + 1)) {
            for (; start < raw; start++) {
                text_add(&text, byte_pattern, (uint8_t)*start);
            }
        } else if (character < TEXT_ASCII && replacements && replacements[character] != NULL) {
            text_add(&text, "%s", replacements[character]);
        } else {
            text_add_bytes(&text, start, (size_t)(raw - start));
        }
    }
    return text_take(&text);
}

char *text_shown(const char *raw) {
    return text_escaped(raw, "\\x%02x", NULL);
}

void text_add_shell_word(text_type *text, const char *word) {
    static const char *const quote[TEXT_ASCII] = {['\''] = "'\\''"};
    bool is_plain = word[0] != '\0' && word[0] != '=' &&
                    word[strspn(word, TEXT_LETTERS TEXT_DIGITS "+,-./:=_%")] == '\0';
    /* $'...' lets the command hold an escape character without the report holding one. */
    char *escaped = text_escaped(word, "'$'\\x%02x''", quote);
    text_add(text, is_plain ? "%s" : "'%s'", escaped);
    free(escaped);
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

char *text_format_list(const char *pattern, va_list arguments) {
    text_type text = {0};
    add_formatted(&text, pattern, arguments);
    return text.bytes;
}

char *text_format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    return text;
}

char *text_typed_path(const char *typed) {
    const char *home = getenv("HOME");
    if (home != NULL && text_skip(&typed, "~/")) {
        return text_format("%s/%s", home, typed);
    }
    return memory_copy_text(typed);
}

phrase_type text_phrase(const char *pattern, ...) {
    phrase_type phrase;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(phrase.text, sizeof phrase.text, pattern, arguments);
    va_end(arguments);
    return phrase;
}

phrase_type text_initial(const char *text) {
    const char *end = text;
    if (*end != '\0') {
        text_next(&end);
    }
    return text_phrase("%.*s", (int)(end - text), text);
}

phrase_type text_shortened(const char *raw, int width) {
    char *shown = text_shown(raw);
    size_t length = text_fit(shown, text_width(shown) > width ? width - (int)strlen("...") : width);
    /* Combining marks take bytes but no columns, so the text may still be too long for a phrase. It
     * must not be cut before a byte 10xxxxxx, which is the middle of a character. */
    while (length > sizeof(phrase_type) - sizeof "..." || (shown[length] & 0xC0) == 0x80) {
        length--;
    }
    phrase_type excerpt = text_phrase("%.*s%s", (int)length, shown, shown[length] ? "..." : "");
    free(shown);
    return excerpt;
}

phrase_type text_excerpt(const char *raw) {
    return text_shortened(raw, EXCERPT_WIDTH);
}

phrase_type text_choices(const char *const *words) {
    size_t count = (size_t)text_count(words);
    text_type list = {0};
    for (size_t i = 0; i < count; i++) {
        text_add_separator(&list, i, count, "or");
        text_add(&list, "%s", words[i]);
    }
    return text_take_phrase(&list);
}

phrase_type text_take_phrase(text_type *text) {
    char *bytes = text_take(text);
    phrase_type phrase = text_phrase("%s", bytes);
    free(bytes);
    return phrase;
}

phrase_type text_capitalised(const char *word) {
    return text_phrase("%c%s", (char)uc_toupper((uint8_t)word[0]), word + 1);
}
