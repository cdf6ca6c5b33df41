#include "boxcars/roll_files/reading/separator.h"

#include "boxcars/support/arena.h"
#include "boxcars/support/text.h"

#include <string.h>

/* In the order that they are tried. */
#define SEPARATORS "\t;,|"

bool separator_is_inside_number(const char *line, const char *at, bool thousands) {
    size_t digits = strspn(at + 1, TEXT_DIGITS);
    if (at == line || !text_is_digit(at - 1) || digits == 0) {
        return false;
    }
    char after = at[1 + digits];
    bool ends_cell = after == '\0' || after == ' ' || after == '\t';
    return (strspn(at + 1, "0") == digits && ends_cell) ||
           (thousands && digits == 3 && (ends_cell || after == ','));
}

/* True if the separator stands between two parts of the line, outside quotes and numbers. */
static bool is_split_by(const char *line, char separator) {
    text_skip_spaces(&line);
    bool is_spaced = false;
    bool is_quoted = false;
    for (const char *at = line; *at != '\0'; at++) {
        is_quoted ^= *at == '"';
        is_spaced = is_spaced || (*at == ' ' && text_is_digit(at + 1) &&
                                  strchr(TEXT_LETTERS TEXT_DIGITS, at[-1]) != NULL);
        if (is_quoted || *at != separator || (separator == '\t' && text_is_blank(at))) {
            continue;
        }
        if (separator != ',' || !separator_is_inside_number(line, at, is_spaced)) {
            return true;
        }
    }
    return false;
}

static bool has_letter(const char *line) {
    return strpbrk(line, TEXT_LETTERS) != NULL;
}

/* Two numbers with only spaces between them, and not a thousands mark as in 1 149. */
static bool has_spaced_numbers(const char *line) {
    for (const char *at = line; *at != '\0'; at++) {
        size_t spaces = text_is_digit(at) ? strspn(at + 1, " ") : 0;
        size_t digits = spaces > 0 ? strspn(at + 1 + spaces, TEXT_DIGITS) : 0;
        if (digits > 0 && digits != 3) {
            return strpbrk(line, ":/") == NULL; /* not a date and a time */
        }
    }
    return false;
}

/* "Rolls: 3, 5, 1" and "Ann: H, T, H" have their first result in the same cell as their label.
 * Returns the colon, or NULL for any other line. */
static const char *find_end_of_label(const char *line) {
    const char *colon = strstr(line, ": ");
    return colon != NULL && colon < line + strcspn(line, SEPARATORS "\"") ? colon : NULL;
}

static char guess_from_records(const char *const *lines, size_t count) {
    for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
        size_t with_digits = 0;
        size_t split = 0;
        size_t split_numbers = 0;
        size_t spaced = 0;
        for (size_t i = 0; i < count; i++) {
            if (strpbrk(lines[i], TEXT_DIGITS) != NULL) {
                bool is_split = is_split_by(lines[i], *separator);
                bool is_numeric = !has_letter(lines[i]);
                with_digits++;
                split += is_split;
                split_numbers += is_split && is_numeric;
                const char *colon = find_end_of_label(lines[i]);
                bool lists_numbers =
                    colon != NULL && text_is_digit(colon + 2) && !has_letter(colon);
                spaced += lists_numbers || (is_numeric && has_spaced_numbers(lines[i]));
            }
        }
        /* A title alone must not decide, but in ragged columns a few full rows may. */
        if (split_numbers > 0 || 2 * split > with_digits) {
            return (char)(2 * spaced > with_digits ? SEPARATOR_LOOSE : *separator);
        }
    }
    return SEPARATOR_LOOSE;
}

static bool has_odd_quotes(const char *line) {
    bool is_odd = false;
    for (; *line != '\0'; line++) {
        is_odd ^= *line == '"';
    }
    return is_odd;
}

bool separator_ends_in_note(const char *line, bool starts_in_note) {
    const char *quote = strchr(line, '"');
    if (!has_odd_quotes(line)) {
        return starts_in_note;
    }
    /* A quote in the middle of a cell, as in 5" across, opens nothing. */
    return !starts_in_note && (quote == line || strchr(SEPARATORS " ", quote[-1]) != NULL);
}

/* A class sheet must be read rightly whatever its groups are called, so its heading decides. NULL
 * for any other line. */
static const char *find_in_class_heading(const char *heading) {
    heading += *heading == '"';
    if (!text_skip(&heading, SEPARATOR_CLASS_HEADING)) {
        return NULL;
    }
    heading += *heading == '"';
    return strspn(heading, "\t;,") == 1 ? heading : NULL;
}

char separator_guess(char *const *lines, size_t count) {
    const char *in_heading = count > 0 ? find_in_class_heading(lines[0]) : NULL;
    if (in_heading != NULL && !has_letter(in_heading)) {
        return *in_heading;
    }
    arena_type memory = {0};
    text_list_type records = {0};
    for (size_t i = 0; i < count;) {
        text_type record = {0};
        bool is_open = separator_ends_in_note(lines[i], false);
        text_add(&record, "%s", lines[i++]);
        for (; is_open && i < count; i++) {
            text_add(&record, "\n%s", lines[i]);
            is_open = separator_ends_in_note(lines[i], true);
        }
        arena_add_text(&memory, &records, arena_keep(&memory, record.bytes));
    }
    char separator = guess_from_records(records.items, records.count);
    arena_free(&memory);
    return separator;
}

static bool has_inner_space(const char *line) {
    text_skip_spaces(&line);
    return *line != '"' && !text_is_blank(line + strcspn(line, " "));
}

char separator_guess_among_words(char *const *lines, size_t count, size_t all) {
    const char *in_heading = count > 0 ? find_in_class_heading(lines[0]) : NULL;
    if (in_heading != NULL) {
        return *in_heading;
    }
    size_t spaced = 0;
    bool has_labels = false;
    for (size_t i = 0; i < count; i++) {
        spaced += has_inner_space(lines[i]);
        has_labels = has_labels || find_end_of_label(lines[i]) != NULL;
    }
    char best = ',';
    size_t most = 0;
    for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
        size_t split = 0;
        for (size_t i = 0; i < count; i++) {
            split += is_split_by(lines[i], *separator) && find_end_of_label(lines[i]) == NULL;
        }
        if (split > most) {
            best = *separator;
            most = split;
        }
    }
    bool is_loose = (2 * most < count && 2 * spaced > all) || (most == 0 && has_labels);
    return (char)(is_loose ? SEPARATOR_LOOSE : best);
}
