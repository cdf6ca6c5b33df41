/* A step's own page: its question and the show of hands; later, those hands against the answer. */
#include "boxcars/tui/screen.h"
#include "boxcars/tui/teaching.h"
#include "boxcars/tui/widgets/headline.h"

#include <stdlib.h>

enum {
    PAGE_WIDTH = 76,
    LARGE_COLUMNS = 100,
    LARGE_ROWS = 28,
    USUAL_CHOICE_ROWS = 12,
    HANDS_WIDTH = 100
};

/* What is on the page, and the rows that each part has. */
typedef struct {
    const char *text;
    const char *verdict; /* on the hands, or NULL */
    headline_type headline;
    int text_rows;
    int choice_rows;
    int verdict_rows;
    int gap; /* the rows between one part and the next */
} step_page_type;

/* There is a gap above the verdict, above any choices, and under any headline. */
static int count_gaps(const step_page_type *page, bool has_choices) {
    int gaps = 1;
    if (has_choices) {
        gaps++;
    }
    if (page->headline.height > 0) {
        gaps++;
    }
    return gaps;
}

static step_page_type lay_out(const teaching_type *teaching, area_type inside, bool is_large) {
    const conclusion_type *conclusion = &teaching->conclusion;
    const step_type *step = teaching->step;
    bool has_answer = teaching->is_reviewing && conclusion->say != NULL;
    step_page_type page = {has_answer ? conclusion->say : step->entries[ENTRY_ASK].text,
                           .verdict = conclusion->hands};
    page.text_rows = canvas_paragraph_height(inside.width, page.text);
    page.verdict_rows =
        page.verdict != NULL ? canvas_paragraph_height(inside.width, page.verdict) : 1;
    int left = inside.height - page.text_rows - page.verdict_rows;
    int wanted = (int)SMALLER(step->choices.count, USUAL_CHOICE_ROWS);
    /* Many choices go in two columns, sooner than leave the question small. */
    for (int columns = 1; columns <= 2 && is_large && page.headline.height == 0; columns++) {
        page.headline = headline_fit(page.text, has_answer ? HEADLINE_ANSWER : HEADLINE_QUESTION,
                                     inside.width, left - (wanted + columns - 1) / columns - 3);
    }
    left -= page.headline.height;
    int gaps = count_gaps(&page, wanted > 0);
    page.gap = left - gaps >= (wanted + 1) / 2 ? 1 : 0;
    page.choice_rows =
        CLAMPED(left - gaps * page.gap, SMALLER(wanted, 1), (int)step->choices.count);
    return page;
}

static int height_of(const step_page_type *page) {
    return page->headline.height + page->text_rows + page->choice_rows + page->verdict_rows +
           page->gap * count_gaps(page, page->choice_rows > 0);
}

static void draw_choices(const user_interface_type *ui, area_type area) {
    const teaching_type *teaching = &ui->teaching;
    hands_review_type review = {.answers = teaching->conclusion.answers};
    result_counts_type results;
    if (teaching->is_reviewing && teaching->step->are_choices_results &&
        !run_is_odds_only(ui->opened->run)) {
        results = run_count_results(ui->opened->run);
        review.results = &results;
    }
    area.width = SMALLER(area.width, HANDS_WIDTH);
    hands_entry_draw(&teaching->hands, teaching->is_reviewing ? &review : NULL, area);
}

static phrase_type hint_for(const teaching_type *teaching) {
    const conclusion_type *conclusion = &teaching->conclusion;
    if (teaching->is_reviewing) {
        return text_phrase("%s", conclusion->verdict != NULL ? conclusion->verdict
                                                             : "Press Enter to go on.");
    }
    if (teaching->step->choices.count == 0) {
        return text_phrase("When the class has answered, press Enter.");
    }
    return hands_entry_hint(&teaching->hands, teaching->step->action);
}

static void step_draw(const user_interface_type *ui, area_type area) {
    const teaching_type *teaching = &ui->teaching;
    bool is_large = area.width >= LARGE_COLUMNS && area.height >= LARGE_ROWS;
    area = area_centre(area, is_large ? area.width : PAGE_WIDTH, area.height);
    int margin = area.width >= PAGE_WIDTH ? 3 : 2;
    step_page_type page = lay_out(teaching, area_inset(area, margin, 1), is_large);
    area = area_centre(area, area.width, height_of(&page) + 4);
    canvas_hotspot(area, teaching->step->choices.count > 0 ? ACTION_NONE : ACTION_ENTER, 0);
    canvas_frame(area, text_phrase("%s%s", teaching_place(teaching).text,
                                   page.verdict != NULL ? ": your hands, and the answer" : "")
                           .text);
    area = area_centre(area_inset(area, margin, 1), area.width, height_of(&page));
    area_type foot = area_cut_bottom(&area, page.verdict_rows);
    area_cut_bottom(&area, page.gap);
    if (page.choice_rows > 0) {
        draw_choices(ui, area_cut_bottom(&area, page.choice_rows));
    }
    headline_draw(&page.headline, area, STYLE_STRONG);
    area_cut_top(&area, page.headline.height > 0 ? page.headline.height + page.gap : 0);
    char *ending = headline_ending(page.text, area.width, area.height);
    canvas_paragraph(area, 0, STYLE_STRONG, ending);
    free(ending);
    canvas_paragraph(foot, 0, page.verdict != NULL ? STYLE_ACCENT : STYLE_FAINT,
                     page.verdict != NULL ? page.verdict : hint_for(teaching).text);
}

static where_type step_where(const user_interface_type *ui) {
    return ui->teaching.step->choices.count > 0 && !ui->teaching.is_reviewing ? IN(HANDS) : 0;
}

static phrase_type step_purpose(const user_interface_type *ui) {
    if (ui->teaching.is_reviewing) {
        return text_phrase("This is the answer. Is it what the class expected?");
    }
    if (ui->teaching.step->choices.count > 0) {
        return text_phrase("What does the class think? Count the hands for each answer, and type "
                           "the numbers in.");
    }
    return text_phrase("Read this with the class, and talk it over before you go on.");
}

static void go_back(user_interface_type *ui) {
    teaching_type *teaching = &ui->teaching;
    if (teaching->is_reviewing && ui->opened->run != NULL) {
        teaching->is_reviewing = false;
        screen_show(ui, SCREEN_RUN);
    } else if (teaching->is_reviewing) {
        teaching_ask_again(ui);
    } else if (teaching->step > teaching->lesson->steps) {
        teaching_go_to(ui, teaching->step - 1);
    } else {
        screen_open(ui, ui->menu.lessons);
    }
}

static void step_handle(user_interface_type *ui, action_type action) {
    teaching_type *teaching = &ui->teaching;
    bool is_moving = action.kind != ACTION_ENTER && teaching->step->choices.count > 0;
    bool goes_on = step_where(ui) == IN(HANDS) || is_moving
                       ? hands_entry_handle(&teaching->hands, action)
                       : action.kind == ACTION_ENTER;
    if (action.kind == ACTION_BACK) {
        go_back(ui);
    } else if (goes_on && (teaching->is_reviewing || teaching->step->experiment == NULL)) {
        screen_go_on_teaching(ui);
    } else if (goes_on) {
        answers_type answers = teaching_prepare_run(ui);
        screen_start_run(ui, &answers, false);
        answers_free(&answers);
    }
}

const screen_type screen_lesson_step = {
    IN(LESSON_STEP), step_draw, step_handle, .where_now = step_where, .purpose_now = step_purpose,
};
