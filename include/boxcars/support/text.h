/* Text. Inside Boxcars it is always UTF-8, and is measured in terminal columns. What a
 * letter, a space or a digit is comes from libunistring, and so never depends on the locale. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

#define TEXT_DIGITS "0123456789"
#define TEXT_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { TEXT_ASCII = 128, TEXT_REPLACEMENT = 0xFFFD };

/* Makes the C library, and so curses, use UTF-8. True if the user's own locale already did. */
bool text_use_utf8(void);

/* Returns the character at *text and steps past it. A bad byte is TEXT_REPLACEMENT. */
wchar_t text_next(const char **text);

bool text_is_utf8(const char *text);

/* False for anything that a terminal would obey rather than show. */
bool text_is_printable(wchar_t character);

size_t text_characters(const char *text);
int text_character_width(wchar_t character);
int text_width(const char *text);

/* How many bytes of the text fit in `width` columns. */
size_t text_fit(const char *text, int width);

/* How many bytes of the text go on a line of `width` columns, which is broken at a space or
 * newline. *rest is where the next line starts. */
size_t text_wrap(const char *text, int width, const char **rest);

/* Removes white space from both ends, in place, and returns the new start. */
char *text_trim(char *text);
bool text_is_blank(const char *text);

/* True if the text starts with a digit of any script, such as a full-width one. */
bool text_is_digit(const char *text);

/* True if the text starts with something that a word can be made of: a letter or mark of any
 * script, a picture such as ♥, or an underscore. */
bool text_is_letter(const char *text);

/* True if two texts differ only in letter case, or in how their accents are stored. */
bool text_is_same(const char *text, const char *other);

/* A text in lower case and without its accents, to sort or search by. The caller frees it. */
char *text_folded(const char *text);

/* Steps past `prefix`, in any letter case, if *text starts with it. */
bool text_skip(const char **text, const char *prefix);
void text_skip_spaces(const char **text);

/* The length of a NULL-ended list. */
int text_count(const char *const *words);

/* The position of a word in a NULL-ended list, ignoring case, or -1. */
int text_find(const char *word, const char *const *words);

/* A growing string. Starts zeroed. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} text_type;

PRINTF_LIKE(2, 3) void text_add(text_type *text, const char *pattern, ...);
void text_add_bytes(text_type *text, const char *bytes, size_t length);
void text_add_character(text_type *text, wchar_t character);

/* Adds one word of a shell command, quoted if it needs to be. */
void text_add_shell_word(text_type *text, const char *word);

/* Adds what goes before item `index` of `count`: nothing, a comma, or the word given. */
void text_add_separator(text_type *text, size_t index, size_t count, const char *last_word);

/* Hands over the string, never NULL, for the caller to free. */
char *text_take(text_type *text);

/* Formats a new string, for the caller to free. */
PRINTF_LIKE(1, 2) char *text_format(const char *pattern, ...);
PRINTF_LIKE(1, 0) char *text_format_list(const char *pattern, va_list arguments);

/* A user's text, with control characters and bad bytes spelled out, as in \x1b. The caller frees
 * it. */
char *text_shown(const char *raw);

/* Escapes a user's text for some format. `byte_pattern` spells out a control character or bad byte.
 * `replacements`, unless it is NULL, says what to put for each ASCII character that is special. The
 * caller frees the result. */
char *text_escaped(const char *raw, const char *byte_pattern, const char *const *replacements);

/* A path that no shell has seen, with any leading ~/ filled in. The caller frees it. */
char *text_typed_path(const char *typed);

/* A short string that can be returned by value and used in the same expression. */
typedef struct {
    char text[256];
} phrase_type;

PRINTF_LIKE(1, 2) phrase_type text_phrase(const char *pattern, ...);

/* Frees a growing string, and returns as much of it as fits. */
phrase_type text_take_phrase(text_type *text);

/* Gives a word a capital letter. It must be one of our own words, in ASCII. */
phrase_type text_capitalised(const char *word);

/* The first character of a text. */
phrase_type text_initial(const char *text);

/* A user's text made safe, and cut to this many columns with "..." if it is wider. */
phrase_type text_shortened(const char *raw, int width);

/* A user's text made safe and short enough to stand in a sentence. */
phrase_type text_excerpt(const char *raw);

/* Joins a NULL-ended list of choices: "xoshiro, libc or randu". */
phrase_type text_choices(const char *const *words);
