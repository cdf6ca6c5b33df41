#include "boxcars/tui/canvas.h"

#include "boxcars/support/memory.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    area_type area;
    action_type action;
} hotspot_type;

static struct {
    bool is_ascii;
    bool has_cursor;
    int cursor_x;
    int cursor_y;
    hotspot_type *hotspots;
    size_t hotspot_count;
    size_t hotspot_capacity;
} canvas;

void canvas_start(bool is_ascii) {
    canvas.is_ascii = is_ascii;
}

void canvas_stop(void) {
    free(canvas.hotspots);
    memset(&canvas, 0, sizeof canvas);
}

bool canvas_is_ascii(void) {
    return canvas.is_ascii;
}

area_type canvas_size(void) {
    return (area_type){0, 0, COLS, LINES};
}

area_type canvas_clear(void) {
    erase();
    canvas.has_cursor = false;
    canvas_forget_hotspots();
    return canvas_size();
}

void canvas_show(void) {
    move(canvas.has_cursor ? canvas.cursor_y : LINES - 1, canvas.has_cursor ? canvas.cursor_x : 0);
    curs_set(canvas.has_cursor);
    refresh();
}

static wchar_t plain_form(wchar_t character) {
    static const wchar_t symbols[] = L"─│╭╮╰╯┤└┬●◆█▇▆▅▄▃▂▁▀▓▒░▸·•✗‹›↑↓←→▲▼×╌−▔";
    static const char stand_ins[] = "-|+++++++Oo####==__\"%+.>.*x<>^v<>^vx--~";
    const wchar_t *found = character < 0x80 ? NULL : wcschr(symbols, character);
    return found != NULL ? (wchar_t)stand_ins[found - symbols] : character;
}

static int draw_bytes(area_type area, int x, int y, int style, const char *text, size_t length) {
    bool is_row_inside = y >= 0 && y < area.height;
    bool follows_base = false;
    theme_use(style);
    for (const char *end = text + length; text < end;) {
        wchar_t character = text_next(&text);
        character = text_is_printable(character) ? character : L'?';
        character = canvas.is_ascii ? plain_form(character) : character;
        int width = text_character_width(character);
        if (width > 0) {
            follows_base = is_row_inside && x >= 0 && x + width <= area.width &&
                           move(area.y + y, area.x + x) == OK;
        }
        if (follows_base) {
            addnwstr(&character, 1);
        }
        x += width;
    }
    return x;
}

int canvas_text(area_type area, int x, int y, int style, const char *text) {
    return draw_bytes(area, x, y, style, text, strlen(text));
}

int canvas_text_within(area_type area, int x, int y, int width, int style, const char *text) {
    if (text[text_fit(text, width)] == '\0') {
        return canvas_text(area, x, y, style, text);
    }
    if (width < 4) {
        return x;
    }
    return canvas_text(area, draw_bytes(area, x, y, style, text, text_fit(text, width - 3)), y,
                       style, "...");
}

void canvas_text_right(area_type area, int y, int style, const char *text) {
    canvas_text_within(area, LARGER(area.width - text_width(text), 0), y, area.width, style, text);
}

void canvas_text_centred(area_type area, int y, int style, const char *text) {
    canvas_text_within(area, LARGER((area.width - text_width(text)) / 2, 0), y, area.width, style,
                       text);
}

void canvas_repeat(area_type area, int x, int y, int count, int style, const char *symbol) {
    for (int i = 0; i < count; i++) {
        canvas_text(area, x + i, y, style, symbol);
    }
}

int canvas_paragraph(area_type area, int y, int style, const char *text) {
    while (*text != '\0') {
        const char *rest = NULL;
        draw_bytes(area, 0, y++, style, text, text_wrap(text, area.width, &rest));
        text = rest;
    }
    return y;
}

int canvas_paragraph_height(int width, const char *text) {
    return canvas_paragraph((area_type){.width = width}, 0, STYLE_PLAIN, text);
}

void canvas_meter(area_type area, int x, int y, int width, double share) {
    int filled = (int)(CLAMPED(share, 0, 1) * width);
    canvas_repeat(area, x, y, filled, STYLE_ACCENT, "█");
    canvas_repeat(area, x + filled, y, width - filled, STYLE_FAINT, "·");
}

void canvas_cursor(area_type area, int x, int y) {
    canvas.has_cursor = x >= 0 && x < area.width && y >= 0 && y < area.height;
    canvas.cursor_x = area.x + x;
    canvas.cursor_y = area.y + y;
}

void canvas_hotspot(area_type area, action_kind kind, int64_t value) {
    canvas.hotspots = memory_grow(canvas.hotspots, &canvas.hotspot_capacity,
                                  canvas.hotspot_count + 1, sizeof(hotspot_type));
    canvas.hotspots[canvas.hotspot_count++] = (hotspot_type){area, {kind, value}};
}

action_type canvas_click(int x, int y) {
    for (size_t i = canvas.hotspot_count; i-- > 0;) {
        area_type area = canvas.hotspots[i].area;
        if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) {
            return canvas.hotspots[i].action;
        }
    }
    return (action_type){ACTION_NONE, 0};
}

void canvas_forget_hotspots(void) {
    canvas.hotspot_count = 0;
}
