#include "boxcars/support/plain_signs.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/text.h"

wchar_t plain_signs_character(wchar_t character) {
    static const wchar_t symbols[] = L"─━│╭╮╰╯├┤┬┴┼♞●█▒░▸▾·•✓✗‹›↑↓←→▲▼×−÷≈⠒⠶⠂◆♣♦♥♠╵╷╴╶";
    static const char stand_ins[] = "-=|+++++++++>O#:.>v.**x<>^v<>^vx-/~-*.@CDHS||--";
    _Static_assert(LENGTH_OF(symbols) == LENGTH_OF(stand_ins), "each symbol needs a stand-in");
    const wchar_t *found = character < TEXT_ASCII ? NULL : wcschr(symbols, character);
    return found != NULL ? (wchar_t)stand_ins[found - symbols] : character;
}

char *plain_signs_text(const char *text) {
    text_type plain = {0};
    while (*text != '\0') {
        text_add_character(&plain, plain_signs_character(text_next(&text)));
    }
    return text_take(&plain);
}
