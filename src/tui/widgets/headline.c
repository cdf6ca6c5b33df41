#include "boxcars/tui/widgets/headline.h"

#include "boxcars/drawing/lettering.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_SCALE = 2 };

static bool is_between_sentences(const char *text, size_t place) {
    return place > 0 && text[place] == ' ' && strchr(".?!", text[place - 1]) != NULL;
}

headline_type headline_fit(const char *text, headline_kind kind, int width, int height) {
    size_t length = strlen(text);
    for (size_t cut = 0; cut < length; cut++) {
        size_t place = kind == HEADLINE_QUESTION ? cut : length - cut;
        if ((cut > 0 && !is_between_sentences(text, place)) ||
            length - cut >= sizeof(phrase_type)) {
            continue;
        }
        const char *after_cut = cut > 0 ? text + place + 1 : text + place;
        headline_type headline = {.text = kind == HEADLINE_QUESTION
                                              ? text_phrase("%s", after_cut)
                                              : text_phrase("%.*s", (int)place, text)};
        for (headline.scale = LARGEST_SCALE; headline.scale > 0; headline.scale--) {
            headline.height =
                lettering_height(canvas_grid(), headline.text.text, width, headline.scale);
            if (headline.height <= height) {
                return headline;
            }
        }
    }
    return (headline_type){0};
}

void headline_draw(const headline_type *headline, area_type area, int style) {
    if (headline->height > 0) {
        lettering_draw(canvas_grid(), area, style, headline->text.text, headline->scale);
    }
}

char *headline_ending(const char *text, int width, int height) {
    char *ending = text_format("%s", text);
    for (size_t cut = 0; text[cut] != '\0' && canvas_paragraph_height(width, ending) > height;
         cut++) {
        if (is_between_sentences(text, cut)) {
            free(ending);
            ending = text_format("...%s", text + cut);
        }
    }
    return ending;
}
