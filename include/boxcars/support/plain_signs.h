/* Stand-ins from ASCII for the symbols that Boxcars itself draws and writes. */
#pragma once

#include <wchar.h>

/* Any other character is given back as it is. */
wchar_t plain_signs_character(wchar_t character);

/* The caller frees it. */
char *plain_signs_text(const char *text);
