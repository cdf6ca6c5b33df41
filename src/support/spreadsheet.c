#include "boxcars/support/spreadsheet.h"

#include "boxcars/support/text.h"

#include <string.h>

bool spreadsheet_sees_formula(const char *text) {
    return strspn(text, "=+-@") > 0;
}

static bool skip_any(const char **text, const char *const *words) {
    while (*words != NULL && !text_skip(text, *words)) {
        words++;
    }
    return *words != NULL;
}

bool spreadsheet_sees_value(const char *text) {
    /* clang-format off */
    static const char *const parts[] = {
        "january", "february", "march", "april", "june", "july", "august", "september", "october",
        "november", "december", "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sept",
        "sep", "oct", "nov", "dec", "am", "pm", "e", "€", "£", "¥", NULL};
    /* clang-format on */
    bool has_digit = false;
    const char *at = text;
    while (*at != '\0') {
        has_digit = has_digit || text_is_digit(at);
        if (text_is_digit(at) || strchr(" .,:/-+%$()", *at) != NULL) {
            text_next(&at);
        } else if (!skip_any(&at, parts)) {
            return text_is_same(text, "true") || text_is_same(text, "false");
        }
    }
    return has_digit;
}
