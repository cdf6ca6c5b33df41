#include "boxcars/tui/screens/dice_panel.h"

#include "boxcars/support/number.h"
#include "boxcars/tui/screens/question.h"
#include "boxcars/tui/widgets/dice_row.h"

enum { WORDS_WIDTH = 33 };

static bool is_tumbling(const user_interface_type *ui) {
    return pace_is_tumbling(&ui->opened->pace, ui->opened->run);
}

static int draw_dice(const user_interface_type *ui, const report_type *report, area_type area,
                     bool is_centred) {
    dice_row_look_type look = {.is_blank = report->headline == NULL,
                               .tumble = is_tumbling(ui) ? ui->frame.number : 0,
                               .colours_by_owner = report->screen.charts[0].series_count > 1,
                               .is_centred = is_centred};
    return dice_row_draw(area, report->shown_rolls, report->shown_roll_count, look);
}

static const char *headline_of(const user_interface_type *ui, const report_type *report) {
    if (is_tumbling(ui)) {
        return "Rolling...";
    }
    return report->headline != NULL ? report->headline : "";
}

static phrase_type progress_of(const open_experiment_type *opened) {
    const run_type *run = opened->run;
    if (run->is_finished) {
        bool is_odds_only = run->goal == 0 && run->experiment->roll != NULL;
        return is_odds_only ? text_phrase("odds only")
                            : text_phrase("%s%s", run->goal > 0 ? "finished: " : "",
                                          number_of(run->done, run->unit).text);
    }
    return text_phrase("%s%s of %s", opened->pace.is_paused ? "paused: " : "",
                       number_grouped(run->done).text, number_of(run->goal, run->unit).text);
}

static void draw_progress(const open_experiment_type *opened, area_type line) {
    const run_type *run = opened->run;
    if (question_draw(opened, line) > 0) {
        return;
    }
    phrase_type progress = progress_of(opened);
    if (run->is_finished) {
        canvas_text(line, 0, 0, STYLE_PLAIN, progress.text);
        return;
    }
    /* Sized for the longest that the words will get, so that the meter holds still. */
    int longest = 12 + text_width(number_grouped(run->goal).text) +
                  text_width(number_of(run->goal, run->unit).text);
    int width = SMALLER(line.width - longest - 1, 40);
    width = width >= 6 ? width : -1;
    canvas_meter(line, 0, 0, width, (double)run->done / (double)run->goal);
    canvas_text_within(line, width + 1, 0, line.width - width - 1,
                       opened->pace.is_paused ? STYLE_STRONG : STYLE_PLAIN, progress.text);
}

/* Whole words only: half of a total would read as another total. */
static void draw_words(area_type line, int style, const char *text) {
    canvas_paragraph(area_cut_top(&line, 1), 0, style, text);
}

void dice_panel_draw(const user_interface_type *ui, area_type area) {
    const report_type *report = &ui->frame.report;
    area_type dice = area;
    dice.width = SMALLER(area.width - WORDS_WIDTH - 3,
                         report->shown_roll_count > 1 ? area.width : area.width * 11 / 20);
    int used = draw_dice(ui, report, dice, false);
    area_cut_left(&area, used > 0 ? used + 3 : 1);
    area = area_centre(area, area.width, 5);
    area_type first = area_cut_top(&area, 1);
    area_type second = area_cut_top(&area, 1);
    /* The seed shares a line with whichever of the two leaves it more room. */
    bool is_subject_long =
        text_width(report->subject) + text_width(report->brief_origin) + 2 > area.width;
    area_type *shared = is_subject_long && report->shown_roll_count == 1 ? &second : &first;
    canvas_text_right(*shared, 0, STYLE_FAINT, report->brief_origin);
    shared->width -= text_width(report->brief_origin) + 2;
    canvas_text_within(first, 0, 0, first.width, STYLE_FAINT, report->subject);
    canvas_text_within(second, 0, 0, second.width, STYLE_STRONG, headline_of(ui, report));
    draw_words(area_cut_top(&area, 1), STYLE_PLAIN, report->recent);
    draw_progress(ui->opened, area_cut_top(&area, 1));
    if (report->shown_roll_count == 1 && report->headline != NULL && !is_tumbling(ui)) {
        draw_words(area, STYLE_FAINT, dice_row_summary(report->shown_rolls[0].roll).text);
    }
}

void dice_panel_draw_dice(const user_interface_type *ui, area_type area) {
    const report_type *report = &ui->frame.report;
    area_type words = area_cut_bottom(&area, 1);
    phrase_type summary = report->shown_roll_count == 1 && !is_tumbling(ui)
                              ? dice_row_summary(report->shown_rolls[0].roll)
                              : (phrase_type){""};
    draw_dice(ui, report, area, true);
    canvas_text_centred(words, 0, STYLE_STRONG,
                        text_phrase("%s%s%s", headline_of(ui, report),
                                    summary.text[0] != '\0' ? "   " : "", summary.text)
                            .text);
}

void dice_panel_draw_line(const user_interface_type *ui, area_type line) {
    const report_type *report = &ui->frame.report;
    int used = question_draw(ui->opened, line);
    phrase_type progress = progress_of(ui->opened);
    if (used == 0) {
        used = canvas_text_within(line, 0, 0, line.width - text_width(report->brief_origin) - 1,
                                  STYLE_PLAIN, progress.text);
    }
    area_cut_left(&line, used + 1);
    canvas_text_right(line, 0, STYLE_FAINT, report->brief_origin);
    line.width -= text_width(report->brief_origin) + 1;
    if (text_width(headline_of(ui, report)) < line.width) {
        canvas_text_right(line, 0, STYLE_STRONG, headline_of(ui, report));
    }
}
