/* What a spreadsheet makes of the text in a CSV cell. An apostrophe in front keeps any of it text.
 */
#pragma once

#include <stdbool.h>

/* True if it would run the text as a formula. */
bool spreadsheet_sees_formula(const char *text);

/* True if it may take the text for a number, money, a date, a time or a truth value. */
bool spreadsheet_sees_value(const char *text);
