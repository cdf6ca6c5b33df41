#include "boxcars/tui/widgets/caption.h"

#include "boxcars/drawing/lettering.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/canvas.h"

#include <string.h>

/* A working on one line or two. */
typedef struct {
    phrase_type first;
    const char *second; /* empty if there is only one */
    int width;
} caption_lines_type;

/* How well a line may end at a space. */
typedef enum { BREAK_NEVER, BREAK_ANYWHERE, BREAK_AT_EQUALS, BREAK_AT_PAUSE } break_kind;

static break_kind break_at(const char *text, const char *space) {
    const char *rest = space;
    if (space > text && strchr(",:", space[-1]) != NULL) {
        return BREAK_AT_PAUSE;
    }
    if (text_skip(&rest, " = ") || text_skip(&rest, " ≈ ")) {
        return BREAK_AT_EQUALS;
    }
    /* In a list, a number must stay with its word. */
    return strstr(text, ", ") == NULL ? BREAK_ANYWHERE : BREAK_NEVER;
}

/* Arithmetic is not broken in the middle while there is a shorter form to try. If the text does not
 * fit, it is left whole. */
static caption_lines_type break_up(const working_lines_type *working, working_form_kind form,
                                   int width, int most_lines) {
    const char *text = working->forms[form].text;
    caption_lines_type lines = {working->forms[form], "", text_width(text)};
    if (lines.width <= width || most_lines < 2) {
        return lines;
    }
    break_kind best = form < WORKING_BRIEF ? BREAK_ANYWHERE : BREAK_NEVER;
    for (const char *space = strchr(text, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        phrase_type first = text_phrase("%.*s", (int)(space - text), text);
        int wider = LARGER(text_width(first.text), text_width(space + 1));
        if (wider <= width && break_at(text, space) > best) {
            best = break_at(text, space);
            lines = (caption_lines_type){first, space + 1, wider};
        }
    }
    return lines;
}

caption_type caption_fit(const working_lines_type *widest, int width, int most_lines,
                         int largest_scale) {
    for (int scale = largest_scale; scale > 0 && !widest->needs_case; scale--) {
        for (working_form_kind form = WORKING_FULL; form <= WORKING_TIGHT; form++) {
            const char *text = widest->forms[form].text;
            int wanted = lettering_width(canvas_grid(), text, scale);
            if (wanted <= width - 2) { /* it keeps clear of the frame */
                return (caption_type){form, scale, wanted,
                                      lettering_height(canvas_grid(), text, width, scale)};
            }
        }
    }
    /* Arithmetic reads better tight on one line than spaced out over two. */
    bool fits_one_line = text_width(widest->forms[WORKING_TIGHT].text) <= width;
    for (working_form_kind form = WORKING_FULL; form < WORKING_FORMS; form++) {
        caption_lines_type lines = break_up(widest, form, width, fits_one_line ? 1 : most_lines);
        if (lines.width <= width) {
            return (caption_type){form, 0, lines.width, lines.second[0] != '\0' ? 2 : 1};
        }
    }
    return (caption_type){WORKING_BARE, 0, text_width(widest->forms[WORKING_BARE].text), 1};
}

/* A rare roll may have a longer working than was expected, which then takes a shorter form. */
void caption_draw(caption_type caption, area_type area, int style,
                  const working_lines_type *working) {
    area_cut_left(&area, LARGER(area.width - caption.width, 0) / 2);
    for (working_form_kind form = caption.form; form < WORKING_FORMS; form++) {
        const char *text = working->forms[form].text;
        if (caption.scale > 0 && lettering_width(canvas_grid(), text, caption.scale) < area.width) {
            lettering_draw(canvas_grid(), area, style, text, caption.scale);
            return;
        }
        caption_lines_type lines = break_up(working, form, area.width, area.height);
        if (lines.width <= area.width && (caption.scale == 0 || form >= WORKING_TIGHT)) {
            canvas_text(area, 0, 0, style, lines.first.text);
            canvas_text(area, 0, 1, style, lines.second);
            return;
        }
    }
}

static bool fits_in(area_type area, const char *text) {
    return text != NULL && canvas_paragraph_height(area.width, text) <= area.height;
}

void caption_draw_sentence(area_type area, const char *full, const char *brief) {
    const char *rest = fits_in(area, full) ? full : brief;
    if (!fits_in(area, rest)) {
        return;
    }
    for (int y = 0; *rest != '\0'; y++) {
        const char *line = rest;
        int length = (int)text_wrap(line, area.width, &rest);
        canvas_text_centred(area, y, STYLE_STRONG, text_phrase("%.*s", length, line).text);
    }
}
