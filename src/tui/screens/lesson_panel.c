#include "boxcars/tui/screens/lesson_panel.h"

#include "boxcars/tui/screens/findings.h"
#include "boxcars/tui/teaching.h"
#include "boxcars/tui/widgets/headline.h"

#include <stdlib.h>

/* Any narrower, and the title bar alone has the step, and the next page the hands. */
enum { ROOMY_WIDTH = 70 };

static phrase_type aside_question(const user_interface_type *ui) {
    return text_phrase("What if %s?",
                       tries_differences(run_tries(ui->opened->run), &ui->teaching.own_tries).text);
}

/* The caller frees it. */
static char *main_text(const user_interface_type *ui, int width) {
    const teaching_type *teaching = &ui->teaching;
    if (teaching_is_aside(ui)) {
        return text_format("%s Enter goes back to the step's own run.", aside_question(ui).text);
    }
    if (teaching->conclusion.say != NULL) {
        return memory_copy_text(teaching->conclusion.say);
    }
    const char *question = teaching->step->entries[ENTRY_ASK].text;
    return width >= ROOMY_WIDTH ? text_format("%s: %s", teaching_place(teaching).text, question)
                                : memory_copy_text(question);
}

static int small_height(const user_interface_type *ui, int width) {
    const char *hands = ui->teaching.conclusion.hands;
    char *text = main_text(ui, width);
    int height = canvas_paragraph_height(width, text);
    free(text);
    return height +
           (hands != NULL && width >= ROOMY_WIDTH ? canvas_paragraph_height(width, hands) : 0);
}

/* A headline has an empty row above it. */
static headline_type fit_headline(const user_interface_type *ui, int width, int most) {
    const char *say = ui->teaching.conclusion.say;
    if (teaching_is_aside(ui)) {
        return headline_fit(aside_question(ui).text, HEADLINE_QUESTION, width,
                            most - 1 - small_height(ui, width));
    }
    return headline_fit(say != NULL ? say : ui->teaching.step->entries[ENTRY_ASK].text,
                        say != NULL ? HEADLINE_ANSWER : HEADLINE_QUESTION, width,
                        most - 1 - small_height(ui, width));
}

int lesson_panel_height(const user_interface_type *ui, int width, int most) {
    int large = fit_headline(ui, width, most).height;
    int gap = large > 0 ? 1 : 0;
    return small_height(ui, width) + large + gap;
}

/* Only if all of it fits. Returns the row after it. */
static int draw_extra(area_type area, int y, int style, const char *text) {
    return text != NULL && y + canvas_paragraph_height(area.width, text) <= area.height
               ? canvas_paragraph(area, y, style, text)
               : y;
}

void lesson_panel_draw(const user_interface_type *ui, area_type area) {
    const teaching_type *teaching = &ui->teaching;
    const conclusion_type *conclusion = &teaching->conclusion;
    headline_type headline = fit_headline(ui, area.width, area.height);
    if (headline.height > 0) {
        area_cut_top(&area, 1);
    }
    headline_draw(&headline, area, conclusion->say != NULL ? STYLE_ACCENT : STYLE_STRONG);
    area_cut_top(&area, headline.height);
    char *text = main_text(ui, area.width);
    char *ending = headline_ending(text, area.width, area.height);
    int y = findings_draw_within(area, 0, STYLE_STRONG, conclusion->say != NULL ? text : ending);
    free(ending);
    free(text);
    y = draw_extra(area, y, STYLE_ACCENT, conclusion->hands);
    /* The lesson has said what it wants about its own row. */
    size_t own =
        teaching->has_ended ? conclusion->viewing.selected : teaching->step->viewing.selected;
    if (teaching_is_aside(ui) || (ui->opened->selected != own && ui->opened->selected != NO_ROW)) {
        draw_extra(area, y, STYLE_CHOSEN, ui->frame.report.screen.selection);
    }
}
